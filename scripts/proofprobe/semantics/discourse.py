"""Joins the sentences of a problem: tense, definite descriptions, pronouns, identity."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from proofprobe.semantics.symbols import Word, check, kind_of, word_of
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
    flatten,
    free_names,
    map_parts,
    rename,
    renumber,
    rewrite,
)

TENSES = ("Past", "Present", "Future")
PERSONAL, IMPERSONAL = ("he", "she"), ("it", "they")


@dataclass(eq=False)
class Referent:
    """Something mentioned, which a later definite description or pronoun may pick up."""

    name: str
    description: frozenset[Term]
    predicative: bool = False
    picked: bool = False


@dataclass
class Box:
    """The referents that one assertion, negation or condition introduces."""

    outer: "Box | None" = None
    referents: list[Referent] = field(default_factory=list)

    def visible(self) -> list[Referent]:
        return [*(self.outer.visible() if self.outer else ()), *self.referents]

    def picked(self) -> list[str]:
        return [referent.name for referent in self.referents if referent.picked]


def interpret(premises: Sequence[Term], hypothesis: Sequence[Term]) -> tuple[list[Term], Term]:
    """Closed formulas for the premises, and one for the hypothesis."""
    sentences = _settle_tense([*premises, *hypothesis])
    if any(atom.head == "The" for sentence in sentences for atom in applications(sentence)):
        sentences = Resolver().resolve(sentences[: len(premises)], sentences[len(premises) :])
    *first, last = [*sentences[: len(premises)], conjoin(sentences[len(premises) :])]
    results = [renumber(_identify(_drop_number(sentence))) for sentence in (*first, last)]
    for result in results:
        check(result)
    return results[:-1], results[-1]


def _settle_tense(sentences: list[Term]) -> list[Term]:
    """Keep only the marks of tense and aspect that tell two events of this problem apart."""
    atoms = [(n, a) for n, sentence in enumerate(sentences) for a in applications(sentence)]

    def marked(*heads: str) -> set[tuple[int, Term]]:
        return {(n, atom.args[0]) for n, atom in atoms if atom.head in heads}

    if not marked(*TENSES, "Complete"):
        return sentences
    mixed = len({atom.head for _, atom in atoms if atom.head in TENSES}) > 1
    other_states = any(isinstance(time, App) for _, time in marked("Past", "Future"))
    unfinished = (marked("Past", "Future") & marked("Obj")) - marked("Complete")

    def matters(n: int, atom: App) -> bool:
        if atom.head == "Complete":
            return bool(unfinished) and (n, atom.args[0]) in marked("Obj")
        if atom.head == "Present" and isinstance(atom.args[0], App):
            return other_states
        return mixed or atom.head not in TENSES

    return [
        rewrite(lambda atom, n=n: atom if matters(n, atom) else TRUE, sentence)  # type: ignore[misc]
        for n, sentence in enumerate(sentences)
    ]


class Resolver:
    """A definite description is what was so described before, or else a new, presupposed thing."""

    def __init__(self) -> None:
        self.top = Box()
        self.presupposed: list[tuple[Referent, Term]] = []
        self.names: list[str] = []

    def resolve(self, premises: Sequence[Term], hypothesis: Sequence[Term]) -> list[Term]:
        results, introduced = [], set()
        for number, premise in enumerate(premises):
            body = self._visit(renumber(premise, f"{number}_"), self.top)
            results.append(conjoin([*(fact for _, fact in self.presupposed), body]))
            introduced |= {referent.name for referent, _ in self.presupposed}
            self.presupposed = []
        box = Box(self.top)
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
        if isinstance(term, str):
            if kind_of(term) == "c" and term not in self.names:
                self.names.append(term)
            return term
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
        box = Box(outer)
        term = self._visit(term, box)
        return bind(EXISTS, box.picked(), _unbind(term, box.picked()))

    def _existential(self, term: Bind, box: Box) -> Term:
        x, parts = term.var, conjuncts(term.body)
        markers = [p for p in parts if isinstance(p, App) and p.head == "The" and p.args[0] == x]
        rest = conjoin(part for part in parts if part not in markers)
        predicative = any(isinstance(p, App) and p.head == EQUALS and x in p.args for p in parts)
        restrictor = self._apart(markers[0].args[1], box) if markers else TRUE
        if markers and (name := self._antecedent(x, restrictor, predicative, box)):
            return self._visit(rename({x: name}, rest), box)
        referent = Referent(x, _describe(x, conjoin([restrictor, rest])), predicative)
        if any(kind_of(condition) == "n" for condition in referent.description):
            box.referents.append(referent)
        body = conjoin([restrictor, self._visit(rest, box)])
        referent.description = _describe(x, body)
        return Bind(EXISTS, x, body)

    def _antecedent(self, x: str, restrictor: Term, predicative: bool, box: Box) -> str | None:
        """What a definite refers to; None where it has to stay in place as an indefinite."""
        description, visible = _describe(x, restrictor), box.visible()
        if isinstance(restrictor, App) and kind_of(restrictor) == "pro":
            return self._pronoun(word_of(restrictor.head).lemma, visible)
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

    def _pronoun(self, lemma: str, visible: list[Referent]) -> str:
        """The only thing that the pronoun could mean, or else a constant of its own."""
        names = self.names if lemma in PERSONAL else []
        if lemma not in (*PERSONAL, *IMPERSONAL) or len(visible) + len(names) != 1:
            return Word(lemma, "c").symbol
        for referent in visible:
            referent.picked = True
        return names[0] if names else visible[0].name


def _describe(x: str, body: Term) -> frozenset[Term]:
    said = (part for part in conjuncts(body) if x in free_names(part))
    return frozenset(renumber(rename({x: "this"}, part)) for part in said)


def _constants(referents: list[Referent]) -> dict[str, str]:
    """Names such as the_mill_c and the_mill_2_c."""
    names: dict[str, str] = {}
    for referent in referents:
        nouns = [c.head for c in referent.description if isinstance(c, App) and kind_of(c) == "n"]
        lemma = "the_" + (word_of(min(nouns)).lemma if nouns else "thing")
        taken = Word(lemma, "c").symbol in names.values()
        names[referent.name] = Word(f"{lemma}_{len(names) + 1}" if taken else lemma, "c").symbol
    return names


def _unbind(term: Term, variables: list[str]) -> Term:
    if not variables:
        return term
    if isinstance(term, Bind) and term.var in variables:
        return _unbind(term.body, variables)
    return map_parts(lambda part: _unbind(part, variables), term)


def _drop_number(term: Term) -> Term:
    """Plurality served to tell descriptions apart. It stays where a hypothesis presupposes it."""
    kept = rewrite(lambda atom: TRUE if atom.head == "Plural" else atom, term)
    return rename({"Several": "Plural"}, kept)


def _identify(term: Term) -> Term:
    """Replace ∃y. x = y ∧ P(y) by P(x), and drop quantifiers that bind nothing."""
    term = map_parts(_identify, term)
    if isinstance(term, App) and term.head == EQUALS and term.args[0] == term.args[1]:
        return TRUE
    if not isinstance(term, Bind) or term.binder != EXISTS:
        return term
    inner, conditions = flatten(term.body)
    for condition in conditions:
        if isinstance(condition, App) and condition.head == EQUALS and term.var in condition.args:
            (other,) = set(condition.args) - {term.var}
            if isinstance(other, str) and other not in inner:
                return _identify(rename({term.var: other}, term.body))
    return TRUE if term.body == TRUE else term
