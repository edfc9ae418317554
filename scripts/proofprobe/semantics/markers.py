"""Reading and writing the markers that templates leave for the later stages."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from proofprobe.semantics.symbols import COUNTERS, HINTS, QUANTIFIERS
from proofprobe.semantics.term import (
    EXISTS,
    TRUE,
    App,
    Bind,
    LimitError,
    Term,
    applications,
    conjoin,
    conjuncts,
    free_names,
    is_a,
    map_parts,
    rename,
    rewrite,
    subterms,
)

KINDS = frozenset((*QUANTIFIERS, *COUNTERS))
MAX_SIZE = 6000  # the parts of one sentence's formula


class Quantifier(NamedTuple):
    """What a template writes as `∃x. Every(x, restrictor, scope)`; the ∃ only binds x."""

    kind: str
    var: str
    restrictor: Term
    scope: Term
    bound: Term = TRUE

    @property
    def term(self) -> Term:
        args = (self.var, self.restrictor, self.scope, self.bound)
        return Bind(EXISTS, self.var, App(self.kind, args if self.kind in COUNTERS else args[:3]))

    def but(self, **changes: Term) -> Term:
        return self._replace(**changes).term  # type: ignore[arg-type]

    @property
    def is_plural(self) -> bool:
        return self.kind in (*COUNTERS, "And") or mark("Plural", self.var) in conjuncts(
            self.restrictor
        )

    def hinted(self, *hints: str) -> bool:
        said = applications(self.scope)
        return any(mark(hint, self.var) in said for hint in hints)


def quantifier(term: Term) -> Quantifier | None:
    if isinstance(term, Bind) and isinstance(term.body, App) and term.body.head in KINDS:
        return Quantifier(term.body.head, term.var, *term.body.args[1:])
    return None


def each_quantifier(change: Callable[[Quantifier], Term], term: Term) -> Term:
    """`term` with `change` applied to every quantifier, innermost first."""

    def visit(part: Term) -> Term:
        if isinstance(part, str):
            return part
        found = quantifier(part := map_parts(visit, part))
        return limited(changed) if found and (changed := change(found)) != part else part

    return visit(term)


def limited(term: Term) -> Term:
    if next(islice(subterms(term), MAX_SIZE, None), None):
        raise LimitError(f"the formula has over {MAX_SIZE:,} parts")
    return term


def mark(head: str, *args: Term) -> App:
    return App(head, args)


def without(term: Term, *heads: str) -> Term:
    return rewrite(lambda atom: TRUE, term, *heads)


def mentions(term: Term, var: str) -> bool:
    """Whether a formula says something of a variable. Hints say nothing."""
    return var in free_names(without(term, *HINTS, "Bearer"))


def at(term: Term, var: str, value: Term) -> Term:
    return rename({var: str(value)}, term)


def fill_slots(members: Term, var: str, say: Callable[[Term], Term]) -> Term:
    """A noun phrase that was given `Slot(y, var)` for a scope, with `say(y)` in its place."""
    return rewrite(lambda a: say(a.args[0]) if a.args[1] == var else a, members, "Slot")


def take(term: Term, head: str) -> tuple[list[App], Term]:
    """The conjuncts with a given head, and the others."""
    parts = conjuncts(term)
    return [p for p in parts if is_a(p, head)], conjoin(p for p in parts if not is_a(p, head))
