"""Detect whether an image shows writing, from the many small marks that letters make on a plain background."""

import math

import numpy as np
from numpy.typing import NDArray
lazy from scipy import ndimage

_MAX_ANALYZED_PIXELS = 1_000_000
# Wider than a pen stroke, and narrower than a shadow on a photographed page.
_BACKGROUND_WINDOW_PIXELS = 11
_MIN_INK_CONTRAST = 35
_MAX_BACKGROUND_RANGE = 40
_MIN_MARK_HEIGHT_PIXELS = 4
# About one sentence in print, or two in cursive.
_MIN_MARK_COUNT = 40
_MIN_MARK_INK_FRACTION = 0.4


def contains_writing(pixels: NDArray[np.uint8]) -> bool:
    """`pixels` is a grayscale image of shape (height, width). A chart with many labels also counts as writing."""
    step = max(1, math.ceil(math.sqrt(pixels.size / _MAX_ANALYZED_PIXELS)))
    height, width = pixels.shape[0] // step, pixels.shape[1] // step
    if min(height, width) < 2 * _MIN_MARK_HEIGHT_PIXELS:
        return False
    blocks = pixels[: height * step, : width * step].reshape(height, step, width, step)
    reduced = blocks.mean(axis=(1, 3), dtype=np.float32)
    return _has_dark_marks(reduced) or _has_dark_marks(255 - reduced)


def _has_dark_marks(pixels: NDArray[np.float32]) -> bool:
    background = ndimage.grey_closing(pixels, size=_BACKGROUND_WINDOW_PIXELS)
    ink = background - pixels > _MIN_INK_CONTRAST
    # Ruled lines would join all the letters that touch them.
    ink &= ~ndimage.grey_opening(ink, size=(1, max(40, pixels.shape[1] // 16)))
    labels, _ = ndimage.label(ink, structure=np.ones((3, 3)))
    background_range = ndimage.morphological_gradient(background, size=2 * _BACKGROUND_WINDOW_PIXELS)
    mark_areas = [
        np.count_nonzero(ink[rows, columns])
        for rows, columns in ndimage.find_objects(labels)
        if _MIN_MARK_HEIGHT_PIXELS <= rows.stop - rows.start <= pixels.shape[0] / 3
        and columns.stop - columns.start > 2
        and background_range[rows, columns].mean() < _MAX_BACKGROUND_RANGE
    ]
    return len(mark_areas) >= _MIN_MARK_COUNT and bool(sum(mark_areas) >= _MIN_MARK_INK_FRACTION * ink.sum())
