"""Learns axioms from labelled data: propose what would close a proof, keep what does no harm."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from proofprobe.datasets.problem import agrees
from proofprobe.prover.abduction import Abducer
from proofprobe.prover.cases import Case
from proofprobe.prover.learned import BLOCKED, PHRASE, WORD, Evidence
from proofprobe.prover.plausibility import is_plausible
from proofprobe.prover.proposals import denials, exclusions, implications
from proofprobe.prover.system import Outcome, System, run
from proofprobe.semantics.assumptions import Axiom, polarised, symbols
from proofprobe.semantics.term import Term, conjoin, negate

RIGHT_PER_WRONG = 3  # labels are noisy: one wrong answer does not outweigh many right ones


def learn(system: System, cases: Sequence[Case], least: int) -> list[Evidence]:
    """Learn the axioms that are plausible by themselves, and that `least` problems bear out."""
    labelled = [case for case in cases if case[0].gold]
    if not labelled:
        raise ValueError(
            "axioms are learned from labelled problems, and the training split has none"
        )
    system = replace(system, memory={})
    outcomes = list(run(system, labelled))
    blocks = [
        replace(e, axiom=Axiom(e.axiom.formula, BLOCKED))
        for e in _evidence(outcomes)
        if len(e.wrong) > len(e.right)
    ]
    blocked = {e.axiom.gist for e in blocks}
    abducer = system.prover().abducer
    proposed = (a for o in outcomes if not o.verdict.proved for a in _propose(o, abducer))
    axioms = [
        *(e.axiom for e in blocks),
        *(a for a in dict.fromkeys(proposed) if a.gist not in blocked and is_plausible(a, None)),
    ]
    conclusions = {word for a in axioms if a.source != BLOCKED for word in a.gives or a.needs}
    pending = [
        n
        for n, o in enumerate(outcomes)
        if any(a.gist in blocked for a in o.verdict.axioms)
        or (not o.verdict.proved and not conclusions.isdisjoint(_words(labelled[n])))
    ]
    while True:
        tried = run(replace(system, learned=axioms), [labelled[n] for n in pending])
        for n, outcome in zip(pending, tried, strict=True):
            outcomes[n] = outcome
        found = [e for e in _evidence(outcomes) if e.axiom.source in (WORD, PHRASE)]
        harmful = _to_drop(found, least, abducer)
        logging.info("Of %d axioms, %d are used, %d harm.", len(axioms), len(found), len(harmful))
        if not harmful:
            return [*found, *blocks]
        axioms = [axiom for axiom in axioms if axiom not in harmful]
        pending = [n for n, o in enumerate(outcomes) if harmful.intersection(o.verdict.axioms)]


def _to_drop(found: Sequence[Evidence], least: int, abducer: Abducer) -> set[Axiom]:
    """The next axioms to drop: the bad ones, else the rare phrases, else the rare words.

    Candidates compete for the same proofs, so one may gain its evidence when its rivals are gone.
    """
    rare = [e.axiom for e in found if len(e.right) < least]
    bad = {
        e.axiom
        for e in found
        if len(e.right) < RIGHT_PER_WRONG * len(e.wrong)
        or not is_plausible(e.axiom, abducer.proposer)
    }
    return bad or {axiom for axiom in rare if axiom.source == PHRASE} or set(rare)


def _words(case: Case) -> list[str]:
    parsed = [a for a in case[1].values() if a.hypothesis is not None]
    return symbols(formula for a in parsed for formula in (*a.premises, a.hypothesis) if formula)


def _propose(outcome: Outcome, abducer: Abducer) -> Iterator[Axiom]:
    premise, hypothesis = conjoin(outcome.analysis.premises), outcome.analysis.hypothesis
    if hypothesis is None:
        return

    def known(context: Term, goal: Term) -> list[Axiom]:
        found = abducer.axioms(*polarised([context, negate(goal)]), sparing=True)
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
        correct = agrees(outcome.problem.gold, outcome.verdict.label)
        for axiom in outcome.verdict.axioms:
            uses[axiom][not correct].append(outcome.problem.id)
    return [Evidence(axiom, tuple(good), tuple(bad)) for axiom, (good, bad) in uses.items()]
