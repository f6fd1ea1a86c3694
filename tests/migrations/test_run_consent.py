from alembic import command

from traitmark.database.connection import Database
from traitmark.database.migrations import build_alembic_config, migrate_database
from traitmark.database.schema import runs
from traitmark.services.run_execution import claim_run
from traitmark.settings import Settings

RELEASED_ROWS = """
INSERT INTO tenants (name, scored, unscorable, failed, training_consent) VALUES ('north', 0, 0, 0, false);
INSERT INTO essays (number, id, tenant, status, revision, content_digest, created_at)
VALUES (1, 'e', 'north', 'queued', 0, 'd', 0);
INSERT INTO contents (essay, text) VALUES (1, 'submitted');
INSERT INTO runs (id, tenant, state, recipe, activate, essays, due_at, attempts, step, activated, created_at)
VALUES ('submitted', 'north', 'queued', '{}', true, 1, 0, 0, 0, false, 1),
       ('uploaded', 'north', 'queued', '{}', true, 1, 0, 0, 0, false, 2);
INSERT INTO run_essays (run, position, digest, text, scores)
VALUES ('submitted', 0, 'd', 'submitted', '[]'), ('uploaded', 0, 'd', 'uploaded', '[]')
"""


def test_run_queued_by_an_earlier_release_is_cancelled_if_consent_was_withdrawn(database_url):
    database = Database(Settings(database_url=database_url))
    with database.write() as connection:
        command.upgrade(build_alembic_config(connection), "0002")
        for statement in RELEASED_ROWS.split(";"):
            connection.exec_driver_sql(statement)
    migrate_database(database)
    assert claim_run(database, 60) is None
    with database.read() as connection:
        states = {run.id: run.state for run in connection.execute(runs.select())}
    database.engine.dispose()
    assert states == {"submitted": "cancelled", "uploaded": "queued"}
