"""The problems that only knowledge base completion solves (section 5.5 of Yoshikawa et al.)."""

import re

import pandas as pd

from proofprobe.evaluation.tables import runs
from proofprobe.evaluation.verdicts import texts
from proofprobe.knowledge.sources import Source
from proofprobe.semantics.symbols import word_of

# The axioms of the paper's Table 1: ∀x. s(x) → o(x), and ∀x. s(x) → ¬o(x).
AXIOM = re.compile(r"∀\w+\. *(?P<subject>[^\s(]+)\(\w+\) *→ *(?P<negated>¬?)(?P<object>[^\s(]+)\(")
COLUMNS = ["dataset", "system", "id", "gold", "premise", "hypothesis"]


def only_completion_solves(
    completing: pd.DataFrame,
    searching: pd.DataFrame,
    problems: dict[str, pd.DataFrame],
    knowledge: Source,
) -> pd.DataFrame:
    """Problems that a `completing` system proves rightly, and every `searching` system gets wrong.

    Their axioms are split into those that `knowledge` lists and the latent ones, which it lacks.
    """
    table = []
    for dataset, _, rows in runs(completing):
        found = searching["right"][searching["dataset"] == dataset].groupby(level=0).any()
        won = rows[rows["right"] & (rows["status"] == "proved") & ~found]
        for row in won.join(texts(problems[dataset])).to_dict("records"):
            axioms = [axiom for axiom in row["axioms"].split("; ") if axiom]
            latent = [axiom for axiom in axioms if is_latent(axiom, knowledge)]
            listed = [axiom for axiom in axioms if axiom not in latent]
            table.append(
                row | {"latent_axioms": "; ".join(latent), "listed_axioms": "; ".join(listed)}
            )
    return pd.DataFrame(table, columns=[*COLUMNS, "latent_axioms", "listed_axioms"])


def is_latent(axiom: str, knowledge: Source) -> bool:
    """Whether this is an axiom between two words that no triplet of the knowledge base gives."""
    if not (match := AXIOM.match(axiom)):
        return False
    pair = word_of(match["subject"]).lemma, word_of(match["object"]).lemma
    relations = {triplet.relation for triplet in knowledge.triplets([pair])}
    mirrored = {triplet.relation for triplet in knowledge.triplets([pair[::-1]])}
    if match["negated"]:
        return "antonym" not in relations | mirrored
    return not (relations - {"antonym", "hyponym"} or "hyponym" in mirrored)
