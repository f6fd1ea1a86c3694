import numpy as np
import pytest

from tests.harness.encoders import save_encoder
from tests.harness.essay_factory import generate_labeled_essays
from traitmark.checkpoints.manifest import WEIGHTS_FILE, open_checkpoint
from traitmark.checkpoints.weights import read_weights
from traitmark.domain.errors import CheckpointError
from traitmark.domain.recipes import Recipe, load_recipe
from traitmark.inference.engine import load_engine
from traitmark_training.finetuning import loop
from traitmark_training.finetuning.baseline import build_training_arguments, encode_one_hot
from traitmark_training.finetuning.finetune import train_checkpoint

HOLDOUT_ESSAYS = generate_labeled_essays(30, seed=7)


def compute_relative_error(checkpoint):
    metrics = checkpoint.manifest.metrics["held_out"]
    return metrics["mcrmse"] / metrics["mcrmse_of_the_mean"]


@pytest.fixture(scope="module")
def deberta_directory(tmp_path_factory):
    return str(save_encoder(tmp_path_factory.mktemp("deberta"), "deberta-v2"))


def test_a_deberta_v3_encoder_learns(deberta_directory, tmp_path):
    recipe = Recipe(base=deberta_directory, learning_rate=2e-3)
    train_checkpoint(generate_labeled_essays(120), HOLDOUT_ESSAYS, recipe, tmp_path / "model")
    assert compute_relative_error(open_checkpoint(tmp_path / "model")) < 0.5


def test_a_pruned_encoder_is_smaller_and_learns(encoder_directory, tmp_path):
    recipe = Recipe(base=str(encoder_directory), learning_rate=2e-3, layers=1, heads=2, neurons=32)
    checkpoint = train_checkpoint(generate_labeled_essays(120), HOLDOUT_ESSAYS, recipe, tmp_path / "model")
    weights = read_weights(checkpoint.directory / WEIGHTS_FILE)
    assert weights["encoder.encoder.layer.0.output.dense.weight"].shape == (64, 32)
    assert compute_relative_error(checkpoint) < 0.5


def test_a_resumed_run_produces_the_same_weights_as_an_uninterrupted_run(tiny_checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SNAPSHOT_INTERVAL_SECONDS", -1)
    monkeypatch.setattr(loop, "_MAX_SNAPSHOT_TIME_FRACTION", 1e9)
    essays, recipe = generate_labeled_essays(40, seed=3), Recipe(base=str(tiny_checkpoint.directory), epochs=2)

    def interrupt_at_step_4(step):
        if step.number == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train_checkpoint(essays, [], recipe, tmp_path / "resumed", on_step=interrupt_at_step_4)
    steps = []
    resumed = train_checkpoint(essays, [], recipe, tmp_path / "resumed", on_step=steps.append)
    assert [step.number for step in steps] == list(range(5, 11))
    uninterrupted = train_checkpoint(essays, [], recipe, tmp_path / "uninterrupted")
    assert resumed.manifest.files[WEIGHTS_FILE] == uninterrupted.manifest.files[WEIGHTS_FILE]
    expected_digests = tiny_checkpoint.read_training_digests() | {essay.digest for essay in essays}
    assert resumed.read_training_digests() == expected_digests


def test_the_reference_recipe_has_its_published_settings(tmp_path):
    recipe = load_recipe("reference")
    arguments = build_training_arguments(recipe, "cpu", str(tmp_path))
    assert (recipe.base, recipe.window, recipe.holdout) == ("microsoft/deberta-v3-small", 512, 0.25)
    assert (arguments.num_train_epochs, arguments.per_device_train_batch_size, arguments.seed) == (4, 16, 42)
    assert (arguments.learning_rate, arguments.weight_decay) == (8e-5, 0.01)
    assert (arguments.get_warmup_steps(1000), arguments.lr_scheduler_type) == (100, "cosine")
    assert encode_one_hot(np.array([[1, 1.5, 2, 3, 4.5, 5]])).nonzero()[1].tolist() == [0, 10, 20, 31, 43, 53]


def test_the_reference_recipe_trains_and_scores_but_is_not_servable(deberta_directory, tmp_path):
    recipe, steps = load_recipe("reference", base=deberta_directory), []
    checkpoint = train_checkpoint(generate_labeled_essays(48), [], recipe, tmp_path / "model", on_step=steps.append)
    assert len(steps) == 12
    assert steps[-1].loss < steps[0].loss
    prefix = "students learn . " * 200
    first_scores, second_scores = load_engine(checkpoint).score([prefix + "when", prefix + "classes are small"])
    assert (first_scores == second_scores).all()  # the input is truncated at 512 tokens
    assert first_scores.max() > 5  # the sigmoid outputs are not normalized
    with pytest.raises(CheckpointError, match="cannot be served"):
        checkpoint.require_servable()
