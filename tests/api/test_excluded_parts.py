import hashlib
import json

from tests.harness.essay_factory import generate_essay
from traitmark.database.schema import contents, essays, run_essays
from traitmark.documents.canonical import canonicalize_text
from traitmark.domain.limits import MIN_TRAINING_ESSAYS
from traitmark.domain.rubric import TRAITS

ESSAY = generate_essay(0, proficiency=1)
PROMPT = "Should the school day start later? Support your position with reasons."
SUBMISSION = f"Ph\u1ea1m V\u0103n \u0110\u1ee9c\n{PROMPT}\n{ESSAY}"
EXCLUDED = [{"type": "prompt", "text": PROMPT}, {"type": "heading", "text": "Ph\u1ea1m V\u0103n \u0110\u1ee9c"}]


def test_text_a_file_and_a_table_cell_report_what_was_not_scored(service):
    metadata = {"student_id": "s1", "prompt": PROMPT}
    batch = service.upload_file("/v1/batches", "a.csv", f'id,text\n1,"{SUBMISSION}"'.encode(), prompt=PROMPT).json()
    submitted = [
        service.submit_essay(SUBMISSION, **metadata),
        service.upload_file("/v1/essays", "a.txt", SUBMISSION.encode(), **metadata).json(),
        *service.get(f"/v1/batches/{batch['id']}/results")["essays"],
    ]
    expected_scores = service.score_and_get(service.submit_essay(ESSAY))["scores"]
    for essay in submitted:
        assert service.get(f"/v1/essays/{essay['id']}")["scores"] == expected_scores
        assert service.get(f"/v1/essays/{essay['id']}/text") == {
            "id": essay["id"],
            "text": ESSAY,
            "excluded": EXCLUDED,
            "prompt": PROMPT,
        }
    records = service.get("/v1/admin/records", student_id="s1")["essays"]
    assert [record["excluded"] for record in records] == [EXCLUDED] * 2


def test_rescoring_keeps_extraction_flags_and_the_text_that_an_earlier_release_stored(
    service, negative_bias_checkpoint
):
    flagged = service.upload_file("/v1/essays", "a.txt", f"{PROMPT}\n{ESSAY}".encode()).json()
    service.process_backlog()
    earlier = service.submit_essay(SUBMISSION, external_id="e1")
    # Release 0.1.0 stored and hashed the canonical form of the whole post.
    earlier_text = canonicalize_text(SUBMISSION)
    digest = hashlib.sha256(json.dumps([None, None, None, None, earlier_text]).encode()).hexdigest()[:32]
    service.execute_statement(essays.update().filter_by(external_id="e1").values(content_digest=digest))
    service.execute_statement(contents.update().filter_by(essay=2).values(text=earlier_text, excluded=None))
    service.process_backlog()

    service.activate_model(negative_bias_checkpoint)
    service.post_admin("rescore", scored_by=service.bundled_version)
    service.process_backlog()
    assert service.submit_essay(SUBMISSION, external_id="e1")["id"] == earlier["id"]
    assert service.get(f"/v1/essays/{earlier['id']}/text")["text"] == earlier_text
    rescored = service.get(f"/v1/essays/{flagged['id']}")
    assert (rescored["revision"], rescored["flags"].count("ambiguous_content")) == (2, 1)


def test_erasure_deletes_the_training_copy_of_text_that_an_earlier_release_stored(service):
    essay = service.submit_essay(ESSAY)
    service.execute_statement(contents.update().values(text=f"Name: Ana\n\n{ESSAY}"))
    texts = [f"Name: Ana\n{ESSAY}", *(generate_essay(seed) for seed in range(1, MIN_TRAINING_ESSAYS))]
    table = "\n".join([",".join(["text", *TRAITS]), *(f'"{text}",3,3,3,3,3,3' for text in texts)])
    assert service.upload_file("/v1/admin/runs", "a.csv", table.encode()).is_success
    assert ESSAY in {row.text for row in service.read_tables()[run_essays]}

    service.request("DELETE", "/v1/admin/records", params={"essay_id": essay["id"]})
    assert ESSAY not in {row.text for row in service.read_tables()[run_essays]}
