import csv
import io

from tests.harness.essay_factory import generate_essay
from tests.harness.gradebook import build_zip
from traitmark.documents.canonical import canonicalize_text
from traitmark.domain.course_scope import CourseScope
from traitmark.services.submission_staging import EssaySubmission
from traitmark.services.submissions import submit_batch
from traitmark_client.schemas import EssayMetadata

ESSAY = generate_essay(1)
TABLE = f'id,student_id,text\n17.0,4101.0,"{ESSAY}"\nZoë,7b--ana,"{ESSAY}"\n'.encode()
QUIZ_PATH = "rivera_ana4101_question_77_88001_essay.txt"


def store_batch(service, submissions):
    """Store `submissions` with the ids that release 0.1.0 read."""
    return submit_batch(service.database, CourseScope("default"), "week-1", submissions, 100)


def test_each_file_of_a_student_is_flagged_and_a_note_is_unscorable(service):
    files = {
        "Ana_1_assignsubmission_file/1.txt": ESSAY,
        "Ana_1_assignsubmission_file/2.txt": generate_essay(2),
        "Ana_1_assignsubmission_onlinetext/a.html": "<p>Hello, I uploaded my essay in two parts for you today.</p>",
        "Bo_2_assignsubmission_file/1.txt": ESSAY,
    }
    location = service.upload_file("/v1/batches", "class.zip", build_zip(files)).headers["Location"]
    service.process_backlog()
    essays = service.get(f"{location}/results")["essays"]
    assert [(essay["status"], "multiple_files" in essay["flags"]) for essay in essays] == [
        ("scored", True),
        ("scored", True),
        ("unscorable", False),
        ("scored", False),
    ]


def test_table_ids_round_trip_to_a_csv_that_excel_decodes(service):
    location = service.upload_file("/v1/batches", "class.csv", TABLE).headers["Location"]
    content = service.http.get(f"{location}/results?format=csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert [(row["text_id"], row["student_id"]) for row in rows] == [("17", "4101"), ("Zoë", "7b--ana")]


def test_zip_retry_returns_the_batch_that_was_stored_with_other_ids(service):
    stored = store_batch(
        service, [EssaySubmission(EssayMetadata(student_id="77"), document=ESSAY.encode(), file_name=QUIZ_PATH)]
    )
    files = {QUIZ_PATH: ESSAY, ". Wulan_7_assignsubmission_file/a.txt": ESSAY}
    assert service.upload_file("/v1/batches", "a.zip", build_zip(files), external_id="week-1").json()["id"] == stored.id
    for changed_files in ({QUIZ_PATH: "Other."}, {QUIZ_PATH.replace("4101", "4102"): ESSAY}):
        response = service.upload_file("/v1/batches", "a.zip", build_zip(changed_files), external_id="week-1")
        assert response.status_code == 409


def test_table_retry_returns_the_essays_that_were_stored_with_typed_ids(service):
    stored = store_batch(
        service,
        [
            EssaySubmission(EssayMetadata(external_id=row_id, student_id=student_id), text=canonicalize_text(ESSAY))
            for row_id, student_id in (("17.0", "4101.0"), ("Zoë", "7b--ana"))
        ],
    )
    assert service.upload_file("/v1/batches", "a.csv", TABLE, external_id="week-1").json()["id"] == stored.id
    essays = service.upload_file("/v1/batches", "a.csv", TABLE).json()["essays"]
    assert [essay["id"] for essay in essays] == [essay.id for essay in stored.essays]
    changed_table = TABLE.replace(b"4101.0", b"4102.0")
    assert service.upload_file("/v1/batches", "a.csv", changed_table, external_id="week-1").status_code == 409
