"""Composition: templates are evaluated to Python functions, and combinators apply them."""

from collections.abc import Callable, Mapping
from typing import Any

from proofprobe.semantics.assumptions import Licence
from proofprobe.semantics.degrees import read_degrees
from proofprobe.semantics.phrases import Phrase, regroup
from proofprobe.semantics.reshape import reshape
from proofprobe.semantics.sites import NOWHERE, Dictionary, Placed, Site, is_modifier, place, sites
from proofprobe.semantics.symbols import PLACEHOLDERS, Word
from proofprobe.semantics.templates import Template, Templates, hosts_in, read_categories
from proofprobe.semantics.term import (
    AND,
    LAMBDA,
    OR,
    App,
    Bind,
    LimitError,
    MeaningError,
    Term,
    apply,
    subterms,
)
from proofprobe.semantics.words import look_up
from proofprobe.syntax.category import Atom, Category, Functor, agree
from proofprobe.syntax.derivation import Derivation, Node, leaves

Value = Any  # a Term, or a function from values to values
MAX_WORK = 200_000  # coordinations multiply: "A and B see C and D in E and F…"
COORDINATORS = {
    **dict.fromkeys(("and", "but", "yet", "&", "plus", "as_well_as", ",", ";", ":"), AND),
    **dict.fromkeys(("or", "nor", "and/or"), OR),  # "neither" negates the whole coordination
}
VERB_PHRASE = read_categories("VP")[0]
TRANSITIVE = read_categories("VP/NP")[0]
SENTENCE = Atom("S")


class Composer:
    """Composes a derivation into a formula with markers, and collects what its templates assume."""

    def __init__(self, templates: Templates, dictionary: Dictionary) -> None:
        self.templates, self.dictionary = templates, dictionary
        self.work = 0
        self.licences: dict[Licence, None] = {}

    def formula(self, derivation: Derivation) -> tuple[Term, list[Licence]]:
        reading = self.templates.reading
        tree = place(reshape(derivation, "fixed_expressions" in reading.conventions))
        look_up(sites(tree), self.dictionary, reading, self.templates.groups)
        if "degrees" in reading.conventions:
            read_degrees(sites(tree), self.dictionary)
        tree = regroup(tree, self.templates, self.dictionary)
        self.work, self.licences = 0, {}
        try:
            formula = self._reify(self._unary(tree, SENTENCE)(self._meaning(tree)))
        except TypeError:
            raise MeaningError("the meanings of the words do not fit together") from None
        return formula, list(self.licences)

    def _meaning(self, tree: Derivation) -> Value:
        if is_modifier(tree.category) and all(site.silent for site in sites(tree)):
            return lambda host: host
        if not isinstance(tree, Node):
            assert isinstance(tree, Placed)
            if tree.site.silent:
                raise MeaningError(f"{tree.word!r} is not understood where it stands")
            template = tree.template if isinstance(tree, Phrase) else self.templates.for_word(tree)
            return self._instantiate(template, tree.category, tree.site)
        if tree.rule in ("lp", "rp"):
            return self._meaning(tree.children[tree.rule == "lp"])
        if tree.rule == "conj":
            return self._conjunct(tree, apart=False)
        if tree.rule == "ba" and isinstance(last := tree.children[1], Node) and last.rule == "conj":
            # "On Monday but not on Friday" says two things of its host.
            starts = (leaves(part)[0].lemma for part in (tree, last.children[1]))
            apart = is_modifier(tree.category) and not {"not", "never"}.isdisjoint(starts)
            first = self._meaning(tree.children[0])
            return self._conjunct(last, apart)(first)
        parts = [self._meaning(child) for child in tree.children]
        if tree.rule == "lex":
            return self._unary(tree.children[0], tree.category)(parts[0])
        if tree.rule == "tr":
            return lambda function: function(parts[0])
        backward = tree.rule.removeprefix("g").startswith("b")
        function, argument = reversed(parts) if backward else parts
        depth = 0 if tree.rule in ("fa", "ba") else 2 if tree.rule.startswith("g") else 1
        return _composed(function, argument, depth)

    def _conjunct(self, tree: Node, apart: bool) -> Value:
        marker, right = leaves(tree.children[0])[-1].lemma, tree.children[1]
        if marker not in COORDINATORS:
            raise MeaningError(f"{marker!r} is not understood as a coordinator")
        sign, category, meaning = COORDINATORS[marker], right.category, self._meaning(right)
        if apart and isinstance(category, Functor):
            return lambda left: (
                lambda x: self._coordinate(sign, category.result, left(x), meaning(x))
            )
        return lambda left: self._coordinate(sign, category, left, meaning)

    def _coordinate(self, sign: str, category: Category, left: Value, right: Value) -> Value:
        if isinstance(category, Atom):
            if category.base == "NP":
                return self._defined("jointly" if sign == AND else "one_of")(left)(right)
            return lambda x: apply(sign, (left(x), right(x)))
        joined = self._defined("both" if sign == AND else "either")
        if hosts_in(VERB_PHRASE, category) is not None:
            return joined(left)(right)
        if hosts_in(TRANSITIVE, category) is not None:
            return self._defined("one_object")(joined)(left)(right)
        if sign == AND and agree(category.result, category.argument):
            return lambda host: right(left(host))
        return lambda x: self._coordinate(sign, category.result, left(x), right(x))

    def _unary(self, source: Derivation, target: Category) -> Value:
        """The meaning of a unary rule. Its conditions are tested on the head of the `source`."""
        words = sites(source)
        heads = [w for w in words if w["host"] not in words and w.pos[:1].isalpha()]
        subjects = [w["subject"] for w in words]
        head = next((w for w in reversed(heads) if w not in subjects), words[-1])
        template = self.templates.for_rule(source.category, target, head)
        return self._instantiate(template, Functor(target, "/", source.category), head)

    def _instantiate(self, template: Template, category: Category, site: Site) -> Value:
        host, lacking = self.templates.host(template, category) or (None, 0)
        variables = {
            name: _passing(self._evaluate(meaning, {}, site), lacking)
            for name, meaning in (host.definitions.items() if host else ())
        }
        return self._use(template, variables, site)

    def _use(self, template: Template, variables: Mapping[str, Value], site: Site) -> Value:
        if template.assumes:
            words = {link: site[link].lemma for link in ("host", "object", "subject")}
            about = next((words[link] for link in words if f"{{{link}}}" in template.assumes), "")
            text = template.assumes.format(word=site.lemma, **words).replace("_", " ")
            self.licences[Licence(f"{text} [{template.source(site)}]", site.lemma, about)] = None
        return self._evaluate(template.meaning, variables, site)

    def _defined(self, name: str) -> Value:
        return self._evaluate(name, {}, NOWHERE)

    def _evaluate(self, term: Term, variables: Mapping[str, Value], site: Site) -> Value:
        self._spend(1)
        if isinstance(term, str):
            if term in variables:
                if isinstance(value := variables[term], App | Bind):
                    self._spend(len(list(subterms(value))))
                return value
            if term in site.values:
                return self._evaluate(site.values[term], {}, NOWHERE)
            for choice in self.templates.definitions.get(term, ()):
                if choice.fits(site, as_phrase=False):
                    return self._use(choice, {}, site)
            symbol = _symbol(term, site)
            return symbol if symbol == term else self._evaluate(symbol, {}, site)
        if isinstance(term, App):
            head = self._evaluate(term.head, variables, site)
            args = [self._evaluate(arg, variables, site) for arg in term.args]
            if isinstance(head, str):
                return apply(head, [self._reify(arg) for arg in args])
            for arg in args:
                head = head(arg)
            return head
        if term.binder == LAMBDA:
            return lambda value: self._evaluate(term.body, {**variables, term.var: value}, site)
        var = self._fresh(term.var)
        body = self._evaluate(term.body, {**variables, term.var: var}, site)
        return Bind(term.binder, var, self._reify(body))

    def _reify(self, value: Value) -> Term:
        if not callable(value):
            return value
        var = self._fresh("x")
        return Bind(LAMBDA, var, self._reify(value(var)))

    def _fresh(self, like: str) -> str:
        self._spend(1)
        return f"{'e' if like[0] in 'ef' else 'x'}{self.work}"

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise LimitError(f"the formula takes over {MAX_WORK:,} steps to compose")


def _symbol(name: str, site: Site) -> str:
    """What a placeholder of the templates stands for at this word; any other name is itself."""
    if name in PLACEHOLDERS:
        return Word(site.lemma, PLACEHOLDERS[name][0]).symbol
    match name:
        case "more_than" if site.lemma.isdecimal():
            return Word(str(int(site.lemma) + 1), "q").symbol
        case "plurality":
            return "plural" if site.pos in ("NNS", "NNPS") else "anything"
        case "aspect":
            return "ongoing" if site.has("[ng]") else "anything"
        case "tense":
            tense = "past" if site.has("VBD", "VBN") else "present"
            return tense if site.has("[dcl]") else "anything"
        case "compound":
            return Word(f"{site.lemma}_{site['host'].lemma}", "n").symbol
        case "host_of":
            return Word(site["host"].lemma, "of").symbol
        case "host_kind" | "object_kind":
            return Word(site[name.removesuffix("_kind")].lemma, "k").symbol
        case "clause_kind":
            return Word(f"{site['host']['subject'].lemma}_{site['host'].lemma}", "k").symbol
        case "rest_kind":
            return Word("_".join(_rest(site)), "k").symbol
    return name


def _rest(site: Site) -> list[str]:
    """The words from here to the end of the clause, or to the verb whose subject this is in."""
    owner = site["previous"]
    lemmas = [owner["object"].lemma or owner.lemma] if owner.has("POS", "PRP$") else []
    lemmas += [owner.lemma] * (owner.part in ("adjective", "adverb", "noun") or owner.pos == "CD")
    lemmas += ["several"] * site["host"].has("NNS")
    for word in site.onward("next"):
        governor = word["host"] if word["host"].part in ("verb", "adjective") else word
        main = word.has("[dcl]", "MD") and governor["subject"] is site["host"]
        dated = owner.has("POS", "PRP$") and word["host"].part == "verb"
        dated &= word["object"].pos == "CD" and word.lemma == "in"
        if main or dated or word.lemma in (".", ",", ";", "!", "and", "but"):
            break
        lemmas.append(word.lemma)
        if word is site["host"] and word.has("time") and site["previous"].lemma != "the":
            return [word.lemma]  # "last year" is the same year in every sentence
    return lemmas


def _composed(function: Value, argument: Value, depth: int) -> Value:
    """Application (depth 0), composition (1) and generalised composition (2)."""
    return (lambda x: _composed(function, argument(x), depth - 1)) if depth else function(argument)


def _passing(modify: Value, lacking: int) -> Callable[[Value], Value]:
    """A modifier of X also modifies X/Y: it waits for the arguments that its host lacks."""
    return lambda content: lambda host: _composed(modify(content), host, lacking)
