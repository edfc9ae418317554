"""Composition: templates are evaluated to Python functions, and combinators apply them."""

from collections.abc import Callable, Mapping
from typing import Any

from proofprobe.semantics.phrases import Phrase, regroup
from proofprobe.semantics.symbols import PLACEHOLDERS, Word, kind_of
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
    applications,
    apply,
    conjoin,
    conjuncts,
    renumber,
)
from proofprobe.syntax.category import Atom, Category, Functor, agree
from proofprobe.syntax.derivation import Derivation, Leaf, Node, leaves

Value = Any  # a Term, or a function from values to values
MAX_VARIABLES = 2000  # coordinations multiply: "A and B see C and D in E and F…"
COORDINATORS = {
    **dict.fromkeys(("and", "but", "yet", "&", "plus", "as_well_as", ",", ";"), AND),
    **dict.fromkeys(("or", "nor", "and/or"), OR),  # "neither" negates the whole coordination
}
# What names the other party of a reciprocal predicate.
PARTNERS = frozenset({"Obj", "with_p", "to_p", "from_p", "of_p", "Of"})
TENSE_OF_TAG = {"VBD": "past", "VBZ": "present", "VBP": "present", "VB": "present", "VBN": "past"}
VERB_PHRASE = read_categories("VP")[0]
TRANSITIVE = read_categories("VP/NP")[0]
SENTENCE = Atom("S")


class Composer:
    """Gives the formula of a derivation, before definite descriptions are resolved."""

    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self.variables = 0
        self.words: list[Leaf] = []
        self.position = 0

    def formula(self, derivation: Derivation) -> Term:
        tree = regroup(derivation, self.templates)
        self.words, self.position, self.variables = leaves(tree), 0, 0
        lemmas = [word.lemma for word in leaves(derivation)]
        if "nor" in lemmas and "neither" not in lemmas:
            raise MeaningError('"nor" without "neither" is not understood')
        try:
            return self._reify(self._unary(tree.category, SENTENCE)(self._meaning(tree)))
        except TypeError:
            raise MeaningError("the meanings of the words do not fit together") from None

    def _meaning(self, tree: Derivation) -> Value:
        if isinstance(tree, Leaf):
            return self._word(tree)
        if tree.rule in ("conj", "lp", "rp"):
            return self._beside_marker(tree)
        parts = [self._meaning(child) for child in tree.children]
        if tree.rule == "lex":
            return self._unary(tree.children[0].category, tree.category)(parts[0])
        if tree.rule == "tr":
            return lambda function: function(parts[0])
        backward = tree.rule.removeprefix("g").startswith("b")
        function, argument = reversed(parts) if backward else parts
        depth = 0 if tree.rule in ("fa", "ba") else 2 if tree.rule.startswith("g") else 1
        return _composed(function, argument, depth)

    def _beside_marker(self, node: Node) -> Value:
        """A constituent beside punctuation or a coordinator, which has no template."""
        if node.rule == "rp":
            meaning = self._meaning(node.children[0])
            self.position += len(leaves(node.children[1]))
            return meaning
        marker, constituent = node.children
        self.position += len(leaves(marker))
        right = self._meaning(constituent)
        if node.rule == "lp":
            return right
        lemma = leaves(marker)[-1].lemma
        if lemma not in COORDINATORS:
            raise MeaningError(f"{lemma!r} is not understood as a coordinator")
        return lambda left: self._coordinate(COORDINATORS[lemma], constituent.category, left, right)

    def _coordinate(self, sign: str, category: Category, left: Value, right: Value) -> Value:
        if isinstance(category, Atom):
            if category.base == "NP":
                return lambda m: lambda s: self._group(apply(sign, (left(m)(s), right(m)(s))), s)
            return lambda x: apply(sign, (left(x), right(x)))
        if hosts_in(VERB_PHRASE, category) is not None:
            return self._defined("both" if sign == AND else "either")(left)(right)
        if hosts_in(TRANSITIVE, category) is not None and self._transparent(left, right):
            joined = self._defined("both" if sign == AND else "either")
            return self._defined("one_object")(joined)(left)(right)
        if sign == AND and agree(category.result, category.argument):
            return lambda host: right(left(host))
        return lambda x: self._coordinate(sign, category.result, left(x), right(x))

    def _transparent(self, *verbs: Value) -> bool:
        """Whether these may share an object: one who wants and needs a horse may have none."""
        said = (atom for verb in verbs for atom in applications(self._reify(verb)))
        return not any(atom.head == "Content" or kind_of(atom) in ("o", "m") for atom in said)

    def _group(self, distributed: Term, scope: Value) -> Term:
        """That Dana and Omar ate five apples, are a couple, or met, is not true of each."""
        if self.templates.reading == "strict" and len(conjuncts(distributed)) > 1:
            said = applications(self._reify(scope))
            heads, listed = {atom.head for atom in said}, self.templates.groups
            mutual = heads & listed["reciprocal"] and not heads & PARTNERS
            if mutual or heads & listed["collective"] or "q" in map(kind_of, said):
                members = sorted(conjuncts(distributed), key=lambda part: repr(renumber(part)))
                return App("jointly_o", (conjoin(members),))
        return distributed

    def _word(self, leaf: Leaf) -> Value:
        self.position += 1
        if isinstance(leaf, Phrase):
            template = leaf.template
        else:
            previous = self.words[self.position - 2].lemma if self.position > 1 else ""
            following = self.words[self.position].lemma if self.position < len(self.words) else ""
            template = self.templates.for_word(leaf, previous, following)
        return self._instantiate(template, leaf)

    def _unary(self, source: Category, target: Category) -> Value:
        silent = Leaf(Functor(target, "/", source), "", "", "")
        return self._instantiate(self.templates.for_rule(source, target), silent)

    def _instantiate(self, template: Template, leaf: Leaf) -> Value:
        host, lacking = self.templates.host(template, leaf.category) or (None, 0)
        variables = {
            name: _passing(self._evaluate(meaning, {}, leaf), lacking)
            for name, meaning in (host.definitions.items() if host else ())
        }
        return self._evaluate(template.meaning, variables, leaf)

    def _defined(self, name: str) -> Value:
        return self._evaluate(name, {}, self.words[0])

    def _evaluate(self, term: Term, variables: Mapping[str, Value], leaf: Leaf) -> Value:
        if isinstance(term, str):
            if term in variables:
                return variables[term]
            if term in self.templates.definitions:
                return self._evaluate(self.templates.definitions[term], {}, leaf)
            symbol = _symbol(term, leaf)
            return symbol if symbol == term else self._evaluate(symbol, {}, leaf)
        if isinstance(term, App):
            head = self._evaluate(term.head, variables, leaf)
            args = [self._evaluate(arg, variables, leaf) for arg in term.args]
            if isinstance(head, str):
                return apply(head, [self._reify(arg) for arg in args])
            for arg in args:
                head = head(arg)
            return head
        if term.binder == LAMBDA:
            return lambda value: self._evaluate(term.body, {**variables, term.var: value}, leaf)
        var = self._fresh(term.var)
        body = self._evaluate(term.body, {**variables, term.var: var}, leaf)
        return Bind(term.binder, var, self._reify(body))

    def _reify(self, value: Value) -> Term:
        if not callable(value):
            return value
        var = self._fresh("x")
        return Bind(LAMBDA, var, self._reify(value(var)))

    def _fresh(self, like: str) -> str:
        self.variables += 1
        if self.variables > MAX_VARIABLES:
            raise LimitError(f"the formula needs over {MAX_VARIABLES} variables")
        return f"{'e' if like[0] == 'e' else 'x'}{self.variables}"


def _symbol(name: str, leaf: Leaf) -> str:
    """What a placeholder of the templates stands for at this word; any other name is itself."""
    if name in PLACEHOLDERS:
        return Word(leaf.lemma, PLACEHOLDERS[name][0]).symbol
    if name == "more_than" and leaf.lemma.isdecimal():
        return Word(str(int(leaf.lemma) + 1), "q").symbol
    if name == "plurality":
        return "plural" if leaf.pos in ("NNS", "NNPS") else "anything"
    if name in ("tense", "aspect"):
        result = leaf.category
        while isinstance(result, Functor):
            result = result.result
        if name == "aspect":
            return "anything" if result.feature == "ng" else "complete"
        return TENSE_OF_TAG.get(leaf.pos, "present") if result.feature == "dcl" else "anything"
    return name


def _composed(function: Value, argument: Value, depth: int) -> Value:
    """Application (depth 0), composition (1) and generalised composition (2)."""
    return (lambda x: _composed(function, argument(x), depth - 1)) if depth else function(argument)


def _passing(modify: Value, lacking: int) -> Callable[[Value], Value]:
    """A modifier of X also modifies X/Y: it waits for the arguments that its host lacks."""
    return lambda content: lambda host: _composed(modify(content), host, lacking)
