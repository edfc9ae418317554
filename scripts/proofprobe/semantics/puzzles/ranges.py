"""What a puzzle's rules range over."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.puzzles.laws import stated
from proofprobe.semantics.symbols import kind_of
from proofprobe.semantics.term import (
    AND,
    EXISTS,
    FORALL,
    IMPLIES,
    NOT,
    OR,
    App,
    Bind,
    Term,
    conjoin,
    conjuncts,
    is_a,
)

RANGE = "what a puzzle names is of the kind that its rules divide up"


def members(formulas: Sequence[Term], names: Sequence[str]) -> Iterator[Axiom]:
    """Among rules about lamps that are lit and lamps that are hot, a named subject is a lamp.

    Two premises must divide the kind up, and no sentence may state or ask what belongs to it.
    """
    premises, rules = formulas[:-1], defaultdict[str, list[Term]](list)
    for premise in premises:
        for noun in dict.fromkeys(_divided(premise)):
            rules[noun].append(premise)
    widest = max(rules.values(), key=len, default=[])
    nouns = [noun for noun in rules if len(rules[noun]) == len(widest)]
    at_issue = [
        {w for w in symbols([part]) if kind_of(w) != "c"} for f in formulas for part in stated(f)
    ]
    if len(widest) < 2 or any(rules[noun] != widest for noun in nouns) or set(nouns) in at_issue:
        return
    words = symbols(p for p in premises if not set(nouns).isdisjoint(symbols([p])))
    facts = [part for premise in premises for part in conjuncts(premise) if kind_of(part) == "n"]
    for name in names:
        own = symbols(premise for premise in premises if name in symbols([premise]))
        kinds = {fact[0] for fact in facts if fact[1] == (name,)}
        shared = any(word in words and kind_of(word) in ("n", "v", "a", "p") for word in own)
        if shared and kinds <= set(symbols(widest)) and name not in symbols(widest):
            yield Axiom(conjoin(App(noun, (name,)) for noun in nouns), RANGE, lexical=False)


def _divided(premise: Term) -> Iterator[str]:
    """The nouns of which a rule picks out a part, or says that each is one thing or another."""
    for rule in conjuncts(premise):
        denied = is_a(rule, NOT)
        bound = rule.args[0] if is_a(rule, NOT) else rule
        if not isinstance(bound, Bind) or bound.binder != (EXISTS if denied else FORALL):
            continue
        body, *rest = bound.body.args if is_a(bound.body, IMPLIES) else (bound.body,)
        parts = conjuncts(body)
        nouns = [str(p[0]) for p in parts if kind_of(p) == "n" and p[1] == (bound.var,)]
        if len(parts) - len(nouns) > denied or any(map(_offers_choice, rest)):
            yield from nouns


def _offers_choice(formula: Term) -> bool:
    if isinstance(formula, Bind):
        return _offers_choice(formula.body)
    return is_a(formula, OR) or (is_a(formula, AND) and any(map(_offers_choice, formula.args)))
