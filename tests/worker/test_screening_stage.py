from tests.harness.essay_factory import generate_essay
from traitmark.database.jobs import Job
from traitmark_worker.stages.screening import screen_jobs


def test_a_child_process_screens_as_the_worker_does():
    texts = [generate_essay(0, 30), generate_essay(1, 2), "Too short.", generate_essay(2) * 4]
    jobs = [Job(number, "", token_count=10_000, text=text) for number, text in enumerate(texts)]
    results = screen_jobs(jobs, process_count=1)
    assert results == screen_jobs(jobs, process_count=0)
    assert [bool(result.unscorable_reason) for result in results] == [False, False, True, False]
    assert "very_short" in results[1].flags
    assert "repeated" in results[3].flags
