"""Crashes, concurrent syncs, throttling, paging, and the confinement of tokens."""

import logging
import os
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from threading import Barrier

import pytest

from tests.harness.essay_factory import generate_essay
from tests.harness.fake_canvas import FakeCanvas
from tests.harness.fake_lms import TOKEN, Response
from tests.harness.lms_config import TRAIT_RUBRIC
from tests.harness.polling import wait_until
from tests.harness.service import CLI_COMMAND, run_cli
from traitmark_connectors.config import load_config
from traitmark_connectors.state import StateStore
from traitmark_connectors.sync import run_sync


class Crash(BaseException):
    pass


def assert_one_draft(school, user_id, grammar_level="Fair"):
    view = school.lms.get_teacher_view(user_id)
    assert (len(school.list_essays(user_id)), len(view["comments"])) == (1, 1)
    assert view["levels"]["Grammar"] == grammar_level


def test_crash_before_any_state_change_duplicates_and_loses_nothing(school, lms, monkeypatch):
    lms.criteria, lms.can_release = TRAIT_RUBRIC, True  # a teacher's token is the harder case
    execute = StateStore._execute

    def sync_with_crash(write_index):
        """Return whether the sync reached its write number `write_index` to the state file."""
        write_indexes = count()

        def execute_or_crash(store, statement, *parameters):
            if statement.startswith("REPLACE") and next(write_indexes) == write_index:
                raise Crash
            return execute(store, statement, *parameters)

        with monkeypatch.context() as patch, suppress(Crash):
            patch.setattr(StateStore, "_execute", execute_or_crash)
            school.sync()
            return False
        return True

    for write_index in count():
        user_id = 100 + write_index
        school.submit_essays(user_id)
        has_crashed = sync_with_crash(write_index)
        school.sync()
        assert_one_draft(school, user_id)
        school.correct_essay(user_id, grammar=5)
        has_crashed |= sync_with_crash(write_index)
        school.sync()
        assert_one_draft(school, user_id, "Strong")
        if not has_crashed:
            break
    assert write_index > 5


def test_command_survives_sigkill_excludes_a_second_sync_follows_and_reports_failure(school, lms):
    lms.criteria = TRAIT_RUBRIC
    school.submit_essays(11)
    command, outputs = [*CLI_COMMAND, "lms", "sync", school.config_path, "--follow", "--interval", "1"], []

    def kill_before_the_response(request):
        if lms.is_write(request) and not outputs:
            outputs.append(school.sync())
            process.kill()

    lms.after_request = kill_before_the_response
    with subprocess.Popen(command) as process:
        assert process.wait(60) == -9
    assert "Another sync" in outputs[0]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "assignment 31" in process.stdout.readline()
            school.submit_essays(12)
            wait_until(lambda: lms.get_teacher_view(12)["comments"])
        finally:
            process.terminate()
    assert_one_draft(school, 11)
    assert_one_draft(school, 12)
    result = run_cli(
        "lms", "sync", school.config_path, environment=os.environ | {"LMS_TOKEN": "bad0"}, expect_success=False
    )
    assert "rejected" in result.stdout and "bad0" not in result.stdout + result.stderr


def test_simultaneous_syncs_with_separate_state_files_leave_one_essay_and_one_comment(school, lms, tmp_path):
    lms.criteria, barrier = TRAIT_RUBRIC, Barrier(2, timeout=60)
    school.submit_essays(11)

    def align_writes(request):
        if lms.is_write(request):
            barrier.wait()

    lms.before_request = align_writes
    with ThreadPoolExecutor() as executor:
        reports = list(executor.map(run_sync, [load_config(school.config_path)] * 2, [tmp_path / "a", tmp_path / "b"]))
    assert [report.count_failures() for report in reports] == [0, 0]
    assert_one_draft(school, 11)


def test_throttling_lost_responses_and_paging_lose_nothing_and_an_idle_sync_is_cheap(school, lms):
    lms.criteria, lms.max_page_size, user_ids = TRAIT_RUBRIC, 2, range(11, 16)
    school.submit_essays(*user_ids)
    rejections = {
        1: Response(status=429),
        4: Response(b"403 Forbidden (Rate Limit Exceeded)", 403),
        12: Response(status=503),
    }
    request_indexes, write_indexes = count(), count()
    lms.before_request = lambda request: rejections.get(next(request_indexes))
    lms.after_request = lambda request: (
        Response(status=504) if lms.is_write(request) and next(write_indexes) < 2 else None
    )
    school.sync()
    for user_id in user_ids:
        assert_one_draft(school, user_id)
    lms.requests.clear()
    assert school.sync() == ""
    assert len(lms.requests) == {"moodle": 6, "canvas": 2}[lms.type]


def test_failed_download_is_not_scored_and_is_retried_and_no_token_leaves_the_site(school, lms, caplog):
    caplog.set_level(logging.DEBUG)
    lms.criteria = TRAIT_RUBRIC
    lms.submit(11, files={"essay.txt": generate_essay(1, 8, 1).encode()})
    school.submit_essays(12, 13)
    error = {"error": f"No access with {TOKEN}", "errorcode": "accessexception"}
    lms.before_request = lambda request: Response(error) if request.path.endswith("/11/0") else None
    output = school.sync(failure_count=1)
    assert "Failed 1 (user 11)" in output and "Wrote 2." in output
    assert school.list_essays(11) == []
    lms.before_request = lambda request: None
    school.sync()
    assert_one_draft(school, 11)
    assert len(lms.storage.requests) == 1
    targets = [request.target for request in lms.requests]
    assert TOKEN not in f"{lms.storage.requests}{targets}{output}{caplog.text}{school.state_path.read_bytes()}"


@pytest.mark.parametrize("lms", [FakeCanvas], indirect=True)
def test_redirect_or_next_link_to_another_origin_is_not_followed(school, lms):
    for status, header in ((302, {"Location": lms.storage.url}), (200, {"Link": f'<{lms.storage.url}>; rel="next"'})):
        lms.before_request = lambda request, response=Response([], status, header): response  # noqa: B008
        assert "`lms.url`" in school.sync(failure_count=1)
    assert lms.storage.requests == []


@pytest.mark.parametrize("lms", [FakeCanvas], indirect=True)
def test_erased_essay_is_not_collected_again_unless_a_restore_invalidates_the_cursor(school, lms):
    school.submit_essays(11)
    school.sync()
    school.sync()
    school.service.request("DELETE", "/v1/admin/records", params={"tenant": school.tenant, "student_id": "11"})
    school.sync(is_full=True)
    assert school.list_essays() == []
    with closing(sqlite3.connect(school.state_path, autocommit=True)) as connection:
        connection.execute("UPDATE properties SET value = '999-1' WHERE name = 'cursor'")
    school.sync()
    assert (len(school.list_essays()), len(lms.get_teacher_view(11)["comments"])) == (1, 1)
