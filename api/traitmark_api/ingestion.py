"""Conversion of posted JSON, tables and zip archives to essay submissions."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from pydantic import ValidationError

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.cleanup import extract_essay, read_plain_text
from traitmark.documents.lms_archive import read_submissions
from traitmark.documents.student_columns import STUDENT_COLUMNS, read_student_email, read_student_name, sanitize_name
from traitmark.domain.errors import InputError, TooLargeError
from traitmark.services.spool import Spool
from traitmark.services.submission_staging import EssaySubmission
from traitmark.tabular.dates import DateColumn
from traitmark.tabular.parser import parse_id, stream_table
from traitmark.tabular.readers import MAX_UNCOMPRESSED_BYTES, is_table
from traitmark_api.request_parsing import Upload, sanitize_file_name
from traitmark_client.limits import MAX_BATCH_ESSAYS, MAX_ESSAY_CHARACTERS
from traitmark_client.schemas import BatchMetadata, EssayMetadata, NewEssay, SharedEssayMetadata

type IdParser = Callable[[str], str | None]

# For a row's ids, and for its ids as typed.
_ID_PARSERS: tuple[IdParser, ...] = (parse_id, str.strip)


def convert_json_essay(essay: NewEssay) -> EssaySubmission:
    if essay.html is not None:
        return EssaySubmission(essay, document=essay.html.encode("utf-8-sig"))
    return _convert_text(essay, essay.text or "")


def _convert_text(metadata: EssayMetadata, raw_text: str, file_name: str | None = None) -> EssaySubmission:
    """Extract the essay now, so that stored text is final and a worker has no text to write."""
    # One character over the limit is enough for the worker to reject the essay as too long.
    posted_text = canonicalize_text(raw_text)[: MAX_ESSAY_CHARACTERS + 1]
    create_submission = partial(EssaySubmission, metadata, file_name=file_name, posted_text=posted_text)
    try:
        essay = extract_essay(read_plain_text(raw_text), metadata.prompt)
    except InputError as error:
        return create_submission(text=posted_text, reason=str(error))
    return create_submission(text=essay.text[: MAX_ESSAY_CHARACTERS + 1], excluded=essay.excluded, flags=essay.flags)


def read_essay_upload(upload: Upload[EssayMetadata]) -> EssaySubmission:
    return EssaySubmission(upload.fields, document=upload.file.read(), file_name=upload.file_name)


def read_batch_upload(upload: Upload[BatchMetadata]) -> Iterator[EssaySubmission]:
    """Read the essays one at a time."""
    shared_metadata = upload.fields.model_dump(include=set(SharedEssayMetadata.model_fields))
    if is_table(upload.file_name):
        return _read_table(upload, shared_metadata)
    if upload.file_name.lower().endswith(".zip"):
        return _read_archive(upload, shared_metadata)
    raise InputError("file: a batch must be a .zip or a table (.csv, .xlsx, .jsonl). Post one document to /v1/essays.")


def _read_archive(upload: Upload[BatchMetadata], shared_metadata: dict[str, str | None]) -> Iterator[EssaySubmission]:
    member_count = 0
    for member_count, member in enumerate(read_submissions(upload.file, upload.file_name), 1):
        if member_count > MAX_BATCH_ESSAYS:
            raise TooLargeError(f"{upload.file_name} exceeds the limit of {MAX_BATCH_ESSAYS:,} essays. Split it.")
        yield EssaySubmission(
            EssayMetadata(
                student_id=member.owner.student_id,
                student_name=sanitize_name(member.owner.student_name),
                **shared_metadata,
            ),
            document=None if member.reason else member.content,
            file_name=sanitize_file_name(member.file_name),
            reason=member.reason,
            flags=member.owner.flags,
        )
    if not member_count:
        raise InputError(f"There are no essays in {upload.file_name}.")


def _read_table(upload: Upload[BatchMetadata], shared_metadata: dict[str, str | None]) -> Iterator[EssaySubmission]:
    table, records = stream_table(upload.open_reader, upload.file_name, max_rows=MAX_BATCH_ESSAYS)
    used_columns = {table.text_column, table.id_column, *EssayMetadata.model_fields, *STUDENT_COLUMNS}
    # By hash, because an id cell can be megabytes long.
    id_counts: Counter[tuple[IdParser, int]] = Counter()
    date_column = DateColumn("submitted_at")

    def read_metadata(row_number: int, row: dict[str, str], read_id: IdParser) -> EssayMetadata:
        fields = {
            name: (read_id if name.endswith("_id") else str.strip)(row.get(name, "")) or shared_metadata.get(name)
            for name in EssayMetadata.model_fields
        }
        fields |= {"student_name": read_student_name(row), "student_email": read_student_email(row)}
        row_id = read_id(row.get(table.id_column or "", ""))
        # Only a unique id can be the external_id. Spreadsheets create duplicates by rounding ids, as in 1.99E+11.
        if not fields["external_id"] and row_id and id_counts[read_id, hash(row_id)] == 1:
            fields["external_id"] = row_id
        submitted_at = date_column.parse_cell(row.get("submitted_at", ""), f"{table.name}, row {row_number}")
        try:
            return EssayMetadata.model_validate(fields | {"submitted_at": submitted_at})
        except ValidationError as error:
            details = error.errors()[0]
            raise InputError(f"{table.name}, row {row_number}, column {details['loc'][0]}: {details['msg']}.") from None

    with Spool() as rows:
        for row_number, row in records:
            rows.append((row_number, {column: cell for column, cell in row.items() if column in used_columns}))
            id_counts.update((read_id, hash(read_id(row.get(table.id_column or "", "")))) for read_id in _ID_PARSERS)
            date_column.add_cell(row.get("submitted_at", ""))
            if rows.byte_count > MAX_UNCOMPRESSED_BYTES:
                raise TooLargeError(f"{table.name} has more than {MAX_UNCOMPRESSED_BYTES:,} bytes of text. Split it.")
        for row_number, row in rows:
            metadata, typed_metadata = (read_metadata(row_number, row, read_id) for read_id in _ID_PARSERS)
            file_name = sanitize_file_name(f"{table.name}, row {row_number}")
            submission = _convert_text(metadata, row[table.text_column], file_name)
            submission = submission._replace(has_row_id=not row.get("external_id", "").strip())
            yield submission if typed_metadata == metadata else submission._replace(typed_metadata=typed_metadata)
