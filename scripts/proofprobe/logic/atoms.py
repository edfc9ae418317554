"""Atomic formulas in first-order form.

An atom with anything but names for arguments, such as `might_o(∃e. leave_v(e) ∧ Subj(e, x))`,
becomes a predicate of its own: its text, with a numbered hole wherever it mentions an entity.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from proofprobe.semantics.notation import NAME, parse, show
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    COMPARISONS,
    EQUALS,
    FALSE,
    LESS,
    NOT,
    PLUS,
    TIMES,
    TRUE,
    App,
    Bind,
    Term,
    is_a,
    is_number,
    rename,
)

Atom = tuple[str, tuple[str, ...]]  # a predicate or a function, and its arguments
Names = Mapping[str, str]
ENTITY = ""  # the predicate that is true of everything


class Bound(NamedTuple):
    """An inequality: a constant plus a weighted sum of measures is below, or at most, zero."""

    strict: bool
    constant: Fraction
    measures: tuple[tuple[Fraction, Atom], ...]

    def total(self, values: Mapping[Atom, Fraction], names: Names) -> Fraction:
        """The sum. A measure that has no value counts as zero."""
        total = self.constant
        for weight, measure in self.measures:
            if value := values.get(ground(measure, names)):
                total += weight * value
        return total

    def holds(self, values: Mapping[Atom, Fraction], names: Names) -> bool:
        total = self.total(values, names).numerator
        return total < 0 if self.strict else total <= 0


def _is_entity(term: Term) -> bool:
    return isinstance(term, str) and not (
        term in (TRUE, FALSE) or is_number(term) or kind_of(term) == "d"
    )


@lru_cache(maxsize=1 << 15)
def lift(term: Term) -> Atom:
    if isinstance(term, App) and all(map(_is_entity, term.args)):
        return term.head, tuple(map(str, term.args))
    args: list[str] = []
    numbers = count(1)

    def visit(part: Term, bound: Names) -> Term:
        if isinstance(part, App):
            return App(part.head, tuple([visit(arg, bound) for arg in part.args]))
        if isinstance(part, Bind):
            var = f"y{next(numbers)}"
            return Bind(part.binder, var, visit(part.body, {**bound, part.var: var}))
        if part in bound or not _is_entity(part):
            return bound.get(part, part)
        args.append(part)
        return f"_{len(args) - 1}"

    return show(visit(term, {})), tuple(args)


_shape = lru_cache(maxsize=1 << 12)(parse)


def lower(atom: Atom) -> Term:
    """The inverse of `lift`."""
    predicate, args = atom
    if args and (predicate == EQUALS or NAME.fullmatch(predicate)):
        return App(predicate, args)
    return rename({f"_{n}": arg for n, arg in enumerate(args)}, _shape(predicate))


def ground(atom: Atom, names: Names) -> Atom:
    return atom[0], tuple([names.get(arg, arg) for arg in atom[1]])


@lru_cache(maxsize=1 << 15)
def bound_of(atom: Atom) -> Bound | None:
    """What a comparison, or its negation, says in linear form. None for any other atom."""
    if not any(sign in atom[0] for sign in COMPARISONS):
        return None
    term = lower(atom)
    denied = is_a(term, NOT)
    term = term.args[0] if is_a(term, NOT) else term
    if not is_a(term, *COMPARISONS):
        return None
    low, high = reversed(term.args) if denied else term.args
    parts = [*_summands(low, Fraction(1)), *_summands(high, Fraction(-1))]
    constant = sum((weight for weight, measure in parts if not measure), Fraction(0))
    measures = tuple((weight, measure) for weight, measure in parts if measure)
    return Bound((term.head == LESS) != denied, constant, measures)


def _summands(term: Term, weight: Fraction) -> Iterator[tuple[Fraction, Atom | None]]:
    if isinstance(term, str) and is_number(term):
        yield weight * Fraction(term), None
    elif is_a(term, PLUS):
        for arg in term.args:
            yield from _summands(arg, weight)
    elif is_a(term, TIMES):
        yield from _summands(term.args[1], weight * Fraction(str(term.args[0])))
    else:
        yield weight, lift(term)
