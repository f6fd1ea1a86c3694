"""Identifying a student who was posted without an id."""

import hashlib
import unicodedata

DERIVED_ID_PREFIX = "name-"


def resolve_student_id(
    student_id: str | None, email: str | None, name: str | None, course_id: str | None
) -> str | None:
    """Return the posted id, else the email address, else an id that is derived from the name and the course."""
    if student_id:
        return student_id
    if email:
        return email.lower()
    if not (folded_name := " ".join(unicodedata.normalize("NFKC", name or "").casefold().split())):
        return None
    # Two courses may each have a student of this name. The hash keeps the name out of URLs, and so out of logs.
    return DERIVED_ID_PREFIX + hashlib.blake2b(f"{course_id or ''}\0{folded_name}".encode(), digest_size=8).hexdigest()
