"""Fit every probe on every layer, by repeated cross-validation."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import sklearn
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC, OneClassSVM

from proofprobe.probes.answers import Answers
from proofprobe.probes.design import CONTRADICTED, METHODS, Method
from proofprobe.probes.features import standardize


@dataclass(frozen=True)
class Settings:
    folds: int
    repeats: int
    seed: int
    cost: float  # the binary SVM's C, for a kernel that is divided by the vectors' width
    nu: float  # the share of its training pairs that the one-class SVM may reject


class Fold:
    """One layer under one split. All its probes share one matrix of inner products."""

    def __init__(self, vectors: np.ndarray, training: np.ndarray, settings: Settings) -> None:
        scaled = standardize(vectors, training)
        self.linear = scaled @ scaled.T / scaled.shape[1]
        self.settings = settings
        self._decisions: dict[bytes, np.ndarray] = {}

    @cached_property
    def radial(self) -> np.ndarray:
        norms = self.linear.diagonal()
        return np.exp(2 * self.linear - norms - norms[:, None])

    def accepts(self, positive: np.ndarray, negative: np.ndarray) -> np.ndarray:
        """For every pair, whether an SVM fitted on these masks of pairs accepts it."""
        key = positive.tobytes() + negative.tobytes()
        if key not in self._decisions:
            self._decisions[key] = self._fit(positive, negative)
        return self._decisions[key]

    def _fit(self, positive: np.ndarray, negative: np.ndarray) -> np.ndarray:
        if not self.linear.diagonal().any():  # all vectors are equal: nothing can be learned
            return np.zeros_like(positive)
        if negative.any():
            kernel = self.linear
            svm = SVC(kernel="precomputed", C=self.settings.cost, class_weight="balanced")
        else:
            kernel, svm = self.radial, OneClassSVM(kernel="precomputed", nu=self.settings.nu)
        rows = np.flatnonzero(positive | negative)
        with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
            svm.fit(kernel[rows].take(rows, axis=1), positive[rows])
        weights = svm.dual_coef_[0].astype(kernel.dtype)
        return weights @ kernel[rows[svm.support_]] + svm.intercept_[0] > 0


def assign_folds(items: pd.DataFrame, folds: int, grouped: bool, seed: int) -> np.ndarray:
    """Each pair's fold, balanced over connectives. If `grouped`, a premise stays in one fold.

    The core pairs are dealt by themselves, so their folds do not depend on the extra ones.
    """
    units = items["premise" if grouped else "id"]
    fold_of: dict[str, int] = {}
    splitter = StratifiedKFold(folds, shuffle=True, random_state=seed)
    for part in items["core"], ~items["core"]:
        new = units[part & ~units.isin(fold_of)].drop_duplicates()
        if len(new):
            for fold, (_, rows) in enumerate(splitter.split(new, items["connective"][new.index])):
                fold_of |= dict.fromkeys(new.iloc[rows], fold)
    return units.map(fold_of).to_numpy()


def fit_probes(items: pd.DataFrame, layers: Iterable[np.ndarray], settings: Settings) -> Answers:
    """Every probe's answer to every pair, from the fold in which that pair was held out."""
    methods = {
        name: method
        for name, method in METHODS.items()
        if CONTRADICTED not in method.negatives(method.probes[0])
        or (items["type"] == CONTRADICTED).any()
    }
    seeds = range(settings.seed, settings.seed + settings.repeats)
    types = {
        name: np.stack([method.types(items, np.random.default_rng(seed)) for seed in seeds])
        for name, method in methods.items()
    }
    layers = list(layers)
    accepted = {
        (name, str(probe)): np.zeros((len(seeds), len(layers), len(items)), dtype=bool)
        for name, method in methods.items()
        for probe in method.probes
    }
    core = items["core"].to_numpy()
    for repeat, seed in enumerate(seeds):
        for grouped in True, False:
            folds = assign_folds(items, settings.folds, grouped, seed)
            for held_out in (folds == number for number in range(settings.folds)):
                tasks = {
                    (name, probe): (positive & ~held_out, negative & ~held_out)
                    for name, method in methods.items()
                    if method.grouped == grouped
                    for probe, positive, negative in _classes(method, types[name][repeat], core)
                }
                for layer, vectors in enumerate(layers):
                    fold = Fold(vectors, core & ~held_out, settings)
                    for key, masks in tasks.items():
                        accepted[key][repeat, layer, held_out] = fold.accepts(*masks)[held_out]
    return Answers(items["id"].tolist(), types, accepted)


def _classes(
    method: Method, types: np.ndarray, core: np.ndarray
) -> Iterable[tuple[str, np.ndarray, np.ndarray]]:
    """Each probe's positive and negative pairs. Of the extra ones only KC is ever trained on."""
    usable = core | (types == CONTRADICTED)
    for probe in method.probes:
        positive, negative = np.isin(types, probe.trained), np.isin(types, method.negatives(probe))
        yield str(probe), positive & usable, negative & usable
