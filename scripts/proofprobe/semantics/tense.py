"""Tense and aspect, of events and of states."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from proofprobe.semantics.assumptions import Licence, symbols
from proofprobe.semantics.markers import mark
from proofprobe.semantics.symbols import HINTS, kind_of
from proofprobe.semantics.term import (
    EQUALS,
    EXISTS,
    TRUE,
    App,
    Bind,
    Term,
    applications,
    conjoin,
    conjuncts,
    free_names,
    is_a,
    map_parts,
    rewrite,
    subterms,
    uses,
)
from proofprobe.syntax.derivation import Derivation, leaves

TENSES = ("Past", "Present", "Future")


def settle_aspect(term: Term) -> Term:
    """Give each event a tense and an aspect. The object of an unfinished making need not exist."""
    atoms = applications(term)
    marks: dict[Term, set[str]] = defaultdict(set)
    for atom in atoms:
        if atom.head in (*TENSES, "Ongoing"):
            marks[atom.args[0]].add(atom.head)
    for event in (atom.args[0] for atom in atoms if atom.head == "Habitual"):
        if not any(atom.head in ("Obj", "to_p") and atom.args[0] == event for atom in atoms):
            marks[event].discard("Ongoing")  # who was smoking smoked
    for event in (atom.args[0] for atom in atoms if atom.head == "Done"):
        marks[event].discard("Ongoing")
    for inner, outer in (atom.args for atom in atoms if atom.head == "Cotimed"):
        marks[inner] |= marks[outer]
    states = {atom.args[0] for atom in atoms if atom.head == "Holds"}

    def change(atom: App) -> Term:
        event = atom.args[0]
        if atom.head == "Made":
            unmade = marks[event] & {"Ongoing", "Future"}
            return App("Sought", atom.args) if unmade else atom.args[1]
        tense = next((t for t in ("Future", "Past", "Present") if t in marks[event]), "")
        ongoing = "Ongoing" in marks[event]
        aspect = (
            "" if ongoing and tense in ("Past", "Future") else "Ongoing" if ongoing else "Complete"
        )
        heads = (tense,) if event in states else (tense, aspect if tense or ongoing else "")
        return conjoin(mark(head, event) for head in heads if head)

    return rewrite(change, term, *TENSES, "Ongoing", "Cotimed", "Made")


def settle_states(sentences: Sequence[Term], timeless: bool) -> list[Term]:
    """A state at the time that the problem speaks of simply holds. Any other has a time of its own.

    The last sentence is the hypothesis. Premises that share no word with it have no say.
    """
    if not any(uses(sentence, "Holds") for sentence in sentences):
        return list(sentences)
    related = _related(sentences)
    tenses = {a.head for sentence in related for a in applications(sentence) if a.head in TENSES}
    now = "Past" if tenses == {"Past"} else "Present"
    states = [state for sentence in related for p in subterms(sentence) if (state := _state(p))]
    varying = {w for said, others in states if _modifiers(others) for w in _changing(said)}

    def visit(term: Term) -> Term:
        term = map_parts(visit, term)
        if not (found := _state(term)):
            return term
        assert isinstance(term, Bind)
        said, others = found
        timed = Bind(
            EXISTS,
            term.var,
            conjoin([mark("be_v", term.var), *others, mark("Somewhere", term.var, said)]),
        )
        if any(is_a(part, *TENSES) and part.head != now for part in others):
            return timed
        if not _modifiers(others):
            outside = [part for part in others if term.var not in free_names(part)]
            changing = not timeless and varying & _changing(said)
            return timed if changing else conjoin([*outside, said])
        return conjoin([said, timed]) if timeless or not _changing(said) else timed

    return [visit(sentence) for sentence in sentences]


def _state(term: Term) -> tuple[Term, list[Term]] | None:
    """What holds in a state, and what else is said of that state."""
    if isinstance(term, Bind):
        parts = conjuncts(term.body)
        for part in parts:
            if is_a(part, "Holds") and part.args[0] == term.var:
                return part.args[1], [other for other in parts if other is not part]
    return None


def _modifiers(others: list[Term]) -> list[Term]:
    return [part for part in others if not is_a(part, *TENSES, *HINTS, "Bearer")]


def _changing(said: Term) -> Set[str]:
    """The words of a state that can change over time. Being an N is taken to be permanent."""
    heads = {atom.head for atom in applications(said)}
    if any(kind_of(head) == "n" for head in heads) and isinstance(said, App):
        first = [part for part in conjuncts(said) if kind_of(part) == "n"]
        heads = set() if first else heads
    return {head for head in heads if kind_of(head) in ("a", "p", "u", "m") or head == EQUALS}


def _related(sentences: Sequence[Term]) -> list[Term]:
    words = [set(symbols([sentence])) for sentence in sentences]
    reached, size = words[-1], -1
    while len(reached) > size:
        size = len(reached)
        reached = reached.union(*(own for own in words if own & reached))
    return [s for s, own in zip(sentences, words, strict=True) if own & reached or not own]


def settle_valency(sentences: Sequence[Term]) -> list[Term]:
    """Keep the mark Alone only on verbs that the problem also uses with an object."""
    transitive = transitive_verbs(sentences)

    def settle(sentence: Term) -> Term:
        own = _verbs(sentence)
        return rewrite(lambda a: a if own.get(a.args[0]) in transitive else TRUE, sentence, "Alone")

    return list(map(settle, sentences))


def transitive_verbs(sentences: Sequence[Term]) -> set[str]:
    return {
        verbs[atom.args[0]]
        for sentence in sentences
        if (verbs := _verbs(sentence))
        for atom in applications(sentence)
        if atom.head == "Obj" and atom.args[0] in verbs
    }


def _verbs(sentence: Term) -> dict[Term, str]:
    return {atom.args[0]: atom.head for atom in applications(sentence) if kind_of(atom) == "v"}


def tense_licences(trees: Iterable[Derivation], reading: str) -> Iterator[Licence]:
    """Under a reading that ignores tense, to match "hummed" with "hums" is an assumption."""
    tags = {leaf.pos for tree in trees for leaf in leaves(tree)}
    if "VBD" in tags and tags & {"VBZ", "VBP"}:
        yield Licence(f"past and present are not told apart [{reading}]", "", "")
