"""Figures of the inference systems, each drawn from one table."""

import math
from collections.abc import Callable

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from proofprobe.datasets.problem import LABELS, NON_ENTAILMENT
from proofprobe.plotting import PALETTE

MARKERS = {"accuracy": "o", "precision": "s", "recall": "^"}


def rte_scores(rte: pd.DataFrame) -> Figure:
    """Accuracy, precision and recall with their intervals, a panel for each data set."""
    return _dot_panels(rte[rte["labelled"] > 0], "system")


def knowledge_ablation(ablation: pd.DataFrame) -> Figure:
    """The same measures for each source of knowledge."""
    return _dot_panels(ablation, "knowledge")


def confusion_matrices(confusion: pd.DataFrame) -> Figure:
    """Each system's matrix on the data set with the most systems, and then the most problems."""
    if confusion.empty:
        return _nothing()
    sizes = confusion.assign(answers=confusion[list(LABELS)].sum(axis="columns")).groupby("dataset")
    sizes = sizes.agg(systems=("system", "nunique"), answers=("answers", "sum"))
    dataset = sizes.sort_values(["systems", "answers"]).index[-1]
    systems = confusion[confusion["dataset"] == dataset].groupby("system", sort=False)
    figure, panels = _grid(len(systems), across=5, size=(2.0, 2.0))
    for axes, (system, rows) in zip(panels, systems, strict=True):
        counts = rows.set_index("gold")[list(LABELS)]
        counts = counts.rename(index=_initials, columns=_initials)
        shares = counts.div(counts.sum(axis="columns"), axis="index")
        sns.heatmap(
            shares, annot=counts, fmt="d", cmap="Blues", vmin=0, vmax=1, cbar=False, ax=axes
        )
        axes.set(title=system, xlabel="Answer", ylabel="Gold")
        axes.tick_params(rotation=0)
    figure.suptitle(f"{dataset} (E: entailment, C: contradiction, N: neutral)")
    return figure


def error_causes(errors: pd.DataFrame) -> Figure:
    """Each prover's errors, stacked by cause."""
    counts = errors.set_index("system").drop(columns=["dataset", "errors"])
    figure, (axes,) = _grid(1, size=(7, 1.2 + 0.3 * len(counts)))
    counts.columns = counts.columns.str.replace("_", " ")
    counts.plot.barh(stacked=True, color=PALETTE, width=0.7, ax=axes)
    axes.set(xlabel=f"Wrong answers on {errors['dataset'].iloc[0]}", ylabel="")
    axes.invert_yaxis()
    axes.grid(axis="y", visible=False)
    axes.locator_params(axis="x", integer=True)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    return figure


def threshold_sweep(sweep: pd.DataFrame) -> Figure:
    """Each measure against θ, with the chosen θ ringed."""
    figure, panels = _grid(len(MARKERS), size=(3, 2.9))
    for axes, measure in zip(panels, MARKERS, strict=True):
        for colour, (system, rows) in zip(PALETTE, sweep.groupby("system"), strict=False):
            line = rows.sort_values("threshold")
            axes.plot(line["threshold"], line[measure], ".-", color=colour, label=system)
            chosen = rows[rows["chosen"]]
            axes.plot(chosen["threshold"], chosen[measure], "o", ms=11, mfc="none", mec=colour)
        axes.set(xlabel="Threshold θ", ylabel=f"{measure.capitalize()} (%)")
        axes.set_ylim(top=min(100.5, axes.get_ylim()[1]))
    _legend(figure, panels[0])
    return figure


def proving_time(timing: pd.DataFrame) -> Figure:
    """Time per problem, beside that of starting coqc on an empty file."""
    figure, axes = _times(timing, {"cpu_ms": "CPU", "wall_ms": "wall"})
    axes.axvline(timing["coqc_ms"].mean(), color=PALETTE[6], ls="--", label="empty coqc run")
    _legend(figure, axes)
    return figure


def restart_time(restart: pd.DataFrame) -> Figure:
    """Time per problem in one live Coq process, and with a restart after each injection."""
    figure, axes = _times(restart, {"live_ms": "live process", "restart_ms": "restarted"})
    _legend(figure, axes)
    return figure


FIGURES: dict[str, Callable[[pd.DataFrame], Figure]] = {
    "rte-scores": rte_scores,
    "confusion-matrices": confusion_matrices,
    "error-causes": error_causes,
    "threshold-sweep": threshold_sweep,
    "proving-time": proving_time,
    "knowledge-ablation": knowledge_ablation,
    "restart-time": restart_time,
}


def _dot_panels(table: pd.DataFrame, names: str) -> Figure:
    if table.empty:
        return _nothing()
    groups = table.groupby("dataset", sort=False)
    heights = [len(rows) for _, rows in groups]
    across = min(3, len(groups))
    ratios = [max(heights[row : row + across]) + 1 for row in range(0, len(heights), across)]
    height = 0.36 * sum(ratios) / len(ratios) + 0.8
    figure, panels = _grid(len(groups), size=(3.8, height), height_ratios=ratios)
    for axes, (dataset, rows) in zip(panels, groups, strict=True):
        for place, (measure, marker) in enumerate(MARKERS.items()):
            levels = [row + 0.24 * (place - 1) for row in range(len(rows))]
            axes.plot(rows[measure], levels, marker, ms=4, color=PALETTE[place], label=measure)
            if f"{measure}_low" in rows:
                axes.hlines(levels, rows[f"{measure}_low"], rows[f"{measure}_high"], PALETTE[place])
        _label_rows(axes, rows[names])
        axes.set(title=dataset, xlabel="Score (%)")
        axes.set_xlim(right=min(101.5, axes.get_xlim()[1]))
    _legend(figure, panels[0])
    return figure


def _times(table: pd.DataFrame, series: dict[str, str]) -> tuple[Figure, Axes]:
    figure, (axes,) = _grid(1, size=(6, 1.3 + 0.35 * len(table)))
    for place, (column, name) in enumerate(series.items()):
        levels = [row + 0.3 * (place - 0.5) for row in range(len(table))]
        axes.plot(table[column], levels, "os"[place], color=PALETTE[place], label=name)
    _label_rows(axes, table["system"])
    axes.set(xscale="log", xlabel="Milliseconds per problem (log scale)")
    axes.xaxis.set(
        major_locator=LogLocator(subs=(1, 2, 5)),
        major_formatter=StrMethodFormatter("{x:g}"),
        minor_formatter=NullFormatter(),
    )
    return figure, axes


def _label_rows(axes: Axes, names: pd.Series) -> None:
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.grid(axis="y", visible=False)
    for row in range(0, len(names), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f3f3f3", zorder=0)


def _grid(
    count: int, size: tuple[float, float], across: int = 3, height_ratios: list[int] | None = None
) -> tuple[Figure, list[Axes]]:
    columns, rows = min(across, count), math.ceil(count / across)
    figure, grid = plt.subplots(
        rows,
        columns,
        figsize=(size[0] * columns, size[1] * rows),
        height_ratios=height_ratios,
        squeeze=False,
        layout="constrained",
    )
    for spare in grid.flat[count:]:
        spare.remove()
    return figure, list(grid.flat[:count])


def _legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)


def _initials(label: str) -> str:
    return "not E" if label == NON_ENTAILMENT else label[0].upper()


def _nothing() -> Figure:
    figure = plt.figure(figsize=(4, 0.6))
    figure.text(0.5, 0.5, "No data set has gold labels.", ha="center", va="center")
    return figure
