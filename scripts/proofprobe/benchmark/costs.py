"""Sum Snakemake's benchmark files by stage, and plot what stages or commands cost."""

from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from proofprobe.plotting import PALETTE


def by_stage(folder: Path) -> pd.DataFrame:
    """One row for each file or folder in `folder`, the costliest first."""
    jobs = pd.concat(
        pd.read_csv(file, sep="\t", na_values="-").assign(
            stage=file.relative_to(folder).parts[0].removesuffix(".tsv")
        )
        for file in folder.rglob("*.tsv")
    )
    stages = jobs.groupby("stage", as_index=False).agg(
        jobs=("s", "size"),
        wall_seconds=("s", "sum"),
        longest_seconds=("s", "max"),
        cpu_seconds=("cpu_time", "sum"),
        peak_mb=("max_rss", "max"),
    )
    return stages.sort_values("wall_seconds", ascending=False).round(1)


def command_names(commands: pd.DataFrame) -> pd.Series:
    sizes = commands["problems"].map(lambda count: f" ({count:,.0f})", na_action="ignore")
    return commands["command"] + ": " + commands["input"] + sizes.fillna("")


def plot(costs: pd.DataFrame, names: pd.Series) -> Figure:
    """Wall time, CPU time and peak memory side by side, a bar for each row."""
    titles = {
        "wall_seconds": "Wall time (s)",
        "cpu_seconds": "CPU time (s)",
        "peak_mb": "Peak memory (MB)",
    }
    figure, axes = plt.subplots(1, 3, figsize=(8, 0.9 + 0.28 * len(costs)), sharey=True)
    for axis, (column, title), colour in zip(axes, titles.items(), PALETTE, strict=False):
        axis.bar_label(axis.barh(names, costs[column], color=colour), fmt="{:,.0f}", padding=2)
        axis.set(xlabel=title, xmargin=0.25)
        axis.grid(axis="y", visible=False)
    axes[0].invert_yaxis()
    return figure
