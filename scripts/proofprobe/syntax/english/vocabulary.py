"""Closed lists of English words that the grammar treats specially."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Several words that act as one: their tag, and the dependency label if it is always the same.
FIXED_EXPRESSIONS = {
    "if and only if": ("IN", "mark"),
    "only if": ("IN", "mark"),
    "even if": ("IN", "mark"),
    "even though": ("IN", "mark"),
    "as long as": ("IN", ""),
    "so long as": ("IN", "mark"),
    "as soon as": ("IN", ""),
    "provided that": ("IN", "mark"),
    "as well as": ("CC", "cc"),
    "no one": ("NN", ""),
    "each other": ("PRP", ""),
    "one another": ("PRP", ""),
    "no longer": ("RB", "neg"),
    "upside down": ("RB", "advmod"),
    "a few": ("DT", ""),
}
NUMERAL_MODIFIERS = (
    "no more than",
    "no less than",
    "no fewer than",
    "at least",
    "at most",
    "more than",
    "less than",
    "fewer than",
    "up to",
)

ARTICLES = _words("a an the every")
FOCUS = _words("not only even just almost nearly")
QUANTIFIER_PRONOUNS = _words(
    """somebody someone something nobody nothing none everybody everyone everything anybody anyone
    anything"""
) | {"no one"}
RELATIVE_PRONOUNS = _words("who whom which that what whoever whatever")
RELATIVE_ADVERBS = _words("where when whenever wherever why how")
SUBORDINATORS = _words(
    "if unless because although though whereas while whilst when whenever since until before after "
    "once as provided iff"
) | {phrase for phrase, (tag, _) in FIXED_EXPRESSIONS.items() if tag == "IN"}
SENTENCE_ADVERBS = _words("then therefore thus hence so otherwise consequently")
DIRECTIONS = _words(
    "north south east west northeast northwest southeast southwest left right upstream downstream "
    "uphill downhill"
)

# Prepositions that can also stand without an object.
PARTICLES = _words(
    """about above aboard across along apart around aside away back before behind below beneath by
    down in inside near nearby off on out outside over past round through under underneath underwater
    up"""
)

# Verbs that take an -ing phrase as an argument; after others it is an adverbial.
GERUND_TAKERS = _words(
    """admit avoid be begin cease consider continue deny dislike enjoy finish forget go hate imagine
    keep like love miss practice practise prefer quit recall regret remember resume risk start stop
    suggest try"""
)
# Verbs after which an infinitive gives a purpose, not an argument.
MOTION_VERBS = _words(
    """bend climb crouch dive drive jump kneel lean leap move pause race reach rest ride run rush sit
    stand stop swim travel walk"""
)
# Verbs that seldom go without an object, and so share the object of a verb conjoined to them.
TRANSITIVE = _words(
    """add admire bite break bring build buy carry catch chase chop clean close crack cut design
    dice edit examine feed fill find fix fold fry grab grate greet hate help hit hold hug inspect
    kick kiss know lift like lock love make mix open own pat peel pet pick polish pour pull push
    record remove rent repair respect rinse roll season see sell send sign slice stir stroke take
    throw touch trust use visit want wash wear wipe wrap write"""
)
