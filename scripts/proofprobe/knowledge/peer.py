"""Compare with PyKEEN: scores and ranks on the same weights, and the time of an epoch."""

import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
import pandas as pd
import torch
from pykeen.evaluation import RankBasedEvaluator
from pykeen.models import ComplEx as PeerComplEx
from pykeen.training import LCWATrainingLoop, TrainingCallback
from pykeen.triples import CoreTriplesFactory

from proofprobe.knowledge.graph import Graph
from proofprobe.knowledge.models import ComplEx
from proofprobe.knowledge.ranking import rank
from proofprobe.knowledge.recipe import Recipe
from proofprobe.knowledge.sources import KBC
from proofprobe.knowledge.training import Trainer
from proofprobe.knowledge.triplet import PAPER_THRESHOLD, RELATIONS

CHECKED_TRIPLETS = 1000
WARM_UP_BATCHES, TIMED_QUERIES = 3, 10_240
PAPER_BATCH_SIZE = 128


def as_triples(graph: Graph) -> torch.Tensor:
    return torch.tensor(np.stack(graph.columns(), axis=1))


def peer_model(graph: Graph, dim: int) -> tuple[CoreTriplesFactory, PeerComplEx]:
    """PyKEEN's ComplEx with the logistic loss, and without its default regulariser."""
    factory = CoreTriplesFactory.create(as_triples(graph), len(graph.words), len(RELATIONS))
    return factory, PeerComplEx(
        triples_factory=factory,
        embedding_dim=dim,
        loss="BCEWithLogitsLoss",
        regularizer=None,
        random_seed=0,
    )


@torch.no_grad()
def agreement(graph: Graph, held_out: Graph, path: str | Path, recipe: Recipe) -> pd.DataFrame:
    """Score and rank a sample of the held-out triplets with a saved model, in both programs."""
    sample = Graph(graph.words, held_out.keys[:: math.ceil(len(held_out) / CHECKED_TRIPLETS)])
    saved, ours = KBC(path, PAPER_THRESHOLD), ComplEx(len(graph.words), recipe)
    factory, peer = peer_model(graph, recipe.dim)
    for array, own, (theirs,) in (
        (saved.entities, ours.entities, peer.entity_representations),
        (saved.relations, ours.relations, peer.relation_representations),
    ):
        for weight in (own, *theirs.parameters()):
            weight.copy_(torch.view_as_real(torch.tensor(array)).flatten(1))

    subjects, relations, objects = sample.columns()
    our_scores = saved.scores(subjects, objects)[np.arange(len(sample)), relations]
    peer_scores = torch.sigmoid(peer.score_hrt(as_triples(sample))[:, 0] + saved.offset).numpy()
    evaluator = RankBasedEvaluator(filtered=True, clear_on_finalize=False)
    evaluator.evaluate(
        peer,
        as_triples(sample),
        batch_size=32,
        additional_filter_triples=factory.mapped_triples,
        targets=["tail"],
        use_tqdm=False,
    )
    peer_ranks = np.concatenate(evaluator.ranks["tail", "realistic"])
    our_ranks = rank(ours, graph, sample)["rank"].to_numpy()
    row = {
        "triplets": len(sample),
        "largest_score_difference": np.abs(our_scores - peer_scores).max(),
        "equal_ranks": (our_ranks == peer_ranks).sum(),
        "mrr": round(100 * np.mean(1 / our_ranks), 3),
        "pykeen_mrr": round(100 * float(np.mean(1 / peer_ranks)), 3),
    }
    return pd.DataFrame([row])


class Stopwatch(TrainingCallback):
    """Notes the CPU time after each batch, and ends training after enough of them."""

    def __init__(self, batches: int) -> None:
        super().__init__()
        self.batches = batches
        self.times: list[float] = []

    def post_batch(self, *_: Any, **__: Any) -> None:
        self.times.append(process_time())
        if len(self.times) == WARM_UP_BATCHES + self.batches:
            raise TimeoutError

    def seconds_per_batch(self) -> float:
        return (self.times[-1] - self.times[WARM_UP_BATCHES - 1]) / self.batches


def time_peer(train: Graph, recipe: Recipe, watch: Stopwatch) -> None:
    factory, model = peer_model(train, recipe.dim)
    loop = LCWATrainingLoop(
        model=model, triples_factory=factory, optimizer="Adam", automatic_memory_optimization=False
    )
    epochs = WARM_UP_BATCHES + watch.batches
    loop.train(
        factory, epochs, recipe.batch_size, callbacks=watch, use_tqdm=False, pin_memory=False
    )


def time_ours(train: Graph, recipe: Recipe, watch: Stopwatch) -> None:
    trainer, random = Trainer(train, recipe, torch.device("cpu")), np.random.default_rng(0)
    while True:
        trainer.step(random.choice(trainer.queries, recipe.batch_size, replace=False), random)
        watch.post_batch()


def epoch_times(train: Graph, recipe: Recipe) -> pd.DataFrame:
    """CPU seconds an epoch, extrapolated from TIMED_QUERIES queries."""
    contenders = [
        ("PyKEEN", time_peer, "all", "float32"),
        ("proofprobe", time_ours, "all", "float32"),
        ("proofprobe", time_ours, "all", recipe.arithmetic),
        ("proofprobe", time_ours, recipe.negatives, recipe.arithmetic),
    ]
    rows, queries = [], len(train.queries())
    for batch_size in sorted({PAPER_BATCH_SIZE, recipe.batch_size}):
        for program, run, negatives, arithmetic in dict.fromkeys(contenders):
            changes: dict[str, Any] = {
                "batch_size": batch_size,
                "negatives": negatives,
                "arithmetic": arithmetic,
            }
            watch = Stopwatch(math.ceil(TIMED_QUERIES / batch_size))
            with suppress(TimeoutError):
                run(train, replace(recipe, **changes), watch)
            seconds = watch.seconds_per_batch() * queries / batch_size
            rows.append({"program": program, **changes, "epoch_seconds": seconds})
    table = pd.DataFrame(rows)
    peer = table.groupby("batch_size")["epoch_seconds"].transform("first")
    return table.assign(speed_up=peer / table["epoch_seconds"]).round(1)
