import pandas as pd

from proofprobe.evaluation.experiments import choose


def test_one_problem_more_does_not_outweigh_precision():
    table = pd.DataFrame({"accuracy": [86, 85, 85, 85, 80], "precision": [90, 96, 96, 96, 100]})
    assert choose(table, 100) == 2
    assert choose(table, 1000) == 0
