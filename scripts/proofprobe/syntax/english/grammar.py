"""The derivation of one tagged sentence."""

from collections.abc import Sequence

from proofprobe.syntax.combinators import check
from proofprobe.syntax.derivation import Derivation, ParseError
from proofprobe.syntax.english.clauses import clause
from proofprobe.syntax.english.phrases import punctuate, sentence
from proofprobe.syntax.english.reading import read
from proofprobe.syntax.english.shaping import SHAPES
from proofprobe.syntax.tagger import Token


def derive(tokens: Sequence[Token]) -> Derivation:
    """A checked derivation of S[dcl] over every token, or a ParseError that says why not."""
    words, closing = read(tokens)
    for shape in SHAPES:
        for word in words:
            shape(word)
    root = next(word for word in words if not word.head)
    phrase = clause(root)
    if phrase.category != sentence("dcl"):
        raise ParseError("not a sentence: it needs a subject and a finite verb")
    for word in words[: phrase.first.index] + words[phrase.last.index + 1 :]:
        raise ParseError(f"'{word.text}' has no place in the sentence")
    derivation = punctuate(phrase.derivation, words[0].marks, closing)
    check(derivation)
    return derivation
