"""Linear arithmetic over the bounds of a branch."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

import z3

from proofprobe.logic.atoms import Atom, Names, bound_of, ground

ROUNDS = 6
MARGIN = Fraction(1, 1000)  # by which a strict bound is met


def raised(
    bounds: Sequence[Atom], start: Mapping[Atom, Fraction], same: Names
) -> dict[Atom, Fraction] | None:
    """Try to meet the bounds by raising the values that are too low.

    That is enough for most counts and degrees, and much quicker than starting Z3.
    """
    values = dict(start)
    for _ in range(ROUNDS):
        broken = [b for b in map(bound_of, bounds) if b and not b.holds(values, same)]
        if not broken:
            return values
        for bound in broken:
            weight, measure = min(bound.measures, default=(0, None))
            if not measure or weight >= 0:
                return None
            excess = max(bound.total(values, same) + MARGIN * bound.strict, Fraction(0))
            key = ground(measure, same)
            values[key] = values.get(key, Fraction(0)) - excess / weight
    return None


class Arithmetic:
    """Solves linear bounds. It has its own Z3 context, so earlier problems cannot affect it."""

    def __init__(self) -> None:
        self.unknowns: dict[Atom, Any] = {}
        self.terms: dict[Atom, Any] = {}

    @cached_property
    def solver(self) -> Any:
        return z3.SimpleSolver(ctx=z3.Context())

    def solve(self, bounds: Sequence[Atom]) -> dict[Atom, Fraction] | tuple[Atom, ...]:
        """Values that meet all the bounds, or else some of them that clash."""
        terms = [self._term(atom) for atom in bounds]
        if self.solver.check(*terms) == z3.unsat:
            core = {term.get_id() for term in self.solver.unsat_core()}
            return tuple(a for a, term in zip(bounds, terms, strict=True) if term.get_id() in core)
        model = self.solver.model()
        return {a: model.eval(x, True).as_fraction() for a, x in self.unknowns.items()}

    def _term(self, atom: Atom) -> Any:
        if atom not in self.terms:
            bound, context = bound_of(atom), self.solver.ctx
            assert bound
            total = z3.RealVal(str(bound.constant), context)
            for weight, measure in bound.measures:
                if measure not in self.unknowns:
                    self.unknowns[measure] = z3.Real(len(self.unknowns), context)
                total += z3.RealVal(str(weight), context) * self.unknowns[measure]
            self.terms[atom] = total < 0 if bound.strict else total <= 0
        return self.terms[atom]
