"""Looks each word up in the lexicon, and joins the words that the lexicon knows as one."""

import re
from collections.abc import Mapping, Set
from itertools import dropwhile, takewhile

from proofprobe.semantics.amounts import month, number, period
from proofprobe.semantics.reading import Reading
from proofprobe.semantics.sites import Dictionary, Site
from proofprobe.semantics.symbols import Word
from proofprobe.semantics.term import MeaningError

LISTED = ("CC", "CD", "JJ", "NN", "NNS", ",")
TIMES = ("time", "weekday", "month", "CD")
# As in "her children, if she has any"
HEDGE = re.compile(r"((\w+ ){0,3}(any|one)|\w+ exists?)( at all)?( [,.)]|$)")
SUFFIXES = {"noun": "n", "verb": "v", "adjective": "a", "preposition": "p"}


def look_up(
    words: list[Site], dictionary: Dictionary, reading: Reading, groups: Mapping[str, Set[str]]
) -> None:
    """Give each word its features. `groups` adds classes, such as `collective` to gather_v."""
    if "fixed_expressions" in reading.conventions:
        for site in words:
            _join(site, dictionary)
    for site in words:
        participle = site.part == "adjective" and site.pos in ("VBG", "VBN")
        verb = dictionary.classes(site.lemma, "verb") if participle else {}
        if participle and "participles_as_verbs" not in reading.conventions:
            site.lemma = site.text  # a warming drink need not be warm
        found = dict(dictionary.classes(site.lemma, site.part)) if site.part else {}
        if site.part in ("noun", "name") and "_" in site.lemma and not found:
            found = _compound(site, dictionary)
        if site.part in ("adjective", "noun") and "-" in site.lemma and not found:
            found = _hyphenated(site.lemma.split("-"), dictionary)
        if site.part == "adjective" and not found:
            source = dictionary.classes(site.lemma, "noun").get("modifier")
            if site.pos == "VBG":
                source = source or next(iter(verb.values()), None)
            elif participle and "role" not in dictionary.classes(site["host"].lemma, "noun"):
                source = None if "facing" in verb else verb.get("extensional")
            found = {"restrictive": source} if source else {}
        if site.part == "name":
            common = dictionary.classes(dictionary.singular(site.lemma), "noun")
            site.mark(*(f"{name}_noun" for name in common))
        elif site.part == "adverb":
            found = {**dictionary.classes(site.lemma, "preposition"), **found}
        site.features |= dict.fromkeys(reading.classes.get(site.part, ()), reading.name) | found
        symbol = Word(site.lemma, SUFFIXES.get(site.part, "")).symbol
        for name in (name for name, members in groups.items() if symbol in members):
            site.features = {f: s for f, s in site.features.items() if f != "distributive"}
            site.mark(name)
    for site in words:
        _refuse_unclear(site, reading)
        _in_context(site, dictionary, reading)


def _join(site: Site, dictionary: Dictionary) -> None:
    """Join a phrasal verb or an idiom into one word: "give up", "look after", "guinea pig"."""
    host = site["host"]
    if site.has("completing"):
        return
    if site.part == "preposition" and site["previous"].lemma in ("be", "and"):
        before = takewhile(lambda word: word is not site["object"], site.onward("next"))
        idiom = "_".join(word.text for word in (site, *before, site["object"]))
        if "idiom" in dictionary.classes(idiom, "noun"):  # who is in hot water is in no water
            site["object"].lemma = idiom
    if site.part == "verb" and (article := site["next"])["host"] is (noun := site["object"]):
        idiom = f"{site.lemma}_{article.lemma}_{noun.text}"  # who spills the beans spills no legume
        if "bound" in dictionary.classes(idiom, "verb"):
            site.lemma = noun.lemma = idiom
    if host.part == "verb" and (site.pos == "RP" or site.part in ("preposition", "adverb")):
        whole = f"{host.lemma}_{site.lemma}"
        longer = f"{whole}_{site['next'].lemma}"
        if "object" not in site.links and "bound" in dictionary.classes(longer, "verb"):
            host.lemma, site.silent = longer, True  # "stand up for"
            site["next"].mark("completing")
            return
        classes = dictionary.classes(whole, "verb")
        adjacent = "object" not in host.links and site in _after(host)
        adjacent &= not _is_literal(site, dictionary)
        adjacent &= not (host.has("[pss]") and "object" in site.links)  # was made for the vicar
        adjacent |= (
            site.part == "adverb" and "object" not in site.links and site["next"] is not host
        )
        if "bound" in classes if adjacent and site.pos != "RP" else site.pos == "RP":
            if "transparent" in classes:
                site.part = "adverb"
                site.mark("manner")
            elif site["object"].part in ("verb", "adjective"):
                site.mark("completing")
            else:
                host.lemma, site.silent = whole, "object" not in site.links
                site.mark("completing")
                host.links |= {"object": site["object"]} if "object" in site.links else {}
    elif host.part == "noun" and site["next"] is host and _is_idiom(site, dictionary):
        host.lemma, site.silent = f"{site.lemma}_{host.lemma}", True


def _is_idiom(site: Site, dictionary: Dictionary) -> bool:
    modifies = site.part in ("adjective", "noun", "name") and site.pos not in ("JJR", "JJS")
    return modifies and any(
        dictionary.is_idiom(form, site["host"].lemma) for form in (site.lemma, site.text)
    )


def _is_literal(site: Site, dictionary: Dictionary) -> bool:
    """Whether a preposition is literal, as in "sleep on a mat" but not "on a decision"."""
    noun = site["object"].lemma
    thing = {*dictionary.classes(noun, "noun"), *dictionary.classes(noun, "name")}
    if thing & {"time", "month", "weekday"} or period(noun) or month(noun):
        return site.lemma in ("in", "on", "at", "for")
    if site.lemma == "by" and site["object"].has("bare") and "concrete" in thing:
        return True
    near = site.lemma in ("in", "on", "at") and "concrete" in thing and "person" not in thing
    far = "place" in thing and "locative" in dictionary.classes(site.lemma, "preposition")
    return (near or far) and "activity" in dictionary.classes(site["host"].lemma, "verb")


def _after(verb: Site) -> list[Site]:
    """The word after a verb, or after its particle."""
    following = verb["next"]
    return [following, following["next"]] if following.silent else [following]


def _compound(site: Site, dictionary: Dictionary) -> dict[str, str]:
    """A name of several words is classed by its first, and a noun that modifies, by its last."""
    if site.part == "noun":
        last = dictionary.classes(site.lemma.rpartition("_")[2], "noun")
        return {name: source for name, source in last.items() if name == "modifier"}
    first = dictionary.classes(site.lemma.partition("_")[0], "name")
    return {name: first[name] for name in ("male", "female", "person") if name in first}


def _hyphenated(parts: list[str], dictionary: Dictionary) -> dict[str, str]:
    """A word like "three-legged" describes its noun. "Half-built" and "self-styled" may not."""
    first = {name for part in ("adjective", "noun") for name in dictionary.classes(parts[0], part)}
    plain = number(parts[:1]) is not None or first & {"intersective", "relative", "modifier"}
    describes = parts[0] != "self" and parts[-1].endswith(("ed", "old", "ing"))
    return {"intersective": "grammar"} if plain and describes else {}


def _has_two_nouns(noun: Site) -> bool:
    """Whether a plural is joined to a bare one, as in "ninety atlases and dictionaries"."""
    rest = dropwhile(lambda word: word.pos in ("JJ", "NN"), noun["next"].onward("next"))
    joined = noun.pos == "NNS" and noun.has("conjoined") and noun["next"].lemma in ("and", "or")
    return joined and next(rest, noun["next"]).has("NNS") and not noun["next"]["next"].has("=other")


def _refuse_unclear(site: Site, reading: Reading) -> None:
    """Give no formula to a construction whose obvious one would prove too much."""
    host = site["host"]
    if site.pos == "CD" and "open_scope" in reading.conventions and _has_two_nouns(host):
        raise MeaningError(f'"{site.text}" may count one noun or two')
    denied = site["object"].has("+neither", "=none", "=nobody", "=no_one")
    denied |= site["object"].has("+no") and host.has("bare")
    if denied and site.part == "preposition" and site.lemma != "with" and host.part == "noun":
        raise MeaningError("it is not clear what is denied")  # traces of neither drug were found
    if site.lemma == "if" and HEDGE.match(" ".join(word.text for word in site.onward("next"))):
        raise MeaningError("a condition doubts that something exists")
    if site.lemma == "exist" and site.has("+not") and site["subject"].pos == "PRP":
        raise MeaningError("it doubts that what it speaks of exists")
    if (
        site.has("stopping")
        and site.has("+not")
        and any(w.lemma == "never" for w in site.onward("next"))
    ):
        raise MeaningError(f'it may deny what "{site.lemma}" presupposes')
    if site.lemma == "respectively":
        raise MeaningError('"respectively" is not understood')


def _in_context(site: Site, dictionary: Dictionary, reading: Reading) -> None:
    host = site["host"]
    if site.pos == "CD" and (value := number([site.lemma])) and value.denominator == 1:
        site.mark("whole")
        agent = host.has("person", "animal", "collective") or (
            host.has("concrete") and host["host"]["host"].has("[pss]")
        )
        site.mark(*["margin"] * (site["previous"].lemma == "by" and not agent))  # won by two goals
        before = dropwhile(lambda w: w.pos in LISTED, site.onward("previous"))
        if site["previous"].lemma == "and" and next(before, site).lemma == "exactly":
            site.mark("exact")  # exactly two cats and three dogs
    if (
        site.lemma == "not"
        and site["next"].part == "preposition"
        and site["previous"].lemma != "be"
        and not host.has("conjoined")
    ):
        site.mark(*["corrective"] * any(word.lemma == "but" for word in site.onward("next")))
    if site.lemma == "then" and any(w.has("conditional", "=when") for w in site.onward("previous")):
        site.mark("consequent")
    if (site.lemma, host.lemma) == ("on", "blame") and not site["object"].has(*TIMES):
        host.mark("shifted")
    if site.lemma == "because" and host.has("+not"):  # "not because it rained, but because…"
        site.mark(*["corrective"] * any(w.lemma in ("because", "but") for w in site.onward("next")))
    if host.part == "noun" and (site.has("subsective") or site.lemma in ("who", "that", "which")):
        host.mark("characterised")
    if site.lemma == "to" and site["object"].part in ("noun", "name"):
        host.mark("directed")
    if site.lemma == "of" and "object" in site.links:
        site["object"].mark("of_object")
    if site.has("completing"):
        site.features = host.features | {"completing": "grammar"}
    if site.part == "adjective" and "participles_as_verbs" in reading.conventions:
        site.lemma = dictionary.stem(site.lemma)
    if site.part == "verb" and (scale := dictionary.measured(site.lemma)):
        site.values["degree"] = Word(scale, "u").symbol
        site.mark("measuring")
    if "object" in site.links and site.part in ("verb", "adjective"):
        site.mark("transitive")
        if site["object"].has("bare") and site["object"].has("NNS", "mass"):
            site.mark(*["unbounded"] * (not site.has("creation")))
    if host.part == "noun" and dictionary.verb_of(host.lemma):
        host.mark("event")
    if host.part in ("noun", "name") and host in (following := list(site.onward("next"))):
        between = following[: following.index(host)]
        if site.part == "adjective" and dictionary.is_term(site.text, host.lemma):
            site.mark("term")
        # In "a used car shop", the grammar cannot tell which noun the adjective belongs to.
        if nouns := [word.lemma for word in between if word.part == "noun" and not word.silent]:
            site.values["host_kind"] = Word("_".join([*nouns, host.lemma]), "k").symbol
            site.mark("distant")
            if site.part == "adjective":
                site.values["compound"] = Word(
                    "_".join([site.lemma, *nouns, host.lemma]), "n"
                ).symbol
