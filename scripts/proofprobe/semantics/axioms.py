"""Gathers the axioms that one problem's formulas call for, under a reading's conventions."""

from collections.abc import Iterator, Sequence, Set

from proofprobe.semantics import captions, laws, puzzles, sorts
from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.calendar import calendar
from proofprobe.semantics.discourse import Discourse
from proofprobe.semantics.relations import Relation, sorts_needed
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    EQUALS,
    Term,
    applications,
)


def called_for(
    formulas: list[Term],
    lists: list[list[str]],
    discourse: Discourse,
    conventions: Set[str],
    relations: Sequence[Relation],
) -> Iterator[Axiom]:
    """The hypothesis is the last of the `formulas`. `lists` are the names that a premise lists."""
    dictionary = discourse.dictionary
    words = symbols(formulas)
    pairs = [a.args for formula in formulas for a in applications(formula) if a.head == EQUALS]
    # "Only Dana left" says that Omar did not, unless the problem gives someone two names.
    named = [r.name for r in discourse.top.referents if r.origin == "name"]
    unknown = not all(kind_of(side) for pair in pairs for side in pair)
    excludes = unknown and not any(set(pair) <= set(named) for pair in pairs)
    if excludes or "distinct_names" in conventions:
        lists = [named]
    lists = [list(dict.fromkeys(names)) for names in lists if len(set(names)) > 1]
    yield from laws.counting(formulas, lists)
    yield from laws.measuring(formulas, dictionary)
    yield from laws.typicality(formulas)
    yield from laws.single_events(formulas)
    asked = any(set(pair) <= set(names) for pair in pairs for names in lists)
    if pairs and ("distinct_names" in conventions or not asked):
        yield from sorts.distinct(lists)
    if "existential_import" in conventions:
        yield from laws.existential_import(formulas)
    yield from puzzles.axioms(formulas, conventions, discourse)
    if "one_scene" in conventions:
        yield from captions.axioms(formulas, dictionary)
    if "relation_laws" in conventions:
        yield from sorts.sorts(words, sorts_needed(relations, words), dictionary)
    if "word_sorts" in conventions:
        yield from sorts.sorts(words, set(words), dictionary)
        yield from sorts.nominalisations(formulas, dictionary)
        yield from sorts.agents(words, dictionary)
        yield from sorts.unrepeatable(formulas, dictionary)
        yield from sorts.disjoint(formulas, dictionary)
        yield from sorts.members(formulas, dictionary)
        yield from (axiom for axiom in discourse.sexes if not axiom.gives.isdisjoint(words))
        yield from calendar(formulas)
    for setting in discourse.settings if "open_scope" in conventions else ():
        yield Axiom(setting, "a place or time that the hypothesis names exists", lexical=False)
    if "have_v" in words:
        yield from sorts.possession(discourse.possessed)
