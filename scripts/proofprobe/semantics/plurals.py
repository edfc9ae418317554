"""Predicate nominals, partitives, groups and counts.

Afterwards only the quantifiers Some, Every, The and Owned are left, with counts as `Count` terms.
"""

from collections.abc import Callable

from proofprobe.semantics.markers import (
    Quantifier,
    at,
    each_quantifier,
    fill_slots,
    mark,
    quantifier,
    take,
    without,
)
from proofprobe.semantics.symbols import COUNTERS, Word, kind_of
from proofprobe.semantics.term import (
    AND,
    AT_MOST,
    EQUALS,
    LAMBDA,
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

OTHER = "each_other_c"
DEFINITE, INDEFINITE = ("The", "Owned"), ("Some", "Certain", "Bare")


def distribute(term: Term) -> Term:
    """Take "Dana and Omar" one by one if the predicate allows it, and otherwise as a group."""

    def change(found: Quantifier) -> Term:
        if found.kind != "And":
            return found.term
        if OTHER in free_names(found.scope) and (names := _pair(found)):
            both = (at(at(found.scope, found.var, x), OTHER, y) for x, y in (names, names[::-1]))
            return conjoin([fill_slots(found.restrictor, found.var, lambda y: TRUE), *both])
        if not _is_group(found):
            scope = each_quantifier(_copied, found.scope)
            each = fill_slots(found.restrictor, found.var, lambda y: at(scope, found.var, y))
            return conjoin([_listed(found), each])
        members = fill_slots(found.restrictor, found.var, lambda y: mark("Member", y, found.var))
        size = sum(is_a(part, "Member") for part in subterms(members))
        labels = (mark(Word(noun, "n").symbol, found.var) for noun in (f"group_of_{size}", "group"))
        return found.but(kind="Some", restrictor=conjoin([*labels, members]))

    return each_quantifier(change, _flattened(term)) if uses(term, "And") else term


def _copied(found: Quantifier) -> Term:
    hints = [mark("Copied", found.var)] * (found.kind == "Some")
    return found.but(restrictor=conjoin([found.restrictor, *hints]))


def _listed(found: Quantifier) -> Term:
    """A note of the names in a list, which "they" may later mean."""
    slots = [a.args[0] for a in applications(found.restrictor) if a.head == "Slot"]
    one_of = App(OR, tuple(mark(EQUALS, found.var, name) for name in slots))
    return mark("Listed", Bind(LAMBDA, found.var, one_of)) if all(map(kind_of, slots)) else TRUE


def _pair(found: Quantifier) -> list[Term]:
    """The two names in a list, between which "each other" holds. Empty for any other list."""
    slots = [a.args[0] for a in applications(found.restrictor) if a.head == "Slot"]
    return slots if len(slots) == 2 and all(map(kind_of, slots)) else []


def _flattened(term: Term) -> Term:
    """Merge nested lists, so that "A, B and C" is a single list."""

    def change(found: Quantifier) -> Term:
        if found.kind == "And" and is_a(found.scope, "Slot"):
            whole = found.scope.args[1]
            return fill_slots(found.restrictor, found.var, lambda y: mark("Slot", y, whole))
        return found.term

    return each_quantifier(change, term) if uses(term, "And") else term


def _is_group(found: Quantifier) -> bool:
    if found.hinted("Each"):
        return False
    counts = any(is_a(part, *COUNTERS) for part in subterms(found.scope))
    subject = any(a.head == "Bearer" and a.args[1] == found.var for a in applications(found.scope))
    if OTHER in free_names(found.scope):
        return True
    listed = found.kind == "And" and found.hinted("Joint")
    return listed or found.hinted("Together", "Undivided") or (counts and subject)


def predicate_nominals(term: Term) -> Term:
    """Read "is a doctor" and "of the doctors" as properties, which introduce no referent."""

    def change(found: Quantifier) -> Term:
        if is_a(predicate := take(found.scope, "Each")[1], "Is", "Among"):
            found = found._replace(scope=predicate)
        if not is_a(found.scope, "Is", "Among") or found.scope.args[1] != found.var:
            return found.term
        x, among = found.scope.args[0], found.scope.head == "Among"
        numbers, restrictor = take(found.restrictor, "Numbering")
        said = at(take(restrictor, "Plural")[1], found.var, x)
        if exceptions := take(restrictor, "Except")[0]:  # nothing but trouble
            only = fill_slots(exceptions[0].args[1], found.var, lambda y: mark("Is", x, y))
            return each_quantifier(change, only) if found.kind == "No" else found.term
        if among and found.kind in DEFINITE and found.is_plural:
            bound = mark(AT_MOST, numbers[0].args[1], "Share") if numbers else TRUE
            some = Quantifier("Many" if numbers else "Some", found.var, restrictor, TRUE, bound)
            return conjoin([said, mark("Presupposed", some.term)])
        if among and found.kind not in ("Bare", "Many"):
            return found.term
        if among or found.kind in INDEFINITE or (found.kind in DEFINITE and found.is_plural):
            return said
        if found.kind in COUNTERS:
            return mark("Opaque", x, found.but(scope=mark("Member", found.var, x)))
        return negate(said) if found.kind == "No" else found.term

    term = each_quantifier(change, term) if uses(term, "Is", "Among") else term
    return rewrite(lambda atom: App("of_p", atom.args), term, "Among")


def quantities(term: Term) -> Term:
    return each_quantifier(_quantity, term)


def _quantity(found: Quantifier) -> Term:
    x = found.var
    exceptions, restrictor = take(found.restrictor, "Except")
    if exceptions:
        return _excepted(found._replace(restrictor=restrictor), exceptions[0].args[1])
    if found.kind == "Only":
        if uses(restrictor, "Count"):
            raise MeaningError('it is not clear what "only" excludes')
        said = fill_slots(restrictor, x, lambda y: at(found.scope, x, y))
        among = fill_slots(_alternatives(restrictor), x, lambda y: mark(EQUALS, x, y))
        return conjoin([said, found.but(kind="Every", restrictor=found.scope, scope=among)])
    if found.kind == "No":
        return negate(found.but(kind="Some"))
    if found.kind in DEFINITE:
        return _definite(found)
    if found.kind in COUNTERS:
        return _counted(found)
    if found.kind == "Every":
        if not found.hinted("Together") or found.hinted("Each"):
            return found.term
        return _group(found, found.but(scope=mark("Member", x, f"{x}g")))
    if found.is_plural and _is_group(found):
        return _group(found, found.but(kind="Some", scope=mark("Member", x, f"{x}g")))
    return found.but(kind="Some")


def _group(found: Quantifier, members: Term) -> Term:
    group = f"{found.var}g"
    return Quantifier("Some", group, members, at(found.scope, found.var, group)).term


def _definite(found: Quantifier) -> Term:
    """Read a definite plural, with one entity for a member and, if need be, one for the group."""
    numbers, restrictor = take(found.restrictor, "Numbering")
    found = found._replace(restrictor=restrictor)
    if not found.is_plural:
        return found.term
    if found.hinted("Each") and not found.hinted("Together"):
        return conjoin([found.but(scope=TRUE), found.but(kind="Every")])
    counted = [
        _counted(found._replace(kind="Many", bound=mark(AT_MOST, atom.args[1], "Share")))
        for atom in numbers
    ]
    if _is_group(found):
        whole = f"{found.var}g"
        members = conjoin([mark("whole_group_n", whole), mark("Member", found.var, whole)])
        scope = Quantifier("The", whole, members, at(found.scope, found.var, whole)).term
        found = found._replace(scope=scope)
    return conjoin([found.term, *counted])


def _counted(found: Quantifier) -> Term:
    x = found.var
    rivals, restrictor = take(found.restrictor, "Rival")
    restrictor = without(restrictor, "Plural")
    names = set(subterms(found.bound))
    grouped = found.kind == "Many" and "Whole" not in names and _is_group(found)
    scope = mark("Member", x, f"{x}g") if grouped else found.scope
    # "There are few cellists in Oslo" gives their number, and no share of those in Oslo.
    nouns = conjoin(part for part in conjuncts(restrictor) if kind_of(part) == "n")
    values = {
        "Share": _count(x, conjoin([restrictor, scope])),
        "Usual": mark("Norm", Bind(LAMBDA, x, nouns if found.scope == TRUE else restrictor)),
    }

    def bound(whole: Term) -> Term:
        def visit(term: Term) -> Term:
            known = values | {"Whole": whole}
            return known.get(term, term) if isinstance(term, str) else map_parts(visit, term)

        return visit(found.bound)

    if rivals:
        return _compared(found._replace(restrictor=restrictor), rivals[0].args[1], bound)
    said = bound(_count(x, restrictor))
    return _group(found, said) if grouped else said


def _compared(found: Quantifier, standard: Term, bound: Callable[[Term], Term]) -> Term:
    """Compare two counts. "Than X" puts X in place of the noun, or of the subject."""
    x, other = found.var, quantifier(standard)
    if other and other.kind == "Some" and other.is_plural:
        noun = at(without(other.restrictor, "Plural"), other.var, x)
        return bound(_count(x, conjoin([noun, found.scope])))
    if not any(atom.head == "Slot" for atom in applications(standard)):  # than Omar sold
        return bound(_count(x, conjoin([found.restrictor, without(standard, "Alone")])))
    subjects = [str(a.args[1]) for a in applications(found.scope) if a.head == "Bearer"]
    if len(set(subjects)) != 1 or x in subjects:
        raise MeaningError('it is not clear what "than" compares')
    counted = conjoin([found.restrictor, found.scope])
    return fill_slots(standard, x, lambda y: bound(_count(x, at(counted, subjects[0], y))))


def _count(var: str, said: Term) -> Term:
    return mark("Count", Bind(LAMBDA, var, said))


def _excepted(found: Quantifier, members: Term) -> Term:
    """Read "every N except X": X is an N, the claim fails for X, and it holds for the others."""
    x = found.var
    if found.kind not in ("Every", "No"):
        noted = mark("Opaque", x, fill_slots(members, x, lambda y: mark("Member", y, x)))
        return mark(
            "Opaque", "except_k", _quantity(found._replace(scope=conjoin([found.scope, noted])))
        )
    opposite = found.scope if found.kind == "No" else negate(found.scope)
    said = fill_slots(members, x, lambda y: at(conjoin([found.restrictor, opposite]), x, y))
    others = negate(fill_slots(_alternatives(members), x, lambda y: mark(EQUALS, x, y)))
    rest = _quantity(found._replace(restrictor=conjoin([found.restrictor, others])))
    return conjoin([said, rest])


def _alternatives(members: Term) -> Term:
    """Turn the list "Dana and Omar" into the alternatives "Dana or Omar"."""
    slots = [part for part in conjuncts(members) if any(is_a(p, "Slot") for p in subterms(part))]
    return App(OR, tuple(slots)) if is_a(members, AND) and len(slots) > 1 else members


def listed_names(term: Term) -> list[list[str]]:
    """The names in each list of the form "A, B and C"."""
    lists = (
        q.restrictor
        for p in subterms(_flattened(term))
        if (q := quantifier(p)) and q.kind in ("And", "Only")
    )
    found = [[str(a.args[0]) for a in conjuncts(members) if is_a(a, "Slot")] for members in lists]
    return [list(dict.fromkeys(name for name in names if kind_of(name))) for names in found]
