"""One look for every figure: a colour-blind-safe palette, and PNG and PDF fit to publish."""

from os import PathLike

import matplotlib
import matplotlib.pyplot as plt
import seaborn as sns
from matplotlib.figure import Figure

# Okabe and Ito's colours: blue, vermilion, green, orange, purple, sky blue, grey, yellow.
PALETTE = ["#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#555555", "#F0E442"]


def use_style() -> None:
    """Call once before drawing."""
    matplotlib.use("agg")
    sns.set_theme(
        context="paper",
        style="whitegrid",
        palette=PALETTE,
        font_scale=1.1,
        rc={
            "axes.spines.top": False,
            "axes.spines.right": False,
            "grid.color": "#e6e6e6",
            "legend.frameon": False,
            "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
        },
    )


def save(figure: Figure, *paths: str | PathLike[str]) -> None:
    """Write the figure to each path, in the format of its suffix, and close it."""
    for path in paths:
        undated = {"CreationDate": None} if str(path).endswith(".pdf") else None
        figure.savefig(path, dpi=200, bbox_inches="tight", metadata=undated)
    plt.close(figure)
