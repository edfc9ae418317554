"""CCG categories, written as in CCGbank."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True)
class Atom:
    """A basic category such as NP or S[dcl]. An empty feature agrees with any other."""

    base: str
    feature: str = ""

    def __str__(self) -> str:
        return f"{self.base}[{self.feature}]" if self.feature else self.base


@dataclass(frozen=True, slots=True)
class Functor:
    """A category that seeks `argument` to its right (/) or left (\\) to make `result`."""

    result: "Category"
    slash: str
    argument: "Category"

    def __str__(self) -> str:
        return f"{_bracketed(self.result)}{self.slash}{_bracketed(self.argument)}"


Category = Atom | Functor

_ATOM = re.compile(r"([A-Za-z]+|[,.;:])(?:\[(\w+)\])?")


def _bracketed(category: Category) -> str:
    return f"({category})" if isinstance(category, Functor) else str(category)


@cache
def parse_category(text: str) -> Category:
    """Read a category. Slashes group to the left, and the feature variable [X] is no feature."""
    depth = 0
    for position in reversed(range(len(text))):
        depth += (text[position] == ")") - (text[position] == "(")
        if depth == 0 and text[position] in "/\\":
            result, argument = text[:position], text[position + 1 :]
            return Functor(parse_category(result), text[position], parse_category(argument))
    if text.startswith("(") and text.endswith(")"):
        return parse_category(text[1:-1])
    if atom := _ATOM.fullmatch(text):
        return Atom(atom[1], "" if atom[2] in (None, "X") else atom[2])
    raise ValueError(f"not a CCG category: {text!r}")


def agree(one: Category, other: Category) -> bool:
    """Whether two categories are the same but for features that one of them leaves open."""
    if isinstance(one, Atom) and isinstance(other, Atom):
        features = {one.feature, other.feature} - {"", "nb"}
        return one.base == other.base and len(features) < 2
    return (
        isinstance(one, Functor)
        and isinstance(other, Functor)
        and one.slash == other.slash
        and agree(one.result, other.result)
        and agree(one.argument, other.argument)
    )


def featureless(category: Category) -> Category:
    """The category with its features left open, but for [adj], as CCGbank's modifiers have it."""
    if isinstance(category, Atom):
        return category if category.feature == "adj" else Atom(category.base)
    return Functor(featureless(category.result), category.slash, featureless(category.argument))
