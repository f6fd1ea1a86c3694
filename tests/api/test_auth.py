"""Authentication and tenant isolation. The tests iterate over the OpenAPI routes, so they cover new routes too."""

import threading

import pytest

from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.service import ADMIN_KEY
from traitmark.database.schema import feedback, similar_pairs
from traitmark_worker.tasks.similarity import process_pending_comparisons

PUBLIC_PATHS = {"/healthz", "/readyz"}


@pytest.fixture
def north_ids(service, tiny_checkpoint, tmp_path):
    """Populate every tenant-owned table for the tenant `north`, and return {collection name: resource id}."""
    headers = service.create_auth_headers("north", "admin")
    service.request("PATCH", "/v1/admin/tenant?tenant=north", json={"webhook_url": "http://127.0.0.1:1/"})
    metadata = {"student_id": "north-student", "assignment_id": "north-task", "external_id": "north-essay"}
    criterion = {"name": "north-criterion", "levels": [{"name": "Done", "points": 1}]}
    service.request("PUT", "/v1/rubrics/district", json={"criteria": [criterion]}, headers=headers)
    essay = {"text": f"{generate_essay(0)} north-text", "rubric": "district", **metadata}
    batch = service.request("POST", "/v1/batches", json={"essays": [essay]}, headers=headers)
    essay_id = batch["essays"][0]["id"]
    service.process_backlog()
    service.request("GET", f"/v1/essays/{essay_id}/sentences", headers=headers)
    service.execute_statement(feedback.insert().values(essay=1, tenant="north", attempts=0, due_at=0))
    service.request("POST", "/v1/session", headers=headers)
    service.http.cookies.clear()
    service.submit_essay("north-text", headers=headers)  # stays queued
    process_pending_comparisons(service.database, threading.Event())
    service.execute_statement(similar_pairs.insert().values(essay=1, other_essay=2, shared_word_count=50))
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120)).read_bytes()
    return {
        "essays": essay_id,
        "dismissals": "987654321",
        "tenants": "north",
        "rubrics": "district",
        "batches": batch["id"],
        "runs": service.request("POST", "/v1/admin/runs", files={"file": ("scores.csv", table)}, headers=headers)["id"],
        "keys": service.get("/v1/admin/keys", tenant="north")[0]["id"],
        "models": service.import_model(tiny_checkpoint, "north"),
    }


def iterate_routes(service, resource_ids):
    """Yield (method, path, parameters) for each non-public route, with path parameters from `resource_ids`."""
    for template, operations in service.get("/openapi.json")["paths"].items():
        if template in PUBLIC_PATHS:
            continue
        segments = template.split("/")
        path = "/".join(
            resource_ids[segments[index - 1]] if segment.startswith("{") else segment
            for index, segment in enumerate(segments)
        )
        for method, operation in operations.items():
            yield method, path, operation.get("parameters", [])


def list_request_bodies(method, path, north_ids):
    """A route with a path parameter gets only valid bodies, so that a 422 cannot hide a missing tenant check."""
    assignment_bodies = [{}, {"assignment_id": "north-task"}]
    match method, path.split("/")[2:]:
        case "patch", ["admin", "keys", _]:
            return [{"course_ids": ["a"]}]
        case "patch", _:
            return [{"retention_days": 30}]
        case "put", [*_, "rubrics", _]:
            return [{"criteria": [{"name": "Content", "levels": [{"name": "Done", "points": 1}]}]}]
        case "put", _:
            return [{"scores": {"grammar": 1}}]
        case "post", [*_, "regrade"]:
            return assignment_bodies
        case "post", _:
            return [*assignment_bodies, {"course_ids": ["a"]}, {"text": "Mine.", "model_version": north_ids["models"]}]
    return [None]


def test_every_route_requires_a_valid_key(service, north_ids):
    revoked_headers = service.create_auth_headers("east", "admin")
    service.request("DELETE", f"/v1/admin/keys/{service.get('/v1/admin/keys', tenant='east')[0]['id']}?tenant=east")
    for method, path, _ in iterate_routes(service, north_ids):
        for headers in ({"Authorization": ""}, {"Authorization": "Bearer wrong"}, revoked_headers):
            assert service.http.request(method, path, headers=headers).status_code == 401, path


def test_admin_routes_reject_scoring_and_teacher_keys(service, north_ids):
    auth_headers = [
        service.create_auth_headers(tenant, role) for tenant in ("north", "default") for role in ("scoring", "teacher")
    ]
    routes = [route for route in iterate_routes(service, north_ids) if route[1].startswith(("/v1/admin", "/metrics"))]
    assert len(routes) > 15
    for method, path, _ in routes:
        responses = [service.http.request(method, path, headers=headers, json={}) for headers in auth_headers]
        assert {response.status_code for response in responses} == {403}, path


def test_tenant_cannot_read_or_modify_another_tenants_data(service, north_ids):
    south_headers = service.create_auth_headers("south", "admin")
    queries = [{}, {"student_id": "north-student"}, {"essay_id": north_ids["essays"]}, {"tenant": "north"}]
    snapshot = service.snapshot_tenant("north")
    assert [table_name for table_name, rows in snapshot.items() if not rows] == ["workers"]
    # Rubrics are stored last, so that every other route looks up a name that only `north` has.
    routes = sorted(iterate_routes(service, north_ids), key=lambda route: route[0] == "put" and "/rubrics/" in route[1])
    for method, path, parameters in routes:
        has_path_parameter = any(parameter["in"] == "path" for parameter in parameters)
        parameter_names = {parameter["name"] for parameter in parameters}
        for query in [query for query in queries if query.keys() <= parameter_names]:
            for body in list_request_bodies(method, path, north_ids):
                response = service.http.request(method, path, params=query, json=body, headers=south_headers)
                # A rubric's name is per tenant, so this request creates the caller's own rubric.
                if creates_own_rubric := method == "put" and "/rubrics/" in path and not query:
                    assert response.is_success, path
                elif has_path_parameter or ("tenant" in query and "/admin/" in path):
                    assert response.status_code in (403, 404), (method, path)
                if response.is_success:
                    secrets = {"north", *north_ids.values()} - {north_ids["rubrics"] if creates_own_rubric else None}
                    assert not any(secret in response.text for secret in secrets), path
    assert service.snapshot_tenant("north") == snapshot


def test_tenant_cannot_train_from_another_tenants_model_or_set_a_webhook(service, north_ids, tmp_path):
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120)).read_bytes()
    south_headers = service.create_auth_headers("south", "admin")
    request = {"files": {"file": ("scores.csv", table)}, "data": {"recipe": f'{{"base": "{north_ids["models"]}"}}'}}
    assert service.http.post("/v1/admin/runs", headers=south_headers, **request).status_code == 403
    assert service.http.post("/v1/admin/runs?tenant=south", **request).status_code == 422
    change = {"webhook_url": "http://127.0.0.1:1/"}
    assert service.http.patch("/v1/admin/tenant", json=change, headers=south_headers).status_code == 403


def test_keys_are_stored_only_as_hashes(service):
    secret = service.create_auth_headers("north")["Authorization"].split()[1]
    assert secret not in service.dump_database()
    assert ADMIN_KEY not in service.dump_database()


def test_deleting_a_tenant_removes_its_rows_and_checkpoints_and_nothing_else(service, north_ids, monkeypatch):
    deleted_versions = []  # the session's tests share one checkpoint store
    monkeypatch.setattr(service.http.app.state.app_state.checkpoint_store, "delete", deleted_versions.append)
    for expected_tenant_created in (True, False):
        key = service.request("POST", "/v1/admin/keys?tenant=south", json={})
        assert key["tenant_created"] == expected_tenant_created
    service.submit_essay(headers={"Authorization": f"Bearer {key['key']}"})
    south_snapshot = service.snapshot_tenant("south")
    assert [(tenant["name"], tenant["essays"], tenant["keys"]) for tenant in service.get("/v1/admin/tenants")] == [
        ("default", 0, 1),
        ("north", 2, 1),
        ("south", 1, 2),
    ]
    assert service.request("DELETE", "/v1/admin/tenants/north") == {"erased": 2}
    assert service.dump_database().count("north") == 1
    assert service.get("/v1/admin/audit")[0]["detail"] == "north"
    assert deleted_versions == [north_ids["models"]]
    assert service.snapshot_tenant("south") == south_snapshot
    assert [service.http.delete(f"/v1/admin/tenants/{name}").status_code for name in ("north", "default")] == [404, 409]
