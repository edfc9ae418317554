"""The written form of terms: `λN S. ∃x. N(x) ∧ S(x)`, or `\\N S. exists x. N(x) & S(x)`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from proofprobe.semantics.term import (
    AND,
    AT_MOST,
    EQUALS,
    EXISTS,
    FALSE,
    FORALL,
    IMPLIES,
    LAMBDA,
    LESS,
    NOT,
    OR,
    PLUS,
    TIMES,
    TRUE,
    App,
    Bind,
    Term,
    bind,
    is_a,
)

ASCII = {
    "\\": LAMBDA,
    "exists": EXISTS,
    "all": FORALL,
    "true": TRUE,
    "false": FALSE,
    "&": AND,
    "|": OR,
    "~": NOT,
    "->": IMPLIES,
    "<=": AT_MOST,
    "*": TIMES,
}
STRENGTH = {IMPLIES: 1, OR: 2, AND: 3, NOT: 4, EQUALS: 5, LESS: 5, AT_MOST: 5, PLUS: 6, TIMES: 7}
NAME = re.compile(r"[0-9]+/[0-9]+|(?!λ)\w(?:[\w']|-(?!>))*")
TOKEN = re.compile(rf"{NAME.pattern}|->|<=|\S")


def parse(text: str) -> Term:
    """Read a term. A binder's scope reaches as far right as it can."""
    tokens = ["", *(ASCII.get(token, token) for token in reversed(TOKEN.findall(text)))]

    def take(*expected: str) -> str:
        if tokens[-1] not in expected:
            raise ValueError(f"expected {expected[0]!r} before {tokens[-1]!r} in: {text}")
        return tokens.pop()

    def name() -> str:
        if not NAME.match(tokens[-1]):
            raise ValueError(f"expected a name before {tokens[-1]!r} in: {text}")
        return tokens.pop()

    def operand() -> Term:
        if tokens[-1] in (LAMBDA, EXISTS, FORALL):
            binder, variables = tokens.pop(), [name()]
            while tokens[-1] != ".":
                variables.append(name())
            take(".")
            return bind(binder, variables, expression(0))
        if tokens[-1] in (TRUE, FALSE):
            return tokens.pop()
        if tokens[-1] == NOT:
            return App(tokens.pop(), (expression(STRENGTH[NOT]),))
        if tokens[-1] == "(":
            take("(")
            inner = expression(0)
            take(")")
            return inner
        head = name()
        if tokens[-1] != "(":
            return head
        args = []
        while take("(", ",", ")") != ")":
            args.append(expression(0))
        return App(head, tuple(args))

    def expression(weaker: int) -> Term:
        left = operand()
        while (sign := tokens[-1]) != NOT and STRENGTH.get(sign, 0) > weaker:
            args = [left]
            while tokens[-1] == sign:
                tokens.pop()
                args.append(expression(STRENGTH[sign] - (sign == IMPLIES)))
            left = App(sign, tuple(args))
        return left

    term = expression(0)
    take("")
    return term


@dataclass(frozen=True)
class Dialect:
    """How a language writes the logical signs, names and applications."""

    signs: Mapping[str, str]
    binders: Mapping[str, str]
    name: Callable[[str], str]
    brackets: bool


LOGIC = Dialect({}, {binder: binder + "{}. " for binder in (LAMBDA, EXISTS, FORALL)}, str, True)


def show(term: Term, dialect: Dialect = LOGIC, context: int = 0, last: bool = True) -> str:
    """Write a term. `context` is the strength of the sign around it; `last`, if nothing follows."""
    if isinstance(term, str):
        return dialect.signs.get(term) or dialect.name(term)
    if isinstance(term, Bind):
        variables, body = [term.var], term.body
        while isinstance(body, Bind) and body.binder == term.binder:
            variables.append(body.var)
            body = body.body
        text = dialect.binders[term.binder].format(" ".join(variables)) + show(body, dialect)
        return text if last else f"({text})"
    if term.head not in STRENGTH:
        if dialect.brackets:
            return f"{term.head}({', '.join([show(arg, dialect) for arg in term.args])})"
        args = [
            show(a, dialect) if isinstance(a, str) else f"({show(a, dialect)})" for a in term.args
        ]
        return " ".join([dialect.name(term.head), *args])
    strength, sign = STRENGTH[term.head], dialect.signs.get(term.head, term.head)
    bare = strength > context
    final = len(term.args) - 1
    args = [
        show(arg, dialect, strength, place == final and (last or not bare))
        for place, arg in enumerate(term.args)
    ]
    if term.head == NOT and is_a(term.args[0], EQUALS, LESS, AT_MOST):
        args = [f"({args[0]})"]
    text = sign + args[0] if term.head == NOT else f" {sign} ".join(args)
    return text if bare else f"({text})"
