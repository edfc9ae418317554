"""The rules of CCG: what two categories make, and which rule licenses a given step."""

from functools import cache

from proofprobe.syntax.category import Atom, Category, Functor, agree, parse_category
from proofprobe.syntax.derivation import Derivation, Node, ParseError, leaves, steps

PUNCTUATION = frozenset(map(Atom, (",", ".", ";", ":", "LRB", "RRB", "LQU", "RQU")))
COORDINATORS = frozenset(map(Atom, ("conj", ",", ";")))

# rule: the main functor's slash, and the slashes that it passes on from the other category
COMBINATORS = {
    "fa": ("/", ""),
    "ba": ("\\", ""),
    "fc": ("/", "/"),
    "bc": ("\\", "\\"),
    "bx": ("\\", "/"),
    "gbx": ("\\", "//"),
    "gfc": ("/", "//"),
    "fx": ("/", "\\"),
}

# Unary rules: these phrases can become any modifier, and there are a few other changes of type.
MODIFYING = tuple(map(parse_category, (r"S\NP", "S/NP", r"(S\NP)/NP", "S", "NP")))
TYPE_CHANGES = tuple(
    (parse_category(source), parse_category(target))
    for source, target in (
        ("N", "NP"),
        (r"S\NP", "NP"),
        (r"S\NP", r"S\NP"),
        ("PP", r"S[adj]\NP"),
        ("NP", r"S[adj]\NP"),
        (r"S[b]\NP", "S[imp]"),
        ("S[dcl]", "S[q]"),
    )
)


@cache
def combine(rule: str, left: Category, right: Category) -> Category | None:
    """What a binary rule makes of two categories, if it applies."""
    if rule == "lp":
        return right if left in PUNCTUATION else None
    if rule == "rp":
        return left if right in PUNCTUATION else None
    if rule == "conj":
        return Functor(right, "\\", right) if left in COORDINATORS else None
    slash, passed_on = COMBINATORS[rule]
    functor, other = (left, right) if slash == "/" else (right, left)
    if isinstance(functor, Functor) and functor.slash == slash:
        return _compose(functor, other, passed_on)
    return None


def _compose(functor: Functor, other: Category, passed_on: str) -> Category | None:
    if passed_on:
        if not isinstance(other, Functor) or other.slash != passed_on[0]:
            return None
        inner = _compose(functor, other.result, passed_on[1:])
        return inner and Functor(inner, other.slash, other.argument)
    if not agree(functor.argument, other):
        return None
    if modifies(functor):  # a modifier keeps the features of what it modifies
        return other
    if _is_raised(functor) and isinstance(other, Functor):
        return other.result
    return Atom("NP") if functor.result == Atom("NP", "nb") else functor.result


def modifies(category: Category) -> bool:
    return isinstance(category, Functor) and category.result == category.argument


def _is_raised(category: Category) -> bool:
    return (
        isinstance(category, Functor)
        and isinstance(category.argument, Functor)
        and category.slash != category.argument.slash
        and category.result == category.argument.result
    )


@cache
def licence(parent: Category, *children: Category) -> str | None:
    """The rule by which the children make the parent, if there is one."""
    if len(children) == 1:
        match parent:
            case Functor(_, _, Functor(_, _, raised)) if _is_raised(parent):
                if agree(raised, children[0]):
                    return "tr"
        changes = [*TYPE_CHANGES, *((source, parent) for source in MODIFYING if modifies(parent))]
        known = any(agree(old, children[0]) and agree(new, parent) for old, new in changes)
        return "lex" if known else None
    for rule in (*COMBINATORS, "lp", "rp", "conj"):
        made = combine(rule, *children)
        if made and agree(made, parent):
            return rule
    return None


def check(derivation: Derivation) -> None:
    """Raise ParseError unless every step follows by the rule that it names."""
    for step in steps(derivation):
        if isinstance(step, Node):
            children = [child.category for child in step.children]
            if licence(step.category, *children) != step.rule:
                words = " ".join(leaf.word for leaf in leaves(step))
                given = " and ".join(map(str, children))
                raise ParseError(f"no rule makes {step.category} from {given} in '{words}'")
