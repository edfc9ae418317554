"""Finite models, and an evaluator of formulas that shares no reasoning with the search."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from proofprobe.logic.atoms import Atom, Names, bound_of, ground, lift
from proofprobe.semantics.term import (
    AND,
    COMPARISONS,
    CONNECTIVES,
    EQUALS,
    EXISTS,
    IMPLIES,
    NOT,
    TRUE,
    App,
    Bind,
    Term,
    is_a,
    renumber,
    subterms,
)

Test = Callable[["Model", dict[str, str]], bool]


@dataclass(frozen=True)
class Model:
    """A finite model, in which only the `facts` are true.

    A constant names itself, unless `names` gives it another entity.
    """

    entities: tuple[str, ...]
    facts: tuple[Atom, ...]
    values: Mapping[Atom, Fraction]
    names: Names

    @cached_property
    def true(self) -> frozenset[Atom]:
        return frozenset(self.facts)

    @cached_property
    def columns(self) -> Mapping[tuple[object, ...], set[str]]:
        """The entities at each place of each predicate: all, and those beside a given other."""
        found = defaultdict[tuple[object, ...], set[str]](set)
        for predicate, args in self.facts:
            for place, arg in enumerate(args):
                found[predicate, place].add(arg)
                if len(args) == 2:
                    found[predicate, place, args[1 - place]].add(arg)
        return found

    def satisfies(self, formula: Term) -> bool:
        return self.satisfies_with(renumber(formula), self.names)

    def satisfies_with(self, part: Term, names: Names) -> bool:
        """Evaluate part of a renumbered formula. `names` gives its free variables their values."""
        return _test(part)(self, dict(names))


@lru_cache(maxsize=1 << 13)
def _test(term: Term) -> Test:
    if isinstance(term, str):
        return lambda model, names: term == TRUE
    if isinstance(term, Bind):
        return _quantified(term)
    if term.head in CONNECTIVES:
        tests = [_test(arg) for arg in term.args]
        if term.head == NOT:
            return lambda model, names: not tests[0](model, names)
        if term.head == IMPLIES:
            return lambda model, names: not tests[0](model, names) or tests[1](model, names)
        combine = all if term.head == AND else any
        return lambda model, names: combine(test(model, names) for test in tests)
    atom = lift(term)
    if bound := bound_of(atom):
        return lambda model, names: bound.holds(model.values, names)
    if atom[0] == EQUALS:
        return lambda model, names: len(set(ground(atom, names)[1])) == 1
    return lambda model, names: ground(atom, names) in model.true


def _quantified(term: Bind) -> Test:
    """Only entities that stand in the right places can be an example, or a counterexample."""
    sought, var, test = term.binder == EXISTS, term.var, _test(term.body)
    inner = {var} | {part.var for part in subterms(term.body) if isinstance(part, Bind)}
    places = [
        (predicate, args.index(var), [arg for arg in args if arg not in inner and len(args) == 2])
        for predicate, args in _required(term.body, sought)
        if var in args
    ]

    def decide(model: Model, names: dict[str, str]) -> bool:
        columns = [
            model.columns[predicate, place, *[names.get(arg, arg) for arg in known]]
            for predicate, place, known in places
        ]
        for entity in set.intersection(*columns) if columns else model.entities:
            names[var] = entity
            if test(model, names) == sought:
                return sought
        return not sought

    return decide


def _required(term: Term, value: bool) -> Iterator[Atom]:
    """Atoms that must be true of some entities for `term` to have `value`."""
    if isinstance(term, Bind):
        yield from _required(term.body, value)
    elif is_a(term, NOT):
        yield from _required(term.args[0], not value)
    elif is_a(term, IMPLIES):
        if not value:
            yield from (*_required(term.args[0], True), *_required(term.args[1], False))
    elif is_a(term, *CONNECTIVES):
        if (term.head == AND) == value:
            yield from (atom for arg in term.args for atom in _required(arg, value))
    elif value and isinstance(term, App) and term.head not in (EQUALS, *COMPARISONS):
        yield lift(term)
