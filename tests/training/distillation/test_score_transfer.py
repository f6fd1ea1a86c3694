import json
from contextlib import nullcontext

import pytest

from tests.harness.essay_factory import generate_essays, generate_labeled_essays
from traitmark.checkpoints.manifest import CONFIG_FILE, open_checkpoint
from traitmark.domain.errors import InputError
from traitmark.domain.essay import build_score_matrix
from traitmark.domain.recipes import parse_config
from traitmark.inference.engine import load_engine
from traitmark_training.distillation.config import DistillationConfig
from traitmark_training.distillation.pipeline import DistillationPipeline
from traitmark_training.evaluation.metrics import compute_mcrmse

MINIMAL_PLAN = {"teachers": {"counts": {"kind": "counts"}}, "student": {"epochs": 1}}


def test_a_narrow_student_learns_its_parents_scores_from_tokens_alone(roberta_directory, tmp_path, monkeypatch):
    monkeypatch.setattr("traitmark_training.finetuning.finetune.export_int8", lambda *_: False)  # slow, tested apart
    config = DistillationConfig(
        **MINIMAL_PLAN,
        parent={"base": str(roberta_directory), "learning_rate": 2e-3, "window": 32},
        transfer={"width": 32, "layers": 1, "neurons": 64, "windows": 1000, "steps": 200, "batch_size": 16},
    )
    pipeline = DistillationPipeline(
        config, generate_labeled_essays(130), generate_essays(20), tmp_path, "cpu", lambda _: nullcontext(print)
    )
    student = pipeline.train_student(tmp_path / "model")

    holdout_essays = pipeline.dataset.holdout_essays
    parent_scores, transfer_scores = (
        load_engine(open_checkpoint(*tmp_path.glob(pattern)), "cpu").score([essay.text for essay in holdout_essays])
        for pattern in ("parent-*", "transfer-*")
    )
    targets = build_score_matrix(holdout_essays)
    assert compute_mcrmse(transfer_scores, parent_scores) < compute_mcrmse(targets.mean(0), targets) / 3
    assert (json.loads(student.read_text(CONFIG_FILE))["hidden_size"], student.manifest.window) == (32, 32)
    assert student.read_training_digests().isdisjoint(essay.digest for essay in holdout_essays)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"transfer": {}}, "needs a `parent`"),
        ({"parent": {}, "student": {"base": "another"}}, "leave out `student.base`"),
        ({"parent": {}, "transfer": {"width": 30}}, "not a multiple of heads=4"),
    ],
)
def test_a_contradictory_plan_is_rejected(settings, message):
    with pytest.raises(InputError, match=message):
        parse_config(DistillationConfig, json.dumps(MINIMAL_PLAN | settings))
