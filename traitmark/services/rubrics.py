"""Storing and reading a tenant's rubrics. An edit adds a version, and changes no essay."""

import json
from functools import lru_cache

import sqlalchemy as sa
from pydantic import TypeAdapter

from traitmark.database import audit, rubrics
from traitmark.database.connection import Database
from traitmark.database.tenants import lock_tenant
from traitmark.domain.errors import NotFoundError
from traitmark.domain.grading import compute_max_points
from traitmark_client.rubric_schemas import Criterion, NewRubric, RubricList, SchoolRubric

_CRITERIA_ADAPTER = TypeAdapter(tuple[Criterion, ...])


def put_rubric(database: Database, tenant: str, actor: str, name: str, definition: NewRubric) -> SchoolRubric:
    """Store `definition` as the next version, unless it equals the latest one."""
    criteria = json.dumps(definition.model_dump()["criteria"])
    with database.write() as connection:
        lock_tenant(connection, tenant)
        row = rubrics.find_rubric(connection, tenant, name)
        if row is None or parse_criteria(row["criteria"]) != parse_criteria(criteria):
            version = row["version"] + 1 if row else 1
            row = rubrics.insert_rubric(connection, tenant, name, version, criteria)
            audit.insert_entry(connection, tenant, actor, "put rubric", f"rubric {name}, version {version}")
        return _build_rubric(row)


def get_rubric(database: Database, tenant: str, name: str, version: int | None) -> SchoolRubric:
    with database.read() as connection:
        return _build_rubric(require_rubric(connection, tenant, name, version))


def list_rubrics(database: Database, tenant: str) -> RubricList:
    with database.read() as connection:
        rows = rubrics.list_latest_rubrics(connection, tenant)
    return RubricList(rubrics=sorted(map(_build_rubric, rows), key=lambda rubric: rubric.name.casefold()))


def require_rubric(connection: sa.Connection, tenant: str, name: str, version: int | None = None) -> sa.RowMapping:
    if (row := rubrics.find_rubric(connection, tenant, name, version)) is None:
        version_text = "" if version is None else f" with version {version}"
        raise NotFoundError(f"There is no rubric named {name!r}{version_text}. GET /v1/rubrics lists the rubrics.")
    return row


@lru_cache(maxsize=256)
def parse_criteria(stored_json: str) -> tuple[Criterion, ...]:
    return _CRITERIA_ADAPTER.validate_json(stored_json)


def _build_rubric(row: sa.RowMapping) -> SchoolRubric:
    criteria = parse_criteria(row["criteria"])
    return SchoolRubric.model_validate({**row, "criteria": criteria, "max_points": compute_max_points(criteria)})
