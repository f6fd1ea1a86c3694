"""A fake of Canvas's REST API, with the hazards in its source that the comments describe."""

import html
import itertools
import re
from collections import defaultdict
from datetime import UTC, datetime
from urllib.parse import urlencode

from tests.harness.fake_lms import (
    ASSIGNMENT_ID,
    CONNECTOR_ID,
    COURSE_ID,
    TEACHER_ID,
    TOKEN,
    Attempt,
    FakeLms,
    Response,
)


def _create_entry():
    return {"score": None, "grader_id": None, "posted_at": None, "ratings": {}, "assessor_id": None, "comments": []}


class FakeCanvas(FakeLms):
    type = "canvas"

    def __init__(self, storage):
        super().__init__(storage)
        self.settings = {"post_manually": True, "use_rubric_for_grading": True, "grading_type": "points"}
        self.entries, self.max_page_size, self.can_grade = defaultdict(_create_entry), 100, True
        self.comments_release_time, self._comment_ids = None, itertools.count(1)

    def submit(self, user_id, html=None, files=None):
        self.attempts.setdefault(user_id, []).append(Attempt(self.advance_clock(), html, files or {}))

    def set_drafts_hidden(self, is_hidden):
        self.settings["post_manually"] = is_hidden

    def grade_as_teacher(self, user_id, points, grader_id=TEACHER_ID):
        self.entries[user_id].update(score=points, grader_id=grader_id)

    def add_comment(self, user_id, text, author_id):
        comment = {"id": next(self._comment_ids), "author_id": author_id, "comment": text, "edited_at": None}
        self.entries[user_id]["comments"].append(comment)

    def release(self, user_id):
        self.entries[user_id]["posted_at"] = "2027-01-01T00:00:00Z"

    def get_teacher_view(self, user_id):
        entry = self.entries[user_id]
        levels = self.get_level_names([rating["rating_id"] for rating in entry["ratings"].values()])
        return {"points": entry["score"], "levels": levels, "comments": [item["comment"] for item in entry["comments"]]}

    def is_visible_to_student(self, user_id):
        entry = self.entries[user_id]
        is_posted = bool(entry["posted_at"]) and (entry["score"] is not None or bool(entry["comments"]))
        return is_posted or bool(self.comments_release_time and entry["comments"])

    def is_write(self, request):
        return request.method == "PUT"

    def handle_request(self, request):
        if not request.headers.get("User-Agent"):
            return Response(status=403)
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return Response({"errors": []}, 401, {"WWW-Authenticate": 'Bearer realm="canvas-lms"'})
        path = request.path.removeprefix("/api/v1/").removeprefix(f"courses/{COURSE_ID}/")
        match request.method, path.removeprefix(f"assignments/{ASSIGNMENT_ID}/").split("/"):
            case "GET", ["", "files", _, _]:
                return self.get_file(request)
            case "POST", ["", "api", "graphql"]:
                return Response(
                    {"data": {"assignment": {"scheduledPost": {"postCommentsAt": self.comments_release_time}}}}
                )
            case "GET", ["users", "self"]:
                return Response({"id": CONNECTOR_ID})
            case "GET", ["permissions"]:
                return Response({"manage_grades": self.can_grade})
            case "GET", ["assignments"]:
                return self._paginate(request, [None], lambda _: self._build_assignment())
            case "GET", ["students", "submissions"]:
                since = datetime.fromisoformat(request.get("submitted_since")).timestamp()
                user_ids = [id for id, attempts in self.attempts.items() if attempts[-1].submitted_at > since]
                return self._paginate(request, user_ids, lambda user_id: self._build_submission(request, user_id))
            case "GET", ["submissions", user_id]:
                return Response(self._build_submission(request, int(user_id)))
            case "PUT", ["submissions", user_id]:
                return self._update_submission(request, int(user_id))
            case "DELETE", ["submissions", user_id, "comments", comment_id]:
                entry = self.entries[int(user_id)]
                comment_count = len(entry["comments"])
                entry["comments"] = [comment for comment in entry["comments"] if comment["id"] != int(comment_id)]
                return Response({}, 200 if len(entry["comments"]) < comment_count else 404)
        return Response({"errors": []}, 404)

    def _paginate(self, request, items, build_record):
        """A page has 10 items by default, and the next page is known only from the Link header."""
        start, size = int(request.get("bookmark", 0)), min(int(request.get("per_page", 10)), self.max_page_size)
        next_url = f"{self.url}{request.path}?{urlencode(request.parameters | {'bookmark': start + size}, doseq=True)}"
        headers = {"Link": f'<{next_url}>; rel="next"'} if start + size < len(items) else {}
        return Response(list(map(build_record, items[start : start + size])), headers=headers)

    def _update_submission(self, request, user_id):
        entry, grade = self.entries[user_id], request.get("submission[posted_grade]")
        if grade is not None and self.settings.get("moderated_grading"):
            return Response({"status": "unauthorized"}, 401)
        if grade is not None:
            entry.update(score=float(grade) if grade else None, grader_id=CONNECTOR_ID)
        ratings = {
            match[1]: {"rating_id": request.get(f"rubric_assessment[{match[1]}][rating_id]")}
            | ({"points": float(points)} if (points := request.get(name)) else {})
            for name in request.parameters
            if (match := re.fullmatch(r"rubric_assessment\[(\w+)]\[points]", name))
        }
        # A write replaces every criterion, whoever assessed it. Without an active rubric it is silently ignored.
        if ratings and self.criteria:
            entry.update(ratings=ratings, assessor_id=CONNECTOR_ID)
            points = [rating["points"] for rating in ratings.values() if "points" in rating]
            if self.settings["use_rubric_for_grading"]:
                entry.update(score=sum(points) if points else None, grader_id=CONNECTOR_ID)
        self.add_comment(user_id, request.get("comment[text_comment]"), CONNECTOR_ID)  # each write appends one
        if not self.settings["post_manually"]:
            self.release(user_id)
        return Response({})

    def _build_assignment(self):
        criteria = {}
        for criterion_id, criterion, level_id, name, points in self.list_levels():
            record = criteria.setdefault(
                criterion_id, {"id": f"_{criterion_id}", "description": criterion, "ratings": []}
            )
            record["ratings"].insert(0, {"id": str(level_id), "description": name, "points": points})
        fields = {
            "id": ASSIGNMENT_ID,
            "name": "Essay",
            "description": self.prompt_html,
            "points_possible": self.max_points,
        }
        fields |= {"submission_types": ["online_text_entry", "online_upload"], **self.settings}
        return fields | ({"rubric": list(criteria.values())} if criteria else {})

    def _build_submission(self, request, user_id):
        attempt, entry = self.attempts[user_id][-1], self.entries[user_id]
        files = [
            {"display_name": name, "size": len(content), "url": f"{self.url}/files/{user_id}/{index}"}
            for index, (name, content) in enumerate(attempt.files.items())
        ]
        # Comments are stored as HTML, and returned as its text.
        comments = [
            item | {"comment": html.unescape(re.sub(r"<\w.*?>", "", item["comment"]))} for item in entry["comments"]
        ]
        includes = {
            "user": {"name": f"Student {user_id}"},
            "assignment": self._build_assignment(),
            "submission_comments": comments,
            "rubric_assessment": entry["ratings"],
            "full_rubric_assessment": {"assessor_id": entry["assessor_id"]},
        }
        return {
            "assignment_id": ASSIGNMENT_ID,
            "user_id": user_id,
            "attempt": len(self.attempts[user_id]),
            "submitted_at": datetime.fromtimestamp(attempt.submitted_at, UTC).isoformat(),
            "submission_type": "online_upload" if files else "online_text_entry",
            "body": attempt.html,
            "attachments": files,
            "entered_score": entry["score"],
            **{name: entry[name] for name in ("score", "grader_id", "posted_at")},
            **{name: includes[name] for name in request.parameters.get("include[]", ())},
        }
