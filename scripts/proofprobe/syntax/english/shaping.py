"""Where dependency grammar and CCG analyse a construction differently, reshape the tree."""

from proofprobe.syntax.english.vocabulary import (
    DIRECTIONS,
    FOCUS,
    GERUND_TAKERS,
    MOTION_VERBS,
    NUMERAL_MODIFIERS,
    RELATIVE_ADVERBS,
    RELATIVE_PRONOUNS,
    SUBORDINATORS,
)
from proofprobe.syntax.english.words import SUBJECTS, Word

_ARGUMENTS = ("dobj", "acomp", "xcomp", "ccomp", "place")


def label_arguments(word: Word) -> None:
    """The labels of a verb's arguments say what category they have."""
    if word.dep == "prt":
        word.dep, word.tag = "advmod", "RP"
    elif word.dep == "dative":
        word.dep = "prep" if word.tag in ("IN", "TO") else "dobj"
    elif word.dep == "oprd" or (word.dep == "acomp" and word.is_noun and word.child("det")):
        word.dep = "dobj" if word.is_noun else "acomp"
    elif word.dep == "dobj" and word.tag.startswith("JJ") and not word.child("det"):
        word.dep = "dobj" if word.lower in ("many", "more", "most", "several", "few") else "acomp"


def open_clause(word: Word) -> None:
    """A relative pronoun or subordinator is the `mark` of its clause, and may leave a gap there."""
    if word.lower in RELATIVE_ADVERBS and word.head and word.dep == "advmod":
        if verb := _opened_clause(word):
            word.attach(verb, "mark")
        return
    pronoun = word.lower in RELATIVE_PRONOUNS and word.dep not in ("det", "mark")
    if not word.head or not (pronoun or word.lower == "whose"):
        return
    phrase = word if pronoun else word.head
    if phrase.dep == "pobj" and phrase.head and phrase.head.index < phrase.index:
        phrase = phrase.head
    verb = _opened_clause(phrase)
    if not verb or not phrase.head or (word.lower == "that" and word.tag == "DT" and verb.dep != "relcl"):
        return
    if phrase.dep in ("dobj", "pobj"):
        _leave_gap(phrase.head)
    phrase.attach(verb, "mark")


def _opened_clause(phrase: Word) -> Word | None:
    """The subordinate clause that begins with the phrase."""
    for verb in phrase.ancestors():
        if verb.index > phrase.index and verb.head and verb.is_verb:
            if verb.dep not in ("xcomp", "ccomp") or verb.head.index < phrase.index:
                return verb
            if verb.child(*SUBJECTS) and not verb.head.head:
                return verb
    return None


def _leave_gap(word: Word) -> None:
    word.gapped = True
    if word.dep == "prep" and word.head and word.head.is_verb:
        word.dep = "place"
    for conjunct in word.having("conj"):
        if not conjunct.child("dobj", "mark") and conjunct.first.tag not in ("WP", "WDT"):
            _leave_gap(conjunct)


def find_gap(word: Word) -> None:
    """In "the book (that) Dana read", a verb or preposition at the end lacks its object."""
    marks = [mark.lower for mark in word.having("mark")]
    if word.dep != "relcl" or not word.child(*SUBJECTS) or marks not in ([], ["that"]):
        return
    path = [word]
    while below := [w for w in path[-1].right if w.dep in ("xcomp", "ccomp", "prep", "place")]:
        path.append(below[-1])
    if any(step.gapped or any(child.gapped for child in step.children) for step in path):
        return
    verb = next(step for step in reversed(path) if step.is_verb or step is word)
    _leave_gap(path[-1] if path[-1].tag == "IN" and not path[-1].children else verb)


def raise_subject(word: Word) -> None:
    """In "saw Omar leave" and "with its mouth open", the inner subject is an object."""
    subject, head = word.child("nsubj"), word.head
    if not subject or not head or word.is_finite or word.child("mark"):
        return
    if word.dep == "pcomp":
        subject.attach(head, "pobj")
        word.attach(subject, "acl")
    elif word.dep in ("ccomp", "xcomp") and head.is_verb:
        subject.attach(head, "dobj")
        word.dep = "xcomp" if word.is_verb else "dobj" if word.is_noun else "acomp"
    elif word.dep == "advcl" and word.index > head.index:
        subject.attach(head, "npadvmod")
        word.attach(subject, "acl")


def absolute_with(word: Word) -> None:
    """In "with a dog running behind", "with" is a preposition and the participle modifies."""
    mark, subject = word.child("mark"), word.child("nsubj")
    if mark and subject and mark.lower in ("with", "without") and not word.is_finite:
        mark.attach(word.head, "prep")
        subject.attach(mark, "pobj")
        word.attach(subject, "acl")


def complete_copula(word: Word) -> None:
    """A copula without an argument takes the place or state that follows it as one."""
    if word.lemma != "be" or word.dep == "aux" or word.child("expl") or word.gapped:
        return
    for child in word.right:
        if child.lower in DIRECTIONS and not child.child("det") and child.child("prep"):
            child.dep, child.tag = "acomp", "JJ"
    if word.child(*_ARGUMENTS):
        return
    places = word.having("prep") + [w for w in word.having("advmod") if w.child("prep", "pobj")]
    if after := [place for place in places if place.index > word.index]:
        min(after, key=lambda place: place.index).dep = "place"
    elif adverbs := [w for w in word.right if w.dep == "advmod" and w.lower not in ("too", "also")]:
        next((w for w in adverbs if not w.lower.endswith("ly")), adverbs[-1]).dep = "acomp"


def existential(word: Word) -> None:
    """All that follows the noun in "there is no dog barking outside" describes the noun."""
    there = word.child("expl")
    pivot = word.child("dobj") or word.child("nsubj")
    if not there or not pivot or pivot.index < word.index:
        return
    pivot.dep = "dobj"
    for child in word.right:
        own_clause = child.child(*SUBJECTS) and child.dep in ("conj", "advcl", "ccomp")
        if child.index > pivot.index and not own_clause:
            noun_conjunct = child.dep == "conj" and not child.is_verb
            modifies = child.is_verb or child.tag == "JJ"
            child.attach(pivot, "conj" if noun_conjunct else "acl" if modifies else "")


def dummy_it(word: Word) -> None:
    """Clefts ("it is Dana who sings") and extraposition ("it is true that ...")."""
    subject, focus = word.child("nsubj"), word.child("dobj", "acomp")
    if word.lemma != "be" or not subject or subject.lower != "it" or not focus:
        return
    for clause in [*word.having("ccomp", "relcl"), *focus.having("ccomp", "relcl", "acl")]:
        if clause.is_finite and (mark := clause.child("mark")):
            named = focus.tag in ("NNP", "PRP")
            if not clause.child(*SUBJECTS) or clause.gapped:
                if named or clause.head is word:
                    subject.dep = "expl"
                    clause.attach(word, "cleft")
            elif mark.lower == "that":
                subject.dep = "expl"
                clause.attach(word, "ccomp")


def adverbial_or_argument(word: Word) -> None:
    """Participles and infinitives are arguments only of verbs that ask for them."""
    head = word.head
    if not head or not word.is_verb:
        return
    if word.dep == "xcomp" and head.is_verb and not head.child("dobj"):
        gerund = word.tag == "VBG" and not word.child("aux")
        if head.lemma not in GERUND_TAKERS if gerund else head.lemma in MOTION_VERBS:
            word.dep = "advcl"
    elif word.dep == "acl" and word.is_finite and word.child("mark") and word.child(*SUBJECTS):
        word.dep = "ccomp"
    elif word.dep == "ccomp" and any(m.lower in SUBORDINATORS - {"if"} for m in word.having("mark")):
        word.dep = "advcl"


def comparison(word: Word) -> None:
    """In "taller than Omar is", "than" is a preposition whose object is a clause."""
    head = word.head
    if word.dep == "mark" and word.lower in ("than", "as") and head and head.head:
        if word.lower == "than" or any(w.lower == "as" for w in head.head.left):
            word.attach(head.head, "prep")
            head.attach(word, "pcomp" if head.is_verb else "pobj")


def premodifiers(word: Word) -> None:
    """Nouns before a noun all modify it; "not" and "almost" before a determiner modify the NP."""
    head = word.head
    if not head or not head.head or word.index > head.index:
        return
    if head.dep in ("compound", "nmod") and word.dep in ("compound", "amod", "nmod", "det", "poss"):
        word.attach(head.head)
    elif head.dep in ("det", "predet") and word.lower in FOCUS:
        word.attach(head.head, "advmod")
    elif head.dep == word.dep == "advmod" and head.head.dep in ("advmod", "amod", "acomp"):
        if head.index < head.head.index:
            word.attach(head.head)


def possessor(word: Word) -> None:
    """The words before a possessor belong to it: "the old man's hat"."""
    if word.dep == "poss" and word.child("case") and word.head:
        earlier = [w for w in word.head.left if w.index < word.index]
        word.adopt([w for w in earlier if w.dep in ("det", "amod", "compound", "nummod", "poss")])


def count(word: Word) -> None:
    """The "at least" before a noun's numeral modifies the numeral."""
    if word.lower in NUMERAL_MODIFIERS and word.head:
        for sibling in word.head.children:
            if sibling.index == word.index + 1 and sibling.tag == "CD":
                word.attach(sibling, "advmod")
                return


def gather_conjuncts(word: Word) -> None:
    """spaCy chains conjuncts; here they are all dependents of the first that they can join."""
    while word.dep == "conj" and (head := word.head) and head.head and _belongs_higher(word, head):
        word.attach(head.head)


def _belongs_higher(word: Word, head: Word) -> bool:
    if head.dep == "conj" and not word.is_verb:
        return word.last is head.last and head.first.dep != "preconj"
    if not word.is_verb or not head.is_verb or word.child("mark"):
        return False
    if word.child(*SUBJECTS):
        if head.dep == "conj":
            return head.first.dep != "preconj" and not head.child("mark")
        return not head.child(*SUBJECTS) and not (head.dep == "relcl" and not head.head.head)
    if word.is_finite and not head.is_finite:
        return True
    same_level = word.is_finite == head.is_finite and word.tag == head.tag
    return head.dep == "conj" and same_level and not head.child("mark", "preconj", "neg", *SUBJECTS)


def lift_condition(word: Word) -> None:
    """A condition at the end governs both verbs of "Dana sings and dances if Omar plays"."""
    head = word.head
    if word.dep == "advcl" and word.child(*SUBJECTS) and head and word.last is head.last:
        if head.dep == "conj" and not head.child(*SUBJECTS) and not head.child("mark"):
            word.attach(head.head)


SHAPES = (
    label_arguments,
    comparison,
    open_clause,
    absolute_with,
    raise_subject,
    existential,
    find_gap,
    dummy_it,
    complete_copula,
    adverbial_or_argument,
    premodifiers,
    possessor,
    count,
    gather_conjuncts,
    lift_condition,
)
