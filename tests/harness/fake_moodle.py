"""A fake of Moodle's assignment web services, with the hazards of Moodle 5.1 that the comments describe."""

import re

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

_INSTANCE_ID, _DEFINITION_ID = 5, 9  # ASSIGNMENT_ID is the course module id


def _build_error(code):
    return {"exception": "moodle_exception", "errorcode": code, "message": f"Error {code}"}


class FakeMoodle(FakeLms):
    type = "moodle"

    def __init__(self, storage):
        super().__init__(storage)
        self.settings = {"markingworkflow": 1, "teamsubmission": 0, "blindmarking": 0, "revealidentities": 0}
        self.settings |= {"attemptreopenmethod": "manual", "maxattempts": 1}
        self.is_grade_item_hidden, self.can_view_hidden = True, True
        self.grades, self.states, self.overridden_user_ids = {}, {}, set()
        self.can_grade, self.can_release, self.can_download = True, False, True

    def submit(self, user_id, html=None, files=None):
        attempts = self.attempts.setdefault(user_id, [])
        if attempts and attempts[-1].status == "reopened":
            attempts.pop()
        attempts.append(Attempt(self.advance_clock(), html, files or {}))

    def reopen(self, user_id):
        """Grant another attempt, unless the student has reached `maxattempts`."""
        if len(self.attempts[user_id]) != self.settings["maxattempts"]:
            self.attempts[user_id].append(Attempt(self.advance_clock(), None, {}, "reopened"))

    def set_drafts_hidden(self, is_hidden):
        self.settings["markingworkflow"] = int(is_hidden)

    def grade_as_teacher(self, user_id, points, grader_id=TEACHER_ID):
        self._store_grade(user_id, len(self.attempts[user_id]) - 1, grade=points, grader=grader_id, levels={})

    def release(self, user_id):
        self.states[user_id] = "released"

    def get_teacher_view(self, user_id, attempt=None):
        grade = self.grades.get((user_id, len(self.attempts[user_id]) - 1 if attempt is None else attempt), {})
        points = None if grade.get("grade", -1) == -1 else grade["grade"]
        comments = [grade["comment"]] if grade.get("comment") else []
        return {
            "points": points,
            "levels": self.get_level_names(grade.get("levels", {}).values()),
            "comments": comments,
        }

    def is_visible_to_student(self, user_id):
        views = [self.get_teacher_view(user_id, attempt) for attempt in range(len(self.attempts[user_id]))]
        # Previous attempts are always visible. So is the latest, if its grade is overridden and not hidden.
        if self.is_grade_item_hidden:
            views[-1] = {"points": None, "comments": []}
        if self.settings["markingworkflow"] and self.states.get(user_id) != "released":
            views = views if user_id in self.overridden_user_ids else views[:-1]
        return any(view["points"] is not None or view["comments"] for view in views)

    def is_write(self, request):
        return request.get("wsfunction") == "mod_assign_save_grade"

    def handle_request(self, request):
        """Errors have status 200."""
        if TOKEN not in (request.get("wstoken"), request.get("token")):
            return Response(_build_error("invalidtoken"))
        if request.path.startswith("/webservice/pluginfile.php"):
            return (
                self.get_file(request)
                if self.can_download
                else Response({"error": "Denied", "errorcode": "accessexception"})
            )
        return Response(getattr(self, request.get("wsfunction"))(request))

    def core_webservice_get_site_info(self, request):
        functions = [{"name": name} for name in dir(self) if name.startswith(("core_", "gradereport_", "mod_"))]
        return {"userid": CONNECTOR_ID, "functions": functions, "downloadfiles": int(self.can_download)}

    def mod_assign_get_assignments(self, request):
        if request.get("courseids[0]") != str(COURSE_ID) or (request.get("capabilities[0]") and not self.can_release):
            return {"courses": [], "warnings": []}
        plugins = [("onlinetext", "assignsubmission"), ("file", "assignsubmission"), ("comments", "assignfeedback")]
        configs = [{"plugin": name, "subtype": subtype, "name": "enabled", "value": "1"} for name, subtype in plugins]
        assignment = {
            "id": _INSTANCE_ID,
            "cmid": ASSIGNMENT_ID,
            "course": COURSE_ID,
            "name": "Essay",
            "configs": configs,
        }
        assignment |= {"intro": self.prompt_html, "grade": self.max_points, **self.settings}
        return {"courses": [{"assignments": [assignment]}], "warnings": []}

    def gradereport_user_get_grade_items(self, request):
        """A hidden item is omitted without the capability moodle/grade:viewhidden."""
        items = [{"itemmodule": None, "iteminstance": _INSTANCE_ID, "itemnumber": None, "gradeishidden": False}]
        if self.can_view_hidden or not self.is_grade_item_hidden:
            item = {"itemmodule": "assign", "iteminstance": _INSTANCE_ID, "itemnumber": 0}
            items.insert(0, item | {"gradeishidden": self.is_grade_item_hidden})
        return {"usergrades": [{"gradeitems": items}]}

    def core_grading_get_definitions(self, request):
        if request.get("cmids[0]") != str(ASSIGNMENT_ID):
            return _build_error("invalidcoursemodule")
        criteria = {}
        for criterion_id, criterion, level_id, name, points in self.list_levels():
            record = criteria.setdefault(criterion_id, {"id": criterion_id, "description": criterion, "levels": []})
            record["levels"].append({"id": level_id, "definition": name, "score": points})
        rubric = {"rubric_criteria": list(criteria.values())}
        definitions = [{"id": _DEFINITION_ID, "method": "rubric", "status": 20, "rubric": rubric}] if criteria else []
        return {
            "areas": [
                {"cmid": ASSIGNMENT_ID, "activemethod": "rubric" if criteria else None, "definitions": definitions}
            ]
        }

    def mod_assign_get_submissions(self, request):
        since = int(request.get("since"))
        user_ids = [id for id, attempts in self.attempts.items() if attempts[-1].submitted_at >= since]
        return self._build_listing(request, "submissions", list(map(self._build_submission, user_ids)))

    def mod_assign_list_participants(self, request):
        return [{"id": user_id, "fullname": f"Student {user_id}"} for user_id in self.attempts]

    def mod_assign_get_user_flags(self, request):
        return self._build_listing(request, "userflags", [])

    def mod_assign_get_grades(self, request):
        grades = self._list_grades(request)
        latest = [grade for grade in grades if grade["attemptnumber"] == len(self.attempts[grade["userid"]]) - 1]
        return self._build_listing(request, "grades", list(map(self._build_grade, latest)))

    def core_grading_get_gradingform_instances(self, request):
        instances = []
        for grade in self._list_grades(request):
            fillings = [{"criterionid": id, "levelid": level_id} for id, level_id in grade["levels"].items()]
            instances.append(
                {"itemid": grade["id"], "timemodified": grade["timemodified"], "rubric": {"criteria": fillings}}
            )
        return {"instances": instances}

    def mod_assign_get_submission_status(self, request):
        user_id = int(request.get("userid"))
        state = self.states.get(user_id, "notmarked") if self.settings["markingworkflow"] else "notgraded"
        status = {"lastattempt": {"submission": self._build_submission(user_id), "gradingstatus": state}}
        status["previousattempts"] = [
            {"attemptnumber": attempt, "grade": self._build_grade(self.grades[user_id, attempt])}
            for attempt in range(len(self.attempts[user_id]) - 1)
            if (user_id, attempt) in self.grades
        ]
        return status | ({"feedback": {}} if state == "released" or user_id in self.overridden_user_ids else {})

    def mod_assign_save_grade(self, request):
        """It overwrites any grade, including a released one."""
        user_id, attempt = int(request.get("userid")), int(request.get("attemptnumber"))
        comment = request.get("plugindata[assignfeedbackcomments_editor][text]")
        if comment is None and self.get_teacher_view(user_id, attempt)["comments"]:
            return _build_error("dmlwriteexception")
        changes = {"comment": comment, "grader": CONNECTOR_ID}
        # A locked or overridden gradebook entry silently drops all but the comment.
        if user_id not in self.locked_user_ids | self.overridden_user_ids:
            changes |= self._compute_rubric_grade(request) if self.criteria else {"grade": float(request.get("grade"))}
            self.states[user_id] = request.get("workflowstate")
        self._store_grade(user_id, attempt, **changes)
        if self.settings["attemptreopenmethod"] == "automatic":
            self.reopen(user_id)
        return None

    def _compute_rubric_grade(self, request):
        """No levels erase the grade. An omitted criterion or an unknown level counts as zero."""
        levels = {
            request.get(f"{match[1]}[criterionid]"): request.get(name)
            for name in request.parameters
            if (match := re.fullmatch(r"(advancedgradingdata.*)\[fillings]\[0]\[levelid]", name))
        }
        total = sum(points for *_, id, _, points in self.list_levels() if str(id) in levels.values())
        max_total = sum(max(levels.values()) for levels in self.criteria.values())
        return {"levels": levels, "grade": round(total / max_total * self.max_points, 5) if levels else -1}

    def _store_grade(self, user_id, attempt, **changes):
        row = {"id": len(self.grades) + 1, "userid": user_id, "attemptnumber": attempt, "grade": -1, "levels": {}}
        self.grades.setdefault((user_id, attempt), row).update(changes, timemodified=self.advance_clock(1))

    def _list_grades(self, request):
        since = int(request.get("since"))
        return [grade for grade in self.grades.values() if grade["timemodified"] >= since]

    def _build_grade(self, grade):
        fields = ("id", "userid", "attemptnumber", "grader", "timemodified")
        return {name: grade[name] for name in fields} | {"grade": f"{grade['grade']:.5f}"}

    def _build_listing(self, request, key, records):
        """A missing permission is only a warning."""
        if not self.can_grade or request.get("assignmentids[0]") != str(_INSTANCE_ID):
            return {"assignments": [], "warnings": [{"warningcode": "1"}]}
        return {"assignments": [{"assignmentid": _INSTANCE_ID, key: records}], "warnings": []}

    def _build_submission(self, user_id):
        attempt = self.attempts[user_id][-1]
        files = [
            {
                "filename": name,
                "filesize": len(content),
                "fileurl": f"{self.url}/webservice/pluginfile.php/{user_id}/{index}",
            }
            for index, (name, content) in enumerate(attempt.files.items())
        ]
        plugins = [
            {"type": "onlinetext", "editorfields": [{"text": attempt.html or ""}]},
            {"type": "file", "fileareas": [{"files": files}]},
        ]
        fields = {"userid": user_id, "status": attempt.status, "attemptnumber": len(self.attempts[user_id]) - 1}
        return fields | {"timemodified": attempt.submitted_at, "plugins": plugins}
