"""Finds what a pronoun or a definite description stands for, among the referents in view."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from proofprobe.semantics.assumptions import Axiom, Licence, symbols
from proofprobe.semantics.markers import Quantifier, at, mark, without
from proofprobe.semantics.referents import (
    Referent,
    agrees,
    clause_subjects,
    predicates,
    sole_subject,
)
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import HINTS, Word, kind_of, word_of
from proofprobe.semantics.term import (
    EQUALS,
    EXISTS,
    FORALL,
    LAMBDA,
    OR,
    TRUE,
    App,
    Bind,
    Term,
    applications,
    conjoin,
    conjuncts,
    free_names,
    implies,
    is_a,
    negate,
    renumber,
    rewrite,
)

PLAIN = {"himself": "he", "herself": "she", "itself": "it", "themselves": "they"}
SEXES = {"he": "male_a", "she": "female_a"}


@dataclass
class Box:
    """The referents that one assertion, negation or condition introduces."""

    outer: "Box | None" = None
    plugged: bool = False
    supposed: bool = False
    projected: bool = False
    leaky: bool = False  # an outermost "if", "not" or "maybe" lets presuppositions out
    referents: list[Referent] = field(default_factory=list)

    def inner(self, plugged: bool = False, supposed: bool = False) -> "Box":
        return Box(self, self.plugged or plugged, self.supposed or supposed)

    def visible(self) -> list[Referent]:
        return [*(self.outer.visible() if self.outer else ()), *self.referents]

    def picked(self) -> list[str]:
        return [r.name for r in self.referents if r.picked and r.origin == "indefinite"]


class Anaphora(ABC):
    """`possessed` lists the nouns that the premises give an owner.

    With `subjects_first`, a rule's "it" or "their" that could mean several things means the first.
    """

    def __init__(self, dictionary: Dictionary, subjects_first: bool = False) -> None:
        self.subjects_first = subjects_first
        self.dictionary, self.top = dictionary, Box()
        self.sentence, self.claiming = 0, False
        self.presupposed: list[Term] = []
        self.supposed: list[Referent] = []  # this sentence's referents that are not asserted
        self.pronouns: dict[str, list[str]] = {}  # what each pronoun has meant in the premises
        self.predicated: list[tuple[int, Term, frozenset[Term]]] = []
        self.licences: list[Licence] = []
        self.possessed: list[str] = []
        self.sexes: list[Axiom] = []
        self.unresolved: dict[object, Referent] = {}  # this sentence's, by what is said of them
        self.settings: list[Term] = []  # those that the hypothesis takes for granted
        self.unfinished: list[Referent] = []  # those whose description is being read
        self.said: dict[Term, set[str]] = {}  # the predicates of each subject so far

    @abstractmethod
    def _visit(self, term: Term, box: Box) -> Term:
        """The term with all its pronouns and descriptions resolved."""

    @abstractmethod
    def _apart(self, term: Term, box: Box) -> Term:
        """The same, for a part whose referents stay inside it."""

    def _is_closed(self, term: Term) -> bool:
        """Whether the term depends only on asserted referents. If so, they become constants."""
        needed = {name for name in free_names(term) if not kind_of(name)}
        closed = needed <= {r.name for r in self.top.referents if not r.members}
        for referent in self.top.referents if closed else ():
            referent.picked |= referent.name in needed
        return closed

    def _definite(self, found: Quantifier, box: Box) -> Term:
        """Resolve "the N" to an earlier N, or else to a new one whose existence is presupposed."""
        x, restrictor = found.var, self._apart(found.restrictor, box.inner())
        new = Referent.of(x, restrictor, "definite", self.sentence)
        predicative = is_a(found.scope, "Is")
        if found.kind == "Owned" and not self.claiming:
            self.possessed += new.nouns[:1]
        owned = found.kind == "Owned" or any(
            kind_of(part) == "of" for part in conjuncts(restrictor)
        )
        if is_a(found.scope, "Is") and owned:  # Ivo may have other cousins
            if box is self.top or (box.projected and not self.claiming):
                self.predicated.append((self.sentence - 1, found.scope.args[0], new.description))
            return at(restrictor, x, found.scope.args[0])
        visible = [
            r for r in box.visible() if r.plural == new.plural and r.origin not in ("name", "list")
        ]
        visible = [r for r in visible if r.name not in found.scope[1]] if predicative else visible
        same = [r for r in visible if r.description == new.description]
        fitting = same[-1:] or [r for r in visible if new.description <= r.description]
        initials = Word("_".join(new.nouns), "c").symbol  # "the CAB", after "the Board (CAB)"
        if not fitting and len(new.description) == 1 and not new.plural:
            fitting = [r for r in self.top.referents if r.name == initials and r.collective]
        if len(fitting) == 1:
            referent = fitting[0]
        elif not self._is_closed(Bind(LAMBDA, x, restrictor)):
            # In "all drivers parked their vans", each may have just one.
            owners = [r for r in box.visible() if r.name in free_names(restrictor)]
            if not self.claiming and not any(owner.plural for owner in owners):
                restrictor = _keep_number(restrictor, x)
            return Bind(EXISTS, x, conjoin([restrictor, self._visit(found.scope, box)]))
        else:
            origin = "identified" if predicative and self.claiming else "definite"
            referent = replace(new, origin=origin, asserted=False)
            referent.name = self._constant(referent)
            self.top.referents.append(referent)
        # "If Dana has a son, her son is tall" does not say that she has one.
        offered = self.supposed if box.supposed else set(self.supposed) & set(box.visible())
        filtered = any(set(r.nouns) & set(new.nouns) for r in offered)
        doubted = box.plugged or filtered or found._replace(restrictor=TRUE).hinted("Unreal")
        fresh = referent.origin == "definite" and referent.sentence == self.sentence
        if not referent.asserted and (not doubted or (self.claiming and fresh)):
            referent.asserted = True
            self.presupposed.append(at(_keep_number(restrictor, x), x, referent.name))
            if self.claiming and fresh and box.outer is not self.top and self._is_setting(found):
                self.settings.append(renumber(Bind(EXISTS, x, restrictor)))
        if referent.description != new.description and new.nouns:
            self._note(f"the {new.nouns[0]}", referent)
        return self._refer(found, referent, box)

    def _is_setting(self, found: Quantifier) -> bool:
        """Whether it only says where or when: who cannot swim cannot swim in the sea."""
        said = [a for a in conjuncts(found.restrictor) if not is_a(a, "Plural")]
        nouns = [word_of(a[0]).lemma for a in said if kind_of(a) == "n"]
        classes = {name for noun in nouns for name in self.dictionary.classes(noun, "noun")}
        roles = [a for a in applications(without(found.scope, *HINTS)) if found.var in a.args]
        return (
            all(kind_of(a) in ("n", "a", "g") for a in said)
            and all(kind_of(a) == "p" and a.args[1] == found.var for a in roles)
            and not classes.isdisjoint(("setting", "place", "time"))
            and classes.isdisjoint(("role", "person", "animal", "fictional"))
        )

    def _refer(self, found: Quantifier, referent: Referent, box: Box) -> Term:
        referent.picked = True
        referent.mentioned.add(self.sentence)
        if members := referent.members:
            scope = self._apart(found.scope, box.inner())
            return Bind(FORALL, found.var, implies(at(members.body, members.var, found.var), scope))
        return self._visit(at(found.scope, found.var, referent.name), box)

    def _pronoun(self, found: Quantifier, box: Box) -> Term:
        """Resolve a pronoun to its only possible antecedent, or else to a constant of its own."""
        x, lemma = found.var, word_of(found.restrictor[0]).lemma
        subjects = clause_subjects(found)
        if lemma in PLAIN and (subject := sole_subject(found, subjects)):
            return self._visit(at(found.scope, x, subject), box)
        lemma = PLAIN.get(lemma, lemma)
        occurrence = lemma, *symbols([found.scope])  # a template may repeat a clause
        if occurrence in self.unresolved:
            return self._refer(found, self.unresolved[occurrence], box)
        subjects |= {a.args[0] for a in applications(found.scope) if _is_owned_by(a, x)}
        fitting = [
            referent
            for referent in box.visible()
            if referent.name not in subjects  # "Dana saw her" is not about Dana
            and not (lemma == "it" and referent in self.unfinished)
            and agrees(lemma, referent, self.dictionary, referent in self.supposed)
            and not (referent.nouns and found.hinted("Ambient") and referent in self.top.referents)
        ]
        candidates = self._nearest(lemma, fitting, possessive=found.kind == "Owned")
        # "The key is in the bag or the car. It is not in the bag" goes on about the key.
        parallel = predicates(found.scope).get(x, set())
        candidates = [
            r for r in candidates if parallel & self.said.get(r.name, set())
        ] or candidates
        if lemma == "they":  # it means an organisation only if it can mean no plural
            candidates = [r for r in candidates if r.origin != "name"] or candidates
            candidates = candidates or (self._couple() if found.hinted("Each") else [])
        else:
            candidates = self._merged(candidates)
        leads = found.kind == "Owned" or x in predicates(found.scope)
        if self.subjects_first and leads and all(r in self.supposed for r in candidates):
            candidates = candidates[:1]  # "if a horse falls in a race, it dies"
        # "They met" and "their house" are not about each of them.
        whole = found.hinted("Together", "Undivided") and not found.hinted("Each")
        whole |= found.kind == "Owned"
        if len(candidates) == 1 and not (whole and candidates[0].members):
            self._note(lemma, candidates[0])
            meant = candidates[0]
            if lemma in SEXES and meant.origin == "name" and not self.claiming:
                said = mark(SEXES[lemma], meant.name)
                self.sexes.append(Axiom(said, f'{meant.word} is called "{lemma}"', lexical=False))
        else:
            name = Word("_or_".join([lemma, *sorted(r.word for r in candidates)]), "c").symbol
            known = (r for r in self.top.referents if r.name == name)
            meant = next(known, Referent(name, "pronoun"))
            self.top.referents += [meant] * (meant not in self.top.referents)
            self.unresolved[occurrence] = meant
        if not self.claiming and meant in self.top.referents:
            self.pronouns.setdefault(lemma, []).append(meant.name)
        return self._refer(found, meant, box)

    def _couple(self) -> list[Referent]:
        """After "Ida met Omar", "they both" are the two of them."""
        named = [
            r
            for r in self.top.referents
            if agrees("he", r, self.dictionary, False) or agrees("she", r, self.dictionary, False)
        ]
        if len(named) != 2 or any(r.origin != "name" for r in named):
            return []
        members = Bind(LAMBDA, "x0", App(OR, tuple(mark(EQUALS, "x0", r.name) for r in named)))
        return [Referent("both", "list", plural=True, members=members)]

    def _merged(self, candidates: list[Referent]) -> list[Referent]:
        """After "Ida and Omar bought a car", "it" shows that they bought the same one."""
        alike = {(r.sentence, r.description) for r in candidates}
        if len(alike) != 1 or not all(r.copied and r in self.top.referents for r in candidates):
            return candidates
        for other in candidates[:-1]:
            other.picked = True
            self.presupposed.append(mark(EQUALS, other.name, candidates[-1].name))
        return candidates[-1:]

    def _nearest(self, lemma: str, fitting: list[Referent], possessive: bool) -> list[Referent]:
        if bound := [r for r in fitting if r not in self.top.referents and r in self.supposed]:
            return bound
        here = [r for r in fitting if self.sentence in r.mentioned]
        if self.claiming:
            earlier = [r for r in self.top.referents if r.name in self.pronouns.get(lemma, ())]
            if here or earlier:
                return here or earlier
        last = max((n for r in fitting for n in r.mentioned if n < self.sentence), default=0)
        before = [r for r in fitting if last in r.mentioned and r not in here]
        return here if here and (possessive or last < self.sentence - 1) else here + before

    def _others(self, new: Referent, box: Box) -> Iterator[Term]:
        """Say that "another N" differs from the one N that the text has had."""
        earlier = [r for r in box.visible() if r is not new and r.nouns[:1] == new.nouns[:1]]
        if mark("other_a", "this") not in new.description or len(earlier) != 1 or self.claiming:
            return
        if not earlier[0].plural and earlier[0].origin in ("indefinite", "definite"):
            earlier[0].picked = True
            yield negate(mark(EQUALS, new.name, earlier[0].name))

    def _note(self, phrase: str, referent: Referent) -> None:
        if referent in self.top.referents:
            text = f'"{phrase}" refers to {referent.word.replace("_", " ")} [discourse]'
            self.licences.append(Licence(text, phrase, referent.word))

    def _constant(self, referent: Referent) -> str:
        """A new constant for a referent, such as the_mill_c or the_mill_2_c."""
        lemma = f"the_{referent.nouns[0] if referent.nouns else 'thing'}"
        rank = sum(
            r.name.startswith(lemma) or r.constant.startswith(lemma) for r in self.top.referents
        )
        referent.constant = Word(f"{lemma}_{rank + 1}" if rank else lemma, "c").symbol
        return referent.constant


def _is_owned_by(atom: App, owner: str) -> bool:
    return atom.args[1:] == (owner,) and (atom.head in ("of_p", "s_p") or kind_of(atom) == "of")


def _keep_number(term: Term, x: str) -> Term:
    return rewrite(lambda atom: mark("Several", x) if atom.args == (x,) else atom, term, "Plural")


def drop_number(term: Term) -> Term:
    """Remove the marks of plurality that served only to find antecedents."""
    return rewrite(lambda atom: mark("Plural", *atom.args), without(term, "Plural"), "Several")
