"""Triplets and the five relations of Yoshikawa et al. (2019)."""

from dataclasses import dataclass

RELATIONS = ("synonym", "hypernym", "hyponym", "antonym", "derivationally-related")

# (s, r, o) says the same as its mirror image (o, MIRROR[r], s).
MIRROR = {name: name for name in RELATIONS} | {"hypernym": "hyponym", "hyponym": "hypernym"}

PAPER_THRESHOLD = 0.4

Row = tuple[str, str, str]  # subject, relation, object


@dataclass(frozen=True)
class Triplet:
    """A fact such as (dog, hypernym, animal); `score` is its probability."""

    subject: str
    relation: str
    object: str
    score: float = 1.0


def as_lemma(word: str) -> str:
    """Spell a word as knowledge bases do: lower case, with `_` inside a multiword."""
    return "_".join(word.lower().split())
