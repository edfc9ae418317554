"""Real transformers architectures, tiny and with random weights so that nothing is fetched."""

import shutil

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast
from transformers import AutoModelForSequenceClassification as AutoClassifier

from proofprobe.baselines import nli
from proofprobe.datasets.problem import Problem
from proofprobe.encoders import embed as embedding
from proofprobe.encoders import store
from proofprobe.encoders.checkpoint import Checkpoint, from_folder
from proofprobe.encoders.model import BATCH_TOKENS, Encoder
from proofprobe.encoders.speed import compare

WORDS = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "a", "heron", "otter", "dives", "waits", "and"]
SIZE = {"vocab_size": len(WORDS), "hidden_size": 16, "num_hidden_layers": 2}
SIZE |= {"num_attention_heads": 2, "pad_token_id": 1, "initializer_range": 0.3}
BERT = {"intermediate_size": 32, "max_position_embeddings": 40}
RELATIVE = {"relative_attention": True, "position_buckets": 16, "pos_att_type": ["p2c", "c2p"]}
ARCHITECTURES = {
    "bert": BERT,
    "roberta": BERT,
    "deberta-v2": BERT | RELATIVE,
    "gpt2": {"max_position_embeddings": 40},
    "t5": {"d_ff": 32, "d_kv": 8},
    "bart": {"encoder_ffn_dim": 32, "decoder_layers": 1, "decoder_attention_heads": 2},
}


def save_model(folder, kind="bert", labels=(), seed=0):
    backend = Tokenizer(models.WordLevel(dict(zip(WORDS, range(99), strict=False)), "[UNK]"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    special = {}
    if kind != "gpt2":
        backend.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
        special = {"cls_token": "[CLS]", "sep_token": "[SEP]", "pad_token": "[PAD]"}
    PreTrainedTokenizerFast(tokenizer_object=backend, **special).save_pretrained(folder)
    head = {"id2label": dict(enumerate(labels))} if labels else {}
    config = AutoConfig.for_model(kind, **SIZE, **ARCHITECTURES[kind], **head)
    torch.manual_seed(seed)
    (AutoClassifier if labels else AutoModel).from_config(config).save_pretrained(folder)
    return from_folder(folder)


def problems(count):
    return [
        Problem(
            f"p{n}", ("a heron dives" + " and waits" * (n % 9),), "a otter" + " dives" * (n // 9)
        )
        for n in range(count)
    ]


def run(folder, encoder, batch, name="out"):
    paths = folder / f"{name}.vectors", folder / f"{name}.pairs"
    return embedding.embed(batch, encoder, folder / "cache", *paths), *paths


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return Encoder(save_model(tmp_path_factory.mktemp("bert")))


@pytest.mark.parametrize(
    ("kind", "pooling"),
    [("bert", "first"), ("roberta", "first"), ("deberta-v2", "first"), ("gpt2", "last")],
)
def test_batches_agree_with_a_plain_one_pair_loop(tmp_path, kind, pooling):
    checkpoint = save_model(tmp_path, kind)
    texts = [(p.premises[0], p.hypothesis) for p in problems(40)]
    assert Encoder(checkpoint).pooling == pooling
    assert compare(Encoder(checkpoint), texts[:4])["largest_difference"] < 1e-4
    assert compare(Encoder(checkpoint), texts)["largest_difference"] < 1e-4
    assert compare(Encoder(checkpoint, "mean"), texts)["largest_difference"] < 1e-4


@pytest.mark.parametrize(("kind", "labels"), [("t5", ()), ("bart", ("neutral", "entailment"))])
def test_an_encoder_decoder_gives_its_encoders_layers(tmp_path, kind, labels):
    encoder = Encoder(save_model(tmp_path, kind, labels))
    pairs = [encoder.tokenize(p.premises[0], p.hypothesis) for p in problems(3)]
    vectors, logits = encoder.encode(pairs)
    assert (vectors.shape, logits.shape) == ((3, 3, 16), (3, len(labels)))
    np.testing.assert_allclose(vectors[:1], encoder.encode(pairs[:1])[0], atol=1e-4)


@given(st.lists(st.integers(1, 1000), max_size=60))
def test_batches_hold_each_pair_once_within_the_budget(bert, lengths):
    batches = list(bert.batches([{"input_ids": [0] * length} for length in lengths]))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        padded = len(batch) * max(lengths[index] for index in batch)
        assert len(batch) == 1 or padded <= BATCH_TOKENS[bert.device.type]


@given(st.lists(st.integers(1, 40), min_size=1, max_size=30))
def test_a_pairs_padding_does_not_depend_on_its_batch(bert, lengths):
    def width(batch):
        widths = []
        hook = bert.network.register_forward_pre_hook(
            lambda _, args, inputs: widths.append(inputs["input_ids"].shape[1]), with_kwargs=True
        )
        bert.encode([pairs[index] for index in batch])
        hook.remove()
        return widths

    pairs = [{"input_ids": [4] * length, "attention_mask": [1] * length} for length in lengths]
    for batch in bert.batches(pairs):
        assert width(batch) == width(batch[:1]) == width(batch[-1:])


def test_adding_ten_pairs_computes_ten_and_keeps_the_order(tmp_path, bert, monkeypatch):
    monkeypatch.setattr(embedding, "WINDOW", 16)
    assert run(tmp_path, bert, problems(30))[0] == 30
    batch = problems(40)[::-1]
    computed, path, _ = run(tmp_path, bert, batch)
    assert computed == 10
    ids, vectors = store.read_layer(path, 2)
    assert ids == [problem.id for problem in batch]
    expected, _ = bert.encode([bert.tokenize(p.premises[0], p.hypothesis) for p in batch])
    np.testing.assert_allclose(vectors, expected[:, 2], atol=1e-4)
    windows = [window for _, window in store.read_windows(path, [1, 2])]
    np.testing.assert_allclose(np.vstack(windows), expected[:, 1:].reshape(40, -1), atol=1e-4)


def test_changed_weights_pooling_or_seed_never_reuse_vectors(tmp_path):
    first = save_model(tmp_path / "model")
    for variant in {}, {"pooling": "mean"}, {"random_seed": 1}, {"random_seed": 2}:
        assert run(tmp_path, Encoder(first, **variant), problems(3))[0] == 3
    assert run(tmp_path, Encoder(first), problems(3))[0] == 0
    assert run(tmp_path, Encoder(save_model(tmp_path / "model", seed=5)), problems(3))[0] == 3


def test_a_chunk_left_half_written_is_not_read(tmp_path, bert):
    run(tmp_path, bert, problems(3))
    (chunk,) = (tmp_path / "cache").rglob("*.npz")
    chunk.rename(chunk.with_suffix(".partial")).write_bytes(b"PK")
    assert run(tmp_path, bert, problems(3))[0] == 3


@pytest.mark.parametrize(("kind", "longest"), [("bert", 40), ("roberta", 38)])
def test_long_text_is_reported_and_the_rest_go_on(tmp_path, kind, longest):
    labels = ("neutral", "entailment", "contradiction")
    encoder = Encoder(save_model(tmp_path / "model", kind, labels))
    batch = [
        Problem("fits", ("a " * (longest - 4),), "a"),
        Problem("long", ("a " * (longest - 3),), "a"),
        Problem("bad", (), "", status="error", reason="no hypothesis"),
    ]
    _, vectors, pairs = run(tmp_path, encoder, batch)
    assert store.read_layer(vectors, 0)[0] == ["fits"]
    verdicts = nli.predict(pairs, None)
    assert verdicts["status"].tolist() == ["predicted", "limit", "error"]
    assert verdicts["label"].tolist()[1:] == ["neutral", "neutral"]
    assert f"{longest + 1} tokens" in verdicts["reason"][1]


def test_nli_reads_the_order_of_labels_from_the_checkpoint(tmp_path):
    labels = ("CONTRADICTION", "NEUTRAL", "ENTAILMENT")
    encoder = Encoder(save_model(tmp_path / "model", labels=labels))
    _, _, pairs = run(tmp_path, encoder, problems(20))
    plain = AutoClassifier.from_pretrained(tmp_path / "model")
    inputs = [
        encoder.tokenizer(p.premises[0], p.hypothesis, return_tensors="pt") for p in problems(20)
    ]
    expected = [labels[plain(**pair).logits.argmax()].lower() for pair in inputs]
    assert nli.predict(pairs, None)["label"].tolist() == expected


def test_text_that_spells_a_special_token_is_not_one(bert):
    assert bert.tokenize("a [SEP] heron", "a")["input_ids"].count(WORDS.index("[SEP]")) == 2


def test_joined_shards_equal_one_job_even_when_one_is_empty(tmp_path, bert):
    batch = problems(7)
    shards = [
        run(tmp_path, bert, part, str(n)) for n, part in enumerate([[], batch[:3], batch[3:]])
    ]
    _, vectors, pairs = run(tmp_path, bert, batch)
    store.concatenate([shard[1] for shard in shards], tmp_path / "vectors")
    store.concatenate([shard[2] for shard in shards], tmp_path / "pairs")
    assert pq.read_table(tmp_path / "pairs").equals(pq.read_table(pairs))
    assert list(pd.read_parquet(tmp_path / "vectors")) == ["id", "layer", "vector"]
    assert (store.read_layer(tmp_path / "vectors", 1)[1] == store.read_layer(vectors, 1)[1]).all()
    assert store.read_layer(shards[0][1], 0)[0] == []
    assert sum(len(ids) for ids, _ in store.read_windows(tmp_path / "vectors", [0])) == 7


def test_a_file_of_another_format_is_refused(tmp_path):
    pq.write_table(pa.table({"id": ["1"]}), tmp_path / "old.parquet")
    with pytest.raises(ValueError, match="format version"):
        store.read_layer(tmp_path / "old.parquet", 0)


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="not a saved model"):
        from_folder(tmp_path)
    save_model(tmp_path / "model").save(tmp_path / "model.json")
    shutil.rmtree(tmp_path / "model")
    with pytest.raises(FileNotFoundError, match="fetch them again"):
        Checkpoint.load(tmp_path / "model.json")
