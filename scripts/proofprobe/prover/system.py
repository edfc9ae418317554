"""A system: a row of the config, built into a prover and run over an ensemble of parsers."""

import logging
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from proofprobe.datasets.problem import Problem
from proofprobe.datasets.tables import read_tsv
from proofprobe.knowledge.sources import KBC, Lookup
from proofprobe.lexicon.links import PROPOSED, Lexicon, Triplets
from proofprobe.lexicon.senses import open_senses
from proofprobe.prover.abduction import Abducer
from proofprobe.prover.background import Background, Schema, read_background
from proofprobe.prover.cases import Case
from proofprobe.prover.coq import Coq
from proofprobe.prover.learned import read_learned
from proofprobe.prover.search import Memory, Prover, Verdict
from proofprobe.prover.theorem import BLOCKED, PHRASE, RELATIONS, WORD, Axiom
from proofprobe.semantics.analysis import Analysis
from proofprobe.semantics.relations import read_relations, relation_axioms
from proofprobe.semantics.symbols import word_of

# Among neutral verdicts the first of these is reported: it says the most about what went wrong.
STATUSES = ("error", "limit", "unproved", "unparsed")


@dataclass(frozen=True)
class System:
    """The files and settings of one prover. Knowledge that is None is not used."""

    library: str
    axioms: str
    reading: str
    wordnet: str | None = None
    relations: str | None = None
    lookup: str | None = None
    kbc: str | None = None
    threshold: float = 0.4
    proposer: str | None = None
    proposing: Mapping[str, Any] = field(default_factory=dict)
    learned: Sequence[Axiom] = ()
    opposites: Sequence[str] = ()
    restart: bool = False
    skip: bool = True
    seconds: float = 30
    coq: str | None = None
    memory: Memory | None = None

    def prover(self) -> Prover:
        scene = self.reading == "scene"
        schemas, compatible = read_background(self.axioms, self.reading)
        schemas += [Schema(axiom) for axiom in self.learned if axiom.source != BLOCKED]
        if self.relations:
            laws = relation_axioms(read_relations(self.relations), self.reading)
            schemas += [Schema(Axiom(law, RELATIONS, forward=True)) for law in laws]
        blocked = {axiom.gist for axiom in self.learned if axiom.source == BLOCKED}
        proposer = None
        if self.proposer:
            from proofprobe.lexicon.proposer import Proposer

            proposer = Proposer(self.proposer, **self.proposing)
        abducer = Abducer(list(self._lexicons()), Background(schemas), blocked, proposer)
        coq = Coq(Path(self.library).read_text("utf-8"), self.seconds, self.coq)

        def opposed(axiom: Axiom) -> bool:
            if axiom.source in (WORD, PHRASE, RELATIONS):
                return True
            proposed = axiom.source.startswith(PROPOSED)
            return all(
                (proposed or word.kind in self.opposites) and word.lemma not in compatible
                for word in map(word_of, axiom.needs)
            )

        return Prover(coq, abducer, scene, opposed, self.restart, self.skip, self.memory)

    def _lexicons(self) -> Iterator[Lexicon]:
        if self.wordnet:
            yield open_senses(self.wordnet, self.reading)
        if self.lookup:
            yield Triplets(Lookup(self.lookup), "look-up")
        if self.kbc:
            yield Triplets(KBC(self.kbc, self.threshold), "ComplEx")


def configured(files: Mapping[str, Any], settings: Mapping[str, Any]) -> System:
    """From what `workflow.provers` names. `files` may hold a `sweep` of θ, and other things."""
    paths = dict(files.items())
    names = ("library", "axioms", "wordnet", "relations", "lookup", "kbc", "proposer")
    system = System(**{name: paths[name] for name in names if name in paths}, **settings)
    if "sweep" in paths:
        system = replace(
            system, threshold=read_tsv(paths["sweep"]).query("chosen")["threshold"].item()
        )
    return replace(system, learned=read_learned(paths["learned"])) if "learned" in paths else system


@dataclass(frozen=True)
class Outcome:
    """The ensemble's verdict on a problem, with the parser and the analysis behind it."""

    problem: Problem
    verdict: Verdict
    parser: str = ""
    analysis: Analysis = field(default_factory=Analysis)
    seconds: float = 0.0


def decide(prover: Prover, problem: Problem, analyses: Mapping[str, Analysis]) -> Outcome:
    """Any parser's proof wins, and proofs that conflict are neutral."""
    if problem.status:
        return Outcome(problem, Verdict(status=problem.status, reason=problem.reason))
    start = time.perf_counter()
    outcomes: list[Outcome] = []
    for name, analysis in analyses.items():
        outcomes.append(Outcome(problem, _verdict(prover, analysis, outcomes), name, analysis))
    proved = [outcome for outcome in outcomes if outcome.verdict.status == "proved"]
    if len({outcome.verdict.label for outcome in proved}) > 1:
        best = replace(proved[0], verdict=Verdict(reason="the parsers' proofs conflict"))
    elif proved:
        best = min(proved, key=lambda outcome: len(outcome.verdict.axioms))
    else:
        best = min(outcomes, key=lambda outcome: STATUSES.index(outcome.verdict.status))
    return replace(best, seconds=time.perf_counter() - start)


def _verdict(prover: Prover, analysis: Analysis, earlier: Sequence[Outcome]) -> Verdict:
    """`earlier` are the other parsers' outcomes. A proof with no axiom cannot be bettered."""
    for outcome in earlier:
        if replace(outcome.analysis, derivations=analysis.derivations) == analysis:
            return outcome.verdict
    verdict = Verdict()
    if analysis.hypothesis is not None:
        settled = (o.verdict.label for o in earlier if o.verdict.theorem and not o.verdict.axioms)
        verdict = prover.decide(analysis.premises, analysis.hypothesis, next(settled, ""))
    if analysis.status and verdict.status == "unproved":
        return replace(verdict, status=analysis.status, reason=analysis.reason)
    return verdict


def run(system: System, cases: Iterable[Case]) -> Iterator[Outcome]:
    prover = system.prover()
    try:
        prover.coq.start()  # a Coq that cannot start fails the job, not each of its problems
        for problem, analyses in cases:
            yield decide(prover, problem, analyses)
    finally:
        prover.coq.close()
    for lexicon in prover.abducer.lexicons:
        if isinstance(lexicon, Triplets):
            logging.info("%d words are unknown to %s.", len(lexicon.source.unknown), lexicon.name)
