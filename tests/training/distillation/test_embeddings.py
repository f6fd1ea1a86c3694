import numpy as np
import torch

from tests.harness.essay_factory import generate_essays
from traitmark.domain.recipes import Recipe
from traitmark_training.distillation import embeddings


def test_frozen_features_do_not_depend_on_the_global_random_state(encoder_directory, monkeypatch):
    # The torch backend skips the export. The encoder's tokenizer needs formatting tokens, whose embeddings are new.
    torch_runner, texts, features = embeddings.TorchRunner, generate_essays(2), []
    monkeypatch.setattr(
        embeddings, "TorchRunner", lambda *arguments, half: torch_runner(*arguments[:2], "cpu", half=False)
    )
    for seed in (1, 2):
        torch.manual_seed(seed)
        extractor = embeddings.FeatureExtractor(Recipe(base=str(encoder_directory)), texts, "cuda", None)
        features.append(extractor.extract_features(texts)[0])
    assert np.array_equal(*features)
