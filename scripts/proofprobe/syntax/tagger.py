"""spaCy's tags and dependency arcs for single sentences."""

from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

import spacy

BATCH = 64


class Token(NamedTuple):
    """A token as the model saw it; `head` is a position, and `glued` means no space follows."""

    text: str
    tag: str
    head: int
    dep: str
    glued: bool


class Tagger:
    """A spaCy pipeline without the components that parsing does not need."""

    def __init__(self, model: str) -> None:
        spacy.prefer_gpu()
        self._nlp = spacy.load(model, exclude=["ner", "senter", "lemmatizer", "attribute_ruler"])

    def __call__(self, sentences: Sequence[str]) -> list[list[Token]]:
        """One tree for each sentence. Batches hold sentences of like length, to save padding."""
        tagged = {}
        for batch in batched(sorted(set(sentences), key=lambda s: (len(s), s)), BATCH):
            docs = [self._nlp.make_doc(sentence) for sentence in batch]
            for doc in docs:
                for token in doc:
                    token.is_sent_start = token.i == 0
            for sentence, doc in zip(batch, self._nlp.pipe(docs, batch_size=BATCH), strict=True):
                tagged[sentence] = [
                    Token(t.text, t.tag_, t.head.i, t.dep_, not t.whitespace_) for t in doc
                ]
        return [tagged[sentence] for sentence in sentences]
