"""A worker's error detector, which is loaded on first use."""

import logging
import threading
import time

from traitmark.checkpoints.detector import find_detector_directory, open_detector_checkpoint
from traitmark.domain.errors import TraitmarkError
from traitmark.settings import Settings
lazy from traitmark.scoring.feedback.detector import Detector

logger = logging.getLogger(__name__)

_RETRY_DELAY_SECONDS = 10


class DetectorCache:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._directory = settings, find_detector_directory(settings)
        self._lock, self._next_load_time = threading.Lock(), 0.0
        self._detector: Detector | None = None
        self.load_errors: dict[str, str] = {}

    @property
    def is_enabled(self) -> bool:
        return self._directory is not None

    def get_or_load(self) -> Detector | None:
        """Return None if the detector is disabled or fails to load."""
        with self._lock:
            if self._directory and self._detector is None and self._next_load_time <= time.monotonic():
                try:
                    checkpoint = open_detector_checkpoint(self._directory)
                    self._detector = Detector(checkpoint, self._settings.device, self._settings.cores)
                    self.load_errors = {}
                except Exception as error:
                    logger.exception("Cannot load the error detector.")
                    self.load_errors = {"detector": str(error) if isinstance(error, TraitmarkError) else repr(error)}
                    self._next_load_time = time.monotonic() + _RETRY_DELAY_SECONDS
            return self._detector
