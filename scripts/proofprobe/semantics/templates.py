"""The semantic templates: which meaning a word, a phrase or a unary rule gets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from proofprobe.semantics.files import Entry, items, read_yaml
from proofprobe.semantics.notation import parse
from proofprobe.semantics.reading import READINGS, SECTIONS, Reading
from proofprobe.semantics.sites import Placed, Site, is_modifier
from proofprobe.semantics.symbols import TRUTH
from proofprobe.semantics.term import App, MeaningError, Term, subterms
from proofprobe.semantics.type_check import Checker, Type, type_for
from proofprobe.syntax.category import Atom, Category, Functor, agree, parse_category

# The key of each condition, and the word that it is about.
LEMMAS = {"words": "", "after": "previous", "before": "next"}
FEATURES = {"tags": "", "class": ""} | {
    link: link for link in ("host", "object", "subject", "previous", "next")
}
GROUPS = ("collective", "reciprocal")
ANY_HOST = Atom("X")
# One way to meet a condition: the features that the word must have, and those that it must not.
Choice = tuple[frozenset[str], frozenset[str]]


@dataclass(frozen=True, eq=False)
class Template:
    """A meaning, the conditions on it, and in words what it `assumes`."""

    categories: tuple[Category, ...]
    meaning: Term
    phrases: frozenset[str] = frozenset()
    lemmas: tuple[tuple[str, frozenset[str]], ...] = ()
    conditions: tuple[tuple[str, tuple[Choice, ...]], ...] = ()
    assumes: str = ""
    where: str = ""

    @property
    def words(self) -> frozenset[str]:
        return dict(self.lemmas).get("", frozenset())

    @cached_property
    def modifies(self) -> bool:
        """Whether its meaning uses a host's `attach` or `scope`."""
        names = (part.head if isinstance(part, App) else part for part in subterms(self.meaning))
        return any(name in ("attach", "scope") for name in names)

    def fits(self, site: Site, as_phrase: bool = True) -> bool:
        for link, lemmas in self.lemmas:
            if (link or not as_phrase) and (site[link] if link else site).lemma not in lemmas:
                return False
        for link, choices in self.conditions:
            features = (site[link] if link else site).features.keys()
            for has, lacks in choices:
                if features >= has and features.isdisjoint(lacks):
                    break
            else:
                return False
        return True

    def source(self, site: Site) -> str:
        """Where the class that selects it comes from, or else its own file."""
        wanted = (f for link, c in self.conditions if not link for has, _ in c for f in sorted(has))
        sources = (site.features[f] for f in wanted if site.features.get(f, "grammar") != "grammar")
        return next(
            sources, Path(self.where.rpartition(",")[0]).stem.replace("templates", "grammar")
        )


@dataclass(frozen=True)
class Host:
    """A category that can be modified, with the definitions that modifiers of it use."""

    categories: tuple[Category, ...]
    definitions: Mapping[str, Term]


def read_categories(patterns: str | list[str]) -> tuple[Category, ...]:
    """Read category patterns, in which VP stands for S\\NP and | for either slash."""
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


def _modified(category: Category) -> Category:
    """What a word of this category modifies, once it has all its arguments."""
    if isinstance(category, Atom):
        return category
    return category.argument if is_modifier(category) else _modified(category.result)


class Templates:
    """The templates of one reading. Earlier files, and earlier entries, win.

    The reading's own file stands just before the last, which has those that all readings share.
    """

    def __init__(self, paths: Iterable[str | Path], reading: Reading) -> None:
        self.reading = reading
        self.definitions: dict[str, list[Template]] = {}
        self.hosts: list[Host] = []
        self.words: list[Template] = []
        self.rules: list[Template] = []
        self.rank: dict[Template, int] = {}
        self.groups: dict[str, set[str]] = {name: set() for name in GROUPS}
        self.phrases: dict[str, list[tuple[tuple[str, ...], Template]]] = defaultdict(list)
        self.candidates, self.host = cache(self._candidates), cache(self._host)
        *own, shared = paths
        entries = [t for path in own for t in self._add(read_yaml(path))]
        self.own = list(entries)
        entries += self._add(read_yaml(reading.path), SECTIONS) + self._add(read_yaml(shared))
        checker = Checker({name: [t.meaning for t in ts] for name, ts in self.definitions.items()})
        for template in entries:
            for category in template.categories:
                words = ", ".join(sorted(template.words | template.phrases)[:3]) or "any word"
                with _located(f"{template.where}: the meaning of {words} as {category}"):
                    host = type_for(_modified(category))
                    checker.check(template.meaning, self._type(template, category), host)

    def _type(self, template: Template, category: Category) -> Type:
        """The type that a template must have. A rule that makes a sentence gives a truth value."""
        whole = isinstance(category, Functor) and category.result == Atom("S")
        if whole and isinstance(category, Functor) and template in self.rules:
            return type_for(category.argument), TRUTH
        return type_for(category)

    def _add(self, content: Entry, others: Iterable[str] = ()) -> list[Template]:
        with _located(content.where):
            if unknown := set(content) - {
                "definitions",
                "hosts",
                "rules",
                "words",
                *GROUPS,
                *others,
            }:
                raise ValueError(f"unknown section {min(unknown)!r}")
            for name, value in content.get("definitions", {}).items():
                listed = value if isinstance(value, list) else [value]
                with _located(f"{content['definitions'].where}: the definition of {name}"):
                    choices = [Entry(meaning=v) if isinstance(v, str) else v for v in listed]
                    if found := self._templates(choices, ()):
                        self.definitions.setdefault(name, found)
            for name, predicates in self.groups.items():
                predicates.update(items(content.get(name, "")))
            for entry in content.get("hosts", []):
                with _located(entry.where):
                    meanings = {name: parse(entry[name]) for name in ("attach", "scope")}
                    self.hosts.append(Host(read_categories(entry["category"]), meanings))
            rules, words = (self._templates(content.get(s, [])) for s in ("rules", "words"))
        self.rules += rules
        for template in words:
            self.add(template)
        return rules + words

    def add(self, template: Template) -> None:
        self.rank[template] = len(self.rank)
        for phrase in sorted(template.phrases):
            self.phrases[phrase.split()[0]].append((tuple(phrase.split()), template))
        if template.words or not template.phrases:
            self.words.append(template)

    def _templates(
        self, entries: list[Entry], categories: tuple[()] | None = None
    ) -> list[Template]:
        """The entries' templates under this reading. `puzzle` falls back on `strict`."""
        found, name = [], self.reading.name
        keys = {"category", "meaning", "phrases", "assumes", *READINGS, *LEMMAS, *FEATURES}
        for entry in entries:
            with _located(entry.where):
                if unknown := set(entry) - keys:
                    raise ValueError(f"unknown key {min(unknown)!r}")
                if not {"meaning", *READINGS} & set(entry):
                    raise ValueError("the entry has no `meaning`")
                text = entry.get(name) or entry.get("meaning")
                if text := text or (name == "puzzle" and entry.get("strict")):
                    found.append(_template(entry, parse(text), categories))
        return found

    def _candidates(self, category: Category) -> list[Template]:
        return [template for template in self.words if self.host(template, category) is not None]

    def _host(self, template: Template, category: Category) -> tuple[Host | None, int] | None:
        """The host of a modifier and how many arguments it still lacks; None for no match."""
        for pattern in template.categories:
            if (found := hosts_in(pattern, category)) is not None:
                if not template.modifies:
                    return None, 0
                target, lacking = found[0] if found else _modified(category), 0
                while True:
                    for host in self.hosts:
                        if any(hosts_in(c, target) is not None for c in host.categories):
                            return host, lacking
                    if isinstance(target, Atom):
                        break
                    target, lacking = target.result, lacking + 1
        return None

    def for_word(self, leaf: Placed) -> Template:
        for template in self.candidates(leaf.category):
            if template.fits(leaf.site, as_phrase=False):
                return template
        raise MeaningError(f"no template for {leaf.word!r} as {leaf.category}")

    def for_rule(self, source: Category, target: Category, head: Site) -> Template:
        """A unary rule is looked up as if a silent word of category target/source applied."""
        for template in self.rules:
            if self.host(template, Functor(target, "/", source)) and template.fits(head, False):
                return template
        raise MeaningError(f"no template for turning {source} into {target}")


def _template(entry: Entry, meaning: Term, categories: tuple[()] | None) -> Template:
    return Template(
        read_categories(entry["category"]) if categories is None else categories,
        meaning,
        frozenset(items(entry.get("phrases", ""))),
        tuple((link, frozenset(items(entry[k]))) for k, link in LEMMAS.items() if k in entry),
        tuple((link, _choices(entry[k])) for k, link in FEATURES.items() if k in entry),
        entry.get("assumes", ""),
        entry.where,
    )


def _choices(text: str | list[str]) -> tuple[Choice, ...]:
    """Read a condition. Commas separate its alternatives, and "-" rules a feature out."""
    return tuple(
        (
            frozenset(f for f in features if f[0] != "-"),
            frozenset(f[1:] for f in features if f[0] == "-"),
        )
        for features in map(str.split, items(text))
    )


class TemplateError(ValueError):
    """What is wrong with a file of templates, and on which line."""


@contextmanager
def _located(where: str) -> Iterator[None]:
    try:
        yield
    except TemplateError:
        raise
    except KeyError as error:
        raise TemplateError(f"{where}: the key {error} is missing") from None
    except (TypeError, AttributeError):
        raise TemplateError(f"{where}: this is not the shape of a file of templates") from None
    except ValueError as error:
        if not where:
            raise
        raise TemplateError(f"{where}: {error}") from None
