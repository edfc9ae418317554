import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from proofprobe.evaluation.scores import MEASURES, intervals, score, summary

E, C, N, NOT_E = "entailment", "contradiction", "neutral", "non-entailment"


@given(st.lists(st.tuples(*[st.sampled_from([E, C, N])] * 2), min_size=1))
def test_measures_are_micro_averages_over_the_non_neutral_labels(pairs):
    gold, answers = zip(*pairs, strict=True)
    micro = precision_recall_fscore_support(
        gold, answers, labels=[E, C], average="micro", zero_division=np.nan
    )
    expected = [100 * share for share in (accuracy_score(gold, answers), *micro[:3])]
    assert [score(gold, answers)[name] for name in MEASURES] == pytest.approx(expected, nan_ok=True)


def test_unlabelled_rows_are_left_out():
    assert score([E, None, math.nan, C], [E, C, C, N]) == score([E, C], [E, N])
    assert summary([None], [E]) == ""
    assert summary([E, N], [N, N]).startswith("1 of 2 labelled problems right: accuracy 50.00")


def test_two_way_gold_scores_entailment_alone():
    scores = score([E, E, NOT_E, NOT_E], [E, C, C, N])
    assert (scores["accuracy"], scores["precision"], scores["recall"]) == (75, 100, 50)


def test_mixed_gold_forgives_only_the_two_way_rows():
    assert score([NOT_E, N, C], [C, C, C])["correct"] == 2


def test_an_unknown_label_is_refused():
    with pytest.raises(ValueError, match="ENTAILMENT"):
        score([E], ["ENTAILMENT"])


def test_the_interval_matches_the_binomial_one():
    bounds = intervals([E] * 2500, [E] * 2000 + [N] * 500)
    margin = 196 * math.sqrt(0.8 * 0.2 / 2500)
    found = bounds["accuracy_low"], bounds["accuracy_high"]
    assert found == pytest.approx((80 - margin, 80 + margin), abs=0.1)
