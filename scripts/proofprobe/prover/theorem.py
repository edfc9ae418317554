"""Axioms and theorems, and how they are written for Coq."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from proofprobe.semantics.notation import Dialect, show
from proofprobe.semantics.symbols import kind_of, type_of
from proofprobe.semantics.term import (
    CONNECTIVES,
    EQUALS,
    FORALL,
    IMPLIES,
    NOT,
    App,
    Bind,
    Term,
    negate,
    signed_atoms,
    subterms,
)

BACKGROUND, RELATIONS = "background", "relations"
# A learned table also blocks the axioms of other sources that did harm in training.
WORD, PHRASE, BLOCKED = "learned word", "learned phrase", "learned block"
MAX_FUEL, DEPTH = 300, 2


@lru_cache(maxsize=1 << 16)
def identifier(symbol: str) -> str:
    """Only ASCII letters, digits, _ and ' reach Coq, and a word's suffix makes it no keyword."""
    escaped = re.sub(r"[^A-Za-z0-9_']", lambda found: f"'{ord(found[0]):x}'", symbol)
    return escaped if escaped[0].isalpha() else f"_{escaped}"


COQ = Dialect(
    {"∧": "/\\", "∨": "\\/", "¬": "~ ", "→": "->", "⊤": "True", "⊥": "False"},
    {"λ": "fun {} : Entity => ", "∃": "exists {} : Entity, ", "∀": "forall {} : Entity, "},
    identifier,
    brackets=False,
)


@dataclass(frozen=True)
class Axiom:
    """An assumption about words. `forward` has Coq draw all its consequences."""

    formula: Term
    source: str
    forward: bool = False

    @cached_property
    def needs(self) -> frozenset[str]:
        """The words without which it is of no use."""
        return polarised([self.formula])[1]

    @cached_property
    def gives(self) -> frozenset[str]:
        return polarised([self.formula])[0]

    @property
    def gist(self) -> tuple[frozenset[str], frozenset[str]]:
        """The same for s → ¬o and o → ¬s, whatever their variables and source."""
        return self.needs, self.gives

    @cached_property
    def statement(self) -> str:
        body = self.formula
        while isinstance(body, Bind) and body.binder == FORALL:
            body = body.body
        text = show(self.formula, COQ)
        if isinstance(body, App) and body.head != IMPLIES:
            return text
        head = body.args[1] if isinstance(body, App) else body
        atomic = isinstance(head, App) and head.head not in (*CONNECTIVES, EQUALS)
        return text if atomic and body != self.formula and not self.forward else f"rule ({text})"

    @property
    def is_rule(self) -> bool:
        """Whether the search applies it forwards."""
        return self.statement.startswith("rule ")

    def __str__(self) -> str:
        return f"{show(self.formula)} [{self.source}]"


class Step(NamedTuple):
    """A formula, counted through the premises and then the axioms, applied to some constants."""

    formula: int
    constants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Theorem:
    """With a `plan`, the proof sets aside all premises and axioms but those of the plan."""

    premises: tuple[Term, ...]
    conclusion: Term
    axioms: tuple[Axiom, ...] = ()
    plan: tuple[Step, ...] | None = None

    @property
    def refuted(self) -> list[Term]:
        """What a proof shows to be inconsistent, apart from the axioms."""
        return [*self.premises, negate(self.conclusion)]

    @property
    def bounds(self) -> str:
        """The search's fuel, enough to close a chain through all premises, and its depth."""
        fuel = min(MAX_FUEL, 12 + len(self.premises) * (len(self.premises) + 3))
        formulas = [*self.refuted, *(axiom.formula for axiom in self.axioms)]
        return f"{fuel} {DEPTH if any(_nests(formula, True) for formula in formulas) else 0}"

    @cached_property
    def statement(self) -> str:
        """Everything that follows the theorem's name, up to its proof."""
        formulas = [*self.premises, self.conclusion]
        types = defaultdict(list)
        for symbol in symbols([*formulas, *(axiom.formula for axiom in self.axioms)]):
            types[" -> ".join(type_of(symbol))].append(identifier(symbol))
        lines = [f"({' '.join(names)} : {type_})" for type_, names in types.items()]
        lines += [f"(axiom{n} : {axiom.statement})" for n, axiom in enumerate(self.axioms, 1)]
        claim = " ->\n  ".join(f"({show(formula, COQ)})" for formula in formulas)
        return "".join(f"\n  {line}" for line in lines) + f" :\n  {claim}."

    @property
    def tactic(self) -> str:
        if self.plan is None:
            return f"prove {self.bounds}"
        count = len(self.premises)
        names = [f"premise{n}" for n in range(1, count + 1)]
        names += [f"axiom{n}" for n in range(1, len(self.axioms) + 1)]
        given, kept = [], []
        for number, constants in self.plan:
            if number < count or (constants and self.axioms[number - count].is_rule):
                instance = " ".join([names[number], *map(identifier, constants)])
                given.append(f"({instance})" if constants else instance)
            else:
                kept.append(names[number])
        needed = {step.formula for step in self.plan}
        steps = [
            f"intros {' '.join(names[n] if n in needed else '_' for n in range(count))}",
            f"generalize {' '.join(given)}" if given else "",
            f"clear - {' '.join(dict.fromkeys(kept))}" if kept else "clear",
            f"prove {self.bounds}",
        ]
        return ";\n  ".join(filter(None, steps))

    @property
    def size(self) -> int:
        """The statement's length, less most of the premises that the proof sets aside."""
        share = 1 if self.plan is None else 0.1 + len(self.plan) / len(self.premises)
        return round(len(self.statement) * share)

    def script(self, name: str) -> str:
        return f"Theorem {name}{self.statement}\nProof. {self.tactic}. Qed.\n"


def _nests(term: Term, asserted: bool) -> bool:
    """Whether a negation, an implication or a universal may have to be shown."""
    if isinstance(term, Bind):
        return (term.binder == FORALL and not asserted) or _nests(term.body, asserted)
    if isinstance(term, str) or term.head not in CONNECTIVES:
        return False
    if term.head not in (NOT, IMPLIES):
        return any(_nests(arg, asserted) for arg in term.args)
    first, *rest = term.args
    if term.head == NOT and asserted and isinstance(first, App) and first.head == NOT:
        return _nests(first.args[0], True)
    return not asserted or _nests(first, False) or any(_nests(arg, True) for arg in rest)


def symbols(formulas: Iterable[Term]) -> list[str]:
    """The words of some formulas, in order of appearance."""
    parts = (part for formula in formulas for part in subterms(formula) if kind_of(part))
    return list(dict.fromkeys(part if isinstance(part, str) else part[0] for part in parts))


def polarised(formulas: Iterable[Term]) -> tuple[frozenset[str], frozenset[str]]:
    """The predicates that some formulas assert, and those that they would have to show."""
    found: dict[bool, set[str]] = {True: set(), False: set()}
    for formula in formulas:
        for atom, positive in signed_atoms(formula):
            if kind_of(atom):
                found[positive].add(atom.head)
    return frozenset(found[True]), frozenset(found[False])


def theorem_name(problem_id: str) -> str:
    return "problem_" + re.sub(r"[^A-Za-z0-9_]", "_", problem_id)
