"""The `nli` system: the verdict of a checkpoint's fine-tuned head, from its stored logits."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from proofprobe.datasets.problem import LABELS
from proofprobe.encoders.store import read_metadata

# A two-way head cannot tell a contradiction from a neutral pair, so it claims neither.
MEANINGS = {label: label for label in LABELS} | {
    "nonentailment": "neutral",
    "notentailment": "neutral",
}


def head_labels(model: str, names: Sequence[str], mapping: Mapping[str, str] | None) -> list[str]:
    """What each output of the head means. Checkpoints order them differently: never guess."""
    if not names:
        raise ValueError(f"{model} has no classification head, so it cannot be the `nli` system.")
    mapping = mapping or {}
    if strays := sorted(set(mapping) - set(names)):
        raise ValueError(f"`labels` names {strays}, but the labels of {model} are {list(names)}.")
    labels = [MEANINGS.get(re.sub("[^a-z]", "", mapping.get(n, n).lower()), "") for n in names]
    if not all(labels) or "entailment" not in labels or len(labels) < 2:
        raise ValueError(
            f"The labels of {model} are {list(names)}, which do not say which output is "
            "entailment, contradiction or neutral. Say so in the encoder's row of the config, "
            f"as in `labels: {{{names[0]}: entailment, ...}}`."
        )
    return labels


def predict(pairs_path: str | Path, mapping: Mapping[str, str] | None) -> pd.DataFrame:
    """One verdict a problem. A pair that was not embedded is neutral, with its status."""
    metadata = read_metadata(pairs_path)
    labels = head_labels(metadata["model"], metadata["labels"], mapping)
    pairs = pd.read_parquet(pairs_path)
    return pd.DataFrame(
        {
            "id": pairs["id"],
            "label": ["neutral" if x is None else labels[np.argmax(x)] for x in pairs["logits"]],
            "status": pairs["status"].replace("", "predicted"),
            "axioms": "",
            "seconds": 0.0,
            "reason": pairs["reason"],
        }
    )
