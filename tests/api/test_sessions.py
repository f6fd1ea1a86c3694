from tests.harness.gradebook import create_teacher_headers
from tests.harness.service import ADMIN_KEY
from traitmark.database.schema import keys, sessions

CSRF_HEADERS = {"X-Requested-With": "traitmark"}


def test_session_lasts_until_sign_out_expiry_revocation_or_rotation(service):
    browser = service.http
    teacher_headers = [create_teacher_headers(service, "Ms Díaz", ["7A"]) for _ in range(4)]
    del browser.headers["Authorization"]
    admin_headers = {"Authorization": f"Bearer {ADMIN_KEY}"}
    endings = [
        lambda _: browser.delete("/v1/session", headers=CSRF_HEADERS),
        lambda _: service.execute_statement(sessions.update().values(expires_at=1)),
        lambda key_id: browser.delete(f"/v1/admin/keys/{key_id}", headers=admin_headers),
        lambda key_id: service.execute_statement(keys.update().filter_by(id=key_id).values(digest="rotated")),
    ]
    for headers, end_session in zip(teacher_headers, endings, strict=True):
        response = browser.post("/v1/session", headers=headers)
        assert all(word in response.headers["Set-Cookie"] for word in ("HttpOnly", "SameSite=strict", "Max-Age=43200"))
        token, key = response.cookies["traitmark_session"], service.get("/v1/key")
        assert (key["course_ids"], token in service.dump_database()) == (["7A"], False)
        assert browser.post("/v1/essays", json={"text": "Text."}).status_code == 403
        assert service.submit_essay(headers=CSRF_HEADERS)["course_id"] == "7A"
        assert browser.post("/v1/session", headers=CSRF_HEADERS).status_code == 403
        end_session(key["id"])
        assert browser.get("/v1/key", headers={"Cookie": f"traitmark_session={token}"}).status_code == 401
