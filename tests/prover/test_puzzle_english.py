"""How logic exercises use English, on model-labelled problems."""

from proofprobe.prover.system import run

LAMPS = "All lamps that are lit are hot. All lamps that are hot are unsafe."
PROBLEMS = [
    ("The Lusitania is a ship.", "Lusitania is a ship.", "entailment"),
    ("Ghosts do not exist.", "Ida is a ghost.", "contradiction"),
    ("If you are a pilot, then you are tall. Ida is a pilot.", "Ida is tall.", "entailment"),
    ("If you are a pilot, then you are tall. Ida is tall.", "Ida is a pilot.", "neutral"),
    ("Lyon is located in France.", "Lyon is in France.", "entailment"),
    ("People either sing or they swim. Ida does not sing.", "Ida swims.", "entailment"),
    ("If people own hens, they are glad. Ida owns hens.", "Ida is glad.", "entailment"),
    ("All who clean their room win. Ida does not win.", "Ida cleans her room.", "contradiction"),
    ("If old people sing, they are glad. Ida is old. Ida sings.", "Ida is glad.", "entailment"),
    ("If a pupil sings, they win. Ida is a pupil. Ida sings.", "Ida wins.", "entailment"),
    ("If a cat sees a hen, it runs. Bo is a cat. Bo sees a hen.", "Bo runs.", "entailment"),
    ("If a cat sees a hen, it runs. Bo is a hen. A cat sees Bo.", "Bo runs.", "neutral"),
    ("A thing is either big or small. Bo is not big.", "Bo is small.", "entailment"),
    ("Some cat is either big or small. Bo is a cat.", "Bo is big or small.", "neutral"),
    ("A certain cat is either big or small. Bo is a cat.", "Bo is big or small.", "neutral"),
    ("A cat is small. Bo is a cat.", "Bo is small.", "neutral"),
    # Terms and connectives
    (
        "Bo is either a poet or a cook, but not both. Bo is a poet.",
        "Bo is a cook.",
        "contradiction",
    ),
    ("Bo is either a poet or a cook. Bo is a poet.", "Bo is a cook.", "neutral"),
    ("Either a knight or a liar. Bo is not a liar.", "Bo is a knight.", "entailment"),
    (
        "All who swim daily are fit. Ida is either both a person who swims daily and owns a boat, "
        "or she neither swims daily nor owns a boat. Ida owns a boat.",
        "Ida is fit.",
        "entailment",
    ),
    ("Ida either swims or, if not, then she rows. Ida does not swim.", "Ida rows.", "entailment"),
    ("Ida owns a dog and a cat. Bo owns a dog. Tom is a cat.", "Ida is a cat.", "neutral"),
    (
        "Bo is fond of tea. Ida is either fond of tea or coffee.",
        "Ida is fond of tea or is coffee.",
        "neutral",
    ),
    ("Ida thinks Bo sings and dances. Ann thinks Bo sings.", "Ida dances.", "neutral"),
    ("Ida has little money.", "Ida has a little money.", "neutral"),
    ("All who are non-violent win. Bo is nonviolent.", "Bo wins.", "entailment"),
    (
        "All pupils not in school are ill. Bo is a pupil. Bo is not in school.",
        "Bo is ill.",
        "entailment",
    ),
    # Subjects that state rules
    ("A cat never lies. Bo is a cat.", "Bo lies.", "contradiction"),
    ("A cat is not sleeping. Bo is a cat.", "Bo is not sleeping.", "neutral"),
    ("A friend of Ida is a poet. Bo is a friend of Ida.", "Bo is a poet.", "neutral"),
    ("A horse wins if it runs. Bo is a horse. Bo runs.", "Bo wins.", "entailment"),
    ("If the lamp is lit, it is hot. All lamps are lit. Bo is a lamp.", "Bo is hot.", "entailment"),
    ("If a firm hires, they grow. Acme is a firm. Acme hires.", "Acme grows.", "entailment"),
    ("If X likes Y, then Y knows X. Ida likes Omar.", "Omar knows Ida.", "entailment"),
    ("If A sings, then B sings. Ida sings.", "Omar sings.", "neutral"),
    (
        "The only birds that talk are parrots and crows.",
        "All birds that talk are parrots or crows.",
        "entailment",
    ),
    (
        "The only birds that talk are parrots and crows.",
        "All birds that talk are crows.",
        "neutral",
    ),
    ("Ida is the only pilot. Omar is tall.", "Omar is a pilot.", "contradiction"),
    ("To vote, you must own land. Ida votes.", "Ida owns land.", "entailment"),
    ("To vote, you must own land. Ida owns land.", "Ida votes.", "neutral"),
    ("To win, you need to train. Ida does not train.", "Ida wins.", "contradiction"),
    ("No Boeing-737 plane is small. Bo is a Boeing-737 plane.", "Bo is small.", "contradiction"),
    ("Ida and Omar are both Irish poets.", "Omar is a poet.", "entailment"),
    ("Ida has a cat. All of Ida's cats are grey.", "Some cat is grey.", "entailment"),
    ("Ida has a cold. Omar is a friend of Bo.", "Ida is a friend of Bo.", "neutral"),
    ("A man is a thief. Bo is a man.", "Bo is a thief.", "neutral"),
    ("A pupil is not here. Bo is a pupil.", "Bo is not here.", "neutral"),
    ("If it rains, Ida stays and Omar leaves, but Dana sings.", "Omar leaves.", "neutral"),
    ("Ida likes dogs and their owners.", "Ida likes her owners.", "neutral"),
    ("Ida is a school teacher.", "Ida teaches schools.", "neutral"),
    # Names, and words of one family
    (
        "Birds of Passage is a novel. Ida wrote Birds of Passage.",
        "Ida wrote a novel.",
        "entailment",
    ),
    ("Ida lives in Lyon. Lyon is in France.", "Ida lives in France.", "entailment"),
    ("Ida lives in France. Lyon is in France.", "Ida lives in Lyon.", "neutral"),
    ("Injured players rest. Bo is a player. Bo was injured.", "Bo rests.", "entailment"),
    ("Ida is a chess player.", "Ida plays chess.", "entailment"),
    ("Ida is a resident of Oslo.", "Ida is an Oslo resident.", "entailment"),
    ("Ida can swim.", "Ida is able to swim.", "entailment"),
    ("Ida can swim.", "Ida swims.", "neutral"),
    ("All people sing. Rex barks.", "Rex is a person.", "neutral"),
    ("All red cars are fast. Bo is red.", "Bo is fast.", "neutral"),
    ("All plans are dear. Ida picked Plan B.", "Ida picked something dear.", "entailment"),
    (
        "All flats that have a porch are dear. Bo is a flat with a porch.",
        "Bo is dear.",
        "entailment",
    ),
    ("Ida is with a doctor.", "Ida has a doctor.", "neutral"),
    ("Bo is a cousin of Ida.", "Ida has a cousin.", "entailment"),
    (
        "Ida and Omar live in Oslo. Oslo is a city.",
        "Ida and Omar live in the same city.",
        "entailment",
    ),
    (
        "Ida lives in a city. Omar lives in a city.",
        "Ida and Omar live in the same city.",
        "neutral",
    ),
    # What the rules range over
    (f"{LAMPS} Bo is lit.", "Bo is unsafe.", "entailment"),
    (f"{LAMPS} Bo is a stove. Bo is lit.", "Bo is unsafe.", "neutral"),
    (f"{LAMPS} Bo is lit.", "Bo is a lamp.", "neutral"),
    (
        f"{LAMPS} All dogs that are lit bark. All dogs that are old bite. Bo is lit.",
        "Bo is hot.",
        "neutral",
    ),
    ("Someone is either a knight or a liar. Bo is not a liar.", "Bo is a knight.", "entailment"),
    ("Someone is a knight or a liar. Bo is not a liar.", "Bo is a knight.", "neutral"),
    ("No hens are owls.", "Some owl is not a hen.", "entailment"),
    ("Ghosts do not exist. All people hum. Bo is tall.", "Bo hums.", "entailment"),
    # Terms that a parser bounds wrongly
    (
        "Ida enjoys rowing often. All people who enjoy rowing often eat fish.",
        "Ida eats fish.",
        "entailment",
    ),
    (
        "All who are fond of sailing on lakes are calm. No poets are calm. "
        "Ida is either fond of sailing on lakes or a poet. Ida is not calm.",
        "Ida is a poet.",
        "entailment",
    ),
    (
        "All who want to sail alone can read a map. All who can read a map like to hike. "
        "No one who likes to hike is lazy. Ida wants to sail alone.",
        "Ida is lazy.",
        "contradiction",
    ),
    (
        "All who can bake bread and cakes are cooks. All who can bake bread are glad. "
        "Ida can bake bread and cakes. Bo can bake bread.",
        "Ida is glad.",
        "entailment",
    ),
    (
        "All who keep hens in their yard are busy. Omar keeps hens in their yard.",
        "Omar is busy.",
        "entailment",
    ),
    # Whom a pronoun, a surname or a description means
    ("If someone sings, then it is loud. Ida sings.", "Ida is loud.", "neutral"),
    ("If something sings, then it is loud. Bo sings.", "Bo is loud.", "entailment"),
    (
        "If a team wins the finals, they rest. Ajax is a team. Ajax wins the finals.",
        "Ajax rests.",
        "entailment",
    ),
    ("Ida Varga sings. Mary Ann Varga rows. Varga hums.", "Ida Varga hums.", "neutral"),
    ("Ida Varga sings. Zorbu Varga rows. Varga hums.", "Ida Varga hums.", "neutral"),
    ("Ida Varga sings. Omar Varga rows. Varga hums.", "Ida Varga hums.", "neutral"),
    ("Varga hums.", "Ida Varga hums.", "neutral"),
    ("Zorbu Varga sings. Varga hums.", "Zorbu Varga hums.", "entailment"),
    ("The dog barks. A dog sleeps.", "The dog sleeps.", "neutral"),
    ("The dog barks. A dog sleeps.", "The dog barks.", "entailment"),
]


def test_puzzle_english(precise, pairs):
    outcomes = run(precise("puzzle"), pairs(PROBLEMS, "puzzle"))
    answers = zip(PROBLEMS, (outcome.verdict.label for outcome in outcomes), strict=True)
    assert [(*problem, label) for problem, label in answers if label != problem[2]] == []
