"""Where each word stands: its classes in the lexicon, its neighbours, and what it depends on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Protocol

from proofprobe.semantics.term import Term
from proofprobe.syntax.category import Atom, Category, Functor, agree
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

PARTS = {"JJ": "adjective", "RB": "adverb", "VB": "verb", "NN": "noun", "IN": "preposition"}
PARTS |= {"TO": "preposition", "WR": "preposition"}
AUXILIARIES = ("be", "have", "do", "to", "get", "that")


class Dictionary(Protocol):
    """The lexicon; `lexicon.entries.Entries` explains each question."""

    @property
    def classes(self) -> "Classes": ...
    @property
    def is_idiom(self) -> "PairTest": ...
    def is_term(self, modifier: str, noun: str) -> bool: ...
    def scale(self, word: str) -> tuple[str, int] | None: ...
    def measured(self, verb: str) -> str | None: ...
    def unit(self, noun: str) -> tuple[str, Fraction] | None: ...
    def verb_of(self, noun: str) -> str | None: ...
    def stem(self, participle: str) -> str: ...
    def singular(self, word: str) -> str: ...


class Classes(Protocol):
    def __call__(self, lemma: str, part: str, /) -> Mapping[str, str]: ...


class PairTest(Protocol):
    def __call__(self, modifier: str, noun: str, /) -> bool: ...


@dataclass(eq=False)
class Site:
    """A word in its sentence. Templates test its `features`, each of which has a source.

    `values` fill placeholders of its template. A `silent` word's meaning is part of another's.
    """

    lemma: str = ""
    pos: str = ""
    part: str = ""
    features: dict[str, str] = field(default_factory=dict)
    values: dict[str, Term] = field(default_factory=dict)
    silent: bool = False
    text: str = ""
    # Its `host`, `object`, `subject`, and the `previous` and `next` word
    links: dict[str, "Site"] = field(default_factory=dict)

    def __getitem__(self, link: str) -> "Site":
        return self.links.get(link, NOWHERE)

    def has(self, *features: str) -> bool:
        return not self.features.keys().isdisjoint(features)

    def mark(self, *features: str) -> None:
        self.features.update(dict.fromkeys(features, "grammar"))

    def onward(self, link: str) -> Iterator["Site"]:
        site = self[link]
        while site is not NOWHERE:
            yield site
            site = site[link]


NOWHERE = Site()


@dataclass(frozen=True, slots=True)
class Placed(Leaf):
    site: Site


def sites(tree: Derivation) -> list[Site]:
    return [leaf.site for leaf in leaves(tree) if isinstance(leaf, Placed)]


def is_modifier(category: Category) -> bool:
    return isinstance(category, Functor) and agree(category.result, category.argument)


def result_of(category: Category) -> Atom:
    return result_of(category.result) if isinstance(category, Functor) else category


def place(tree: Derivation) -> Derivation:
    """The derivation with a site for each word, linked to the others."""
    placed = _placed(tree)
    words = sites(placed)
    for before, after in zip(words, words[1:], strict=False):  # noqa: RUF007
        before.links["next"], after.links["previous"] = after, before
    conjoined: list[tuple[Site, Site]] = []
    _head(placed, conjoined)
    for first, second in reversed(conjoined):
        shared = {name: first.links[name] for name in ("host", "subject") if name in first.links}
        second.links = shared | second.links
        first.mark("conjoined")
        second.mark("conjoined")
    return placed


def _placed(tree: Derivation) -> Derivation:
    if isinstance(tree, Node):
        return Node(tree.category, tree.rule, tuple(map(_placed, tree.children)))
    part = _part(tree)
    site = Site(
        tree.word.lower() if (part, tree.pos) == ("preposition", "VBG") else tree.lemma,
        tree.pos,
        part,
    )
    site.text = tree.word.lower()
    site.mark(tree.pos, f"={site.lemma}", f"[{result_of(tree.category).feature}]")
    site.mark(*["initials"] * (part == "name" and len(tree.word) > 2 and tree.word.isupper()))
    return Placed(tree.category, tree.word, tree.lemma, tree.pos, site)


def _part(leaf: Leaf) -> str:
    result = result_of(leaf.category)
    if leaf.pos in ("NNP", "NNPS"):
        return "name"
    if (
        leaf.pos == "VBG"
        and isinstance(leaf.category, Functor)
        and is_modifier(leaf.category.result)
        and leaf.category.argument == Atom("NP")
        and not result.feature
    ):
        return "preposition"  # "following a raid"
    if leaf.pos in ("VBG", "VBN") and (result == Atom("N") or result.feature == "adj"):
        return "adjective" if isinstance(leaf.category, Functor) else "noun"
    return PARTS.get(leaf.pos[:2], "")


def _head(tree: Derivation, conjoined: list[tuple[Site, Site]]) -> Site:
    """The content word at the head of a constituent. Links the words below on the way."""
    if isinstance(tree, Leaf):
        return sites(tree)[0]
    heads = [_head(child, conjoined) for child in tree.children]
    if tree.rule == "lex" and tree.children[0].category == Atom("N"):
        heads[0].mark(*() if heads[0].has("numbered") else ("bare",))
    if len(heads) == 1 or tree.rule in ("rp", "lp", "conj"):
        return heads[0] if tree.rule == "rp" else heads[-1]
    at = int(tree.rule.removeprefix("g").startswith("b"))
    functor, word, other = tree.children[at], heads[at], heads[1 - at]
    if isinstance(functor, Node) and functor.rule == "conj":
        conjoined.append((other, word))
        return other
    category = functor.category
    assert isinstance(category, Functor)
    verbal = word.part == "verb" and isinstance(functor, Leaf)
    determines = category.argument == Atom("N") and result_of(category).base == "NP"
    helps = (word.lemma in AUXILIARIES or word.pos == "MD") and "object" not in word.links
    helps &= not at and result_of(category.argument).base == "S"
    if (is_modifier(category) and not verbal) or determines or helps:
        word.links["host"] = other
        other.mark(f"+{word.lemma}", *(f for f in word.features if helps and f.startswith("+")))
        other.mark(*["numbered"] * (word.pos == "CD"), *[f"+{word.pos}"] * helps)
        if helps:
            word.links["object"] = other
        return other
    if at and result_of(category).base == "S":
        word.links["subject"] = other
    else:
        if "object" not in word.links or category.argument == Atom("NP"):  # of two, the second
            word.links["object"] = other
        other.links.setdefault("host", word)
    return word
