from alembic import command

from tests.harness.gradebook import list_field
from traitmark.database.connection import Database
from traitmark.database.migrations import build_alembic_config
from traitmark.settings import Settings

RELEASED_ROWS = """
INSERT INTO tenants (name, scored, unscorable, failed, training_consent) VALUES ('default', 0, 2, 0, false);
INSERT INTO models (tenant, version, origin, base, metrics, rolled_back, created_at)
VALUES ('default', 'released', 'bundled', 'base', '{}', false, 0);
INSERT INTO activations (tenant, version, created_at) VALUES ('default', 'released', 0);
INSERT INTO essays (id, tenant, status, revision, student_id, assignment_id, content_digest, created_at)
VALUES ('first', 'default', 'unscorable', 1, 'Zoë', 'Essay 1', 'd', 1),
       ('second', 'default', 'unscorable', 1, 'Zoë', 'Essay 1', 'd', 2);
INSERT INTO results (essay, revision, tenant, position, status, created_at)
SELECT number, 1, tenant, number, status, created_at FROM essays;
INSERT INTO batches (id, tenant, content_digest, created_at) VALUES ('b', 'default', 'd', 1);
INSERT INTO batch_essays (batch, position, essay) VALUES ('b', 0, 1)
"""


def test_essays_of_release_0_1_0_are_listed_reviewed_and_superseded(database_url, create_in_process_service):
    database = Database(Settings(database_url=database_url))
    with database.write() as connection:
        command.upgrade(build_alembic_config(connection), "0002")
        for statement in RELEASED_ROWS.split(";"):
            connection.exec_driver_sql(statement)
    database.engine.dispose()
    service = create_in_process_service()
    assert list_field(service, "students", "essay_count", search="zoe") == [2]
    assert list_field(service, "batches", "assignment_id", search="essay") == ["Essay 1"]
    assert list_field(service, "essays", "id", review=True) == ["second"]
    assert list_field(service, "essays", "id", needs_review=True) == []
    service.submit_essay(student_id="Zoë", assignment_id="Essay 1")
    assert list_field(service, "assignments", "essay_count") == [3]
    assert list_field(service, "essays", "superseded") == [True, True, False]
