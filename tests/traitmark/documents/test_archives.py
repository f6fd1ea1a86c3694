import io
import zipfile

import pytest

from traitmark.documents import archives
from traitmark.documents.archives import Member, read_zip_members
from traitmark.domain.errors import InputError, TooLargeError


def build_zip(files, method=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def patch_first_entry(content, offset, value):
    start = content.index(b"PK\x01\x02") + offset
    return content[:start] + value + content[start + len(value) :]


TWO_FILE_ZIP = build_zip({"a.txt": "first essay", "b.txt": "second"})


def test_directories_and_system_files_are_skipped():
    names = ["class/", "__MACOSX/._a.txt", "class/.DS_Store", "class\\~$a.docx", "class\\a.txt"]
    assert list(read_zip_members(build_zip(dict.fromkeys(names, "x")), "x.zip")) == [Member("class/a.txt", b"x", None)]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (TWO_FILE_ZIP.replace(b"first", b"fXrst"), "corrupt"),
        (patch_first_entry(TWO_FILE_ZIP, 8, b"\x01"), "password"),
        (patch_first_entry(TWO_FILE_ZIP, 10, b"\x0c"), "compressed"),
        (patch_first_entry(TWO_FILE_ZIP, 24, b"\xff\xff\xff\x7f"), "more than"),
        (patch_first_entry(TWO_FILE_ZIP, 24, b"\x05"), "corrupt"),
        (patch_first_entry(TWO_FILE_ZIP, 24, b"\x00"), "corrupt"),
    ],
    ids=["corrupt", "encrypted", "bzip2", "oversized", "size understated", "size given as zero"],
)
def test_invalid_member_gets_a_reason_and_other_members_are_read(content, reason):
    invalid_member, valid_member = read_zip_members(content, "x.zip")
    assert (invalid_member.path, invalid_member.content) == ("a.txt", b"")
    assert reason in invalid_member.reason
    assert valid_member == Member("b.txt", b"second", None)


@pytest.mark.parametrize("content", [b"", b"no zip", TWO_FILE_ZIP[:-30]])
def test_corrupt_zip_error_includes_the_file_name(content):
    with pytest.raises(InputError, match=r"x\.zip is corrupt"):
        read_zip_members(content, "x.zip")


@pytest.mark.parametrize(("limit", "value"), [("MAX_ENTRIES", 1), ("MAX_UNCOMPRESSED_BYTES", 16)])
def test_zip_exceeding_a_limit_is_rejected_before_iteration(monkeypatch, limit, value):
    monkeypatch.setattr(archives, limit, value)
    with pytest.raises(TooLargeError, match="Split it"):
        read_zip_members(TWO_FILE_ZIP, "x.zip")
