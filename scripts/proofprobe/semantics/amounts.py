"""Numerals, measures and dates, as numbers."""

import re
from calendar import isleap, monthrange
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from proofprobe.semantics.sites import Dictionary, Site
from proofprobe.semantics.symbols import Word
from proofprobe.semantics.term import TIMES, App, Term

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMERALS = {word: value for value, word in enumerate(SMALL.split())} | {
    word: value * 10 for value, word in enumerate(TENS.split(), 2)
}
ORDINALS = {f"{word}th": value for word, value in NUMERALS.items() if 10 <= value < 20} | {
    "twelfth": 12,
    "twentieth": 20,
    "twenty-first": 21,
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
MONTHS = "january february march april may june july august september october november december"
DIGITS = re.compile(r"([0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4})(\.[0-9]{1,9}|/[1-9][0-9]{0,5})?")
DATE = re.compile(
    rf"(?:({MONTHS.replace(' ', '|')})_(?:([0-9]{{1,2}})_)?)?(1[0-9]{{3}}|20[0-9]{{2}})"
)
CLOCK = re.compile(r"(1[0-2]|[1-9])(?:[:.]([0-5][0-9]))?_?([ap])\.?m\.?")
BEFORE_UNIT = (
    "for",
    "than",
    "exactly",
    "more_than",
    "less_than",
    "at_least",
    "over",
    "under",
    "at_most",
    "in",
    "within",
    "last",
    "take",
)  # "a" is then one
FRACTIONS = {
    "half a": Fraction(1, 2),
    "a quarter of a": Fraction(1, 4),
    "three quarter of a": Fraction(3, 4),
}
YEARS = range(1800, 2100)  # before a noun, these may well be dates: "1990 cars"


def number(words: Sequence[str]) -> Fraction | None:
    """The number that words such as "a hundred and thirty", "2.5 million" or "3,000" spell."""
    text = " ".join(word.lower().partition("_out_of_")[0] for word in words)
    parts = re.split(r"(?<=[a-z])-|[_ ]", text)
    if parts[-3:] == ["and", "a", "half"] and (whole := number(parts[:-3])):
        return whole + Fraction(SCALES.get(parts[-4], 1), 2)
    if parts[:1] == ["half"] and parts[1:2] == ["a"] and (whole := number(parts[1:])):
        return whole / 2
    if parts[:1] == ["half"] and len(parts) == 2 and parts[1].isdecimal() and int(parts[1]) > 10:
        return Fraction(parts[1]) / 2
    groups: list[Fraction] = []
    for before, word, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        if (word == "a" and not before and after in SCALES) or (
            word == "and" and before in SCALES and after in NUMERALS
        ):
            continue
        if word in SCALES:
            if before == word:
                return None
            smaller = [group for group in groups if group < SCALES[word]]
            size = sum(smaller, Fraction(0)) or Fraction(1)
            groups = [*groups[: len(groups) - len(smaller)], size * SCALES[word]]
            continue
        digits = DIGITS.fullmatch(word)
        value = Fraction(word.replace(",", "")) if digits else NUMERALS.get(word)
        if value is None or (groups and (digits or groups[-1] % 10 or groups[-1] <= value)):
            return None
        groups.append(Fraction(value))
    return sum(groups, Fraction(0))


def numeral_at(words: Sequence[Site], start: int) -> tuple[int, Fraction] | None:
    """Where the numeral that begins at `start` ends, and its value."""
    for end in range(min(len(words), start + 8), start, -1):
        if words[end - 1].pos in ("CD", "NN", "NNS") or words[end - 1].lemma in NUMERALS:
            value = number([word.lemma for word in words[start:end]])
            if value is not None:
                return end, value
    return None


def measure_at(
    words: Sequence[Site], start: int, dictionary: Dictionary
) -> tuple[int, Term] | None:
    """A numeral and its unit, as a multiple of the base unit: 5 cm is 1/20 × length_d."""
    if start + 1 >= len(words):
        return None
    prefixed = words[start].pos == "$"
    found = numeral_at(words, start + prefixed)
    if words[start].lemma in ("a", "an") and words[start]["previous"].lemma in BEFORE_UNIT:
        found = start + 1, Fraction(1)
    for phrase, value in FRACTIONS.items():
        if [word.lemma for word in words[start : start + len(phrase.split())]] == phrase.split():
            found = start + len(phrase.split()), value
    if not found or (not prefixed and found[0] == len(words)):
        return None
    word = words[start] if prefixed else words[found[0]]
    if not (unit := dictionary.unit(word.lemma)):
        return None
    end, (dimension, size) = found[0] + (not prefixed), unit
    value = found[1]
    if end < len(words) and (longer := dictionary.unit(f"{word.lemma}_{words[end].lemma}")):
        end, (dimension, size) = end + 1, longer  # "degrees Celsius"
    if [word.lemma for word in words[end : end + 3]] == ["and", "a", "half"]:
        end, value = end + 3, value + Fraction(1, 2)
    rest = [word.lemma for word in words[end : end + 2]]
    if len(rest) == 2 and rest[0] == "per" and (rate := dictionary.unit(rest[1])):
        end, dimension, size = end + 2, f"{dimension}_per_{rate[0]}", size / rate[1]
    return end, App(TIMES, (str(value * size), Word(dimension, "d").symbol))


def period(lemma: str) -> tuple[Fraction, Fraction] | None:
    """The start and the end of a date, in years."""
    if decade := re.fullmatch(r"([12][0-9][1-9]0)'?s", lemma):
        return Fraction(decade[1]), Fraction(decade[1]) + 10
    if not (found := DATE.fullmatch(lemma)):
        return None
    name, day, year = found.groups()
    starts, first = months_of(int(year)), month(lemma) or 1
    start, end = starts[first - 1], starts[first if name else 12]
    if not day:
        return start, end
    length = Fraction(1, 365 + isleap(int(year)))
    noon = start + (int(day) - Fraction(1, 2)) * length
    return (noon - length / 2, noon + length / 2) if start < noon < end else None


def months_of(year: int) -> list[Fraction]:
    """When each month begins, in years, and when the last one ends."""
    days = list(accumulate((monthrange(year, n)[1] for n in range(1, 13)), initial=0))
    return [year + Fraction(day, days[-1]) for day in days]


def century(ordinal: str) -> tuple[Fraction, Fraction] | None:
    """Its hundred years. People differ on whether the first of them belongs to it."""
    digits = re.fullmatch(r"([12]?[0-9])(st|nd|rd|th)", ordinal)
    rank = int(digits[1]) if digits else ORDINALS.get(ordinal)
    return (Fraction(100 * rank - 100), Fraction(100 * rank)) if rank else None


def month(lemma: str) -> int | None:
    first = lemma.partition("_")[0]
    return MONTHS.split().index(first) + 1 if first in MONTHS.split() else None


def hour(lemma: str) -> Fraction | None:
    if lemma in ("noon", "midday"):
        return Fraction(12)
    if found := re.fullmatch(r"(0[0-9]|1[3-9]|2[0-3]):([0-5][0-9])", lemma):  # 9:30 may be at night
        return int(found[1]) + Fraction(int(found[2]), 60)
    if not (found := CLOCK.fullmatch(lemma)):
        return None
    return int(found[1]) % 12 + 12 * (found[3] == "p") + Fraction(int(found[2] or 0), 60)
