"""Uploads to an assignment: names, repeats and reused row ids."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.essay_factory import generate_essay
from tests.harness.gradebook import build_table, build_zip, list_field, upload_batch
from traitmark.database.essays import find_texts
from traitmark.database.schema import essays
from traitmark.documents.student_columns import read_student_name
from traitmark.domain.errors import InputError

TEXTS = [generate_essay(seed) for seed in range(4)]
WEEK_1 = build_table("id,Name,text", (1, "Ana", TEXTS[0]), (2, "Bo", TEXTS[1]))
WEEK_2 = build_table("id,Name,text", (1, "Ana", TEXTS[2]), (2, "Bo", TEXTS[3]))


def get_field(batch, field):
    return [essay[field] for essay in batch["essays"]]


def test_repeated_table_adds_only_new_rows_and_keeps_corrections(stub_service):
    service = stub_service
    first = upload_batch(service, "a.csv", WEEK_1, course_id="7A", assignment_id="w1", prompt="Why?")
    service.process_backlog()
    service.request("PUT", f"/v1/essays/{first['essays'][0]['id']}/correction", json={"scores": {"grammar": 5}})
    table = build_table("id,Name,text", (3, "Cy", TEXTS[0]), (1, "Ana", TEXTS[0]), (2, "Bo", TEXTS[2]))
    second, third = (upload_batch(service, "b.csv", table, course_id="7A", assignment_id="w1") for _ in range(2))
    assert [(batch["added"], batch["file_name"]) for batch in (first, second, third)] == [
        (2, "a.csv"),
        (2, "b.csv"),
        (0, "b.csv"),
    ]
    assert (get_field(third, "id"), get_field(third, "corrected")) == (get_field(second, "id"), [False, True, False])
    assert list_field(service, "essays", "superseded", batch_id=first["id"]) == [False, True]


def test_row_ids_can_repeat_in_another_assignment_or_course(service):
    first = upload_batch(service, "a.csv", WEEK_1, course_id="7A", assignment_id="w1")
    second = upload_batch(service, "a.csv", WEEK_2, course_id="7A", assignment_id="w2")
    assert (second["added"], get_field(second, "external_id")) == (2, ["1", "2"])
    assert get_field(second, "student_id") == get_field(first, "student_id")
    assert upload_batch(service, "a.csv", WEEK_2, course_id="7A", assignment_id="w2")["added"] == 0
    other_course = upload_batch(service, "a.csv", WEEK_1, course_id="7B", assignment_id="w1")
    assert not {*get_field(other_course, "student_id")} & {*get_field(first, "student_id")}
    assert list_field(service, "essays", "assignment_id", external_id="1") == ["w1", "w2", "w1"]
    assert service.upload_file("/v1/batches", "a.csv", WEEK_2).status_code == 409
    keyed_table = build_table("external_id,text", (1, TEXTS[3]))
    assert service.upload_file("/v1/batches", "a.csv", keyed_table, assignment_id="w3").status_code == 409
    # Training must not pair the second week's scores with the first week's text.
    with service.database.read() as connection, pytest.raises(InputError, match="Several uploaded tables"):
        find_texts(connection, "default", ["1"])


def test_repeated_archive_or_document_keeps_a_classmates_copy(service):
    files = {"Ana Díaz_1_assignsubmission_file/a.txt": TEXTS[0], "bo.txt": TEXTS[0], "broken.zip": "x"}
    first = upload_batch(service, "a.zip", build_zip(files), assignment_id="w1")
    assert sorted(filter(None, get_field(first, "student_name"))) == ["Ana Díaz"]
    assert upload_batch(service, "a.zip", build_zip(files | {"cy.txt": TEXTS[0]}), assignment_id="w1")["added"] == 1
    assert service.upload_file("/v1/essays", "bo.txt", TEXTS[0], assignment_id="w1").json()["id"] in get_field(
        first, "id"
    )


@pytest.mark.parametrize(
    ("file_name", "content"), [("a.csv", WEEK_1), ("a.zip", build_zip({"a.txt": "Text."}))], ids=["table", "zip"]
)
def test_upload_that_release_0_1_0_stored_is_recognized(service, file_name, content):
    stored = upload_batch(service, file_name, content, assignment_id="w1", external_id="retry")
    service.execute_statement(essays.update().values(upload_digest=None, student_id=None, student_name=None))
    assert upload_batch(service, file_name, content, assignment_id="w1", external_id="retry")["id"] == stored["id"]
    assert get_field(upload_batch(service, file_name, content, assignment_id="w1"), "id") == get_field(stored, "id")


def test_concurrent_uploads_and_erasures_store_each_essay_once(service):
    rows = [(f"s{index}@school.example", f"Text {index}.") for index in range(30)]

    def upload_and_erase(index):
        ordered_rows = rows[:: (-1) ** index]
        upload_batch(service, "a.csv", build_table("email,text", *ordered_rows), assignment_id="w1")
        posted = [{"text": "Text.", "student_id": email, "course_id": "7A"} for email, _ in ordered_rows]
        service.request("POST", "/v1/batches", json={"essays": posted})
        essay = service.submit_essay(student_id="erased", course_id="7A")
        service.request("DELETE", "/v1/admin/records", params={"essay_id": essay["id"]})

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(upload_and_erase, range(4)))
    assert list_field(service, "assignments", "essay_count") == [30]
    assert sorted(student["student_id"] for student in service.get("/v1/students")["students"]) == sorted(dict(rows))


@pytest.mark.parametrize(
    ("row", "expected_name"),
    [
        ({"last_name": "Díaz", "first_name": "Ana"}, "Ana Díaz"),
        ({"name": "Ana", "surname": "Díaz"}, "Ana Díaz"),
        ({"name": " Ana\nDíaz\0", "email": "a@school.example"}, "Ana Díaz"),
        ({"name": "", "email_address": "a@school.example"}, "a@school.example"),
        ({"email": "anonymous"}, None),
    ],
)
def test_name_is_read_from_the_usual_columns(row, expected_name):
    assert read_student_name(row) == expected_name
