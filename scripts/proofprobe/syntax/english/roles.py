"""A dependency parser gives any string a tree, so check that each word can play its role."""

from proofprobe.syntax.derivation import ParseError
from proofprobe.syntax.english.vocabulary import ARTICLES, PARTICLES, PLACE_PRONOUNS, TIME_NOUNS
from proofprobe.syntax.english.words import SUBJECTS, Word

_NOMINAL = ("NN", "PRP", "CD", "DT", "PDT", "JJ", "VB", "MD", "WP", "WDT", "FW")
_ADVERBIAL = ("RB", "RP", "JJ", "IN", "DT", "WRB", "CC", "UH", "VB", "NN", "CD", "PDT")
_ATTRIBUTIVE = ("NN", "JJ", "VB", "CD", "RB", "FW", "AFX", "IN", "RP", "PRP$")
_TAGS = {  # label: what the tag of a word with that label can begin with
    **dict.fromkeys(("nsubj", "dobj", "poss", "appos"), _NOMINAL),
    **dict.fromkeys(("amod", "compound", "nmod", "nummod"), _ATTRIBUTIVE),
    **dict.fromkeys(("advmod", "neg", "quantmod", "predet", "intj"), _ADVERBIAL),
    **dict.fromkeys(("xcomp", "ccomp", "relcl", "cleft", "contact"), ("VB", "MD", "JJ")),
    **dict.fromkeys(("pobj", "npadvmod"), (*_NOMINAL, "RB")),
    "aux": ("VB", "MD", "TO"),
}


def check_role(word: Word) -> None:
    """Raise ParseError if the word cannot be what the tree makes of it."""
    if fault := _fault(word):
        raise ParseError(f"not a sentence: '{word.text}' {fault}")


def _fault(word: Word) -> str:
    head = word.head
    if not head:
        complete = word.is_finite and word.child(*SUBJECTS)
        return "" if complete or _is_caption(word) else "is not a finite verb with a subject"
    if word.lower in PLACE_PRONOUNS:
        return ""
    if word.lower in ARTICLES and word.tag in ("DT", "PRP$") and not _determines(word, head):
        return "has no noun"
    if word.lower in ("or", "nor") or word.dep in ("dep", "punct", "meta", "parataxis"):
        return "has no place in it"
    if not word.tag.startswith(_TAGS.get(word.dep, "")):
        return "cannot stand where it does"
    if word.tag in ("IN", "TO") and word.dep not in ("mark", "aux", "quantmod", "stranded"):
        stands_alone = word.lower in PARTICLES or (head.index > word.index and head.dep != "ROOT")
        if not (word.right or word.gapped or stands_alone):
            return "has no object"
    if word.dep == "nsubj" and word is not head.child(*SUBJECTS):
        return "is a second subject"
    if word.dep == "advcl" and word.tag == "VB" and not word.child("aux", "mark"):
        return "is a verb with no role"
    if word.is_noun and not _noun_fits(word, head):
        return "is a noun with no role"
    return ""


def _is_caption(root: Word) -> bool:
    """A whole noun phrase, with what it is doing, or where it is."""
    noun = root.child("nsubj") if root.tag in ("VBG", "VBN") and not root.child("aux") else root
    if not noun or noun.tag not in ("NN", "NNS"):
        return False
    determined = noun.tag == "NNS" or noun.child("det", "poss", "nummod")
    return bool(
        determined and (noun is not root or noun.last.index > noun.index + 1 or noun.child("acl"))
    )


def _determines(word: Word, head: Word) -> bool:
    nominal = word.dep in ("det", "poss") and not head.is_finite
    return word.index < head.index and (nominal or head.tag.startswith(("CD", "JJ", "RB")))


def _noun_fits(noun: Word, head: Word) -> bool:
    if noun.dep == "conj":
        return not head.is_verb or not (head.is_finite or head.child(*SUBJECTS))
    if noun.dep == "appos":
        return noun.is_set_off or ("NNP" in (noun.tag, head.tag) and not noun.child("det"))
    if noun.dep in ("npadvmod", "advmod", "advcl") and head.is_verb:
        subject = head.child(*SUBJECTS)
        fronted = subject is not None and noun.index < subject.index
        return noun.lemma in TIME_NOUNS or not (fronted or noun.tag == "NNP")
    return True
