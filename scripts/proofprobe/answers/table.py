"""Read the user's file before it is answered, and write their table afterwards."""

from pathlib import Path

import pandas as pd

from proofprobe.answers.progress import save_once
from proofprobe.datasets.problem import write_problems
from proofprobe.datasets.readers import read
from proofprobe.datasets.tables import read_tsv, write_tsv
from proofprobe.evaluation.scores import summary

UNHANDLED = ("unparsed", "limit", "error")


def prepare(source: Path, problems: Path, labels: dict[str, str] | None) -> int:
    """Save the problems where the later steps look for them, and return their number."""
    frame = read(source, labels)
    save_once(problems, lambda path: write_problems(frame, path))
    return len(frame)


def deliver(problems: Path, predictions: Path, output: Path) -> str:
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
