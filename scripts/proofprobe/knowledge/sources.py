"""Axiom sources: given pairs of words, the triplets that hold between them. NumPy only."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from proofprobe.knowledge.archive import read_archive
from proofprobe.knowledge.graph import Graph
from proofprobe.knowledge.triplet import RELATIONS, Triplet


class Source(ABC):
    """Scores word pairs over all relations. `unknown` collects the words it has no entry for."""

    def __init__(self, words: Sequence[str], threshold: float) -> None:
        self.ids = {word: number for number, word in enumerate(words)}
        self.threshold = threshold
        self.unknown: set[str] = set()

    @abstractmethod
    def scores(self, subjects: np.ndarray, objects: np.ndarray) -> np.ndarray:
        """For pairs of word numbers, the probability of each relation: pairs by RELATIONS."""

    def triplets(self, pairs: Sequence[tuple[str, str]]) -> list[Triplet]:
        """The triplets (subject, relation, object) that score above the threshold."""
        self.unknown.update(word for pair in pairs for word in pair if word not in self.ids)
        known = [(s, o) for s, o in pairs if s in self.ids and o in self.ids]
        if not known:
            return []
        scores = self.scores(*np.array([(self.ids[s], self.ids[o]) for s, o in known]).T)
        return [
            Triplet(known[row][0], RELATIONS[column], known[row][1], float(scores[row, column]))
            for row, column in zip(*np.nonzero(scores > self.threshold), strict=True)
        ]


class Lookup(Source):
    """Binary search in a knowledge base."""

    def __init__(self, path: str | Path) -> None:
        self.graph = Graph.load(path)
        super().__init__(self.graph.words, threshold=0.0)

    def scores(self, subjects: np.ndarray, objects: np.ndarray) -> np.ndarray:
        return self.graph.holds(subjects[:, None], np.arange(len(RELATIONS)), objects[:, None])


class KBC(Source):
    """A trained ComplEx model: sigmoid(Re<s, r, conj(o)> + offset)."""

    def __init__(self, path: str | Path, threshold: float) -> None:
        if not 0 <= threshold <= 1:
            raise ValueError(f"the threshold is a probability, between 0 and 1, not {threshold}")
        words, arrays = read_archive(path, "ComplEx model")
        super().__init__(words, threshold)
        self.entities, self.relations = arrays["entities"], arrays["relations"]
        self.offset = float(arrays["offset"])

    def scores(self, subjects: np.ndarray, objects: np.ndarray) -> np.ndarray:
        pairs = self.entities[subjects].astype(np.complex128) * self.entities[objects].conj()
        # einsum sums each row by itself; BLAS would round differently in batches of other sizes.
        logits = np.einsum("pn,rn->pr", pairs, self.relations).real + self.offset
        return np.exp(-np.logaddexp(0, -logits))
