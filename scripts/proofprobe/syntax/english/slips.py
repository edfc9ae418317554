"""Slips that the tagger and dependency parser make again and again, each mended as a kind."""

from proofprobe.syntax.english.vocabulary import (
    FIXED_EXPRESSIONS,
    FLOATING,
    LINKS,
    NUMERAL_MODIFIERS,
    SUBORDINATORS,
)
from proofprobe.syntax.english.words import PREMODIFIERS, SUBJECTS, Word
from proofprobe.syntax.lemmas import can_be

_FORMS_AFTER = {"be": ("VBG", "VBN")} | dict.fromkeys(("become", "get", "have"), ("VBN",))


def vague_label(word: Word) -> None:
    """Where the parser could not name a verb's dependent, its tag decides."""
    verb = word.head
    if not verb or not verb.is_verb:
        return
    incorporated = word.next is verb and verb.tag == "VBG" and not word.left  # "is ice skating"
    if incorporated and word.dep in ("dep", "npadvmod"):
        word.dep = "compound"
    elif (word.lower, word.dep) == ("so", "dep") or (word.lower == "still" and not word.is_noun):
        word.dep, word.tag = "advmod", "RB"
    elif word.dep == "dep" and (word.lower in FLOATING or word.tag == "RB"):
        word.dep = "advmod"
    elif word.dep == "dep" and word.tag in ("VBG", "VBN", "JJ"):
        word.dep = "advcl"


def impossible_label(word: Word) -> None:
    """A label that the word's own dependents contradict, or a head that takes no dependents."""
    head = word.head
    if not head:
        return
    if word.dep in ("dep", "advmod", "prt") and word.tag in ("IN", "RP") and word.child("pobj"):
        word.dep, word.tag = "prep", "IN"
    elif word.dep in ("ccomp", "xcomp") and word.is_noun and not word.child("nsubj", "aux"):
        word.dep = "dobj"
    elif word.dep == "advcl" and [mark.lower for mark in word.having("mark")] == ["that"]:
        word.dep = "ccomp" if word.index > head.index else "advcl"
    elif head.dep == "aux" and head.head:
        word.attach(head.head)
    elif word.dep in ("advmod", "npadvmod") and word.next in head.having("mark"):
        word.attach(word.next)  # "long before", "two days after"


def impossible_tag(word: Word) -> None:
    """A tag that the word's place contradicts."""
    plural = word.tag == "NNPS" and can_be(word.lower, "NNS")
    if word.index == 0 and (plural or word.lower == "people"):  # the capital makes no name
        word.tag = "NNS"
    elif word.tag == "PRP" and word.dep == "poss":
        word.tag = "PRP$"
    elif word.tag == "VBG" and word.dep in ("nsubj", "dobj", "pobj") and word.child("det"):
        word.tag = "NN"
    elif word.tag in ("JJ", "RB") and word.next and word.next.lower == "than":
        word.tag += "R" if can_be(word.lower, "JJR") else ""


def subordinator(word: Word) -> None:
    """An "as soon as", "provided" or "in order to" depends on its clause, like "if" or "to"."""
    opens = word.lower in SUBORDINATORS or word.lower == "in order to"
    if not opens or not word.head or word.dep not in ("prep", "mark", "aux", "advmod"):
        return
    verb = next((child for child in word.right if child.is_verb), None)
    if verb and (word.tag == "TO" or (verb.is_finite and not verb.child("mark"))):
        word.dep = "advcl"
        word.tag = "TO" if word.tag == "TO" else "IN"
        verb.replace(word, "aux" if word.tag == "TO" else "mark")
        verb.adopt(word.right)
    elif word.tag == "TO" and word.head.dep == "xcomp":
        word.head.dep = "advcl"


def verb_read_as_noun(word: Word) -> None:
    """Where a clause is needed, "Omar dances" is one: a name makes no such compound."""
    subject = word.previous
    needed = not word.head or (word.dep == "conj" and word.head.is_verb)
    if not needed or not subject or subject.head is not word or word.child(*SUBJECTS):
        return
    tense = "VBP" if subject.tag == "NNS" else "VBZ"
    clash = subject.tag in ("NNP", "NNS") or word.first.lemma in ("a", "every", "each")
    if subject.is_noun and (clash or word.is_verb) and can_be(word.lower, tense):
        subject.adopt(word.having("det", "poss", *PREMODIFIERS))
        subject.dep, word.tag = "nsubj", tense


def stranded_auxiliary(word: Word) -> None:
    """An auxiliary of something that is no verb is the verb itself: "they have too"."""
    auxiliaries = word.having("aux")
    if auxiliaries and not word.is_verb and auxiliaries[-1].is_verb:
        verb = auxiliaries[-1]
        verb.replace(word, "acomp" if word.tag == "JJ" else "dobj" if word.is_noun else "advmod")
        verb.adopt([w for w in word.left if w.index < verb.index or w.dep == "neg"])


def form_after_auxiliary(word: Word) -> None:
    """A verb has the form that the auxiliary before it calls for, if its spelling allows."""
    verb = word.head if word.dep == "aux" and word.head else word
    auxiliaries = [other for other in verb.having("aux") if other.index < word.index]
    if not auxiliaries:
        return
    if auxiliaries[-1].lower == "'s" and word.lower in ("been", "got"):
        auxiliaries[-1].known_lemma = "have"
    wanted = _FORMS_AFTER.get(auxiliaries[-1].lemma, ("VB",))
    possible = [tag for tag in wanted if can_be(word.lower, tag)]
    if "VBN" in wanted and word.is_verb and word.lower.endswith(("d", "t")):  # "cut", "spread"
        possible.append("VBN")
    if possible and word.tag not in (*wanted, "TO"):
        word.tag = possible[0]


def form_without_auxiliary(word: Word) -> None:
    """A main verb with a subject has tense, and one that modifies a noun has none."""
    if word.child("aux"):
        return
    if word.dep == "acl" and word.tag == "VBD" and not word.child("mark", *SUBJECTS):
        word.tag = "VBN"
    elif word.child(*SUBJECTS) and (word.dep in ("ROOT", "conj", "relcl") or word.child("mark")):
        tense = {"VB": "VBP", "NNS": "VBZ", "NN": "VBP"}.get(word.tag)
        if word.tag == "VBN" and not word.head and not word.child("prep"):
            tense = "VBD"
        if tense and word.lower != "be" and can_be(word.lower, tense):
            word.tag = tense


def determiner(word: Word) -> None:
    """A word before a noun is its determiner if, and only if, it is tagged as one."""
    if not word.head or word.index > word.head.index:
        return
    if word.dep == "det" and word.tag.startswith(("JJ", "NN", "CD", "RB")):
        word.dep = "amod"
    elif word.tag == "PDT" and word.dep in PREMODIFIERS:
        word.dep = "predet"
    elif word.tag == "DT" and word.dep in PREMODIFIERS and word.head.is_noun:
        word.dep = "det"
    elif word.lower == "that" and word.dep == "det" and word.head.tag == "NNP":
        verb = word.head.head
        if verb and verb.head and verb.is_finite and not verb.child("mark"):
            word.tag = "IN"
            word.attach(verb, "mark")


def object_of_preposition(word: Word) -> None:
    """A noun or colour right after a preposition is its object, whatever its label."""
    if word.tag not in ("IN", "TO") or word.dep not in ("prep", "dative") or not word.next:
        return
    if word.right:
        child = word.right[0]
        nominal = child.is_noun or (child.tag == "JJ" and not child.child("nsubj"))
        if nominal and child.dep != "conj" and not child.child("nsubj"):
            child.dep = "pobj"
        elif child.dep == "pcomp" and child.tag == "IN":
            child.dep = "prep"
    elif word.lower in FIXED_EXPRESSIONS:
        *_, phrase = word.next.phrases_opened()
        if phrase not in word.ancestors():
            phrase.attach(word, "pcomp" if phrase.is_verb else "pobj")


def separate_adverbials(word: Word) -> None:
    """Unlike "out of the water", "high in the air" and "from May to June" are two modifiers."""
    head = word.head
    if word.dep != "prep" or not head or not head.head or word.last is not head.last:
        return
    adverb = head.dep in ("advmod", "prt") and head.head.index < head.index
    if (adverb and word.lower not in LINKS) or (head.dep == "prep" and head.child("pobj")):
        word.attach(head.head)


def numeral_modifier(word: Word) -> None:
    """An "at least", or one of its kind, modifies the next word."""
    if word.lower in NUMERAL_MODIFIERS and word.next:
        if word in word.next.ancestors():
            *_, phrase = word.next.phrases_opened()
            phrase.replace(word, "advmod")
            phrase.adopt(list(word.children))
        word.attach(word.next, "advmod")
