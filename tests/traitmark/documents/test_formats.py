import random

import pytest

from tests.harness.documents import read_document
from traitmark.domain.errors import InputError, TooLargeError

LEGACY_OFFICE_HEADER = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n\r\n", "\r"])
def test_plain_text_is_independent_of_encoding_and_line_endings(encoding, line_end):
    raw_text = f"I don\u2019t like the caf\u00e9 , becuase 2 < 3.{line_end}it is <b>loud."
    assert read_document(raw_text.encode(encoding), "ESSAY.TXT") == (
        "I don't like the caf\u00e9 , becuase 2 < 3.\n\nit is <b>loud."
    )


def test_empty_text_file_yields_empty_text():
    assert read_document(b"", "a.txt") == ""


def test_html_with_txt_extension_is_parsed_as_html():
    assert read_document(b"<!DOCTYPE html><p>One\ntwo.</p>", "a.txt") == "One two."


@pytest.mark.parametrize(
    ("content", "name", "reason"),
    [
        (LEGACY_OFFICE_HEADER, "rivera.docx", "old Office"),
        (LEGACY_OFFICE_HEADER + "EncryptedPackage".encode("utf-16-le"), "rivera.docx", "password"),
        (b"\x89PNG\r\n\x1a\n", "rivera.txt", "picture"),
        (rb"{\rtf1\ansi Rivera wrote", "rivera.txt", "corrupt"),
        (b"<?xml version='1.0'?><essay>Rivera</essay>", "rivera.html", "type of file"),
        (b"Rivera wrote this", "rivera.pages", "Export To"),
        (b"Rivera wrote this", "rivera.py", "type of file"),
        (b"Rivera", "rivera.pages/Data/preview.txt", "Export To"),
        (b'{"doc_id": "1a2b", "email": "rivera@example.org"}', "rivera", "File > Download"),
        (b"<html>Rivera, please sign in</html>", "rivera.pdf", "corrupt"),
        (b"", "rivera.odt", "corrupt"),
        (b"PK\x03\x04Rivera", "rivera.docx", "corrupt"),
        (b"%PDF-1.7\nRivera", "rivera.txt", "corrupt"),
        (b"<html><a href='x'>Click here</a></html>", "rivera_41_link.html", "link"),
    ],
)
def test_error_states_the_reason_without_file_name_or_content(content, name, reason):
    with pytest.raises(InputError, match=reason) as error_info:
        read_document(content, name)
    assert "rivera" not in str(error_info.value).lower()


@pytest.mark.parametrize("seed", range(10))
def test_binary_data_with_txt_extension_is_rejected(seed):
    with pytest.raises(InputError):
        read_document(random.Random(seed).randbytes(300), "a.txt")


def test_text_exceeding_the_limit_is_rejected_not_truncated():
    with pytest.raises(TooLargeError, match="500,000 characters"):
        read_document(b"word " * 100_001, "a.txt")
