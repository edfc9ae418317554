"""One problem's verdict, with all that lies behind it, in a form that people can read."""

from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from proofprobe.datasets.tables import read_tsv
from proofprobe.syntax.drawing import draw
from proofprobe.syntax.store import loads


def explain(row: dict[str, Any], width: int) -> dict[str, Any]:
    """A prover's row of details, with its derivations drawn."""
    drawings = [draw(loads(text), width) if text else "(none)" for text in row["derivations"]]
    return {name: value for name, value in row.items() if name != "id"} | {"derivations": drawings}


def from_results(predictions: str, details: str, width: int) -> dict[str, Any]:
    """The answer in a run's files. A classifier leaves no details; a hybrid, its prover's."""
    (verdict,) = read_tsv(predictions)[["label", "status", "reason"]].to_dict("records")
    if not Path(details).exists():
        return dict(verdict)
    (row,) = pq.read_table(details).to_pylist()
    return explain(row, width) | verdict
