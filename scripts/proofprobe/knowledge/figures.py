"""Figures of training and of query cost."""

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from proofprobe.knowledge.triplet import PAPER_THRESHOLD

CURVES = {
    "mrr": "Filtered MRR",
    "recall": f"Recall at θ = {PAPER_THRESHOLD} (%)",
    "precision": f"Precision at θ = {PAPER_THRESHOLD} (%)",
}
COSTS = {"microseconds_per_pair": "CPU time per word pair (µs)", "megabytes": "Memory held (MB)"}


def panels(frame: pd.DataFrame, x: str, x_label: str, hue: str, ys: dict[str, str]) -> Figure:
    figure, axes = plt.subplots(1, len(ys), figsize=(3.3 * len(ys), 2.9), layout="constrained")
    for ax, (y, y_label) in zip(axes, ys.items(), strict=True):
        sns.lineplot(frame, x=x, y=y, hue=hue, style=hue, markers=True, legend=ax is axes[0], ax=ax)
        ax.set(xlabel=x_label, ylabel=y_label, ylim=(0, 1.1 * frame[y].fillna(0).max() or 1))
    axes[0].legend(title=None)
    return figure


def training_curves(curves: pd.DataFrame) -> Figure:
    figure = panels(curves, "epoch", "Epoch", "model", CURVES)
    for ax in figure.axes:
        ax.set_ylim(0, 103)
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    return figure


def query_costs(costs: pd.DataFrame) -> Figure:
    figure = panels(costs, "triplets", "Triplets in the knowledge base", "source", COSTS)
    for ax in figure.axes:
        ax.set_xscale("log")
    return figure
