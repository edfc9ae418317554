"""Decides one problem from one parser's formulas: P → H, and P → ¬H."""

import re
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field, replace
from itertools import count

from proofprobe.logic.model import Model
from proofprobe.logic.proof import Proof
from proofprobe.logic.script import identifier
from proofprobe.logic.solver import UNCHECKED, Answer, Undecided
from proofprobe.prover.abduction import Abducer, context_of
from proofprobe.prover.coq import Coq, CoqError, RefusedError
from proofprobe.prover.theorem import Proved, Theorem
from proofprobe.semantics.analysis import Analysis
from proofprobe.semantics.assumptions import Axiom, polarised, symbols
from proofprobe.semantics.laws import DISTINCT, IMPORT, conditions, disputed_conditions
from proofprobe.semantics.reading import Reading
from proofprobe.semantics.scene import generalised, one_participant
from proofprobe.semantics.situations import situated
from proofprobe.semantics.term import FALSE, IMPLIES, Term, conjuncts, implies, is_a, negate

Memory = dict[Theorem, Proved | Model | Undecided]
AGAINST_AXIOMS, ABSURD = "the premises contradict the axioms", "the premises contradict themselves"
NEITHER = "neither the hypothesis nor its negation follows"


@dataclass(frozen=True)
class Verdict:
    """A label and its evidence.

    If neutral, `open` is the failed entailment, and `model` says why.
    """

    label: str = "neutral"
    status: str = "unproved"
    reason: str = ""
    proved: Proved | None = None
    open: Theorem | None = None
    model: Model | None = None

    @property
    def axioms(self) -> list[Axiom]:
        """The proof's axioms about content words."""
        return [a for a in (self.proved.theorem.axioms if self.proved else ()) if a.lexical]


@dataclass
class Prover:
    """`opposed` tells whether an exclusion makes a contradiction within a scene.

    With `tactic`, Coq reads the stuck proof state, as in the paper; `skip` spares it the states
    for which there is no axiom. `memory` keeps answers, for experiments that repeat problems.
    """

    coq: Coq
    abducer: Abducer
    reading: Reading
    opposed: Callable[[Axiom], bool]
    knows_words: bool = True
    tactic: bool = False
    restart: bool = False
    skip: bool = True
    memory: Memory | None = None
    attempts: Iterator[int] = field(default_factory=count)

    def decide(self, analysis: Analysis) -> Verdict:
        try:
            verdict = self._decide(analysis, modest=False)
            kept = tuple(axiom for axiom in analysis.axioms if axiom.source != IMPORT)
            if verdict.reason == AGAINST_AXIOMS and kept != analysis.axioms:  # a kind may be empty
                verdict = self._decide(replace(analysis, axioms=kept), modest=False)
            if verdict.reason == AGAINST_AXIOMS:  # the premises outrank what is known about words
                return self._decide(analysis, modest=True)
        except CoqError as error:
            return Verdict(status="error", reason=str(error))
        return verdict

    def _decide(self, analysis: Analysis, modest: bool) -> Verdict:
        """Try the hypothesis and its negation. If `modest`, assume only the laws of numbers."""
        premises, hypothesis = analysis.premises, analysis.hypothesis
        assert hypothesis is not None
        scene = "one_scene" in self.reading.conventions
        self.abducer.context = () if scene else context_of([*premises, hypothesis])
        laws = [a for a in analysis.axioms if self.knows_words or not a.lexical]
        laws = [a for a in laws if a.source in ("counting", "measuring")] if modest else laws
        if scene:
            laws += [self._convention(d) for p in premises for d in generalised(p, [hypothesis])]
        theorems = [
            Theorem(premises, goal, tuple(laws)) for goal in (hypothesis, negate(hypothesis))
        ]
        if not modest and "open_conditions" in self.reading.conventions:
            imported = (*laws, *disputed_conditions(premises, hypothesis))
            theorems[1] = replace(theorems[1], axioms=imported)
        if not modest:
            theorems = [self._extended(theorem, hypothesis) for theorem in theorems]
        yes, no = map(self._attempt, theorems)
        proofs = {
            k: v for k, v in (("entailment", yes), ("contradiction", no)) if isinstance(v, Proved)
        }
        if len(proofs) > 1 or any(self._is_absurd(proved) for proved in proofs.values()):
            assumed = any(proved.theorem.axioms for proved in proofs.values())
            return Verdict(
                reason=AGAINST_AXIOMS if assumed and not modest else ABSURD, open=theorems[0]
            )
        for label, proved in proofs.items():
            if fault := self._fault(label, proved, hypothesis):
                return Verdict(reason=fault, open=theorems[0])
            return Verdict(label, "proved", proved=proved)
        for answer in (yes, no):
            if isinstance(answer, Undecided):
                return Verdict(status="limit", reason=answer.reason, open=theorems[0])
        assert isinstance(yes, Model)
        return Verdict(reason=NEITHER, open=theorems[0], model=yes)

    def _is_absurd(self, proved: Proved) -> bool:
        """Whether the proof holds only because the premises contradict themselves or its axioms."""
        theorem = proved.theorem
        return proved.is_vacuous or (
            bool(theorem.axioms) and self._refutes(theorem.premises, theorem)
        )

    def _fault(self, label: str, proved: Proved, hypothesis: Term) -> str:
        """The reason to reject a proof, or "" if there is none. This is where Coq checks it."""
        theorem = proved.theorem
        if label == "contradiction" and self._refutes((hypothesis,), theorem, alone=True):
            return "the hypothesis contradicts the axioms, whatever the premises"
        if label == "entailment" and "open_conditions" in self.reading.conventions:
            rules = (part for part in conjuncts(hypothesis) if is_a(part, IMPLIES))
            supposed = [rule.args[0] for rule in rules if rule.args[1] != FALSE]
            supposed += conditions(hypothesis)
            if any(self._refutes((*theorem.premises, c), theorem) for c in supposed):
                return "the hypothesis holds only vacuously: the premises deny its condition"
        try:
            self.coq.run(proved.script(f"attempt{next(self.attempts)}"))
        except RefusedError as error:
            return f"{UNCHECKED}, but Coq does not accept the proof. {error}"
        return ""

    def _refutes(self, formulas: tuple[Term, ...], used: Theorem, alone: bool = False) -> bool:
        """Whether the formulas contradict the axioms that a proof `used`.

        `alone` leaves out the conventions of a scene, because some of them restate the premises.
        """
        scene = alone and "one_scene" in self.reading.conventions
        axioms = tuple(a for a in used.axioms if a.lexical or not scene)
        axioms = tuple(a for a in axioms if not (alone and a.source == DISTINCT))
        if alone and not axioms:  # a hypothesis that is absurd by logic alone is a contradiction
            return False
        return isinstance(self._attempt(Theorem(formulas, FALSE, axioms)), Proved)

    def _attempt(self, theorem: Theorem) -> Proved | Model | Undecided:
        if self.memory is not None and theorem in self.memory:
            return self.memory[theorem]
        answer: Answer = theorem.settle()
        found = Proved.of(theorem, answer) if isinstance(answer, Proof) else answer
        if isinstance(found, Proved) and found.theorem.axioms and len(found.proof.uses()) > 1:
            # Axioms are tried before case splits, and a split may have made them needless.
            plain = Theorem(theorem.premises, theorem.conclusion)
            found = Proved.of(plain, a) if isinstance(a := plain.settle(), Proof) else found
        if self.memory is not None:
            self.memory[theorem] = found
        return found

    def _convention(self, formula: Term) -> Axiom:
        return Axiom(formula, self.reading.name, lexical=False)

    def _extended(self, theorem: Theorem, hypothesis: Term) -> Theorem:
        """The theorem with the axioms that might close what its proof leaves open."""
        # Told of a man and of a person who does not ride, annotators think of two people.
        denying = "one_scene" in self.reading.conventions and theorem.conclusion is not hypothesis
        if denying:
            general = generalised(hypothesis, theorem.premises)
            denials = (self._convention(implies(hypothesis, d)) for d in general)
            theorem = replace(theorem, axioms=(*theorem.axioms, *denials))
        formulas = list(theorem.formulas.values())
        claimed = set(symbols([hypothesis])) - set(symbols(theorem.premises))
        state = polarised(formulas)
        found = self.abducer.axioms(*state, claimed, sparing=denying)
        if self.tactic and (not self.skip or any(a.lexical for a in found)):
            if isinstance(self._attempt(theorem), Proved):
                return theorem
            if self.restart:
                self.coq.start()
            found = self.abducer.axioms(*self._stuck_state(theorem), claimed, sparing=denying)
        if denying:
            found += self._one_participant(theorem.premises, hypothesis, found, claimed)
        if "own_terms" in self.reading.conventions:
            found = list(_bridges(found, [*theorem.premises, hypothesis]))
        axioms = list(dict.fromkeys([*theorem.axioms, *found]))
        return replace(theorem, axioms=(*axioms, *situated(axioms, formulas)))

    def _one_participant(
        self, premises: tuple[Term, ...], hypothesis: Term, known: list[Axiom], claimed: Set[str]
    ) -> list[Axiom]:
        """Axioms that make two antonyms contradict each other when said of one participant."""
        exclusions = [a for a in known if not a.gives and self.opposed(a)]
        if not exclusions and not self.abducer.proposer:
            return []
        has, described = polarised(premises)[0], polarised([hypothesis])[0]
        support = self.abducer.axioms(has, described, sparing=True)
        gaps = described.difference(has, *(axiom.gives for axiom in support))
        exclusions += filter(self.opposed, self.abducer.opposites(has - described, gaps))
        excluded = sorted({symbol for axiom in exclusions for symbol in axiom.needs & claimed})
        rules = [rule for symbol in excluded for rule in one_participant(hypothesis, symbol)]
        return [*exclusions, *map(self._convention, rules), *support] if rules else []

    def _stuck_state(self, theorem: Theorem) -> tuple[set[str], set[str]]:
        """The predicates that the open proof has and lacks, from Coq's `abduction` tactic."""
        output = self.coq.run(f"Theorem stuck{theorem.statement} abduction. Abort.")
        named = {identifier(symbol): symbol for symbol in theorem.constants}
        found = re.findall(r"PREDICATE\s+(true|false)\s+(\S+)", output)
        has, lacks = (
            {named[name] for sign, name in found if sign == side and name in named}
            for side in ("true", "false")
        )
        return has, lacks


def _bridges(axioms: list[Axiom], sentences: list[Term]) -> Iterator[Axiom]:
    """The axioms that a puzzle may use. WordNet may rename its terms, but not relate them."""
    own = [set(symbols([sentence])) for sentence in sentences]
    for axiom in axioms:
        stray = [word for word in axiom.needs | axiom.gives if sum(word in s for s in own) == 1]
        if not axiom.source.startswith(("WordNet", "lexicon")) or (len(stray) == 2 and axiom.gives):
            yield axiom
