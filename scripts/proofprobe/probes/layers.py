"""A linear probe for the gold labels of any data set, on each layer of an encoder."""

import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from proofprobe.datasets.problem import read_problems
from proofprobe.encoders.store import read_layer, read_metadata
from proofprobe.evaluation.scores import intervals, score
from proofprobe.probes.features import standardize

COST = 0.01
COLUMNS = ["id", "gold", "layer", "label"]

Source = tuple[str | Path, str | Path]  # a data set's problems and its vectors

log = logging.getLogger(__name__)


def probe_layers(tested: Source, training: Source | None, folds: int, seed: int) -> pd.DataFrame:
    """Each labelled pair's predicted label by layer.

    Without a training set, by cross-validation in which a premise stays in one fold.
    """
    frames = []
    training_layers = _labelled_layers(training) if training else None
    for layer, (pairs, vectors) in enumerate(_labelled_layers(tested)):
        if training_layers:
            seen, seen_vectors = next(training_layers)
            labels = _predict(seen_vectors, seen["gold"].to_numpy(), vectors)
        elif pairs["premise"].nunique() >= folds:
            labels = _cross_validate(pairs, vectors, folds, seed)
        else:
            log.warning("No layer probe: it needs %d labelled premises or more.", folds)
            break
        frames.append(pairs.assign(layer=layer, label=labels)[COLUMNS])
    return pd.concat(frames) if frames else pd.DataFrame(columns=COLUMNS)


def accuracy_by_layer(answers: pd.DataFrame) -> list[dict]:
    """With a 95% interval, and the share of the commonest gold label to compare with."""
    rows = []
    for layer, part in answers.groupby("layer"):
        bounds = intervals(part["gold"], part["label"])
        rows.append(
            {
                "layer": layer,
                "pairs": len(part),
                "accuracy": score(part["gold"], part["label"])["accuracy"],
                "low": bounds["accuracy_low"],
                "high": bounds["accuracy_high"],
                "majority": 100 * part["gold"].value_counts(normalize=True).max(),
            }
        )
    return rows


def _labelled_layers(source: Source) -> Iterator[tuple[pd.DataFrame, np.ndarray]]:
    problems = pd.DataFrame(
        [(p.id, " ".join(p.premises), p.gold) for p in read_problems(source[0])],
        columns=["id", "premise", "gold"],
    ).set_index("id")
    for layer in range(read_metadata(source[1])["layers"]):
        ids, vectors = read_layer(source[1], layer)
        pairs = problems.loc[ids].reset_index()
        yield pairs.dropna(subset="gold"), vectors[pairs["gold"].notna()]


def _cross_validate(pairs: pd.DataFrame, vectors: np.ndarray, folds: int, seed: int) -> np.ndarray:
    gold = pairs["gold"].to_numpy()
    labels = np.empty_like(gold)
    splitter = GroupKFold(folds, shuffle=True, random_state=seed)
    for seen, unseen in splitter.split(vectors, groups=pairs["premise"]):
        labels[unseen] = _predict(vectors[seen], gold[seen], vectors[unseen])
    return labels


def _predict(seen: np.ndarray, gold: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    if not len(gold):
        raise ValueError("The layer probe's training set has no labelled pair.")
    if len(set(gold)) == 1 or not len(unseen):
        return np.full(len(unseen), gold[0])
    scaled = standardize(np.vstack([seen, unseen]), np.arange(len(seen))).astype(np.float64)
    # A fit that stopped early would let the last digits of the vectors change its answers.
    model = LogisticRegression(C=COST, solver="newton-cg", tol=1e-8).fit(scaled[: len(seen)], gold)
    return model.predict(scaled[len(seen) :])
