import json

from tests.harness.essay_factory import generate_labeled_essays, write_labeled_csv
from tests.harness.service import run_cli
from traitmark.checkpoints.manifest import CONFIG_FILE, open_checkpoint
from traitmark_training.finetuning.splits import split_holdout

CONFIG_TEMPLATE = """
unmarked = 60
spoilt = 20
teachers.counts.kind = "counts"
teachers.frozen = {{ kind = "frozen", recipe.base = "{encoder}" }}
teachers.tuned = {{ kind = "tuned", folds = 1, recipe = {{ base = "{encoder}", learning_rate = 2e-3 }} }}
student = {{ base = "{encoder}", layers = 1, learning_rate = 2e-3, epochs = 2 }}
narrowing = {{ width = 32, steps = 10 }}
"""


def test_student_learns_from_three_teacher_types_and_is_not_trained_on_holdout_essays(encoder_directory, tmp_path):
    essays, work_directory = generate_labeled_essays(130), tmp_path / "work"
    (config_path := tmp_path / "plan.toml").write_text(CONFIG_TEMPLATE.format(encoder=encoder_directory))
    labeled_path = write_labeled_csv(tmp_path / "labeled.csv", essays)
    unlabeled_path = write_labeled_csv(tmp_path / "unlabeled.csv", generate_labeled_essays(100, 1) + essays)
    arguments = [labeled_path, unlabeled_path, "--plan", config_path, "--work", work_directory]
    assert "Blend" in run_cli("teach", *arguments).stdout
    modification_times = {path: path.stat().st_mtime for path in work_directory.rglob("*") if path.is_file()}

    run_cli("distil", *arguments, "-o", tmp_path / "model")
    assert modification_times == {path: path.stat().st_mtime for path in modification_times}
    student = open_checkpoint(tmp_path / "model")
    metrics, training_digests = student.manifest.metrics["held_out"], student.read_training_digests()
    assert metrics["mcrmse"] < metrics["mcrmse_of_the_mean"] / 2
    assert json.loads(student.read_text(CONFIG_FILE))["hidden_size"] == 32
    assert 117 + 60 < len(training_digests) <= 117 + 80
    _, holdout_essays = split_holdout(essays, 13, 42)
    assert training_digests.isdisjoint(essay.digest for essay in holdout_essays)
