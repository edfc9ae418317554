"""Reads a puzzle's sentences as connectives over its terms.

In "Ida is either tall and a person who sings, or neither tall nor a person who sings", a parser
easily misplaces a conjunct. The terms that the other sentences use show where each one ends.
Every bracketing has a cost, and the cheapest wins.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from proofprobe.semantics.puzzles.terms import (
    COMPLEMENTS,
    COORDINATORS,
    COPULAR,
    COPULAS,
    OPENERS,
    VERBAL,
    Key,
    Terms,
    Text,
    pieces,
    read_text,
)
from proofprobe.semantics.puzzles.trees import CLAUSE, NOUN_PHRASE, ON_NOUN, PREDICATE
from proofprobe.semantics.sites import Dictionary
from proofprobe.syntax.category import parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, conjoined

NOT = Leaf(parse_category(r"(S\NP)/(S\NP)"), "not", "not", "RB")
IF = Leaf(parse_category("(S/S)/S[dcl]"), "if", "if", "IN")
CAN = Leaf(parse_category(r"(S[dcl]\NP)/(S[b]\NP)"), "can", "can", "MD")
WHO = Leaf(parse_category(r"(NP\NP)/(S[dcl]\NP)"), "who", "who", "WP")
EVERYTHING = Leaf(NOUN_PHRASE, "everything", "everything", "NN")
# What may come next: a verb with tense, a bare verb, or what follows a copula.
Forms = frozenset[str]
FINITE, BARE, COMPLEMENT = frozenset("f"), frozenset("b"), frozenset("c")
AUXILIARIES = dict.fromkeys(COPULAS, COMPLEMENT) | dict.fromkeys(
    ("do", "does", "did", "will"), BARE
)
PARTNERS = {"either": "or", "neither": "nor", "both": "and"}
PRONOUNS, RELATIVES = ("he", "she", "they", "it"), ("who", "that", "which")
LOGICAL = (*COORDINATORS, *OPENERS, *AUXILIARIES, "not", "if", "then", ",")
LONGEST = 120  # words in a sentence that is read again


class Parse(NamedTuple):
    """`joined` is the coordinator at the top. A negation cannot cover what is `apart`."""

    cost: float
    tree: Derivation
    joined: str = ""
    apart: bool = False


def reread(trees: Sequence[Derivation], dictionary: Dictionary) -> list[Derivation]:
    """The derivations of a problem, with one analysis for each term."""
    texts = [read_text(tree) for tree in trees]
    terms = Terms(texts)
    return [
        _Reader(text, terms, dictionary).sentence() if len(text.words) <= LONGEST else text.tree
        for text in texts
    ]


def _cheapest(parses: Iterator[Parse]) -> Parse | None:
    return min(parses, key=lambda parse: round(parse.cost, 2), default=None)


def _joined(left: Parse, word: str, right: Parse, cost: float) -> Parse:
    tree = conjoined(left.tree, "or" if word == "nor" else word, right.tree)
    return Parse(left.cost + right.cost + cost, tree, word, right.apart or word == "but")


def _under(word: Leaf, parse: Parse) -> Parse:
    return Parse(parse.cost, Node(PREDICATE, "fa", (word, parse.tree)), apart=word == NOT)


class _Reader:
    """Parses spans of one sentence. A span runs from `start` up to, and without, `end`."""

    def __init__(self, text: Text, terms: Terms, dictionary: Dictionary) -> None:
        self.text, self.said, self.terms, self.dictionary = text, text.said, terms, dictionary
        self.predicate, self.clause = cache(self._predicate), cache(self._clause)

    def sentence(self) -> Derivation:
        tree, end = self.text.tree, len(self.said) - (self.said[-1] == ".")
        if self.said[0] == "either" and not any(
            self.text.words[n].pos[:2] == "VB" for n in range(end)
        ):
            fragment = tree.category != CLAUSE and self.predicate(0, end, COMPLEMENT, "")
            if fragment:  # "Either a liar or a knight."
                return Node(CLAUSE, "ba", (EVERYTHING, fragment.tree))
        if shifted := self._shifted(end):
            return shifted
        if self.text.count(0, end, ("or", "nor", "both", "and")) and (found := self.clause(0, end)):
            return found.tree
        return self._improved(tree, 0)

    def _shifted(self, end: int) -> Derivation | None:
        """In "all who row daily are fit", the adverb goes with "row" if it does so elsewhere."""
        words, phrases = self.text.words, self.text.phrases
        at = next((n for n in range(1, min(end, 5)) if self.said[n] in RELATIVES), 0)
        stop = next((stop for start, stop in self.text.subjects if start == 0), 0)
        heads = [p for p in phrases.get((0, at), ()) if p.category == NOUN_PHRASE]
        if not heads or not at < stop < end - 1 or words[stop].pos != "RB":
            return None
        key = (VERBAL, self.text.key(at + 1, stop + 1))
        rests = [p for p in phrases.get((stop + 1, end), ()) if p.category == PREDICATE]
        if not rests or not self.terms.is_repeated(key, self.text):
            return None
        subject = Node(NOUN_PHRASE, "ba", (heads[0], self._relative(key, at + 1, stop + 1)))
        return Node(CLAUSE, "ba", (subject, self._improved(rests[0], stop + 1)))

    def _relative(self, key: Key, start: int, end: int) -> Derivation:
        return Node(ON_NOUN, "fa", (WHO, self.terms.derivation(key, self.text.words[start:end])))

    def _improved(self, tree: Derivation, start: int) -> Derivation:
        """The parser's own derivation, with the problem's terms for its verb phrases."""
        if isinstance(tree, Leaf):
            return tree
        end = start + len(list(pieces(tree)))
        if tree.rule == "lex" and tree.children[0].category in COMPLEMENTS:
            key = (COPULAR, self.text.key(start, end))  # "(pupils) good at rowing"
            if tree.category == ON_NOUN and self.terms.is_repeated(key, self.text):
                return self._relative(key, start, end)
        if tree.category == PREDICATE:
            own = any(tree is phrase for phrase in self.text.phrases.get((start, end), ()))
            if own and (found := self.predicate(start, end, FINITE, "")):
                return found.tree
        children = []
        for child in tree.children:
            children.append(self._improved(child, start))
            start += len(list(pieces(child)))
        return Node(tree.category, tree.rule, tuple(children))

    def _size(self, start: int, end: int) -> int:
        return end - start - self.text.count(start, end, LOGICAL)

    def _cuts(self, start: int, end: int, words: Sequence[str]) -> Iterator[tuple[int, int, float]]:
        """Each coordinator, where the conjunct before it ends, and the cost of cutting there.

        A comma marks the loosest coordinator. Without one, a conjunct attaches as low as it can.
        """
        found = [n for n in range(start + 1, end - 1) if self.said[n] in COORDINATORS]
        marked = [n for n in found if self.said[n - 1] in (",", ";")]
        for at in (n for n in found if self.said[n] in words):
            if at in marked:
                yield at, at - 1, 0
            else:
                skipped = self.text.count(start, at, (*OPENERS, *RELATIVES, "not", "if"))
                yield at, at, 0.3 * bool(marked) + 0.02 * skipped

    def _is_free(self, start: int, at: int, stop: int) -> bool:
        """Whether the parser has not put this coordinator inside the first conjunct."""
        opening = next((n for n in range(start, at) if self.said[n] not in LOGICAL), at)
        return self.text.joins.get(at, self.text.joins.get(stop, start)) <= opening

    def _clause(self, start: int, end: int) -> Parse | None:
        return _cheapest(self._clauses(start, end)) if end > start + 1 else None

    def _clauses(self, start: int, end: int) -> Iterator[Parse]:
        first = self.said[start]
        if first == "if":
            yield from self._conditionals(start, end)
        for subject, stop in self._subjects(start, end):
            if rest := self.predicate(stop, end, FINITE, self.said[stop - 1]):
                yield Parse(rest.cost + stop - start, Node(CLAUSE, "ba", (subject, rest.tree)))
        opened = first == "either"
        for at, stop, cost in self._cuts(
            start + opened, end, ["or"] if opened else ["and", "or", "but"]
        ):
            if opened and self.said[start + 1] in ("a", "an") and self.said[at + 1] in PRONOUNS:
                yield from self._alternatives(start + 1, at, stop, end)
            elif (opened or self._is_free(start, at, stop)) and first != "if":
                left, right = self.clause(start + opened, stop), self.clause(at + 1, end)
                if left and right:
                    loose = self.said[at] == "and" and "or" in (left.joined, right.joined)
                    yield _joined(left, self.said[at], right, cost + 0.5 + 0.2 * loose)
        for phrase in self.text.phrases.get((start, end), ()):
            if phrase.category == CLAUSE:
                yield Parse(3 + 2 * self._size(start, end), self._improved(phrase, start))

    def _alternatives(self, start: int, at: int, stop: int, end: int) -> Iterator[Parse]:
        """In "either a bird flies or it swims", there is one subject."""
        for subject, verb in self._subjects(start, stop):
            left = self.predicate(verb, stop, FINITE, "")
            if left and (right := self.predicate(at + 2, end, FINITE, "")):
                both = _joined(left, "or", right, verb - start)
                yield Parse(both.cost, Node(CLAUSE, "ba", (subject, both.tree)))

    def _conditionals(self, start: int, end: int) -> Iterator[Parse]:
        """A condition governs all that follows it, unless a later clause stands apart."""
        for at in range(start + 3, end - 2):
            word = self.said[at]
            if word == "then" or (word == "," and self.said[at + 1] not in (*COORDINATORS, "then")):
                condition = self.clause(start + 1, at - (self.said[at - 1] == ","))
                result = condition and self.clause(at + 1, end)
                rival = result and result.joined and self.text.count(at, end, ("if", "but", ";"))
                if condition and result and not rival:
                    rule = Node(parse_category("S/S"), "fa", (IF, condition.tree))
                    yield Parse(
                        condition.cost + result.cost, Node(CLAUSE, "fa", (rule, result.tree))
                    )

    def _subjects(self, start: int, end: int) -> Iterator[tuple[Derivation, int]]:
        """The parser's subject, or else a name or a pronoun."""
        for stop in range(start + 1, end):
            for phrase in self.text.phrases.get((start, stop), ()):
                whole = (start, stop) in self.text.subjects or stop == start + 1
                if (
                    phrase.category == NOUN_PHRASE
                    and whole
                    and self.said[start] not in ("that", "there")
                ):
                    yield self._improved(phrase, start), stop
        word = self.text.words[start]
        if (start, start + 1) not in self.text.phrases and (
            word.pos == "NNP" or word.word in PRONOUNS
        ):
            yield Leaf(NOUN_PHRASE, word.word, word.lemma, word.pos.replace("XX", "PRP")), start + 1

    def _predicate(self, start: int, end: int, forms: Forms, subject: str) -> Parse | None:
        """`subject` is the last word of the subject, which a later conjunct may repeat."""
        return _cheapest(self._predicates(start, end, forms, subject)) if end > start else None

    def _predicates(self, start: int, end: int, forms: Forms, subject: str) -> Iterator[Parse]:
        yield from self._terms(start, end, forms)
        yield from self._exclusive(start, end, forms, subject)
        first = self.said[start]
        if first in AUXILIARIES and (forms >= FINITE or first == "be"):
            if rest := self.predicate(start + 1, end, AUXILIARIES[first], subject):
                yield rest._replace(joined="")
        elif first == "can" and forms >= FINITE:
            negated = self.said[start + 1 : start + 2] == ["not"]
            if rest := self.predicate(start + 1 + negated, end, BARE, subject):
                exhaustive = (
                    "either" in self.said[start + 1 : start + 3]
                    and "be" in self.said[start + 1 : start + 3]
                )
                rest = rest if exhaustive else _under(CAN, rest)  # "can be either red or blue"
                yield (
                    _under(NOT, rest) if negated else rest._replace(cost=rest.cost - 3 * exhaustive)
                )
        elif first in ("not", "also") and (rest := self.predicate(start + 1, end, forms, subject)):
            if first == "also":
                yield rest
            elif not (rest.joined and rest.apart):
                yield _under(NOT, rest)
        elif first in OPENERS:
            yield from self._correlatives(start, end, forms | FINITE, subject)
        if forms >= COMPLEMENT:
            yield from self._relatives(start, end, subject)
        yield from self._coordinations(start, end, forms, subject)

    def _terms(self, start: int, end: int, forms: Forms) -> Iterator[Parse]:
        text, kinds = self.text, []
        if not text.joins_finite(start, end) or forms >= FINITE:
            kinds += [VERBAL] * (forms >= FINITE or (forms >= BARE and not text.is_finite(start)))
            kinds += [COPULAR] * (forms >= COMPLEMENT)
        for key in ((kind, text.key(start, end)) for kind in kinds):
            if key in self.terms.best:
                joins = text.count(start, end, (*COORDINATORS, *OPENERS, "not"))
                opaque = self.terms.best[key].doubts[0]
                plain = not text.count(start, end, (*OPENERS, "nor")) and not (opaque and joins)
                if plain and self.terms.is_repeated(key, text):
                    cost = 1 + 1.25 * joins + 0.5 * text.count(start, end, RELATIVES) * joins
                elif key in text.terms:
                    cost = 2 + self._size(start, end) + 5 * opaque + 4 * (not plain)
                else:
                    continue
                yield Parse(
                    cost,
                    self.terms.derivation(key, text.words[start:end]),
                    apart=self.said[start] == "not",
                )

    def _exclusive(self, start: int, end: int, forms: Forms, subject: str) -> Iterator[Parse]:
        """ "A or B, but not both"."""
        end -= self.said[end - 1] == ")"
        if self.said[max(start, end - 3) : end] == ["but", "not", "both"]:
            end -= 3 + (self.said[end - 4] in ",(")
            opened = self.said[start] == "either"
            for at, stop, _ in self._cuts(start + opened, end, ["or"]):
                left = self.predicate(start + opened, stop, forms | FINITE, subject)
                if left and (right := self.predicate(at + 1, end, forms | FINITE, subject)):
                    one, both = (_joined(left, word, right, 0) for word in ("or", "and"))
                    yield Parse(0, conjoined(one.tree, "and", _under(NOT, both).tree))

    def _relatives(self, start: int, end: int, subject: str) -> Iterator[Parse]:
        """To be "a person who sings" is to be a person, and to sing."""
        for at in range(start + 1, min(start + 5, end - 1)):
            if self.text.words[at - 1].pos[:2] in ("IN", "CC", "TO", "VB"):
                return
            if self.said[at] in RELATIVES and self.said[start] in ("a", "an", "someone", "people"):
                rest = self.predicate(at + 1, end, FINITE, subject)
                if rest and self.said[start] == "someone":
                    yield Parse(rest.cost, rest.tree)
                elif rest and (noun := self.predicate(start, at, COMPLEMENT, "")):
                    yield Parse(rest.cost, conjoined(noun.tree, "and", rest.tree))

    def _correlatives(self, start: int, end: int, forms: Forms, subject: str) -> Iterator[Parse]:
        opener = self.said[start]
        for at, stop, cost in self._cuts(start + 1, end, [PARTNERS[opener]]):
            left = self.predicate(start + 1, stop, forms, subject)
            stated = self._is_stated(start + 1, at + 1, end)
            if not left or (self._is_object(start + 1, at + 1) and not stated):
                continue
            if right := self._resumed(start, at + 1, end, forms, subject):
                both = _joined(left, self.said[at], right, cost)
                yield Parse(both.cost, (_under(NOT, both) if opener == "neither" else both).tree)
        early = opener == "either" and "or" in self.said[start:end]  # "either drinks tea or milk"
        if early and (rest := self.predicate(start + 1, end, forms, subject)):
            yield rest._replace(cost=rest.cost + 1, joined="")

    def _resumed(
        self, opening: int, start: int, end: int, forms: Forms, subject: str
    ) -> Parse | None:
        """A second conjunct may repeat the subject: "or she swims", "nor does she swim"."""
        names = [w.lemma for w in self.text.words[opening:start] if w.pos == "NNP"]
        rival = any("person" in self.dictionary.classes(name, "name") for name in names)
        personal = "person" in self.dictionary.classes(subject, "name")
        repeats = [subject, *(() if rival else PRONOUNS[: 3 if personal else 4])] * bool(subject)
        first, second = (*self.said[start : start + 2], "")[:2]
        if first == "," and second == "if" and "then" in self.said[start : start + 8]:
            then = self.said.index("then", start)  # "or, if not, then she swims"
            if set(self.said[start:then]) <= {*LOGICAL, *repeats}:
                return self._resumed(opening, then + 1, end, forms, subject)
        if first in repeats and (found := self.predicate(start + 1, end, FINITE, subject)):
            return found
        if second in repeats and self.said[start - 1] == "nor" and first in (*AUXILIARIES, "can"):
            found = self.predicate(start + 2, end, AUXILIARIES.get(first, BARE), subject)
            return _under(CAN, found) if found and first == "can" else found
        return self.predicate(start, end, forms, subject)

    def _coordinations(self, start: int, end: int, forms: Forms, subject: str) -> Iterator[Parse]:
        text = self.text
        repeated = any(
            self.terms.is_repeated((k, text.key(start, end)), text) for k in (VERBAL, COPULAR)
        )
        for at, stop, cost in self._cuts(start, end, COORDINATORS):
            word = self.said[at]
            free = self._is_free(start, at, stop) or self._is_predicate(start, at + 1)
            free &= not self._is_object(start, at + 1)
            if not free and (repeated or not self._is_stated(start, at + 1, end)):
                continue
            left = self.predicate(start, stop, forms, subject)
            if not left or not (right := self.predicate(at + 1, end, forms, subject)):
                continue
            if word != "nor":
                loose = word == "and" and "or" in (left.joined, right.joined)
                yield _joined(left, word, right, cost + 0.2 * loose - 0.5 * repeated)
            elif left.apart and not text.count(
                start, at, ["neither"]
            ):  # "is not red nor is it blue"
                yield _joined(left, "and", _under(NOT, right), cost)

    def _is_object(self, start: int, at: int) -> bool:
        """Whether a conjunct is a second object: "made in Peru or Chile"."""
        bare = self.text.words[at].pos in ("NN", "NNP") or self.said[at] == "the"
        bare &= self.said[at] != "someone"
        return bare and any(word.pos in ("IN", "TO", "WP") for word in self.text.words[start:at])

    def _is_stated(self, start: int, at: int, end: int) -> bool:
        """Whether another sentence shows that this conjunct is a predicate of its own."""
        at += self.said[at] in COPULAS and at + 1 < end
        kinds = [VERBAL] * (self._size(at, end) > 2)
        verb = self.text.words[start].pos in ("VB", "VBZ", "VBP", "VBD")
        kinds += [COPULAR] * (not verb and self.text.words[at].pos[:2] in ("JJ", "VB"))
        keys = ((kind, self.text.key(at, end)) for kind in kinds)
        return any(self.terms.is_stated(key, self.text) for key in keys)

    def _is_predicate(self, start: int, at: int) -> bool:
        """Whether the words here show that they begin a predicate of the main subject."""
        words, following = self.text.words, self.said[at : at + 3]
        if self.text.count(start, at, RELATIVES):
            return following[0] in ("a", "someone") and any(w in RELATIVES for w in following)
        subjects = (n for n in range(start + 1, at - 2) if words[n].pos[:2] in ("NN", "PR"))
        embeds = any(words[n + 1].pos in ("VBZ", "VBP", "VBD", "MD") for n in subjects)
        verb = words[at].pos in ("VBZ", "MD") or following[0] in (*AUXILIARIES, "neither", "not")
        return verb and not embeds
