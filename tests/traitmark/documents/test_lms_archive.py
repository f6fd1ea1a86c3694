import io
import subprocess
import sys
import zipfile

import pytest

from traitmark.documents.lms_archive import Submission, read_submissions
from traitmark.documents.lms_paths import FileOwner


def build_zip(paths):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in paths:
            archive.writestr(path, f"by {path.upper()}")
    return buffer.getvalue()


@pytest.mark.parametrize(
    "expected_student_ids",
    [
        {
            "riveraana_4101_text.html": "4101",
            "chenbo_LATE_4102_text.html": "4102",
            "n\u00fa\u00f1ezeva_4103_88001_My essay_2_3_final.docx": "4103",
            "submissions/li2_LATE_4104_88002_text.html": "4104",
            "de_souzaleo_4105_link.html": "4105",
            "notes.txt": None,
        },
        {"riveraana_4101_88001_essay.pdf": "4101", "riveraana_4101_88002_essay.pdf": "4101"},
        {"anon_a8Kq2_text.html": "canvas-anonymous-a8Kq2", "LATE_anon_12345_7_x.pdf": "canvas-anonymous-12345"},
        {
            "Ana Rivera_123_assignsubmission_onlinetext_/onlinetext.html": "moodle-participant-123",
            "Bo Chen_124_assignsubmission_file/drafts/essay_1_2_b.docx": "moodle-participant-124",
            "Participant_125_assignsubmission_file_essay.pdf": "moodle-participant-125",
            "Leo_126_assignsubmission_file_Ana_123_assignsubmission_file_a.pdf": "moodle-participant-126",
        },
        {"ana.txt": None, "bo.txt": None, "essay_1_2_eva.txt": None},
        {"essay_2025_10_ana.docx": None, "essay_2025_10_bo.docx": None},
        {"rivera_ana4101_question_77_88001_a.docx": "4101", "_4102_question_77_88002_b_1_2_c.pdf": "4102"},
        {
            f"{name}_question_77_88001_a.txt": student_id
            for name, student_id in {"ng\u00f4_an4101": "4101", "li_bo4102": "4102", "team_24103": None}.items()
        },
        {"student14101_question_77_88001_a.txt": None, "student24102_question_77_88002_a.txt": None},
        {"ana998_question_77_88001_a.txt": "998", "bo1002_question_77_88002_a.txt": "1002"},
        {"team_1_4103_text.html": "4103", "team_12_4104_88001_essay.pdf": "4104", "_LATE_4105_text.html": "4105"},
        {"ana_41_88001_essay.pdf": "41", "bo_42_88002_2026_essay.pdf": "42", "class_2026_43_88003_a.pdf": "43"},
        {"ana_4101_88001_20260314_essay.pdf": "4101", "bo_4102_88002_text.html": "4102"},
        {"शर्माप्रिया_4101_text.html": "4101", "ศรีสุข_4102_88002_essay.pdf": "4102"},
    ],
    ids=[
        "canvas",
        "canvas uploads",
        "canvas anonymous",
        "moodle",
        "plain",
        "plain with dates",
        "quiz",
        "quiz with a numbered name",
        "quiz with numbered accounts",
        "quiz with ids of two lengths",
        "teams",
        "id lengths",
        "numbered uploads",
        "combining marks",
    ],
)
def test_student_id_is_parsed_from_each_path(expected_student_ids):
    submissions = read_submissions(build_zip(expected_student_ids), "x.zip")
    assert {submission.file_name: submission.owner.student_id for submission in submissions} == expected_student_ids


def test_owner_has_a_name_and_is_flagged_for_multiple_files():
    paths = [
        ". Wulan_7_assignsubmission_file/a.txt",
        ". Wulan_7_assignsubmission_file/.DS_Store",
        "._Bo Chen_8_assignsubmission_file_a.txt",
        "Bo Chen_8_assignsubmission_file/1.txt",
        "Bo Chen_8_assignsubmission_onlinetext/onlinetext.html",
        "Participant_9_assignsubmission_file/a.txt",
    ]
    assert [submission.owner for submission in read_submissions(build_zip(paths), "x.zip")] == [
        FileOwner("moodle-participant-7", "Wulan"),
        *[FileOwner("moodle-participant-8", "Bo Chen", ("multiple_files",))] * 2,
        FileOwner("moodle-participant-9"),
    ]


def test_utf8_path_without_the_utf8_flag_is_decoded():
    content = build_zip(["Zo__.txt"]).replace(b"Zo__", "Zoë".encode())
    assert [submission.file_name for submission in read_submissions(content, "x.zip")] == ["Zoë.txt"]


def test_corrupt_member_retains_its_student_id():
    content = build_zip(["ana_1_text.html", "bo_2_text.html"]).replace(b"by ANA", b"by XXX")
    corrupt_submission, valid_submission = read_submissions(content, "x.zip")
    assert (corrupt_submission.owner.student_id, corrupt_submission.content) == ("1", b"")
    assert "corrupt" in corrupt_submission.reason
    assert valid_submission == Submission("bo_2_text.html", FileOwner("2", "bo"), b"by BO_2_TEXT.HTML", None)


def test_zip_and_plain_text_readers_import_no_parser_library():
    program = (
        "import sys, traitmark.documents.lms_archive, traitmark.documents.formats as formats;"
        "formats.extract_document(b'An essay.', 'a.txt');"
        "print({'lxml', 'pypdfium2', 'tinycss2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
