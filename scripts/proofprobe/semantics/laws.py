"""The axioms that one problem's counts, degrees and names call for."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.degrees import scale_of
from proofprobe.semantics.markers import at, mark
from proofprobe.semantics.notation import parse
from proofprobe.semantics.sites import Dictionary
from proofprobe.semantics.symbols import Word, kind_of, word_of
from proofprobe.semantics.term import (
    AT_MOST,
    COMPARISONS,
    EQUALS,
    EXISTS,
    FORALL,
    IMPLIES,
    LESS,
    PLUS,
    TIMES,
    App,
    Bind,
    Term,
    applications,
    bind,
    conjoin,
    conjuncts,
    flatten,
    free_names,
    implies,
    is_a,
    negate,
    renumber,
    subterms,
    uses,
)

MAX_COUNTS = 10  # with more, only counts that share a word are compared
DISTINCT = "different names are different things"
IMPORT = '"all" implies "some"'


def _law(formula: Term, source: str) -> Axiom:
    variables = sorted(name for name in free_names(formula) if not kind_of(name))
    return Axiom(renumber(bind(FORALL, variables, formula)), source, lexical=False)


def counting(formulas: Sequence[Term], distinct: Sequence[Sequence[str]]) -> Iterator[Axiom]:
    """The laws of cardinality, for the sets that the problem counts."""
    found = (a.args[0] for formula in formulas for a in applications(formula) if a.head == "Count")
    sets = {renumber(s): s for s in found if isinstance(s, Bind)}
    counts = [_apart(s, f"c{n}_") for n, s in enumerate(sets.values())]
    limits = (
        arg for f in formulas for a in applications(f) if a.head in COMPARISONS for arg in a.args
    )
    wholes = sorted({int(n) for n in limits if isinstance(n, str) and n.isdecimal()})[:MAX_COUNTS]
    for count, said in counts:
        for n in sorted({m for whole in wholes for m in (whole, whole + 1) if m > 1}):
            yield _law(
                implies(mark(LESS, str(n - 1), count), mark(AT_MOST, str(n), count)), "counting"
            )
        some = Bind(EXISTS, "x", said)
        yield _law(implies(some, mark(AT_MOST, "1", count)), "counting")
        yield _law(implies(mark(LESS, "0", count), some), "counting")
        yield _law(mark(AT_MOST, "0", count), "counting")
        if 2 in wholes and any(uses(formula, EQUALS) for formula in formulas):
            two = conjoin([said, at(said, "x", "y"), negate(mark(EQUALS, "x", "y"))])
            yield _law(implies(two, mark(AT_MOST, "2", count)), "counting")
        for names in distinct:
            tallies = [mark("Tally", *count.args, name) for name in names]
            each = [
                conjoin(
                    [mark(AT_MOST, "0", t), implies(at(said, "x", name), mark(AT_MOST, "1", t))]
                )
                for name, t in zip(names, tallies, strict=True)
            ]
            yield _law(conjoin([*each, mark(AT_MOST, App(PLUS, tuple(tallies)), count)]), DISTINCT)
    for (small, part), (large, whole) in permutations(counts, 2):
        if len(counts) <= MAX_COUNTS or set(symbols([part])) & set(symbols([whole])):
            subset = Bind(FORALL, "x", implies(part, whole))
            yield _law(implies(subset, mark(AT_MOST, small, large)), "counting")
    for (first, one), (second, other) in combinations(counts[:MAX_COUNTS], 2):
        for total, whole in counts[:MAX_COUNTS]:
            if total not in (first, second) and not free_variables(conjoin([first, second, total])):
                both = mark(PLUS, first, second)
                inside = [Bind(FORALL, "x", implies(part, whole)) for part in (one, other)]
                apart = negate(Bind(EXISTS, "x", conjoin([one, other])))
                yield _law(
                    implies(conjoin([apart, *inside]), mark(AT_MOST, both, total)), "counting"
                )
                cover = Bind(FORALL, "x", implies(conjoin([whole, negate(one)]), other))
                yield _law(implies(cover, mark(AT_MOST, total, both)), "counting")


def typicality(formulas: Sequence[Term]) -> Iterator[Axiom]:
    """Axioms that say that a typical member of a kind is of that kind."""
    compared = uses(formulas[-1], "Generic") and uses(formulas[-1], *COMPARISONS)
    for atom in (a for formula in formulas for a in applications(formula) if a.head == "Generic"):
        kind, x = atom.args
        if isinstance(kind, Bind):
            yield _law(implies(atom, at(kind.body, kind.var, x)), "grammar")
            if compared and not uses(formulas[-1], "Count"):
                yield _law(Bind(EXISTS, str(x), atom), "a kind that is compared has members")


def free_variables(term: Term) -> list[str]:
    return sorted(name for name in free_names(term) if not kind_of(name))


def _apart(counted: Bind, prefix: str) -> tuple[App, Term]:
    """A count with its free variables renamed, and its condition applied to x."""
    for var in free_variables(counted):
        counted = Bind(counted.binder, counted.var, at(counted.body, var, prefix + var))
    return mark("Count", counted), at(counted.body, counted.var, "x")


def measuring(formulas: Sequence[Term], dictionary: Dictionary) -> Iterator[Axiom]:
    """The laws of measures: units are positive, and a gradable word applies beyond a standard."""
    atoms = [atom for formula in formulas for atom in applications(formula)]
    for unit in dict.fromkeys(
        a.args[1] for a in atoms if a.head == TIMES and kind_of(a.args[1]) == "d"
    ):
        yield _law(mark(LESS, "0", unit), "measuring")
    scales = {atom.head for atom in atoms if kind_of(atom) == "u" or atom.head == "Time"}
    if {"Time", "end_u"} <= scales:
        yield _law(parse("∀e. Time(e) ≤ end_u(e)"), "measuring")
    standards: dict[tuple[str, Term], dict[str, int]] = {}
    for atom in atoms if scales else ():
        lemma, kind = word_of(atom.head)
        first, _, plain = lemma.rpartition("_")
        if kind not in ("a", "r", "g") or (
            first and "intensifier" not in dictionary.classes(first, "adverb")
        ):
            continue
        scale, sign = scale_of(plain, dictionary)
        if scale in scales and scale != "Time" and (kind != "g" or _is_relative(plain, dictionary)):
            among = atom.args[1] if kind == "g" else "thing_k"
            standard = f"Standard({Word(lemma, 'k').symbol}, {among})"
            standards.setdefault((scale, among), {})[standard] = sign
            said = f"{atom.head}(x, {among})" if kind == "g" else f"{atom.head}(x)"
            beyond = f"{standard} < {scale}(x)" if sign > 0 else f"{scale}(x) < {standard}"
            yield _law(parse(f"∀x. {said} → {beyond}"), "measuring")
            yield _law(parse(f"∀x. {beyond} → {said}"), "measuring")
    for signs in standards.values():
        for low, high in permutations(signs, 2):
            if signs[low] < signs[high]:
                yield _law(parse(f"{low} ≤ {high}"), "measuring")


def _is_relative(adjective: str, dictionary: Dictionary) -> bool:
    return "relative" in dictionary.classes(adjective, "adjective")


def single_events(formulas: Sequence[Term]) -> Iterator[Axiom]:
    """Axioms that give each event in a comparison one degree, as the comparison presupposes."""
    for formula in formulas:
        scales: dict[Term, str] = {}
        for atom in applications(formula):
            measures = [a for a in applications(atom) if kind_of(a) == "u" or a.head == "Time"]
            if atom.head in COMPARISONS and len({a.args for a in measures}) == 2:
                scales |= {a.args[0]: a.head for a in measures}
        for part in subterms(formula) if scales else ():
            if isinstance(part, Bind) and part.var in scales and part.var[0] == "e":
                own = [c for c in conjuncts(part.body) if isinstance(c, App) and part.var in c.args]
                twin = [at(condition, part.var, "e0") for condition in own]
                same = mark(AT_MOST, *(mark(scales[part.var], e) for e in (part.var, "e0")))
                if not free_variables(Bind(EXISTS, part.var, conjoin(own))) or len(own) > 1:
                    yield _law(
                        implies(conjoin([*own, *twin]), same), "the event compared is unique"
                    )


def conditions(formula: Term) -> Iterator[Term]:
    """For each "every N" in a formula, the statement that there is an N."""
    variables, parts = flatten(formula)
    for rule in parts:
        if isinstance(rule, Bind) and rule.binder == FORALL and is_a(rule.body, IMPLIES):
            some = Bind(EXISTS, rule.var, rule.body.args[0])
            if not free_names(some).intersection(variables):
                yield some


def disputed_conditions(premises: Sequence[Term], hypothesis: Term) -> Iterator[Axiom]:
    """Since both take dogs for granted, "all dogs bark" contradicts "no dog barks" outright."""
    yield from existential_import([hypothesis])
    claimed = set(symbols([hypothesis]))
    for rule in (part for premise in premises for part in flatten(premise)[1]):
        for some in conditions(rule):
            restriction = set(symbols([some]))
            if restriction <= claimed and (set(symbols([rule])) - restriction) & claimed:
                yield from existential_import([rule])


def existential_import(formulas: Sequence[Term]) -> Iterator[Axiom]:
    return (_law(some, IMPORT) for formula in formulas for some in conditions(formula))
