"""A dependency tree that can be edited."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from proofprobe.syntax.derivation import Leaf, ParseError
from proofprobe.syntax.lemmas import lemma

OPAQUE = "XX"  # the tag of a phrase that is not analysed
SUBJECTS = ("nsubj", "expl")
PREMODIFIERS = ("amod", "compound", "nmod", "nummod", "npadvmod", "quantmod")


@dataclass(eq=False)
class Word:
    """A word with its dependents, in the order of the sentence.

    Punctuation and coordinators are not in the tree: they are the `marks` of the word after them.
    A `gapped` verb or preposition has lost its object to a relative pronoun. A `misfit` cannot
    play the role that the tree gives it. A word without text is understood but not pronounced.
    """

    index: int
    text: str
    tag: str
    dep: str
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)
    marks: list[Leaf] = field(default_factory=list, repr=False)
    gapped: bool = False
    misfit: bool = False
    asks: bool = False  # it opens a question
    known_lemma: str = ""
    previous: "Word | None" = field(default=None, repr=False)
    next: "Word | None" = field(default=None, repr=False)

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def lemma(self) -> str:
        return self.known_lemma or lemma(self.text.replace(" ", "_"), self.tag)

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith(("VB", "MD"))

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_finite(self) -> bool:
        """Whether the verb, or its first auxiliary, has tense."""
        return (self.child("aux") or self).tag in ("VBZ", "VBP", "VBD", "MD")

    @property
    def is_imperative(self) -> bool:
        opener = self.child("aux") or self
        bare = opener.tag == "VB" or (opener.lower == "do" and opener is not self)
        return not self.head and bare and not self.child("mark", *SUBJECTS)

    @property
    def conjoined_to(self) -> "Word":
        """The first conjunct of the coordination that the word is in; else the word itself."""
        return next((word for word in (self, *self.ancestors()) if word.dep != "conj"), self)

    @property
    def is_predicate(self) -> bool:
        """Whether the word, alone or as a conjunct, completes a copula."""
        first = self.conjoined_to
        verb = first.head
        if not verb or verb.lemma != "be" or verb.child("expl") or first.index < verb.index:
            return False
        others = [word for word in verb.having("dobj", "acomp", "prep") if word is not first]
        return first.dep in ("dobj", "acomp") or (first.dep in ("advmod", "prep") and not others)

    @property
    def left(self) -> list["Word"]:
        return [child for child in self.children if child.index < self.index]

    @property
    def right(self) -> list["Word"]:
        return [child for child in self.children if child.index > self.index]

    @property
    def first(self) -> "Word":
        """The word that this word's phrase begins with."""
        word = self
        while word.children and word.children[0].index < word.index:
            word = word.children[0]
        return word

    @property
    def last(self) -> "Word":
        """The word that this word's phrase ends with."""
        word = self
        while word.children and word.children[-1].index > word.index:
            word = word.children[-1]
        return word

    @property
    def span(self) -> list["Word"]:
        """The words of this word's phrase."""
        return self.first.through(self.last)

    @property
    def coordinator(self) -> str:
        """The "and" or "or" that stands before this word's phrase, if one does."""
        return next((mark.lemma for mark in self.first.marks if mark.pos == "CC"), "")

    @property
    def is_set_off(self) -> bool:
        """Whether punctuation stands before this word's phrase."""
        return any(mark.pos not in ("CC", "UH") for mark in self.first.marks)

    def through(self, last: "Word") -> list["Word"]:
        """The words from this one to `last`."""
        words = [self]
        while words[-1] is not last and words[-1].next:
            words.append(words[-1].next)
        return words

    def sentence(self) -> list["Word"]:
        """All the words of the sentence."""
        first = last = self
        while first.previous:
            first = first.previous
        while last.next:
            last = last.next
        return first.through(last)

    def insert_after(self, lemma: str, tag: str) -> "Word":
        """Add an understood word to the sentence, for the caller to attach."""
        return _understood(self, self.next, lemma, tag)

    def insert_before(self, lemma: str, tag: str) -> "Word":
        """The same, between this word and the punctuation before it."""
        word = _understood(self.previous, self, lemma, tag)
        word.marks, self.marks = self.marks, []
        return word

    def having(self, *deps: str) -> list["Word"]:
        return [child for child in self.children if child.dep in deps]

    def child(self, *deps: str) -> "Word | None":
        return next((child for child in self.children if child.dep in deps), None)

    def ancestors(self) -> Iterator["Word"]:
        word = self
        while word.head:
            word = word.head
            yield word

    def phrases_opened(self) -> Iterator["Word"]:
        """The heads of ever larger phrases that have this word at their left edge."""
        yield self
        for word in self.ancestors():
            if word.index < self.index:
                return
            yield word

    def attach(self, head: "Word | None", dep: str = "") -> None:
        """Move this word, with its dependents, under another head, or out of the tree."""
        if head is self or (head and self in head.ancestors()):
            raise ParseError(f"'{self.text}' has no place in the sentence")
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep or self.dep
        if head:
            head.children.append(self)
            head.children.sort(key=lambda child: child.index)

    def replace(self, other: "Word", dep: str) -> None:
        """Take the place of another word, which becomes this word's dependent."""
        self.attach(other.head, other.dep)
        other.attach(self, dep)

    def adopt(self, words: list["Word"]) -> None:
        for word in words:
            if word is not self:
                word.attach(self)

    def set_aside(self, mark: Leaf) -> None:
        """Take this word out of the sentence, leaving a mark before the next one."""
        if self.previous and self.next:
            self.next.marks = [*self.marks, mark, *self.next.marks]
            self.previous.next, self.next.previous = self.next, self.previous
            self.attach(None)
            for index, word in enumerate(self.next.sentence()):
                word.index = index

    def take(self, words: list["Word"]) -> list["Word"]:
        """Remove some dependents, for the caller to deal with."""
        self.children = [child for child in self.children if child not in words]
        return words


Pass = Callable[[Word], None]  # edits the tree around one word


def _understood(before: Word | None, after: Word | None, lemma: str, tag: str) -> Word:
    word = Word(0, "", tag, "", known_lemma=lemma, previous=before, next=after)
    if before:
        before.next = word
    if after:
        after.previous = word
    for index, other in enumerate(word.sentence()):
        other.index = index
    return word
