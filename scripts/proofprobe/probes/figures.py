"""The figures of the LAKNLI study. Each is drawn from one of its tables."""

from collections.abc import Callable
from functools import partial

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from proofprobe.probes.charts import by_layer
from proofprobe.probes.design import ALL, DATA, DD_K, INTERPRETATIONS, K_DD, SELECTIVITIES, Probe
from proofprobe.probes.features import BASELINES


def fine_tuned(table: pd.DataFrame, encoder: str, sets: str) -> Figure:
    rows = table[table["sets"] == sets]
    figure, axes = plt.subplots(figsize=(7.5, 3))
    sns.barplot(rows, x="connective", y="accuracy", hue="type", saturation=1, ax=axes)
    axes.axhline(50, color="black", linewidth=0.7, linestyle=":")
    pairs = rows.loc[rows["connective"] == ALL, "pairs"].sum()
    title = f"The fine-tuned model on {pairs} pairs of {DATA}"
    axes.set(xlabel="Connective", ylabel="Accuracy (%)", ylim=(0, 100), title=title)
    axes.legend(title="Hypothesis", loc="center left", bbox_to_anchor=(1, 0.5))
    return figure


def acceptance(
    table: pd.DataFrame,
    encoder: str,
    probes: tuple[Probe, ...],
    methods: tuple[str, ...] = INTERPRETATIONS,
) -> Figure:
    rows = table.query("encoder == @encoder and method in @methods")
    rows = rows[rows["probe"].isin(map(str, probes))]
    panels = ("method", "probe") if len(probes) > 1 else ("probe", "method")
    title = f"{encoder} on {DATA}"
    figure = by_layer(rows, "percent_entailment", "Accepted (%)", "connective", *panels, title)
    figure.axes[0].set_ylim(-3, 103)
    return figure


def selectivity_lines(table: pd.DataFrame, encoder: str, definition: int) -> Figure:
    rows = _selectivities(table, encoder, definition)
    title = f"Selectivity by Definition {definition}: {encoder} on {DATA}"
    return by_layer(
        rows, "selectivity", "Selectivity (points)", "connective", None, "method", title
    )


def selectivity_grid(table: pd.DataFrame, encoder: str, definition: int) -> Figure:
    rows = _selectivities(table, encoder, definition)
    figure = _heatmaps(rows, "connective", "selectivity", "Selectivity (points)", "RdBu", -100)
    figure.suptitle(f"Selectivity by Definition {definition}: {encoder} on {DATA}")
    return figure


def errors(table: pd.DataFrame, encoder: str) -> Figure:
    rows = table.query("encoder == @encoder and layer > 0")
    kinds = rows["tag"] + ": " + rows["subtag"] + " (" + rows["pairs"].astype(str) + ")"
    figure = _heatmaps(rows.assign(tag=kinds), "tag", "percent_missed", "Missed (%)", "Oranges", 0)
    figure.suptitle(f"K pairs that {{K}} K misses: {encoder} on {DATA}")
    return figure


def controls(table: pd.DataFrame, encoder: str, compared: str) -> Figure:
    """Compare either encoders, by the binary probe, or methods, on the given encoder."""
    if compared == "encoder":
        rows = table[table["method"] == "binary"].assign(panel="binary {DD,K} probe")
        flat = rows["encoder"].isin(BASELINES)
        lines = rows[flat].drop(columns="layer").merge(rows[["layer"]].drop_duplicates(), "cross")
        rows = pd.concat([rows[~flat], lines])
    else:
        rows = table[table["encoder"] == encoder].assign(panel=f"{{DD,K}} probe on {encoder}")
        rows = rows[~rows["method"].isin(["binary-held-out", "binary-with-kc"])]
    title = f"DD and K against LO and SS on {DATA}"
    return by_layer(rows, "accuracy", "Balanced accuracy (%)", compared, None, "panel", title)


def contradictions(table: pd.DataFrame, encoder: str) -> Figure:
    rows = table[table["probe"] == str(DD_K)].query("encoder == @encoder and layer > 0")
    title = f"K against contradictory K, {{DD,K}} probe: {encoder} on {DATA}"
    return by_layer(rows, "percent", "Percent", "method", None, "measure", title)


# Figure name: the table that it shows, and how.
FIGURES: dict[str, tuple[str, Callable[[pd.DataFrame, str], Figure]]] = {
    "nli-kept-sets": ("nli-laknli", partial(fine_tuned, sets="kept")),
    "nli-all-sets": ("nli-laknli", partial(fine_tuned, sets="all")),
    "probes-with-dd": ("probes", partial(acceptance, probes=SELECTIVITIES[1])),
    "probes-k": ("probes", partial(acceptance, probes=SELECTIVITIES[2])),
    "probe-k-dd": (
        "probes",
        partial(acceptance, probes=(K_DD,), methods=(*INTERPRETATIONS, "binary-held-out")),
    ),
    **{
        f"selectivity-{number}{suffix}": ("selectivity", partial(draw, definition=number))
        for number in SELECTIVITIES
        for suffix, draw in {"": selectivity_lines, "-grid": selectivity_grid}.items()
    },
    "probe-error-rates": ("probe-errors", errors),
    "probe-encoders": ("probe-controls", partial(controls, compared="encoder")),
    "probe-methods": ("probe-controls", partial(controls, compared="method")),
    "probe-precision-recall": ("probe-contradictions", contradictions),
}


def _selectivities(table: pd.DataFrame, encoder: str, definition: int) -> pd.DataFrame:
    chosen = (table["encoder"] == encoder) & (table["definition"] == definition)
    return table[chosen & table["method"].isin(INTERPRETATIONS)]


def _heatmaps(
    rows: pd.DataFrame, index: str, value: str, label: str, colours: str, lowest: int
) -> Figure:
    height = 1.2 + 0.26 * rows[index].nunique()
    figure, panels = plt.subplots(1, 2, figsize=(11, height), sharey=True, layout="constrained")
    for axes, method in zip(panels, INTERPRETATIONS, strict=True):
        part = rows[rows["method"] == method]
        grid = part.pivot_table(value, index, "layer", sort=False).round() + 0.0  # no "-0"
        sns.heatmap(
            grid, vmin=lowest, vmax=100, cmap=colours, annot=True, fmt=".0f", cbar=False, ax=axes
        )
        axes.set(title=method, xlabel="Layer", ylabel="")
        axes.tick_params(axis="y", rotation=0)
    panels[0].set_ylabel(index.capitalize())
    figure.colorbar(panels[0].collections[0], ax=panels, label=label, pad=0.01)
    return figure
