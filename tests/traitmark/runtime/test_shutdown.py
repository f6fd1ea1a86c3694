import signal
import subprocess
import sys

import pytest

from tests.harness.service import get_clean_environment

CONSUMER_SCRIPT = """
import threading
from celery import signals
from traitmark.runtime.broker import SCORE_TASK, consume_notifications, create_celery_app
from traitmark.settings import load_settings

signals.worker_ready.connect(lambda **_: print("ready", flush=True), weak=False)
consume_notifications(create_celery_app(load_settings()), SCORE_TASK, lambda: None, threading.Event())
print("returned")
"""


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
def test_a_consumer_stops_on_a_signal_without_printing(tmp_path, signal_number):
    with subprocess.Popen(
        [sys.executable, "-c", CONSUMER_SCRIPT],
        env=get_clean_environment() | {"TRAITMARK_DATA_DIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            process.send_signal(signal_number)
            output, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, output) == (0, "returned\n")
