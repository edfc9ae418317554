"""The classes that follow from WordNet's own records, for words that no file needs to list."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from proofprobe.knowledge.wordnet import names
from proofprobe.lexicon.usage import Usage, kinds

CONCRETE = """noun.artifact noun.animal noun.body noun.food noun.object noun.person noun.plant
    noun.substance organism.n.01 food.n.01"""
PLACES = """location.n.01 structure.n.01 geological_formation.n.01 body_of_water.n.01 way.n.06
    facility.n.01 land.n.04 workplace.n.01 place_of_business.n.01"""
OUTDOORS = "tract.n.01 geological_formation.n.01 body_of_water.n.01 road.n.01 forest.n.01"
LIKENESSES = "representation.n.02 plastic_art.n.01 imaginary_being.n.01"
UNREAL = """imaginary_being.n.01 copy.n.02 model.n.04 plaything.n.01 imagination.n.01
    misconception.n.01 deception.n.02 deceiver.n.01 campaigner.n.01 novice.n.02 stand-in.n.01
    applicant.n.01 possibility.n.02 plastic_art.n.01"""
FRAMES = f"noun.cognition noun.communication creation.n.02 show.n.03 {LIKENESSES}"
# WordNet's files of the verbs that act on a thing, which must therefore exist.
PHYSICAL = {"verb.body", "verb.consumption", "verb.contact", "verb.motion"}


class Seed(NamedTuple):
    """A class has the nouns of which `all` or `any` likely senses are among some kinds of thing."""

    senses: Callable[[Iterable[bool]], bool]
    among: str
    unless: str = ""


NOUNS = {
    "modifier": Seed(all, "entity.n.01", unless=UNREAL),
    "person": Seed(all, "person.n.01"),
    "animal": Seed(all, "animal.n.01"),
    "concrete": Seed(all, CONCRETE, unless="imaginary_being.n.01"),
    "place": Seed(all, PLACES),
    "outdoor": Seed(any, OUTDOORS),
    "indoor": Seed(all, "room.n.01"),
    "time": Seed(all, "noun.time"),
    "collective": Seed(all, "social_group.n.01 animal_group.n.01 collection.n.01"),
    "mass": Seed(all, "noun.substance"),
    "relational": Seed(all, "relative.n.01"),
    "setting": Seed(all, f"{CONCRETE} {PLACES} noun.time noun.group noun.phenomenon", FRAMES),
    "depiction": Seed(any, f"noun.cognition noun.communication noun.feeling {LIKENESSES}"),
    "kind": Seed(all, "animal.n.01 noun.plant noun.substance noun.shape produce.n.01"),
    "fictional": Seed(all, "imaginary_being.n.01 spiritual_being.n.01"),
    "role": Seed(any, "person.n.01"),
}
NAMES = {
    "person": "person.n.01",
    "place": "noun.location noun.object",
    "organisation": "organization.n.01",
}
# Past participles and these affixes can take the noun back: ousted, half-built, alcohol-free.
UNSAFE = re.compile(r"^(non|semi|half|pseudo|quasi|proto|ex-|near|would)|(ed|free|-be)$|\d")


def seeded(usage: Usage, lemma: str, part: str) -> Iterator[str]:
    wordnet = usage.wordnet
    if part == "noun" and (senses := [*map(kinds, usage.likely(lemma, "noun"))]):
        yield "common"
        for name, seed in NOUNS.items():
            fits = seed.senses(not sense.isdisjoint(seed.among.split()) for sense in senses)
            fits &= name != "person" or not _may_be_a_device(usage, lemma)
            if fits and all(sense.isdisjoint(seed.unless.split()) for sense in senses):
                yield name
    elif part == "adjective" and (lemmas := wordnet.lemmas(lemma, "a")):
        if all(sense.synset().lexname() == "adj.pert" for sense in lemmas):
            yield "restrictive"
        elif not usage.listed.table("class", part, lemma) and _describes(usage, lemma):
            yield "subsective"
        if any("noun.location" in kinds(noun.synset()) for noun in lemmas[0].pertainyms()):
            yield from ("intersective", "permanent", "distributive") * lemmas[0].name().istitle()
    elif part == "adverb" and not usage.listed.table("class", part, lemma):
        roots = {root.name() for own in wordnet.lemmas(lemma, "r") for root in own.pertainyms()}
        if lemma.endswith("ly") and roots and all(_describes(usage, root) for root in roots):
            yield "manner"
    elif part == "verb" and not usage.listed.table("class", part, lemma):
        files = {sense.lexname() for sense in usage.shares(lemma, part)}
        yield from ["extensional"] * (bool(files) and files <= PHYSICAL)
    elif part == "name":
        named = [kinds(x.synset()) for x in wordnet.lemmas(lemma, "n") if x.name()[0].isupper()]
        for name, among in NAMES.items():
            # People share their surnames with towns, so two senses must agree.
            if named and all(not sense.isdisjoint(among.split()) for sense in named[:2]):
                yield name
        if any("language.n.01" in sense for sense in named):
            yield "language"


def _may_be_a_device(usage: Usage, noun: str) -> bool:
    """WordNet lists the person first for many a "trawler" or "toaster" that it has not counted."""
    return any("instrumentality.n.03" in kinds(sense) for sense in usage.likely(noun, "noun", 0.3))


def _describes(usage: Usage, adjective: str) -> bool:
    """Whether each sense is descriptive, and far from every adjective that can deny its noun."""
    senses = usage.wordnet.synsets(adjective, "a")
    if UNSAFE.search(adjective) or any(sense.lexname() != "adj.all" for sense in senses):
        return False
    heads = [head for sense in senses if sense.pos() == "s" for head in sense.similar_tos()]
    cluster = {*senses, *heads, *(near for own in senses + heads for near in own.similar_tos())}
    return not any(
        {"opaque", "privative"} & usage.listed.keys_of("class", "adjective", name)
        for sense in cluster
        for name in names(sense)
    )
