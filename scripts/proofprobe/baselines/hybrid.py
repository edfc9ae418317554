"""The `hybrid` system: a proof's verdict where there is one, and otherwise a classifier's.

The classifier is an SVM with a radial kernel over the upper half of an encoder's layers and what
a prover left open. That prover must not have been trained, or its failures on the training pairs
would look unlike those on new ones.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction import FeatureHasher
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from proofprobe.datasets.problem import NON_ENTAILMENT
from proofprobe.encoders.store import read_metadata, read_windows

FORMAT_VERSION = 1
MAX_TRAINING_PAIRS = 10_000  # the kernel matrix grows with the square of this
DETAILS = ["id", "label", "missing", "unused"]
HASH_WIDTH = 1024
VECTOR_WEIGHT, PROVER_WEIGHT = 0.5, 0.05  # of each part in the squared distance between pairs

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Classifier:
    """One SVM for each label against the rest. They share their support vectors."""

    labels: np.ndarray
    mean: np.ndarray
    scale: np.ndarray
    support: np.ndarray
    weights: np.ndarray
    intercepts: np.ndarray

    def predict(self, features: np.ndarray) -> np.ndarray:
        kernel = rbf_kernel((features - self.mean) * self.scale, self.support, gamma=1)
        return self.labels[(kernel @ self.weights + self.intercepts).argmax(axis=1)]

    def save(self, path: str | Path) -> None:
        np.savez(path, format_version=FORMAT_VERSION, **vars(self))

    @classmethod
    def load(cls, path: str | Path) -> "Classifier":
        with np.load(path) as arrays:
            if arrays.get("format_version") != FORMAT_VERSION:
                raise ValueError(f"{path} is in another format. Delete it to train it again.")
            return cls(**{field.name: arrays[field.name] for field in fields(cls)})


def train(
    problems: pd.DataFrame, vectors: str | Path, details: pd.DataFrame, cost: float
) -> Classifier:
    gold = problems.set_index("id")["gold"].dropna().replace(NON_ENTAILMENT, "neutral")
    if len(gold) > MAX_TRAINING_PAIRS:
        log.warning("Training on a sample of %d of %d pairs.", MAX_TRAINING_PAIRS, len(gold))
        gold = gold.sample(MAX_TRAINING_PAIRS, random_state=0)
    windows = [window[window.index.isin(gold.index)] for window in _features(vectors, details)]
    if len({gold[name] for window in windows for name in window.index}) < 2:
        raise ValueError("`hybrid` needs a training set with two different labels or more.")
    table = pd.concat(windows)
    return fit(table.to_numpy(), gold[table.index].to_numpy(str), cost)


def fit(features: np.ndarray, gold: np.ndarray, cost: float) -> Classifier:
    scaler = StandardScaler().fit(features[:, :-HASH_WIDTH])
    spread = np.sqrt(VECTOR_WEIGHT / len(scaler.scale_)) / scaler.scale_
    mean = np.r_[scaler.mean_, np.zeros(HASH_WIDTH)].astype(np.float32)
    scale = np.r_[spread, np.full(HASH_WIDTH, np.sqrt(PROVER_WEIGHT))].astype(np.float32)
    scaled = (features - mean) * scale
    kernel = rbf_kernel(scaled, gamma=1).astype(np.float64)
    labels = np.unique(gold)
    weights, intercepts = np.zeros((len(gold), len(labels))), np.zeros(len(labels))
    for column, label in enumerate(labels):
        svm = SVC(kernel="precomputed", C=cost).fit(kernel, gold == label)
        weights[svm.support_, column], intercepts[column] = svm.dual_coef_[0], svm.intercept_[0]
    used = weights.any(axis=1)
    return Classifier(labels, mean, scale, scaled[used], weights[used], intercepts)


def predict(
    classifier: Classifier,
    verdicts: pd.DataFrame,
    vectors: str | Path,
    pairs: pd.DataFrame,
    details: pd.DataFrame,
) -> pd.DataFrame:
    """The prover's `verdicts`, with the classifier's label in each row that has no proof.

    A row with neither a proof nor vectors stays neutral, with the encoder's status and reason.
    """
    guesses: dict[str, str] = {}
    for window in _features(vectors, details):
        guesses.update(zip(window.index, classifier.predict(window.to_numpy()), strict=True))
    table = verdicts.set_index("id")
    unproved = pairs.set_index("id").loc[table.index[table["status"] != "proved"]]
    table.update(
        pd.DataFrame(
            {
                "label": [guesses.get(name, "neutral") for name in unproved.index],
                "status": unproved["status"].replace("", "predicted"),
                "axioms": "",
                "reason": unproved["reason"],
            }
        )
    )
    return table.reset_index()


def open_subgoals(details: pd.DataFrame) -> np.ndarray:
    """The prover's verdict, and the number and names of the predicates left on either side."""
    rows = []
    for label, missing, unused in details[DETAILS[1:]].itertuples(index=False):
        row = {f"verdict {label}": 1.0}
        for side, words in {"missing": missing, "unused": unused}.items():
            row[f"{side} count {min(len(words), 3)}"] = 1.0
            row |= {f"{side} word {word}": len(words) ** -0.5 for word in words}
        rows.append(row)
    return FeatureHasher(HASH_WIDTH, dtype=np.float32).transform(rows).toarray()


def _features(vectors: str | Path, details: pd.DataFrame) -> Iterator[pd.DataFrame]:
    layers = read_metadata(vectors)["layers"]
    by_id = details.set_index("id")
    for ids, window in read_windows(vectors, range(layers // 2, layers)):
        yield pd.DataFrame(np.hstack([window, open_subgoals(by_id.loc[ids])]), index=ids)
