"""Seeded problems that nothing was tuned on: ordinary ones, and ones made hard by size."""

import json
import random
from collections.abc import Callable
from pathlib import Path

NOUNS = """baker sailor nurse farmer pilot tailor judge miner poet clerk plumber dentist shepherd
    butcher chemist painter soldier waiter banker hunter""".split()
THINGS = """kettle ladder basket hammer lantern parcel blanket barrel mirror shovel candle bucket
    saddle helmet carpet trumpet anchor pillow wagon compass""".split()
ADJECTIVES = "heavy rusty small wooden broken shiny dusty narrow cheap ancient".split()
VERBS = "carried cleaned painted lifted sold dropped repaired borrowed weighed polished".split()
PLACES = "harbour cellar market garden tower barn station kitchen bridge chapel".split()
PREPOSITIONS = "near behind beside in".split()

Pair = tuple[list[str], str]
Kind = Callable[[random.Random], Pair]


def ordinary(rng: random.Random) -> Pair:
    """One premise of ten words; the hypothesis follows from it, denies it, or is unrelated."""
    noun, verb, thing = rng.choice(NOUNS), rng.choice(VERBS), rng.choice(THINGS)
    premise = f"The {noun} {verb} the {rng.choice(ADJECTIVES)} {thing} {_place(rng)}."
    hypotheses = [
        f"The {noun} {verb} the {thing}.",
        f"Some person {verb} the {thing}.",
        f"No {noun} {verb} the {thing}.",
        f"{_clause(rng).capitalize()}.",
    ]
    return [premise], rng.choice(hypotheses)


def long_sentences(rng: random.Random) -> Pair:
    """A premise of about 100 words: a chain of relative clauses."""
    start = f"The {rng.choice(NOUNS)} met the {rng.choice(NOUNS)}"
    links = (
        f" who {rng.choice(VERBS)} the {rng.choice(THINGS)} and thanked the {rng.choice(NOUNS)}"
        for _ in range(12)
    )
    return [f"{start}{''.join(links)}."], f"{start}."


def many_premises(rng: random.Random) -> Pair:
    """Fifty premises, of which one matters."""
    clauses = [_clause(rng).capitalize() for _ in range(50)]
    return [f"{clause} {_place(rng)}." for clause in clauses], f"{rng.choice(clauses)}."


def deep_coordination(rng: random.Random) -> Pair:
    """Four subjects, four verbs and four objects: 64 facts, or as many alternatives."""
    subjects = [f"the {noun}" for noun in rng.sample(NOUNS, 4)]
    parts = [subjects, rng.sample(VERBS, 4), [f"the {thing}" for thing in rng.sample(THINGS, 4)]]
    premise = " ".join(map(rng.choice([" and ", " or "]).join, parts))
    return [f"{premise.capitalize()}."], f"{' '.join(map(rng.choice, parts)).capitalize()}."


HARD = {
    "long sentences": long_sentences,
    "many premises": many_premises,
    "deep coordination": deep_coordination,
}


def write(kind: Kind, count: int, path: Path) -> None:
    """Save `count` problems as JSON Lines."""
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(count):
            premises, hypothesis = kind(rng)
            print(json.dumps({"premises": premises, "hypothesis": hypothesis}), file=file)


def _clause(rng: random.Random) -> str:
    return f"the {rng.choice(NOUNS)} {rng.choice(VERBS)} the {rng.choice(THINGS)}"


def _place(rng: random.Random) -> str:
    return f"{rng.choice(PREPOSITIONS)} the {rng.choice(PLACES)}"
