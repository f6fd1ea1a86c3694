"""Discovery of the essays in the paths given on the command line."""

import os
import stat
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

from traitmark.documents.archives import is_system_file
from traitmark.documents.essay_tables import get_essay_name
from traitmark.documents.lms_archive import Submission, read_submissions
from traitmark.documents.lms_paths import FileOwner, identify_owners
from traitmark.documents.student_columns import read_student_email, read_student_name, sanitize_name
from traitmark.domain.errors import InputError
from traitmark.scoring.pipeline import prepare_document, prepare_raw_text
from traitmark.tabular.dates import DateColumn
from traitmark.tabular.parser import parse_id, stream_table
from traitmark.tabular.readers import is_table

# `score --feedback` writes these pages. Inside an input directory, they must not be scored as essays.
FEEDBACK_PAGE_SUFFIX = ".feedback.html"


@dataclass(frozen=True)
class InputEssay:
    name: str
    text: str = ""
    unscorable_reason: str | None = None
    student_id: str | None = None
    prompt: str | None = None
    flags: tuple[str, ...] = ()
    student_name: str | None = None
    # The other request fields that a table's row sets, which only `submit` uses.
    request_fields: Mapping[str, str] = field(default_factory=dict)
    # Call it after all essays are loaded, because a later row can determine the order of day and month.
    parse_submitted_at: Callable[[], datetime | None] = lambda: None


# Text extraction costs far more than discovery, so it is deferred until after the essays are counted.
EssayLoader = Callable[[], InputEssay]


def find_essays(paths: Sequence[Path], output_path: Path | None) -> tuple[int, Iterator[InputEssay]]:
    """Return the essay count and a lazy iterator over the essays.

    An invalid table or zip in `paths` raises InputError here. One inside a directory yields an unscorable essay.
    """
    require_distinct_paths(output_path, paths)
    files = [(file, owner, path.is_dir()) for path in paths for file, owner in _list_files(path, output_path).items()]

    def iterate_loaders() -> Iterator[EssayLoader]:
        for file, owner, is_in_directory in files:
            yield from (_create_loaders_or_report_error if is_in_directory else _create_loaders)(file, owner)

    if not (essay_count := sum(1 for _ in iterate_loaders())):
        raise InputError(f"There are no essays in {', '.join(map(str, paths))}.")
    return essay_count, (load_essay() for load_essay in iterate_loaders())


def require_distinct_paths(output_path: Path | None, input_paths: Sequence[Path]) -> None:
    if output_path and output_path.resolve() in (path.resolve() for path in input_paths):
        raise InputError(f"The output path {output_path} is also an input. Choose another output path.")


def _list_files(path: Path, output_path: Path | None) -> dict[Path, FileOwner]:
    """A directory is read like a zip, because some browsers unzip an LMS download."""
    if not stat.S_ISDIR(path.stat().st_mode):  # Unlike is_dir(), stat() raises for a missing path.
        return {path: FileOwner()}
    files = [
        file
        for file in path.rglob("*")
        if file.is_file()
        and not is_system_file(file.relative_to(path).as_posix())
        and not file.name.endswith(FEEDBACK_PAGE_SUFFIX)
    ]
    files = sorted(file for file in files if not (output_path and output_path.exists() and file.samefile(output_path)))
    return dict(zip(files, identify_owners([_decode_path(file.relative_to(path)) for file in files]), strict=True))


def _decode_path(path: Path) -> str:
    """Decode as UTF-8 in every locale. An ASCII locale leaves surrogates in `str(path)`."""
    return os.fsencode(path).decode(errors="replace")


def _create_loaders_or_report_error(file: Path, owner: FileOwner) -> list[EssayLoader]:
    try:
        return list(_create_loaders(file, owner))
    except InputError as error:
        return [partial(_load_submission, Submission(_decode_path(file), owner, b"", str(error)))]


def _create_loaders(file: Path, owner: FileOwner) -> Iterator[EssayLoader]:
    name = _decode_path(file)
    if is_table(name):
        table, rows = stream_table(lambda: file.open("rb"), name)
        date_column = DateColumn("submitted_at")
        for row_number, row in rows:
            date_column.add_cell(date_cell := row.get("submitted_at", ""))
            parse_date = partial(date_column.parse_cell, date_cell, f"{name}, row {row_number}")
            yield partial(_load_row, get_essay_name(table, row_number, row), row[table.text_column], row, parse_date)
    elif name.lower().endswith(".zip"):
        for submission in read_submissions(file.read_bytes(), name):
            yield partial(_load_submission, submission)
    else:
        yield lambda: _load_submission(Submission(name, owner, file.read_bytes(), None))


def _load_row(name: str, raw_text: str, row: dict[str, str], parse_date: Callable[[], datetime | None]) -> InputEssay:
    student_id, prompt = parse_id(row.get("student_id", "")), row.get("prompt", "").strip() or None
    prepared = prepare_raw_text(raw_text, prompt)
    fields = {
        "course_id": parse_id(row.get("course_id", "")),
        "student_email": read_student_email(row),
        "rubric": row.get("rubric", "").strip(),
    }
    request_fields = {field_name: value for field_name, value in fields.items() if value}
    return InputEssay(
        name,
        prepared.text,
        prepared.unscorable_reason,
        student_id,
        prompt,
        prepared.flags,
        read_student_name(row),
        request_fields,
        parse_date,
    )


def _load_submission(submission: Submission) -> InputEssay:
    name, owner = submission.file_name, submission.owner
    student_name = sanitize_name(owner.student_name)
    if submission.reason:
        return InputEssay(name, "", submission.reason, owner.student_id, student_name=student_name)
    prepared = prepare_document(submission.content, name)
    flags = (*owner.flags, *prepared.flags)
    return InputEssay(
        name, prepared.text, prepared.unscorable_reason, owner.student_id, flags=flags, student_name=student_name
    )
