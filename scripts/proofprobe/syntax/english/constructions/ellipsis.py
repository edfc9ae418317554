"""Clauses without a verb of their own get an unpronounced copy of the one before."""

from proofprobe.syntax.english.proper_names import GIVEN_NAMES
from proofprobe.syntax.english.words import Word

_REMNANTS = ("dobj", "acomp", "prep", "npadvmod")


def gapping(word: Word) -> None:
    """In "Sue ordered fish and Tom steak", Tom ordered steak."""
    article = word.previous
    if word.dep == "conj" and word.tag == "VBP" and article and article.lower in ("the", "a"):
        word.tag, article.tag = "NN", "DT"  # the model took "and Greta the drill" for a clause
        article.attach(word, "det")
    if word.dep != "conj" or word.is_verb or not word.head:
        return
    verb = word.head if word.head.is_verb else word.head.head
    if not verb or not verb.is_finite or not (model := verb.child("nsubj")):
        return
    subject, remnants = _remnants(word, verb, model)
    if not subject:
        return
    if verb.child("neg", "ccomp", "xcomp") or verb.last is not word.last:
        verb.misfit = True  # the negation or the complement may be shared, or may not
        return
    word.attach(None)
    for part in (subject, *remnants):
        part.attach(None)
    copy = subject.last.insert_after(verb.lemma, verb.tag)
    copy.attach(verb, "conj")
    subject.attach(copy, "nsubj")
    for auxiliary in verb.having("aux"):
        copy.insert_before(auxiliary.lemma, auxiliary.tag).attach(copy, "aux")
    contrasted = {_kind(remnant) for remnant in remnants}
    edge = copy
    for other in verb.right:
        if other.dep in _REMNANTS and _kind(other) not in contrasted:
            edge = _copy(other, copy, edge if "dobj" not in contrasted else copy.sentence()[-1])
    copy.adopt(remnants)


def _remnants(word: Word, verb: Word, model: Word) -> tuple[Word | None, list[Word]]:
    """The subject of a gapped clause, and the phrases that follow its missing verb."""
    subject, partner = word.child("nsubj"), verb.child("dobj", "acomp")
    name = word.left[0] if word.left else None
    if not subject and name and name.dep in ("compound", "nmod") and word.tag != "NNP":
        pair = word.is_set_off and partner is not None and name.previous in (partner, partner.last)
        person = name.lower in GIVEN_NAMES or (pair and name.text.istitle())
        if person and model.tag == "NNP":
            subject, name.tag = name, "NNP"
    if subject and word.lower == "too" and not verb.child("dobj", "prep"):  # "and Omar too"
        word.dep = "advmod"
        return subject, [word]
    if subject and partner and word.tag.startswith(("NN", "JJ", "CD")):
        word.dep = "acomp" if word.tag == "JJ" else "dobj"
        return subject, [word]
    places = word.having("prep")
    prepositions = {_kind(other) for other in verb.having("prep")}
    parallel = word.right == places and all(_kind(place) in prepositions for place in places)
    if word.head is verb and word.is_noun and places and parallel:
        return word, places
    return None, []


def _kind(word: Word) -> str:
    return word.lemma if word.dep == "prep" else word.dep.replace("acomp", "dobj")


def _copy(phrase: Word, head: Word, edge: Word) -> Word:
    """Put an unpronounced copy of the phrase after `edge`, and give its last word."""
    copies = {}
    for word in phrase.span:
        edge = copies[word] = edge.insert_after(word.lemma, word.tag)
    for word, copy in copies.items():
        copy.attach(copies.get(word.head or word, head), word.dep)
    return edge


def likewise(word: Word) -> None:
    """The "as did Omar" of "Dana left, as did Omar" means "and so did Omar"."""
    verb = word.head
    if word.lower != "as" or not verb or verb is not word.next or verb.dep != "advcl":
        return
    if word.is_set_off and [other.dep for other in verb.right] == ["nsubj"]:
        word.tag, word.dep, word.known_lemma, verb.dep = "RB", "advmod", "so", "conj"
