"""Closed lists of English words that the grammar treats specially."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Several tokens that act as one word: its tag, and its label and lemma where those are fixed too.
FIXED_EXPRESSIONS = {
    "if and only if": ("IN", "mark", ""),
    "if , and only if": ("IN", "mark", "if_and_only_if"),
    "when and only when": ("IN", "mark", "if_and_only_if"),
    "only if": ("IN", "mark", ""),
    "even if": ("IN", "mark", ""),
    "even though": ("IN", "mark", ""),
    "as if": ("IN", "mark", ""),
    "as though": ("IN", "mark", ""),
    "so long as": ("IN", "mark", ""),
    "provided that": ("IN", "mark", ""),
    "given that": ("IN", "mark", ""),
    "assuming that": ("IN", "mark", ""),
    "in case": ("IN", "mark", ""),
    "so that": ("IN", "mark", ""),
    "whether or not": ("IN", "mark", ""),
    "as long as": ("IN", "", ""),
    "as soon as": ("IN", "", ""),
    "in order to": ("TO", "aux", "to"),
    "because of": ("IN", "prep", ""),
    "due to": ("IN", "prep", ""),
    "instead of": ("IN", "prep", ""),
    "rather than": ("IN", "prep", ""),
    "according to": ("IN", "prep", ""),
    "such as": ("IN", "prep", ""),
    "as well as": ("CC", "cc", ""),
    "and nor": ("CC", "cc", "nor"),
    "but also": ("CC", "cc", "but"),
    "but rather": ("CC", "cc", "but"),
    "and also": ("CC", "cc", "and"),
    "except for": ("IN", "prep", ""),
    "other than": ("IN", "prep", ""),
    "supposing that": ("IN", "mark", "supposing"),
    "providing that": ("IN", "mark", ""),
    "on condition that": ("IN", "mark", ""),
    "on the condition that": ("IN", "mark", "on_condition_that"),
    "in the event that": ("IN", "mark", "if"),
    "as well": ("RB", "advmod", ""),
    "any more": ("RB", "advmod", ""),
    "any longer": ("RB", "advmod", ""),
    "at last": ("RB", "advmod", ""),
    "at all": ("RB", "advmod", ""),
    "or more": ("RB", "advmod", ""),
    "or less": ("RB", "advmod", ""),
    "or else": ("CC", "cc", "or"),
    "not only": ("CC", "preconj", ""),
    "now that": ("IN", "mark", ""),
    "every one": ("NN", "", "everyone"),
    "per cent": ("NN", "", "percent"),
    "no one": ("NN", "", ""),
    "each other": ("PRP", "", ""),
    "one another": ("PRP", "", ""),
    "no longer": ("RB", "neg", ""),
    "of course": ("RB", "advmod", ""),
    "upside down": ("RB", "advmod", ""),
    "a few": ("DT", "", ""),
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
    "all but",
)
COORDINATORS = _words("and or but nor & and/or") | {
    phrase for phrase, (_, label, _) in FIXED_EXPRESSIONS.items() if label == "cc"
}
HESITATIONS = _words("uh um uh-huh um-hum hmm erm")
# These are fillers where the model calls them interjections.
FILLERS = _words("oh ah er well yeah yes yep okay ok huh hey please like")
EXCEPTIVES = _words("but except excepting save") | {"except for", "other than"}
QUANTIFIERS = _words("all every each no some most any")
# Lemmas that act on words outside their own phrase, which therefore cannot be hidden in it.
OPERATORS = _words(
    """not never no nobody no_one nothing none nowhere neither nor no_longer few fewer less little
    hardly scarcely barely rarely seldom only exactly at_most less_than fewer_than no_more_than
    every everyone everybody everything each all any anyone anybody anything most if unless or"""
)

ARTICLES = _words("a an the every no my your our their")
CORRELATIVES = {"either": ("or",), "neither": ("nor",), "both": ("and",), "not only": ("but",)}
FLOATING = _words("all both each")
FOCUS = _words("not only even just almost nearly hardly scarcely")
QUANTIFIER_PRONOUNS = _words(
    """somebody someone something nobody nothing none everybody everyone everything anybody anyone
    anything"""
) | {"no one"}
PLACE_PRONOUNS = _words("somewhere anywhere nowhere everywhere")
RELATIVE_PRONOUNS = _words("who whom which that what whoever whatever")
RELATIVE_ADVERBS = _words("where when whenever wherever why how")
SUBORDINATORS = _words(
    "if unless because although though whereas while whilst when whenever since until before after "
    "once as provided iff"
) | {phrase for phrase, entry in FIXED_EXPRESSIONS.items() if entry[0] == "IN"}
CONDITIONALS = _words("if iff if_and_only_if only_if unless provided provided_that")
SUPPOSITIONS = _words("assuming supposing suppose providing presuming")
CONSEQUENCES = _words("so then therefore thus hence consequently however nevertheless meanwhile")
# At the front of a sentence, these govern all of its clauses.
HEDGES = _words(
    """allegedly apparently hopefully maybe perhaps possibly presumably probably reportedly
    supposedly"""
) | {"according to"}
DIRECTIONS = _words(
    "north south east west northeast northwest southeast southwest left right upstream downstream "
    "uphill downhill"
)

MONTHS = """january february march april may june july august september october november
    december""".split()
WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
TIME_NOUNS = WEEKDAYS.union(MONTHS) | _words(
    """second minute hour day week month year decade century morning afternoon evening night time
    moment instant weekend spring summer autumn fall winter today tonight tomorrow yesterday
    semester term season quarter"""
)
# Nouns whose relative clause can do without a gap: "the day Omar left".
ADVERBIAL_NOUNS = TIME_NOUNS | _words("way reason place")
ING_NOUNS = _words(
    "building clothing drawing dressing housing meeting opening painting railing seasoning wedding"
)
# After a copula these are adjectives, unless they have an agent. Other participles are passives.
STATES = _words(
    """aged amazed amused annoyed ashamed bored complicated concerned confused crooked crowded
    delighted determined disappointed divorced embarrassed engaged excited exhausted experienced
    frightened interested married pleased qualified related relaxed retired satisfied scared
    sophisticated surprised tired worried"""
)
# Nouns for those who act: "man sawing" is a man who saws, but "rock climbing" is no rock.
AGENTS = _words(
    """adult animal baby biker bird boy cat child cyclist dog girl guy kid lady man men people
    person player rider someone somebody nobody toddler woman women worker"""
)

# Prepositions that make one unit with an adverb before them: "out of", "next to", "away from".
LINKS = _words("of to from than as with")
# Prepositions that can also stand without an object.
PARTICLES = _words(
    """aboard about above across along apart around aside away back before behind below beneath
    beyond by down in inside near nearby off on opposite out outside over past round since through
    throughout under underneath underwater up within"""
)

# Adverbs that say where something is, and stay adverbs after a copula.
PLACES = (PARTICLES - {"round"}) | _words(
    "here there home abroad indoors outdoors upstairs downstairs well just only still then now"
)

SAYING = _words(
    """add announce answer ask assure call inform remind complain cry declare exclaim explain insist
    murmur mutter note read remark reply report respond say scream shout sing state tell warn
    whisper write yell"""
)
LINKING_VERBS = _words(
    """act appear be become come fall feel get go grow keep look play plead prove remain seem smell
    sound stay taste test turn"""
)
# Verbs that take an -ing phrase as an argument; after others it is an adverbial.
GERUND_TAKERS = _words(
    """admit avoid be begin cease consider continue deny dislike enjoy finish forget go hate imagine
    keep like love miss need practice practise prefer quit recall regret remember resume risk start
    stop suggest try"""
)
PHRASAL_GERUND_TAKERS = ("carry on", "end up", "give up", "go on", "keep on", "put off", "wind up")
# Verbs after which an infinitive gives a purpose, not an argument.
MOTION_VERBS = _words(
    """bend climb crouch dive drive jump kneel lean leap move pause race reach rest ride run rush
    sit stand stop swim travel walk"""
)
# Verbs that take an infinitive or a participle after their object as a second argument.
OBJECT_CONTROL = _words(
    """advise allow ask assume beg believe catch cause challenge command compel consider convince
    dare enable encourage expect find forbid force get have hear help instruct intend invite keep
    know leave let like make need notice oblige observe order permit persuade prefer promise remind
    require see show spend take teach tell urge want warn watch wish"""
)
DITRANSITIVE = _words("bring buy give hand lend make offer owe pay sell send show teach tell")
QUESTION_TAKERS = _words(
    """ask care certain check clear confirm decide determine discover doubt enquire explain forget
    guess inquire know learn question remember say see sure tell test unclear understand unsure
    verify wonder"""
)
# Verbs that never take a clause, and seldom an object.
INTRANSITIVE = _words(
    """arrive bark bloom collapse come crash dance depart die disappear eat emerge escape exist
    explode fail fall flee fly go grow happen jump leave live lose melt migrate move play rain
    resign rest retire return ring rise run shine sing sink sit sleep snow stand start stay stop
    survive swim travel vanish wait walk win work"""
)
# Verbs that seldom go without an object, and so share the object of a verb conjoined to them.
TRANSITIVE = _words(
    """add admire bite break bring build buy carry catch chase chop clean close crack cut design
    dice edit examine feed fill find fix fold fry grab grate greet hate help hit hold hug inspect
    kick kiss know lift like lock love make mix open own pat peel pet pick polish pour pull push
    record remove rent repair respect rinse roll season see sell send sign slice stir stroke take
    throw touch trust use visit want wash wear wipe wrap write"""
)
