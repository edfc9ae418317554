"""The stages that only the conventions of logic exercises switch on."""

from collections.abc import Sequence, Set

from proofprobe.semantics.discourse import Discourse
from proofprobe.semantics.puzzles import laws, names, ranges, subjects
from proofprobe.semantics.puzzles.abbreviations import abbreviated
from proofprobe.semantics.puzzles.connectives import reread
from proofprobe.semantics.puzzles.pronouns import PuzzleDiscourse
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.term import Term
from proofprobe.syntax.derivation import Derivation


def reworded(
    trees: list[Derivation], premises: int, conventions: Set[str], dictionary: Dictionary
) -> list[Derivation]:
    """The derivations of a problem, as the conventions read them. The premises come first."""
    if "repeated_terms" in conventions:
        trees = names.settle(trees, premises, dictionary)
    if "general_subjects" in conventions:
        trees = subjects.generalise(trees, premises, dictionary)
    return reread(trees, dictionary) if "repeated_terms" in conventions else trees


def discourse(conventions: Set[str], dictionary: Dictionary) -> Discourse:
    return (PuzzleDiscourse if "subjects_first" in conventions else Discourse)(dictionary)


def shortened(formulas: list[Term], conventions: Set[str]) -> list[Term]:
    return abbreviated(formulas) if "repeated_terms" in conventions else formulas


def axioms(formulas: Sequence[Term], conventions: Set[str], joined: Discourse) -> laws.Axioms:
    """The last of the formulas is the hypothesis."""
    if "existential_import" in conventions:
        yield from laws.people(formulas)
        yield from laws.excluded_kinds(formulas)
    if "one_range" in conventions and isinstance(joined, PuzzleDiscourse):
        yield from ranges.members(formulas, joined.subjects(len(formulas) - 1))
    if "repeated_terms" in conventions:
        yield from laws.agents(formulas, joined.dictionary)
        yield from laws.compounds(formulas)
        yield from laws.labels(formulas)
        yield from laws.participles(formulas)
        yield from laws.possessions(formulas, joined.dictionary)
