"""The vocabulary of formulas and its types: `dog_n` is the lemma "dog" used as a noun."""

import re
from functools import lru_cache
from typing import NamedTuple

from proofprobe.semantics.term import (
    CONNECTIVES,
    FALSE,
    LAMBDA,
    TRUE,
    App,
    Bind,
    MeaningError,
    Term,
)

ENTITY, TRUTH, PROPERTY = "Entity", "Prop", "(Entity -> Prop)"
Type = tuple[str, ...]  # the arguments' types, then the result's
UNARY, BINARY = (ENTITY, TRUTH), (ENTITY, ENTITY, TRUTH)

# The name that templates use for the word at hand: the suffix that it gets, and its type.
PLACEHOLDERS: dict[str, tuple[str, Type]] = {
    "noun": ("n", UNARY),
    "verb": ("v", UNARY),
    "adjective": ("a", UNARY),
    "adverb": ("r", UNARY),
    "particle": ("prt", UNARY),
    "pronoun": ("pro", UNARY),
    "at_least": ("q", UNARY),
    "relation": ("p", BINARY),
    "relational_noun": ("of", BINARY),
    "gradable": ("g", BINARY),
    "comparative": ("er", BINARY),
    "equative": ("as", BINARY),
    "operator": ("o", (TRUTH, TRUTH)),
    "connective": ("oo", (TRUTH, TRUTH, TRUTH)),
    "modifier": ("m", (PROPERTY, ENTITY, TRUTH)),
    "name": ("c", (ENTITY,)),
    "kind": ("k", (ENTITY,)),
}
KINDS = dict(PLACEHOLDERS.values())

# What the Coq library declares.
GRAMMAR: dict[str, Type] = {
    **dict.fromkeys(("Subj", "Obj", "Mirror", "="), BINARY),
    **dict.fromkeys(("Past", "Present", "Future", "Complete", "Plural"), UNARY),
    "Content": (ENTITY, TRUTH, TRUTH),
    "Generic": (PROPERTY, ENTITY, TRUTH),
    "State": (PROPERTY, ENTITY, ENTITY),
}


class Word(NamedTuple):
    lemma: str
    kind: str

    @property
    def symbol(self) -> str:
        """Its name in formulas. Characters that no name may hold are written as 'hex'."""
        escaped = re.sub(r"[^\w-]|λ", lambda found: f"'{ord(found[0]):x}'", self.lemma)
        return f"{'' if escaped[:1].isalnum() else '_'}{escaped}_{self.kind}"


@lru_cache(maxsize=1 << 16)
def word_of(symbol: str) -> Word:
    """The inverse of `Word.symbol`. Variables and the grammar's own symbols have no kind."""
    lemma, _, kind = symbol.rpartition("_")
    if not lemma or kind not in KINDS:
        return Word(symbol, "")
    lemma = re.sub(r"'([0-9a-f]+)'", lambda found: chr(int(found[1], 16)), lemma.removeprefix("_"))
    return Word(lemma, kind)


def kind_of(term: Term) -> str:
    """The kind of a constant, or of an application's head."""
    return (
        "" if isinstance(term, Bind) else word_of(term if isinstance(term, str) else term.head)[1]
    )


def type_of(symbol: str) -> Type:
    found = GRAMMAR.get(symbol) or KINDS.get(word_of(symbol).kind)
    if found is None:
        raise MeaningError(f"the formula has the unbound name {symbol}")
    return found


def check(term: Term, expected: str = TRUTH, bound: frozenset[str] = frozenset()) -> None:
    """Raise unless `term` is closed and has the `expected` type."""
    if isinstance(term, Bind):
        found = PROPERTY if term.binder == LAMBDA else TRUTH
        check(term.body, TRUTH, bound | {term.var})
    elif term in bound or term in (TRUE, FALSE):
        found = ENTITY if term in bound else TRUTH
    else:
        head, args = term if isinstance(term, App) else (term, ())
        *wanted, found = (TRUTH,) * (len(args) + 1) if head in CONNECTIVES else type_of(head)
        if len(wanted) != len(args):
            raise MeaningError(f"{head} takes {len(wanted)} arguments, not {len(args)}")
        for arg, wanted_type in zip(args, wanted, strict=True):
            check(arg, wanted_type, bound)
    if found != expected:
        raise MeaningError(f"the formula is ill-typed: {found} stands in place of {expected}")
