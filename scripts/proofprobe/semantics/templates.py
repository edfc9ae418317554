"""The semantic templates: which meaning a word, a phrase or a unary rule gets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from proofprobe.semantics.notation import parse
from proofprobe.semantics.term import MeaningError, Term
from proofprobe.syntax.category import Atom, Category, Functor, agree, parse_category
from proofprobe.syntax.derivation import Leaf

READINGS = ("strict", "scene")
CONDITIONS = ("words", "phrases", "tags", "after", "before")
ANY_HOST = Atom("X")


@dataclass(frozen=True)
class Template:
    """A meaning, and the conditions on it. An empty condition always holds."""

    categories: tuple[Category, ...]
    meaning: Term
    words: frozenset[str] = frozenset()
    phrases: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    after: frozenset[str] = frozenset()
    before: frozenset[str] = frozenset()

    def fits(self, leaf: Leaf, previous: str, following: str) -> bool:
        tests = zip(
            (self.words, self.tags, self.after, self.before),
            (leaf.lemma, leaf.pos, previous, following),
            strict=True,
        )
        return all(not allowed or value in allowed for allowed, value in tests)


@dataclass(frozen=True)
class Host:
    """A category that can be modified, with the definitions that modifiers of it use."""

    categories: tuple[Category, ...]
    definitions: Mapping[str, Term]


def read_categories(patterns: str | list[str]) -> tuple[Category, ...]:
    """VP abbreviates S\\NP, and | stands for either slash."""
    found = []
    for pattern in [patterns] if isinstance(patterns, str) else patterns:
        for feature in ("dcl", "ng", "pss", "adj", "b", "to", "pt"):
            pattern = pattern.replace(f"VP[{feature}]", f"(S[{feature}]\\NP)")
        spelt = [pattern.replace("VP", "(S\\NP)")]
        while "|" in spelt[0]:
            spelt = [text.replace("|", slash, 1) for text in spelt for slash in "/\\"]
        found += [parse_category(text) for text in spelt]
    return tuple(found)


def hosts_in(pattern: Category, category: Category) -> list[Category] | None:
    """What the pattern's Xs stand for, or None if it does not match."""
    if pattern == ANY_HOST:
        return [category]
    if isinstance(pattern, Atom):
        same = isinstance(category, Atom) and pattern.base == category.base
        return [] if same and (pattern == category or not pattern.feature) else None
    if not isinstance(category, Functor) or pattern.slash != category.slash:
        return None
    left = hosts_in(pattern.result, category.result)
    right = hosts_in(pattern.argument, category.argument)
    if left is None or right is None:
        return None
    hosts = left + right
    return hosts if all(agree(hosts[0], host) for host in hosts) else None


class Templates:
    """The templates of one reading. Earlier files, and earlier entries, win."""

    def __init__(self, paths: Iterable[str | Path], reading: str) -> None:
        self.reading = reading
        self.definitions: dict[str, Term] = {}
        self.hosts: list[Host] = []
        self.words: list[Template] = []
        self.rules: list[Template] = []
        self.groups: dict[str, set[str]] = {"collective": set(), "reciprocal": set()}
        self.phrases: dict[str, list[tuple[tuple[str, ...], Template]]] = defaultdict(list)
        self.candidates = cache(self._candidates)
        for path in paths:
            try:
                self._add(yaml.load(Path(path).read_bytes(), yaml.BaseLoader))
            except (ValueError, KeyError, TypeError, AttributeError, yaml.YAMLError) as error:
                raise ValueError(f"{path} is not a valid file of templates: {error}") from None

    def _add(self, content: dict[str, Any]) -> None:
        if unknown := set(content) - {"definitions", "hosts", "rules", "words", *self.groups}:
            raise ValueError(f"unknown section {min(unknown)!r}")
        for name, text in content.get("definitions", {}).items():
            self.definitions.setdefault(name, self._meaning(text))
        for name, predicates in self.groups.items():
            predicates.update(_items(content.get(name, "")))
        for entry in content.get("hosts", []):
            meanings = {name: self._meaning(entry[name]) for name in ("attach", "scope")}
            self.hosts.append(Host(read_categories(entry["category"]), meanings))
        self.rules += self._templates(content.get("rules", []))
        for template in self._templates(content.get("words", [])):
            self.add(template)

    def add(self, template: Template) -> None:
        for phrase in sorted(template.phrases):
            self.phrases[phrase.split()[0]].append((tuple(phrase.split()), template))
        if template.words or not template.phrases:
            self.words.append(template)

    def _meaning(self, text: str | dict[str, str]) -> Term:
        return parse(text if isinstance(text, str) else text[self.reading])

    def _templates(self, entries: list[dict[str, Any]]) -> list[Template]:
        for entry in entries:
            if unknown := set(entry) - {"category", "meaning", *READINGS, *CONDITIONS}:
                raise ValueError(f"unknown key {min(unknown)!r} in {entry}")
        return [
            Template(
                read_categories(entry["category"]),
                parse(text),
                *(frozenset(_items(entry.get(name, ""))) for name in CONDITIONS),
            )
            for entry in entries
            if (text := entry.get(self.reading) or entry.get("meaning"))
        ]

    def _candidates(self, category: Category) -> list[Template]:
        return [template for template in self.words if self.host(template, category) is not None]

    def host(self, template: Template, category: Category) -> tuple[Host | None, int] | None:
        """The host of a modifier and how many arguments it still lacks; None for no match."""
        for pattern in template.categories:
            if (found := hosts_in(pattern, category)) == []:
                return None, 0
            if found:
                target, lacking = found[0], 0
                while True:
                    for host in self.hosts:
                        if any(hosts_in(c, target) is not None for c in host.categories):
                            return host, lacking
                    if isinstance(target, Atom):
                        break
                    target, lacking = target.result, lacking + 1
        return None

    def for_word(self, leaf: Leaf, previous: str, following: str) -> Template:
        for template in self.candidates(leaf.category):
            if template.fits(leaf, previous, following):
                return template
        raise MeaningError(f"no template for {leaf.word!r} as {leaf.category}")

    def for_rule(self, source: Category, target: Category) -> Template:
        """A unary rule is looked up as if a silent word of category target/source applied."""
        for template in self.rules:
            if self.host(template, Functor(target, "/", source)) is not None:
                return template
        raise MeaningError(f"no template for turning {source} into {target}")


def _items(value: str | Sequence[str]) -> list[str]:
    """A list, or items separated by commas."""
    items = value.split(",") if isinstance(value, str) else value
    return [" ".join(item.split()) for item in items if item.strip()]
