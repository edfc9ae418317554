"""Joins the sentences of a problem: definite descriptions and pronouns find their referents."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from proofprobe.semantics.refine import Dictionary
from proofprobe.semantics.simplify import simplify
from proofprobe.semantics.symbols import Word, check, kind_of, word_of
from proofprobe.semantics.tense import settle_tense
from proofprobe.semantics.term import (
    AND,
    EQUALS,
    EXISTS,
    FORALL,
    IMPLIES,
    TRUE,
    App,
    Bind,
    Term,
    applications,
    bind,
    conjoin,
    conjuncts,
    free_names,
    map_parts,
    rename,
    renumber,
    rewrite,
)

NEVER = {
    "he": "woman girl lady mother daughter sister wife aunt niece grandmother queen bride",
    "she": "man boy gentleman father son brother husband uncle nephew grandfather king groom",
}
PLURAL = App("Plural", ("this",))


@dataclass(eq=False)
class Referent:
    """Something mentioned, which a later definite description or pronoun may pick up."""

    name: str
    description: frozenset[Term]
    predicative: bool = False
    picked: bool = False

    @property
    def nouns(self) -> list[str]:
        return sorted(c.head for c in self.description if isinstance(c, App) and kind_of(c) == "n")


@dataclass
class Box:
    """The referents that one assertion, negation or condition introduces."""

    outer: "Box | None" = None
    referents: list[Referent] = field(default_factory=list)

    def visible(self) -> list[Referent]:
        return [*(self.outer.visible() if self.outer else ()), *self.referents]

    def picked(self) -> list[str]:
        return [referent.name for referent in self.referents if referent.picked]


def interpret(
    premises: Sequence[Term], hypothesis: Sequence[Term], dictionary: Dictionary
) -> tuple[list[Term], Term]:
    """Closed formulas for the premises, and one for the hypothesis."""
    sentences = settle_tense([*premises, *hypothesis])
    if any(atom.head == "The" for sentence in sentences for atom in applications(sentence)):
        sentences = Resolver(dictionary).resolve(
            sentences[: len(premises)], sentences[len(premises) :]
        )
    joined = [*sentences[: len(premises)], conjoin(sentences[len(premises) :])]
    results = [simplify(_drop_marks(sentence)) for sentence in joined]
    for result in results:
        check(result)
    return results[:-1], results[-1]


class Resolver:
    """A definite description is what was so described before, or else a new, presupposed thing."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.top = Box()
        self.presupposed: list[tuple[Referent, Term]] = []
        self.names: dict[Term, Referent] = {}
        self.earlier: set[Referent] = set()  # the premises', once the hypothesis is reached
        self.places: set[Term] = set()  # the objects of prepositions

    def resolve(self, premises: Sequence[Term], hypothesis: Sequence[Term]) -> list[Term]:
        results, introduced = [], set()
        for number, premise in enumerate(premises):
            body = self._visit(renumber(premise, f"{number}_"), self.top)
            results.append(conjoin([*(fact for _, fact in self.presupposed), body]))
            introduced |= {referent.name for referent, _ in self.presupposed}
            self.presupposed = []
        box, self.earlier = Box(self.top), {*self.names.values(), *self.top.referents}
        claim = self._visit(renumber(conjoin(hypothesis), "h_"), box)
        # What the hypothesis presupposes, the premises have to provide.
        new = [referent for referent, _ in self.presupposed]
        facts = [rename({"Plural": "Several"}, fact) for _, fact in self.presupposed]
        claim = conjoin([*facts, _unbind(claim, box.picked())])
        claim = bind(EXISTS, [*(referent.name for referent in new), *box.picked()], claim)
        shared = [
            referent
            for referent in self.top.referents
            if referent not in new and (referent.picked or referent.name in introduced)
        ]
        constants = _constants(shared)
        return [rename(constants, _unbind(term, list(constants))) for term in (*results, claim)]

    def _visit(self, term: Term, box: Box) -> Term:
        if isinstance(term, App) and term.head == "Named":
            self.names[term.args[0]] = Referent(str(term.args[0]), frozenset())
        if isinstance(term, App) and kind_of(term) == "p":
            self.places.add(term.args[1])
        if isinstance(term, Bind) and term.binder == EXISTS:
            return self._existential(term, box)
        if isinstance(term, App) and term.head == AND:
            return map_parts(lambda part: self._visit(part, box), term)
        if isinstance(term, App) and term.head == IMPLIES:
            inner = Box(box)
            condition, consequence = self._visit(term.args[0], inner), term.args[1]
            consequence = self._apart(consequence, inner)
            rule = App(IMPLIES, (_unbind(condition, inner.picked()), consequence))
            return bind(FORALL, inner.picked(), rule)
        return map_parts(lambda part: self._apart(part, box), term)

    def _apart(self, term: Term, outer: Box) -> Term:
        """Visit a part whose referents stay inside it."""
        if isinstance(term, str):
            return term
        box = Box(outer)
        term = self._visit(term, box)
        return bind(EXISTS, box.picked(), _unbind(term, box.picked()))

    def _existential(self, term: Bind, box: Box) -> Term:
        x, parts = term.var, conjuncts(term.body)
        markers = [p for p in parts if isinstance(p, App) and p.head == "The" and p.args[0] == x]
        rest = conjoin(part for part in parts if part not in markers)
        predicative = any(isinstance(p, App) and p.head == EQUALS and x in p.args for p in parts)
        restrictor = self._apart(markers[0].args[1], box) if markers else TRUE
        if isinstance(restrictor, App) and kind_of(restrictor) == "pro":
            meant = self._pronoun(word_of(restrictor.head).lemma, x, rest, box)
            return self._visit(rename({x: meant}, rest), box)
        if markers and (name := self._antecedent(x, restrictor, predicative, box)):
            return self._visit(rename({x: name}, rest), box)
        referent = Referent(x, _describe(x, conjoin([restrictor, rest])), predicative)
        if referent.nouns:
            box.referents.append(referent)
        body = conjoin([restrictor, self._visit(rest, box)])
        referent.description = _describe(x, body)
        return Bind(EXISTS, x, body)

    def _antecedent(self, x: str, restrictor: Term, predicative: bool, box: Box) -> str | None:
        """What a definite refers to; None where it has to stay in place as an indefinite."""
        description, visible = _describe(x, restrictor), box.visible()
        usable = [r for r in visible if not (predicative and r.predicative)]
        same = [r for r in usable if description == r.description and not r.predicative]
        fitting = same[-1:] or [r for r in usable if description <= r.description]
        if len(fitting) == 1:
            fitting[0].picked = True
            return fitting[0].name
        needed = {name for name in free_names(restrictor) - {x} if not kind_of(name)}
        if predicative or needed - {referent.name for referent in self.top.referents}:
            return None
        for referent in self.top.referents:
            referent.picked |= referent.name in needed
        self.top.referents.append(Referent(x, description))
        self.presupposed.append((self.top.referents[-1], restrictor))
        return x

    def _pronoun(self, lemma: str, x: str, scope: Term, box: Box) -> str:
        """The only thing that the pronoun could mean, or else a constant of its own."""
        atoms = applications(scope)
        events = {atom.args[0] for atom in atoms if atom.args[1:] == (x,) and atom.head != "Subj"}
        subjects = {a.args[1] for a in atoms if a.head == "Subj" and a.args[0] in events}
        candidates = [
            referent
            for referent in (*self.names.values(), *box.visible())
            if referent.name not in subjects  # "Dana saw her" is not about Dana
            and self._agrees(lemma, referent)
        ]
        candidates = [r for r in candidates if r not in self.earlier] or candidates
        if len(candidates) > 1 and lemma == "it":
            candidates = [referent for referent in candidates if referent.name not in self.places]
        if len(candidates) != 1 or (lemma == "they" and PLURAL not in candidates[0].description):
            return Word(lemma, "c").symbol
        candidates[0].picked = True
        return candidates[0].name

    def _agrees(self, pronoun: str, referent: Referent) -> bool:
        if pronoun == "they":
            return True
        words = [word_of(word) for word in referent.nouns or [referent.name]]
        if any(word.lemma in NEVER.get(pronoun, "").split() for word in words):
            return False
        return any(map(self.dictionary.is_person, words)) == (pronoun != "it")


def _describe(x: str, body: Term) -> frozenset[Term]:
    said = (part for part in conjuncts(body) if x in free_names(part))
    return frozenset(renumber(rename({x: "this"}, part)) for part in said)


def _constants(referents: list[Referent]) -> dict[str, str]:
    """Names such as the_mill_c and the_mill_2_c."""
    names: dict[str, str] = {}
    for referent in referents:
        lemma = "the_" + (word_of(referent.nouns[0]).lemma if referent.nouns else "thing")
        taken = Word(lemma, "c").symbol in names.values()
        names[referent.name] = Word(f"{lemma}_{len(names) + 1}" if taken else lemma, "c").symbol
    return names


def _unbind(term: Term, variables: list[str]) -> Term:
    if not variables:
        return term
    if isinstance(term, Bind) and term.var in variables:
        return _unbind(term.body, variables)
    return map_parts(lambda part: _unbind(part, variables), term)


def _drop_marks(term: Term) -> Term:
    """These marks served to find antecedents. Plurality stays where a hypothesis presupposes it."""
    kept = rewrite(lambda atom: TRUE if atom.head in ("Plural", "Named") else atom, term)
    return rename({"Several": "Plural"}, kept)
