"""Regroups a derivation so that a phrase with a template of its own stands as one word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from proofprobe.semantics.amounts import YEARS, century, hour, measure_at, month, numeral_at, period
from proofprobe.semantics.sites import Dictionary, Placed, Site, sites
from proofprobe.semantics.templates import Template, Templates
from proofprobe.syntax.category import Atom, Functor, agree
from proofprobe.syntax.derivation import Derivation, Node, leaves

NOUN, NOUN_PHRASE = Atom("N"), Atom("NP")
DETERMINER = Functor(NOUN_PHRASE, "/", NOUN)
SINGULAR = ("one", "each", "either", "neither", "any", "much")
RESTRICTING = ("of", "who", "that", "which")


@dataclass(frozen=True, slots=True)
class Phrase(Placed):
    """Several words that have found their template."""

    template: Template


def match(
    pattern: Sequence[str], words: Sequence[Site], start: int, dictionary: Dictionary
) -> tuple[int, Site] | None:
    """Where `pattern` ends if it stands at `start`, and the site of the whole.

    <number>, <count>, <measure>, <date>, <month> and <hour> fill placeholders with their values.
    <TAG> stands for a word with that tag, which gives its lemma and its classes to the phrase.
    """
    site, position, rest = Site("_".join(pattern), words[start].pos), start, list(pattern)
    while rest:
        if position == len(words):
            return None
        word, end, taken = words[position], position + 1, 1
        if rest[0] in ("<number>", "<count>"):
            if not (numeral := numeral_at(words, position)):
                return None
            end, value = numeral
            dated = value in YEARS and word.lemma.isdecimal() and position == start
            if value.denominator > 1 or (rest[0] == "<count>" and dated):
                return None
            site.lemma = site.lemma if "number" in site.values else str(value)
            site.values["total" if "number" in site.values else "number"] = str(value)
            site.mark(*["single"] * (value == 1))
        elif rest[0] == "<measure>":
            if not (measure := measure_at(words, position, dictionary)):
                return None
            end, site.values["number"] = measure
            site.features |= words[end - 1].features
        elif rest[0] == "<date>":
            if word["next"].lemma == "century" and (span := century(word.lemma)):
                end += 1
            elif not (span := period(word.lemma)):
                return None
            site.values |= {"start": str(span[0]), "end": str(span[1])}
            site.values |= {"number": str(month(word.lemma))}
            site.mark(*["month"] * bool(month(word.lemma)))
        elif rest[0] == "<month>":
            if not month(word.lemma):
                return None
            site.lemma, site.values["number"] = word.lemma, str(month(word.lemma))
            site.mark(*["day"] * ("_" in word.lemma))
        elif rest[0] == "<hour>":
            if (time := hour(word.lemma)) is None:
                end, time = end + 1, hour(f"{word.lemma}_{word['next'].lemma}")
            if time is None:
                return None
            site.values["number"] = str(time)
        elif word.has(rest[0][1:-1]) and rest[0][0] == "<":
            site.lemma, site.values = word.lemma, word.values | site.values
            site.features |= word.features
        elif (form := word.lemma.split("_")) == rest[: len(form)]:
            taken = len(form)
        elif word.text != rest[0]:
            return None
        position, rest = end, rest[taken:]
    last = words[position - 1]
    outer = [w["host"] for w in words[start:position] if w["host"] not in words[start:position]]
    site.pos, site.links = last.pos, last.links | {"previous": words[start]["previous"]}
    site.links["host"] = next((host for host in reversed(outer) if host.lemma), last["host"])
    if last.lemma == "of" and "object" in last.links:  # "a lot of" determines the noun after it
        site.links["host"] = last["object"]
    if position == start + 1:
        site.features |= last.features
    site.mark(last.pos)
    return position, site


def regroup(derivation: Derivation, templates: Templates, dictionary: Dictionary) -> Derivation:
    """Fuse each listed phrase that opens a constituent and is followed by one complement."""
    words, texts = sites(derivation), [leaf.word for leaf in leaves(derivation)]
    found = [_phrases_at(start, words, templates, dictionary) for start in range(len(words))]

    def visit(tree: Derivation, start: int) -> tuple[Derivation, int]:
        for end, site, template in found[start]:
            text = " ".join(texts[start:end])
            for rest, trailing in _remainders(tree, end - start):
                category = Functor(tree.category, "/", rest.category) if rest else tree.category
                fits = templates.host(template, category) is not None
                fused: Derivation | None = None
                if fits and template.fits(site):
                    fused = Phrase(category, text, site.lemma, site.pos, site, template)
                    if rest:
                        rest, end = visit(rest, end)
                        fused = Node(tree.category, "fa", (fused, rest))
                elif agree(category, NOUN_PHRASE) and (fused := _alone(text, site, template)):
                    words[end - 1].mark("quantity")
                if fused:
                    for modifier in trailing:
                        modifier, end = visit(modifier, end)
                        fused = Node(tree.category, "ba", (fused, modifier))
                    return fused, end
        if not isinstance(tree, Node):
            return tree, start + 1
        children = []
        for child in tree.children:
            child, start = visit(child, start)
            children.append(child)
        return Node(tree.category, tree.rule, tuple(children)), start

    return visit(derivation, 0)[0]


def _alone(text: str, site: Site, template: Template) -> Derivation | None:
    """A determiner with no noun: in "two of them" any thing, and in "two left" an unknown one."""
    lemma = "thing" if site["next"].lemma in RESTRICTING else "one"
    tag = "NN" if site.lemma.endswith(SINGULAR) else "NNS"
    noun = Site(lemma, tag, "noun", {tag: "", f"={lemma}": ""})
    site = replace(site, links=site.links | {"host": noun})
    numeral = "number" in site.values and lemma == "one"
    if DETERMINER not in template.categories or numeral or not template.fits(site):
        return None
    determiner = Phrase(DETERMINER, text, site.lemma, site.pos, site, template)
    return Node(NOUN_PHRASE, "fa", (determiner, Placed(NOUN, "", lemma, "NN", noun)))


def _phrases_at(
    start: int, words: Sequence[Site], templates: Templates, dictionary: Dictionary
) -> list[tuple[int, Site, Template]]:
    """The phrases that begin at a word, longest first."""
    word = words[start]
    keys = [word.lemma.split("_")[0], word.text]
    keys += [f"<{feature}>" for feature in word.features]
    if word.pos == "$" or word.lemma in ("half", "a") or numeral_at(words, start):
        keys += ["<measure>", "<count>", "<number>"]
    found = [
        (*span, template)
        for key in dict.fromkeys(keys)
        for pattern, template in templates.phrases.get(key, ())
        if not word.silent and (span := match(pattern, words, start, dictionary))
    ]
    return sorted(found, key=lambda entry: (-entry[0], templates.rank[entry[2]]))


def _remainders(
    tree: Derivation, length: int
) -> Iterator[tuple[Derivation | None, tuple[Derivation, ...]]]:
    """What follows the first `length` words: one constituent or none, and trailing modifiers.

    The modifiers let "more than half" be fused in [more than [half [of the dogs]]].
    """
    left, trailing = len(leaves(tree)) - length, tuple[Derivation, ...]()
    if left == 0:
        yield None, ()
    is_noun_phrase = agree(tree.category, NOUN_PHRASE)
    while left > 0 and isinstance(tree, Node):
        last = tree.children[-1]
        size = len(leaves(last))
        modified = is_noun_phrase and tree.rule == "ba" and agree(tree.category, NOUN_PHRASE)
        modified &= not (isinstance(last, Node) and last.rule == "conj")
        if modified and size == left and leaves(last)[0].lemma == "of":
            yield None, (last, *trailing)
        if size >= left:
            tree = last
        elif modified:
            tree, left, trailing = tree.children[0], left - size, (last, *trailing)
        else:
            return
        if len(leaves(tree)) == left:
            yield tree, trailing
