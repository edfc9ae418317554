"""Joins the sentences of a problem, as in Discourse Representation Theory.

Pronouns and definite descriptions find an accessible referent, and presuppositions project.
"""

from collections.abc import Sequence
from dataclasses import replace

from proofprobe.semantics.anaphora import Anaphora, Box
from proofprobe.semantics.markers import Quantifier, mark, quantifier
from proofprobe.semantics.referents import (
    Referent,
    describe,
    predicates,
)
from proofprobe.semantics.symbols import QUANTIFIERS, kind_of, word_of
from proofprobe.semantics.term import (
    AND,
    EQUALS,
    EXISTS,
    FALSE,
    FORALL,
    IMPLIES,
    LAMBDA,
    OR,
    TRUE,
    App,
    Bind,
    Term,
    bind,
    conjoin,
    free_names,
    implies,
    is_a,
    map_parts,
    rename,
    renumber,
    uses,
)

VISITED = (*QUANTIFIERS, "Named", "Initials", "Listed", "Presupposed", "Is", "Count", IMPLIES)
PLUGS = ("Reported", "Opaque", "Content")  # no presupposition gets out of what is said or thought


class Discourse(Anaphora):
    """Goes through the formulas of one problem, and keeps track of which referents are in view."""

    def resolve(self, premises: Sequence[Term], hypothesis: Sequence[Term]) -> list[Term]:
        """Resolve a problem, and return its premises followed by one formula for the hypothesis."""
        results = [self._sentence(premise, self.top) for premise in premises]
        self._identify(results)
        known, self.claiming = list(self.top.referents), True
        box, said = self.top.inner(), dict(zip(premises, results, strict=True))
        # A premise that is repeated means what it meant.
        claim = conjoin([said.get(part) or self._sentence(part, box) for part in hypothesis])
        # What only the hypothesis presupposes, the premises have to provide.
        new = [r.name for r in self.top.referents if r not in known and r.origin == "definite"]
        variables = {name: f"x_{number}" for number, name in enumerate(new)}
        claim = bind(EXISTS, box.picked(), _unbind(claim, box.picked()))
        claim = bind(EXISTS, variables.values(), rename(variables, claim))
        shared = self.top.picked()
        names = {r.name: self._constant(r) for r in list(self.top.referents) if r.name in shared}
        return [rename(names, _unbind(term, shared)) for term in (*results, claim)]

    def _sentence(self, formula: Term, box: Box) -> Term:
        self.sentence += 1
        self.presupposed, self.supposed, self.unresolved = [], [], {}
        body = self._visit(renumber(formula, f"{self.sentence}_"), box)
        for subject, words in predicates(body).items():
            self.said.setdefault(subject, set()).update(words)
        return conjoin([*self.presupposed, body])

    def _visit(self, term: Term, box: Box) -> Term:
        if found := quantifier(term):
            return self._quantified(found, box)
        if isinstance(term, str) or not uses(term, *VISITED):
            return term
        if is_a(term, "Named", "Initials"):
            self._mention(name := str(term.args[0]))
            named = next(r for r in self.top.referents if r.name == name)
            named.collective |= term.head == "Initials"
            return TRUE
        if is_a(term, "Listed") and isinstance(members := term.args[0], Bind):
            names = "_and_".join(sorted(word_of(name).lemma for name in free_names(members)))
            listed = Referent(names, "list", nouns=(names,), plural=True, members=members)
            listed.mentioned.add(self.sentence)
            self.top.referents += [listed] * all(r.name != names for r in self.top.referents)
            return TRUE
        if is_a(term, "Presupposed"):
            inner = replace(box.inner(), projected=not (box.plugged or box.supposed))
            return self._project(self._apart(term.args[0], inner), box)
        if is_a(term, "Is"):
            return App(EQUALS, term.args)
        if is_a(term, IMPLIES):
            inner = replace(
                box.inner(supposed=True), leaky=not box.supposed and term.args[1] != FALSE
            )
            return self._rule([], term.args[0], term.args[1], inner)
        if is_a(term, AND) and box.leaky:
            return self._conditions(term.args, box)
        if is_a(term, AND, "Holds") or (isinstance(term, Bind) and term.binder == EXISTS):
            return map_parts(lambda part: self._visit(part, box), term)
        if is_a(term, "Count"):
            return self._count(term, box)
        plugged = (is_a(term, *PLUGS) and not kind_of(term.args[0])) or kind_of(term) in ("o", "oo")
        supposed = box.supposed or is_a(term, OR)
        return map_parts(
            lambda part: self._apart(
                part, replace(box.inner(plugged, supposed), leaky=not supposed)
            ),
            term,
        )

    def _conditions(self, parts: Sequence[Term], box: Box) -> Term:
        """In "if Ida smoked and has stopped", one condition gives what the next presupposes."""
        visited, later = [], box
        for part in parts:
            visited.append(self._visit(part, box if is_a(part, "Presupposed") else later))
            if isinstance(part, Bind) and uses(part, "Bearer"):
                later = replace(box, supposed=True, leaky=False)
        return conjoin(visited)

    def _apart(self, term: Term, box: Box) -> Term:
        term = self._visit(term, box)
        return bind(EXISTS, box.picked(), _unbind(term, box.picked()))

    def _rule(self, variables: list[str], condition: Term, consequence: Term, box: Box) -> Term:
        """Visit a conditional. Its consequence can refer to what its condition introduces."""
        condition = self._visit(condition, box)
        consequence = self._apart(consequence, box.inner())
        rule = implies(_unbind(condition, box.picked()), consequence)
        return bind(FORALL, [*variables, *box.picked()], rule)

    def _count(self, term: App, box: Box) -> Term:
        """Visit a count, and record that a later "they" may mean all that were counted."""
        counted, inner = term.args[0], box.inner()
        assert isinstance(counted, Bind)
        referent = self._introduce(counted.var, counted.body, "bound", inner)
        body = self._apart(counted.body, inner)
        outermost = box.outer is self.top and not box.supposed and not box.plugged
        if outermost and self._is_closed(Bind(LAMBDA, counted.var, body)) and not self.claiming:
            members = Bind(LAMBDA, counted.var, body)
            others = [r for r in self.top.referents if r.members == members]
            self.top.referents += [replace(referent, plural=True, members=members)] * (not others)
        return mark("Count", Bind(LAMBDA, counted.var, body))

    def _quantified(self, found: Quantifier, box: Box) -> Term:
        x = found.var
        if found.kind == "Every":
            inner = box.inner()
            self._introduce(x, found.restrictor, "bound", inner)
            return self._rule([x], found.restrictor, found.scope, inner)
        if found.kind == "Some":
            referent = self._introduce(x, found.restrictor, "indefinite", box)
            self.unfinished.append(referent)
            restrictor = self._visit(found.restrictor, box)
            self.unfinished.pop()
            referent.description = describe(x, restrictor)
            restrictor = conjoin([restrictor, *self._others(referent, box)])
            return Bind(EXISTS, x, conjoin([restrictor, self._visit(found.scope, box)]))
        if kind_of(found.restrictor) == "pro":
            return self._pronoun(found, box)
        return self._definite(found, box)

    def _introduce(self, x: str, restrictor: Term, origin: str, box: Box) -> Referent:
        referent = Referent.of(x, restrictor, origin, self.sentence)
        box.referents.append(referent)
        if box is not self.top:
            self.supposed.append(referent)
        return referent

    def _mention(self, name: str) -> None:
        known = next((r for r in self.top.referents if r.name == name), None)
        if not known:
            self.top.referents.append(known := Referent(name, "name"))
        known.mentioned.add(self.sentence)

    def _project(self, fact: Term, box: Box) -> Term:
        if box.plugged or (box.supposed and not box.leaky) or not self._is_closed(fact):
            return fact
        self.presupposed.append(fact)
        return TRUE

    def _identify(self, results: list[Term]) -> None:
        """If just one is said to be Dana's neighbour, that one is what "Dana's neighbour" means."""
        for referent in self.top.referents:
            claims = [c for c in self.predicated if c[2] == referent.description]
            if referent.origin == "definite" and len(claims) == 1 and kind_of(claims[0][1]):
                number, name, _ = claims[0]
                results[number] = conjoin([results[number], mark(EQUALS, name, referent.name)])


def _unbind(term: Term, variables: list[str]) -> Term:
    if not variables:
        return term
    if isinstance(term, Bind) and term.var in variables and term.binder == EXISTS:
        return _unbind(term.body, variables)
    return map_parts(lambda part: _unbind(part, variables), term)
