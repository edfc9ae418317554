"""Decides one problem from one parser's formulas: P → H, and P → ¬H."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from proofprobe.prover.abduction import Abducer
from proofprobe.prover.coq import Coq, CoqError, CoqTimeoutError
from proofprobe.prover.countermodel import has_model
from proofprobe.prover.relevance import narrowed
from proofprobe.prover.theorem import BACKGROUND, Axiom, Theorem, identifier, polarised, symbols
from proofprobe.semantics.scene import one_participant, strengthen
from proofprobe.semantics.term import FALSE, Term, negate

Answer = TypeVar("Answer")
Memory = dict[tuple[str, Theorem], Any]


@dataclass(frozen=True)
class Verdict:
    label: str = "neutral"
    status: str = "unproved"
    reason: str = ""
    theorem: Theorem | None = None
    missing: tuple[str, ...] = ()

    @property
    def axioms(self) -> list[Axiom]:
        """The proof's axioms about content words."""
        used = self.theorem.axioms if self.theorem else ()
        return [axiom for axiom in used if axiom.source != BACKGROUND]


class Prover:
    """`opposed` tells whether an exclusion makes a contradiction within a scene.

    `memory` keeps Coq's answers, for experiments that prove the same problems again and again.
    """

    def __init__(
        self,
        coq: Coq,
        abducer: Abducer,
        scene: bool,
        opposed: Callable[[Axiom], bool],
        restart: bool = False,
        skip: bool = True,
        memory: Memory | None = None,
    ) -> None:
        self.coq, self.abducer, self.scene = coq, abducer, scene
        self.opposed, self.restart, self.skip = opposed, restart, skip
        self.memory = memory

    def decide(self, premises: tuple[Term, ...], hypothesis: Term, settled: str = "") -> Verdict:
        """A label that is `settled` already is worth proving only beside the other one."""
        asserted = strengthen(hypothesis) if self.scene else hypothesis
        claimed = set(symbols([hypothesis])) - set(symbols(premises))
        goals = {"entailment": hypothesis, "contradiction": negate(asserted)}
        try:
            proofs: dict[str, Theorem] = {}
            for label in sorted(goals, key=lambda label: label == settled):
                if label == settled and not proofs:
                    return Verdict()
                if proof := self._prove(Theorem(premises, goals[label]), claimed, asserted):
                    proofs[label] = proof
            if len(proofs) > 1:
                return Verdict(reason="both the hypothesis and its negation were proved")
            for label, proof in proofs.items():
                alone = [premises] if label == "entailment" else [premises, (asserted,)]
                # A hypothesis that contradicts itself by logic alone is a contradiction.
                for formulas in alone if proof.axioms else alone[:1]:
                    if self._attempt(Theorem(formulas, FALSE, proof.axioms)):
                        return Verdict(reason="the premises or the axioms contradict themselves")
                return Verdict(label, "proved", theorem=proof)
        except CoqError as error:
            status = "limit" if isinstance(error, CoqTimeoutError) else "error"
            return Verdict(status=status, reason=str(error))
        return Verdict(missing=self._missing(Theorem(premises, hypothesis), claimed))

    def _prove(self, theorem: Theorem, claimed: Set[str], asserted: Term) -> Theorem | None:
        """Try logic alone; if that sticks, ask for axioms and try again."""
        if proof := self._attempt(theorem):
            return proof
        if self.skip:
            best = self._with_axioms(theorem, *polarised(theorem.refuted), claimed, asserted)
            if not best.axioms or self._hopeless(best):
                return None
        has, lacks = self._ask(self._stuck_state, theorem)
        extended = self._with_axioms(theorem, has, lacks, claimed, asserted)
        if not extended.axioms:
            return None
        if self.restart and any(axiom.source != BACKGROUND for axiom in extended.axioms):
            self.coq.start()
        return self._attempt(extended)

    def _with_axioms(
        self, theorem: Theorem, has: Set[str], lacks: Set[str], claimed: Set[str], asserted: Term
    ) -> Theorem:
        axioms: list[Axiom] = []
        if "person_n" in lacks:
            axioms += self.abducer.names(symbols(theorem.refuted))
            has = has | {"person_n"} if axioms else has
        # Told of a man and of a person who does not ride, annotators think of two people.
        denying = self.scene and theorem.conclusion == negate(asserted)
        axioms += self.abducer.axioms(has, lacks, claimed, sparing=denying)
        if denying:
            axioms += self._one_participant(theorem.premises, asserted, axioms, claimed)
        return replace(theorem, axioms=tuple(dict.fromkeys(axioms)))

    def _one_participant(
        self, premises: tuple[Term, ...], asserted: Term, known: list[Axiom], claimed: Set[str]
    ) -> list[Axiom]:
        """That opposite words are said of one participant, and what its description takes."""
        exclusions = [a for a in known if not a.gives and self.opposed(a)]
        if not exclusions and not self.abducer.proposer:
            return []
        has, described = polarised(premises)[0], polarised([asserted])[0]
        support = self.abducer.axioms(has, described, sparing=True)
        gaps = described.difference(has, *(axiom.gives for axiom in support))
        exclusions += filter(self.opposed, self.abducer.opposites(has - described, gaps))
        excluded = {symbol for axiom in exclusions for symbol in axiom.needs & claimed}
        rules = [rule for symbol in sorted(excluded) for rule in one_participant(asserted, symbol)]
        return [*exclusions, *(Axiom(r, BACKGROUND) for r in rules), *support] if rules else []

    def _hopeless(self, theorem: Theorem) -> bool:
        formulas = [*theorem.refuted, *(axiom.formula for axiom in theorem.axioms)]
        return has_model(formulas) or not narrowed(theorem)

    def _ask(self, question: Callable[[Theorem], Answer], theorem: Theorem) -> Answer:
        if self.memory is None:
            return question(theorem)
        if (key := (question.__name__, theorem)) not in self.memory:
            self.memory[key] = question(theorem)
        return self.memory[key]

    def _stuck_state(self, theorem: Theorem) -> tuple[set[str], set[str]]:
        """The predicates that the open proof has and lacks, from Coq's `abduction` tactic."""
        output = self.coq.run(f"Theorem stuck{theorem.statement} abduction. Abort.")
        named = {identifier(symbol): symbol for symbol in symbols(theorem.refuted)}
        found = re.findall(r"PREDICATE\s+(true|false)\s+(\S+)", output)
        has, lacks = (
            {named[name] for sign, name in found if sign == side and name in named}
            for side in ("true", "false")
        )
        return has, lacks

    def _attempt(self, theorem: Theorem) -> Theorem | None:
        return None if self.skip and self._hopeless(theorem) else self._ask(self._proof, theorem)

    def _proof(self, theorem: Theorem, prune: bool = True) -> Theorem | None:
        """The theorem without its unused axioms, if Coq proves it and accepts `Qed`."""
        for planned in narrowed(theorem) or [theorem]:
            tactic = f"report ltac:({planned.tactic})" if theorem.axioms else planned.tactic
            script = f'Theorem attempt{planned.statement} first [{tactic} | idtac "STUCK"].'
            if "STUCK" not in (output := self.coq.run(script, size=planned.size)):
                break
            self.coq.run("Abort.", continuing=True)
        else:
            return None
        used = [
            theorem.axioms[int(n) - 1] for n in sorted(re.findall(r"USED\s+axiom(\d+)", output))
        ]
        if prune and len(used) < len(theorem.axioms):
            self.coq.run("Abort.", continuing=True)
            return self._attempt(replace(theorem, axioms=tuple(used))) or self._proof(
                theorem, False
            )
        self.coq.run("Qed. Reset attempt.", continuing=True)
        return planned

    def _missing(self, theorem: Theorem, claimed: Set[str]) -> tuple[str, ...]:
        """The words that a proof of the hypothesis would have to show and that nothing gives."""
        has, lacks = polarised(theorem.refuted)
        given = has.union(*(axiom.gives for axiom in self.abducer.axioms(has, lacks, claimed)))
        return tuple(sorted(lacks - given))
