"""A worker's LRU cache of engines. Models load on a background thread while scoring continues."""

import logging
import threading
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

from traitmark.checkpoints.store import CheckpointStore
from traitmark.database.jobs import estimate_tokens
from traitmark.domain.errors import TraitmarkError
from traitmark.inference.engine import Engine, load_engine
from traitmark.settings import Settings

logger = logging.getLogger(__name__)

_RETRY_DELAY_SECONDS = 10
_WARM_UP_SENTENCE = "Students learn best when they have time to think, to ask and to try again. "
# These lengths give the window widths that the CPU engine compiles on first use.
_WARM_UP_TEXTS = [_WARM_UP_SENTENCE * count for count in (12, 13, 14)]
_TIMED_TEXT = _WARM_UP_TEXTS[0] * 2


class ModelCache:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._store = settings, CheckpointStore(settings)
        self._lock = threading.Lock()
        # Retries have their own thread, so that a load that keeps timing out does not delay other tenants' models.
        self._loader, self._retry_loader = ThreadPoolExecutor(1, "loader"), ThreadPoolExecutor(1, "retry loader")
        self._engines: OrderedDict[str, Engine] = OrderedDict()  # the least recently used first
        self._next_load_times: dict[str, float] = {}  # infinite while the version is loading
        # Replaced, never mutated, so that other threads can read it without the lock.
        self.load_errors: dict[str, str] = {}
        self.seconds_per_token = 0.0  # of the slowest model loaded so far

    def get_or_schedule_load(self, version: str) -> Engine | None:
        """Return the cached engine for `version`, or schedule a background load and return None."""
        with self._lock:
            if version in self._engines:
                self._engines.move_to_end(version)
                return self._engines[version]
            if self._next_load_times.get(version, 0) <= time.monotonic():
                self._next_load_times[version] = float("inf")
                loader = self._retry_loader if version in self.load_errors else self._loader
                loader.submit(self._load_model, version)
            return None

    def list_engines(self) -> list[Engine]:
        """Return the cached engines, the least recently used first."""
        with self._lock:
            return list(self._engines.values())

    def _load_model(self, version: str) -> None:
        try:
            checkpoint = self._store.fetch(version)
            checkpoint.require_servable()
            engine = load_engine(checkpoint, self._settings.device, self._settings.cores)
            seconds_per_token = _measure_seconds_per_token(engine)
        except Exception as error:
            logger.exception("Cannot load the model.", extra={"model_version": version})
            # The model has processed no essay, so the message cannot contain essay text.
            message = str(error) if isinstance(error, TraitmarkError) else f"{type(error).__name__}: {str(error)[:300]}"
            with self._lock:
                self.load_errors = self.load_errors | {version: message}
                self._next_load_times[version] = time.monotonic() + _RETRY_DELAY_SECONDS
            return
        with self._lock:
            self._engines[version] = engine
            self.seconds_per_token = max(self.seconds_per_token, seconds_per_token)
            self.load_errors = {key: message for key, message in self.load_errors.items() if key != version}
            del self._next_load_times[version]
            while len(self._engines) > self._settings.loaded_models:
                self._engines.popitem(last=False)
        logger.info("Loaded a model: %s.", engine.name, extra={"model_version": version})


def _measure_seconds_per_token(engine: Engine) -> float:
    """Warm up `engine`, then time it on one text."""
    engine.score(_WARM_UP_TEXTS)
    start_time = time.monotonic()
    engine.score([_TIMED_TEXT])
    return (time.monotonic() - start_time) / estimate_tokens(len(_TIMED_TEXT))
