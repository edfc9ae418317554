"""`prove` and `predict`, called as users call them."""

import json
import signal

import pytest

from proofprobe.launcher import direct
from proofprobe.workflow.layout import CACHE

# An AUTO derivation of "<name> <verb>".
AUTO = "(<T S[dcl] 1 2> (<T NP 0 1> (<L N NNP NNP {} N>) ) (<L S[dcl]\\NP VBZ VBZ {} S[dcl]\\NP>) )"


@pytest.fixture
def own_wordnet(wordnet):
    return ["--config", f"wordnet={wordnet}"]


def test_prove_shows_its_work_also_when_called_twice_at_once(user, own_wordnet):
    premises = ["Every clerk owns a poodle.", "Ida is a clerk."]
    proved = user.start("prove", *premises, "Ida owns a dog.", *own_wordnet)
    neutral = user.start("prove", *premises, "Ida owns a kettle.", "--json", *own_wordnet)
    text, answer = proved.communicate()[0], json.loads(neutral.communicate()[0])
    assert text.startswith("entailment (proved)")
    for shown in ("S[dcl]\\NP", "poodle_n(x) → dog_n(x) [WordNet", "Qed."):
        assert shown in text
    assert (answer["label"], answer["missing"]) == ("neutral", ["kettle_n"])
    assert [path.name for path in user.folder.iterdir()] == ["mine.tsv"]


@pytest.mark.parametrize("is_large", [False, True])
def test_predict_keeps_every_row_and_reads_another_parsers_derivations(user, own_wordnet, is_large):
    padding = "\n" * direct.MAX_BYTES * is_large
    (user.folder / "my file.csv").write_text(
        "id,premise,hypothesis,label\nz,Ida hums,Ida hums,0\ny,Ida hums,Otto hums,1\n"
        f"x,Ida hums,,1\nw,Ida hums,Ida sings,0\n{padding}"
    )
    names = {"z_A": "Ida", "z_B": "Ida", "y_A": "Ida", "y_B": "Otto"}
    derivations = [f"ID={key}\n{AUTO.format(name, 'hums')}\n" for key, name in names.items()]
    (user.folder / "my.auto").write_text("".join(derivations))
    options = ["--derivations=my.auto", "--labels=0=entailment,1=neutral", *own_wordnet]
    before = set(CACHE.glob("questions/*"))
    done = user.run("predict", "my file.csv", "-o", "out.tsv", *options)
    assert [(row["id"], row["label"], row["status"]) for row in user.table("out.tsv")] == [
        ("z", "entailment", "proved"),
        ("y", "neutral", "unproved"),
        ("x", "neutral", "error"),
        ("w", "neutral", "unparsed"),
    ]
    assert "2 could not be handled" in done.stdout
    assert "3 of 4 labelled problems right" in done.stdout
    assert ("Building DAG" in done.stderr) == is_large
    assert not (user.folder / "results").exists()
    assert set(CACHE.glob("questions/*")) <= before


def test_an_interrupted_predict_carries_on_and_can_write_to_a_pipe(user, own_wordnet):
    (user.folder / "in.tsv").write_text("premise\thypothesis\n" + "Ida hums\tIda hums\n" * 21)
    (user.folder / "my.auto").write_text(f"ID=1\n{AUTO.format('Ida', 'hums')}\n")
    parsers = {
        "counted": {"command": "echo call >> calls; cat my.auto"},
        "rude": {"command": "mkdir interrupted && kill -INT 0; cat my.auto"},
    }
    mine = user.settings("mine.json", {"parsers": parsers, "readings": {"strict": list(parsers)}})
    command = ["predict", "in.tsv", "-o", "/dev/stdout", "--cores=2", mine, *own_wordnet]
    stopped = user.run(
        *command,
        succeeds=False,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert stopped.returncode == 130
    assert "Traceback" not in stopped.stderr
    rows = [line.split("\t")[:2] for line in user.run(*command).stdout.splitlines()[1:]]
    assert rows == [[str(number), "entailment"] for number in range(1, 22)]
    assert (user.folder / "calls").read_text() == "call\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["predict", "absent.tsv", "-o", "out.tsv"], "no file absent.tsv"),
        (["predict", "mine.tsv", "-o", "mine.tsv"], "would overwrite mine.tsv"),
        (["predict", "mine.tsv", "-o", "absent/out.tsv"], "Cannot write"),
        (["predict", "codes.tsv", "-o", "out.tsv"], "--labels 0=entailment"),
        (["predict", "mine.tsv", "-o", "out.tsv", "--cores=0"], "a number from 1"),
        (["prove", "Ida hums.", "Ida hums.", "--system=exact"], "Choose from: bare"),
        (["prove", "Ida hums.", " "], "one is empty"),
        (["prove", "Ida hums."], "HYPOTHESIS"),
        (["prove", "Ida hums.", "Ida hums.", "--config", "gpu=1"], "did you mean 'gpus'"),
    ],
)
def test_a_bad_request_is_refused_in_plain_words(user, arguments, message):
    (user.folder / "codes.tsv").write_text("premise\thypothesis\tlabel\nIda hums.\tIda hums.\t0\n")
    done = user.run(*arguments, succeeds=False)
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert not (user.folder / "out.tsv").exists()
