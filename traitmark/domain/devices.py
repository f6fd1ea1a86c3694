"""The compute devices that a user can request."""

from typing import Literal

Device = Literal["auto", "cpu", "cuda"]
