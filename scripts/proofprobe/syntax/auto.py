"""CCGbank's AUTO format, as depccg, EasyCCG, EasySRL and C&C write it."""

import re
from pathlib import Path

from proofprobe.syntax.category import Category, Functor, parse_category
from proofprobe.syntax.combinators import check, licence
from proofprobe.syntax.derivation import Derivation, Leaf, Node, ParseError
from proofprobe.syntax.lemmas import lemma

_PIECE = re.compile(r"\s*(?:\(<T (\S+) [^>]*>|\(<L (.*?) ?>\s?\)(?=\s|\)|$)|(\)))")
_HEADER = re.compile(r"ID=([^\s,]+)")
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}


def read_auto(path: str | Path) -> dict[str, Derivation | ParseError]:
    """The derivation under each `ID=` header, or why it cannot be used."""
    bodies: dict[str, list[str]] = {}
    body: list[str] = []
    for line in Path(path).read_text(encoding="utf-8-sig").splitlines():
        if header := _HEADER.match(line):
            if header[1] in bodies:
                raise ValueError(f"{path} has two derivations with the header ID={header[1]}")
            body = bodies[header[1]] = []
        else:
            body.append(line)
    if not bodies:
        raise ValueError(f"{path} is not an AUTO file: no line starts with ID=")
    found: dict[str, Derivation | ParseError] = {}
    for name, lines in bodies.items():
        try:
            found[name] = parse_auto(" ".join(lines))
        except ValueError as error:
            found[name] = ParseError(str(error))
    return found


def parse_auto(text: str) -> Derivation:
    """One derivation. AUTO names no rules and no lemmas, so both are worked out here."""
    stack: list[tuple[str, list[Derivation]]] = [("", [])]
    text, position = text.strip(), 0
    while piece := _PIECE.match(text, position):
        position = piece.end()
        if piece[1]:
            stack.append((piece[1], []))
        elif piece[2]:
            stack[-1][1].append(_leaf(piece[2].split()))
        elif len(stack) > 1:
            category, children = stack.pop()
            stack[-1][1].append(_node(_category(category), children))
    if position < len(text) or len(stack) > 1 or len(stack[0][1]) != 1:
        raise ParseError("not one well-formed AUTO derivation")
    check(stack[0][1][0])
    return stack[0][1][0]


def _category(text: str) -> Category:
    """CCGbank's X[conj] is X\\X here."""
    category = parse_category(text.removesuffix("[conj]"))
    return Functor(category, "\\", category) if text.endswith("[conj]") else category


def _leaf(fields: list[str]) -> Leaf:
    match fields:
        case [category, tag, _, word, _] | [category, word, _, tag, _, _, _]:  # plain, extended
            word = _BRACKETS.get(word, word)
            return Leaf(_category(category), word, lemma(word, tag), tag)
    raise ParseError(f"not an AUTO leaf: {' '.join(fields)}")


def _node(category: Category, children: list[Derivation]) -> Node:
    if len(children) not in (1, 2):
        raise ParseError(f"a step to {category} has {len(children)} children")
    rule = licence(category, *(child.category for child in children))
    return Node(category, rule or "unlicensed", tuple(children))
