"""From the derivations of a problem to its formulas, and to the axioms that these call for."""

import gc
import logging
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from proofprobe.semantics import generics, plurals, puzzles, scope, shares
from proofprobe.semantics.anaphora import drop_number
from proofprobe.semantics.assumptions import Axiom, Licence, symbols
from proofprobe.semantics.axioms import called_for
from proofprobe.semantics.compose import Composer
from proofprobe.semantics.discourse import Discourse
from proofprobe.semantics.ellipsis import Ellipses
from proofprobe.semantics.fragments import retracts
from proofprobe.semantics.markers import limited, mark, without
from proofprobe.semantics.nominals import spelt_out
from proofprobe.semantics.reading import Reading
from proofprobe.semantics.referents import short_names
from proofprobe.semantics.relations import Relation, relation_templates
from proofprobe.semantics.scene import raise_agents
from proofprobe.semantics.simplify import simplify
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.situations import settle_situations
from proofprobe.semantics.symbols import HINTS, Word, check, kind_of, word_of
from proofprobe.semantics.templates import Templates
from proofprobe.semantics.tense import settle_aspect, settle_states, settle_valency, tense_licences
from proofprobe.semantics.term import (
    App,
    LimitError,
    MeaningError,
    Term,
    implies,
    rename,
    renumber,
    rewrite,
)
from proofprobe.semantics.variants import unify
from proofprobe.syntax.derivation import Derivation, leaves
from proofprobe.syntax.store import loads

sys.setrecursionlimit(20_000)  # formulas are as deep as sentences are long
gc.set_threshold(200_000)  # they are made of many small tuples, which form no cycles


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
    axioms: tuple[Axiom, ...] = ()
    licences: tuple[Licence, ...] = ()


class Sentence(NamedTuple):
    """A formula before the discourse stage, and the names that it lists together."""

    tree: Derivation
    formula: Term
    licences: list[Licence]
    lists: list[list[str]]
    severally: Term | None = None  # a second reading, which also suffices for a hypothesis


class Analyser:
    """Turns stored derivations into formulas, under one reading."""

    def __init__(
        self,
        templates: Sequence[str | Path],
        relations: Sequence[Relation],
        reading: Reading,
        dictionary: Dictionary,
    ) -> None:
        table = Templates(templates, reading)
        for template in relation_templates(relations):
            table.add(template)
        self.composer, self.dictionary = Composer(table, dictionary), dictionary
        self.conventions, self.relations = reading.conventions, relations
        self.load, self.sentence = lru_cache(4096)(loads), lru_cache(4096)(self._sentence)
        self.warnings = [
            f"{template.where}: {word!r} is no lemma, so it never matches; write {lemma!r}"
            for template in table.own
            for word in sorted(template.words)
            if (lemma := self._lemma(word)) != word
        ]

    def _lemma(self, word: str) -> str:
        word = word.lower().replace(" ", "_")
        known = any(self.dictionary.classes(word, part) for part in ("noun", "adjective", "adverb"))
        stems = (self.dictionary.stem(word), self.dictionary.singular(word))
        return word if known else next((stem for stem in stems if stem != word), word)

    def analyse(self, premises: Sequence[str], hypothesis: Sequence[str], reason: str) -> Analysis:
        """The formulas of one problem. `reason` says why any of its derivations is empty."""
        try:
            return self._analysis(premises, hypothesis, reason)
        except Exception as error:  # a fault in the semantics must not cost the other problems
            logging.exception("The semantics failed on %s", [*premises, *hypothesis])
            return Analysis(status="error", reason=f"the semantics failed: {error!r}")

    def _analysis(
        self, premises: Sequence[str], hypothesis: Sequence[str], reason: str
    ) -> Analysis:
        derivations, ellipses = (*premises, *hypothesis), Ellipses()
        attach = "one_scene" not in self.conventions
        trees = unify([self.load(text) for text in derivations if text], self.dictionary, attach)
        trees = puzzles.reworded(trees, sum(map(bool, premises)), self.conventions, self.dictionary)
        if "word_sorts" in self.conventions:
            trees = [spelt_out(tree, self.dictionary) for tree in trees]
        filled: dict[Derivation, Derivation] = {}  # a premise that is repeated means what it meant
        results: list[Sentence | MeaningError] = []
        for number, text in enumerate(derivations):
            if text and ((tree := trees.pop(0)) not in filled or number < len(premises)):
                filled[tree] = ellipses.fill(tree)
            results.append(self.sentence(filled[tree]) if text else MeaningError(reason))
        errors = [result for result in results if isinstance(result, MeaningError)]
        status = "limit" if any(isinstance(e, LimitError) for e in errors) else "unparsed"
        flaw = (status, "; ".join(dict.fromkeys(map(str, errors)))) if errors else ("", "")
        given, claimed = (
            [sentence for sentence in part if isinstance(sentence, Sentence)]
            for part in (results[: len(premises)], results[len(premises) :])
        )
        given, claimed = _upheld(given), _upheld(claimed)
        if not given or not claimed or len(claimed) < len(hypothesis):
            return Analysis((), None, status, flaw[1] or reason, derivations)
        try:
            try:
                formulas, axioms, licences = self._problem(given, claimed)
            except MeaningError:
                given, claimed = (list(map(self._checked, part)) for part in (given, claimed))
                formulas, axioms, licences = self._problem(given, claimed)
        except MeaningError as error:
            return Analysis((), None, "unparsed", str(error), derivations)
        if "timeless" in self.conventions:
            licences += tuple(tense_licences(filled.values(), self.composer.templates.reading.name))
        return Analysis(tuple(formulas[:-1]), formulas[-1], *flaw, derivations, axioms, licences)

    def _sentence(self, tree: Derivation) -> Sentence | MeaningError:
        """A sentence that the templates cannot compose is opaque: it matches only itself."""
        try:
            formula, licences = self.composer.formula(tree)
            lists = plurals.listed_names(formula)
            if "universal_plurals" in self.conventions:
                licences += generics.universal_licences(formula)
            formula = self._scoped(limited(formula))
            other = shares.severally(formula) if "open_scope" in self.conventions else None
            formula, other = self._counted(formula), other and self._counted(other)
        except LimitError as error:
            return error.with_traceback(None)
        except MeaningError as error:
            return _opaque(tree, error)
        return Sentence(tree, renumber(formula), licences, lists, other)

    def _checked(self, sentence: Sentence) -> Sentence:
        """A sentence whose formula turns out ill-typed is opaque too."""
        try:
            self._joined([sentence.formula], [], Discourse(self.dictionary))
        except MeaningError as error:
            return _opaque(sentence.tree, error)
        return sentence

    def _scoped(self, formula: Term) -> Term:
        """The first of the stages that need only the sentence itself."""
        if "one_scene" in self.conventions:
            formula = raise_agents(formula)
        formula = scope.lower_events(
            plurals.predicate_nominals(settle_aspect(scope.place_exceptions(formula)))
        )
        return shares.cumulate(formula) if "open_scope" in self.conventions else formula

    def _counted(self, formula: Term) -> Term:
        """The others, which settle groups, generics and counts."""
        formula = generics.settle_generics(plurals.distribute(formula), self.conventions)
        formula = scope.settle_polarity(scope.lower_indefinites(formula))
        if "open_scope" in self.conventions:
            formula = scope.open_ambiguities(formula)
        return plurals.quantities(formula)

    def _joined(self, given: list[Term], claimed: list[Term], discourse: Discourse) -> list[Term]:
        """The stages that need the whole problem. The hypothesis comes last."""
        formulas = discourse.resolve(given, claimed)
        formulas = settle_states(settle_valency(formulas), "timeless" in self.conventions)
        formulas = [simplify(drop_number(without(f, *HINTS, "Bearer"))) for f in formulas]
        formulas = [simplify(rewrite(_label, f, "Numbering")) for f in settle_situations(formulas)]
        for formula in formulas:
            check(formula)
        return formulas

    def _problem(
        self, given: list[Sentence], claimed: list[Sentence]
    ) -> tuple[list[Term], tuple[Axiom, ...], tuple[Licence, ...]]:
        parts = [[sentence.formula for sentence in part] for part in (given, claimed)]
        names = [[symbol for symbol in symbols(part) if kind_of(symbol) == "c"] for part in parts]
        full = dict(short_names(names[0], names[1], self.dictionary))
        premises, hypothesis = ([rename(full, f) for f in part] for part in parts)
        if "open_scope" in self.conventions:
            premises = [generics.doubt_existence(premise, hypothesis) for premise in premises]
        discourse = puzzles.discourse(self.conventions, self.dictionary)
        formulas = self._joined(premises, hypothesis, discourse)
        formulas = puzzles.shortened(formulas, self.conventions)
        uses = Counter(licence for sentence in (*given, *claimed) for licence in sentence.licences)
        licences = [licence._replace(repeated=count > 1) for licence, count in uses.items()]
        for short, whole in ((word_of(a).lemma, word_of(b).lemma) for a, b in full.items()):
            text = f'"{short}" refers to {whole.replace("_", " ")} [discourse]'
            licences.append(Licence(text, short, whole))
        lists = [[full.get(n, n) for n in names] for sentence in given for names in sentence.lists]
        shared = list(self._severally(premises, claimed, full, formulas))
        said = [*(axiom.formula for axiom in shared), *formulas]
        found = called_for(said, lists, discourse, self.conventions, self.relations)
        axioms = dict.fromkeys([*shared, *found])
        return formulas, tuple(axioms), tuple(dict.fromkeys([*licences, *discourse.licences]))

    def _severally(
        self,
        given: list[Term],
        claimed: list[Sentence],
        names: dict[str, str],
        formulas: list[Term],
    ) -> Iterator[Axiom]:
        """The axiom that a hypothesis about a group follows from its reading about the members."""
        if any(sentence.severally for sentence in claimed):
            said = [rename(names, sentence.severally or sentence.formula) for sentence in claimed]
            *premises, other = self._joined(given, said, Discourse(self.dictionary))
            if premises == formulas[:-1]:
                source = "what the members of a group do, the group does"
                yield Axiom(renumber(implies(other, formulas[-1])), source, lexical=False)


def _upheld(text: list[Sentence]) -> list[Sentence]:
    """A sentence is not asserted if the next one takes it back, as "Or so I thought" does."""
    doubt = MeaningError("the next one takes it back")
    kept = (
        _opaque(one.tree, doubt) if retracts(other.tree) else one for one, other in pairwise(text)
    )
    return [*kept, *text[-1:]]


def _opaque(tree: Derivation, error: MeaningError) -> Sentence:
    words = [leaf.word.lower() for leaf in leaves(tree) if leaf.word not in (".", "")]
    said = mark("Qualified", Word("_".join(words), "k").symbol, "sentence_k")
    text = f"a sentence is read as a whole, because {error} [grammar]"
    return Sentence(tree, said, [Licence(text, "", "sentence")], [])


def _label(atom: App) -> Term:
    """Turn a numeral that no determiner has used into a plain label of its noun."""
    return mark(Word(str(atom.args[1]), "a").symbol, atom.args[0])
