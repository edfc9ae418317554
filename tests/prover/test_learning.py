from dataclasses import replace

import pytest

from proofprobe.prover.learned import read_learned, write_learned
from proofprobe.prover.learning import learn
from proofprobe.prover.system import run

TRAINING = [
    ("A goat is munching a turnip.", "A goat is eating a turnip.", "entailment"),
    ("A monk is having fun.", "A monk is rejoicing.", "entailment"),
    ("A baker is whistling.", "A baker is humming.", "entailment"),
    ("A pilot is whistling.", "A pilot is humming.", "neutral"),
    ("A pilot is packing a trunk.", "A pilot is emptying a trunk.", "contradiction"),
    ("A girl is rowing.", "A woman is rowing.", "neutral"),
]
UNSEEN = [
    ("A tall nun is munching a pear.", "A nun is eating a pear.", "entailment"),
    ("A clerk is having fun.", "A clerk is rejoicing.", "entailment"),
    ("A clerk is having tea.", "A clerk is rejoicing.", "neutral"),
    ("A nun is whistling.", "A nun is humming.", "neutral"),
    ("A nun is packing a crate.", "A nun is emptying a crate.", "contradiction"),
    ("A girl is knitting.", "A woman is knitting.", "neutral"),
]


def test_saved_axioms_carry_over_and_harmful_ones_do_not(pairs, precise, tmp_path):
    system, path = precise("scene"), str(tmp_path / "axioms.tsv")
    write_learned(learn(system, pairs(TRAINING, "scene"), least=1), path)
    learned = read_learned(path)
    assert {a.source for a in learned} == {"learned word", "learned phrase", "learned block"}
    outcomes = run(replace(system, learned=learned), pairs(UNSEEN, "scene"))
    assert [outcome.verdict.label for outcome in outcomes] == [row[2] for row in UNSEEN]


def test_an_axiom_needs_enough_problems(pairs, precise):
    again = ("A mule is munching hay.", "A mule is eating hay.", "entailment")
    found = learn(precise("scene"), pairs([*TRAINING, again], "scene"), least=2)
    assert [e.axiom.gist for e in found if e.right] == [({"munch_v"}, {"eat_v"})]


def test_format_1_opens(tmp_path):
    path = tmp_path / "axioms.tsv"
    path.write_text("axiom\tkind\tformat\n∀x1. mug_n(x1) → cup_n(x1)\tword\t1\n", "utf-8")
    (axiom,) = read_learned(str(path))
    assert (axiom.needs, axiom.gives) == ({"mug_n"}, {"cup_n"})


@pytest.mark.parametrize(
    ("row", "message"),
    [("∀x. mug_n(x) → cup_n(x)\tword\t2", "format 2"), ("mug_n(x)\tword\t1", "line 2: .*unbound")],
)
def test_a_bad_table_is_refused(tmp_path, row, message):
    (tmp_path / "axioms.tsv").write_text(f"axiom\tkind\tformat\n{row}\n", "utf-8")
    with pytest.raises(ValueError, match=message):
        read_learned(str(tmp_path / "axioms.tsv"))


def test_remembered_answers_are_coqs_own(pairs, precise):
    cases, memory = pairs(TRAINING + UNSEEN, "scene"), {}
    fresh, first, again = (
        [outcome.verdict for outcome in run(precise("scene", memory=kept), cases)]
        for kept in (None, memory, memory)
    )
    assert memory
    assert fresh == first == again
