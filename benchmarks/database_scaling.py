"""Each operation's latency with a million essays stored, relative to a thousand (enough to fill a page)."""

import argparse
import random
import statistics

import sqlalchemy as sa

from benchmarks.http_client import KeepAliveClient
from benchmarks.measurement import measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from tests.harness.claims import claim_jobs, store_scores
from tests.harness.essay_factory import generate_essay
from traitmark.database.connection import Database
from traitmark.domain.rubric import TRAITS
from traitmark.settings import Settings

_TEXT = generate_essay(0, 30)
_POPULATE_STATEMENTS = [
    # A course has 20 students and 20 assignments. One essay in 50 is flagged.
    """WITH RECURSIVE series(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series WHERE n + 1 < :count)
    INSERT INTO essays (id, tenant, status, revision, external_id, course_id, student_id, student_name, assignment_id,
        needs_review, content_digest, created_at, submitted_at)
    SELECT 'e' || n, 'default', 'scored', 1, 'x' || n, 'c' || (n / 400), 's' || (n / 400 * 20 + n % 20),
        'name' || (n / 400 * 20 + n % 20) || 'x', 'a' || (n / 20), n % 50 = 0, '', n, n FROM series""",
    *(
        f"""INSERT INTO catalog (tenant, kind, identifier, course_id, student_name, digest, search_text, created_at)
        SELECT tenant, '{kind}', {kind}_id, min(course_id), {name}, '', coalesce({name}, {kind}_id), min(created_at)
        FROM essays GROUP BY tenant, {kind}_id ORDER BY min(number)"""
        for kind, name in {"course": "NULL", "assignment": "NULL", "student": "min(student_name)"}.items()
    ),
    """INSERT INTO batches (id, tenant, content_digest, course_id, assignment_id, search_text, created_at)
    SELECT identifier, tenant, '', course_id, identifier, identifier, created_at
    FROM catalog WHERE kind = 'assignment'""",
    "INSERT INTO batch_essays (batch, position, essay) SELECT assignment_id, number, number FROM essays",
    "INSERT INTO contents (essay, text) SELECT number, :text FROM essays",
    f"""INSERT INTO results (essay, revision, tenant, position, status, created_at, {", ".join(TRAITS)})
    SELECT number, 1, tenant, number, status, created_at{", 3" * len(TRAITS)} FROM essays""",
    "UPDATE tenants SET scored = :count, legacy_feed_position = :count",
]


def populate_database(database, essay_count):
    with database.write() as connection:
        for statement in _POPULATE_STATEMENTS:
            connection.execute(sa.text(statement), {"count": essay_count, "text": _TEXT[:200]})
        if not database.is_sqlite:
            connection.execute(sa.text("ANALYZE"))  # in production, autovacuum keeps the statistics current


def prepare_operations(service, essay_count):
    """Store `essay_count` essays, and return the functions to time, by label."""
    environment = service.environment
    database = Database(
        Settings(data_dir=environment["TRAITMARK_DATA_DIR"], database_url=environment.get("TRAITMARK_DATABASE_URL"))
    )
    populate_database(database, essay_count)
    request_json, rng = KeepAliveClient(service).request_json, random.Random(0)

    def claim_and_store_job():
        store_scores(database, claim_jobs(database, token_budget=1), "v")

    def choose_student_id():
        return f"s{rng.randrange(essay_count // 20)}"

    def choose_course_id():
        return f"c{rng.randrange(essay_count // 400)}"

    def choose_assignment_id():
        return f"a{rng.randrange(essay_count // 20)}"

    def post_essay():
        metadata = {"course_id": "new", "assignment_id": "new", "student_name": f"Student {rng.randrange(2**60)}"}
        return request_json("essays", {"text": _TEXT, "external_id": str(rng.randrange(2**60)), **metadata})

    teacher_key = request_json("admin/keys", {"role": "teacher", "course_ids": ["c0", "c1"]})["key"]
    request_as_teacher = KeepAliveClient(service, teacher_key).request_json
    return {
        "Post": post_essay,
        "Claim and store": claim_and_store_job,
        "Poll": lambda: request_json(f"essays/e{rng.randrange(1, essay_count)}"),
        "A page of the feed": lambda: request_json(f"results?after={rng.randrange(essay_count - 100)}"),
        "List by student": lambda: request_json(f"essays?student_id={choose_student_id()}"),
        "List by assignment": lambda: request_json(f"essays?assignment_id={choose_assignment_id()}"),
        "List by status": lambda: request_json("essays?status=failed"),
        "List by status and student": lambda: request_json(f"essays?status=scored&student_id={choose_student_id()}"),
        "List by external id": lambda: request_json(f"essays?external_id=x{rng.randrange(essay_count)}"),
        "List by batch": lambda: request_json(f"essays?batch_id={choose_assignment_id()}"),
        "Current drafts in a course": lambda: request_json(f"essays?superseded=false&course_id={choose_course_id()}"),
        "Review in a course": lambda: request_json(f"essays?review=true&course_id={choose_course_id()}"),
        "Courses": lambda: request_json("courses?limit=2"),
        "Assignments": lambda: request_json("assignments"),
        "Students": lambda: request_json("students"),
        "Batches": lambda: request_json("batches"),
        "Search students": lambda: request_json("students?search=name7x"),
        "Search essays": lambda: request_json("essays?search=name7x"),
        "A limited key's essays": lambda: request_as_teacher("essays?order=newest"),
        "A limited key's review": lambda: request_as_teacher("essays?review=true"),
        "A limited key's students": lambda: request_as_teacher("students"),
        "A limited key's batches": lambda: request_as_teacher("batches"),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--essays", type=int, default=1_000_000)
    parser.add_argument("--samples", type=int, default=100)
    options = parser.parse_args()
    for database_name, setup in {"SQLite": "serve", "PostgreSQL": "postgresql"}.items():
        with (
            start_service(setup, worker_count=0, with_trainer=False) as small_service,
            start_service(setup, worker_count=0, with_trainer=False) as large_service,
        ):
            # The large database comes first: filling it takes longer than the server keeps an idle connection.
            large_operations = prepare_operations(large_service, options.essays)
            small_operations = prepare_operations(small_service, 1000)
            print_header(database_name, "ms with 1,000", f"ms with {options.essays:,}", "Ratio")
            for label in small_operations:
                samples = [
                    (measure_seconds(small_operations[label]), measure_seconds(large_operations[label]))
                    for _ in range(options.samples)
                ]
                small_ms, large_ms = (1000 * statistics.median(seconds) for seconds in zip(*samples, strict=True))
                print_row(label, f"{small_ms:.1f}", f"{large_ms:.1f}", f"{large_ms / small_ms:.2f}")


if __name__ == "__main__":
    main()
