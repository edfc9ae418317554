"""What a text has mentioned, and which pronouns and short names can stand for it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from proofprobe.semantics.markers import Quantifier, mark, without
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import HINTS, kind_of, word_of
from proofprobe.semantics.term import (
    App,
    Bind,
    Term,
    applications,
    conjuncts,
    free_names,
    rename,
    renumber,
    uses,
)

OTHER_SEX = {"he": "female", "she": "male"}
THINGS = ("place", "organisation", "month", "weekday")
RANKS = """dr doctor professor prof captain capt judge senator sen gen sgt sergeant col lt rev
    rep gov governor president chancellor mayor inspector"""
TITLES = {
    **dict.fromkeys(RANKS.split(), ""),
    **dict.fromkeys(("mr", "sir", "lord"), "male"),
    **dict.fromkeys(("mrs", "ms", "miss", "lady"), "female"),
}
FIRMS = ("ltd", "limited", "inc", "plc", "corp", "corporation", "gmbh")


@dataclass(eq=False)
class Referent:
    """Something that the text has mentioned. For a counted plural, `members` says who they are."""

    name: str
    origin: str  # name, indefinite, bound, definite, identified, pronoun or list
    description: frozenset[Term] = frozenset()
    nouns: tuple[str, ...] = ()
    plural: bool = False
    sentence: int = 0
    mentioned: set[int] = field(default_factory=set)
    members: Bind | None = None
    asserted: bool = True
    picked: bool = False
    constant: str = ""
    copied: bool = False  # it is mentioned once, but stands for one for each item of a list
    collective: bool = False  # a name in capitals, which is likely an organisation's

    @classmethod
    def of(cls, x: str, restrictor: Term, origin: str, sentence: int) -> "Referent":
        said = [part for part in conjuncts(restrictor) if isinstance(part, App)]
        nouns = tuple(word_of(a.head).lemma for a in said if kind_of(a) == "n" and a.args == (x,))
        plural = mark("Plural", x) in said or any(noun.startswith("group_of_") for noun in nouns)
        found = cls(x, origin, describe(x, restrictor), nouns, plural, sentence, {sentence})
        found.copied = mark("Copied", x) in said
        return found

    @property
    def word(self) -> str:
        return (
            self.nouns[0]
            if self.nouns
            else word_of(self.name).lemma
            if kind_of(self.name)
            else "thing"
        )


def describe(x: str, restrictor: Term) -> frozenset[Term]:
    said = (p for p in conjuncts(without(restrictor, "Plural", *HINTS)) if x in free_names(p))
    return frozenset(renumber(rename({x: "this"}, part)) for part in said)


def predicates(formula: Term) -> dict[Term, set[str]]:
    """The words that a formula says of each of its subjects."""
    atoms, found = applications(formula), defaultdict[Term, set[str]](set)
    for event, subject in (atom.args for atom in atoms if atom.head == "Bearer"):
        states = [a.args[1] for a in atoms if a.head == "Holds" and a.args[0] == event]
        said = [a for state in states for a in applications(state) if a.args[0] == subject]
        said += [atom for atom in atoms if kind_of(atom) == "v" and atom.args == (event,)]
        found[subject] |= {atom.head for atom in said if kind_of(atom)}
    return found


def clause_subjects(pronoun: Quantifier) -> set[Term]:
    """The subjects of the verbs that have the pronoun as an object."""
    x, atoms = pronoun.var, applications(pronoun.scope)
    events = {a.args[0] for a in atoms if a.args[1:] == (x,) and a.head not in ("Subj", "Bearer")}
    return {a.args[1] for a in atoms if a.head == "Bearer" and a.args[0] in events} - {x}


def sole_subject(reflexive: Quantifier, subjects: set[Term]) -> Term | None:
    """Whom "herself" means. "Her own" means the subject only if the clause has nobody else."""
    if reflexive.kind == "Owned":
        free = {
            n
            for n in free_names(reflexive.scope) - {reflexive.var}
            if n[0] == "x" or kind_of(n) == "c"
        }
        bearers = {a.args[1] for a in applications(reflexive.scope) if a.head == "Bearer"}
        subjects = bearers & free if len(free) == 1 else set()
    return next(iter(subjects)) if len(subjects) == 1 else None


def agrees(pronoun: str, referent: Referent, dictionary: Dictionary, supposed: bool) -> bool:
    if referent.origin == "pronoun":
        return referent.word.split("_")[0] == pronoun
    if referent.origin == "name":
        parts = (referent.word, referent.word.partition("_")[0])
        classes = {name for part in parts for name in dictionary.classes(part, "name")}
        classes |= {"person", TITLES[parts[1]]} if parts[1] in TITLES else set()
        classes |= {"person"} if len(parts[1].rstrip(".")) == 1 and "_" in referent.word else set()
        if "person" not in classes and "_" in referent.word:  # Elm Road
            classes |= dictionary.classes(referent.word.rpartition("_")[2], "noun").keys() & {
                "place"
            }
        person, thing = "person" in classes, not classes.isdisjoint(THINGS)
        person, thing = person or not thing, thing or not person
        thing &= classes.isdisjoint(("month", "weekday")) or "person" in classes
    else:
        classes = {name for noun in referent.nouns for name in dictionary.classes(noun, "noun")}
        person = "role" in classes or "person" in classes or "common" not in classes
        thing = "person" not in classes and "time" not in classes
        measured = any(uses(part, "Amount", "Member") for part in referent.description)
        if (measured or not referent.description) and referent.origin == "indefinite":
            person &= bool(referent.nouns)  # "something", or "$90"
    if pronoun == "they":
        vague = referent.origin != "name" and referent.nouns in ((), ("person",))
        anyone = supposed and "person" in classes  # "if a pupil sings, they win"
        firm = "organisation" in classes and "person" not in classes
        return (
            (referent.plural and "time" not in classes)
            or anyone
            or (referent.origin == "name" and (referent.collective or firm))
            or (vague and referent.origin != "definite")
        )
    sex = OTHER_SEX.get(pronoun, "")
    fits = (
        thing
        if pronoun == "it"
        else person and (sex not in classes or set(OTHER_SEX.values()) <= classes)
    )
    return fits and (not referent.plural or referent.origin == "bound")


def short_names(
    given: Iterable[str], claimed: Iterable[str], dictionary: Dictionary
) -> Iterator[tuple[str, str]]:
    """ "Holm", "Lena" and "Dr Holm" are Lena Holm, if the premises have just one such full name."""
    given = list(given)
    for name in dict.fromkeys([*given, *claimed]):
        short = word_of(name).lemma
        longer = [full for full in given if _shortens(short, word_of(full).lemma, dictionary)]
        lemmas = [word_of(full).lemma for full in longer]
        fullest = [
            full
            for full, lemma in zip(longer, lemmas, strict=True)
            if not any(_shortens(lemma, other, dictionary) for other in lemmas)
        ]
        rivals = [n for n in given if word_of(n).lemma.endswith(f"_{short}") and n not in longer]
        if len(fullest) == 1 and not rivals and "place" not in dictionary.classes(short, "name"):
            yield name, fullest[0]


def _shortens(short: str, full: str, dictionary: Dictionary) -> bool:
    words = full.replace(".", "").split("_")
    if short == full or len(words) < 2 or not {"and", "&", "of"}.isdisjoint(words):
        return False
    if words[-1] in FIRMS:
        return short.split("_") == words[:-1]
    office = "role" in dictionary.classes(words[0], "noun") and len(words) > 2
    office &= "person" in dictionary.classes(
        words[1], "name"
    ) and "person" not in dictionary.classes(words[0], "name")
    title, names = (words[0], words[1:]) if words[0] in TITLES or office else ("", words)
    first = dictionary.classes(names[0], "name")
    if (
        not (title or "person" in first or len(names[0]) == 1)
        or set(THINGS) & dictionary.classes(full, "name").keys()
    ):
        return False
    called, _, rest = short.replace(".", "").partition("_")
    if called in TITLES and rest == names[-1] and len(names) > 1:  # Mrs Holm may be Ivo's wife
        sex = TITLES[called]
        other = OTHER_SEX["he" if sex == "male" else "she"]
        return title in ("", called) and (not sex or (sex in first and other not in first))
    return len(names) <= 3 and short.replace(".", "") in (names[0], names[-1], "_".join(names))
