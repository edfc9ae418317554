"""The formulas of whole problems, and the Parquet file in which the prover receives them."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from proofprobe.semantics.compose import Composer
from proofprobe.semantics.discourse import interpret
from proofprobe.semantics.notation import parse, show
from proofprobe.semantics.refine import Dictionary, refine
from proofprobe.semantics.relations import read_relations, relation_templates
from proofprobe.semantics.scene import strengthen
from proofprobe.semantics.templates import Templates
from proofprobe.semantics.term import LimitError, MeaningError, Term
from proofprobe.syntax.store import loads

TEXTS = pa.list_(pa.string())
SCHEMA = pa.schema(
    {"derivations": TEXTS, "premises": TEXTS}
    | dict.fromkeys(("hypothesis", "status", "reason"), pa.string())
)
sys.setrecursionlimit(20_000)  # formulas are as deep as sentences are long


@dataclass(frozen=True)
class Analysis:
    """One parser's formulas for one problem.

    A `status` says that a sentence has none. The other premises may still prove the hypothesis.
    """

    premises: tuple[Term, ...] = ()
    hypothesis: Term | None = None
    status: str = ""
    reason: str = ""
    derivations: tuple[str, ...] = ()


class Analyser:
    """Turns stored derivations into formulas, under one reading."""

    def __init__(
        self,
        templates: Sequence[str | Path],
        relations: str | Path,
        reading: str,
        dictionary: Dictionary,
    ) -> None:
        table = Templates(templates, reading)
        for template in relation_templates(read_relations(relations)):
            table.add(template)
        self.composer, self.dictionary, self.scene = Composer(table), dictionary, reading == "scene"
        self.sentence = lru_cache(maxsize=4096)(self._sentence)

    def _sentence(self, derivation: str) -> Term | MeaningError:
        try:
            formula = refine(self.composer.formula(loads(derivation)), self.dictionary, self.scene)
            # An ill-typed formula must cost only its own sentence.
            interpret([formula], [], self.dictionary)
        except MeaningError as error:
            return error.with_traceback(None)
        return formula

    def analyse(self, premises: Sequence[str], hypothesis: Sequence[str], reason: str) -> Analysis:
        """`reason` is the parser's, for the sentences whose derivation is empty."""
        derivations = (*premises, *hypothesis)
        results = [self.sentence(text) if text else MeaningError(reason) for text in derivations]
        errors = [result for result in results if isinstance(result, MeaningError)]
        status = "limit" if any(isinstance(e, LimitError) for e in errors) else "unparsed"
        flaw = (status, "; ".join(dict.fromkeys(map(str, errors)))) if errors else ("", "")
        given, claimed = (
            [formula for formula in part if not isinstance(formula, MeaningError)]
            for part in (results[: len(premises)], results[len(premises) :])
        )
        if not given or not claimed or len(claimed) < len(hypothesis):
            return Analysis((), None, status, flaw[1] or reason, derivations)
        try:
            formulas, claim = interpret(given, claimed, self.dictionary)
        except MeaningError as error:
            return Analysis((), None, "unparsed", str(error), derivations)
        if self.scene:
            formulas = [strengthen(formula) for formula in formulas]
        return Analysis(tuple(formulas), claim, *flaw, derivations)


def write_analyses(analyses: Iterable[Analysis], path: str | Path) -> None:
    rows = [
        vars(analysis)
        | {
            "premises": [show(premise) for premise in analysis.premises],
            "hypothesis": analysis.hypothesis and show(analysis.hypothesis),
        }
        for analysis in analyses
    ]
    pq.write_table(pa.Table.from_pylist(rows, SCHEMA), path)


def read_analyses(path: str | Path) -> Iterator[Analysis]:
    read = lru_cache(maxsize=4096)(parse)
    for batch in pq.ParquetFile(path).iter_batches(batch_size=500):
        for row in batch.to_pylist():
            premises, hypothesis = tuple(map(read, row["premises"])), row["hypothesis"]
            claim = hypothesis and read(hypothesis)
            yield Analysis(premises, claim, row["status"], row["reason"], tuple(row["derivations"]))
