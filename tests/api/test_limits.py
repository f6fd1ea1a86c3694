def test_full_backlog_returns_429_except_for_retries_and_other_tenants(create_in_process_service):
    service = create_in_process_service(max_backlog=3)
    first = service.submit_essay(external_id="first")
    service.submit_batch(["a", "b"])
    response = service.http.post("/v1/essays", json={"text": "c"})
    assert (response.status_code, response.headers["Retry-After"]) == (429, "1")
    assert "limited to 3 essays" in response.json()["detail"]
    assert service.submit_essay(external_id="first")["id"] == first["id"]
    assert service.submit_essay(headers=service.create_auth_headers("north"))["status"] == "queued"
    service.process_backlog()
    assert service.submit_essay()["status"] == "queued"


def test_key_over_its_rate_limit_gets_429(create_in_process_service):
    service = create_in_process_service(max_requests_per_second=2)
    rejection = next(response for _ in range(500) if (response := service.http.get("/v1/results")).status_code != 200)
    assert (rejection.status_code, "2 per second" in rejection.json()["detail"]) == (429, True)
