"""A theorem, and how it is written for Coq."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from proofprobe.logic.proof import Proof
from proofprobe.logic.script import COQ, identifier, script
from proofprobe.logic.solver import Answer, settle
from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.notation import show
from proofprobe.semantics.symbols import kind_of, type_of
from proofprobe.semantics.term import (
    NOT,
    App,
    Term,
    applications,
    free_names,
    is_a,
    negate,
    parts_of,
    renumber,
    rewrite,
    uses,
)


@dataclass(frozen=True)
class Theorem:
    premises: tuple[Term, ...]
    conclusion: Term
    axioms: tuple[Axiom, ...] = ()

    @cached_property
    def formulas(self) -> dict[str, Term]:
        """What a proof shows to be inconsistent, by name: premises, supposition, axioms."""
        goal = self.conclusion
        given = {f"premise{n}": premise for n, premise in enumerate(self.premises, 1)}
        given["supposition"] = goal.args[0] if is_a(goal, NOT) else negate(goal)
        given |= {f"axiom{n}": axiom.formula for n, axiom in enumerate(self.axioms, 1)}
        return _with_named_states(given)

    def settle(self) -> Answer:
        return settle(list(self.formulas.values()), len(self.premises) + 1)

    @cached_property
    def constants(self) -> list[str]:
        return symbols(self.formulas.values())

    @cached_property
    def statement(self) -> str:
        """Everything that follows the theorem's name, up to its proof."""
        types = defaultdict(list)
        for symbol in self.constants:
            types[" -> ".join(type_of(symbol))].append(identifier(symbol))
        lines = [f"({' '.join(names)} : {type_})" for type_, names in types.items()]
        given = [(name, f) for name, f in self.formulas.items() if name != "supposition"]
        lines += [f"({name} : {show(formula, COQ)})" for name, formula in given]
        supposed = self.formulas["supposition"]
        goal = negate(supposed) if is_a(self.conclusion, NOT) else parts_of(supposed)[0]
        return "".join(f"\n  {line}" for line in lines) + f" :\n  {show(goal, COQ)}."


@dataclass(frozen=True)
class Proved:
    """A theorem with only the axioms that it needs. `names` are those of the proof's formulas."""

    theorem: Theorem
    proof: Proof
    names: dict[int, str]

    @classmethod
    def of(cls, theorem: Theorem, proof: Proof) -> "Proved":
        first = len(theorem.premises) + 1
        used = sorted(number for number in proof.given if number >= first)
        axioms = tuple(theorem.axioms[number - first] for number in used)
        pruned = Theorem(theorem.premises, theorem.conclusion, axioms)
        return cls(pruned, proof, dict(zip([*range(first), *used], pruned.formulas, strict=True)))

    @property
    def is_vacuous(self) -> bool:
        """Whether the premises and the axioms are absurd whatever the conclusion."""
        return len(self.theorem.premises) not in self.proof.given

    @cached_property
    def _body(self) -> str:
        direct = is_a(self.theorem.conclusion, NOT)
        lines = [f"{'' if direct else 'apply classically; '}intro supposition."]
        lines += script(self.proof, self.names, set(self.theorem.constants))
        return "".join(f"  {line}\n" for line in lines)

    def script(self, name: str) -> str:
        return f"Theorem {name}{self.theorem.statement}\nProof.\n{self._body}Qed.\n"


def _with_named_states(given: dict[str, Term]) -> dict[str, Term]:
    """If no state depends on a variable, each is one entity, and so can be a constant."""
    stating = (formula for formula in given.values() if uses(formula, "State"))
    states = [atom for formula in stating for atom in applications(formula) if atom.head == "State"]
    if not states or not all(kind_of(name) for state in states for name in free_names(state)):
        return given
    names: dict[Term, str] = {}

    def name(state: App) -> Term:
        return names.setdefault(renumber(state), f"state-{len(names) + 1}_c")

    return {key: rewrite(name, formula, "State") for key, formula in given.items()}


def theorem_name(problem_id: str) -> str:
    return "problem_" + re.sub(r"[^A-Za-z0-9_]", "_", problem_id)
