"""Importing OpenVINO with its telemetry disabled."""

import sys

# OpenVINO sends a usage event on import unless this package is missing. Scoring must make no network request.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["ops", "ov"]
