"""The tables of the LAKNLI study, from one encoder's `Rates`."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from proofprobe.probes.design import (
    ALL,
    CONTRADICTED,
    DD_K,
    ENTAILED,
    INTERPRETATIONS,
    K_K,
    METHODS,
    SELECTIVITIES,
    TYPES,
)
from proofprobe.probes.rates import Rates

NOT_ENTAILED = tuple(kind for kind in TYPES if kind not in ENTAILED)


def probes(rates: Rates) -> Iterator[pd.DataFrame]:
    """The paper's measure: the percentage of the tested pairs that each probe accepts."""
    for method in rates.answers.types:
        for probe in METHODS[method].probes:
            for connective in [*_connectives(rates), ALL]:
                keys = {"method": method, "probe": str(probe), "connective": connective}
                rate = rates.rate(method, probe, connective=connective)
                yield rates.describe(rate, "percent_entailment", **keys)


def selectivity(rates: Rates) -> Iterator[pd.DataFrame]:
    for method in rates.answers.types:
        for definition, compared in SELECTIVITIES.items():
            if set(compared) <= set(METHODS[method].probes):
                for connective in [*_connectives(rates), ALL]:
                    logic, *heuristics = (rates.rate(method, p, (), connective) for p in compared)
                    keys = {"method": method, "definition": definition, "connective": connective}
                    yield rates.describe(logic - np.maximum(*heuristics), "selectivity", **keys)


def controls(rates: Rates) -> Iterator[pd.DataFrame]:
    """Balanced accuracy of the {DD,K} probe over all four types, and each method's lead.

    Unlike the paper's measure, this one is not raised by accepting everything: chance is 50.
    """
    binary = _balanced_accuracy(rates, "binary")
    for method in rates.answers.types:
        accuracy = _balanced_accuracy(rates, method)
        gap = rates.describe(accuracy - binary, "gap")[["gap", "low", "high"]]
        gap.columns = ["minus_binary", "minus_binary_low", "minus_binary_high"]
        yield rates.describe(accuracy, "accuracy", method=method).join(gap)


def contradictions(rates: Rates) -> Iterator[pd.DataFrame]:
    """Precision and recall on K against KC: both have little overlap, and only K follows."""
    if (rates.items["type"] == CONTRADICTED).any():
        for method in (*INTERPRETATIONS, "binary-with-kc"):
            for probe in DD_K, K_K:
                found = rates.rate(method, probe)
                fooled = rates.rate(method, probe, (CONTRADICTED,))
                measures = {
                    "precision": 100 * found / (found + fooled),
                    "recall": found,
                    "accuracy": (found + 100 - fooled) / 2,
                }
                for name, rate in measures.items():
                    keys = {"method": method, "probe": str(probe), "measure": name}
                    yield rates.describe(rate, "percent", **keys)


def schemas(rates: Rates) -> Iterator[pd.DataFrame]:
    """The {DD,K} probe's accuracy on each type and connective, also ones it was never fitted on."""
    cells = rates.items[["connective", "type"]].drop_duplicates().values.tolist()
    for connective, kind in [*cells, *([ALL, kind] for kind in rates.items["type"].unique())]:
        rate = rates.rate("binary", DD_K, (kind,), connective)
        accuracy = rate if kind in ENTAILED else 100 - rate
        yield rates.describe(accuracy, "accuracy", connective=connective, type=kind)


def errors(rates: Rates) -> Iterator[pd.DataFrame]:
    """Section 6: the K pairs that {K} K misses, by tag and sub-type; means over the splits."""
    items = rates.items.assign(row=range(len(rates.items))).query(
        "core and type == 'K' and tag != ''"
    )
    subtypes = items.assign(subtag=items["subtag"].str.split(";")).explode("subtag")
    groups = pd.concat([items.assign(subtag=ALL), subtypes]).groupby(["tag", "subtag"])["row"]
    for method in INTERPRETATIONS:
        missed = 1 - rates.answers.accepted[method, str(K_K)].mean(axis=0)
        for (tag, subtag), rows in groups:
            counts = missed[:, rows].sum(axis=1)
            yield pd.DataFrame(
                {"method": method, "tag": tag, "subtag": subtag, "layer": range(len(counts))}
                | {"pairs": len(rows), "missed": counts.round(2)}
                | {"percent_missed": (100 * counts / len(rows)).round(2)}
            )


def missed(rates: Rates) -> Iterator[pd.DataFrame]:
    """Each K pair that {K} K rejects in most splits, and the layers above 0 where it does."""
    items = rates.items.reset_index()
    for method in INTERPRETATIONS:
        rejected = rates.answers.accepted[method, str(K_K)].mean(axis=0)[1:] < 0.5
        layers = [", ".join(map(str, np.flatnonzero(pair) + 1)) for pair in rejected.T]
        rows = items.assign(method=method, layers=layers).query(
            "core and type == 'K' and layers != ''"
        )
        yield rows[["method", "id", "tag", "subtag", "layers", "premise", "hypothesis"]]


TABLES: dict[str, Callable[[Rates], Iterator[pd.DataFrame]]] = {
    "probes": probes,
    "selectivity": selectivity,
    "probe-controls": controls,
    "probe-contradictions": contradictions,
    "probe-schemas": schemas,
    "probe-errors": errors,
    "probe-missed": missed,
}


def tabulate(name: str, encoders: dict[str, Rates]) -> pd.DataFrame:
    """One of TABLES for all these encoders."""
    with np.errstate(invalid="ignore"):  # a rate over no pairs is NaN
        parts = {
            encoder: pd.concat(frames)
            for encoder, rates in encoders.items()
            if (frames := list(TABLES[name](rates)))
        }
    return pd.concat(parts, names=["encoder"]).reset_index("encoder").reset_index(drop=True)


def tag_counts(items: pd.DataFrame) -> pd.DataFrame:
    """Table 6: the tagged K pairs by connective."""
    tagged = items.query("core and tag != ''")
    counts = pd.crosstab(tagged["tag"], tagged["connective"])
    counts = counts.reindex(columns=items.query("core")["connective"].unique(), fill_value=0)
    return counts.assign(total=counts.sum(axis=1)).reset_index()


def _connectives(rates: Rates) -> list[str]:
    return rates.items.query("core")["connective"].unique().tolist()


def _balanced_accuracy(rates: Rates, method: str) -> np.ndarray:
    return (rates.rate(method, DD_K, ENTAILED) + 100 - rates.rate(method, DD_K, NOT_ENTAILED)) / 2
