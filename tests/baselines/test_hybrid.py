import numpy as np
import pandas as pd
import pytest

from proofprobe.baselines import hybrid
from proofprobe.encoders import store

IDS = [str(number) for number in range(90)]
GOLD = np.resize(["entailment", "neutral", "contradiction"], len(IDS))
PROBLEMS = pd.DataFrame({"id": IDS, "gold": GOLD})
# Only the vectors give contradictions away, and only the open subgoals neutral pairs.
DETAILS = PROBLEMS.assign(
    label="neutral",
    missing=[["heron"] if gold == "neutral" else [] for gold in GOLD],
    unused=[[]] * len(IDS),
)


@pytest.fixture
def vectors(tmp_path):
    """The last problem has none."""
    values = np.repeat(GOLD == "contradiction", 3 * 4).reshape(-1, 3, 4).astype(np.float32)
    with store.open_writer(tmp_path / "vectors", store.VECTORS, {"layers": 3}) as writer:
        store.write_vectors(writer, IDS[:50], values[:50])
        store.write_vectors(writer, IDS[50:-1], values[50:-1])
    return tmp_path / "vectors"


def test_a_proof_decides_and_the_classifier_answers_the_rest(tmp_path, vectors):
    hybrid.train(PROBLEMS[:60], vectors, DETAILS, cost=2).save(tmp_path / "model.npz")
    verdicts = pd.DataFrame(
        {"id": IDS, "label": "neutral", "status": "unproved", "axioms": "", "seconds": 0.5}
    ).assign(reason="")
    verdicts.loc[1, ["label", "status", "axioms"]] = "entailment", "proved", "an axiom"
    verdicts.loc[2, ["status", "reason"]] = "unparsed", "no derivation"
    pairs = pd.DataFrame({"id": IDS, "status": "", "reason": ""})
    pairs.loc[89, ["status", "reason"]] = "limit", "too long"

    classifier = hybrid.Classifier.load(tmp_path / "model.npz")
    table = hybrid.predict(classifier, verdicts, vectors, pairs, DETAILS)

    assert table["id"].tolist() == IDS
    assert table.loc[1].equals(verdicts.loc[1])
    assert table.loc[89, ["label", "status", "reason"]].tolist() == ["neutral", "limit", "too long"]
    rest = table.drop([1, 89])
    assert (rest["status"] == "predicted").all()
    assert (rest["label"] == GOLD[rest.index]).all()


def test_a_large_training_set_is_sampled(vectors, monkeypatch, caplog):
    monkeypatch.setattr(hybrid, "MAX_TRAINING_PAIRS", 20)
    assert len(hybrid.train(PROBLEMS, vectors, DETAILS, cost=2).support) <= 20
    assert "sample of 20 of 90" in caplog.text


@pytest.mark.parametrize("gold", [None, "neutral"])
def test_training_needs_two_labels(vectors, gold):
    with pytest.raises(ValueError, match="two different labels"):
        hybrid.train(PROBLEMS.assign(gold=gold), vectors, DETAILS, cost=2)


def test_a_model_of_another_format_is_refused(tmp_path):
    np.savez(tmp_path / "old.npz", format_version=0)
    with pytest.raises(ValueError, match="another format"):
        hybrid.Classifier.load(tmp_path / "old.npz")
