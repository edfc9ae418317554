"""Text as people type it, cut into sentences in the form that the taggers were trained on."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

BATCH_CHARACTERS = 3000

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
)
_TITLE = re.compile(r"(?i)(?:mrs?|ms|dr|prof|st|mt|sgt|capt|lt|col|gov|sen|rev|vs|e\.g|i\.e|cf)\.")
_OPENER = re.compile(
    r"An?|The(?:re|y|se|ir)?|Th(?:is|at|ose)|(?:Every|Some|No)(?:one|body)?|Each|All|Most|It|He|"
    r"She|We|You|I|If|Either|Neither|His|Her"
)
_LAST_WORD = re.compile(r"""[.!?]["')\]]{0,3}$""")
_SHORT_FORM = re.compile(r"(?:[A-Za-z]\.){2,}|(?:Jr|Sr|Inc|Ltd|Co|Corp|etc)\.")
_INITIAL = re.compile(r"[A-Z]\.")


def sentences(text: str) -> list[str]:
    """The sentences of a text, each with plain quotes, a capital and a final stop."""
    words = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).split()
    found, start = [], 0
    for end in range(1, len(words) + 1):
        before = words[end - 2] if end - start > 1 else ""
        if end == len(words) or _ends_sentence(before, words[end - 1], words[end]):
            found.append(_tidy(words[start:end]))
            start = end
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]


def batches(repeated: Iterable[str]) -> Iterator[list[str]]:
    """The distinct sentences in groups of like length, whatever order they came in."""
    batch: list[str] = []
    for sentence in sorted(set(repeated), key=lambda text: (len(text), text)):
        if batch and len(sentence) * (len(batch) + 1) > BATCH_CHARACTERS:
            yield batch
            batch = []
        batch.append(sentence)
    if batch:
        yield batch


def _ends_sentence(before: str, word: str, after: str) -> bool:
    if not _LAST_WORD.search(word) or _TITLE.fullmatch(word):
        return False
    if _OPENER.fullmatch(after):
        return True
    if _INITIAL.fullmatch(word):  # "met J. Smith" goes on, "is east of B. B is" does not
        return before.islower() and len(after) == 1
    if _SHORT_FORM.fullmatch(word):
        return word.islower() and after[0].isupper()
    return True


def _tidy(words: list[str]) -> str:
    sentence = " ".join(words)
    if sentence.isupper():
        sentence = sentence.lower()
    sentence = re.sub(r" ([,;.!?])(?= |$)", r"\1", sentence)
    sentence = re.sub(r"(?<=[a-z]),(?=[A-Za-z])", ", ", sentence)
    if not _LAST_WORD.search(sentence):
        sentence = sentence.rstrip(",;:") + "."
    if re.search(r" [A-Za-z]\.$", sentence):
        sentence = sentence[:-1] + " ."  # or the tokenizer takes the letter for an initial
    return sentence[0].upper() + sentence[1:]
