"""Comments, authors, conflicts and withdrawal of corrections, and their audit entries."""

import pytest

from tests.harness.gradebook import create_teacher_headers
from traitmark.database.schema import pins


def test_correction_can_be_changed_and_withdrawn_with_a_history(stub_service):
    service = stub_service
    ana, bo = (create_teacher_headers(service, label) for label in ("Ms Díaz", "Mr Li"))
    original = service.score_and_get(service.submit_essay())
    path = f"/v1/essays/{original['id']}/correction"
    assert service.http.delete(path, headers=ana).status_code == 409
    body = {"scores": {"grammar": 4.5}, "comment": "Good.", "revision": 1}
    corrected = service.request("PUT", path, json=body, headers=ana)
    assert corrected["overall"] == pytest.approx(3.25)
    assert service.request("PUT", path, json=body, headers=ana) == corrected
    assert service.http.put(path, json=body | {"comment": "Fair."}, headers=bo).status_code == 409
    service.request("PUT", path, json={"scores": {"syntax": 2}, "revision": 2}, headers=bo)
    service.request("PUT", path, json={"comment": ""}, headers=bo)
    assert service.http.delete(path, params={"revision": 2}, headers=ana).status_code == 409
    withdrawn = service.request("DELETE", path, params={"revision": 4}, headers=ana)
    assert service.request("DELETE", path, params={"revision": 4}, headers=ana) == withdrawn
    assert withdrawn == original | {"revision": 5, "withdrawn_by": "Ms Díaz", "finished_at": withdrawn["finished_at"]}
    assert [(result["corrected_by"], result["comment"]) for result in service.get("/v1/results")["essays"]] == [
        (None, None),
        ("Ms Díaz", "Good."),
        ("Mr Li", "Good."),
        ("Mr Li", None),
        (None, None),
    ]
    newest, oldest = service.get("/v1/admin/audit", actor="Ms Díaz", search=original["id"])
    assert (newest["action"], newest["actor_label"]) == ("withdraw correction", "Ms Díaz")
    assert len(service.get("/v1/admin/audit", action="correct")) == 3
    assert service.get("/v1/admin/audit", since=oldest["at"], until=newest["at"], actor=oldest["actor"]) == [oldest]


def test_withdrawal_catches_up_with_the_assignments_model(stub_service):
    service = stub_service
    essay = service.score_and_get(service.submit_essay(assignment_id="a"))
    path = f"/v1/essays/{essay['id']}/correction"
    for pinned_version, expected_backlog in ((service.bundled_version, 0), ("retrained", 1)):
        service.request("PUT", path, json={})
        service.execute_statement(pins.update().values(version=pinned_version))
        service.request("DELETE", path)
        assert service.get("/v1/admin/status")["backlog"] == expected_backlog
