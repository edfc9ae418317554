import numpy as np
import pandas as pd
import pytest

from proofprobe.datasets.problem import LABELS, write_problems
from proofprobe.encoders import store
from proofprobe.probes.joint import accuracy_by_proof
from proofprobe.probes.layers import accuracy_by_layer, probe_layers


def save(folder, gold, shown=None):
    """Three pairs a premise. Layer 0 encodes only the premise, and layer 1 the `shown` label."""
    folder.mkdir(exist_ok=True)
    ids, premises = [str(n) for n in range(len(gold))], np.arange(len(gold)) // 3
    frame = pd.DataFrame({"id": ids, "premises": [[str(n)] for n in premises], "gold": gold})
    write_problems(frame.assign(hypothesis="h", status="", reason=""), folder / "problems")
    rng = np.random.default_rng(0)
    labels = [(*LABELS, None).index(label) for label in shown or gold]
    layers = [rng.normal(size=(len(gold), 200))[codes] for codes in (premises, labels)]
    with store.open_writer(folder / "vectors", store.VECTORS, {"layers": 2}) as writer:
        store.write_vectors(writer, ids, np.stack(layers, axis=1).astype(np.float32))
    return folder / "problems", folder / "vectors"


GOLD = [label for label in LABELS * 20 for _ in range(3)]


def test_cross_validation_cannot_memorise_premises(tmp_path):
    answers = probe_layers(save(tmp_path, [*GOLD, None]), None, folds=5, seed=0)
    by_premise, by_label = accuracy_by_layer(answers)
    assert by_premise["accuracy"] < 55
    assert (by_label["accuracy"], by_label["pairs"]) == (100, len(GOLD))


def test_a_named_training_set_is_the_only_one_learned_from(tmp_path):
    training = save(tmp_path / "training", GOLD)
    tested = save(tmp_path / "tested", GOLD, shown=GOLD[3:] + GOLD[:3])
    assert accuracy_by_layer(probe_layers(tested, training, 5, 0))[1]["accuracy"] == 0


def test_two_way_labels_are_probed_and_scored(tmp_path):
    gold = [label if label == "entailment" else "non-entailment" for label in GOLD]
    answers = probe_layers(save(tmp_path, gold, shown=GOLD), None, 5, 0)
    assert accuracy_by_layer(answers)[1]["accuracy"] == 100


@pytest.mark.parametrize("gold", [[None] * 30, GOLD[:9]])
def test_too_few_labels_give_no_probe_and_say_so(tmp_path, caplog, gold):
    assert probe_layers(save(tmp_path, gold), None, 5, 0).empty
    assert "needs 5 labelled premises" in caplog.text


def test_pairs_are_grouped_by_their_proof():
    answers = pd.DataFrame(
        {"id": list("abcd"), "gold": "entailment", "layer": 1, "label": [*LABELS, "entailment"]}
    )
    details = pd.DataFrame(
        {
            "id": list("dcba"),
            "status": ["unparsed", "unproved", "proved", "proved"],
            "axioms": [[], ["tried"], ["used"], []],
        }
    )
    rows = [row for row in accuracy_by_proof(answers, details) if row["gold"] == "all"]
    found = {row["proof"]: (row["pairs"], row["accuracy"]) for row in rows}
    assert found == {"logic alone": (1, 100), "lexical axioms": (1, 0), "not proved": (2, 50)}
