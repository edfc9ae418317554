"""Whom a puzzle's pronouns, descriptions and letters stand for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from proofprobe.semantics.anaphora import Box
from proofprobe.semantics.assumptions import symbols
from proofprobe.semantics.discourse import Discourse
from proofprobe.semantics.markers import Quantifier, mark, quantifier
from proofprobe.semantics.referents import Referent, agrees
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.term import FORALL, IMPLIES, Term, bind, conjoin, conjuncts, is_a, rename

LETTER = re.compile(r"(?:[a-z]+_)?([a-z])_c")


class PuzzleDiscourse(Discourse):
    """A pronoun goes on about the topic, the subject that its sentence began with, if it can."""

    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__(dictionary, subjects_first=True)
        self.topics: dict[int, Referent] = {}
        self.visible: list[Referent] = []
        self.people: list[Referent] = []  # those introduced by "someone" or "everyone"
        self.belongings: set[tuple[str, ...]] = set()  # what "their" has given to a rule's subject

    def subjects(self, sentences: int) -> list[str]:
        """The names that the first sentences are about."""
        topics = (topic for number, topic in self.topics.items() if number <= sentences)
        return list(dict.fromkeys(topic.name for topic in topics if topic.origin == "name"))

    def resolve(self, premises: Sequence[Term], hypothesis: Sequence[Term]) -> list[Term]:
        *given, claim = super().resolve(premises, hypothesis)
        return [*_variables(given, claim), claim]

    def _mention(self, name: str) -> None:
        super()._mention(name)
        self.topics.setdefault(self.sentence, next(r for r in self.top.referents if r.name == name))

    def _introduce(self, x: str, restrictor: Term, origin: str, box: Box) -> Referent:
        referent = super()._introduce(x, restrictor, origin, box)
        self.topics.setdefault(self.sentence, referent)
        self.people += [referent] * (mark("Personal", x) in conjuncts(restrictor))
        return referent

    def _others(self, new: Referent, box: Box) -> Iterator[Term]:
        """In a rule, "eats other fish" is a term, and means the same wherever it stands."""
        return super()._others(new, box) if box is self.top else iter(())

    def _refer(self, found: Quantifier, referent: Referent, box: Box) -> Term:
        self.topics.setdefault(self.sentence, referent)
        return super()._refer(found, referent, box)

    def _definite(self, found: Quantifier, box: Box) -> Term:
        """What a puzzle calls "the" so-and-so exists, even if it is only wanted or enjoyed."""
        self.top.referents.sort(key=lambda r: r.picked)  # "the dog" stays the dog that it was
        return super()._definite(found, replace(box, plugged=False) if box.plugged else box)

    def _pronoun(self, found: Quantifier, box: Box) -> Term:
        topic, self.visible = self.topics.get(self.sentence), box.visible()
        if topic and topic in self.visible and is_a(found.restrictor, "the_same_pro"):
            return self._refer(found, topic, box)
        owned = quantifier(found.scope) if found.kind == "Owned" else None
        if owned and topic and topic in self.visible and is_a(found.restrictor, "they_pro"):
            thing = tuple(symbols([owned.restrictor]))
            if topic.origin == "name" and thing in self.belongings:  # the rule's words, repeated
                self._note("they", topic)
                return self._refer(found, topic, box)
            self.belongings |= {thing} if topic in self.supposed else set()
        return super()._pronoun(found, box)

    def _nearest(self, lemma: str, fitting: list[Referent], possessive: bool) -> list[Referent]:
        topic = self.topics.get(self.sentence)
        fitting = [r for r in fitting if lemma != "it" or r not in self.people]
        here = [r for r in fitting if self.sentence in r.mentioned]
        rivals = [r for r in here if lemma != "they" or r.origin != "definite"]
        supposed = topic in self.visible and topic in self.supposed
        if topic and supposed and not rivals and (lemma != "it" or topic.nouns):
            return [topic]  # "if a firm hires, they grow"
        if topic and topic in fitting and topic.origin == "definite" and lemma == "it":
            return [topic]
        if topic and topic.origin == "name":
            people = [r for r in here if "person" in self.dictionary.classes(r.word, "name")]
            if topic in fitting and (lemma == "it" or people in ([], [topic])):
                return [topic]
            names = [r for r in self.visible if self.sentence in r.mentioned and r.origin == "name"]
            single = any(agrees(word, topic, self.dictionary, False) for word in ("he", "she"))
            if lemma == "they" and single and not here and names == [topic]:
                return [topic]
        return super()._nearest(lemma, fitting, possessive)


def _variables(premises: list[Term], claim: Term) -> list[Term]:
    """In "if X is north of Y, then Y is south of X", the letters stand for anything.

    They occur only in conditionals, and the condition has them all. A lone letter must also be
    x, y or z, or belong to one sentence.
    """
    uses = Counter(s for premise in premises for s in symbols([premise]) if LETTER.fullmatch(s))
    if not uses:
        return premises
    facts = [part for premise in premises for part in conjuncts(premise) if not is_a(part, IMPLIES)]
    free = set(uses) - set(symbols([*facts, claim]))

    def general(rule: Term) -> Term:
        if not is_a(rule, IMPLIES):
            return rule
        condition, result = ({s for s in symbols([half]) if s in uses} for half in rule.args)
        own = len(condition) > 1 or all(uses[s] == 1 or s[-3] in "xyz" for s in condition)
        if not (own and result and result <= condition <= free):
            return rule
        names = {letter: f"x_{letter[:-2]}_" for letter in sorted(condition)}
        return bind(FORALL, names.values(), rename(names, rule))

    return [conjoin(map(general, conjuncts(premise))) for premise in premises]
