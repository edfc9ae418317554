"""Why a prover's wrong answers are wrong (section 5.4 of Yoshikawa et al.)."""

import pandas as pd

from proofprobe.evaluation.tables import runs
from proofprobe.evaluation.verdicts import texts

CAUSES = ("missing knowledge", "false axiom", "no proof", "false proof", "parse", "limit", "error")
BY_STATUS = {"unparsed": "parse", "limit": "limit", "error": "error"}


def cause(status: str, axioms: str, missing: str) -> str:
    """The cause of a wrong answer, as far as the prover's record shows it.

    A misparse that still gives a derivation, and a doubtful gold label, leave no trace in that
    record. They are counted under whichever of the first four causes they lead to.
    """
    if status == "proved":
        return "false axiom" if axioms else "false proof"
    return BY_STATUS.get(status) or ("missing knowledge" if missing else "no proof")


def wrong_answers(
    verdicts: pd.DataFrame, problems: dict[str, pd.DataFrame], details: dict[str, str]
) -> pd.DataFrame:
    """Each wrong answer on one data set, with its cause. `details` names each system's file."""
    parts = []
    for dataset, system, rows in runs(verdicts):
        wrong = rows[rows["labelled"] & ~rows["right"]].join(texts(problems[dataset]))
        goals = pd.read_parquet(details[system], columns=["id", "missing"]).set_index("id")
        missing = [", ".join(words) for words in goals["missing"][wrong["id"]]]
        causes = list(map(cause, wrong["status"], wrong["axioms"], missing))
        parts.append(wrong.assign(missing=missing, cause=causes))
    columns = "dataset system id cause gold label premise hypothesis missing axioms reason"
    return pd.concat(parts)[columns.split()]


def by_cause(verdicts: pd.DataFrame, wrong: pd.DataFrame) -> pd.DataFrame:
    """For each system, the number of its errors, and how many have each cause."""
    table = []
    for dataset, system, _ in runs(verdicts):
        causes = wrong["cause"][wrong["system"] == system]
        counts = {name.replace(" ", "_"): int((causes == name).sum()) for name in CAUSES}
        table.append({"dataset": dataset, "system": system, "errors": len(causes)} | counts)
    return pd.DataFrame(table)
