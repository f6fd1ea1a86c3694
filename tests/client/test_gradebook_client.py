import csv
import io
from datetime import UTC, datetime

import pytest

from tests.harness.essay_factory import generate_essay
from tests.harness.service import ADMIN_KEY
from traitmark_client import ApiError, Client, NewEssay


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_client_lists_corrects_and_exports(stub_service, monkeypatch):
    monkeypatch.setattr("traitmark_client.client._LIST_PAGE_SIZE", 1)
    client = Client("http://127.0.0.1", ADMIN_KEY)
    client._transport.http = stub_service.http
    metadata = {"course_id": "7A", "assignment_id": "a", "submitted_at": datetime(2026, 1, 5, tzinfo=UTC)}
    essay = client.submit(generate_essay(0), student_name="Zoë", prompt="Why?", **metadata)
    client.submit_file(io.BytesIO(b"Text."), file_name="a.txt", student_name="Bo", **metadata)
    batch = client.submit_batch([NewEssay(text="Text.", student_name="Cy", **metadata)])
    stub_service.process_backlog()
    assert [student.student_name for student in client.list_students(course_id="7A")] == ["Cy", "Bo", "Zoë"]
    assert [group.essay_count for group in (*client.list_courses(), *client.list_assignments(search="A"))] == [3, 3]
    assert [listed.id for listed in client.list_batches(assignment_id="a")] == [batch.id]
    assert {listed.submitted_at for listed in client.list_essays(course_id="7A")} == {metadata["submitted_at"]}
    client.correct(essay.id, grammar=4, comment="Good.", revision=1)
    with pytest.raises(ApiError, match="revision=1"):
        client.withdraw_correction(essay.id, revision=1)
    (row,) = csv.DictReader(io.StringIO(client.export_csv(search="zoe")))
    assert (row["text_id"], row["comment"], client.get_prompt(essay.id)) == (essay.external_id, "Good.", "Why?")
    client.withdraw_correction(essay.id)
    assert [revision.corrected for revision in client.list_revisions(essay.id)] == [False, True, False]
