"""A countermodel in words, and the smallest step that a proof lacks."""

from collections import defaultdict
from functools import cache

from proofprobe.logic.atoms import Names, ground, lift
from proofprobe.logic.model import Model
from proofprobe.prover.theorem import Theorem
from proofprobe.semantics.assumptions import polarised, symbols
from proofprobe.semantics.notation import show
from proofprobe.semantics.symbols import kind_of, word_of
from proofprobe.semantics.term import (
    AND,
    CONNECTIVES,
    EXISTS,
    IMPLIES,
    OR,
    App,
    Bind,
    Term,
    conjoin,
    flatten,
    is_a,
    rename,
    renumber,
)

MAX_PHRASES, MAX_ATOMS = 6, 6
Fact = tuple[str, tuple[str, ...], bool]  # a predicate, its arguments, and whether it is true


def missing(theorem: Theorem) -> list[str]:
    """The words of the hypothesis that a proof would have to show, and that nothing supplies."""
    lacks = polarised([theorem.conclusion])[0]
    known = set(symbols(theorem.premises)).union(*(axiom.gives for axiom in theorem.axioms))
    return sorted(lacks - known)


def describe(model: Model, hypothesis: Term) -> str:
    """Tell in words a `model` that makes the premises true and the hypothesis false."""
    gaps = _gaps(model, renumber(hypothesis), dict(model.names))
    facts: list[Fact] = [(*atom, True) for atom in model.facts]
    known = set(model.entities)
    facts += [(*atom, False) for gap in gaps if known.issuperset((atom := _atom(gap))[1])]
    teller = _Teller(facts)
    focus = {arg for _, args, true in facts if not true for arg in args}
    told = sorted(teller.topics(), key=lambda entity: entity not in focus)
    phrases = [teller.phrase(entity) for entity in told[:MAX_PHRASES]]
    phrases += [f"{len(told) - MAX_PHRASES} more"] * (len(told) > MAX_PHRASES)
    scene = f" with {'; '.join(phrases)}" if phrases else ""
    text = f"The premises hold and the hypothesis fails in a situation{scene}."
    if gaps:
        names = {entity: teller.label(entity) for entity in model.entities}
        step = show(rename(names, conjoin(gaps[:MAX_ATOMS]))) + " ∧ …" * (len(gaps) > MAX_ATOMS)
        text += f" The smallest missing step is {step}."
    return f"{text} In another situation, the hypothesis holds too."


def _atom(term: Term) -> tuple[str, tuple[str, ...]]:
    plain = isinstance(term, App) and term.head not in CONNECTIVES
    return lift(term) if plain else ("", ("",))


def _gaps(model: Model, term: Term, names: dict[str, str]) -> list[Term]:
    """The parts of a formula that fail, once its variables are matched as well as they can be."""
    if model.satisfies_with(term, names):
        return []
    if is_a(term, AND):
        return [gap for part in term.args for gap in _gaps(model, part, names)]
    if is_a(term, OR):
        return min((_gaps(model, part, names) for part in term.args), key=len)
    if is_a(term, IMPLIES):
        return _gaps(model, term.args[1], names)
    if not isinstance(term, Bind):
        return [rename(names, term)]
    if term.binder == EXISTS:
        best = _best(model, term, names)
        return _gaps(model, term.body, names | ({term.var: best} if best else {}))
    choices = (names | {term.var: entity} for entity in model.entities)
    failing = next(c for c in choices if not model.satisfies_with(term.body, c))
    return _gaps(model, term.body, failing)


def _best(model: Model, term: Bind, names: Names) -> str | None:
    """The entity that satisfies most of the conditions on a quantified variable."""
    votes: dict[str, int] = defaultdict(int)
    inner, conditions = flatten(term.body)
    for predicate, args in (ground(_atom(condition), names) for condition in conditions):
        for row in (row for head, row in model.facts if head == predicate and term.var in args):
            if all(a == b or a == term.var or a in inner for a, b in zip(args, row, strict=True)):
                votes[row[args.index(term.var)]] += (
                    3 if len(args) == 1 and kind_of(predicate) else 1
                )
    return max(votes, key=votes.__getitem__, default=None)


class _Teller:
    def __init__(self, facts: list[Fact]) -> None:
        self.about: dict[str, list[Fact]] = defaultdict(list)
        self.events: dict[str, list[str]] = defaultdict(list)
        # In a model of Z3's, every entity may take part in every event.
        self._name, self._details = cache(self._called), cache(self._told_of)
        for fact in facts:
            if fact[1]:
                self.about[fact[1][0]].append(fact)
            if fact[0] == "Subj" and fact[2]:
                self.events[fact[1][1]].append(fact[1][0])

    def topics(self) -> list[str]:
        """What has a noun or a name, and is not just mentioned as another's object."""
        things = [
            e for e in {**self.about, **self.events} if self._words(e, "n") or kind_of(e) == "c"
        ]
        objects = {args[1] for facts in self.about.values() for _, args, _ in facts if args[1:]}
        return [e for e in things if e not in objects or self._clauses(e)]

    def label(self, entity: str) -> str:
        words = self._words(entity, "n") or self._words(entity, "v")
        return (
            entity
            if kind_of(entity)
            else f"the_{words[0].replace(' ', '_')}"
            if words
            else "something"
        )

    def phrase(self, entity: str) -> str:
        clauses = " and ".join(dict.fromkeys(self._clauses(entity)))
        return (
            f"{self._name(entity)}{', which' if kind_of(entity) else ' that'} {clauses}"
            if clauses
            else self._name(entity)
        )

    def _words(self, entity: str, *kinds: str, true: bool = True) -> list[str]:
        facts = (word_of(head) for head, _, value in self.about.get(entity, ()) if value == true)
        return [word.lemma.replace("_", " ") for word in facts if word.kind in kinds]

    def _called(self, entity: str) -> str:
        nouns = self._words(entity, "n")
        if kind_of(entity) and not entity.startswith("the_"):
            return word_of(entity).lemma.replace("_", " ").title()
        said = " ".join([*self._words(entity, "a", "g"), nouns[0] if nouns else "thing"])
        return f"{'the' if kind_of(entity) else 'an' if said[0] in 'aeiou' else 'a'} {said}"

    def _clauses(self, entity: str) -> list[str]:
        named = kind_of(entity) and not entity.startswith("the_")
        clauses = [f"is a {noun}" for noun in self._words(entity, "n")[not named :]]
        clauses += [f"is {word}" for word in self._words(entity, "a", "g") if named]
        clauses += [f"is {place}" for place in self._complements(entity, True)]
        for event in self.events.get(entity, ()):
            clauses += self._details(event)
        clauses += [f"is not {word}" for word in self._words(entity, "a", "g", true=False)]
        clauses += [f"is no {noun}" for noun in self._words(entity, "n", true=False)]
        return clauses + [f"is not {place}" for place in self._complements(entity, False)]

    def _told_of(self, event: str) -> list[str]:
        if not (verbs := self._words(event, "v")):
            return []
        details = [*self._complements(event, True), *self._words(event, "r")]
        absent = [*self._complements(event, False), *self._words(event, "r", true=False)]
        return [
            " ".join([_inflected(verbs[0]), *details]),
            *(f"does not {verb}" for verb in self._words(event, "v", true=False)),
            *(f"does not {verbs[0]} {detail}" for detail in absent),
        ]

    def _complements(self, entity: str, true: bool) -> list[str]:
        links = {"Obj": ""} | {
            head: f"{'of' if kind_of(head) == 'of' else word_of(head).lemma.replace('_', ' ')} "
            for head, _, _ in self.about.get(entity, ())
            if kind_of(head) in ("p", "of")
        }
        facts = (
            fact for fact in self.about.get(entity, ()) if fact[0] in links and fact[2] == true
        )
        return list(dict.fromkeys(links[head] + self._name(args[1]) for head, args, _ in facts))


def _inflected(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    if first in ("have", "be"):
        return {"have": "has", "be": "is"}[first] + space + rest
    if first.endswith("y") and first[-2:-1] not in "aeiou":
        first = f"{first[:-1]}ie"
    return (
        first + ("es" if first.endswith(("s", "sh", "ch", "x", "z", "o")) else "s") + space + rest
    )
