"""The bundled detector, through a real worker, the client and `score --feedback`."""

import tomllib

from tests.harness.doc_examples import REPOSITORY_ROOT
from traitmark.checkpoints.detector import BUNDLED_DETECTOR_DIRECTORY, open_detector_checkpoint
from traitmark.documents.canonical import canonicalize_text
from traitmark.scoring.feedback.detector import Detector

TEXT = (
    "My friend Oluwaseun is new. He go to school every day. We like it becuase the teachers are kind "
    "to Generic_Name. Last week i read two book about my favorite colour."
)


def test_the_service_and_the_command_give_the_same_feedback_page(shared_service, tmp_path):
    (tmp_path / "essay.txt").write_text(TEXT)
    client = shared_service.client
    essay = client.wait(client.submit_file(tmp_path / "essay.txt").id, 60)
    annotations = client.get_feedback(essay.id, 120).annotations
    assert [(TEXT[item.start : item.end], item.category, item.suggestion) for item in annotations] == [
        ("go", "agreement", "goes"),
        ("becuase", "spelling", "because"),
        ("i", "capitals", "I"),
        ("book", "plural", "books"),
    ]
    (tmp_path / "again").mkdir()
    (tmp_path / "again/essay.txt").write_text(TEXT)
    (tmp_path / "again/old.feedback.html").write_text(TEXT)
    shared_service.run_cli("score", tmp_path / "essay.txt", tmp_path / "again", "--feedback", tmp_path / "pages")
    pages = {path.name: path.read_text() for path in (tmp_path / "pages").iterdir()}
    assert pages.keys() == {"essay.txt.feedback.html", "essay.txt (2).feedback.html"}
    assert pages["essay.txt.feedback.html"] == client.get_feedback_report(essay.id)
    assert client.dismiss_annotation(essay.id, 1).annotations == annotations[1:]
    assert client.restore_annotation(essay.id, 1).annotations == annotations


def test_the_bundled_detector_is_small_and_rarely_annotates_flawless_text():
    assert sum(path.stat().st_size for path in BUNDLED_DETECTOR_DIRECTORY.iterdir()) <= 20 * 2**20
    detector = Detector(open_detector_checkpoint(BUNDLED_DETECTOR_DIRECTORY))
    texts = tomllib.loads((REPOSITORY_ROOT / "benchmarks/texts/flawless.toml").read_text())["texts"]
    annotation_count = sum(len(detector.annotate(canonicalize_text(text))) for text in texts)
    assert annotation_count < sum(len(text.split()) for text in texts) / 200
