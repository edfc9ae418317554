"""A measure by layer, as a grid of line charts."""

from itertools import cycle, product

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from proofprobe.plotting import PALETTE
from proofprobe.probes.design import ALL

MARKERS = "os^vD<>PX"


def by_layer(
    table: pd.DataFrame,
    value: str,
    label: str,
    line: str,
    row: str | None,
    column: str,
    title: str,
) -> Figure:
    """One line for each value of `line`, with its interval from `low` and `high` as a band.

    Where a line joins all the others, it is black and the only one with a band.
    """
    if table.empty:
        figure = plt.figure(figsize=(5, 1))
        figure.suptitle(f"{title}\nNothing to show: there are too few labelled pairs.")
        return figure
    table = table.assign(row=table[row] if row else "")
    rows, columns, names = (table[key].unique() for key in ("row", column, line))
    styles = dict(zip(names, zip(cycle(PALETTE), cycle(MARKERS)), strict=False))
    figure, panels = plt.subplots(
        len(rows),
        len(columns),
        figsize=(2 + max(5, 3 * len(columns)), 1 + 2.4 * len(rows)),
        sharex=True,
        sharey=True,
        squeeze=False,
        layout="constrained",
    )
    handles = {}
    for axes, (row_name, column_name) in zip(panels.flat, product(rows, columns), strict=True):
        panel = table[(table["row"] == row_name) & (table[column] == column_name)]
        for name, part in panel.groupby(line, sort=False):
            colour, marker = ("black", "") if name == ALL else styles[name]
            width = 2 if name == ALL else 1
            (handles[name],) = axes.plot(
                part["layer"], part[value], color=colour, marker=marker, markersize=3, lw=width
            )
            if name == ALL or ALL not in names:
                band = part["layer"], part["low"], part["high"]
                axes.fill_between(*band, color=colour, alpha=0.13, linewidth=0)
        axes.set(
            title="\n".join(filter(None, [column_name, row_name])), xlabel="Layer", ylabel=label
        )
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True))
        axes.label_outer()
    figure.legend(handles.values(), handles, title=line.capitalize(), loc="outside right center")
    figure.suptitle(title)
    return figure
