"""Slips that the tagger and dependency parser make again and again, each mended as a kind."""

from proofprobe.syntax.english.vocabulary import (
    AGENTS,
    FIXED_EXPRESSIONS,
    ING_NOUNS,
    LINKS,
    NUMERAL_MODIFIERS,
)
from proofprobe.syntax.english.words import SUBJECTS, Word
from proofprobe.syntax.lemmas import can_be

_PREMODIFIERS = ("amod", "compound", "nmod", "nummod", "npadvmod", "quantmod")


def mislabelled(word: Word) -> None:
    """Where the label is vague or cannot be right, the tag decides."""
    head = word.head
    if not head:
        return
    if (
        word.dep in ("dep", "npadvmod")
        and word.next is head
        and head.tag == "VBG"
        and not word.left
    ):
        word.dep = "compound"  # "is ice skating"
    elif word.lower == "still" and head.is_verb:
        word.dep, word.tag = "advmod", "RB"
    elif word.dep == "dep" and head.is_verb:
        if word.lower in ("all", "both", "each") or word.tag == "RB":
            word.dep = "advmod"
        elif word.tag in ("VBG", "VBN", "JJ"):
            word.dep = "advcl"
    if word.dep in ("dep", "advmod", "prt") and word.tag in ("IN", "RP") and word.child("pobj"):
        word.dep, word.tag = "prep", "IN"
    elif word.dep in ("ccomp", "xcomp") and word.is_noun and not word.child("nsubj", "aux"):
        word.dep = "dobj"
    elif word.dep == "advcl" and [mark.lower for mark in word.having("mark")] == ["that"]:
        word.dep = "ccomp" if word.index > head.index else "advcl"
    elif head.dep == "aux" and head.head:
        word.attach(head.head)
    elif word.dep == "advmod" and word.next and word.next.dep == "mark" and word.next.head is head:
        word.attach(word.next)  # "long before"


def verb_read_as_noun(word: Word) -> None:
    """ "Omar dances" is a clause where one is needed: a name makes no such compound."""
    subject = word.previous
    needed = not word.head or (word.dep == "conj" and word.head.is_verb)
    if not needed or not subject or subject.head is not word or word.child(*SUBJECTS):
        return
    tense = "VBP" if subject.tag == "NNS" else "VBZ"
    clash = subject.tag in ("NNP", "NNS") or word.first.lemma in ("a", "every", "each")
    if subject.is_noun and (clash or word.is_verb) and can_be(word.lower, tense):
        subject.adopt(
            [other for other in word.left if other.dep in ("det", "poss", *_PREMODIFIERS)]
        )
        subject.dep, word.tag = "nsubj", tense


def stranded_auxiliary(word: Word) -> None:
    """An auxiliary of something that is no verb is the verb itself: "they have too"."""
    auxiliaries = word.having("aux")
    if auxiliaries and not word.is_verb and auxiliaries[-1].is_verb:
        verb = auxiliaries[-1]
        verb.replace(word, "acomp" if word.tag == "JJ" else "dobj" if word.is_noun else "advmod")
        verb.adopt([w for w in word.left if w.index < verb.index or w.dep == "neg"])


def verb_form(word: Word) -> None:
    """A verb has the form that its auxiliary, or its lack of one, calls for."""
    auxiliaries = [other for other in word.left if other.dep == "aux"]
    if word.dep == "aux" and word.head:
        auxiliaries = [w for w in word.head.having("aux") if w.index < word.index]
    if auxiliaries:
        last = auxiliaries[-1]
        if last.lower == "'s" and word.lower in ("been", "got"):
            last.known_lemma = "have"
        wanted = {"be": ("VBG", "VBN"), "get": ("VBN",), "have": ("VBN",)}.get(last.lemma, ("VB",))
        if word.tag not in (*wanted, "TO"):
            same = "VBN" in wanted and word.tag in ("VBD", "VB", "VBP") and word.lower[-1] in "dt"
            word.tag = next(
                (t for t in wanted if can_be(word.lower, t)), "VBN" if same else word.tag
            )
    elif word.child(*SUBJECTS) and (not word.head or word.dep == "conj" or word.child("mark")):
        tense = {"VB": "VBP", "NNS": "VBZ", "NN": "VBP"}.get(word.tag)
        if word.tag == "VBN" and not word.head and not word.child("prep"):
            tense = "VBD"
        if tense and word.lower != "be" and can_be(word.lower, tense):
            word.tag = tense


def progressive(word: Word) -> None:
    """In "is rock climbing" and "is boiling water", the -ing word is the verb."""
    noun = word.child("dobj")
    if word.lemma != "be" or not noun or word.child("expl") or noun.child("det", "poss", "nummod"):
        return
    if _could_be_gerund(noun) and not noun.child("amod"):
        verb = noun
    elif _could_be_gerund(noun.first) and noun.first.head is noun and word.lower in ("is", "was"):
        verb = noun.first
        verb.replace(noun, "dobj")
    else:
        return
    verb.tag = "VBG"
    verb.replace(word, "aux")
    verb.adopt(list(word.children))


def passive(word: Word) -> None:
    """An adjective with a "by" phrase after "be" is a passive verb."""
    copula = word.head
    if word.dep == "acomp" and copula and copula.lemma == "be" and can_be(word.lower, "VBN"):
        if any(other.lower == "by" for other in word.right + copula.right):
            word.tag = "VBN"
            word.replace(copula, "aux")
            word.adopt(list(copula.children))


def _could_be_gerund(word: Word) -> bool:
    return word.tag in ("NN", "VBG") and word.lower not in ING_NOUNS and can_be(word.lower, "VBG")


def swallowed_participle(word: Word) -> None:
    """In "no man sawing logs", the man is the head: this is not a compound noun."""
    noun = word.previous
    if not noun or not noun.is_noun or word.marks or not _could_be_gerund(word):
        return
    top = word.head if word.dep in _PREMODIFIERS else word
    if not top or noun.head not in (word, top) or noun.dep not in _PREMODIFIERS:
        return
    exists = top.head is not None and top.head.child("expl") and (word.tag == "VBG" or top is word)
    if top.dep in ("dobj", "pobj", "conj") and (noun.lemma in AGENTS or exists):
        earlier = [other for other in top.left + word.left if other.index < noun.index]
        noun.replace(top, "dobj")
        noun.adopt(earlier)
        word.tag = "VBG"
        word.attach(noun, "acl")
        if top is not word:
            top.attach(word, "dobj")


def determiner(word: Word) -> None:
    """A word before a noun is its determiner if, and only if, it is tagged as one."""
    if not word.head or word.index > word.head.index:
        return
    if word.dep == "det" and word.tag.startswith(("JJ", "NN", "CD", "RB")):
        word.dep = "amod"
    elif word.tag == "DT" and word.dep in _PREMODIFIERS and word.head.is_noun:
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
    """ "High in the air" and "from May to June" are two modifiers, unlike "out of the water"."""
    head = word.head
    if word.dep != "prep" or not head or not head.head or word.last is not head.last:
        return
    if (head.dep == "prep" and head.child("pobj")) or (head.dep in ("advmod", "prt") and word.lower not in LINKS and head.head.index < head.index):
        word.attach(head.head)


def numeral_modifier(word: Word) -> None:
    """ "At least" and its like modify the next word."""
    if word.lower in NUMERAL_MODIFIERS and word.next:
        if word in word.next.ancestors():
            *_, phrase = word.next.phrases_opened()
            phrase.replace(word, "advmod")
            phrase.adopt(list(word.children))
        word.attach(word.next, "advmod")
