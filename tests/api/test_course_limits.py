"""Keys that are limited to courses. The first test iterates over the OpenAPI routes, so it covers new routes too."""

import re
from itertools import combinations

from tests.harness.essay_factory import generate_essay
from tests.harness.gradebook import create_teacher_headers, list_field
from traitmark_api.auth import AuthenticatedKey


def test_no_route_reads_or_changes_essays_outside_the_keys_courses(stub_service):
    service = stub_service
    headers = create_teacher_headers(service, course_ids=["own"])
    for course_id in ("secret-course", None):
        metadata = {"assignment_id": "task", "student_id": "41", "student_name": "secret-name", "course_id": course_id}
        batch = service.submit_batch([f"{generate_essay(0)} secret-text"], **metadata)
        essay_id = batch["essays"][0]["id"]
        own_essay = service.submit_essay(headers=headers, assignment_id="task", student_id="41", student_name="Ana")
        service.process_backlog()
        service.request("PUT", f"/v1/essays/{essay_id}/correction", json={"comment": "secret-comment"})
        values = {"assignment_id": "task", "student_id": "41", "batch_id": batch["id"], "essay_id": essay_id}
        values |= {"course_id": "secret-course", "search": "secret", "format": "csv"}
        stored_essay, success_count = service.get(f"/v1/essays/{essay_id}"), 0
        for template, operations in service.get("/openapi.json")["paths"].items():
            resource_id = {"essays": essay_id, "batches": batch["id"]}.get(
                template.split("/")[min(2, template.count("/"))]
            )
            paths = {
                re.sub(r"{\w+}", "0", template.replace("{id}", id)) for id in (resource_id or "0", own_essay["id"])
            }
            for method, operation in operations.items():
                names = values.keys() & {parameter["name"] for parameter in operation.get("parameters", [])}
                queries = [
                    {name: values[name] for name in pair} for size in range(3) for pair in combinations(names, size)
                ]
                for path, query in ((path, query) for path in paths for query in queries):
                    response = service.http.request(method, path, params=query, json={}, headers=headers)
                    if resource_id and resource_id in path:
                        assert response.status_code == 404, (method, template)
                    if response.is_success:
                        success_count += 1
                        assert not re.search(f"secret-|{essay_id}|{batch['id']}", response.text), (template, query)
        assert success_count > 40
        assert service.get(f"/v1/essays/{essay_id}") == stored_essay


def test_route_that_does_not_declare_its_scope_refuses_a_limited_key(service):
    @service.http.app.post("/v1/new")
    def post_new(key: AuthenticatedKey):
        return key.tenant

    service.http.app.router.routes.insert(0, service.http.app.router.routes.pop())  # before the console's mount
    for course_ids, expected_status in ((None, 200), (["own"], 403)):
        headers = create_teacher_headers(service, course_ids=course_ids)
        assert service.http.post("/v1/new", headers=headers).status_code == expected_status


def test_limited_key_posts_only_to_its_courses(stub_service):
    service = stub_service
    headers = create_teacher_headers(service, course_ids=["7A", "7B"])

    def post(path, body):
        return service.http.post(f"/v1/{path}", json=body, headers=headers).status_code

    essay = {"text": "Text.", "external_id": "e"}
    service.request("POST", "/v1/batches", json={"essays": [essay], "external_id": "b"})
    assert [post("essays", {"text": "Text.", "course_id": name}) for name in ("7A", "8C", None)] == [202, 403, 422]
    assert post("batches", {"essays": [{"text": "Text.", "course_id": name} for name in ("7A", "8C")]}) == 403
    assert post("essays", essay | {"course_id": "7A"}) == 409
    assert post("batches", {"essays": [essay | {"course_id": "7A"}], "external_id": "b"}) == 409
    service.process_backlog()
    page = service.request("GET", "/v1/results", headers=headers)
    service.score_and_get(service.submit_essay(course_id="8C"))
    empty_page = service.request("GET", "/v1/results", params={"after": page["cursor"]}, headers=headers)
    assert (len(page["essays"]), empty_page["essays"]) == (1, [])
    assert empty_page["cursor"] == service.get("/v1/results")["cursor"]
    for course_id in ("7B", "7A", "7B"):
        service.submit_essay(course_id=course_id)
    assert list_field(service, "essays", "course_id", headers=headers, order="newest") == ["7B", "7A", "7B", "7A"]
    key_id = service.request("GET", "/v1/key", headers=headers)["id"]
    service.request("PATCH", f"/v1/admin/keys/{key_id}", json={"course_ids": ["8C"]})
    assert list_field(service, "essays", "course_id", headers=headers) == ["8C"]
    assert service.http.post("/v1/admin/keys", json={"role": "admin", "course_ids": ["7A"]}).status_code == 422
