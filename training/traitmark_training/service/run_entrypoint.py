"""The entry point of a training run's child process. Its arguments are the run id and the lease token."""

import os
import sys

from traitmark.database.training_runs import RunLease
from traitmark.runtime.processes import exit_with_parent
lazy from traitmark_training.service.run_executor import execute_run

_NICENESS = 19

if __name__ == "__main__":
    exit_with_parent()
    # Scoring has priority over training, so lower the scheduling priority and stop OpenMP threads from spin-waiting.
    # torch reads OMP_WAIT_POLICY at import time, which is why `execute_run` is imported lazily.
    os.nice(_NICENESS)
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    execute_run(RunLease(*sys.argv[1:]))
