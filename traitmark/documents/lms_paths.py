"""Derive each file's student from its path in an LMS download."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

_ID = "[1-9][0-9]{0,19}"
# Canvas lowercases a name, and keeps the letters, digits and combining marks of every script.
_NAME_CHARACTER = r"[a-z0-9_\x80-\U0010ffff]"
_CANVAS_NAME = rf"(?:(?!_[0-9]+_){_NAME_CHARACTER}){{0,200}}?"
_CANVAS_FILE = rf"_(?:(?P<page>text|link)\.html|(?P<upload>{_ID})_.+)"
_CANVAS_ANONYMOUS = re.compile(rf"(?:LATE_)?anon_(?P<user>[A-Za-z0-9]{{5}}){_CANVAS_FILE}")
_CANVAS_QUIZ = re.compile(rf"(?P<name>.{{0,200}}?)(?P<user>{_ID})_question_[0-9]+_(?P<upload>{_ID})_.+")
# The second pattern is for a name that ends in a number, such as team_1. A file name can match both.
_CANVAS_ASSIGNMENT_PATTERNS = [
    re.compile(rf"(?P<name>{_CANVAS_NAME}{name_suffix})(?:_LATE)?_(?P<user>{_ID}){_CANVAS_FILE}")
    for name_suffix in ("", "_[0-9]+")
]
_MAX_NAME_SUFFIX_DIGITS = 3
_MIN_IDS_OF_USUAL_LENGTH = 3
_MOODLE_PATH = re.compile(r"_([0-9]{1,20})_assignsubmission_[a-z]")
_MOODLE_ANONYMOUS_NAME = "Participant"


@dataclass(frozen=True)
class FileOwner:
    """The student who submitted a file. Canvas writes `student_name` in lower case, without spaces."""

    student_id: str | None = None
    student_name: str | None = None
    # Keys of `FLAG_DESCRIPTIONS`.
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class _CanvasFile:
    student_id: str
    student_name: str | None
    upload_id: str | None
    page_type: str | None = None
    is_quiz: bool = False


def identify_owners(paths: Sequence[str]) -> list[FileOwner]:
    """Return the owner of each of `paths`, which must be all the files of one download."""
    files = _parse_canvas_paths(paths)
    students = [
        _parse_moodle_path(path) or ((file.student_id, file.student_name) if file else (None, None))
        for path, file in zip(paths, files, strict=True)
    ]
    file_counts = Counter(student_id for student_id, _ in students if student_id)
    ambiguous_ids = _find_ambiguous_quiz_ids([file for file in files if file and file.is_quiz])
    return [
        FileOwner(
            None if student_id in ambiguous_ids else student_id,
            name,
            ("multiple_files",) if student_id and file_counts[student_id] > 1 else (),
        )
        for student_id, name in students
    ]


def get_canvas_page_type(path: str) -> str | None:
    """Return "text" or "link" if `path` is a page that Canvas generated for an online submission, otherwise None."""
    candidates = _list_canvas_candidates(path)
    return _select_candidate(candidates, None, None).page_type if candidates else None


def _parse_moodle_path(path: str) -> tuple[str, str | None] | None:
    if not (match := _MOODLE_PATH.search(path)):
        return None
    # A dot is the usual placeholder for a missing first or last name.
    name = " ".join(word for word in path[: match.start()].rpartition("/")[2].split() if word != ".")
    return f"moodle-participant-{match[1]}", None if name in ("", _MOODLE_ANONYMOUS_NAME) else name


def _parse_canvas_paths(paths: Sequence[str]) -> list[_CanvasFile | None]:
    candidate_lists = list(map(_list_canvas_candidates, paths))
    unambiguous = [candidates[0] for candidates in candidate_lists if len(candidates) == 1]
    user_digits = _get_median_length([file.student_id for file in unambiguous])
    upload_digits = _get_median_length([file.upload_id for file in unambiguous if file.upload_id])
    files = [
        _select_candidate(candidates, user_digits, upload_digits) if candidates else None
        for candidates in candidate_lists
    ]
    return files if _is_from_canvas([file for file in files if file], len(paths)) else [None] * len(paths)


def _list_canvas_candidates(path: str) -> list[_CanvasFile]:
    file_name = path.rpartition("/")[2]
    if match := _CANVAS_ANONYMOUS.fullmatch(file_name):
        return [_CanvasFile(f"canvas-anonymous-{match['user']}", None, match["upload"], match["page"])]
    # Two ids within the name indicate an assignment upload whose original name resembles a quiz file.
    if (match := _CANVAS_QUIZ.fullmatch(file_name)) and not re.search("_[0-9]+_[0-9]+_", match["name"]):
        name = match["name"].replace("_", " ").strip()
        return [_CanvasFile(match["user"], name or None, match["upload"], is_quiz=True)]
    return [
        _CanvasFile(match["user"], match["name"] or None, match["upload"], match["page"])
        for pattern in _CANVAS_ASSIGNMENT_PATTERNS
        if (match := pattern.fullmatch(file_name))
    ]


def _select_candidate(candidates: list[_CanvasFile], user_digits: int | None, upload_digits: int | None) -> _CanvasFile:
    """Decide whether the first number in a file name is the user id, or the end of the student's name.

    The ids of one download have similar lengths. `user_digits` and `upload_digits` are their medians, if known.
    """
    if len(candidates) == 1:
        return candidates[0]
    plain, suffixed = candidates

    def measure_deviation(file: _CanvasFile) -> int:
        user_deviation = abs(len(file.student_id) - user_digits) if user_digits else 0
        has_uploads = upload_digits and suffixed.upload_id
        return user_deviation + (abs(len(file.upload_id or "") - (upload_digits or 0)) if has_uploads else 0)

    if measure_deviation(plain) != measure_deviation(suffixed):
        return min(candidates, key=measure_deviation)
    # A site has more files than users, so an upload id is seldom shorter than a user id.
    first_length, second_length = len(plain.student_id), len(suffixed.student_id)
    is_short_suffix = first_length <= _MAX_NAME_SUFFIX_DIGITS
    if suffixed.upload_id is None:
        return suffixed if is_short_suffix or first_length >= second_length else plain
    return suffixed if is_short_suffix and first_length < second_length <= len(suffixed.upload_id) else plain


def _find_ambiguous_quiz_ids(files: list[_CanvasFile]) -> set[str]:
    """Return the numbers that may start with the end of a name: nothing separates "team_2" from the user id 4103."""
    names_by_id = {file.student_id: file.student_name for file in files}
    name_counts = Counter(names_by_id.values())
    # Numbered accounts, such as student1 and student2, are left with the same name.
    numbered_ids = {student_id for student_id, name in names_by_id.items() if name and name_counts[name] > 1}
    other_ids = [student_id for student_id in names_by_id if student_id not in numbered_ids]
    usual_length, length_counts = _get_median_length(other_ids) or 0, Counter(map(len, other_ids))
    return numbered_ids | {
        student_id
        for student_id in other_ids
        if len(student_id) > usual_length
        and student_id[-usual_length] != "0"
        and length_counts[len(student_id)] < max(_MIN_IDS_OF_USUAL_LENGTH, len(other_ids) / 4)
    }


def _get_median_length(ids: list[str]) -> int | None:
    return median_low(map(len, ids)) if ids else None


def _is_from_canvas(files: list[_CanvasFile], path_count: int) -> bool:
    """Classify the download as a whole: one name, such as essay_2025_10_ana.docx, can match by coincidence."""
    if any(file.page_type or file.is_quiz for file in files):
        return True
    uploads = {(file.student_id, file.upload_id) for file in files}
    return len(uploads) == len(files) and 2 * len(files) >= path_count
