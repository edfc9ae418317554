"""The demo's model-written lexical problems."""

from pathlib import Path

import pytest

from proofprobe.datasets.tables import read_tsv

RESOURCES = Path(__file__).parents[2] / "resources"
TRAIN = read_tsv(RESOURCES / "demo-train.tsv")
TEST = read_tsv(RESOURCES / "demo-test.tsv")
each_split = pytest.mark.parametrize("split", [TRAIN, TEST], ids=["train", "test"])


@each_split
def test_a_split_has_fifty_problems_and_enough_of_each_label(split):
    assert list(split) == ["id", "premise", "hypothesis", "label"]
    assert len(split) == split["id"].nunique() == 50
    counts = split["label"].value_counts()
    assert set(counts.index) == {"entailment", "contradiction", "neutral"}
    assert counts.min() >= 10


def test_the_splits_share_no_sentence():
    train, test = ({*split["premise"], *split["hypothesis"]} for split in (TRAIN, TEST))
    assert train & test == set()


@each_split
@pytest.mark.parametrize(
    ("phrase", "paraphrase"),
    [("munching", "eating"), ("mug", "cup"), ("strumming", "playing"), ("a chat", "talking")],
)
def test_paraphrases_to_be_learned_recur_in_both_splits(split, phrase, paraphrase):
    needs = split["premise"].str.contains(phrase) & split["hypothesis"].str.contains(paraphrase)
    assert (split["label"][needs] == "entailment").sum() >= 2
