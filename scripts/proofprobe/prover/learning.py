"""Learns axioms from labelled data: propose what would close a proof, keep what does no harm."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from proofprobe.datasets.problem import NON_ENTAILMENT
from proofprobe.prover.abduction import Abducer
from proofprobe.prover.cases import Case
from proofprobe.prover.learned import Evidence
from proofprobe.prover.proposals import denials, exclusions, implications
from proofprobe.prover.system import Outcome, System, run
from proofprobe.prover.theorem import Axiom, polarised, symbols
from proofprobe.semantics.term import Term, conjoin, negate

RIGHT_PER_WRONG = 3  # labels are noisy: one wrong answer does not outweigh many right ones


def learn(system: System, cases: Sequence[Case]) -> list[Evidence]:
    labelled = [case for case in cases if case[0].gold]
    if not labelled:
        raise ValueError(
            "axioms are learned from labelled problems, and the training split has none"
        )
    outcomes = list(run(system, labelled))
    unproved = [(c, o) for c, o in zip(labelled, outcomes, strict=True) if not o.verdict.theorem]
    abducer = system.prover().abducer
    axioms = list(dict.fromkeys(a for _, o in unproved for a in _propose(o, abducer)))
    pending = [case for case, _ in unproved]
    proofs: dict[str, tuple[Case, Outcome]] = {}
    while pending:
        tried = run(replace(system, learned=axioms), pending)
        proofs |= {
            case[0].id: (case, outcome) for case, outcome in zip(pending, tried, strict=True)
        }
        found = _evidence([outcome for _, outcome in proofs.values()])
        harmful = {e.axiom for e in found if len(e.right) < RIGHT_PER_WRONG * len(e.wrong)}
        logging.info(
            "Of %d axioms, %d are used and %d harm.", len(axioms), len(found), len(harmful)
        )
        axioms = [axiom for axiom in axioms if axiom not in harmful]
        pending = [case for case, o in proofs.values() if harmful.intersection(o.verdict.axioms)]
    return _evidence([outcome for _, outcome in proofs.values()])


def _propose(outcome: Outcome, abducer: Abducer) -> Iterator[Axiom]:
    premise, hypothesis = conjoin(outcome.analysis.premises), outcome.analysis.hypothesis
    if hypothesis is None:
        return

    def known(context: Term, goal: Term) -> list[Axiom]:
        found = abducer.axioms(*polarised([context, negate(goal)]), set())
        return [axiom for axiom in found if len(symbols([axiom.formula])) == 2]

    if outcome.problem.gold == "entailment" and not denials(hypothesis):
        yield from implications(premise, hypothesis, known(premise, hypothesis))
    elif outcome.problem.gold == "contradiction":
        denied = [(hypothesis, goal) for goal in denials(premise)[-1:]]
        denied += [(premise, goal) for goal in denials(hypothesis)]
        for context, goal in denied:
            yield from implications(context, goal, known(context, goal))
        if not denied:
            yield from exclusions(premise, hypothesis, known(premise, hypothesis))


def _evidence(outcomes: Sequence[Outcome]) -> list[Evidence]:
    uses: dict[Axiom, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for outcome in outcomes:
        gold, label = outcome.problem.gold, outcome.verdict.label
        correct = gold == label or (gold, label) == (NON_ENTAILMENT, "contradiction")
        for axiom in outcome.verdict.axioms:
            if axiom.source.startswith("learned"):
                uses[axiom][not correct].append(outcome.problem.id)
    return [Evidence(axiom, tuple(good), tuple(bad)) for axiom, (good, bad) in uses.items()]
