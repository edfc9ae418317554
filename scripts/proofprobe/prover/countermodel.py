"""Recognises attempts that cannot succeed, so that Coq is spared them.

If formulas are all true in a world of one entity, nothing refutes them. In such a world each
predicate is simply true or false.
"""

from collections.abc import Sequence

from proofprobe.semantics.term import AND, EQUALS, IMPLIES, NOT, OR, TRUE, Bind, Term


def has_model(formulas: Sequence[Term]) -> bool:
    """True only if a one-entity model has been found and checked."""
    true = {EQUALS}
    while failing := [formula for formula in formulas if not _holds(formula, true)]:
        before = len(true)
        for formula in failing:
            _make(formula, True, true)
        if len(true) == before:
            return False
    return True


def _holds(term: Term, true: set[str]) -> bool:
    while isinstance(term, Bind):
        term = term.body
    if isinstance(term, str):
        return term == TRUE
    if term.head == AND:
        return all(_holds(arg, true) for arg in term.args)
    if term.head == OR:
        return any(_holds(arg, true) for arg in term.args)
    if term.head == NOT:
        return not _holds(term.args[0], true)
    if term.head == IMPLIES:
        return not _holds(term.args[0], true) or _holds(term.args[1], true)
    return term.head in true


def _make(term: Term, value: bool, true: set[str]) -> None:
    """Move towards giving `term` its value, only ever by making more predicates true."""
    while isinstance(term, Bind):
        term = term.body
    if isinstance(term, str):
        return
    if term.head == NOT:
        _make(term.args[0], not value, true)
    elif term.head in (AND, OR, IMPLIES):
        aims = [(arg, value) for arg in reversed(term.args)]
        if term.head == IMPLIES:
            aims[1] = (term.args[0], not value)
        one_is_enough = (term.head == AND) != value
        if one_is_enough and _holds(term, true) == value:
            return
        before = len(true)
        for arg, aim in aims:
            _make(arg, aim, true)
            if one_is_enough and len(true) > before:
                return
    elif value:
        true.add(term.head)
