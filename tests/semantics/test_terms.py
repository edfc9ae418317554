import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proofprobe.logic.script import identifier
from proofprobe.semantics.amounts import number
from proofprobe.semantics.notation import parse, show
from proofprobe.semantics.scene import generalised
from proofprobe.semantics.symbols import Word, check, word_of
from proofprobe.semantics.term import App, Bind, MeaningError, negate, renumber

VARIABLES = st.sampled_from(["x", "y"])
TERMS = st.recursive(
    st.builds(App, st.sampled_from(["Subj", "in_p", "="]), st.tuples(VARIABLES, VARIABLES)),
    lambda part: (
        part.map(negate)
        | st.builds(App, st.sampled_from(["∧", "∨", "→", "since_oo"]), st.tuples(part, part))
        | st.builds(Bind, st.sampled_from("∃∀λ"), VARIABLES, part)
    ),
)
LEMMAS = st.text(min_size=1)


@given(TERMS)
def test_a_written_term_reads_back(term):
    assert parse(show(term)) == term


@given(LEMMAS)
def test_any_lemma_is_one_name_in_formulas_and_in_coq(lemma):
    symbol = Word(lemma, "n").symbol
    assert parse(f"{symbol}(x)") == App(symbol, ("x",))
    assert word_of(symbol) == Word(lemma, "n")
    assert re.fullmatch(r"[A-Za-z_][A-Za-z0-9_']*_n", identifier(symbol))


@given(LEMMAS, LEMMAS)
def test_two_lemmas_never_share_a_coq_name(one, other):
    assert (identifier(Word(one, "n").symbol) == identifier(Word(other, "n").symbol)) == (
        one == other
    )


def test_ascii_notation():
    assert parse(r"\N. all x. ~N(x) & true -> P(x) | false") == parse(
        "λN. ∀x. ¬N(x) ∧ ⊤ → P(x) ∨ ⊥"
    )


def test_bound_names_do_not_matter():
    assert renumber(parse("∃y. dog_n(y)")) == renumber(parse("∃z. dog_n(z)"))


@pytest.mark.parametrize("text", ["dog_n(x)", "∃x. dog_n(x, x)", "∃x. x", "∃x. dog_n(dog_n(x))"])
def test_open_and_ill_typed_formulas_are_refused(text):
    with pytest.raises(MeaningError):
        check(parse(text))


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("twenty-five", 25),
        ("two hundred six", 206),
        ("3,000", 3000),
        ("two million five hundred thousand", 2_500_000),
        ("two three", None),
        ("3.5", 3.5),
        ("a hundred and thirty", 130),
        ("hundred hundred", None),
    ],
)
def test_numerals(words, value):
    assert number(words.split()) == value


def test_a_scene_denies_of_all_what_it_denies_of_one():
    formula = parse("(∃x. monk_n(x) ∧ ¬tall_a(x)) ∧ ∃y. goat_n(y)")
    assert list(map(show, generalised(formula, []))) == ["¬∃x1. monk_n(x1) ∧ tall_a(x1)"]
