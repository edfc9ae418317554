import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from proofprobe.knowledge import archive
from proofprobe.knowledge.graph import Graph
from proofprobe.knowledge.sources import KBC, Lookup
from proofprobe.knowledge.triplet import RELATIONS, Triplet, as_lemma

WORDS = ["nan", "null", "dog", "ice_cream", "café", "=a", "true"]
words = st.sampled_from(WORDS)
rows = st.lists(st.tuples(words, st.sampled_from(RELATIONS), words), min_size=1, max_size=40)


def decoded(graph):
    columns = zip(*graph.columns(), strict=True)
    return {(graph.words[s], RELATIONS[r], graph.words[o]) for s, r, o in columns}


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return tmp_path_factory.mktemp("kb") / "index.npz"


@given(rows)
def test_look_up_finds_exactly_the_saved_triplets(index, rows):
    Graph.from_triplets(rows).save(index)
    source = Lookup(index)
    found = source.triplets([(s, o) for s in WORDS for o in WORDS])
    assert sorted(found, key=str) == sorted({Triplet(*row) for row in rows}, key=str)
    assert source.unknown == set(WORDS) - {word for row in rows for word in row}


@given(rows, st.lists(st.integers(0, 4), max_size=8))
def test_answers_are_listed_for_each_query_even_a_repeated_one(rows, queries):
    graph = Graph.from_triplets(rows)
    positions, objects = graph.answers(np.array(queries, dtype=int))
    assert {(p, graph.words[o]) for p, o in zip(positions, objects, strict=True)} == {
        (position, o)
        for position, query in enumerate(queries)
        for s, r, o in rows
        if (s, r) == (graph.words[0], RELATIONS[query])
    }


def test_the_split_is_a_seeded_partition():
    graph = Graph.from_triplets((s, "synonym", o) for s in WORDS for o in WORDS)
    train, held_out = graph.split(10, seed=0)
    assert (len(train), len(held_out)) == (39, 10)
    assert decoded(train) | decoded(held_out) == decoded(graph)
    assert decoded(graph.split(10, seed=0)[1]) == decoded(held_out)
    assert decoded(graph.split(10, seed=1)[1]) != decoded(held_out)
    with pytest.raises(ValueError, match="development_size"):
        graph.split(13, seed=0)


@given(st.lists(st.text(st.characters(codec="utf-8"), min_size=1).map(as_lemma).filter(bool)))
def test_any_lemma_survives_saving(index, lemmas):
    archive.write_archive(index, "list", lemmas, {})
    assert archive.read_archive(index, "list") == (tuple(lemmas), {})


def test_the_wrong_file_is_refused_with_the_cause(index, monkeypatch):
    Graph.from_triplets([("dog", "hypernym", "animal")]).save(index)
    with pytest.raises(ValueError, match="holds a knowledge base, where a ComplEx model"):
        KBC(index, 0.4)
    monkeypatch.setattr(archive, "FORMAT_VERSION", 2)
    with pytest.raises(ValueError, match="format version 1"):
        Lookup(index)
    for damaged in (index.read_bytes()[:200], b"", b"subject\trelation\tobject\n"):
        index.write_bytes(damaged)
        with pytest.raises(ValueError, match="damaged"):
            Lookup(index)
