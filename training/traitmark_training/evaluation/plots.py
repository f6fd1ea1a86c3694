"""Plots of a dataset's distributions, and of the agreement between model and human scores."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from traitmark.domain.rubric import LEVELS, TRAITS
from traitmark_training.evaluation.agreement import MAX_DSM
from traitmark_training.evaluation.exploration import count_levels
from traitmark_training.evaluation.metrics import ScoreMatrix


def plot_distributions(frame: pd.DataFrame) -> dict[str, Figure]:
    level_counts = count_levels(frame)
    return {"lengths": _plot_lengths(frame)} | ({"scores": _plot_levels(level_counts)} if level_counts else {})


def save_plots(frame: pd.DataFrame, output_directory: Path) -> list[Path]:
    figures = {output_directory / f"{name}.png": figure for name, figure in plot_distributions(frame).items()}
    output_directory.mkdir(parents=True, exist_ok=True)
    for path, figure in figures.items():
        figure.savefig(path, dpi=120)
    return list(figures)


def _plot_levels(level_counts: dict[str, list[int]]) -> Figure:
    figure = Figure(figsize=(10, 5.5), layout="constrained")
    for axes, (trait, counts) in zip(figure.subplots(2, 3, sharey=True).flat, level_counts.items(), strict=False):
        axes.bar(LEVELS, counts, width=0.4)
        axes.set_title(trait)
    figure.supxlabel("Level")
    figure.supylabel("Essays")
    return figure


def _plot_lengths(frame: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.hist(frame["words"], bins=40)
    axes.set(xlabel="Words", ylabel="Essays", title="Length")
    return figure


def plot_agreement(predictions: ScoreMatrix, targets: ScoreMatrix) -> Figure:
    figure = Figure(figsize=(10, 6.5), layout="constrained")
    jitter = np.random.default_rng(0).uniform(-0.12, 0.12, len(targets))
    for column, axes in enumerate(figure.subplots(2, 3, sharex=True, sharey=True).flat):
        axes.plot([1, 5], [1, 5], color="grey", linewidth=1)
        axes.plot(targets[:, column] + jitter, predictions[:, column], ".", alpha=0.3, markersize=4)
        axes.set_title(TRAITS[column])
    figure.supxlabel("Human score (jittered)")
    figure.supylabel("Model score")
    return figure


def plot_group_dsm(groups: dict[str, Any]) -> Figure:
    figure = Figure(figsize=(8, 1.2 + 0.3 * len(groups)), layout="constrained")
    axes = figure.subplots()
    axes.axvspan(-MAX_DSM, MAX_DSM, color="0.9")
    for row, metrics in enumerate(groups.values()):
        if estimate := metrics["dsm"]["mean"]:
            axes.plot([estimate["low"], estimate["high"]], [row, row], "C0-", [estimate["value"]], [row], "C0o")
    axes.set_yticks(range(len(groups)), [name[:40] for name in groups], parse_math=False)
    axes.set(xlabel="Difference of standardised means, for the mean over traits", ylim=(len(groups) - 0.5, -0.5))
    return figure
