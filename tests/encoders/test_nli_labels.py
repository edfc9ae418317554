import pytest

from proofprobe.encoders.labels import head_labels


def test_case_and_two_way_names_are_understood():
    assert head_labels("m", ["not_entailment", "Entailment"], None) == ["neutral", "entailment"]


def test_anonymous_labels_are_refused_unless_mapped():
    names = ["LABEL_0", "LABEL_1"]
    with pytest.raises(ValueError, match=r"labels: \{LABEL_0: entailment"):
        head_labels("m", names, None)
    mapping = {"LABEL_0": "non-entailment", "LABEL_1": "entailment"}
    assert head_labels("m", names, mapping) == ["neutral", "entailment"]


@pytest.mark.parametrize(
    ("names", "mapping", "cause"),
    [
        ([], None, "no classification head"),
        (["negative", "neutral", "positive"], None, "do not say"),
        (["LABEL_0", "LABEL_1"], {"LABEL_0": "entailment"}, "do not say"),
        (["entailment", "neutral"], {"LABEL_0": "neutral"}, "LABEL_0"),
    ],
)
def test_a_head_that_cannot_be_read_is_refused(names, mapping, cause):
    with pytest.raises(ValueError, match=cause):
        head_labels("m", names, mapping)
