"""Injects faults into worker processes that have this directory on PYTHONPATH.

While the file at FAULT_FLAG_PATH exists, the keywords CRASH, HANG, SLOW and NAN in an essay trigger that fault.
If DISABLE_POLLING is set, the worker does not poll the database for jobs.
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path


def inject_inference_faults():
    from traitmark.inference.backends.int8_runner import Int8Runner

    original_call = Int8Runner.__call__

    def call_with_faults(self, texts):
        scores = original_call(self, texts)
        for index, text in enumerate(texts if Path(os.environ["FAULT_FLAG_PATH"]).exists() else []):
            if "CRASH" in text:
                signal.raise_signal(signal.SIGKILL)
            if "HANG" in text:
                threading.Event().wait()
            if "SLOW" in text:
                time.sleep(0.05)
            if "NAN" in text:
                scores[index, 0] = float("nan")
        return scores

    Int8Runner.__call__ = call_with_faults


def disable_polling():
    from traitmark.runtime import broker

    start_periodic_thread = broker.start_periodic_thread

    def start_idle_thread(interval_seconds, _task, stopping):
        print("Polling is disabled.", file=sys.stderr, flush=True)
        return start_periodic_thread(interval_seconds, lambda: None, stopping)

    broker.start_periodic_thread = start_idle_thread


if sys.orig_argv[-2:] == ["traitmark_cli.process_entrypoint", "worker"]:
    inject_inference_faults()
    if os.environ.get("DISABLE_POLLING"):
        disable_polling()
