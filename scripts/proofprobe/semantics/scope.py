"""Settles scope: events lowest, indefinites inside what is only wanted, and "any" by polarity."""

from proofprobe.semantics.markers import (
    Quantifier,
    at,
    each_quantifier,
    mark,
    mentions,
    quantifier,
    take,
    without,
)
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    EXISTS,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    App,
    Bind,
    MeaningError,
    Term,
    applications,
    conjoin,
    conjuncts,
    free_names,
    is_a,
    map_parts,
    negate,
    rewrite,
    subterms,
    uses,
)

DISPLACED = "displaced_k"
INTENSIONAL = ("Sought", "Reported", "Opaque")
INDEFINITE = ("Some", "Certain", "Bare", "Any", "Many", "No")
DOWNWARD = ("No", "Few", "Many", "Only")
INVERSE = mark("Qualified", "inverse_k", "scope_k")  # holds where the inverse scope is meant


def lower_events(term: Term) -> Term:
    """Every quantifier outscopes the event (Champollion 2015): "seen by nobody" has no seeing."""
    term = map_parts(lower_events, term)
    if not isinstance(term, Bind) or term.var[0] != "e" or term.binder != EXISTS:
        return term
    parts = conjuncts(term.body)
    for part in parts:
        found = quantifier(part)
        if found and term.var in free_names(found.scope) - free_names(found.restrictor):
            names = [other for other in parts[: parts.index(part)] if is_a(other, "Named")]
            inner = conjoin(found.scope if other is part else other for other in parts)
            return conjoin([*names, found.but(scope=lower_events(Bind(EXISTS, term.var, inner)))])
    return term


def place_exceptions(term: Term) -> Term:
    """In "Except for Ida, nobody left", the exception is to the one quantifier that can have it."""
    loose = [a for a in applications(term) if a.head == "Except" and a.args[0] == DISPLACED]
    if not loose:
        return term
    term = rewrite(lambda atom: TRUE if atom in loose else atom, term)
    hosts = [q for part in subterms(term) if (q := quantifier(part)) and q.kind in ("Every", "No")]
    if len(hosts) != 1 or len(loose) != 1:
        raise MeaningError("it is not clear what the exception is to")

    def change(found: Quantifier) -> Term:
        exceptions = [at(loose[0], DISPLACED, found.var)] * (found.var == hosts[0].var)
        return found.but(restrictor=conjoin([found.restrictor, *exceptions]))

    return each_quantifier(change, term)


def lower_indefinites(term: Term) -> Term:
    """Move an indefinite inside what is only wanted or reported, since it need not exist."""

    def lower(found: Quantifier) -> Term:
        if found.kind not in INDEFINITE or take(found.restrictor, "Except")[0]:
            return found.term
        kind = "Some" if found.kind == "No" else found.kind
        if not mentions(found.scope, found.var) or mentions(
            without(found.scope, *INTENSIONAL), found.var
        ):
            return found.term

        # An adverb or a modal takes in "a storm", and leaves "no storm" and "three storms" outside.
        roles = [
            a for a in applications(found.scope) if a.head in INTENSIONAL and mentions(a, found.var)
        ]
        if found.kind in ("No", "Many") and not all(
            a.args[0] in free_names(a.args[1]) and not kind_of(a.args[0]) for a in roles
        ):
            return found.term

        def move(part: Term) -> Term:
            if is_a(part, *INTENSIONAL) and mentions(part, found.var):
                return mark(
                    part.head, part.args[0], lower(found._replace(kind=kind, scope=part.args[1]))
                )
            hint = isinstance(part, App) and found.var in part.args
            return TRUE if hint else map_parts(move, part)

        if any(a.head in INTENSIONAL and a.args[0] == found.var for a in applications(found.scope)):
            return found.term
        return negate(move(found.scope)) if found.kind == "No" else move(found.scope)

    def unwrap(atom: App) -> Term:
        """A role whose filler stays outside needs no wrapper."""
        role = atom.args[-1]
        plain = isinstance(role, App) and role.args[0] == atom.args[0] and len(role.args) == 2
        return role if plain else atom

    if not uses(term, *INTENSIONAL):
        return term
    return rewrite(unwrap, each_quantifier(lower, term), *INTENSIONAL)


def settle_polarity(term: Term, licensed: bool = False, denied: bool = False) -> Term:
    """Read "any" as "some" in a downward context, and as "every" elsewhere.

    This also drops `Asserted(p)` under a negation.
    """
    if not uses(term, "Any", "Asserted"):
        return term
    if found := quantifier(term):
        kind = ("Some" if licensed else "Every") if found.kind == "Any" else found.kind
        below = licensed or found.kind in DOWNWARD
        restrictor = settle_polarity(found.restrictor, below or kind in ("Every", "The"))
        scope = settle_polarity(found.scope, below, denied or kind in ("No", "Few"))
        return found.but(kind=kind, restrictor=restrictor, scope=scope)
    if is_a(term, "Asserted"):
        return TRUE if denied else settle_polarity(term.args[0], licensed)
    if is_a(term, NOT, IMPLIES):
        first, *rest = term.args
        inner = settle_polarity(first, True, denied != (term.head == NOT))
        return App(term.head, (inner, *(settle_polarity(p, licensed, denied) for p in rest)))
    below = licensed or is_a(term, "Opaque", "Content")
    return map_parts(lambda part: settle_polarity(part, below, denied), term)


def _particular(found: Quantifier) -> Term:
    if found.kind != "Certain":
        return found.term
    return found.but(restrictor=conjoin([found.restrictor, mark("certain_a", found.var)]))


def open_ambiguities(term: Term) -> Term:
    """Where two scopes are natural, a sentence says only that one of them is meant."""
    term = map_parts(open_ambiguities, term)
    if is_a(term, NOT) and (some := quantifier(term.args[0])) and some.kind == "Certain":
        return App(OR, (term, some.but(scope=negate(some.scope))))
    if is_a(term, NOT):  # deeper down, "some" is some in particular
        return each_quantifier(_particular, term)
    if not (outer := quantifier(term)):
        return term
    parts = conjuncts(outer.scope)
    said = [part for part in parts if mentions(part, outer.var)]
    general = is_a(outer.restrictor, "Generic") or outer.hinted("Kindlike")
    subject = any(a.head == "Bearer" and a.args[1] == outer.var for a in applications(term))
    inner = quantifier(said[0]) if len(said) == 1 else None
    inner = inner if inner and outer.var not in free_names(inner.restrictor) else None
    if inner and inner.kind == "No" and outer.kind in ("Some", "Bare") and not subject:
        narrow = inner.but(scope=outer.but(scope=inner.scope))  # found gold in no river
        return narrow if outer.kind == "Bare" else App(OR, (term, narrow))
    if (
        outer.kind == "Every" and not general and len(said) == 1 and is_a(said[0], NOT)
    ):  # all is not lost
        inverse = negate(outer.but(scope=said[0].args[0]))
    elif (
        outer.kind in ("Some", "Certain")
        and not outer.hinted("Each")
        and inner
        and inner.kind == "Every"
    ):  # a guard stands at every gate
        inverse = conjoin([outer.but(scope=TRUE), inner.but(scope=outer.but(scope=inner.scope))])
    else:
        return term
    return App(OR, (term, conjoin([inverse, INVERSE])))
