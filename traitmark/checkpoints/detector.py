"""Locating and opening the error detector's checkpoint, which is independent of every scoring model."""

from pathlib import Path

from traitmark.checkpoints.manifest import TAGS_FILE, Checkpoint, open_checkpoint
from traitmark.domain.errors import CheckpointError, ConflictError
from traitmark.settings import Settings

BUNDLED_DETECTOR_DIRECTORY = Path(__file__).parent / "bundled_detector"


def find_detector_directory(settings: Settings) -> Path | None:
    """Return None if the detector is disabled, or if the operator deleted the bundled one from the package."""
    if settings.detector == "none":
        return None
    return settings.detector or (BUNDLED_DETECTOR_DIRECTORY if BUNDLED_DETECTOR_DIRECTORY.is_dir() else None)


def require_detector_directory(settings: Settings) -> Path:
    if (directory := find_detector_directory(settings)) is None:
        raise ConflictError("Feedback is disabled: this installation has no error detector. See TRAITMARK_DETECTOR.")
    return directory


def open_detector_checkpoint(directory: Path) -> Checkpoint:
    checkpoint = open_checkpoint(directory)
    if checkpoint.manifest.network != "tagger" or TAGS_FILE not in checkpoint.manifest.files:
        raise CheckpointError(
            f"The checkpoint at {directory} is not an error detector. `traitmark train-detector` creates one."
        )
    return checkpoint
