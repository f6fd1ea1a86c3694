"""A substitute for the worker's model cache, whose engines run no network."""

import numpy as np

from traitmark.domain.rubric import TRAITS
from traitmark.inference.engine import Engine


def compute_constant_scores(texts):
    return np.full((len(texts), len(TRAITS)), 3.0)


class StubModelCache:
    """Has exactly the models that were added to it."""

    seconds_per_token = 0

    def __init__(self, *versions):
        self.engines, self.load_errors = {}, {}
        for version in versions:
            self.add_engine(version)

    def add_engine(self, version, run=compute_constant_scores):
        self.engines[version] = Engine(version, "stub", run)
        self.load_errors.pop(version, None)

    def get_or_schedule_load(self, version):
        return self.engines.get(version)

    def list_engines(self):
        return list(self.engines.values())
