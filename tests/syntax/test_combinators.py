import pytest
from hypothesis import given
from hypothesis import strategies as st

from proofprobe.syntax.category import Atom, Functor, agree, featureless, parse_category
from proofprobe.syntax.combinators import check, combine, licence
from proofprobe.syntax.derivation import Leaf, Node, ParseError, leaves
from proofprobe.syntax.drawing import draw
from proofprobe.syntax.store import dumps, loads

slashes = st.sampled_from("/\\")
categories = st.recursive(
    st.builds(Atom, st.sampled_from(["S", "NP", "N", "PP"]), st.sampled_from(["", "dcl", "ng"])),
    lambda inner: st.builds(Functor, inner, slashes, inner),
    max_leaves=6,
)
trees = st.recursive(
    st.builds(Leaf, categories, st.text(), st.text(), st.text()),
    lambda inner: st.builds(
        Node, categories, st.just("fa"), st.lists(inner, min_size=1, max_size=2).map(tuple)
    ),
    max_leaves=8,
)


def leaf(category, word):
    return Leaf(parse_category(category), word, word, "NN")


DOGS = Node(Atom("NP"), "lex", (leaf("N", "dogs"),))
DOGS_BARK = Node(Atom("S", "dcl"), "ba", (DOGS, leaf(r"S[dcl]\NP", "bark")))


@given(categories)
def test_a_printed_category_reads_back(category):
    assert parse_category(str(category)) == category


def test_slashes_group_to_the_left():
    assert str(parse_category(r"S[X]\NP/NP")) == r"(S\NP)/NP"


@pytest.mark.parametrize("text", ["", "S/", "(S", "S)(NP", "S[dcl", "N P"])
def test_a_malformed_category_is_refused(text):
    with pytest.raises(ValueError, match="not a CCG category"):
        parse_category(text)


@given(categories)
def test_open_features_agree_with_any(category):
    assert agree(category, featureless(category))


@given(categories, categories)
def test_application_gives_the_result(result, argument):
    assert agree(combine("fa", Functor(result, "/", argument), argument), result)
    assert agree(combine("ba", argument, Functor(result, "\\", argument)), result)


@pytest.mark.parametrize(
    ("rule", "parent", "children"),
    [
        ("fa", "NP", "NP[nb]/N N"),
        ("ba", r"S[ng]\NP", r"S[ng]\NP (S\NP)\(S\NP)"),
        ("fc", "S[dcl]/NP", r"S/(S\NP) (S[dcl]\NP)/NP"),
        ("bc", r"S\NP", r"PP\NP S\PP"),
        ("bx", r"(S[dcl]\NP)/NP", r"(S[dcl]\NP)/NP (S\NP)\(S\NP)"),
        ("fx", r"S\NP", r"S/PP PP\NP"),
        ("gfc", r"((S[dcl]\NP)/PP)/NP", r"(S[dcl]\NP)/(S[b]\NP) ((S[b]\NP)/PP)/NP"),
        ("gbx", r"((S[dcl]\NP)/PP)/NP", r"((S[dcl]\NP)/PP)/NP (S\NP)\(S\NP)"),
        ("conj", r"NP\NP", "conj NP"),
        ("conj", r"NP\NP", ", NP"),
        ("lp", r"NP\NP", r", NP\NP"),
        ("rp", "S[dcl]", "S[dcl] ."),
        ("tr", r"S/(S\NP)", "NP"),
        ("lex", r"NP\NP", r"S[pss]\NP"),
        (None, r"S[dcl]\NP", r"(S[dcl]\NP)/(S[ng]\NP) S[b]\NP"),
        (None, "S[ng]", r"NP S[dcl]\NP"),
        (None, "NP", "N NP[nb]/N"),
        (None, "S[dcl]", "NP"),
    ],
)
def test_which_rule_licenses_a_step(rule, parent, children):
    assert licence(parse_category(parent), *map(parse_category, children.split())) == rule


def test_a_step_under_the_wrong_rule_is_refused():
    check(DOGS_BARK)
    with pytest.raises(ParseError, match="dogs bark"):
        check(Node(DOGS_BARK.category, "fa", DOGS_BARK.children))


@given(trees)
def test_a_stored_derivation_reads_back(tree):
    assert loads(dumps(tree)) == tree


def test_another_format_version_is_refused():
    with pytest.raises(ValueError, match="format 0"):
        loads("[0" + dumps(DOGS_BARK)[2:])


def test_depth_does_not_exhaust_the_stack():
    tree = leaf("N", "dog")
    for _ in range(3000):
        tree = Node(Atom("N"), "fa", (leaf("N/N", "old"), tree))
    check(tree)
    assert len(leaves(loads(dumps(tree)))) == 3001
    assert draw(tree, width=80).endswith("N  dog")


def test_drawing():
    assert draw(DOGS_BARK).splitlines() == [
        "dogs     bark",
        r" N    S[dcl]\NP",
        "-lex",
        " NP",
        "--------------<",
        "     S[dcl]",
    ]
    assert draw(DOGS_BARK, width=10).splitlines() == [
        "S[dcl]  (<)",
        "| NP  (lex)",
        "| | N  dogs",
        r"| S[dcl]\NP  bark",
    ]
