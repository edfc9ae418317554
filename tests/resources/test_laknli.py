"""What can be checked mechanically in the model-written LAKNLI reconstruction."""

import re
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

import pandas as pd
import pytest

from proofprobe.datasets.tables import read_tsv

RESOURCES = Path(__file__).parents[2] / "resources"
MAIN = read_tsv(RESOURCES / "laknli.tsv", as_text=True)
EXTRA = read_tsv(RESOURCES / "laknli-extra.tsv", as_text=True)
ALL = pd.concat([MAIN, EXTRA], ignore_index=True)

COLUMNS = ["id", "set", "connective", "type", "premise", "hypothesis", "label", "tag", "subtag"]
CONNECTIVES = ["AND", "OR", "CON", "ID", "UNI", "SYM", "TRN"]
EXTRA_CONNECTIVES = ["MT", "DM", "BIC"]
TYPES = ["DD", "LO", "SS", "K"]
LABELS = {
    "DD": "entailment",
    "LO": "non-entailment",
    "SS": "non-entailment",
    "K": "entailment",
    "KC": "contradiction",
}
# Table 6 of the paper, in the order of CONNECTIVES.
TAG_COUNTS = {
    "VR": [4, 3, 2, 1, 2, 0, 7],
    "CK": [7, 3, 8, 8, 9, 14, 10],
    "WK": [5, 3, 5, 7, 6, 1, 2],
}
# Section 6: each visual phrase, how many pairs have it, and the words that show it.
VISUAL_PHRASES = {
    "next to": (5, "next to"),
    "right of/left of": (9, "right of|left of"),
    "in front of/behind": (5, "in front of|behind"),
    "on top of/below": (3, "on top of|above|below"),
    "north of/south of": (1, "north of|south of"),
}
SUBTAGS = {
    "": {""},
    "VR": set(VISUAL_PHRASES),
    "CK": {"description", "general action", "spatial relation", "time"},
    "WK": {"location", "eco-systems", "languages"},
}
# Each pattern must match the premise. SYM and TRN rest on a relation, which no word signals.
MARKERS = {
    "AND": ["and|but"],
    "OR": ["or", "not|no"],
    "CON": ["if|provided|whenever"],
    "ID": ["is|are"],
    "UNI": ["every|everyone|everybody|each|all|any|anyone|whoever"],
    "MT": ["if|whenever", "not"],
    "DM": ["not|neither|false", "and|or|nor"],
    "BIC": ["only|exactly|if .* and if"],
}
NEGATIONS = {"not", "no", "never", "nobody", "nothing", "nowhere", "none", "neither", "nor"}


def words(text):
    return re.findall(r"[\w'-]+", text.lower())


def overlap(row):
    premise, hypothesis = words(row.premise), words(row.hypothesis)
    return sum(word in premise for word in hypothesis) / len(hypothesis)


def is_span(row):
    return f" {' '.join(words(row.hypothesis))} " in f" {' '.join(words(row.premise))} "


def rows(frame, kind):
    return list(frame[frame["type"] == kind].itertuples())


def ids(connectives, sets, types):
    return sorted(
        f"{connective}-{number:02}-{kind}"
        for connective in connectives
        for number in range(1, sets + 1)
        for kind in types
    )


def test_columns():
    assert list(MAIN) == list(EXTRA) == COLUMNS


def test_twenty_sets_of_four_for_each_connective():
    assert sorted(MAIN["id"]) == ids(CONNECTIVES, 20, TYPES)


def test_the_extension_adds_contradictions_and_three_schemas():
    expected = ids(CONNECTIVES, 20, ["KC"]) + ids(EXTRA_CONNECTIVES, 10, TYPES)
    assert sorted(EXTRA["id"]) == sorted(expected)


def test_id_set_connective_and_type_agree():
    assert list(ALL["id"]) == list(ALL["set"] + "-" + ALL["type"])
    assert list(ALL["connective"]) == list(ALL["set"].str.split("-").str[0])


def test_the_type_decides_the_label():
    assert list(ALL["label"]) == list(ALL["type"].map(LABELS))


def test_sets_and_premises_correspond_across_both_files():
    assert set(ALL.groupby("set")["premise"].nunique()) == {1}
    assert ALL["premise"].nunique() == ALL["set"].nunique()


def test_no_pair_is_repeated():
    assert list(ALL["id"][ALL.duplicated(["premise", "hypothesis"])]) == []


@pytest.mark.parametrize("column", ["premise", "hypothesis"])
def test_capitals_and_full_stops_do_not_betray_the_type(column):
    assert list(ALL["id"][~ALL[column].str.fullmatch(r"[A-Z0-9]\S*( \S+)+(?<=\w)\.")]) == []


@pytest.mark.parametrize("connective", MARKERS)
def test_the_connective_is_in_the_premise(connective):
    sets = ALL[ALL["connective"] == connective]
    for marker in MARKERS[connective]:
        marked = sets["premise"].str.contains(rf"\b(?:{marker})\b", case=False)
        assert list(sets["id"][~marked]) == []


def test_dd_reuses_the_words_of_the_premise():
    shares = [overlap(row) for row in rows(ALL, "DD")]
    assert min(shares) >= 0.4  # De Morgan and inflection bring new words.
    assert sum(shares) / len(shares) >= 0.95


def test_lo_has_only_premise_words_and_is_no_span():
    assert [row.id for row in rows(ALL, "LO") if overlap(row) < 1 or is_span(row)] == []


def test_ss_is_a_span_of_the_premise():
    assert [row.id for row in rows(ALL, "SS") if not is_span(row)] == []


@pytest.mark.parametrize("kind", ["K", "KC"])
def test_knowledge_hypotheses_overlap_little_for_every_connective(kind):
    pairs = ALL[ALL["type"] == kind]
    assert pairs.apply(overlap, axis=1).groupby(pairs["connective"]).mean().max() <= 0.4


def test_negation_seldom_signals_a_contradiction():
    negated = [bool(NEGATIONS & set(words(row.hypothesis))) for row in rows(EXTRA, "KC")]
    assert sum(negated) / len(negated) <= 0.2


def test_kc_mirrors_k():
    knowledge = MAIN[MAIN["type"] == "K"].set_index("set")["hypothesis"]
    shared = [
        SequenceMatcher(a=words(knowledge[row.set]), b=words(row.hypothesis)).ratio()
        for row in rows(EXTRA, "KC")
    ]
    assert sum(shared) / len(shared) >= 0.7


def test_premises_do_not_fill_one_template():
    premises = MAIN.drop_duplicates("set")
    for connective, texts in premises.groupby("connective")["premise"]:
        vocabulary = {word for text in texts for word in words(text)}
        assert len(vocabulary) >= 80, connective
        assert len({len(words(text)) for text in texts}) >= 6, connective


def test_only_k_pairs_of_the_560_are_tagged():
    assert set(MAIN["type"][MAIN["tag"] != ""]) == {"K"}
    assert set(EXTRA["tag"]) == set(EXTRA["subtag"]) == {""}


@pytest.mark.parametrize("tag", TAG_COUNTS)
def test_tags_come_in_the_counts_of_table_6(tag):
    counts = Counter(MAIN["connective"][MAIN["tag"] == tag])
    assert [counts[connective] for connective in CONNECTIVES] == TAG_COUNTS[tag]


def test_each_tag_has_exactly_its_own_subtags():
    found = {tag: set(";".join(subtags).split(";")) for tag, subtags in MAIN.groupby("tag").subtag}
    assert found == SUBTAGS


@pytest.mark.parametrize("phrase", VISUAL_PHRASES)
def test_visual_phrases_come_in_the_published_counts(phrase):
    count, pattern = VISUAL_PHRASES[phrase]
    premises = MAIN["premise"][MAIN["subtag"].str.contains(phrase)]
    assert len(premises) == count
    assert premises.str.contains(pattern).all()
