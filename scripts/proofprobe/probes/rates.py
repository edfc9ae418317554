"""How often a probe accepts a kind of pair, and how far that figure can be trusted."""

import math

import numpy as np
import pandas as pd

from proofprobe.probes.answers import Answers
from proofprobe.probes.design import ALL, Probe

RESAMPLES = 1000


class Rates:
    """A rate is an array of versions x layers, so that arithmetic carries its uncertainty along.

    Version 0 is the mean over the repeated splits. Then comes one version for each split, and
    then one for each resample: a split together with a bootstrap sample of the premises.
    """

    def __init__(self, answers: Answers, items: pd.DataFrame, seed: int) -> None:
        self.answers = answers
        self.items = items.set_index("id").loc[answers.ids]
        self.repeats = len(next(iter(answers.types.values())))
        self._connectives = self.items["connective"].to_numpy(str)
        self._core = np.isin(self._connectives, self._connectives[self.items["core"]])
        self._weights = self._resample(np.random.default_rng(seed))

    def rate(
        self, method: str, probe: Probe, types: tuple[str, ...] = (), connective: str = ALL
    ) -> np.ndarray:
        """Percent accepted of the pairs of these types; by default, of the probe's tested type."""
        within = self._core if connective == ALL else self._connectives == connective
        versions = []
        for accepted, their_types, weights in zip(
            self.answers.accepted[method, str(probe)],
            self.answers.types[method],
            self._weights,
            strict=True,
        ):
            chosen = within & np.isin(their_types, types or probe.tested)
            counts = weights[chosen].T
            versions.append(100 * (counts @ accepted[:, chosen].T) / counts.sum(1, keepdims=True))
        splits = np.stack([version[0] for version in versions])
        return np.vstack([splits.mean(axis=0), splits, *(version[1:] for version in versions)])

    def describe(self, rate: np.ndarray, column: str, **keys: object) -> pd.DataFrame:
        """By layer: the mean, its deviation between splits, and its 95% interval."""
        low, high = np.percentile(rate[1 + self.repeats :], [2.5, 97.5], axis=0)
        values = {column: rate[0], "sd": rate[1 : 1 + self.repeats].std(axis=0)}
        values |= {"low": low, "high": high}
        rounded = {name: value.round(2) for name, value in values.items()}
        return pd.DataFrame(keys | {"layer": np.arange(len(low))} | rounded)

    def _resample(self, rng: np.random.Generator) -> np.ndarray:
        """How often each pair is drawn (repeat x pair x version); once in each first version."""
        sets = self.items["set"].to_numpy(str)
        size = self.repeats, math.ceil(RESAMPLES / self.repeats)
        weights = np.ones((size[0], len(sets), 1 + size[1]))
        for connective in dict.fromkeys(self._connectives):
            rows = self._connectives == connective
            names, codes = np.unique(sets[rows], return_inverse=True)
            draws = rng.multinomial(len(names), np.full(len(names), 1 / len(names)), size)
            weights[:, rows, 1:] = draws[..., codes].swapaxes(1, 2)
        return weights
