"""Classes of essays with known scores and no shared text, stored without a model or a worker."""

import random

from tests.harness.claims import claim_jobs, store_scores

_WORDS = """
about after again animal answer because before better brother build city class country different early every family
father follow friend garden group happy help house important kitchen language learn letter listen little money morning
mother music night often paper people picture place question read river school sister small story street student study
summer teacher think today together travel water window winter world write young
""".split()  # noqa: SIM905


def generate_words(seed, word_count):
    """Return random words. Two seeds are very unlikely to share a run of six."""
    return " ".join(random.Random(seed).choices(_WORDS, k=word_count))


def change_words(text, interval=10):
    return " ".join("changed" if index % interval == 4 else word for index, word in enumerate(text.split()))


def score_pending(service, score=3.0, model_version=None):
    while claim := claim_jobs(service.database):
        store_scores(service.database, claim, model_version or service.bundled_version, score)


def submit_scored(service, student_id, text=None, *, score=3.0, scored_by=None, assignment_id="week 1", **metadata):
    """Return the new essay's id."""
    text = text or generate_words(f"{student_id} {assignment_id} {metadata}", 60)
    essay = service.submit_essay(text, student_id=student_id, assignment_id=assignment_id, **metadata)
    score_pending(service, score, scored_by)
    return essay["id"]
