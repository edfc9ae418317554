"""Which senses of a word its neighbours in a problem leave open."""

from collections.abc import Iterator

from proofprobe.lexicon.entries import Entries
from proofprobe.lexicon.links import Context
from proofprobe.lexicon.seeds import PHYSICAL
from proofprobe.lexicon.usage import LIKELY, Shares, is_of, kinds, scaled
from proofprobe.semantics.symbols import Word

PLAUSIBLE = 0.1  # the share that a sense needs for a neighbour to choose it
THINGS = {"concrete", "place", "person", "animal", "collective", "portion"}
# WordNet's sentence frames, by their direct object.
SOMEBODY = {9, 10, 17, 18, 20, 24, 25, 30}
SOMETHING = {5, 8, 11, 14, 15, 16, 19, 21, 31}


def neighbours(word: Word, context: Context) -> Context:
    """The triples that bear on the word's sense: a verb's objects, or what governs a noun."""
    if word.kind == "v":
        return tuple(t for t in context if t[0] == word and t[1] == "Obj")
    return tuple(t for t in context if t[2] == word and word.kind == "n")


def in_context(entries: Entries, lemma: str, part: str, near: Context) -> tuple[Shares, bool]:
    """How likely each sense is beside its `neighbours`, and whether rare senses may be meant.

    A sense stays if any neighbour allows it.
    """
    shares = entries.usage.shares(lemma, part)
    choose = _by_object if part == "verb" else _by_governor
    choices = [chosen for triple in near for chosen in choose(entries, shares, *triple)]
    if not all(choices):
        return {}, False
    if choices:
        shares = {sense: max(chosen.get(sense, 0) for chosen in choices) for sense in shares}
    homonym = "homonym" in entries.listed.keys_of("class", part, lemma)
    if part != "verb":
        return shares, homonym and not choices
    return shares, homonym or "_" in lemma or _is_figurative(entries, shares, near)


def _is_figurative(entries: Entries, shares: Shares, near: Context) -> bool:
    """Whether a verb of the body has an object that is no physical thing: "swallowed the story"."""
    physical = any(s.lexname() in PHYSICAL for s, share in shares.items() if share >= LIKELY)
    objects = [entries.classes(noun.lemma, "noun") for _, _, noun in near if noun.kind == "n"]
    return physical and any(noun and not THINGS & set(noun) for noun in objects)


def _by_object(
    entries: Entries, shares: Shares, verb: Word, role: str, object_: Word
) -> Iterator[Shares]:
    """Keep the senses of a verb that fit its object: firing a gun differs from firing a clerk."""
    classes = entries.classes(object_.lemma, "name" if object_.kind == "c" else "noun")
    frames = SOMEBODY | SOMETHING
    if "person" in classes:
        frames = SOMEBODY
    elif object_.kind == "n" and classes and not {"animal", "collective"} & set(classes):
        frames = SOMETHING
    fitting = {sense: share for sense, share in shares.items() if frames & set(sense.frame_ids())}
    yield scaled(fitting) or shares


def _by_governor(
    entries: Entries, shares: Shares, governor: Word, role: str, noun: Word
) -> Iterator[Shares]:
    if role == "Mod":
        if entries.is_idiom(governor.lemma, noun.lemma):
            yield {}
        for compound in entries.usage.likely(f"{governor.lemma}_{noun.lemma}", "noun"):
            if named := {sense: 1.0 for sense in shares if sense.name() in kinds(compound)}:
                yield named
                return
    wanted = entries.listed.keys_of("selects", role.lower(), governor.lemma)
    fitting = {
        sense: share for sense, share in shares.items() if any(is_of(sense, k) for k in wanted)
    }
    if max(fitting.values(), default=0) >= PLAUSIBLE:
        yield scaled(fitting)
