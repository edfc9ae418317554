"""The files of the lexicon: lists of words by class and by sense, scales and units."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import yaml
from bs4 import UnicodeDammit

from proofprobe.knowledge.triplet import as_lemma

BUILT_IN = sorted((Path(__file__).resolve().parents[3] / "resources" / "lexicon").glob("*.yaml"))
CLASSES = {
    "adjective": """intersective relative subsective restrictive privative unreal collective
        distributive factive necessary implicative negative true false ambient permanent
        material opaque""",
    "adverb": "manner veridical intensifier frequency downward failing filler time",
    "verb": """extensional seeking preventing creation activity stative distributive mixed
        distributive_object reciprocal omissible inchoative dative benefactive weather measure
        factive veridical attitude denying implicative counter_implicative causing refraining
        stopping continuing starting perception control seeming becoming bound transparent
        general warding facing liking generic depicting homonym unrepeatable""",
    "noun": """common modifier material person male female animal concrete place time collective
        mass unit relational frame setting depiction portion gathering fraction kind fictional role
        idiom term substitute imitated studied likeness homonym outdoor indoor""",
    "preposition": """restrictive locative temporal opaque_object veridical presupposing conditional
        exceptive""",
    "name": "male female person place organisation month weekday language",
}
# The sections that list words under free keys, and what each of them is divided by.
TABLES = dict.fromkeys(("sense", "implies", "excludes", "compatible"), "noun verb adjective adverb")
TABLES["selects"] = "subj obj mod prep"
SIGNS = {"more": 1, "less": -1, "verbs": 0}
WITHDRAWN = ""  # the source of a class from which a file takes the word out
Keys = Iterator[tuple[str, yaml.Node]]
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Listings:
    """What the files say. Where two of them speak of one word, the first that was read wins."""

    tables: dict[tuple[str, str, str], dict[str, str]] = field(default_factory=dict)
    scales: dict[str, tuple[str, int]] = field(default_factory=dict)
    measured: dict[str, str] = field(default_factory=dict)
    units: dict[str, tuple[str, Fraction]] = field(default_factory=dict)

    def table(self, section: str, part: str, word: str) -> Mapping[str, str]:
        """The keys under which a word stands, each with its source or WITHDRAWN."""
        return self.tables.get((section, part, word), {})

    def keys_of(self, section: str, part: str, word: str) -> set[str]:
        return {key for key, source in self.table(section, part, word).items() if source}

    def read(self, path: Path) -> None:
        source = "lexicon" if path.resolve() in BUILT_IN else path.name
        encodings = ["utf-8", "windows-1252"]
        try:
            text = UnicodeDammit(path.read_bytes(), user_encodings=encodings).unicode_markup
            root = yaml.compose(text if path.stat().st_size else "", Loader)
            for section, content in _entries(root, "section", [*CLASSES, *TABLES, "scale", "unit"]):
                if section in CLASSES:
                    classes = _entries(content, f"{section} class", CLASSES[section].split())
                    self._add("class", section, classes, source)
                elif section in TABLES:
                    for part, keys in _entries(content, "key", TABLES[section].split()):
                        self._add(section, part, _entries(keys, "word"), source)
                else:
                    (self._add_scales if section == "scale" else self._add_units)(content)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise ValueError(f"{path}, line {line}: {error.problem}") from None
        except (OSError, yaml.YAMLError) as error:
            raise ValueError(f"{path} cannot be read as a lexicon: {error}") from None

    def _add(self, section: str, part: str, keys: Keys, source: str) -> None:
        for name, words in keys:
            for word in _words(words):
                listed = self.tables.setdefault((section, part, word.removeprefix("-")), {})
                listed.setdefault(name, WITHDRAWN if word.startswith("-") else source)

    def _add_scales(self, node: yaml.Node) -> None:
        for scale, sides in _entries(node, "scale"):
            for side, words in _entries(sides, "key", SIGNS):
                for word in _words(words):
                    if SIGNS[side]:
                        self.scales.setdefault(word, (scale, SIGNS[side]))
                    else:
                        self.measured.setdefault(word, scale)

    def _add_units(self, node: yaml.Node) -> None:
        for dimension, multiples in _entries(node, "dimension"):
            for factor, words in _entries(multiples, "factor"):
                if not re.fullmatch(r"(?=.*[1-9])\d+(\.\d+)?|[1-9]\d*/[1-9]\d*", factor):
                    raise _fault(words, f"{factor!r} is no positive number, such as 2.5 or 1/100")
                for word in _words(words):
                    self.units.setdefault(word, (dimension, Fraction(factor)))


def _entries(node: yaml.Node | None, what: str, allowed: Collection[str] = ()) -> Keys:
    if node is None or not node.value:
        return
    if not isinstance(node, yaml.MappingNode):
        raise _fault(node, f"expected lines of the form `{what}: …`")
    for key, value in node.value:
        name = as_lemma(key.value) if isinstance(key, yaml.ScalarNode) else ""
        if not name or (allowed and name not in allowed):
            choices = f"; choose from {', '.join(allowed)}" if allowed else ""
            raise _fault(key, f"unknown {what} {name!r}{choices}")
        if node.flow_style and value.value == "" and not value.style:
            raise _fault(
                key, f"{name!r} has no value; inside braces, put a list of words in quotes"
            )
        yield name, value


def _words(node: yaml.Node) -> Iterator[str]:
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        if not isinstance(item, yaml.ScalarNode):
            raise _fault(item, "expected words with commas between them")
        text = unicodedata.normalize("NFC", item.value)
        yield from filter(None, map(as_lemma, re.split("[,;\n]", text)))


def _fault(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
