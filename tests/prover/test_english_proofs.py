"""From English to Qed, on model-labelled problems."""

from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from proofprobe.datasets.problem import Problem, read_problems, write_problems
from proofprobe.datasets.readers import read
from proofprobe.datasets.tables import read_tsv
from proofprobe.evaluation.scores import is_right
from proofprobe.prover.results import compile_proofs, gather, write_details
from proofprobe.prover.system import run
from proofprobe.workflow.layout import resource

HERE = Path(__file__).parent
FILES = [HERE / "strict.tsv", HERE / "constructions.tsv", HERE / "../datasets/cases/odd-text.tsv"]


def labels(system, cases):
    return [outcome.verdict.label for outcome in run(system, cases)]


@pytest.fixture(scope="module")
def cases(english, tmp_path_factory):
    path, problems = tmp_path_factory.mktemp("cases") / "problems.parquet", []
    for file in FILES:
        write_problems(read(file), path)
        problems += [replace(p, id=f"{file.stem}.{p.id}") for p in read_problems(path)]
    return english(problems)


@pytest.fixture(scope="module")
def outcomes(precise, cases):
    return list(run(precise(), cases))


def test_every_case_gets_its_label(outcomes):
    right = is_right([o.problem.gold for o in outcomes], [o.verdict.label for o in outcomes])
    assert [o.problem for o, correct in zip(outcomes, right, strict=True) if not correct] == []
    assert {o.verdict.status for o in outcomes} == {"proved", "unproved", "unparsed"}


def test_labels_do_not_depend_on_the_filter_or_the_order(precise, cases, outcomes):
    expected = [outcome.verdict.label for outcome in outcomes]
    assert labels(precise(skip=False), cases[::-1]) == expected[::-1]


def test_the_proof_file_compiles_by_itself(outcomes, tmp_path):
    twins = [replace(outcomes[0], problem=Problem(name, (), "")) for name in ("a-1", "a.1")]
    write_details([*outcomes, *twins], str(tmp_path / "shard.parquet"))
    paths = {name: str(tmp_path / name) for name in ("predictions", "details", "proofs")}
    gather([str(tmp_path / "shard.parquet")], resource("Entailment.v"), None, **paths)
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


def test_bare_has_no_axiom_between_content_words(english, system):
    cases = english([Problem("1", ("A poodle is asleep.",), "A dog is asleep.")])
    (outcome,) = run(system(), cases)
    assert (outcome.verdict.label, outcome.verdict.missing) == ("neutral", ("dog_n",))


def test_a_users_template_wins(english, precise, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("words:\n  - {category: N/N, words: paper, meaning: '\\N x. modifier(N, x)'}\n")
    problems = [Problem("1", ("Dana holds a paper crown.",), "Dana holds a crown.")]
    assert labels(precise(), english(problems)) == ["entailment"]
    assert labels(precise(), english(problems, templates=[str(path)])) == ["neutral"]


def test_a_formula_that_explodes_is_marked(english, precise):
    names = "Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ida, Jo, Kit, Lou, Max and Ned"
    sentence = f"{names} told {names} that {names} admire {names}."
    (outcome,) = run(precise(), english([Problem("1", (sentence,), "Ada sings.")]))
    assert (outcome.verdict.label, outcome.verdict.status) == ("neutral", "limit")
