"""The derivation of one tagged sentence: read, repair, reshape, check and build."""

from collections.abc import Sequence

from proofprobe.syntax.combinators import check
from proofprobe.syntax.derivation import Derivation, Leaf, ParseError
from proofprobe.syntax.english.building import modifiers
from proofprobe.syntax.english.building.clauses import clause
from proofprobe.syntax.english.building.nouns import noun_phrase
from proofprobe.syntax.english.building.opaque import opaque
from proofprobe.syntax.english.building.phrases import (
    PP,
    Phrase,
    change,
    introduce,
    punctuate,
    sentence,
)
from proofprobe.syntax.english.constructions import CONSTRUCTIONS
from proofprobe.syntax.english.reading import read
from proofprobe.syntax.english.repairs import REPAIRS
from proofprobe.syntax.english.roles import check_role
from proofprobe.syntax.english.words import Pass, Word
from proofprobe.syntax.tagger import Token

PASSES = (*REPAIRS, *CONSTRUCTIONS, check_role)


def derive(tokens: Sequence[Token], passes: Sequence[Pass] = PASSES) -> Derivation:
    """A checked derivation over every token. Only a sentence without words has none."""
    words, closing = read(tokens)
    asks = any(mark.word == "?" for mark in closing)
    try:
        adverb = _open_question(words) if asks else None
        for step in passes:  # each visits every word, from left to right
            for word in words[0].sentence():
                step(word)
        whole = _whole(words[0].sentence())
        if adverb:
            whole = introduce(adverb, sentence("wq"), whole)
        elif asks:
            whole = change(whole, sentence("q"))
        return _closed(whole, closing)
    except (ParseError, RecursionError):
        return _unanalysed(tokens)


def _open_question(words: list[Word]) -> Word | None:
    """Take the "why" or "when" off a question, which must then begin with its auxiliary."""
    adverb = None
    rhetorical = any(word.lemma in ("ever", "not", "any") for word in words)
    if words[0].tag == "WRB" and words[0].head and not (words[0].children or rhetorical):
        adverb = words.pop(0)
        adverb.attach(None)
        words[0].previous = None
    if words[0].tag not in ("VBZ", "VBP", "VBD", "MD"):
        raise ParseError("this kind of question is not analysed")
    words[0].asks = True
    return adverb


def _whole(words: list[Word]) -> Phrase:
    """A clause, or else the fragment that the words make."""
    root = next(word for word in words if not word.head)
    if root.is_verb:
        phrase = clause(root)
    elif root.child("pobj"):
        phrase = modifiers.plain(root, PP)
    elif root.tag.startswith("JJ") and not root.child("det"):
        phrase = modifiers.predicative(root)
    else:
        phrase = noun_phrase(root)
    if (phrase.first, phrase.last) != (words[0], words[-1]) or phrase.gapped:
        raise ParseError("a word has no place in the sentence")
    if isinstance(phrase.derivation, Leaf) and phrase.derivation.pos == "XX":
        raise ParseError("nothing says what kind of phrase this is")
    return phrase


def _closed(phrase: Phrase, closing: list[Leaf]) -> Derivation:
    derivation = punctuate(phrase.derivation, phrase.first.marks, closing)
    check(derivation)
    return derivation


def _unanalysed(tokens: Sequence[Token]) -> Derivation:
    """The last resort: the sentence is one opaque leaf, which matches only itself."""
    words, closing = read(tokens)
    if any(mark.pos == "CC" for mark in closing):  # "Dana left and."
        words[-1].text = " ".join([words[-1].text, *(mark.word for mark in closing)])
        closing = []
    asks = any(mark.word == "?" for mark in closing)
    form = "dcl" if not asks else "wq" if words[0].tag.startswith("W") else "q"
    return _closed(opaque(words[0], words[-1], sentence(form)), closing)
