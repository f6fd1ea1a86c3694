"""Keys, tables and archives for the gradebook's tests."""

import csv
import io
from zipfile import ZipFile

from tests.harness.in_process_service import build_auth_headers


def create_teacher_headers(service, label=None, course_ids=None):
    return build_auth_headers(service.post_admin("keys", role="teacher", label=label, course_ids=course_ids)["key"])


def build_table(header, *rows):
    csv.writer(file := io.StringIO()).writerows([header.split(","), *rows])
    return file.getvalue().encode()


def build_zip(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return content.getvalue()


def upload_batch(service, file_name, content, **fields):
    return service.request("POST", "/v1/batches", files={"file": (file_name, content)}, data=fields)


def list_field(service, collection, field, *, headers=None, **query):
    """Return `field` of every entry of a list, reading it in pages of two."""
    values, page = [], {"cursor": "", "has_more": True}
    while page["has_more"]:
        params = {**query, "after": page["cursor"], "limit": 2}
        page = service.request("GET", f"/v1/{collection}", params=params, headers=headers)
        values += [entry[field] for entry in page[collection]]
    return values
