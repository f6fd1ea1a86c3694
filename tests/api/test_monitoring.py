import logging

from prometheus_client.parser import text_string_to_metric_families

from tests.harness.essay_factory import generate_essay
from tests.harness.service import ADMIN_KEY
from traitmark.database.schema import workers
from traitmark.runtime.logging_config import JsonFormatter
from traitmark.schemas import WorkerState
from traitmark.services.heartbeats import record_heartbeat


def record_worker_heartbeat(service):
    record_heartbeat(service.database, "w1", WorkerState(role="worker", models=[service.bundled_version], last_batch=4))


def test_status_and_readiness_report_missing_workers(service):
    assert [service.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    record_worker_heartbeat(service)
    assert (service.http.get("/readyz").status_code, service.get("/v1/admin/status")["problems"]) == (200, [])
    service.execute_statement(workers.update().values(seen_at=workers.c.seen_at - 190))
    assert service.get("/v1/admin/status")["problems"] == ["No worker seen for 3 minutes."]
    assert service.http.get("/readyz").status_code == 503


def test_metrics_cover_queue_outcomes_and_scores(service):
    record_worker_heartbeat(service)
    service.submit_essay("")
    scored = service.score_and_get(service.submit_essay())
    service.submit_essay()
    samples = {
        (sample.name, *sorted(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(service.http.get("/metrics").text)
        for sample in family.samples
    }
    assert samples["traitmark_queue_depth",] == samples["traitmark_essays_total", "default", "unscorable"] == 1
    assert samples["traitmark_active_model", service.bundled_version, "default"] == 1
    assert samples["traitmark_batch_size", "w1"] == 4
    assert samples["traitmark_score", "0.5", "grammar"] == scored["scores"]["grammar"]
    assert samples["traitmark_latency_seconds", "0.5"] > 0


def test_logs_contain_ids_but_no_essay_or_key_even_from_library_exceptions(service, caplog, monkeypatch):
    caplog.handler.setFormatter(JsonFormatter())
    for package in ("traitmark_api", "traitmark_worker"):
        caplog.set_level(logging.INFO, package)
    text = generate_essay(1) + " Zebediah"
    response = service.http.post("/v1/essays", json={"text": text, "student_id": "Zebediah"})
    service.process_backlog()
    service.http.post("/v1/essays", json={"text": [text]})
    service.get("/v1/essays", student_id="Zebediah")
    monkeypatch.setattr("traitmark_api.ingestion.canonicalize_text", int)
    assert service.http.post("/v1/essays", json={"text": "Zebediah"}).status_code == 500

    assert response.headers["X-Request-Id"] in caplog.text
    assert caplog.text.count(response.json()["id"]) == 2
    assert "ValueError" in caplog.text
    assert not any(secret in caplog.text for secret in ("Zebediah", ADMIN_KEY))
