from itertools import product

import numpy as np
import pytest
import torch

from proofprobe.baselines import resencoder
from proofprobe.baselines.resencoder import Classifier, Settings, batches
from proofprobe.datasets.problem import Problem

CPU = torch.device("cpu")
SETTINGS = Settings(
    hidden=16, layers=3, dropout=0.1, epochs=8, batch_size=8, learning_rate=0.01, seed=0
)


def problems(nouns):
    return [
        Problem(f"{noun}-{verb}-{gold}", (f"A {noun} {verb} today",), hypothesis, gold)
        for noun, verb in product(nouns.split(), ["sings", "sleeps", "waits"])
        for gold, hypothesis in {
            "entailment": f"A {noun} {verb}",
            "contradiction": f"No {noun} {verb}",
            "neutral": f"A {noun} {verb} very badly",
        }.items()
    ]


@pytest.fixture(scope="module")
def classifier():
    classifier = Classifier(SETTINGS, CPU)
    classifier.fit(problems("baker fox pilot nurse owl"), problems("tailor"))
    return classifier


def test_a_saved_model_predicts_new_problems(classifier, tmp_path):
    classifier.save(tmp_path / "model.pt")
    unseen = problems("plumber badger")
    verdicts = Classifier.load(tmp_path / "model.pt", CPU).predict(unseen)
    assert list(verdicts["label"]) == [problem.gold for problem in unseen]
    assert set(verdicts["status"]) == {"predicted"}


def test_padding_does_not_change_a_problems_logits(classifier):
    short = classifier.read(problems("fox")[0])
    long = classifier.read(Problem("1", ("An owl waits.", "It is late. " * 9), "Zzzxq", None))
    classifier.network.eval()
    torch.testing.assert_close(classifier.logits([long, short])[1], classifier.logits([short])[0])


def test_marked_problems_keep_their_place_and_status(classifier, monkeypatch):
    monkeypatch.setattr(resencoder, "CHUNK", 2)
    first, second, _ = problems("fox")[:3]
    marked = Problem("x", (), "", None, "limit", "too long")
    verdicts = classifier.predict([marked, first, marked, marked, second])
    assert list(verdicts["status"]) == ["limit", "predicted", "limit", "limit", "predicted"]
    assert list(verdicts["label"][[0, 1, 4]]) == ["neutral", first.gold, second.gold]
    assert verdicts["reason"][0] == "too long"


def test_an_unlabelled_training_split_is_refused(classifier):
    with pytest.raises(ValueError, match=r"splits\.train"):
        classifier.fit([Problem("1", ("A fox waits",), "A fox is", None)], problems("owl"))


def test_long_problems_go_in_smaller_batches():
    pairs = [(torch.zeros(n), torch.zeros(1)) for n in (5000, 3, 5000, 4, 5000, 5)]
    assert batches(pairs, np.arange(6), size=3) == [[1, 3, 5], [0, 2], [4]]
