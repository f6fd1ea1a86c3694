"""A document parser with injected faults. It runs in the worker's child processes, which import this module."""

import signal
import time
from pathlib import Path
from unittest.mock import patch

from traitmark.scoring.pipeline import prepare_document
from traitmark_worker import child_tasks


def parse_with_faults(document, file_name, prompt):
    """A document that starts with SPIN, ALLOCATE or CRASH triggers that fault. BLOCK waits while a file exists."""
    while document.startswith(b"SPIN"):
        pass
    while document.startswith(b"BLOCK") and Path(document.decode().removeprefix("BLOCK ")).exists():
        time.sleep(0.02)
    if document.startswith(b"ALLOCATE"):
        bytes(1_500_000_000)
    if document.startswith(b"CRASH"):
        signal.raise_signal(signal.SIGKILL)
    return prepare_document(document, file_name, prompt)


def extract_with_faults(essay_id, document, file_name, prompt, max_cpu_seconds):
    """Only SPIN gets `max_cpu_seconds`, so that a test can lower it to less than the time that imports take."""
    max_cpu_seconds = max_cpu_seconds if document.startswith(b"SPIN") else 30
    with patch.object(child_tasks, "prepare_document", parse_with_faults):
        return child_tasks.extract_document_text(essay_id, document, file_name, prompt, max_cpu_seconds)
