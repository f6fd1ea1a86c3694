"""Read a zip exported by an LMS, with the student who submitted each file."""

from collections.abc import Iterator
from dataclasses import dataclass

from traitmark.documents.archives import ZipSource, list_zip_paths, read_zip_members
from traitmark.documents.lms_paths import FileOwner, identify_owners


@dataclass(frozen=True)
class Submission:
    """`file_name` is the full path in the zip. If extraction failed, `reason` is set and `content` is empty."""

    file_name: str
    owner: FileOwner
    content: bytes
    reason: str | None


def read_submissions(content: ZipSource, name: str) -> Iterator[Submission]:
    owners = identify_owners(list_zip_paths(content, name))
    return (
        Submission(member.path, owner, member.content, member.reason)
        for member, owner in zip(read_zip_members(content, name), owners, strict=True)
    )
