"""The scene reading: two sentences that describe something alike mean the same participant."""

from collections.abc import Iterator, Sequence

from proofprobe.semantics.assumptions import symbols
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    EXISTS,
    FORALL,
    IMPLIES,
    NOT,
    App,
    Bind,
    Term,
    applications,
    bind,
    conjoin,
    flatten,
    free_names,
    map_parts,
    negate,
    renumber,
)


def generalised(formula: Term, others: Sequence[Term]) -> Iterator[Term]:
    """What is denied of one participant is denied of all that fit its description.

    "A man is not walking" then also says that no man is walking. A man in a cape is not taken
    for a man of the `others` unless they mention a cape, for a phrase may attach to anyone.
    """
    variables, conditions = flatten(formula)
    denials = [c for c in conditions if isinstance(c, App) and c.head == NOT]
    facts = [condition for condition in conditions if condition not in denials]
    for denial in denials:
        related, description = _around(denial, variables, facts)
        atoms = [fact for fact in description if isinstance(fact, App)]
        attached = {a.args[1] for a in atoms if kind_of(a) == "p"}
        nouns = {a.head for a in atoms if kind_of(a) == "n" and a.args[0] in attached}
        if related and nouns <= set(symbols(others)):
            yield renumber(negate(bind(EXISTS, related, conjoin([*description, *denial.args]))))


def raise_agents(formula: Term) -> Term:
    """A by-phrase that a parser hung on a noun names the agent of the passive around it."""
    atoms = applications(formula)
    passives = {a.args[0] for a in atoms if kind_of(a) == "v"}
    passives -= {a.args[0] for a in atoms if a.head == "Subj"}

    def visit(term: Term, event: str | None) -> Term:
        if isinstance(term, Bind) and term.var in passives:
            event = term.var
        if event and isinstance(term, App) and term.head == "by_p":
            return App("Subj", (event, term.args[1]))
        return map_parts(lambda part: visit(part, event), term)

    return visit(formula, None) if passives else formula


def one_participant(formula: Term, predicate: str) -> Iterator[Term]:
    """Given `formula`, whatever fits the rest of its description is what `predicate` is said of."""
    variables, conditions = flatten(formula)
    for atom in conditions:
        if isinstance(atom, App) and atom.head == predicate:
            related, description = _around(atom, variables, [c for c in conditions if c != atom])
            if any(kind_of(condition) for condition in description):
                rule = bind(FORALL, related, App(IMPLIES, (conjoin(description), atom)))
                yield renumber(App(IMPLIES, (formula, rule)))


def _around(term: Term, variables: list[str], facts: list[Term]) -> tuple[list[str], list[Term]]:
    """The variables and facts that `term` is linked to, directly or through other facts."""
    mentions = [free_names(fact).intersection(variables) for fact in facts]
    linked, size = free_names(term).intersection(variables), 0
    while len(linked) > size:
        size = len(linked)
        linked = linked.union(*(names for names in mentions if names & linked))
    description = [fact for fact, names in zip(facts, mentions, strict=True) if names & linked]
    return [variable for variable in variables if variable in linked], description
