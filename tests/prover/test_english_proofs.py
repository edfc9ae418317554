"""From English to Qed, on model-labelled problems."""

from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from proofprobe.datasets.problem import Problem, agrees, read_problems, write_problems
from proofprobe.datasets.readers import read
from proofprobe.datasets.tables import read_tsv
from proofprobe.evaluation.scores import is_right
from proofprobe.prover.results import compile_proofs, details, gather, write_details
from proofprobe.prover.system import run
from proofprobe.workflow.layout import resource

HERE = Path(__file__).parent


def labels(system, cases):
    return [outcome.verdict.label for outcome in run(system, cases)]


@pytest.fixture(scope="module")
def read_cases(english, tmp_path_factory):
    def cases(*names):
        path, problems = tmp_path_factory.mktemp("cases") / "problems.parquet", []
        for name in names:
            write_problems(read(HERE / f"{name}.tsv"), path)
            problems += [replace(p, id=f"{Path(name).name}.{p.id}") for p in read_problems(path)]
        return english(problems)

    return cases


@pytest.fixture(scope="module")
def cases(read_cases):
    return read_cases("strict", "constructions", "../datasets/cases/odd-text")


@pytest.fixture(scope="module")
def outcomes(precise, cases):
    return list(run(precise(), cases))


def test_every_case_gets_its_label(outcomes):
    right = is_right([o.problem.gold for o in outcomes], [o.verdict.label for o in outcomes])
    assert [o.problem for o, correct in zip(outcomes, right, strict=True) if not correct] == []
    assert all(o.verdict.reason for o in outcomes if o.verdict.label == "neutral")


def test_labels_do_not_depend_on_the_order(precise, cases, outcomes):
    expected = [outcome.verdict.label for outcome in outcomes]
    assert labels(precise(), cases[::-1]) == expected[::-1]


def test_the_proof_file_compiles_by_itself(outcomes, tmp_path):
    twins = [replace(outcomes[0], problem=Problem(name, (), "")) for name in ("a-1", "a.1")]
    write_details([*outcomes, *twins], str(tmp_path / "shard.parquet"))
    paths = {name: str(tmp_path / name) for name in ("predictions", "details", "proofs")}
    gather([str(tmp_path / "shard.parquet")], resource("Entailment.v"), **paths)
    source = Path(paths["proofs"]).read_text("utf-8")
    compile_proofs(source)
    proved = (read_tsv(paths["predictions"])["status"] == "proved").sum()
    assert source.count("\nTheorem problem_") == proved > 50
    assert "Admitted" not in source
    assert "Axiom" not in source
    assert pq.read_metadata(paths["details"]).num_rows == len(outcomes) + 2


@pytest.mark.parametrize(
    ("premise", "hypothesis", "strict", "scene"),
    [
        ("A baker is whistling.", "A baker is not whistling.", "neutral", "contradiction"),
        ("Someone is not knitting.", "Someone is knitting.", "neutral", "contradiction"),
        ("A jar is empty.", "A jar is full.", "neutral", "contradiction"),
        ("A goat is on a barge.", "There is no goat on a barge.", "contradiction", "contradiction"),
        ("A monk in a barge is rowing.", "A monk is rowing in a barge.", "neutral", "entailment"),
        ("A black goat is grazing.", "A white goat is grazing.", "neutral", "neutral"),
    ],
)
def test_readings(english, precise, premise, hypothesis, strict, scene):
    for reading, expected in (("strict", strict), ("scene", scene)):
        cases = english([Problem("1", (premise,), hypothesis)], reading)
        assert labels(precise(reading, opposites=["a", "v"]), cases) == [expected]


CAPTIONS = [
    ("A nun is juggling.", "There is a juggler.", "entailment"),
    ("A nun and a monk are rowing.", "Two people are rowing.", "entailment"),
    ("A nun and a monk are rowing.", "Two monks are rowing.", "neutral"),
    ("A nun and a monk are rowing.", "Three people are rowing.", "neutral"),
    ("A monk is taking a nap.", "A monk is napping.", "entailment"),
    ("A goat is on a mossy wall.", "A goat is on a wall that is covered by moss.", "entailment"),
    ("A goat is in a sailboat.", "A goat is in a sail boat.", "entailment"),
    ("A goat is sleeping in a meadow.", "A goat is sleeping outdoors.", "entailment"),
    ("A goat is sleeping in a kitchen.", "A goat is sleeping outdoors.", "neutral"),
    ("A monk has a green robe.", "A monk has a robe dyed green.", "entailment"),
    ("A monk with no hat is rowing.", "A hatless monk is rowing.", "entailment"),
    ("A monk with a hat is rowing.", "A monk without a hat is rowing.", "neutral"),
    ("A monk is rowing.", "A monk in a cape is not rowing.", "neutral"),
    ("A monk in a cape is rowing.", "A monk in a cape is not rowing.", "contradiction"),
    ("A woman is knitting.", "A lady is knitting.", "entailment"),
    ("A woman is knitting.", "A widow is knitting.", "neutral"),
]


def test_captions_may_word_one_scene_differently(pairs, precise):
    found = labels(precise("scene"), pairs(CAPTIONS, "scene"))
    assert [(p, h, label) for (p, h, _), label in zip(CAPTIONS, found, strict=True)] == CAPTIONS


def test_bare_has_no_axiom_between_content_words(pairs, system, precise):
    rows = [("A poodle is asleep.", "A dog is asleep.", None)]
    rows += [("A man is in a car.", "A man is wearing a car.", None)]
    dog, car = map(details, run(system("scene"), pairs(rows, "scene")))
    assert (dog["label"], dog["missing"], car["label"]) == ("neutral", ["dog_n"], "neutral")
    (car,) = map(details, run(precise("scene"), pairs(rows[1:], "scene")))
    assert "wear_v" in car["axioms"][0]


def test_nothing_assumed_is_hidden(pairs, precise):
    rows = [("Ida owns a red kite.", "Ida owns a kite.", None)]
    rows += [("Ida owns a red kite and Bo hums.", "Ida owns a red kite.", None)]
    dropped, kept = map(details, run(precise(), pairs(rows)))
    assert dropped["assumptions"] == ["a red kite is a kite, and is red [lexicon]"]
    assert (kept["label"], kept["assumptions"], kept["axioms"]) == ("entailment", [], [])


def test_traps_get_no_wrong_claim(read_cases, precise):
    verdicts = [(o.problem, o.verdict.label) for o in run(precise(), read_cases("unsound"))]
    assert [p for p, label in verdicts if label != "neutral" and not agrees(p.gold, label)] == []


def test_valid_inferences_are_proved(read_cases, precise):
    outcomes = list(run(precise(), read_cases("missed")))
    assert all(o.verdict.label in (o.problem.gold, "neutral") for o in outcomes)
    assert sum(o.verdict.label == o.problem.gold for o in outcomes) >= 0.9 * len(outcomes)


def test_listed_names_are_counted(pairs, precise):
    places = "Oslo, Lima, Rome, Cairo, Quito, Dakar, Hanoi, Paris, Madrid and Vienna"
    rows = [
        (f"Ida has visited {places}.", f"Ida has visited at least {n} places.", None)
        for n in (10, 11)
    ]
    assert labels(precise(), pairs(rows)) == ["entailment", "neutral"]


def test_a_users_template_wins(english, precise, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("words:\n  - {category: N/N, words: red, meaning: '\\N x. modifier(N, x)'}\n")
    problems = [Problem("1", ("Dana holds a red crown.",), "Dana holds a crown.")]
    assert labels(precise(), english(problems)) == ["entailment"]
    assert labels(precise(), english(problems, templates=[str(path)])) == ["neutral"]


def test_a_users_knowledge_is_used_and_credited(english, precise, tmp_path):
    own = {
        "words.yaml": "adjective: {intersective: glorpy}",
        "facts.txt": "# wugs\nall x. wug_n(x) -> blicket_n(x)",
        "links.tsv": "blicket\thypernym\tdax",
        "more.tsv": "expression\tform\tlaws\tconverse\timplies\texcludes\npal\tnoun\tsymmetric",
    }
    for name, text in own.items():
        (tmp_path / name).write_text(text)
    lexicon, axioms, triplets, relations = ([str(tmp_path / name)] for name in own)
    rows = [
        ("Ida holds a glorpy box.", "Ida holds a box."),
        ("Ida holds a wug.", "Ida holds a blicket."),
        ("Ida holds a blicket.", "Ida holds a dax."),
        ("Ida is a pal of Omar.", "Omar is a pal of Ida."),
    ]
    problems = [Problem(str(n), (p,), h) for n, (p, h) in enumerate(rows)]
    prover = precise(lexicon=lexicon, axioms=axioms, triplets=triplets, relations=relations)
    outcomes = run(prover, english(problems, lexicon=lexicon, more_relations=relations))
    for name, row in zip(own, map(details, outcomes), strict=True):
        assert name in " ".join(row["axioms"] + row["assumptions"]), row


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{category: N, meening: x}", "line 2: unknown key 'meening'"),
        ("{category: N, meaning: 'λx noun(x)'}", "line 2: expected"),
        (
            "{category: N/N, words: tin, meaning: λx. noun(x)}",
            r"line 2.* tin .*\(e → t\) → e → t, not e → t",
        ),
    ],
)
def test_a_bad_template_is_named(analysers, tmp_path, entry, message):
    (tmp_path / "mine.yaml").write_text(f"words:\n  - {entry}\n", "utf-8")
    with pytest.raises(ValueError, match=f"mine.yaml, {message}"):
        analysers(templates=[str(tmp_path / "mine.yaml")])


def test_a_word_that_is_no_lemma_is_pointed_out(analysers, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "words: [{category: N, words: 'geese, hen', meaning: anything}]"
    )
    (warning,) = analysers(templates=[str(tmp_path / "mine.yaml")]).warnings
    assert "'geese' is no lemma" in warning


def test_work_is_bounded(pairs, precise):
    names = "Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo, Kit, Lou, Max or Ned"
    rows = [(f"{names} told {names} that {names} admire {names}.", "Ada sings.", None)]
    rows += [(f"Dana is {'very, ' * 24}very happy.", "Dana sings.", None)]
    exploding, emphatic = (outcome.verdict for outcome in run(precise(), pairs(rows)))
    assert (exploding.label, exploding.status) == ("neutral", "limit")
    assert emphatic.label == "neutral"
