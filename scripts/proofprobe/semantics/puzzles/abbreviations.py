"""Gives one predicate to a long term that a puzzle only repeats, such as "wants to sail alone".

What is wanted or possible needs nested quantifiers, and a chain of such terms exhausts the solver.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from proofprobe.semantics.assumptions import symbols
from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.term import (
    EXISTS,
    FORALL,
    App,
    Bind,
    Term,
    applications,
    free_names,
    map_parts,
    parts_of,
    rename,
    renumber,
    subterms,
    uses,
)

FEW = 4  # a problem with no more sentences than this is left as it is


def abbreviated(formulas: list[Term]) -> list[Term]:
    """A term stays whole if another has all of its words, or only words of its own."""
    if len(formulas) <= FEW:
        return formulas
    found = [term for formula in formulas if _is_nested(formula) for term in _terms(formula)]
    patterns = {term: _pattern(term) for term in found}
    counts = Counter(patterns[term][0] for term in found)
    words = {pattern: set(symbols([pattern])) for pattern in counts}
    short: dict[Term, Term] = {}
    for term, (pattern, subjects) in patterns.items():
        own = words[pattern]
        alike = sum(own <= other or other <= own for other in words.values())
        if counts[pattern] > 1 and alike == 1:
            lemma = "_".join(dict.fromkeys(word_of(word).lemma for word in symbols([pattern])))
            short[term] = App(Word(lemma, "a").symbol, tuple(subjects))

    def visit(term: Term) -> Term:
        return short.get(term) or map_parts(visit, term)

    return list(map(visit, formulas))


def _is_nested(formula: Term) -> bool:
    """Whether a universal quantifier stands anywhere but at the front."""
    inner = (part for outer in parts_of(formula) for part in subterms(outer))
    return any(isinstance(part, Bind) and part.binder == FORALL for part in inner)


def _terms(formula: Term) -> Iterator[Term]:
    """The outermost events with a content, and what is done "every day" and the like."""
    if isinstance(formula, Bind) and formula.binder == EXISTS:
        long = formula.var[0] == "e" if uses(formula, "Within") else _is_nested(formula)
        if long and len(_pattern(formula)[1]) == 1:
            yield formula
            return
    for part in parts_of(formula):
        yield from _terms(part)


def _pattern(term: Term) -> tuple[Term, Sequence[str]]:
    """The term without what it is said of: its variables, or else its first participant."""
    free = free_names(term)
    roles = [str(a.args[1]) for a in applications(term) if a.head in ("Subj", "Obj")]
    subjects = [n for n in free if not kind_of(n)] or [n for n in roles if n in free][:1]
    return renumber(rename(dict.fromkeys(subjects, "this"), term)), subjects
