"""Read the user's file before the workflow runs, and write their table after it."""

from pathlib import Path

import pandas as pd

from proofprobe.datasets.problem import write_problems
from proofprobe.datasets.readers import read
from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.evaluation.scores import summary

UNHANDLED = ("unparsed", "limit", "error")


def prepare(source: str, problems: str, labels: dict[str, str] | None) -> int:
    """Save the problems where the workflow looks for them, and return their number."""
    frame = read(source, labels)
    target = Path(problems)
    if not target.exists():  # else an interrupted call left it, and its results stay valid
        target.parent.mkdir(parents=True, exist_ok=True)
        write_problems(frame, target.with_suffix(".partial"))
        target.with_suffix(".partial").replace(target)
    return len(frame)


def deliver(problems: str, predictions: str, output: str) -> str:
    """Write the user's table, and return its summary."""
    gold = pd.read_parquet(problems, columns=["gold"])["gold"]
    verdicts = read_tsv(predictions)
    write_tsv(verdicts.assign(gold=gold) if gold.notna().any() else verdicts, output)
    lines = [
        f"Wrote {len(verdicts)} verdicts to {output}",
        f"Labels: {_counts(verdicts['label'])}",
        f"Statuses: {_counts(verdicts['status'])}",
    ]
    if unhandled := verdicts["status"].isin(UNHANDLED).sum():
        lines.append(f"{unhandled} could not be handled, and are neutral: see the reason column.")
    return "\n".join([*lines, summary(gold, verdicts["label"])]).strip()


def _counts(column: pd.Series) -> str:
    return ", ".join(f"{count} {value}" for value, count in column.value_counts().items())
