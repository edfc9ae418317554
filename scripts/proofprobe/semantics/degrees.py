"""Reads the words of degree around an adjective or adverb: "at least 5 cm taller than".

They fall silent, and the word that they grade gets the placeholders `degree`, its scale, and
`compared`, which says how two degrees are related.
"""

from collections.abc import Sequence

from proofprobe.semantics.amounts import measure_at, number, numeral_at
from proofprobe.semantics.notation import parse, show
from proofprobe.semantics.sites import Dictionary, Site
from proofprobe.semantics.symbols import Word
from proofprobe.semantics.term import TIMES, App, MeaningError, Term

EQUAL = "{0} ≤ {1} ∧ {1} ≤ {0}"
BOUNDS = {
    **dict.fromkeys(("", "exactly", "just", "precisely"), EQUAL),
    **dict.fromkeys(("at_least", "no_less_than"), "{1} ≤ {0}"),
    **dict.fromkeys(("at_most", "no_more_than"), "{0} ≤ {1}"),
    **dict.fromkeys(("more_than", "over", "above"), "{1} < {0}"),
    **dict.fromkeys(("less_than", "under", "below"), "{0} < {1}"),
}
FACTORS = {"twice": "2", "half": "1/2", "thrice": "3"}
MARGINS = ("much", "far", "many", "slightly", "somewhat", "considerably", "even", "a_lot", "a_bit")
QUANTITIES = {"more": 1, "many": 1, "fewer": -1, "few": -1}
IRREGULAR = {"better": "good", "worse": "bad", "farther": "far"}
MAX_WORDS = 8  # in a measure phrase


def scale_of(lemma: str, dictionary: Dictionary) -> tuple[str, int]:
    """The symbol of a word's scale, and its direction. An unlisted word has a scale to itself."""
    name, sign = dictionary.scale(IRREGULAR.get(lemma, lemma)) or (f"{lemma}-ness", 1)
    return "Time" if name == "time" else Word(name, "u").symbol, sign


def read_degrees(words: Sequence[Site], dictionary: Dictionary) -> None:
    for at, site in enumerate(words):
        if site.lemma == "be":
            _age(site, dictionary)
        if site.part in ("adjective", "adverb") and not site.silent:
            _comparison(words, at, dictionary)
            if not site.has("comparing"):
                _measured(words, at, dictionary)
                _intensified(site)
                _superlative(site, dictionary)


def _age(verb: Site, dictionary: Dictionary) -> None:
    """A person who "is 84" is 84 years old."""
    numeral, subject = verb["object"], verb["subject"]
    modified = any(feature.startswith("+") for feature in numeral.features)
    years, unit = number([numeral.lemma]), dictionary.unit("year")
    person = subject.has("person", "=he", "=she", "=i") and not subject.has("NNS", "conjoined")
    if numeral.pos == "CD" and years and 1 < years < 120 and unit and person and not modified:
        verb.values["number"] = App(TIMES, (str(years * unit[1]), Word(unit[0], "d").symbol))
        verb.values["degree"] = scale_of("old", dictionary)[0]
        verb.mark("aged")


def _comparison(words: Sequence[Site], at: int, dictionary: Dictionary) -> None:
    site, before = words[at], words[at]["previous"].lemma
    counts = site.lemma in QUANTITIES and site["host"].pos == "NNS"
    if site.lemma in ("more", "less", "much", "little") and not counts:
        return
    graded = before in ("more", "less", "as") and site.pos in ("JJ", "RB")
    if not graded and site.pos not in ("JJR", "RBR"):
        return
    if graded and site["previous"].has("counting"):
        if site.has("relative", "subsective"):
            raise MeaningError(f'"more" may count the things, or compare how {site.lemma} they are')
        return
    marker = "as" if before == "as" and graded else "than"
    standard = next((w for w in words[at + 1 :] if w.lemma in (marker, "than")), None)
    if not standard or standard["host"] not in (site, site["host"]):
        return
    clause = standard["object"].part in ("verb", "adjective")
    gapped = counts and "object" not in standard["object"].links  # more books than Omar sold
    if (clause and not gapped) or _could_be_object(words, at - graded, standard):
        return
    degree, sign = ("", QUANTITIES[site.lemma]) if counts else scale_of(site.lemma, dictionary)
    high, low = ("a", "b") if (sign > 0) != (graded and before == "less") else ("b", "a")
    start = at - graded
    if marker == "as":
        start, text = _equative(words, start, high, low)
    else:
        start, text = _differential(words, start, high, low, counts, dictionary)
    for word in words[start:at]:
        word.silent = True
    for word in (site, standard):
        word.values |= {"degree": degree, "compared": parse(f"λa b. {text}")}
        word.mark("counting" if counts else "comparing")
    if standard["object"].has("conjoined") and _lists_alternatives(standard):
        site.mark("alternatives")
    if counts:
        site["host"].mark("counting")
        site["host"].values["compared"] = site.values["compared"]
    elif site.has("subsective") and not site.has("relative") and site["host"].part == "noun":
        key = Word(f"{site.lemma}_{site['host'].lemma}", "u").symbol
        standard.values["degree"] = key  # a cleverer lawyer need not be cleverer


def _lists_alternatives(standard: Site) -> bool:
    joins = [word.lemma for word in standard.onward("next") if word.pos == "CC"]
    return set(joins) == {"or"}


def _superlative(site: Site, dictionary: Dictionary) -> None:
    """Mark a superlative that says among whom it holds: "the tallest player on the team"."""
    noun, after = site["host"], site["host"]["next"]
    if site.pos != "JJS" and site["previous"].lemma != "most":
        return
    bounded = noun.pos == "NN" and after.lemma in ("in", "on", "at") and after["host"] is noun
    if bounded and site["next"] is noun and site.lemma not in (*QUANTITIES, "most", "least"):
        degree, sign = scale_of(site.lemma, dictionary)
        site.values |= {
            "degree": degree,
            "compared": parse(f"λa b. {'b < a' if sign > 0 else 'a < b'}"),
        }
        site.mark("superlative")


def _could_be_object(words: Sequence[Site], start: int, standard: Site) -> bool:
    """Whether "than X" could be compared with the object: "Dana hit Omar harder than Ines"."""
    before = words[start - 1] if start else standard
    animate = before.has("person", "animal", "PRP") and before["host"].part == "verb"
    return animate and before["host"]["object"] is before and not standard.has("clausal")


def _equative(words: Sequence[Site], start: int, high: str, low: str) -> tuple[int, str]:
    before = words[start]["previous"]
    factor, first = FACTORS.get(before.lemma), start - 1
    if (
        before.lemma == "time"
        and start > 1
        and (found := numeral_at(words[: start - 1], start - 2))
    ):
        factor, first = str(found[1]), start - 2
    if factor and high == "a":
        first, bound = _bound(words, first)
        return first, f"0 < {low} ∧ " + bound.format(high, f"{factor} × {low}")
    if before.lemma in ("exactly", "just", "precisely"):
        return start - 1, EQUAL.format(high, low)
    return start - (before.lemma == "at_least"), f"{low} ≤ {high}"


def _differential(
    words: Sequence[Site], start: int, high: str, low: str, counts: bool, dictionary: Dictionary
) -> tuple[int, str]:
    beyond = f"{low} + 1 ≤ {high}" if counts else f"{low} < {high}"
    if found := _amount_before(words, start, counts, dictionary):
        first, bound = _bound(words, found[0])
        return first, f"{beyond} ∧ {bound.format(high, f'{low} + {show(found[1])}')}"
    before = words[start]["previous"]
    if before.lemma == "no":
        return start - 1, f"{high} ≤ {low}"
    if before.lemma not in MARGINS:
        return start, beyond
    first = start - 1 - before["previous"].has("intensifier")
    margin = Word("_".join(word.lemma for word in words[first : start + 1]), "d").symbol
    close = before.lemma in ("slightly", "somewhat", "a_bit")
    size = f"{high} < {low} + {margin}" if close else f"{low} + {margin} < {high}"
    return first, f"{beyond} ∧ {size}"


def _measured(words: Sequence[Site], at: int, dictionary: Dictionary) -> None:
    """Read a measure before an adjective: "thirty years old" gives an age, and not "old"."""
    site = words[at]
    if dictionary.scale(site.lemma) and (found := _amount_before(words, at, False, dictionary)):
        first, bound = _bound(words, found[0])
        degree, sign = scale_of(site.lemma, dictionary)
        if sign > 0 and degree != "Time" and words[at - 1]["host"] is site:
            for word in words[first:at]:
                word.silent = True
            said = f"λx. {bound.format(f'{degree}(x)', show(found[1]))}"
            site.values |= dict.fromkeys(("adjective", "adverb"), parse(said))
            site.mark("measured", "intersective", "manner")


def _intensified(site: Site) -> None:
    """Merge intensifiers into their word: "very tall" is both tall and very tall."""
    run: list[Site] = []
    for word in site.onward("previous"):
        if not (word.has("intensifier") and word["host"] in (site, *run)) or word.lemma == "too":
            break
        run.append(word)
    if not run or site.has("intensifier") or site.lemma in ("few", "many", "much", "little"):
        return
    whole = "_".join(dict.fromkeys(word.lemma for word in reversed(run))) + f"_{site.lemma}"
    for name, kind, args in (
        ("adjective", "a", "x"),
        ("adverb", "r", "x"),
        ("gradable", "g", "x, k"),
    ):
        said = " ∧ ".join(f"{Word(lemma, kind).symbol}({args})" for lemma in (site.lemma, whole))
        site.values.setdefault(name, parse(f"λ{args.replace(',', '')}. {said}"))
    for word in run:
        word.silent = True


def _amount_before(
    words: Sequence[Site], end: int, counts: bool, dictionary: Dictionary
) -> tuple[int, Term] | None:
    for start in range(max(0, end - MAX_WORDS), end):
        found = numeral_at(words[:end], start) if counts else measure_at(words, start, dictionary)
        if found and found[0] == end:
            return start, found[1] if isinstance(found[1], tuple) else str(found[1])
    return None


def _bound(words: Sequence[Site], start: int) -> tuple[int, str]:
    before = words[start]["previous"].lemma
    return (start - 1, BOUNDS[before]) if before and before in BOUNDS else (start, EQUAL)
