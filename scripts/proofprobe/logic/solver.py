"""Decides whether formulas can all be true. Every bound counts work, never time.

Most problems need a few dozen steps of the tableau, which is less than it takes to put them to
Z3. Z3 decides the others: its core then guides the tableau, or its model is the answer.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import z3

from proofprobe.logic.branch import ExhaustedError
from proofprobe.logic.languages import CONSTANT, MEASURE, PREDICATE, SmtLib
from proofprobe.logic.model import Model
from proofprobe.logic.proof import Proof
from proofprobe.logic.tableau import Tableau
from proofprobe.semantics.term import Term

# Depth and steps of the tableau's first tries. With depth 0, a rule has the same witnesses each
# time it fires, which keeps a model small when axioms feed one another.
TRIES = ((2, 2_000), (0, 60_000), (2, 60_000))
DEPTHS, STEPS = (2, 4, 8, 32, 128), 600_000
CHAIN = 12  # so many premises may be one long chain
RESOURCES = 1_500_000  # Z3's own measure of work
MAX_ATOMS = 50_000  # in a model of Z3's
UNCHECKED = "Z3 found a refutation"


class Undecided(NamedTuple):
    reason: str


Answer = Proof | Model | Undecided


def settle(formulas: Sequence[Term], axioms: int) -> Answer:
    """A refutation of the formulas, a model that the evaluator accepts, or why there is neither.

    The formulas from position `axioms` on are axioms, which the search tries last.
    """
    numbered = dict(enumerate(formulas))
    for depth, steps in TRIES:
        if settled := _checked(_tableau(numbered, axioms, depth, steps), formulas):
            return settled
    answer = ask_z3(formulas)
    if isinstance(answer, Model) and not all(map(answer.satisfies, formulas)):
        return Undecided("Z3's model does not pass the evaluator")
    if isinstance(answer, Undecided) and axioms > CHAIN:  # it is easier to follow than to search
        return _checked(_tableau(numbered, axioms, DEPTHS[0], STEPS), formulas) or answer
    if isinstance(answer, Model | Undecided):
        return answer
    for depth in DEPTHS:
        found = _tableau({number: numbered[number] for number in answer}, axioms, depth, STEPS)
        if isinstance(found, Proof):
            return found
        if found is None:
            break
    return Undecided(f"{UNCHECKED}, but no proof for Coq was built within {STEPS:,} steps")


def _checked(found: Proof | Model | bool | None, formulas: Sequence[Term]) -> Proof | Model | None:
    if isinstance(found, Model):
        return found if all(map(found.satisfies, formulas)) else None
    return found if isinstance(found, Proof) else None


def _tableau(
    formulas: Mapping[int, Term], axioms: int, depth: int, steps: int
) -> Proof | Model | bool | None:
    """Run the tableau. None means that its steps ran out, and False that it needs more depth."""
    try:
        found = Tableau(formulas, axioms, depth, steps).run()
    except (ExhaustedError, RecursionError):
        return None
    return False if isinstance(found, Proof) and found.guessed else found


def ask_z3(formulas: Sequence[Term]) -> list[int] | Model | Undecided:
    """The numbers of some formulas that cannot all be true, or a model."""
    language, context = SmtLib(), z3.Context()
    lines = [f"(assert {language.formula(formula)})" for formula in formulas]
    terms = z3.parse_smt2_string("".join([*language.declarations(), *lines]), ctx=context)
    solver = z3.SimpleSolver(ctx=context)
    solver.set("rlimit", RESOURCES, "core.minimize", True)
    for number, term in enumerate(terms):
        solver.assert_and_track(term, f"f{number}")
    verdict = solver.check()
    if verdict == z3.unsat:
        return sorted(int(mark.decl().name()[1:]) for mark in solver.unsat_core())
    if verdict == z3.unknown:
        return Undecided(f"Z3 reached its bound of {RESOURCES:,} units of work")
    return _read_model(solver.model(), language, context)


def _read_model(model: Any, language: SmtLib, context: Any) -> Model | Undecided:
    sort = z3.DeclareSort("Entity", context)
    universe = list(model.get_universe(sort) or [model.eval(z3.Const("any", sort), True)])
    if sum(len(universe) ** arity for _, _, arity in language.symbols.values()) > MAX_ATOMS:
        return Undecided(f"Z3's model has over {MAX_ATOMS:,} atoms, too many to check")
    entities = {element.get_id(): f"_w{n}" for n, element in enumerate(universe)}
    ranges = {PREDICATE: z3.BoolSort(context), MEASURE: z3.RealSort(context), CONSTANT: sort}
    facts, values, names = [], {}, {}
    for symbol, (name, role, arity) in language.symbols.items():
        function = z3.Function(name, *[sort] * arity, ranges[role])
        for args in product(universe, repeat=arity):
            value = model.eval(function(*args), True)
            atom = symbol, tuple(entities[arg.get_id()] for arg in args)
            if role == CONSTANT:
                names[symbol] = entities.get(value.get_id(), "_w0")
            elif role == MEASURE and z3.is_rational_value(value):
                values[atom] = value.as_fraction()
            elif z3.is_true(value):
                facts.append(atom)
    return Model(tuple(entities.values()), tuple(facts), values, names)
