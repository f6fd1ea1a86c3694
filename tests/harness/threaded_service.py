"""An `InProcessService` on a real port, with a worker thread that the test can pause and a scripted detector."""

import socket
import threading
from contextlib import contextmanager

import httpx
import uvicorn

from tests.harness.detectors import ScriptedDetectorCache
from tests.harness.in_process_service import InProcessService
from traitmark_worker.tasks.explanations import process_pending_explanations
from traitmark_worker.tasks.feedback import process_pending_feedback
from traitmark_worker.tasks.similarity import process_pending_comparisons

_POLL_INTERVAL_SECONDS = 0.1


class ThreadedService(InProcessService):
    """The worker is paused while a test holds `worker_lock`."""

    def __init__(self, model_cache, detector_tags, **settings):
        super().__init__(model_cache, **settings)
        self.detector_cache = ScriptedDetectorCache(detector_tags)
        self.worker_lock, self._stopping = threading.Lock(), threading.Event()

    @contextmanager
    def serve(self, port=0):
        app, listener = self.http.app, socket.create_server(("127.0.0.1", port))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.http = httpx.Client(base_url=self.url, headers=self.http.headers, timeout=90)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1))
        threads = [threading.Thread(target=server.run, args=([listener],)), threading.Thread(target=self._run_worker)]
        for thread in threads:
            thread.start()
        try:
            yield self
        finally:
            server.should_exit = True
            self._stopping.set()
            for thread in threads:
                thread.join()
            self.http.close()
            self.database.engine.dispose()

    def _run_worker(self):
        pipeline = self.create_pipeline()
        while not self._stopping.wait(_POLL_INTERVAL_SECONDS):
            with self.worker_lock:
                pipeline.process_pending_jobs()
                process_pending_comparisons(self.database, self._stopping)
                process_pending_feedback(self.database, self.detector_cache, self._stopping)
                process_pending_explanations(self.database, self.model_cache, self.detector_cache, self._stopping)
