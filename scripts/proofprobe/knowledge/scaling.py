"""The time and memory of answering queries, against the number of triplets known."""

import tempfile
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np
import pandas as pd

from proofprobe.knowledge.graph import Graph
from proofprobe.knowledge.sources import KBC, Lookup, Source
from proofprobe.knowledge.triplet import PAPER_THRESHOLD, RELATIONS

SIZES = (10**4, 10**5, 10**6, 10**7)
CALLS, PAIRS_PER_CALL, REPEATS = 1000, 20, 5


def resized(graph: Graph, size: int, random: np.random.Generator) -> Graph:
    """A sample of the triplets, or all of them and random ones over the same words."""
    if size <= len(graph):
        return Graph(graph.words, np.sort(random.choice(graph.keys, size, replace=False)))
    filler = random.integers(capacity(graph), size=size - len(graph))
    keys = np.sort(np.concatenate([graph.keys, filler]))
    return Graph(graph.words, keys[np.diff(keys, prepend=-1) > 0])


def capacity(graph: Graph) -> int:
    return len(graph.words) ** 2 * len(RELATIONS)


def measure(load: Callable[[], Source], calls: list[list[tuple[str, str]]]) -> dict[str, float]:
    tracemalloc.start()
    source = load()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    timer = timeit.Timer(lambda: [source.triplets(pairs) for pairs in calls], timer=process_time)
    seconds = min(timer.repeat(REPEATS, number=1)) / (CALLS * PAIRS_PER_CALL)
    return {"microseconds_per_pair": round(seconds * 1e6, 2), "megabytes": round(held / 1e6, 1)}


def scaling(base: str | Path, model: str | Path) -> pd.DataFrame:
    """Look-up and ComplEx at each size. A model's arrays depend on its words and not on the
    triplets that it learnt, so the one trained model stands for every size."""
    graph, random = Graph.load(base), np.random.default_rng(0)
    drawn = random.integers(len(graph.words), size=(CALLS, PAIRS_PER_CALL, 2))
    calls = [[(graph.words[s], graph.words[o]) for s, o in pairs] for pairs in drawn]

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        index = Path(folder, "index.npz")
        loads: dict[str, Callable[[], Source]] = {
            "look-up": partial(Lookup, index),
            "ComplEx": partial(KBC, model, PAPER_THRESHOLD),
        }
        for size in sorted({len(graph), *(n for n in SIZES if n < capacity(graph) / 10)}):
            sample = resized(graph, size, random)
            sample.save(index)
            for name, load in loads.items():
                rows.append({"source": name, "triplets": len(sample), **measure(load, calls)})
    return pd.DataFrame(rows)
