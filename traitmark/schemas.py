"""Request and response schemas of the admin API."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, HttpUrl, StringConstraints

from traitmark.domain.course_scope import CourseScope
from traitmark_client.schemas import Name, StrictModel

DEFAULT_TENANT = "default"
TenantName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
Role = Literal["scoring", "teacher", "admin"]
RunState = Literal["queued", "running", "finished", "failed", "cancelled"]
OPEN_RUN_STATES = ("queued", "running")


CourseIds = Annotated[list[Name], Field(min_length=1, max_length=200)]


class NewKey(StrictModel):
    role: Role = "scoring"
    label: Name | None = None
    course_ids: CourseIds | None = Field(None, description="Limit a teacher or scoring key to these courses.")


class KeyChange(StrictModel):
    course_ids: CourseIds | None = Field(description="Null removes the limit.")


class Key(BaseModel):
    id: str
    tenant: str
    role: Role
    label: str | None
    created_at: datetime
    revoked_at: datetime | None
    course_ids: list[str] | None = Field(None, description="The courses that the key is limited to, if any.")

    @property
    def scope(self) -> CourseScope:
        return CourseScope(self.tenant, None if self.course_ids is None else tuple(self.course_ids))


class Session(BaseModel):
    key: Key
    expires_at: datetime


class CreatedKey(Key):
    key: str = Field(description="Returned only once: the server stores a hash.")
    tenant_created: bool = Field(False, description="Whether this request also created the tenant.")


class TenantChange(StrictModel):
    """An omitted field is unchanged. Null clears a field."""

    webhook_url: HttpUrl | None = None
    retention_days: int | None = Field(None, ge=1, le=36_500)
    training_consent: bool = False


class Tenant(BaseModel):
    name: str
    webhook_url: str | None
    webhook_secret: str | None
    retention_days: int | None
    training_consent: bool


class TenantSummary(BaseModel):
    name: str
    essays: int
    keys: int = Field(description="The number of keys that are not revoked.")
    active_model: str


class Model(BaseModel):
    version: str
    origin: Literal["bundled", "trained", "imported"]
    state: Literal["active", "available", "rolled back"]
    base: str
    metrics: dict[str, Any]
    created_at: datetime
    faults: list[str] = Field(description="The errors that workers reported when loading this model.")
    rollback_version: str | None = Field(
        None, description="The model that a rollback would restore. Null unless this model is active and has one."
    )


class RollbackRequest(StrictModel):
    expected_version: Name | None = Field(None, description="The model to roll back. If it is not active, 409.")


class RollbackResult(BaseModel):
    rolled_back: str
    active: str
    assignments: list[str] = Field(description="The assignments that are now pinned to the restored model.")
    essays: int = Field(description="The number of essays whose scores still come from the rolled-back model.")


class RescoreRequest(StrictModel):
    """Select essays by assignment, by the model that scored them, or by both."""

    assignment_id: Name | None = None
    scored_by: Name | None = None
    model_version: Name | None = Field(None, description="By default, the active model.")


class QueuedCount(BaseModel):
    queued: int


class SkippedCounts(BaseModel):
    """The matching essays that a rescore did not queue, by reason."""

    up_to_date: int = Field(0, description="already scored by this model")
    pending: int = Field(0, description="already queued, and will be scored by this model")
    corrected: int = Field(0, description="corrected by a teacher")
    unscorable: int = Field(0, description="unscorable")
    failed: int = Field(0, description="failed, which a requeue retries")


class RescoreResult(QueuedCount):
    skipped: SkippedCounts


class RunOptions(StrictModel):
    recipe: str = Field("{}", max_length=10_000, description="The recipe's settings, as a JSON object.")
    activate: bool = Field(True, description="Whether to activate a model that passes the gate.")


class NewRun(RunOptions):
    submitted: bool = Field(False, description="The table has ids of submitted essays instead of texts.")


class GateResult(BaseModel):
    """The comparison of the candidate with the active model on the held-out essays."""

    passed: bool
    reason: str
    essays: int
    active_version: str
    candidate_mcrmse: float | None = None
    active_mcrmse: float | None = None
    mean_mcrmse: float | None = None
    candidate_rank: float | None = None
    active_rank: float | None = None


class Run(BaseModel):
    id: str
    tenant: str
    state: RunState
    essays: int
    step: int
    steps: int | None
    loss: float | None
    losses: list[list[float]] = Field(description="The loss curve, as pairs of step and loss.")
    seconds_left: float | None
    plan: str | None = Field(description="A description of the data split, set before training starts.")
    error: str | None
    model_version: str | None
    gate: GateResult | None
    activated: bool
    created_at: datetime
    finished_at: datetime | None


class WorkerState(BaseModel):
    role: Literal["worker", "trainer"]
    engine: str | None = None
    models: list[str] = Field(default_factory=list)
    faults: dict[str, str] = Field(default_factory=dict, description="Load errors, by model version.")
    last_batch: int = 0


class WorkerStatus(WorkerState):
    name: str
    seconds_ago: float


class ServiceStatus(BaseModel):
    workers: list[WorkerStatus]
    active_models: dict[str, str]
    backlog: int
    oldest_wait_seconds: float
    essays_last_minute: int
    failed_essays: int
    runs: list[Run]
    problems: list[str]
    notices: list[str] = Field(default_factory=list, description="Information that needs no urgent action.")


class AuditEntry(BaseModel):
    at: datetime
    tenant: str
    actor: str = Field(description="A key's id, or the Traitmark component that performed the action.")
    actor_label: str | None = Field(None, description="The label of the actor's key.")
    action: str
    detail: str
