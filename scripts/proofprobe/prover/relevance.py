"""Finds the few of many premises that a proof needs, so that Coq is spared the others.

The formulas are strengthened into Horn rules without functions: a disjunction gives all its sides,
and an existential has one witness. If the rules do not lead to ⊥, their consequences are a model of
the formulas. If they do, every refutation of the formulas follows some of the ways to ⊥.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from proofprobe.prover.theorem import Step, Theorem
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    AND,
    CONNECTIVES,
    EQUALS,
    FALSE,
    FORALL,
    IMPLIES,
    NOT,
    TRUE,
    App,
    Bind,
    Term,
    free_names,
    signed_atoms,
)

FEW = 5  # so many premises go to Coq as they are
MAX_MATCHES = 1_000_000

Name = str | int  # a constant, or a variable
Atom = tuple[Name, ...]  # the predicate, then its arguments
Names = Mapping[Name, Name]
Origin = tuple[int, tuple[int, ...]]  # a formula's number, and its outermost ∀ variables
BOTTOM: Atom = (FALSE,)
ENTITY = "entity"  # true of every constant
OPAQUE = "#"  # stands for every argument that is not a name, and begins invented names


class Rule(NamedTuple):
    body: tuple[Atom, ...]
    head: Atom
    origin: Origin | None


class TooManyMatchesError(Exception):
    """The rules have more consequences than are worth drawing."""


@lru_cache(maxsize=4)
def narrowed(theorem: Theorem) -> tuple[Theorem, ...]:
    """The theorem with each plan that is worth trying, in order. A countermodel leaves none."""
    if len(theorem.premises) <= FEW:
        return (theorem,)
    given = [*theorem.premises, *(axiom.formula for axiom in theorem.axioms)]
    closure = Closure(Rules(given, theorem.refuted[-1]).rules)
    widest: tuple[Step, ...] | None = None
    with suppress(TooManyMatchesError):
        closure.saturate()
        if BOTTOM not in closure.first:
            return ()
        widest = closure.all_ways()
    plans = [closure.first_way(), widest] if BOTTOM in closure.first else [widest]
    return tuple(replace(theorem, plan=plan) for plan in dict.fromkeys(plans))


class Rules:
    """Horn rules that imply some formulas, and the `denial` that every proof keeps."""

    def __init__(self, formulas: Sequence[Term], denial: Term) -> None:
        self.rules: list[Rule] = []
        self.fresh = count()
        self.origin: Origin | None = None
        self._assume(denial, True, {}, ())
        for number, formula in enumerate(formulas):
            names: dict[Name, Name] = {}
            variables = []
            while isinstance(formula, Bind) and formula.binder == FORALL:
                variables.append(next(self.fresh))
                names[formula.var], formula = variables[-1], formula.body
            self.origin = number, tuple(variables)
            self._assume(formula, True, names, ())
        atoms = [atom for rule in self.rules for atom in (*rule.body, rule.head)]
        for constant in dict.fromkeys([OPAQUE, *(name for atom in atoms for name in atom[1:])]):
            if isinstance(constant, str):
                self._add((), (ENTITY, constant))
        if any(atom[0] == EQUALS for atom in atoms):  # reflexivity, and equals for equals
            self._add((), (EQUALS, 0, 0))
            for atom in dict.fromkeys((atom[0], *range(1, len(atom))) for atom in atoms):
                for place in range(1, len(atom)):
                    self._add((atom, (EQUALS, place, 0)), _fill(atom, {place: 0}))

    def _add(self, body: tuple[Atom, ...], head: Atom, own: bool = False) -> None:
        bound = {name for atom in body for name in atom}
        free = [(ENTITY, name) for name in head if isinstance(name, int) and name not in bound]
        self.rules.append(Rule((*body, *free), head, self.origin if own else None))

    def _assume(self, term: Term, value: bool, names: Names, body: tuple[Atom, ...]) -> None:
        """Add rules that give `term` its value wherever `body` holds."""
        claims = []
        for part, sign in _alternatives(term, value):
            if any(asserted for _, asserted in signed_atoms(part, sign)):
                claims.append((part, sign))
            else:
                body += self._conditions(part, not sign, names)
        if not claims:
            self._add(body, BOTTOM, own=True)
        for part, sign in claims:
            if isinstance(part, Bind):
                new = next(self.fresh)
                name = new if (part.binder == FORALL) == sign else f"{OPAQUE}{new}"
                self._assume(part.body, sign, {**names, part.var: name}, body)
            elif parts := _signed_parts(part, sign):
                for conjunct in parts:
                    self._assume(*conjunct, names, body)
            else:
                self._add(body, _atom(part, names), own=True)

    def _conditions(self, term: Term, value: bool, names: Names) -> tuple[Atom, ...]:
        """Atoms that hold if `term` has its value, which must deny no atom."""
        if isinstance(term, str):
            return () if (term == TRUE) == value else (BOTTOM,)
        if isinstance(term, Bind):
            options = [(term.body, value)]
        elif term.head not in CONNECTIVES:
            return (_atom(term, names),)
        elif term.head == NOT or (term.head == AND) == value:
            parts = _signed_parts(term, value)
            return tuple(atom for part in parts for atom in self._conditions(*part, names))
        else:
            options = _signed_parts(term, value)
        # A predicate of its own forgets how it was shown, so that the ways do not multiply.
        head = _fill((f"{OPAQUE}{next(self.fresh)}", *sorted(free_names(term))), names)
        inner = {**names, term.var: next(self.fresh)} if isinstance(term, Bind) else names
        for option in options:
            self._add(self._conditions(*option, inner), head)
        return (head,)


def _signed_parts(term: Term, value: bool) -> list[tuple[Term, bool]]:
    """A connective's arguments, each with the value that speaks for `value`."""
    if not isinstance(term, App) or term.head not in CONNECTIVES:
        return []
    first, *rest = term.args
    return [(first, value != (term.head in (NOT, IMPLIES))), *((arg, value) for arg in rest)]


def _alternatives(term: Term, value: bool) -> list[tuple[Term, bool]]:
    """`term` has its value if any one of these has."""
    parts = _signed_parts(term, value)
    if parts and isinstance(term, App) and (term.head == NOT or (term.head == AND) != value):
        return [option for part in parts for option in _alternatives(*part)]
    return [(term, value)]


def _atom(term: Term, names: Names) -> Atom:
    assert isinstance(term, App)
    args = (a if isinstance(a, str) and a not in (TRUE, FALSE) else OPAQUE for a in term.args)
    return _fill((term.head, *args), names)


def _fill(atom: Atom, names: Names) -> Atom:
    return tuple(map(names.get, atom, atom))


class Closure:
    """The facts that follow from some rules, drawn breadth first."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules, self.matches = rules, 0
        self.queue: list[Atom] = []
        self.index: dict[Atom, list[Atom]] = defaultdict(list)
        self.first: dict[Atom, tuple[Rule, Names]] = {}
        # For each fact, the facts and the numbers of the formulas of all its derivations.
        self.grounds: dict[Atom, set[Atom]] = defaultdict(set)
        self.origins: dict[Atom, set[int]] = defaultdict(set)

    def saturate(self) -> None:
        waiting = defaultdict(list)
        for rule in self.rules:
            for place, atom in enumerate(rule.body):
                waiting[atom[0]].append((rule, atom, rule.body[:place] + rule.body[place + 1 :]))
            if not rule.body:
                self._conclude(rule, {})
        for fact in self.queue:
            for key in _keys(fact):
                self.index[key].append(fact)
            for rule, atom, rest in waiting[fact[0]]:
                for names in self._join(atom, [fact], rest, {}):
                    self._conclude(rule, names)

    def _conclude(self, rule: Rule, names: Names) -> None:
        fact = _fill(rule.head, names)
        if fact not in self.first:
            self.first[fact] = rule, names
            self.queue.append(fact)
        self.grounds[fact].update([_fill(atom, names) for atom in rule.body])
        if rule.origin:
            self.origins[fact].add(rule.origin[0])

    def _join(
        self, atom: Atom, facts: list[Atom], rest: tuple[Atom, ...], names: Names
    ) -> Iterator[Names]:
        """Every way to extend `names` so that `atom` is among `facts` and the rest is known."""
        self.matches += len(facts)
        if self.matches > MAX_MATCHES:
            raise TooManyMatchesError
        for fact in facts:
            more = dict(names)
            for name, constant in zip(atom, fact, strict=True):
                if constant != (more.setdefault(name, constant) if isinstance(name, int) else name):
                    break
            else:
                if not rest:
                    yield more
                    continue
                known = [self._candidates(_fill(other, more)) for other in rest]
                best = min(range(len(rest)), key=lambda place: len(known[place]))
                yield from self._join(rest[best], known[best], rest[:best] + rest[best + 1 :], more)

    def _candidates(self, atom: Atom) -> list[Atom]:
        return min((self.index[key] for key in _keys(atom)), key=len)

    def first_way(self) -> tuple[Step, ...]:
        """The instances that first gave ⊥, the last drawn first: Coq starts from the end."""
        steps, needed = [], {BOTTOM}
        for fact in reversed(self.queue):
            if fact in needed:
                rule, names = self.first[fact]
                needed.update(_fill(atom, names) for atom in rule.body)
                if rule.origin:
                    number, variables = rule.origin
                    values = (str(names.get(variable, OPAQUE)) for variable in variables)
                    steps.append(Step(number, tuple(takewhile(kind_of, values))))
        return tuple(dict.fromkeys(steps))

    def all_ways(self) -> tuple[Step, ...]:
        """The formulas that take part in any derivation of ⊥."""
        needed, new = set[Atom](), {BOTTOM}
        while new:
            needed |= new
            new = {ground for fact in new for ground in self.grounds[fact]} - needed
        return tuple(map(Step, sorted({n for fact in needed for n in self.origins[fact]})))


def _keys(atom: Atom) -> list[Atom]:
    """The entries of the index that hold every fact that fits `atom`."""
    return [(atom[0], place, name) for place, name in enumerate(atom) if isinstance(name, str)]
