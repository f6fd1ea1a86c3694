"""Writing one feedback page per essay, for `score --feedback`."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from traitmark.checkpoints.detector import open_detector_checkpoint, require_detector_directory
from traitmark.domain.devices import Device
from traitmark.scoring.feedback.detector import Detector
from traitmark.scoring.feedback.report import render_report
from traitmark.settings import load_settings
from traitmark_cli.input_discovery import FEEDBACK_PAGE_SUFFIX

# In characters of up to four bytes, within a file system's limit of 255 bytes.
_MAX_STEM_LENGTH = 56


class FeedbackPageWriter:
    def __init__(self, output_directory: Path, device: Device) -> None:
        self._detector = Detector(open_detector_checkpoint(require_detector_directory(load_settings())), device)
        self._output_directory, self._stem_counts = output_directory, Counter[str]()
        output_directory.mkdir(parents=True, exist_ok=True)

    def write_page(self, essay_name: str, student_label: str | None, text: str, scores: Mapping[str, float]) -> None:
        """Name the page after `essay_name`, which is a file's path or a row's id. Replace an earlier run's page."""
        base_name = re.split(r"[/\\]", essay_name)[-1]
        stem = re.sub(r"[^\w.-]+", "_", base_name).lstrip(".")[:_MAX_STEM_LENGTH] or "essay"
        # Some file systems ignore case. No stem has parentheses, so a numbered name cannot collide with one.
        self._stem_counts[stem.casefold()] += 1
        occurrence = self._stem_counts[stem.casefold()]
        path = self._output_directory / f"{stem}{f' ({occurrence})' if occurrence > 1 else ''}{FEEDBACK_PAGE_SUFFIX}"
        page = render_report(student_label or base_name, text, self._detector.annotate(text), scores)
        path.write_text(page, encoding="utf-8")
