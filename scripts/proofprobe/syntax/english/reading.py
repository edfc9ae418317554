"""From spaCy's tokens to a tree of words: units are joined and punctuation is set aside."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from proofprobe.syntax.category import Atom
from proofprobe.syntax.derivation import Leaf, ParseError
from proofprobe.syntax.english.vocabulary import FIXED_EXPRESSIONS, NUMERAL_MODIFIERS
from proofprobe.syntax.english.words import Word
from proofprobe.syntax.tagger import Token

_LABELS = {
    "nsubjpass": "nsubj",
    "csubj": "nsubj",
    "csubjpass": "nsubj",
    "auxpass": "aux",
    "agent": "prep",
    "attr": "dobj",
}
_MARKS = {  # text: category, tag
    ",": (",", ","),
    ";": (";", ":"),
    '"': ("RQU", "''"),
    "'": ("RQU", "''"),
    **dict.fromkeys((".", "!", "...", ".."), (".", ".")),
    **dict.fromkeys((":", "-", "--", "\u2013", "\u2014"), (":", ":")),
    **dict.fromkeys("([", ("LRB", "-LRB-")),
    **dict.fromkeys(")]", ("RRB", "-RRB-")),
}
_COORDINATORS = {"and", "or", "but", "nor", "&", "as well as", "but also", "or else", "and/or"}
_EXPRESSIONS = dict.fromkeys(NUMERAL_MODIFIERS, ("RB", "advmod", "")) | FIXED_EXPRESSIONS
_LITERAL_LABELS = {  # with these labels on its last token, an expression is not the fixed one
    "as long as": ("prep",),
    "as well as": ("prep", "mark"),
    "in order to": ("prep",),
    "due to": ("aux",),
}
_ROUND_NUMBERS = {"dozen": "12", "hundred": "100", "thousand": "1000", "million": "1000000"}
_LONGEST_EXPRESSION = max(len(text.split()) for text in _EXPRESSIONS)


class _Span(NamedTuple):
    """Tokens that make one word. What is left empty is taken from the highest of them."""

    start: int
    end: int
    tag: str = ""
    dep: str = ""
    lemma: str = ""


def read(tokens: Sequence[Token]) -> tuple[list[Word], list[Leaf]]:
    """The words of a sentence, linked into a tree, and the punctuation after the last of them."""
    if tokens[-1].text == "?":
        raise ParseError("a question, not a statement")
    nodes = [Word(i, t.text, t.tag, _LABELS.get(t.dep, t.dep)) for i, t in enumerate(tokens)]
    for node, token in zip(nodes, tokens, strict=True):
        if token.head != node.index:
            node.head = nodes[token.head]
            node.head.children.append(node)
    words: list[Word] = []
    marks: list[Leaf] = []
    for word in [_unit(nodes, tokens, span) for span in _spans(tokens)]:
        if mark := _as_mark(word, opens=not words):
            _remove(word)
            marks.append(mark)
        else:
            word.marks, marks = marks, []
            words.append(word)
    if not words:
        raise ParseError("no words")
    for index, word in enumerate(words):
        word.index = index
    for word, following in pairwise(words):
        word.next, following.previous = following, word
    return words, marks


def _spans(tokens: Sequence[Token]) -> Iterator[_Span]:
    lower, start = [token.text.lower() for token in tokens], 0
    while start < len(tokens):
        span = _expression(tokens, lower, start) or _number(tokens, lower, start)
        span = span or _labelled(tokens, start) or _compound(tokens, start)
        yield span
        start = span.end


def _expression(tokens: Sequence[Token], lower: list[str], start: int) -> _Span | None:
    for end in range(min(start + _LONGEST_EXPRESSION, len(tokens) - 1), start + 1, -1):
        text = " ".join(lower[start:end])
        if text in _EXPRESSIONS and not _is_literal(text, tokens[start:end], tokens[end]):
            return _Span(start, end, *_EXPRESSIONS[text])
    return None


def _is_literal(text: str, parts: Sequence[Token], after: Token) -> bool:
    """Whether the words of a fixed expression have their ordinary senses here."""
    if after.text == "-":
        return True
    if text in ("at least", "at most"):
        return after.tag not in ("CD", "$", "PDT") and after.text not in ("a", "an", "as", "half")
    if text in NUMERAL_MODIFIERS:
        counts = after.tag in ("CD", "$") or after.text == "half"
        return not counts or parts[-1].dep == "prep"
    if parts[-1].dep in _LITERAL_LABELS.get(text, ()):
        return True
    if text == "in case":
        return after.text in ("of", ",", ".")
    if text in ("no one", "each other"):
        return parts[-1].dep in ("nummod", "amod") and after.tag.startswith("NN")
    if text.endswith(" that"):
        return parts[-1].dep != "mark" or parts[0].dep in ("ROOT", "conj", "relcl")
    return text == "of course" and after.tag.startswith("NN")


def _number(tokens: Sequence[Token], lower: list[str], start: int) -> _Span | None:
    """A number in several words: "two hundred", "$ 5", "three or more", "between 3 and 5"."""
    tags = [token.tag for token in tokens[start : start + 4]]
    if lower[start] == "between" and tags[1:] == ["CD", "CC", "CD"]:
        return _Span(start, start + 4, "CD") if tokens[start].dep != "prep" else None
    if lower[start] == "a" and tags[2:] and tags[2] != "CC" and lower[start + 1] in _ROUND_NUMBERS:
        return _Span(start, start + 2, "CD", lemma=_ROUND_NUMBERS[lower[start + 1]])
    if tags[0] not in ("CD", "$"):
        return None
    end = start + 1 + (tags[:2] == ["$", "CD"])
    while end < len(tokens):
        if tokens[end].tag == "CD" and tokens[end - 1].dep in ("compound", "quantmod"):
            end += 1
        elif lower[end - 1] in _ROUND_NUMBERS and lower[end] == "and":
            if [token.tag for token in tokens[end + 1 : end + 2]] != ["CD"]:
                break
            end += 2
        else:
            break
    if lower[end : end + 2] in (["or", "more"], ["or", "fewer"], ["or", "less"]):
        end += 2
    return _Span(start, end, "CD") if end > start + 1 else None


def _labelled(tokens: Sequence[Token], start: int) -> _Span | None:
    """A noun and its number or letter make a name: "room 12", "block B"."""
    if start + 2 >= len(tokens) or not tokens[start].tag.startswith("NN"):
        return None
    noun, label, after = tokens[start : start + 3]
    numbered = label.tag == "CD" and label.head == start and label.dep == "nummod"
    lettered = label.text.isupper() and len(label.text) == 1 and label.tag.startswith("NN")
    linked = start == label.head or (noun.head == start + 1 and noun.dep == "compound")
    if (numbered or lettered) and linked and after.text not in ("-", "/"):
        return _Span(start, start + 2, "NNP")
    return None


def _compound(tokens: Sequence[Token], start: int) -> _Span:
    """A hyphenated word, a name of several words, or else a single token."""
    end = start + 1
    while end < len(tokens):
        last, following = tokens[end - 1], tokens[end]
        if (
            following.text in ("-", "/")
            and last.glued
            and following.glued
            and end + 2 < len(tokens)
        ):
            end += 2
        elif last.tag[:3] == following.tag[:3] == "NNP" and last.dep == "compound":
            end += 1
        else:
            break
    return _Span(start, end)


def _unit(nodes: list[Word], tokens: Sequence[Token], span: _Span) -> Word:
    """The highest word of a span, standing for all of it."""
    start, end, tag, dep, lemma = span
    if end - start == 1:
        return nodes[start]
    parts = nodes[start:end]
    top = min(reversed(parts), key=lambda part: sum(1 for _ in part.ancestors()))
    for part in parts:
        if part is not top:
            top.adopt([child for child in part.children if child not in parts])
    for part in parts:
        if part is not top:
            part.attach(None)
    top.text = "".join(t.text + " " * (not t.glued) for t in tokens[start:end]).strip()
    top.tag, top.dep, top.known_lemma = tag or top.tag, dep or top.dep, lemma
    if "-" in top.text and top.dep in ("amod", "compound", "nmod") and not top.is_noun:
        top.tag = "JJ"
    elif "-" in top.text and top.dep in ("nsubj", "dobj", "pobj") and top.tag in ("RP", "IN", "RB"):
        top.tag = "NN"
    return top


def _as_mark(word: Word, opens: bool) -> Leaf | None:
    if word.text in _MARKS and word.tag != "POS":
        category, tag = _MARKS[word.text]
        return Leaf(Atom(category), word.text, word.text, tag)
    coordinates = word.lower in _COORDINATORS or (word.dep == "cc" and word.lower == "yet")
    if coordinates and not opens and (word.lower, word.dep) != ("but", "prep"):
        lemma = {"&": "and", "and/or": "or"}.get(word.text, word.lemma)
        return Leaf(Atom("conj"), word.text, lemma, "CC")
    return None


def _remove(word: Word) -> None:
    """Take a word out of the tree; the first of its dependents takes over if it was the root."""
    heir = word.head or next(iter(word.children), None)
    if heir:
        if not word.head:
            heir.attach(None, "ROOT")
        heir.adopt(list(word.children))
    word.attach(None)
