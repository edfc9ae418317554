"""The vocabulary of formulas and its types: `dog_n` is the lemma "dog" used as a noun."""

import re
from functools import lru_cache
from typing import NamedTuple

from proofprobe.semantics.term import (
    AT_MOST,
    CONNECTIVES,
    EQUALS,
    FALSE,
    LAMBDA,
    LESS,
    PLUS,
    TIMES,
    TRUE,
    App,
    Bind,
    MeaningError,
    Term,
    is_number,
)

ENTITY, TRUTH, NUMBER, PROPERTY = "Entity", "Prop", "Q", "(Entity -> Prop)"
Type = tuple[str, ...]  # the arguments' types, then the result's
UNARY, BINARY, MEASURE = (ENTITY, TRUTH), (ENTITY, ENTITY, TRUTH), (ENTITY, NUMBER)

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
    "degree": ("u", MEASURE),
    "quantity": ("d", (NUMBER,)),
}
KINDS = dict(PLACEHOLDERS.values())

SIGNS: dict[str, Type] = {
    EQUALS: BINARY,
    **dict.fromkeys((LESS, AT_MOST), (NUMBER, NUMBER, TRUTH)),
    **dict.fromkeys((PLUS, TIMES), (NUMBER, NUMBER, NUMBER)),
}
# What the Coq library declares, where each is explained.
GRAMMAR: dict[str, Type] = {
    **dict.fromkeys(("Subj", "Obj", "Mirror", "Member", "Within", "Qualified"), BINARY),
    **dict.fromkeys(("Past", "Present", "Future", "Complete", "Ongoing"), UNARY),
    **dict.fromkeys(("Plural", "Alone"), UNARY),
    **dict.fromkeys(("Amount", "Time", "Clock"), MEASURE),
    **dict.fromkeys(("Content", "At"), (ENTITY, TRUTH, TRUTH)),
    **dict.fromkeys(("Count", "Norm"), (PROPERTY, NUMBER)),
    "Tally": (PROPERTY, ENTITY, NUMBER),
    "Standard": (ENTITY, ENTITY, NUMBER),
    "Value": (ENTITY, NUMBER, NUMBER),
    "Generic": (PROPERTY, ENTITY, TRUTH),
    "State": (PROPERTY, ENTITY, ENTITY),
}

# Markers stand for what a template cannot settle from its own word. The stages after composition
# replace them all; docs/semantics.md says what each means.
QUANTIFIERS = ("Some", "Certain", "Bare", "Any", "No", "Every", "The", "Owned", "And", "Only")
COUNTERS = ("Many", "Few")
WRAPPERS = ("Holds", "Throughout", "Somewhere", "Sought", "Made", "Reported", "Opaque")
HINTS = (
    "Named",
    "Initials",
    "Copied",
    "Each",
    "Together",
    "Undivided",
    "Joint",
    "Kindlike",
    "Ambient",
    "Personal",
    "Unreal",
    "Imagined",
    "Habitual",
    "Done",
)
MARKERS: dict[str, Type] = {
    **dict.fromkeys(QUANTIFIERS, (ENTITY, TRUTH, TRUTH, TRUTH)),  # variable, restrictor, scope
    **dict.fromkeys(COUNTERS, (ENTITY, TRUTH, TRUTH, TRUTH, TRUTH)),  # and a bound on Share
    **dict.fromkeys(("Share", "Whole", "Usual"), (NUMBER,)),
    **dict.fromkeys(HINTS, UNARY),
    **dict.fromkeys(("Slot", "Is", "Among", "Bearer", "Cotimed"), BINARY),
    **dict.fromkeys((*WRAPPERS, "Except", "Rival"), (ENTITY, TRUTH, TRUTH)),
    **dict.fromkeys(("Presupposed", "Asserted"), (TRUTH, TRUTH)),
    "Listed": (PROPERTY, TRUTH),
    "Numbering": (ENTITY, NUMBER, TRUTH),
}


class Word(NamedTuple):
    lemma: str
    kind: str

    @property
    def symbol(self) -> str:
        """Its name in formulas."""
        return f"{_escaped(self.lemma)}_{self.kind}"


@lru_cache(maxsize=1 << 14)
def _escaped(lemma: str) -> str:
    """Characters that no name may hold are written as 'hex'."""
    escaped = re.sub(r"[^\w-]|λ", lambda found: f"'{ord(found[0]):x}'", lemma)
    return escaped if escaped[:1].isalnum() else f"_{escaped}"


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
    found = GRAMMAR.get(symbol) or SIGNS.get(symbol) or KINDS.get(word_of(symbol).kind)
    if found is None and not is_number(symbol):
        raise MeaningError(f"the formula has the unbound name {symbol}")
    return found or (NUMBER,)


def check(term: Term, expected: str = TRUTH, bound: frozenset[str] = frozenset()) -> None:
    """Raise unless `term` is closed, has the `expected` type, and is linear in its numbers."""
    if isinstance(term, Bind):
        found = PROPERTY if term.binder == LAMBDA else TRUTH
        check(term.body, TRUTH, bound | {term.var})
    elif term in bound or term in (TRUE, FALSE):
        found = ENTITY if term in bound else TRUTH
    else:
        head, args = term if isinstance(term, App) else (term, ())
        *wanted, found = (TRUTH,) * (len(args) + 1) if head in CONNECTIVES else type_of(head)
        if head == PLUS:
            wanted = [NUMBER] * len(args)
        if len(wanted) != len(args):
            raise MeaningError(f"{head} takes {len(wanted)} arguments, not {len(args)}")
        if head == TIMES and not (isinstance(args[0], str) and is_number(args[0])):
            raise MeaningError(f"{TIMES} needs a numeral on its left")
        for arg, wanted_type in zip(args, wanted, strict=True):
            check(arg, wanted_type, bound)
    if found != expected:
        raise MeaningError(f"the formula is ill-typed: {found} stands in place of {expected}")
