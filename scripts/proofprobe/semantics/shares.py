"""What the members of a plural subject may have done between them, or each alone."""

from proofprobe.semantics.markers import (
    Quantifier,
    at,
    each_quantifier,
    fill_slots,
    mark,
    quantifier,
)
from proofprobe.semantics.symbols import COUNTERS
from proofprobe.semantics.term import (
    IMPLIES,
    NOT,
    OR,
    App,
    Term,
    applications,
    conjoin,
    conjuncts,
    is_a,
    rewrite,
    subterms,
    uses,
)


def cumulate(term: Term) -> Term:
    """If two editors "corrected twelve chapters" or "have $90", that need not hold of either.

    Nor need "Ida and Omar live in Rome and Oslo" hold of Ida.
    """

    def change(found: Quantifier) -> Term:
        listed = found.kind == "And" and uses(found.scope, "And", "Amount")
        shared = listed or any(map(_is_counted_object, subterms(found.scope)))
        if found.is_plural and found.kind != "Bare" and shared and _is_subject(found):
            return found.but(scope=conjoin([found.scope, mark("Undivided", found.var)]))
        return found.term

    return each_quantifier(change, term) if uses(term, "And", "Amount", *COUNTERS) else term


def severally(term: Term) -> Term | None:
    """The reading on which a subject acts as no group, where the words would allow either.

    That reading is enough to prove a hypothesis: if Ida and Omar each lifted it, they lifted it.
    """

    def change(found: Quantifier) -> Term:
        grouped = found.is_plural and found.hinted("Undivided") and not found.hinted("Together")
        grouped &= not uses(found.scope, "Holds")
        if not (
            grouped and _is_subject(found) and (found.kind != "And" or uses(found.scope, "Obj"))
        ):
            return found.term
        hint = mark("Undivided", found.var)
        scope = rewrite(lambda a: mark("Each", found.var) if a == hint else a, found.scope)
        return _between_them(found._replace(scope=scope)) or found.but(scope=scope)

    if not uses(term, "Undivided") or uses(term, NOT, IMPLIES, "No", "Few", "Every"):
        return None
    changed = each_quantifier(change, term)
    return None if changed == term else changed


def _is_counted_object(term: Term) -> bool:
    found = quantifier(term)
    if not found or not (found.kind in COUNTERS or uses(found.restrictor, "Amount")):
        return False
    return any(a.head == "Obj" and a.args[1] == found.var for a in applications(found.scope))


def _is_subject(found: Quantifier) -> bool:
    return any(a.head == "Bearer" and a.args[1] == found.var for a in applications(found.scope))


def _between_them(found: Quantifier) -> Term | None:
    """Ida and Omar signed two contracts if each signed some, and there are two in all."""
    said = [part for part in conjuncts(found.scope) if not is_a(part, "Each")]
    counted = quantifier(said[0]) if len(said) == 1 and found.kind == "And" else None
    members = [a.args[0] for a in conjuncts(found.restrictor) if is_a(a, "Slot")]
    if not counted or counted.kind != "Many" or uses(found.restrictor, "Some", "The", "Owned"):
        return None
    some = counted.but(kind="Some")
    shares = App(OR, tuple(at(counted.scope, found.var, member) for member in members))
    each = fill_slots(found.restrictor, found.var, lambda y: at(some, found.var, y))
    return conjoin([each, counted.but(scope=shares)]) if len(members) > 1 else None
