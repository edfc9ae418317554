"""Derivations as strings, for the files that pass between stages."""

import json

from proofprobe.syntax.category import parse_category
from proofprobe.syntax.derivation import Derivation, Leaf, Node, steps

VERSION = 1


def dumps(derivation: Derivation) -> str:
    """A flat JSON list: the format's version, then every step, parents first."""
    rows = [
        [str(step.category), step.word, step.lemma, step.pos]
        if isinstance(step, Leaf)
        else [str(step.category), step.rule, len(step.children)]
        for step in steps(derivation)
    ]
    return json.dumps([VERSION, *rows], ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Derivation:
    """The derivation that `dumps` wrote."""
    version, *rows = json.loads(text)
    if version != VERSION:
        raise ValueError(f"derivation in format {version}, not {VERSION}: parse the text again")
    stack: list[Derivation] = []
    for category, *rest in reversed(rows):
        if isinstance(rest[-1], int):
            children = tuple(stack.pop() for _ in range(rest[1]))
            stack.append(Node(parse_category(category), rest[0], children))
        else:
            stack.append(Leaf(parse_category(category), *rest))
    return stack.pop()
