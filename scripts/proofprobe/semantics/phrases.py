"""Regroups a derivation so that a phrase with a template of its own stands as one word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from proofprobe.semantics.templates import Template, Templates
from proofprobe.syntax.category import Atom, Functor, agree
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMERALS = {word: value for value, word in enumerate(SMALL.split())} | {
    word: value * 10 for value, word in enumerate(TENS.split(), 2)
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
NOUN, NOUN_PHRASE = Atom("N"), Atom("NP")


@dataclass(frozen=True, slots=True)
class Phrase(Leaf):
    """Several words that have found their template."""

    template: Template


def number(words: Sequence[str]) -> int | None:
    """The whole number that words such as "twenty-five" or "3,000" spell."""
    groups: list[int] = []
    for word in re.split(r"[-_ ]", " ".join(words).lower()):
        if word in SCALES:
            smaller = [group for group in groups if group < SCALES[word]]
            groups = [*groups[: len(groups) - len(smaller)], (sum(smaller) or 1) * SCALES[word]]
            continue
        digits = re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", word)
        value = int(word.replace(",", "")) if digits else NUMERALS.get(word)
        if value is None or (groups and (digits or groups[-1] % 10 or groups[-1] <= value)):
            return None
        groups.append(value)
    return sum(groups)


def match(pattern: Sequence[str], words: Sequence[Leaf], start: int) -> tuple[int, str] | None:
    """Where `pattern` ends if it stands at `start`, and the lemma that the phrase gets.

    <number> stands for a numeral and <TAG> for a word with that tag; either gives the lemma.
    """
    lemma, position, rest = "_".join(pattern), start, list(pattern)
    while rest:
        if position == len(words):
            return None
        word, end = words[position], position + 1
        if rest[0] == "<number>":
            while end < len(words) and number([w.word for w in words[position : end + 1]]):
                end += 1
            if (value := number([w.word for w in words[position:end]])) is None:
                return None
            lemma, taken = str(value), 1
        elif rest[0] == f"<{word.pos}>":
            lemma, taken = word.lemma, 1
        else:
            forms = (word.lemma.split("_"), word.word.lower().split())
            if not (taken := next((len(f) for f in forms if f == rest[: len(f)]), 0)):
                return None
        position, rest = end, rest[taken:]
    return position, lemma


def regroup(derivation: Derivation, templates: Templates) -> Derivation:
    """Fuse each listed phrase that opens a constituent and is followed by one complement."""
    words = leaves(derivation)
    found = [_phrases_at(start, words, templates) for start in range(len(words))]

    def visit(tree: Derivation, start: int) -> tuple[Derivation, int]:
        for end, lemma, template in found[start]:
            for rest, trailing in _remainders(tree, end - start):
                category = Functor(tree.category, "/", rest.category) if rest else tree.category
                if templates.host(template, category) is not None:
                    text = " ".join(word.word for word in words[start:end])
                    phrase = Phrase(category, text, lemma, words[start].pos, template)
                    if rest is None:
                        return phrase, end
                    rest, end = visit(rest, end)
                    fused = Node(tree.category, "fa", (phrase, rest))
                    for modifier in trailing:
                        modifier, end = visit(modifier, end)
                        fused = Node(tree.category, "ba", (fused, modifier))
                    return fused, end
        if isinstance(tree, Leaf):
            return tree, start + 1
        children = []
        for child in tree.children:
            child, start = visit(child, start)
            children.append(child)
        return _share_determiner(_name(Node(tree.category, tree.rule, tuple(children)))), start

    return visit(derivation, 0)[0]


def _phrases_at(
    start: int, words: Sequence[Leaf], templates: Templates
) -> list[tuple[int, str, Template]]:
    """The phrases that begin at a word, longest first."""
    word = words[start]
    keys = [word.lemma.split("_")[0], word.word.lower().split(" ")[0], f"<{word.pos}>"]
    if word.pos == "CD" or word.lemma in NUMERALS:
        keys.append("<number>")
    found = [
        (*span, template)
        for key in dict.fromkeys(keys)
        for pattern, template in templates.phrases.get(key, ())
        if (span := match(pattern, words, start))
        and template.fits(
            replace(word, pos=words[span[0] - 1].pos),
            words[start - 1].lemma if start else "",
            words[span[0]].lemma if span[0] < len(words) else "",
        )
    ]
    return sorted(found, key=lambda entry: -entry[0])


def _remainders(
    tree: Derivation, length: int
) -> Iterator[tuple[Derivation | None, tuple[Derivation, ...]]]:
    """What follows the first `length` words: one constituent or none, and trailing modifiers.

    The modifiers let "all the" be fused in [all [[the dogs] [that bark]]].
    """
    left, trailing = len(leaves(tree)) - length, tuple[Derivation, ...]()
    if left == 0:
        yield None, ()
    is_noun_phrase = agree(tree.category, NOUN_PHRASE)
    while left > 0 and isinstance(tree, Node):
        last = tree.children[-1]
        size = len(leaves(last))
        if size >= left:
            tree = last
        elif is_noun_phrase and tree.rule == "ba" and agree(tree.category, NOUN_PHRASE):
            if isinstance(last, Node) and last.rule == "conj":
                return
            tree, left, trailing = tree.children[0], left - size, (last, *trailing)
        else:
            return
        if len(leaves(tree)) == left:
            yield tree, trailing


def _name(node: Node) -> Derivation:
    """A noun made of proper nouns alone is one word, and without a determiner it is a name."""
    bare = node.rule == "lex" and node.children[0].category == NOUN
    if not (bare or node.category == NOUN):
        return node
    words = leaves(node)
    if not all(word.pos in ("NNP", "NNPS") for word in words) or (bare and words[-1].pos == "NNPS"):
        return node
    text, lemma = " ".join(w.word for w in words), "_".join(w.lemma for w in words)
    return Leaf(node.category, text, lemma, words[-1].pos)


def _share_determiner(tree: Derivation) -> Derivation:
    """Read "a man and woman" as "a man and a woman"."""
    if (
        isinstance(tree, Leaf)
        or isinstance(tree.category, Functor)
        or tree.rule not in ("fa", "lex")
    ):
        return tree
    *before, noun = tree.children
    if not (isinstance(noun, Node) and noun.category == NOUN and noun.rule == "ba"):
        return tree
    first, rest = noun.children
    if not (isinstance(rest, Node) and rest.rule == "conj"):
        return tree
    conjunction, second = rest.children
    if leaves(conjunction)[-1].lemma != "and":
        return tree
    first, second = (
        _share_determiner(Node(tree.category, tree.rule, (*before, part)))
        for part in (first, second)
    )
    joined = Node(Functor(tree.category, "\\", tree.category), "conj", (conjunction, second))
    return Node(tree.category, "ba", (first, joined))
