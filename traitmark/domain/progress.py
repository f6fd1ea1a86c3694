"""The estimate of a task's remaining time."""


def estimate_seconds_left(elapsed_seconds: float, completed_steps: int, remaining_steps: int) -> float:
    """Extrapolate linearly from `completed_steps`, which must be positive and took `elapsed_seconds`."""
    return elapsed_seconds / completed_steps * remaining_steps
