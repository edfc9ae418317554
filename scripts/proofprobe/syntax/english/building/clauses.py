"""Clauses: a subject and its verb phrase, and the words that subordinate them."""

from dataclasses import replace

from proofprobe.syntax.category import Atom, Category, Functor
from proofprobe.syntax.derivation import ParseError
from proofprobe.syntax.english.building import modifiers, nouns, verbs
from proofprobe.syntax.english.building.opaque import opaque, or_opaque
from proofprobe.syntax.english.building.phrases import (
    NP,
    PP,
    VP,
    N,
    Phrase,
    S,
    after,
    before,
    change,
    coordinate,
    introduce,
    join,
    leaf,
    predicate,
    seeking,
    sentence,
    take_openers,
)
from proofprobe.syntax.english.vocabulary import HEDGES, PLACES
from proofprobe.syntax.english.words import OPAQUE, SUBJECTS, Word

_INVERTING = ("neither", "never", "not", "no", "only", "rarely", "seldom", "hardly")


def clause(verb: Word) -> Phrase:
    """An S if the verb has a subject, else a verb phrase."""
    subject = verb.child(*SUBJECTS)
    if not subject:
        return _imperative(verb) if verb.is_imperative else verbs.verb_phrase(verb)
    if not verb.is_finite:
        return _clause(verb, subject)
    return or_opaque(verb, sentence("dcl"), lambda: _clause(verb, subject))


def _imperative(verb: Word) -> Phrase:
    """A bare verb phrase, which becomes an S[imp] if a clause modifies it."""
    conditions = [word for word in verb.left if word.dep == "advcl"]
    fronted = verb.take([w for w in verb.left if conditions and w.index <= conditions[-1].index])
    final = verb.take([word for word in verb.right[-1:] if _is_adverbial_clause(word)])
    phrase = verbs.verb_phrase(verb, form="b")
    if fronted or final:
        phrase = modifiers.followed(change(phrase, sentence("imp")), final, S)
    return modifiers.preceded(fronted, phrase, S)


def _clause(verb: Word, subject: Word) -> Phrase:
    conjuncts = [word for word in verb.having("conj") if word.child(*SUBJECTS)]
    cut = next((n for n, word in enumerate(conjuncts) if word.coordinator == "but"), 0)
    if cut and verb.right[-1] in conjuncts:  # "[if A, B and C], but D"
        later = verb.take(conjuncts[cut:])
        return coordinate([clause(verb), *map(clause, later)])
    verb.take(conjuncts)
    shared = verb.take([w for w in verb.right if conjuncts and w.index > conjuncts[-1].index])
    early = [word for word in verb.left if word.index < subject.index < verb.index]
    fronted = verb.take([word for word in early if _governs_all(word, verb, conjuncts)])
    openers = take_openers(verb) if conjuncts else []
    first = clause(verb) if conjuncts else _simple(verb, subject)
    phrase = coordinate([first, *map(clause, conjuncts)], openers)
    return modifiers.preceded(fronted, modifiers.followed(phrase, shared, S), S)


def _governs_all(word: Word, verb: Word, conjuncts: list[Word]) -> bool:
    """What stands at the front governs "if A, B and C", but not "if A, B, and if C, D"."""
    if word.dep in ("aux", "neg") or not word.text or verb.first.dep == "preconj":
        return False
    later = [other for other in verb.left if other.index >= word.index]
    kinds = {other.dep for other in later} & {"advcl", "parataxis", "prep"}
    if not kinds and not any(other.lower in HEDGES | {"then"} for other in later):
        return False
    return not any(_stands_apart(conjunct, kinds) for conjunct in conjuncts)


def _stands_apart(conjunct: Word, kinds: set[str]) -> bool:
    """Whether a clause escapes the modifiers, of these kinds, at the front of the one before."""
    if conjunct.coordinator == "but" or any(mark.word == ";" for mark in conjunct.first.marks):
        return True
    own = conjunct.children if kinds == {"prep"} else conjunct.left
    rivals = {"advcl", "prep", "npadvmod"} if kinds == {"prep"} else {"advcl"}
    return any(word.dep in rivals or word.lower == "otherwise" for word in own)


def _simple(verb: Word, subject: Word) -> Phrase:
    if subject.index > verb.index:
        return _inverted(verb, subject)
    fronted = verb.take([word for word in verb.left if word.index < subject.index])
    verb.take([subject])
    if fronted and fronted[-1].dep == "aux":
        return modifiers.preceded(fronted[:-1], _auxiliary_first(fronted[-1], subject, verb), S)
    final = verb.take([word for word in verb.right[-1:] if _is_adverbial_clause(word)])
    if subject.dep == "expl":
        left = leaf(subject, Atom("NP", "thr" if subject.lower == "there" else "expl"))
        right = verbs.verb_phrase(verb, left.category)
    else:
        left, right = nouns.noun_phrase(subject), _predicate(verb)
    if right.gapped:
        left = change(left, Functor(S, "/", VP))
    return modifiers.preceded(fronted, modifiers.followed(join(left, right), final, S), S)


def _predicate(verb: Word) -> Phrase:
    if not verb.is_finite or verb.misfit:
        return verbs.verb_phrase(verb)
    return or_opaque(verb, predicate("dcl"), lambda: verbs.verb_phrase(verb))


def _is_adverbial_clause(word: Word) -> bool:
    return word.dep in ("advcl", "parataxis") and bool(word.child(*SUBJECTS))


def _auxiliary_first(auxiliary: Word, subject: Word, verb: Word) -> Phrase:
    """The "did Omar sing" of "not only did Omar sing". It may also open a question."""
    if not _can_invert(auxiliary):
        raise ParseError(f"'{auxiliary.text}' stands before its subject")
    form = "pt" if auxiliary.lemma == "have" else ""
    noun, rest = nouns.noun_phrase(subject), verbs.verb_phrase(verb, form=form)
    return join(join(seeking(auxiliary, sentence("dcl"), [noun, rest]), noun), rest)


def _can_invert(verb: Word) -> bool:
    """Whether something before the verb calls for inversion, as "never" and "only then" do."""
    before = verb.previous
    if not before or verb.marks:
        return verb.asks
    earlier = before.sentence()[0].through(before)
    negative = any(word.lemma.split("_")[0] in _INVERTING for word in earlier)
    return negative or before.lemma in ("if", "so")


def _inverted(verb: Word, subject: Word) -> Phrase:
    """The subject follows the verb: "so does Omar", "here is a lamp", "were Dana rich"."""
    argument, rest = nouns.noun_phrase(subject), [w for w in verb.right if w is not subject]
    opener = verb.left[-1] if verb.left and verb.is_finite else None
    if rest and verb.lemma == "be" and _can_invert(verb):
        state = modifiers.predicative(rest[0])
        phrase = join(join(seeking(verb, sentence("dcl"), [argument, state]), argument), state)
        return modifiers.preceded(verb.left, modifiers.followed(phrase, rest[1:], S), S)
    if opener and opener.lemma in ("so", "neither"):
        body = join(seeking(verb, sentence("inv"), [argument]), argument)
        phrase = introduce(opener, sentence("dcl"), body)
    elif opener and (opener.child("pobj", "prep") or opener.lower in PLACES):
        body = join(seeking(verb, predicate("dcl", PP), [argument]), argument)
        phrase = join(modifiers.plain(opener, PP), body)
    else:
        raise ParseError(f"the subject '{subject.text}' follows its verb")
    return modifiers.preceded(verb.left[:-1], modifiers.followed(phrase, rest, S), S)


def complement(verb: Word) -> Phrase:
    """A clause that is an argument, with the category that its own form gives it."""
    mark = verb.child("mark")
    if verb.tag == OPAQUE or (verb.first.tag.startswith("W") and not mark):
        category = sentence("em" if verb.tag == OPAQUE else "qem")
        return opaque(verb.first, verb.last, category)
    if not mark:
        return clause(verb)
    category = sentence({"that": "em", "for": "for"}.get(mark.lower, "qem"))
    return or_opaque(verb, category, lambda: subordinate(verb, category))


def subordinate(verb: Word, category: Category) -> Phrase:
    """A clause that has the category by its opening word ("if", "who") or by a unary rule."""
    conjuncts = verb.take([word for word in verb.having("conj") if word.child("mark")])
    marks = verb.take(verb.having("mark"))
    phrase = clause(verb)
    if not marks:
        if verb.is_finite and not phrase.gapped and verb.dep != "contact":
            raise ParseError(f"nothing links the clause of '{verb.text}' to the sentence")
        phrase = change(phrase, category)
    else:
        phrase = _opened(marks.pop(), category, phrase)
    for mark in reversed(marks):
        phrase = join(modifiers.plain(mark, before(category)), phrase)
    return coordinate([phrase, *(subordinate(word, category) for word in conjuncts)])


def _opened(mark: Word, category: Category, body: Phrase) -> Phrase:
    linker = Functor(category, "/", body.category)
    if whose := mark.take(mark.having("poss", "det")):  # "whose dog barks"
        opener = join(leaf(whose[0], Functor(linker, "/", N)), nouns.bare_noun(mark))
    elif which := mark.child("pobj"):  # "in which Omar lives"
        preposition = Functor(after(NP), "/", NP)
        opener = join(leaf(mark, preposition), leaf(which, Functor(linker, "\\", preposition)))
    else:
        opener = modifiers.plain(mark, linker)
    return replace(join(opener, body), gapped=False)
