"""What the lexicon knows about a problem's names, possessions and nouns for events."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import combinations

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.laws import DISTINCT
from proofprobe.semantics.notation import parse
from proofprobe.semantics.referents import THINGS
from proofprobe.semantics.simplify import simplify
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.tense import transitive_verbs
from proofprobe.semantics.term import Bind, Term, applications, conjuncts, uses

# For each sort, the classes of noun and of name that belong to it.
SORTS = {
    "person_n": {"person"},
    "place_n": {"place"},
    "physical_object_n": {"concrete", "person", "animal", "place", "organisation"},
    "female_a": {"female"},
    "male_a": {"male"},
}
PEOPLE = ("i", "you", "we", "he", "she")
HAVING = "∃e. have_v(e) ∧ Subj(e, y) ∧ Obj(e, x) ∧ Present(e) ∧ Complete(e)"
# The event has happened if it did something, or if something happened after or during it.
HAPPENED = (
    "Subj(f, e) ∧ Obj(f, z)",
    *(
        f"Subj(f, e) ∧ {word}_v(f)"
        for word in (
            "last",
            "happen",
            "occur",
            "come",
            "go",
            "lead_to",
            "result_in",
            "cause",
            "take_place",
            "cost",
        )
    ),
    *(
        f"Obj(f, e) ∧ {word}_v(f)"
        for word in (
            "witness",
            "watch",
            "cause",
            "regret",
            "celebrate",
            "criticise",
            "criticize",
            "condemn",
            "complete",
            "praise",
            "applaud",
            "oversee",
        )
    ),
    *(
        f"{word}_p(f, e)"
        for word in ("after", "during", "since", "following", "because_of", "despite")
    ),
)
EVENT = (
    "∀e f x y z. {noun}(e) ∧ {said} ∧ {happened} ∧ Past(f) → "
    "{verb}(e) ∧ {roles} ∧ Past(e) ∧ Complete(e)"
)


def sorts(words: Sequence[str], wanted: Set[str], dictionary: Dictionary) -> Iterator[Axiom]:
    """Axioms that give names and nouns their sorts, such as that Ida is a person."""
    for word in map(word_of, words):
        if word.kind == "n":
            classes, said = (
                dict(dictionary.classes(word.lemma, "noun")),
                f"∀x. {word.symbol}(x) → {{}}(x)",
            )
        elif word.kind == "c" and not word.lemma.startswith("the_"):
            classes, said = _name_classes(word.lemma, dictionary), f"{{}}({word.symbol})"
        else:
            continue
        if {"male", "female"} <= classes.keys() or word.kind == "c":
            classes = {
                name: source for name, source in classes.items() if not name.endswith("male")
            }
        for sort in sorted(wanted & SORTS.keys() - {word.symbol}):
            if fitting := sorted(SORTS[sort] & classes.keys()):
                yield Axiom(parse(said.format(sort)), classes[fitting[0]], lexical=word.kind == "n")


def _name_classes(lemma: str, dictionary: Dictionary) -> dict[str, str]:
    first = lemma.partition("_")[0]
    classes = dict(dictionary.classes(lemma, "name") or dictionary.classes(first, "name"))
    if first in PEOPLE:
        return {"person": "grammar"}
    unknown = not set(THINGS) & classes.keys() and not dictionary.classes(first, "noun")
    if unknown and first.isalpha() and first not in ("it", "they", "this", "that"):
        classes.setdefault("person", "a name that the lexicon lacks is a person's")
    return classes


def distinct(groups: Sequence[Sequence[str]]) -> Iterator[Axiom]:
    for names in groups:
        for one, other in combinations(names, 2):
            yield Axiom(parse(f"¬{one} = {other}"), DISTINCT, lexical=False)


def possession(nouns: Sequence[str]) -> Iterator[Axiom]:
    for noun in nouns:
        said = f"∀x y. {Word(noun, 'n').symbol}(x) ∧ of_p(x, y) → {HAVING}"
        yield Axiom(parse(said), "whoever a thing belongs to has it", lexical=False)


def nominalisations(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    """ "The destruction of the city by the army shocked us" says that the army destroyed it."""
    words = symbols(formulas)
    for noun in (word for word in map(word_of, words) if word.kind == "n"):
        lemma = dictionary.verb_of(noun.lemma) or ""
        british = re.sub("(?<=[iy])ze$", "se", lemma)
        lemma = british if Word(british, "v").symbol in words else lemma
        if not lemma or (verb := Word(lemma, "v").symbol) not in words:
            continue
        frames = {
            f"of_p(e, y) ∧ {agent}(e, x)": "Subj(e, x) ∧ Obj(e, y)" for agent in ("by_p", "s_p")
        }
        if {"extensional", "facing", "preventing"} & (
            classes := dictionary.classes(lemma, "verb")
        ).keys():
            frames["of_p(e, y)"] = "Obj(e, y)"
            frames["s_p(e, y) ∧ by_p(e, x)"] = "Subj(e, x) ∧ Obj(e, y)"
        # The shooting of the hunters may be theirs to suffer.
        agentive = verb not in transitive_verbs(formulas) and "omissible" not in classes
        if "inchoative" in classes or (agentive and not noun.lemma.endswith("ing")):
            links = ("of_p", "s_p", Word(noun.lemma, "of").symbol)
            frames |= {f"{link}(e, x)": "Subj(e, x)" for link in links}
        for adverb in (word for word in map(word_of, words) if word.kind == "r"):
            stem = adverb.lemma.removesuffix("ly")
            for said in (f"{stem}_a(e)", f"{stem}_g(e, {Word(noun.lemma, 'k').symbol})"):
                if said.partition("(")[0] in words and stem != adverb.lemma:
                    manner = f"∀e. {noun.symbol}(e) ∧ {said} → {adverb.symbol}(e)"
                    yield Axiom(parse(manner), "WordNet derivation")
        for said, roles in frames.items():
            for happened in (h for h in HAPPENED if set(symbols([parse(h)])) <= set(words)):
                text = EVENT.format(
                    noun=noun.symbol, verb=verb, said=said, roles=roles, happened=happened
                )
                yield Axiom(simplify(parse(text)), "WordNet derivation")


def agents(words: Sequence[str], dictionary: Dictionary) -> Iterator[Axiom]:
    """Axioms that link a noun to its verb: the owner of a thing owns it."""
    for noun in (word for word in map(word_of, words) if word.kind == "of"):
        for lemma in (
            (noun.lemma[:-1], noun.lemma[:-2]) if noun.lemma.endswith(("er", "or")) else ()
        ):
            classes, verb = dictionary.classes(lemma, "verb"), Word(lemma, "v").symbol
            tense = (
                "Present"
                if "stative" in classes
                else "Past"
                if classes.keys() & {"creation", "unrepeatable"}
                else ""
            )
            if tense and verb in words:
                event = f"{verb}(e) ∧ Subj(e, x) ∧ Obj(e, y) ∧ {tense}(e) ∧ Complete(e)"
                yield Axiom(parse(f"∀x y. {noun.symbol}(x, y) → ∃e. {event}"), "lexicon")


def unrepeatable(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    """A thing is founded, invented or demolished only once, so that has just one date.

    What is made in this way is then finished, and did not exist before.
    """
    words = symbols(formulas)
    for verb in (word for word in map(word_of, words) if word.kind == "v"):
        if not (source := (classes := dictionary.classes(verb.lemma, "verb")).get("unrepeatable")):
            continue
        done = f"{verb.symbol}(e) ∧ Complete(e) ∧ Obj(e, x)"
        again = f"∀e f x. {done} ∧ {verb.symbol}(f) ∧ Obj(f, x)"
        laws = {s: f"{again} ∧ Complete(f) → {s}(e) ≤ {s}(f)" for s in ("Time", "month_u")}
        laws["duration_u"] = f"{again} → duration_u(f) ≤ duration_u(e)"
        if "creation" in classes:
            laws["exist_v"] = f"∀e f x. {done} ∧ exist_v(f) ∧ Subj(f, x) → Time(e) ≤ Time(f)"
            laws |= {v: f"∀e x. {done} ∧ Past(e) → {v}(e)" for v in ("finish_v", "complete_v")}
        for symbol, law in laws.items():
            if any(uses(formula, symbol) for formula in formulas):
                yield Axiom(parse(law), source)


def disjoint(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    """Who counts "six men and five women", or "two cats and three dogs", counts nobody twice."""
    for formula in formulas[:-1] if uses(formulas[-1], "Count") else ():
        sets = (atom.args[0] for atom in applications(formula) if atom.head == "Count")
        heads = (conjuncts(counted.body)[0] for counted in sets if isinstance(counted, Bind))
        nouns = dict.fromkeys(word_of(head[0]) for head in heads if kind_of(head) == "n")
        for one, other in combinations(nouns, 2):
            first, second = (dictionary.classes(noun.lemma, "noun").keys() for noun in (one, other))
            sexes = {"male", "female"} & (first ^ second)
            if len(sexes) == 2 or ("kind" in first & second and "person" not in first | second):
                law = f"∀x. {one.symbol}(x) → ¬{other.symbol}(x)"
                yield Axiom(parse(law), "kinds that are counted side by side differ", lexical=False)


def members(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    """If "a group of boys" is running, the boys are. If it lifts a piano, no boy need do so."""
    words = symbols(formulas)
    if any(word.startswith("group_of_") for word in words):  # a list that acts only as a whole
        return
    for word in map(word_of, words) if any(uses(f, "Member") for f in formulas) else ():
        if word.kind == "n" and "gathering" in dictionary.classes(word.lemma, "noun"):
            yield from _shared(f"{word.symbol}(y) ∧ Member(x, y)", words, dictionary)


def _shared(member: str, words: Sequence[str], dictionary: Dictionary) -> Iterator[Axiom]:
    for verb in (word for word in map(word_of, words) if word.kind == "v"):
        for role, name in (("Subj", "distributive"), ("Obj", "distributive_object")):
            if source := dictionary.classes(verb.lemma, "verb").get(name):
                law = f"∀e x y. {member} ∧ {verb.symbol}(e) ∧ {role}(e, y) → {role}(e, x)"
                yield Axiom(parse(law), source, lexical=False)
