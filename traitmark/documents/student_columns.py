"""Read a student's name and email address from a table row."""

from collections.abc import Iterable, Mapping

from traitmark_client.limits import MAX_NAME_CHARACTERS

# In order of preference.
_NAME_COLUMNS = ("student_name", "full_name", "name", "your_name", "student")
_NAME_PART_COLUMNS = ("first_name", "given_name", "last_name", "family_name", "surname")
_EMAIL_COLUMNS = ("student_email", "email", "email_address", "e_mail")
STUDENT_COLUMNS = (*_NAME_COLUMNS, *_NAME_PART_COLUMNS, *_EMAIL_COLUMNS)


def read_student_name(row: Mapping[str, str]) -> str | None:
    joined_parts = " ".join(_read_cells(row, _NAME_PART_COLUMNS))
    # Beside a surname, a column called "name" has only the given name.
    if joined_parts and not {"student_name", "full_name", "first_name", "given_name"} & row.keys():
        return sanitize_name(f"{row.get('name', '')} {joined_parts}")
    return next(iter(_read_cells(row, _NAME_COLUMNS)), None) or sanitize_name(joined_parts) or read_student_email(row)


def read_student_email(row: Mapping[str, str]) -> str | None:
    """A placeholder such as "anonymous" or "n/a" is ignored, because it would merge students."""
    return next((cell for cell in _read_cells(row, _EMAIL_COLUMNS) if "@" in cell), None)


def sanitize_name(text: str | None) -> str | None:
    """Return `text` as one line of at most MAX_NAME_CHARACTERS, or None if it is blank."""
    prefix = (text or "").lstrip()[:MAX_NAME_CHARACTERS]
    return " ".join("".join(max(character, " ") for character in prefix).split()) or None


def _read_cells(row: Mapping[str, str], columns: Iterable[str]) -> list[str]:
    return [cell for column in columns if (cell := sanitize_name(row.get(column)))]
