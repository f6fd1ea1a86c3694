"""The state that all requests share, and the FastAPI dependency that injects it."""

from typing import Annotated

from fastapi import Depends, Request

from traitmark.checkpoints.store import CheckpointStore
from traitmark.database.connection import Database
from traitmark.runtime.broker import SCORE_TASK, TRAIN_TASK, WorkNotifier, create_celery_app
from traitmark.settings import Settings
from traitmark_api.admission import BodyExecutors
from traitmark_api.long_polling import ResultPoller
from traitmark_api.rate_limiting import RateLimiter


class AppState:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.checkpoint_store = CheckpointStore(settings)
        self.rate_limiter = RateLimiter(settings.max_requests_per_second)
        self.body_executors = BodyExecutors()
        self.result_poller = ResultPoller(database)
        celery_app = create_celery_app(settings)
        self.scoring_notifier = WorkNotifier(celery_app, SCORE_TASK)
        self.training_notifier = WorkNotifier(celery_app, TRAIN_TASK)


async def _get_app_state(request: Request) -> AppState:
    state: AppState = request.app.state.app_state
    return state


AppStateDependency = Annotated[AppState, Depends(_get_app_state)]
