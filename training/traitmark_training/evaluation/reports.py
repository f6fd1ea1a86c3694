"""Render the self-contained HTML reports of `explore` and `evaluate`."""

import base64
import io
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from traitmark_training.evaluation.agreement import COLUMNS, METRIC_LABELS, MIN_GROUP_ESSAYS
from traitmark_training.evaluation.metrics import ScoreMatrix
from traitmark_training.evaluation.plots import plot_agreement, plot_distributions, plot_group_dsm


def render_exploration_report(table_name: str, frame: pd.DataFrame, summaries: dict[str, pd.DataFrame]) -> str:
    return _render_template(
        "exploration.html", name=table_name, row_count=len(frame), summaries=summaries, plots=plot_distributions(frame)
    )


def render_evaluation_report(
    table_name: str, metrics: dict[str, Any], predictions: ScoreMatrix, targets: ScoreMatrix
) -> str:
    return _render_template(
        "evaluation.html",
        name=table_name,
        columns=COLUMNS,
        metric_labels=METRIC_LABELS,
        min_group_essays=MIN_GROUP_ESSAYS,
        plots={"agreement": plot_agreement(predictions, targets)},
        group_plots={attribute: plot_group_dsm(groups) for attribute, groups in metrics["by"].items()},
        **metrics,
    )


def _render_template(template_name: str, **context: Any) -> str:
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    environment.filters["to_data_url"] = _encode_data_url
    return environment.get_template(template_name).render(context)


def _encode_data_url(figure: Figure) -> str:
    figure.savefig(buffer := io.BytesIO(), format="png", dpi=110)
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
