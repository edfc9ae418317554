"""From spaCy's tokens to a tree of words: units are joined and punctuation is set aside."""

from collections.abc import Sequence
from itertools import pairwise

from proofprobe.syntax.category import Atom
from proofprobe.syntax.derivation import Leaf, ParseError
from proofprobe.syntax.english.units import spans
from proofprobe.syntax.english.units.span import Span
from proofprobe.syntax.english.vocabulary import COORDINATORS, FILLERS, HESITATIONS
from proofprobe.syntax.english.words import OPAQUE, Word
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
    **dict.fromkeys((".", "!", "?", "...", ".."), (".", ".")),
    **dict.fromkeys((":", "-", "--", "\u2013", "\u2014"), (":", ":")),
    **dict.fromkeys("([", ("LRB", "-LRB-")),
    **dict.fromkeys(")]", ("RRB", "-RRB-")),
}


def read(tokens: Sequence[Token]) -> tuple[list[Word], list[Leaf]]:
    """The words of a sentence, linked into a tree, and the punctuation after the last of them."""
    nodes = [
        Word(i, t.text, "FW" if t.tag == OPAQUE else t.tag, _LABELS.get(t.dep, t.dep))
        for i, t in enumerate(tokens)
    ]
    for node, token in zip(nodes, tokens, strict=True):
        if token.head != node.index:
            node.head = nodes[token.head]
            node.head.children.append(node)
    units = [_unit(nodes, tokens, span) for span in spans(tokens)]
    has_content = any(unit.text not in _MARKS and not _is_filler(unit) for unit in units)
    words: list[Word] = []
    marks: list[Leaf] = []
    for word in units:
        if has_content and _is_filler(word):
            mark: Leaf | None = Leaf(Atom(","), word.text, word.lemma, "UH")
        else:
            mark = _as_mark(word, opens=not words)
        if mark:
            _remove(word)
            marks.append(mark)
        else:
            word.marks, marks = marks, []
            words.append(word)
    if not words:
        raise ParseError("no words")
    if words[0].tag == "CC" and not words[0].head and words[0].children:  # "And on Friday."
        root = words[0].children[0]
        _remove(words[0])
        words[0].attach(root, "cc")
    for index, word in enumerate(words):
        word.index = index
    for word, following in pairwise(words):
        word.next, following.previous = following, word
    return words, marks


def _unit(nodes: list[Word], tokens: Sequence[Token], span: Span) -> Word:
    """The highest word of a span, standing for all of it."""
    start, end, tag, dep, lemma = span
    parts = nodes[start:end]
    top = parts[0]
    if len(parts) > 1:
        top = min(reversed(parts), key=lambda part: sum(1 for _ in part.ancestors()))
    for part in parts:
        if part is not top:
            top.adopt([child for child in part.children if not start <= child.index < end])
    for part in parts:
        if part is not top:
            part.attach(None)
    top.text = "".join(t.text + " " * (not t.glued) for t in tokens[start:end]).strip()
    top.tag, top.dep, top.known_lemma = tag or top.tag, (top.head and dep) or top.dep, lemma
    if len(parts) > 1 and not tag and "-" in top.text:
        if top.dep in ("amod", "compound", "nmod") and not top.is_noun:
            top.tag = "JJ"
        elif top.dep in ("nsubj", "dobj", "pobj") and top.tag in ("RP", "IN", "RB"):
            top.tag = "NN"
    return top


def _is_filler(word: Word) -> bool:
    """Whether the word adds nothing to what is said: "uh", "well", "you know", a stutter."""
    if word.dep == "filler":
        return True
    if word.lower in HESITATIONS:
        return not word.tag.startswith("NN") or word.dep in ("intj", "dep")
    return word.lower in FILLERS and word.dep == "intj"


def _as_mark(word: Word, opens: bool) -> Leaf | None:
    if word.text in _MARKS and word.tag != "POS":
        category, tag = _MARKS[word.text]
        return Leaf(Atom(category), word.text, word.text, tag)
    coordinates = word.lower in COORDINATORS or (word.dep == "cc" and word.lower == "yet")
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
