"""Decode the images of a PDF, to find those that show writing."""

import numpy as np
import pypdfium2 as pdfium

from traitmark.documents.formats.image_writing import contains_writing
from traitmark.documents.formats.pdf.graphics import Graphics
from traitmark.documents.formats.pdf.primitives import Box

# Three lines of legible writing cover at least this fraction of a page.
_MIN_AREA_FRACTION = 0.03
_MAX_PIXELS_PER_DOCUMENT = 40_000_000
# Counted for each image, so that the pixel limit also bounds the number of images.
_MIN_COUNTED_PIXELS = 2_000_000


class ImageInspector:
    """Inspects one document. An image that cannot be decoded, or exceeds the pixel limit, is assumed to be writing."""

    def __init__(self) -> None:
        self._remaining_pixels = _MAX_PIXELS_PER_DOCUMENT

    def detect_writing(self, graphics: Graphics, page_box: Box) -> bool:
        return any(
            self._inspect_image(image.source)
            for image in graphics.images
            if image.box.area >= _MIN_AREA_FRACTION * page_box.area
        )

    def _inspect_image(self, image: pdfium.PdfImage) -> bool:
        try:
            width, height = image.get_px_size()
            self._remaining_pixels -= max(width * height, _MIN_COUNTED_PIXELS)
            if self._remaining_pixels < 0:
                return True
            bitmap = image.get_bitmap(render=True)
        except pdfium.PdfiumError:
            return True
        # A rendered bitmap is BGRA. The green channel approximates luminance, and is composited over white.
        pixels = bitmap.to_numpy()
        darkness = (255 - pixels[..., 1]).astype(np.uint16) * pixels[..., 3] // 255
        return contains_writing((255 - darkness).astype(np.uint8))
