"""Our scores beside those of Yoshikawa et al. (2019) and of other systems."""

import pandas as pd

from proofprobe.evaluation.scores import MEASURES


def table4(rte: pd.DataFrame, published: pd.DataFrame, timing: pd.DataFrame | None) -> pd.DataFrame:
    """SICK test. As in the paper, time is the mean of the timed runs on the trial split."""
    ours = rte[rte["dataset"] == "sick-test"]
    times = {} if timing is None else timing.set_index("system")["cpu_ms"] / 1000
    ours = ours.assign(seconds=ours["system"].map(times).round(5))
    return _beside(ours, published, [*MEASURES, "seconds"])


def table5(rte: pd.DataFrame, published: pd.DataFrame) -> pd.DataFrame:
    """LexSICK, with precision: it has no neutral problem, so a constant answer gets half right."""
    return _beside(
        rte[rte["dataset"] == "lexsick"], published, ["correct", "labelled", "precision"]
    )


def peers(rte: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    """Our systems among the others, best first, on the data sets where both have a score."""
    shared = set(rte["dataset"]) & set(others["dataset"])
    table = pd.concat([others, rte.assign(source="this run")[others.columns]])
    return table[table["dataset"].isin(shared)].sort_values(
        ["dataset", "accuracy"], ascending=[True, False]
    )


def _beside(ours: pd.DataFrame, published: pd.DataFrame, measures: list[str]) -> pd.DataFrame:
    theirs = published.set_index("system").add_prefix("published_")
    joined = ours.join(theirs, on="system")
    paired = [name for measure in measures for name in (measure, f"published_{measure}")]
    return joined[["system", *(name for name in paired if name in joined), "note"]]
