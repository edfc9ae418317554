"""The derivation of one tagged sentence."""

from collections.abc import Sequence

from proofprobe.syntax.combinators import check
from proofprobe.syntax.derivation import Derivation, ParseError
from proofprobe.syntax.english import conjuncts, participles, relatives, shaping, slips
from proofprobe.syntax.english.clauses import clause
from proofprobe.syntax.english.nouns import noun_phrase
from proofprobe.syntax.english.phrases import punctuate
from proofprobe.syntax.english.reading import read
from proofprobe.syntax.english.roles import check_role
from proofprobe.syntax.tagger import Token

ROOTS = ("S[dcl]", "S[ng]", "S[pss]", "NP")  # a statement, or a caption: "A goat on a roof"

# Each pass visits every word, from left to right, before the next pass starts.
PASSES = (
    slips.subordinator,
    slips.vague_label,
    slips.impossible_label,
    slips.impossible_tag,
    slips.verb_read_as_noun,
    slips.form_after_auxiliary,
    slips.form_without_auxiliary,
    conjuncts.unlike_conjunct,
    participles.state_or_passive,
    participles.gerund,
    slips.stranded_auxiliary,
    participles.progressive,
    participles.passive,
    participles.agent,
    participles.swallowed_participle,
    slips.numeral_modifier,
    slips.determiner,
    slips.object_of_preposition,
    slips.separate_adverbials,
    conjuncts.run_on,
    conjuncts.stolen_subject,
    conjuncts.contrast,
    conjuncts.missed_conjunct,
    conjuncts.false_conjunct,
    conjuncts.correlative,
    shaping.label_arguments,
    shaping.direction,
    shaping.comparison,
    relatives.open_clause,
    shaping.adverbial_or_argument,
    shaping.absolute_with,
    shaping.raise_subject,
    shaping.existential,
    relatives.find_gap,
    relatives.prepositional_passive,
    shaping.dummy_it,
    shaping.complete_copula,
    shaping.after_subject,
    shaping.premodifiers,
    shaping.possessor,
    conjuncts.gather_conjuncts,
    conjuncts.lift_condition,
    conjuncts.shared_agent,
    conjuncts.corrective_negation,
    conjuncts.list_comma,
    shaping.uncross,
    check_role,
)


def derive(tokens: Sequence[Token]) -> Derivation:
    """A checked derivation over every token, or a ParseError that says why not."""
    words, closing = read(tokens)
    for step in PASSES:
        for word in words:
            step(word)
    root = next(word for word in words if not word.head)
    phrase = noun_phrase(root) if root.is_noun else clause(root)
    if str(phrase.category) not in ROOTS:
        raise ParseError("not a sentence: it needs a subject and a verb")
    if left_over := words[: phrase.first.index] + words[phrase.last.index + 1 :]:
        raise ParseError(f"'{left_over[0].text}' has no place in the sentence")
    derivation = punctuate(phrase.derivation, words[0].marks, closing)
    check(derivation)
    return derivation
