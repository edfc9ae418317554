"""Clauses: a subject and its verb phrase, and the words that subordinate them."""

from dataclasses import replace

from proofprobe.syntax.category import Atom, Category, Functor
from proofprobe.syntax.derivation import ParseError
from proofprobe.syntax.english import modifiers, nouns, verbs
from proofprobe.syntax.english.phrases import (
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
    take_opener,
)
from proofprobe.syntax.english.vocabulary import HEDGES
from proofprobe.syntax.english.words import SUBJECTS, Word


def clause(verb: Word) -> Phrase:
    """An S if the verb has a subject, else a verb phrase."""
    subject = verb.child(*SUBJECTS)
    if not subject:
        return verbs.verb_phrase(verb)
    conjuncts = verb.take([word for word in verb.having("conj") if word.child(*SUBJECTS)])
    shared = verb.take([w for w in verb.right if conjuncts and w.index > conjuncts[-1].index])
    early = [word for word in verb.left if word.index < subject.index < verb.index]
    fronted = verb.take([word for word in early if _governs_all(word, verb, conjuncts)])
    opener = take_opener(verb) if conjuncts and not _opens_subject(subject) else None
    phrase = coordinate([_simple(verb, subject), *map(clause, conjuncts)], opener)
    return modifiers.preceded(fronted, modifiers.followed(phrase, shared, S), S)


def _opens_subject(subject: Word) -> bool:
    return bool(subject.child("preconj") and subject.child("conj"))


def _governs_all(word: Word, verb: Word, conjuncts: list[Word]) -> bool:
    """A condition at the front governs "if A, B and C", but not "if A, B, and if C, D"."""
    later = [other for other in verb.left if other.index >= word.index]
    if not any(other.dep == "advcl" or other.lower in HEDGES | {"then"} for other in later):
        return False
    return verb.first.dep != "preconj" and not any(
        conjunct.coordinator == "but"
        or any(mark.word == ";" for mark in conjunct.first.marks)
        or any(other.dep == "advcl" or other.lower == "otherwise" for other in conjunct.left)
        for conjunct in conjuncts
    )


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
        left, right = nouns.noun_phrase(subject), verbs.verb_phrase(verb)
    if right.gapped:
        left = change(left, Functor(S, "/", VP))
    return modifiers.preceded(fronted, modifiers.followed(join(left, right), final, S), S)


def _is_adverbial_clause(word: Word) -> bool:
    return word.dep == "advcl" and bool(word.child(*SUBJECTS))


def _auxiliary_first(auxiliary: Word, subject: Word, verb: Word) -> Phrase:
    """The "did Omar sing" of "not only did Omar sing". With nothing before it, it is a question."""
    if auxiliary.index == 0 or verb.dep not in ("ROOT", "conj"):
        raise ParseError(f"'{auxiliary.text}' stands before its subject")
    form = "pt" if auxiliary.lemma == "have" else ""
    noun, rest = nouns.noun_phrase(subject), verbs.verb_phrase(verb, form=form)
    return join(join(seeking(auxiliary, sentence("dcl"), [noun, rest]), noun), rest)


def _inverted(verb: Word, subject: Word) -> Phrase:
    """The subject follows the verb in "so does Omar" and "on the desk is a lamp"."""
    opener = verb.left[0] if len(verb.left) == 1 and verb.is_finite else None
    argument = nouns.noun_phrase(subject)
    if opener and opener.lower in ("so", "neither"):
        body = join(seeking(verb, sentence("inv"), [argument]), argument)
        return introduce(opener, sentence("dcl"), body)
    if opener and opener.child("pobj", "prep"):
        body = join(seeking(verb, predicate("dcl", PP), [argument]), argument)
        return join(modifiers.plain(opener, PP), body)
    raise ParseError(f"the subject '{subject.text}' follows its verb")


def complement(verb: Word) -> Phrase:
    """A clause that is an argument, with the category that its own form gives it."""
    mark = verb.child("mark")
    if not mark:
        return clause(verb)
    return subordinate(verb, sentence({"that": "em", "for": "for"}.get(mark.lower, "qem")))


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
