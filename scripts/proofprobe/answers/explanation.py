"""One problem's verdict, with all that lies behind it, in a form that people can read."""

from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from proofprobe.datasets.tables import read_tsv
from proofprobe.syntax.drawing import draw
from proofprobe.syntax.store import loads


def explain(predictions: Path, details: Path, width: int) -> dict[str, Any]:
    """The answer in a run's files. A classifier leaves no details; a hybrid, its prover's."""
    (verdict,) = read_tsv(predictions)[["label", "status", "reason"]].to_dict("records")
    if not details.exists():
        return dict(verdict)
    (row,) = pq.read_table(details).drop_columns("id").to_pylist()
    drawings = [draw(loads(text), width) if text else "(none)" for text in row["derivations"]]
    return row | {"derivations": drawings} | verdict
