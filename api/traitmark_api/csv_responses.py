"""Essays as a CSV download."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from fastapi.responses import StreamingResponse

from traitmark.tabular.csv_writer import (
    BYTE_ORDER_MARK,
    SERVER_COLUMNS,
    get_byte_order_mark,
    list_grade_columns,
    write_results,
)
from traitmark_client.schemas import Essay

OPENAPI_CSV_RESPONSE: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}


def build_csv_response(
    file_stem: str,
    first_page: Sequence[Essay],
    later_pages: Iterable[Sequence[Essay]] | None = None,
    criterion_names: Iterable[str] = (),
) -> StreamingResponse:
    """`later_pages` is consumed while the response is sent, so memory use is that of one page.

    The header is sent before they are read, so `criterion_names` must have the criteria of their grades.
    """
    first_names = (name for essay in first_page if essay.grade for name in essay.grade.criteria)
    columns = [*SERVER_COLUMNS, *list_grade_columns(chain(first_names, criterion_names))]
    first_chunk = _format_rows(first_page, columns, with_header=True)
    # A page that has not been read may have a non-ASCII character.
    prefix = get_byte_order_mark([first_chunk]) if later_pages is None else BYTE_ORDER_MARK
    later_chunks: Iterator[str] = (_format_rows(page, columns, with_header=False) for page in later_pages or ())
    return StreamingResponse(
        chain([prefix + first_chunk], later_chunks),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{file_stem}.csv"'},
    )


def _format_rows(essays: Sequence[Essay], columns: Sequence[str], *, with_header: bool) -> str:
    buffer = io.StringIO()
    rows = ((essay.external_id or essay.file_name or essay.id, essay.model_dump()) for essay in essays)
    write_results(buffer, rows, columns, with_header=with_header)
    return buffer.getvalue()
