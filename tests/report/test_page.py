"""The report in a real browser, with as many problems as SICK test has."""

import shutil

import pandas as pd
import pytest
from matplotlib.figure import Figure
from playwright.sync_api import expect, sync_playwright

from proofprobe.datasets.tables import write_tsv
from proofprobe.evaluation.verdicts import load_verdicts
from proofprobe.report import browser, provenance
from proofprobe.report.document import CATEGORIES, write_report
from proofprobe.report.exhibits import Exhibit
from proofprobe.syntax.category import parse_category
from proofprobe.syntax.derivation import Leaf, Node
from proofprobe.syntax.store import dumps
from proofprobe.workflow.layout import ROOT

COUNT = 4927
MARKUP = "</script><img src=x onerror=alert(1)> <b>&amp; {{ 7 * 7 }}"
CONFIG = {"probing": {"seed": 31}, "note": MARKUP}


def hoots(name):
    subject = Leaf(parse_category("NP"), name, name.lower(), "NNP")
    verb = Leaf(parse_category(r"S[dcl]\NP"), "hoots", "hoot", "VBZ")
    return dumps(Node(parse_category("S[dcl]"), "ba", (subject, verb)))


def write_results(folder):
    """Every third problem is proved; the last one has markup wherever there is text."""
    names = [*(f"Owl{n}" for n in range(COUNT - 1)), MARKUP]
    proved = pd.Series(range(COUNT)) % 3 == 0
    problems = pd.DataFrame({"id": names, "hypothesis": "A bird hoots.", "gold": "entailment"})
    problems["premises"] = [[f"{name} hoots."] for name in names]
    answers = pd.DataFrame({"id": names, "axioms": "", "seconds": 0.01})
    answers["label"] = proved.map({True: "entailment", False: "neutral"})
    answers["status"] = proved.map({True: "proved", False: "unproved"})
    details = pd.DataFrame({"id": names, "parser": "trf", "proof": [f"{n} Qed." for n in names]})
    details["derivations"] = [[hoots(name), ""] for name in names]
    for column in browser.LISTS:
        details[column] = [[f"{column} of {name}"] for name in names]
    details.to_parquet(folder / "details.parquet", row_group_size=333)
    files = {
        "owls/precise": answers,
        "owls/nli": answers.assign(label="entailment", status="predicted"),
        "few/nli": answers.head(2),
        "tables/claims": pd.DataFrame(
            {"paper": "laknli", "claim": ["one", MARKUP], "published": "1", "measured": "2"}
        ).assign(holds=["yes", "no"]),
        "tables/long": pd.DataFrame({"word": [MARKUP] * 150, "n": range(150)}),
    }
    for name, frame in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_tsv(frame, folder / f"{name}.tsv")
    Figure(figsize=(1, 1)).savefig(folder / "plot.png")
    return {"owls": problems, "few": problems.head(2)}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    problems = write_results(folder)
    runs = [folder / f"{name}.tsv" for name in ("owls/precise", "owls/nli", "few/nli")]
    details = {("owls", "precise"): folder / "details.parquet"}
    exhibits = [
        Exhibit(folder / name, f"About ``{name}``. {MARKUP}", "Probing")
        for name in ("tables/long.tsv", "plot.png", "tables/claims.tsv")
    ]
    datasets = browser.datasets(problems, load_verdicts(problems, runs), details)
    facts = provenance.describe("9.0", [folder / "plot.png"], [], CONFIG)
    write_report(folder / "report.html", exhibits, datasets, facts, CONFIG)
    return folder / "report.html"


@pytest.fixture(scope="module")
def chromium():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    if not (program := next(found, None)):
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium, report):
    """The open report. It must log no error and fetch nothing."""
    page = chromium.new_page(offline=True)
    events = []
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", lambda error: events.append(str(error)))
    page.on(
        "request", lambda request: request.url.startswith("blob:") or events.append(request.url)
    )
    page.goto(report.as_uri())
    yield page
    page.close()
    assert events == [report.as_uri()]


def test_the_scorecard_comes_first_and_provenance_last(page):
    expect(page.locator("h1, h2")).to_have_text(["Scorecard", "Probing", "Problems", "Provenance"])
    expect(page.locator("#scorecard")).to_contain_text("1 of 2 claims hold")
    expect(page.locator("figcaption code")).to_have_text(["tables/long.tsv", "plot.png"])
    assert page.locator("img").evaluate("image => image.naturalWidth") == 100
    expect(page.locator("#provenance tr", has_text="probing.seed")).to_contain_text("31")


def test_the_order_of_sections_names_the_rules_categories():
    rules = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "rules").glob("*.smk"))
    assert [name for name in CATEGORIES if f'"{name}"' not in rules] == []


def test_a_long_table_unfolds(page):
    rows = page.locator("figure tbody tr")
    expect(rows).to_have_count(100)
    page.click(".more")
    expect(rows).to_have_count(150)
    expect(rows.last.locator("td")).to_have_text([MARKUP, "149"])


def test_filters(page):
    count = page.locator("#count")
    expect(count).to_contain_text(f"1 to 25 of {COUNT} problems")
    page.click("#next")
    expect(page.locator(".problem").first).to_contain_text("Owl25 hoots.")
    page.select_option("#outcome", "wrong")
    expect(count).to_contain_text("1 to 25 of 3284 problems")
    page.fill("#text", "BIRD owl492")
    expect(count).to_contain_text("of 4 problems")
    page.select_option("#system", "nli")
    expect(count).to_have_text("No problem matches.")
    page.fill("#text", "")
    page.select_option("#dataset", "few")
    expect(count).to_contain_text("1 to 1 of 1 problems")


def test_opening_a_problem_unpacks_only_its_block_and_draws_its_derivation(page):
    page.fill("#text", "Owl4200")
    page.locator(".problem", has_text="Owl4200").click()
    lines = ["formulas of Owl4200", "axioms of Owl4200", "missing of Owl4200", "Owl4200 Qed."]
    expect(page.locator(".opened pre")).to_have_text(lines)
    expect(page.locator(".opened")).to_contain_text("No derivation for this sentence.")
    steps = page.locator(".step")
    expect(steps).to_have_text(["NP", r"S[dcl]\NP", "<S[dcl]"])
    subject, verb, sentence = (step.bounding_box() for step in steps.all())
    assert subject["x"] == sentence["x"] < verb["x"] < sentence["x"] + sentence["width"]
    assert subject["y"] == verb["y"] < sentence["y"]
    assert page.evaluate("unpacked.size") == 2  # the index and one block


def test_users_text_stays_text(page):
    page.fill("#text", "onerror")
    page.locator(".problem", has_text=MARKUP).press("Enter")
    expect(page.locator(".word").first).to_have_text(MARKUP)
    expect(page.locator(".claims")).to_contain_text(MARKUP)
    expect(page.locator("img, script")).to_have_count(2)
