"""Terms and formulas. A variable or a constant is its name."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from operator import is_
from typing import NamedTuple, TypeGuard

AND, OR, NOT, IMPLIES, EQUALS = "∧", "∨", "¬", "→", "="
LAMBDA, EXISTS, FORALL = "λ", "∃", "∀"
TRUE, FALSE = "⊤", "⊥"
LESS, AT_MOST, PLUS, TIMES = "<", "≤", "+", "×"
CONNECTIVES = (AND, OR, NOT, IMPLIES)
COMPARISONS = (LESS, AT_MOST)


class App(NamedTuple):
    """A predicate, function or connective with its arguments."""

    head: str
    args: tuple["Term", ...]


class Bind(NamedTuple):
    """λ, ∃ or ∀ with its variable and its scope."""

    binder: str
    var: str
    body: "Term"


Term = str | App | Bind


class MeaningError(ValueError):
    """Why a derivation has no formula."""


class LimitError(MeaningError):
    """A sentence whose formula would be too large."""


def is_number(name: str) -> bool:
    """Whether a name is a numeral, such as 12 or 3/4."""
    return name.isascii() and name.replace("/", "", 1).isdecimal()


def is_a(term: Term, *heads: str) -> TypeGuard[App]:
    return isinstance(term, App) and term.head in heads


def conjuncts(term: Term) -> tuple[Term, ...]:
    if isinstance(term, App) and term.head == AND:
        return term.args
    return () if term == TRUE else (term,)


def conjoin(terms: Iterable[Term]) -> Term:
    """A flat conjunction, without ⊤ or repeats."""
    parts = tuple(dict.fromkeys([part for term in terms for part in conjuncts(term)]))
    return App(AND, parts) if len(parts) > 1 else parts[0] if parts else TRUE


def negate(term: Term) -> Term:
    return App(NOT, (term,))


def implies(condition: Term, consequence: Term) -> Term:
    return consequence if condition == TRUE else App(IMPLIES, (condition, consequence))


def apply(head: str, args: Iterable[Term]) -> Term:
    return conjoin(args) if head == AND else App(head, tuple(args))


def bind(binder: str, variables: Iterable[str], body: Term) -> Term:
    for var in reversed(list(variables)):
        body = Bind(binder, var, body)
    return body


def parts_of(term: Term) -> tuple[Term, ...]:
    return () if isinstance(term, str) else term.args if isinstance(term, App) else (term.body,)


def map_parts(change: Callable[[Term], Term], term: Term) -> Term:
    """`term` with `change` applied to its immediate parts. If none changes, it is not rebuilt."""
    if isinstance(term, App):
        args = list(map(change, term.args))
        return term if all(map(is_, args, term.args)) else apply(term.head, args)
    if isinstance(term, str) or (body := change(term.body)) is term.body:
        return term
    return Bind(term.binder, term.var, body)


def subterms(term: Term) -> Iterator[Term]:
    """Every part, outermost first and from left to right."""
    stack = [term]
    while stack:
        yield (part := stack.pop())
        if isinstance(part, App):
            stack += part.args[::-1]
        elif isinstance(part, Bind):
            stack.append(part.body)


@lru_cache(maxsize=1 << 8)
def applications(term: Term) -> tuple[App, ...]:
    return tuple([part for part in subterms(term) if isinstance(part, App)])


def uses(term: Term, *heads: str) -> bool:
    """Whether any of these predicates or markers occurs in the term."""
    return not _heads(term).isdisjoint(heads)


@lru_cache(maxsize=1 << 10)
def _heads(term: Term) -> frozenset[str]:
    return frozenset([atom.head for atom in applications(term)])


def rewrite(change: Callable[[App], Term], term: Term, *heads: str) -> Term:
    """`term` with `change` applied to every application, innermost first.

    With `heads`, it is applied only to the applications of those.
    """

    def visit(part: Term) -> Term:
        if isinstance(part, str):
            return part
        part = map_parts(visit, part)
        return change(part) if isinstance(part, App) and (not heads or part.head in heads) else part

    return visit(term) if not heads or uses(term, *heads) else term


def rename(names: Mapping[str, str], term: Term) -> Term:
    """Replace variables, constants and predicates. No new name may be bound inside `term`."""
    if isinstance(term, str):
        return names.get(term, term)
    if not names:
        return term
    if isinstance(term, App):
        return App(names.get(term.head, term.head), tuple([rename(names, a) for a in term.args]))
    return Bind(term.binder, names.get(term.var, term.var), rename(names, term.body))


@lru_cache(maxsize=1 << 12)
def free_names(term: Term) -> frozenset[str]:
    """The constants and unbound variables that stand as arguments."""
    if isinstance(term, str):
        return frozenset(() if term in (TRUE, FALSE) or is_number(term) else (term,))
    if isinstance(term, Bind):
        return free_names(term.body) - {term.var}
    return frozenset[str]().union(*map(free_names, term.args))


@lru_cache(maxsize=1 << 10)
def renumber(term: Term, prefix: str = "") -> Term:
    """Number bound variables in order, so that formulas that differ only in them become equal."""
    numbers = count(1)

    def visit(part: Term, names: dict[str, str]) -> Term:
        if isinstance(part, str):
            return names.get(part, part)
        if isinstance(part, App):
            return App(part.head, tuple([visit(arg, names) for arg in part.args]))
        var = f"{part.var[0] if part.var[0] in 'ew' else 'x'}{prefix}{next(numbers)}"
        return Bind(part.binder, var, visit(part.body, names | {part.var: var}))

    return visit(term, {})


def flatten(term: Term) -> tuple[list[str], list[Term]]:
    """What a formula asserts outright: its outermost existential variables and its conditions."""
    variables: list[str] = []
    conditions: list[Term] = []
    stack = [term]
    while stack:
        part = stack.pop()
        if isinstance(part, Bind) and part.binder == EXISTS:
            variables.append(part.var)
            stack.append(part.body)
        elif isinstance(part, App) and part.head == AND:
            stack.extend(reversed(part.args))
        elif part != TRUE:
            conditions.append(part)
    return variables, conditions


def signed_atoms(term: Term, positive: bool = True) -> Iterator[tuple[App, bool]]:
    """Each atomic formula, and whether it is asserted (True) or has to be shown (False).

    What is counted or measured is both, since a bound may point either way.
    """
    if isinstance(term, Bind):
        yield from signed_atoms(term.body, positive)
    elif isinstance(term, App) and term.head in CONNECTIVES:
        for place, arg in enumerate(term.args):
            flips = place == 0 and term.head in (NOT, IMPLIES)
            yield from signed_atoms(arg, positive != flips)
    elif is_a(term, "At"):
        yield from signed_atoms(term.args[1], positive)
    elif is_a(term, *COMPARISONS):
        yield from ((part, sign) for part in applications(term) for sign in (True, False))
    elif isinstance(term, App):
        yield term, positive
