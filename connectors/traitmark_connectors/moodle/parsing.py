"""Conversion of Moodle's assignments and submissions to the connector's records."""

import html
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from traitmark_connectors.html_text import extract_text
from traitmark_connectors.site import Assignment, Attachment, Criterion, Level, Submission, compute_digest

_DEFINITION_READY = 20


def find_rubric(area: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """Return the definition of the rubric that grades the assignment, if the token's user can read it."""
    if area.get("activemethod") != "rubric":
        return None
    ready_definitions = (item for item in area["definitions"] if item["status"] == _DEFINITION_READY)
    return next((definition for definition in ready_definitions if definition["method"] == "rubric"), None)


def parse_assignment(
    record: Mapping[str, Any], area: Mapping[str, Any], visibility_blockers: Sequence[str]
) -> Assignment:
    plugins = {item["plugin"] + "/" + item["subtype"] for item in record["configs"] if _is_enabled(item)}
    rubric = find_rubric(area)
    criteria = rubric["rubric"]["rubric_criteria"] if rubric else []
    blockers = filter(None, [*visibility_blockers, _find_grading_blocker(area, plugins)])
    return Assignment(
        id=record["cmid"],
        course_id=record["course"],
        name=html.unescape(record["name"]),
        prompt=extract_text(f"<div>{record.get('intro', '')}</div><div>{record.get('activity', '')}</div>"),
        max_points=record["grade"] if record["grade"] > 0 else None,  # a negative value is the id of a scale
        criteria=tuple(map(_parse_criterion, criteria)),
        rubric_sets_grade=bool(rubric),
        skip_reason=_find_skip_reason(record, plugins),
        write_blocker=". Also, ".join(blockers) or None,
    )


def _is_enabled(config: Mapping[str, Any]) -> bool:
    return bool(config["name"] == "enabled" and str(config["value"]) == "1")


def _parse_criterion(record: Mapping[str, Any]) -> Criterion:
    levels = (Level(str(level["id"]), level["definition"].strip(), level["score"]) for level in record["levels"])
    name = extract_text(record["description"]).partition("\n")[0]
    return Criterion(str(record["id"]), name, tuple(sorted(levels, key=lambda level: level.points)))


def _find_skip_reason(record: Mapping[str, Any], plugins: set[str]) -> str | None:
    if not plugins & {"onlinetext/assignsubmission", "file/assignsubmission"}:
        return "it accepts neither online text nor files"
    if record["teamsubmission"]:
        return "students submit in groups, and a group's text does not show one student's English"
    if record["blindmarking"] and not record["revealidentities"]:
        return (
            "submissions are anonymous, and Traitmark would identify the authors. It is synced once they are revealed"
        )
    return None


def _find_grading_blocker(area: Mapping[str, Any], plugins: set[str]) -> str | None:
    if "comments/assignfeedback" not in plugins:
        return "it has no comment field. In the assignment's settings, enable Feedback types > Feedback comments"
    if area.get("activemethod") == "rubric" and not find_rubric(area):
        return "its rubric is unfinished or hidden. Make the rubric ready, and grant moodle/grade:managegradingforms"
    if area.get("activemethod") not in (None, "", "rubric"):
        return f"its grading method is {area['activemethod']}. Set Grade > Grading method to Rubric or Simple direct"
    return None


def parse_submission(assignment_id: int, record: Mapping[str, Any], student_name: str | None = None) -> Submission:
    plugins = {plugin["type"]: plugin for plugin in record.get("plugins", ())}
    text = "".join(field["text"] for field in plugins.get("onlinetext", {}).get("editorfields", ()))
    files = [file for area in plugins.get("file", {}).get("fileareas", ()) for file in area.get("files", ())]
    # `timemodified` has a resolution of one second, so the content is part of the version.
    file_keys = sorted((file["filename"], file["filesize"], file.get("timemodified")) for file in files)
    version = compute_digest(record["attemptnumber"], record["timemodified"], text, file_keys)
    return Submission(
        assignment_id=assignment_id,
        user_id=record["userid"],
        version=version if record["status"] == "submitted" else None,
        submitted_at=datetime.fromtimestamp(record["timemodified"], UTC),
        student_name=student_name,
        html=text,
        attachments=tuple(Attachment(file["filename"], file["fileurl"], file["filesize"]) for file in files),
    )
