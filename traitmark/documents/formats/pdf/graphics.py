"""Read the images and paths of a page, and classify text by what is painted behind or across it."""

import ctypes
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from traitmark.documents.formats.pdf.primitives import Box, Glyph

_MAX_RULE_POINTS = 3
_MIN_WHITE_CHANNEL = 235
# Bounds the cost of classifying one glyph on a page with many shapes.
_MAX_SHAPES_PER_LOOKUP = 200

type Color = tuple[int, int, int]


class PageTransform:
    """Maps PDF user space to the coordinates of `primitives`, for text at an angle of `degrees`."""

    def __init__(self, page_bounds: tuple[float, float, float, float], degrees: int) -> None:
        self._cos, self._sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self._left = self._top = 0.0
        self._left, self._top, _, _ = self.map_bounds(*page_bounds)
        self.page_box = self.map_bounds(*page_bounds)

    def map_point(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos + y * self._sin - self._left, x * self._sin - y * self._cos - self._top

    def map_bounds(self, left: float, bottom: float, right: float, top: float) -> Box:
        xs, ys = zip(*(self.map_point(x, y) for x in (left, right) for y in (bottom, top)), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def map_right_edge(self, box: raw.FS_RECTF) -> float:
        """Equivalent to `map_bounds(...).right`, and fast enough to call for every glyph."""
        x, y = box.right if self._cos > 0 else box.left, box.top if self._sin > 0 else box.bottom
        return float(x * self._cos + y * self._sin - self._left)

    def measure_outline(self, left: float, right: float, bottom: float, top: float) -> tuple[float, float]:
        """Return the width and the top edge of the mapped bounds."""
        x, y = left if self._sin > 0 else right, top if self._cos > 0 else bottom
        width = abs((right - left) * self._cos) + abs((top - bottom) * self._sin)
        return width, x * self._sin - y * self._cos - self._top


class Image(NamedTuple):
    box: Box
    is_before_text: bool
    # Valid only while its page is open.
    source: pdfium.PdfImage


@dataclass
class Graphics:
    images: list[Image] = field(default_factory=list)
    # Each image and filled shape in paint order, and whether it is white.
    backdrops: list[tuple[Box, bool]] = field(default_factory=list)
    # Colored horizontal rules, keyed by color and rounded vertical position.
    rules: defaultdict[tuple[Color, int], list[Box]] = field(default_factory=lambda: defaultdict(list))
    path_segment_count: int = 0

    def classify_glyph(self, glyph: Glyph, color: Color) -> str | None:
        """Return the exclusion of white text on white, or of a tracked deletion: struck through in its own color."""
        center_x = (glyph.left + glyph.right) / 2
        if _is_white(color):
            backdrops = reversed(self.backdrops[-_MAX_SHAPES_PER_LOOKUP:])
            center_y = glyph.baseline - glyph.size / 3
            is_exhaustive = len(self.backdrops) <= _MAX_SHAPES_PER_LOOKUP
            is_on_white = next(
                (is_white for box, is_white in backdrops if box.contains(center_x, center_y)), is_exhaustive
            )
            return "hidden_text" if is_on_white else None
        if self.rules and _is_chromatic(color):
            for y in range(round(glyph.baseline - min(glyph.size, 72) / 2), round(glyph.baseline - 1)):
                rules = self.rules.get((color, y), [])[:_MAX_SHAPES_PER_LOOKUP]
                if any(rule.left < center_x < rule.right for rule in rules):
                    return "deleted_text"
        return None


def read_graphics(page: pdfium.PdfPage, transform: PageTransform) -> Graphics:
    graphics = Graphics()
    before_text = True
    for page_object in page.get_objects(max_depth=64):
        if page_object.type == raw.FPDF_PAGEOBJ_TEXT:
            before_text = False
        elif page_object.type == raw.FPDF_PAGEOBJ_PATH:
            _add_path(graphics, page_object, _get_box(page_object, transform))
        elif page_object.type in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING):
            box = _get_box(page_object, transform)
            graphics.backdrops.append((box, False))
            if page_object.type == raw.FPDF_PAGEOBJ_IMAGE:
                graphics.images.append(Image(box, before_text, page_object))
    return graphics


def get_color(getter: Callable[..., object], source: raw.FPDF_PAGEOBJECT) -> Color:
    """Return the color that `getter` reads from `source`, composited over white."""
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(255)
    getter(source, red, green, blue, alpha)
    channels = [255 - (255 - channel.value) * alpha.value // 255 for channel in (red, green, blue)]
    return channels[0], channels[1], channels[2]


def _add_path(graphics: Graphics, path: pdfium.PdfObject, box: Box) -> None:
    graphics.path_segment_count += raw.FPDFPath_CountSegments(path)
    fill_color = get_color(raw.FPDFPageObj_GetFillColor, path)
    if box.bottom - box.top < _MAX_RULE_POINTS:
        for color in filter(_is_chromatic, {fill_color, get_color(raw.FPDFPageObj_GetStrokeColor, path)}):
            graphics.rules[color, round((box.top + box.bottom) / 2)].append(box)
        return
    fill_mode = ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill_mode, ctypes.c_int())
    if fill_mode.value != raw.FPDF_FILLMODE_NONE:
        graphics.backdrops.append((box, _is_white(fill_color)))


def _get_box(page_object: pdfium.PdfObject, transform: PageTransform) -> Box:
    """PDFium reports bounds in the coordinates of the enclosing form XObject."""
    bounds = page_object.get_bounds()
    while (page_object := page_object.container) is not None:
        bounds = page_object.get_matrix().on_rect(*bounds)
    return transform.map_bounds(*bounds)


def _is_white(color: Color) -> bool:
    return min(color) >= _MIN_WHITE_CHANNEL


def _is_chromatic(color: Color) -> bool:
    return max(color) - min(color) > 40
