"""From spaCy's tokens to a tree of words: units are joined and punctuation is set aside."""

from collections.abc import Iterator, Sequence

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
_COORDINATORS = {"and", "or", "but", "nor", "&", "as well as", "and/or"}
_EXPRESSIONS = {
    tuple(text.split()): entry
    for text, entry in (dict.fromkeys(NUMERAL_MODIFIERS, ("RB", "")) | FIXED_EXPRESSIONS).items()
}

_Span = tuple[int, int, str, str]  # start, end, tag, label; "" keeps that of the span's head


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
    for index, word in enumerate(words):
        word.index = index
    return words, marks


def _spans(tokens: Sequence[Token]) -> Iterator[_Span]:
    lower, start = [token.text.lower() for token in tokens], 0
    while start < len(tokens):
        span = _expression(tokens, lower, start) or _compound(tokens, start)
        yield span
        start = span[1]


def _expression(tokens: Sequence[Token], lower: list[str], start: int) -> _Span | None:
    for end in range(min(start + 4, len(tokens) - 1), start + 1, -1):
        text, after = " ".join(lower[start:end]), tokens[end]
        counted = after.tag in ("CD", "$") or lower[end] in ("half", "a")
        if text in NUMERAL_MODIFIERS and not (counted and (lower[end] != "a" or "at" in text)):
            continue
        if text == "no one" and after.tag == "NN" and tokens[end - 1].head == end:
            continue
        if text in ("as long as", "as well as") and tokens[start + 1].dep in ("acomp", "amod"):
            continue
        if entry := _EXPRESSIONS.get(tuple(lower[start:end])):
            return start, end, *entry
    return None


def _compound(tokens: Sequence[Token], start: int) -> _Span:
    """A hyphenated word, a sum of money, a name of several words, or else a single token."""
    end = start + 1
    while end < len(tokens):
        last, following = tokens[end - 1], tokens[end]
        if last.tag == "$" and following.tag == "CD":
            return start, end + 1, "CD", ""
        if following.text in "-/" and last.glued and following.glued and end + 2 < len(tokens):
            end += 2
        elif _is_name(last) and _is_name(following) and last.dep == "compound":
            end += 1
        else:
            break
    return start, end, "", ""


def _is_name(token: Token) -> bool:
    return token.tag.startswith("NNP") and token.text[0].isupper()


def _unit(nodes: list[Word], tokens: Sequence[Token], span: _Span) -> Word:
    """The highest word of a span, standing for all of it."""
    start, end, tag, dep = span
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
    top.tag, top.dep = tag or top.tag, dep or top.dep
    if "-" in top.text and top.dep in ("amod", "compound", "nmod") and not top.is_noun:
        top.tag = "JJ"
    return top


def _as_mark(word: Word, opens: bool) -> Leaf | None:
    if word.text in _MARKS and word.tag != "POS":
        category, tag = _MARKS[word.text]
        return Leaf(Atom(category), word.text, word.text, tag)
    if not opens and (word.lower in _COORDINATORS or (word.dep == "cc" and word.lower == "yet")):
        return Leaf(Atom("conj"), word.text, {"&": "and"}.get(word.text, word.lemma), "CC")
    return None


def _remove(word: Word) -> None:
    """Take a word out of the tree; the first of its dependents takes over if it was the root."""
    heir = word.head or next(iter(word.children), None)
    if heir:
        if not word.head:
            heir.attach(None, "ROOT")
        heir.adopt(list(word.children))
    word.attach(None)
