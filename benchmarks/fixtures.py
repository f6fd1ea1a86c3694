"""PDFs and model versions for the benchmarks that load the service."""

import io
import shutil
import tempfile
import textwrap
from itertools import batched
from pathlib import Path

from tests.harness.pdf_builder import build_pdf, draw_lines
from traitmark.checkpoints.archive import pack_checkpoint
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, Checkpoint, open_checkpoint, write_manifest

_MAX_PAGES, _LINES_PER_PAGE, _CHARACTERS_PER_LINE = 100, 45, 65


def build_text_pdf(text):
    """Draw the characters of `text` that need no escaping, on up to _MAX_PAGES pages."""
    text = text.encode("ascii", "ignore").decode().translate(str.maketrans("", "", "()\\"))
    lines = [line for paragraph in text.split("\n") for line in textwrap.wrap(paragraph, _CHARACTERS_PER_LINE) or [""]]
    return build_pdf(*[draw_lines(page) for page in batched(lines, _LINES_PER_PAGE, strict=False)][:_MAX_PAGES])


def pack_bundled_copy():
    """Return the upload of a checkpoint that has the bundled model's weights and another version."""
    with tempfile.TemporaryDirectory() as directory:
        path = Path(shutil.copytree(BUNDLED_DIRECTORY, Path(directory) / "model"))
        manifest = write_manifest(path, open_checkpoint(path).manifest.model_copy(update={"base": "a copy"}))
        pack_checkpoint(Checkpoint(path, manifest), archive := io.BytesIO())
    return {"file": ("model.zip", archive.getvalue())}
