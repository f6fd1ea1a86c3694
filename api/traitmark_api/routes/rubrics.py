"""A school's rubrics, and moving essays to a new version."""

from typing import Annotated

from fastapi import APIRouter, Query

from traitmark.domain.course_scope import CourseScope
from traitmark.services import regrading, rubrics
from traitmark_api.auth import Admin, ScopedKey, ScopedTeacherKey, TeacherKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_client.rubric_schemas import NewRubric, RegradeRequest, RegradeResult, RubricList, SchoolRubric
from traitmark_client.schemas import Name

router = APIRouter(tags=["Rubrics"])


@router.put("/v1/rubrics/{name}")
def put_rubric(name: Name, definition: NewRubric, state: AppStateDependency, key: TeacherKey) -> SchoolRubric:
    """Store a rubric. A changed definition becomes the next version, and essays keep the version that they have."""
    return rubrics.put_rubric(state.database, key.tenant, key.id, name, definition)


@router.get("/v1/rubrics")
def list_rubrics(state: AppStateDependency, key: ScopedKey) -> RubricList:
    """Return the latest version of each rubric."""
    return rubrics.list_rubrics(state.database, key.tenant)


@router.get("/v1/rubrics/{name}")
def get_rubric_version(
    name: Name,
    state: AppStateDependency,
    key: ScopedKey,
    version: Annotated[int | None, Query(ge=1, lt=2**31, description="By default, the latest.")] = None,
) -> SchoolRubric:
    """Return one version of a rubric. An essay's version is its `rubric_version`."""
    return rubrics.get_rubric(state.database, key.tenant, name, version)


@router.post("/v1/rubrics/{name}/regrade")
def regrade_essays(
    name: Name, request: RegradeRequest, state: AppStateDependency, key: ScopedTeacherKey
) -> RegradeResult:
    """Move stored essays to the latest version. Each scored one gets a new revision, and keeps its correction."""
    return regrading.regrade_essays(state.database, key.scope, key.id, name, request)


@router.put("/v1/admin/rubrics/{name}")
def put_tenant_rubric(name: Name, definition: NewRubric, state: AppStateDependency, admin: Admin) -> SchoolRubric:
    """Store a rubric of `tenant`."""
    return rubrics.put_rubric(state.database, admin.tenant, admin.key.id, name, definition)


@router.get("/v1/admin/rubrics")
def list_tenant_rubrics(state: AppStateDependency, admin: Admin) -> RubricList:
    """Return the latest version of each rubric of `tenant`."""
    return rubrics.list_rubrics(state.database, admin.tenant)


@router.post("/v1/admin/rubrics/{name}/regrade")
def regrade_tenant_essays(
    name: Name, request: RegradeRequest, state: AppStateDependency, admin: Admin
) -> RegradeResult:
    """Move stored essays of `tenant` to the latest version."""
    return regrading.regrade_essays(state.database, CourseScope(admin.tenant, None), admin.key.id, name, request)
