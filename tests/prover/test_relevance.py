"""Setting premises aside: the verdicts stay, and long problems come within reach."""

import random
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofprobe.prover import relevance
from proofprobe.prover.relevance import FEW, narrowed
from proofprobe.prover.results import compile_proofs
from proofprobe.prover.system import decide
from proofprobe.prover.theorem import Theorem
from proofprobe.semantics.notation import parse
from proofprobe.semantics.term import App, Bind, negate
from proofprobe.workflow.layout import resource

IDLE = [f"∃e. idle{n}_v(e) ∧ Subj(e, ada_c)" for n in range(FEW + 1)]


def formulas(names=("ada_c", "bo_c"), depth=2):
    name = st.sampled_from(names)
    atom = st.one_of(
        st.builds(App, st.sampled_from(["p_n", "q_n"]), st.tuples(name)),
        st.builds(App, st.sampled_from(["Subj", "="]), st.tuples(name, name)),
    )
    if not depth:
        return atom | atom.map(negate)
    part, var = formulas(names, depth - 1), f"x{depth}"
    return st.one_of(
        part,
        part.map(negate),
        st.builds(App, st.sampled_from("∧∨→"), st.tuples(part, part)),
        st.builds(Bind, st.sampled_from("∀∃"), st.just(var), formulas((var, *names), depth - 1)),
    )


@pytest.fixture(scope="module")
def prover(system):
    prover = system().prover()
    yield prover
    prover.coq.close()


def proves(coq, theorem):
    script = f'Theorem t{theorem.statement} first [{theorem.tactic} | idtac "STUCK"]. Abort.'
    return "STUCK" not in coq.run(script)


@settings(max_examples=150, derandomize=True)
@given(st.lists(formulas(), min_size=2, max_size=FEW), formulas())
def test_no_proof_is_lost(prover, premises, conclusion):
    if proves(prover.coq, Theorem(tuple(premises), conclusion)):
        padded = Theorem((*premises, *map(parse, IDLE)), conclusion)
        assert any(proves(prover.coq, planned) for planned in narrowed(padded))


@pytest.mark.parametrize(
    ("premises", "hypothesis"),
    [
        (["p_n(b_c) ∨ q_n(b_c)", "p_n(b_c) → r_n(b_c)", "q_n(b_c) → r_n(b_c)"], "r_n(b_c)"),
        (["p_n(b_c)", "b_c = d_c"], "p_n(d_c)"),
        (["∃e. Content(e, p_n(b_c))"], "∃e. Content(e, p_n(b_c))"),
        (["∀x. p_n(x) → q_n(x)", "∀x. q_n(x) → r_n(x)"], "∀x. p_n(x) → r_n(x)"),
    ],
)
def test_a_proof_keeps_just_the_premises_that_it_needs(prover, logic, premises, hypothesis):
    theorem = decide(prover, *logic(*premises, *IDLE, hypothesis)).verdict.theorem
    assert {step.formula for step in theorem.plan} == set(range(len(premises)))


def test_premises_that_contradict_themselves_are_noticed(prover, logic):
    case = logic(IDLE[0], "p_n(b_c)", *IDLE, "¬∃x. p_n(x)", IDLE[0])
    assert decide(prover, *case).verdict.label == "neutral"


def test_shared_words_do_not_hide_a_countermodel():
    premises = [f"∃e. sing_v(e) ∧ Subj(e, singer{n}_c)" for n in range(FEW + 1)]
    assert not narrowed(Theorem(tuple(map(parse, premises)), parse("∃e. sing_v(e) ∧ Subj(e, b_c)")))


def test_too_many_consequences_leave_the_theorem_whole(monkeypatch):
    monkeypatch.setattr(relevance, "MAX_MATCHES", 0)
    theorem = Theorem(tuple(map(parse, IDLE)), parse(IDLE[0]))
    assert narrowed.__wrapped__(theorem) == (theorem,)


def test_coqc_accepts_a_shuffled_chain_of_comparisons_among_other_premises(prover, logic):
    premises = [*IDLE, *(f"tall_er(p{a}_c, p{b}_c)" for a, b in pairwise(range(25)))]
    random.Random(0).shuffle(premises)
    verdict = decide(prover, *logic(*premises, "tall_er(p0_c, p24_c)")).verdict
    assert verdict.label == "entailment"
    script = verdict.theorem.script("chain")
    assert "idle0_v" in script
    compile_proofs(Path(resource("Entailment.v")).read_text("utf-8") + script)
