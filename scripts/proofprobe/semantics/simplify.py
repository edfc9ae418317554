"""Rewrites a formula into an equivalent that is shorter and quicker to prove."""

from functools import lru_cache

from proofprobe.semantics.term import (
    EQUALS,
    EXISTS,
    LAMBDA,
    TRUE,
    App,
    Bind,
    Term,
    applications,
    conjoin,
    conjuncts,
    flatten,
    free_names,
    map_parts,
    rename,
    renumber,
)


@lru_cache(maxsize=1 << 10)
def simplify(formula: Term) -> Term:
    return renumber(_order(_identify(formula)))


def _identify(term: Term) -> Term:
    """Replace ∃y. x = y ∧ P(y) by P(x)."""
    term = map_parts(_identify, term)
    if isinstance(term, App) and term.head == EQUALS and term.args[0] == term.args[1]:
        return TRUE
    if not isinstance(term, Bind) or term.binder == LAMBDA:
        return term
    if term.var not in free_names(term.body):
        return term.body
    if term.binder != EXISTS:
        return term
    inner, conditions = flatten(term.body)
    for condition in conditions:
        if isinstance(condition, App) and condition.head == EQUALS and term.var in condition.args:
            (other,) = set(condition.args) - {term.var}
            if isinstance(other, str) and other not in inner:
                return _identify(rename({term.var: other}, term.body))
    return term


def _order(term: Term) -> Term:
    """Short conditions first: they rule out a wrong choice of entity before long ones are tried."""
    term = map_parts(_order, term)
    if isinstance(term, Bind) and term.binder == EXISTS:
        parts = sorted(conjuncts(term.body), key=lambda part: len(applications(part)))
        return Bind(EXISTS, term.var, conjoin(parts))
    return term
