"""Coordination in the tree: what each "and" joins, and at which level."""

from dataclasses import replace

from proofprobe.syntax.english.vocabulary import CONSEQUENCES, CORRELATIVES
from proofprobe.syntax.english.words import SUBJECTS, Word
from proofprobe.syntax.lemmas import can_be


def unlike_conjunct(word: Word) -> None:
    """A noun conjoined to a verb is a verb too, or else is conjoined to the verb's object."""
    verb = word.head
    if word.dep != "conj" or not word.is_noun or not verb or not verb.is_verb:
        return
    tags = [tag for tag in (verb.tag, "VBG", "VBZ") if can_be(word.lower, tag)]
    if tags and not word.child("det", "poss", "amod", "compound", "nummod"):
        word.tag = tags[0]
    elif word.tag in ("NN", "NNS") and (noun := verb.child("dobj")) and not word.child("nsubj"):
        noun.adopt([other for other in verb.right if noun.index < other.index <= word.index])


def stolen_subject(word: Word) -> None:
    """In "holds a rope and a man is climbing", the man is a subject and no second object."""
    verb, edge = word.head, word.first.previous
    if not verb or not edge or word.dep not in ("conj", "advcl", "ccomp") or word.first.marks:
        return
    if word.is_finite and not word.child("mark", *SUBJECTS):
        for noun in (edge, *edge.ancestors()):
            if noun.dep == "conj" and noun.is_noun and noun.last is edge:
                noun.attach(word, "nsubj")
                word.dep = "conj"
                return


def missed_conjunct(word: Word) -> None:
    """What follows a coordinator is conjoined to the nearest phrase of its kind before it."""
    edge = word.previous
    if not edge or not any(mark.pos == "CC" for mark in word.marks):
        return
    opened = [phrase for phrase in word.phrases_opened() if phrase.first is word]
    if not opened or any(phrase.dep == "conj" for phrase in opened):
        return
    phrase = opened[-1]
    if any(above.dep == "conj" and above.index > word.index for above in phrase.ancestors()):
        return
    earlier = [other for other in (edge, *edge.ancestors()) if other.index <= edge.index]
    alike = [other for other in earlier if other.tag[0] == phrase.tag[0]]
    if not alike:
        return
    partner = next((other for other in alike if other.dep == phrase.dep), alike[0])
    if phrase.is_finite and phrase.child(*SUBJECTS):
        partner = alike[-1]
    if partner not in phrase.ancestors() and partner.head is phrase.head:
        partner.dep = phrase.dep
    phrase.attach(partner, "conj")


def false_conjunct(word: Word) -> None:
    """In "a red and yellow toy car", "toy" has no coordinator: it modifies the noun."""
    if word.dep == "conj" and not word.first.marks:
        for above in word.ancestors():
            if above.index > word.index and above.is_noun:
                word.attach(above, "compound")
                return


def correlative(word: Word) -> None:
    """An "either", "neither" or "both" belongs to the coordination that it announces."""
    if word.lower not in CORRELATIVES or not word.next or word.children or not word.head:
        return
    heads = [word.head] if word.head.index > word.index else []
    for head in [*heads, *word.next.phrases_opened()]:
        last = head
        while conjuncts := last.having("conj"):
            last = conjuncts[-1]
            if last.coordinator in CORRELATIVES[word.lower]:
                word.tag = "CC"
                word.attach(head, "preconj")
                return
    if word.dep == "preconj":
        word.dep = "det" if word.head.is_noun else "advmod"


def contrast(word: Word) -> None:
    """In "tea, not coffee" and "but not Omar", the negation belongs to the second conjunct."""
    if word.lemma == "not" and word.marks and word.next and word.head:
        *_, phrase = word.next.phrases_opened()
        if phrase.dep in ("appos", "conj") and word.head.index < word.index:
            phrase.dep = "conj"
            word.attach(phrase, "neg")


def run_on(word: Word) -> None:
    """Clauses joined by a coordinator, a semicolon, "so" or a list are not reported speech."""
    head = word.head
    if not head or word.dep not in ("ccomp", "advcl", "parataxis") or word.child("mark"):
        return
    opening = word.last.next
    if word.index > head.index or not word.is_finite or not word.child(*SUBJECTS) or not opening:
        return
    listed = any(conjunct.child(*SUBJECTS) for conjunct in head.having("conj"))
    linked = any(mark.word == ";" or mark.pos == "CC" for mark in opening.marks)
    if linked or (opening.marks and (listed or opening.lower in CONSEQUENCES)):
        word.replace(head, "conj")
        word.adopt([other for other in head.left if other.index < word.index])


def gather_conjuncts(word: Word) -> None:
    """spaCy chains conjuncts; here they are all dependents of the first that they can join."""
    while word.dep == "conj" and (head := word.head) and head.head and _belongs_higher(word, head):
        word.attach(head.head)


def _belongs_higher(word: Word, head: Word) -> bool:
    if not word.is_verb:
        return head.dep == "conj" and word.last is head.last and head.first.dep != "preconj"
    if word.child("mark"):
        return False
    if not head.is_verb:  # a verb goes with a verb, but a participle can go with an adjective
        participle = not word.is_finite and (head.tag.startswith("JJ") or not word.children)
        return word.last is head.last and head.dep != "nsubj" and not participle
    if word.child(*SUBJECTS):
        if head.dep == "conj":
            return head.first.dep != "preconj" and not head.child("mark")
        embedded = head.dep in ("ccomp", "advcl") and head.head and head.head.index < head.index
        closed = word.coordinator and word.is_set_off and head.having("conj") == [word]
        return not head.child(*SUBJECTS) or bool(embedded and closed)
    if word.is_finite and not head.is_finite:
        return not any(above.head and above.head.child("expl") for above in head.ancestors())
    same_level = word.is_finite == head.is_finite and word.tag == head.tag
    return head.dep == "conj" and same_level and not head.child("mark", "preconj", "neg", *SUBJECTS)


def lift_condition(word: Word) -> None:
    """A condition at the end governs both verbs of "Dana sings and dances if Omar plays"."""
    head = word.head
    if word.dep != "advcl" or not head or not word.child(*SUBJECTS):
        return
    if head.dep == "conj" and word.last is head.last and not head.child("mark", *SUBJECTS):
        word.attach(head.head)


def corrective_negation(word: Word) -> None:
    """The "not" of "is not tall but rich" denies the first conjunct alone."""
    if word.lemma != "not" or not word.next or not word.head:
        return
    for phrase in word.next.phrases_opened():
        if (conjunct := phrase.child("conj")) and conjunct.coordinator == "but":
            if not conjunct.is_finite:
                word.attach(phrase, "advmod")
            return


def list_comma(word: Word) -> None:
    """The comma of "A, B or C" stands for the coordinator that ends the list."""
    if word.dep != "conj" or word.coordinator or not word.head:
        return
    later = [other for other in word.head.having("conj") if other.index > word.index]
    spoken = [other.coordinator for other in word.having("conj") + later if other.coordinator]
    word.first.marks = [
        replace(mark, lemma=spoken[0] if spoken and mark.word == "," else "and")
        if mark.word in (",", ";")
        else mark
        for mark in word.first.marks
    ]


def shared_agent(word: Word) -> None:
    """In "was peeled and sliced by Dana", Dana does both."""
    verb = word.head
    if word.lower != "by" or not verb or verb.dep != "conj" or verb.children != [word]:
        return
    if (first := verb.head) and first.tag == verb.tag == "VBN" and first.right[0].dep == "conj":
        word.attach(first)
