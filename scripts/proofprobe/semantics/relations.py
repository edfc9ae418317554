"""The table of symmetric, transitive and converse relations, as templates and as axioms."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from proofprobe.semantics.notation import parse
from proofprobe.semantics.symbols import Word
from proofprobe.semantics.templates import Template, read_categories
from proofprobe.semantics.term import Term

# How each form of expression says that {x} stands in the relation to {y}.
FORMS = {
    "phrase": "{phrase}_p({x}, {y})",
    "noun": "{phrase}_n({x}) ∧ {phrase}_of({x}, {y})",
    "verb": "(∃e. {first}_v(e) ∧ Subj(e, {x}) ∧ {link}(e, {y}))",
}
LAWS = {
    "symmetric": "∀x y. {xy} → {yx}",
    "asymmetric": "∀x y. {xy} ∧ {yx} → ⊥",
    "transitive": "∀x y z. {xy} ∧ {yz} → {xz}",
}
TEMPLATES = {
    "VP/NP": "λO Q K. Q(anything, λx. O(anything, λy. holds(λz. relation(z, y), x, K)))",
    "PP/NP": "λO x. O(anything, λy. relation(x, y))",
    "(X|X)/NP": "λO. attach(λx. O(anything, λy. relation(x, y)))",
    "NP/NP": "λO M S. O(anything, λy. ∃x. relation(x, y) ∧ M(x) ∧ S(x))",
}


@dataclass(frozen=True)
class Relation:
    expression: str
    form: str
    laws: tuple[str, ...]
    converse: str
    implies: str

    def said(self, x: str, y: str) -> str:
        first, *rest = self.expression.split()
        link = Word("_".join(rest), "p").symbol if rest else "Obj"
        phrase = "_".join(self.expression.split())
        return FORMS[self.form].format(phrase=phrase, first=first, link=link, x=x, y=y)


def read_relations(path: str | Path) -> list[Relation]:
    with open(path, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", restval=""))
    return [Relation(**row | {"laws": tuple(row["laws"].split())}) for row in rows]


def relation_templates(relations: list[Relation]) -> Iterator[Template]:
    """A phrase such as "to the left of" is one predicate, whatever its derivation."""
    phrases = frozenset(
        r.expression for r in relations if r.form == "phrase" and " " in r.expression
    )
    for category, meaning in TEMPLATES.items():
        yield Template(read_categories(category), parse(meaning), phrases=phrases)


def relation_axioms(relations: list[Relation]) -> Iterator[Term]:
    named = {(relation.expression, relation.form): relation for relation in relations}
    for relation in relations:
        said = {x + y: relation.said(x, y) for x, y in ("xy", "yx", "yz", "xz")}
        yield from (parse(LAWS[law].format(**said)) for law in relation.laws)
        if relation.converse:
            converse = named[relation.converse, relation.form].said("y", "x")
            yield parse(f"∀x y. {said['xy']} → {converse}")
            yield parse(f"∀x y. {converse} → {said['xy']}")
        if relation.implies:
            weaker = named[relation.implies, relation.form].said("x", "y")
            yield parse(f"∀x y. {said['xy']} → {weaker}")
