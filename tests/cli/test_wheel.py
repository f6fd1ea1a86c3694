import subprocess
import sys
import sysconfig

from tests.harness.doc_examples import REPOSITORY_ROOT
from tests.harness.essay_factory import generate_essay
from tests.harness.service import Service


def test_wheel_serves_and_scores_without_the_checkout(tmp_path, monkeypatch):
    build_command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build_command, cwd=REPOSITORY_ROOT, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    python = str(tmp_path / "venv/bin/python")
    (site_packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "--extract", wheel, site_packages], check=True)
    assert [path.name for path in site_packages.iterdir() if not path.name.startswith("traitmark")] == []
    # Reuse the installed dependencies. The checkout stays off sys.path, because nested .pth files are ignored.
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tests.harness.service.CLI_COMMAND", [python, "-m", "traitmark_cli"])
    module_paths = subprocess.check_output(
        [python, "-c", "import traitmark, traitmark_client; print(traitmark, traitmark_client)"], text=True
    )
    assert str(REPOSITORY_ROOT) not in module_paths

    (tmp_path / "essay.txt").write_text(generate_essay(1))
    with Service(tmp_path) as service:
        essay = service.client.wait(service.client.submit_file("essay.txt").id, 60)
        assert f"essay.txt,{essay.scores.cohesion}," in service.run_cli("score", "essay.txt").stdout
