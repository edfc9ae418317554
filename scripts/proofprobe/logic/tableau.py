"""Builds an explicit refutation, or else a model, by forward chaining with case splits.

A rule fires only where it is false of the facts so far, so an open branch is a small model. A
split that a refutation does not use is dropped, and one that it does use is never made twice.
"""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count

from proofprobe.logic.arithmetic import Arithmetic, raised
from proofprobe.logic.atoms import ENTITY, Atom, Names, ground
from proofprobe.logic.branch import Branch, Budget
from proofprobe.logic.model import Model
from proofprobe.logic.proof import (
    Clash,
    Draw,
    Fact,
    Instance,
    Proof,
    Rewrite,
    Split,
    Step,
    ending,
    fact_of,
)
from proofprobe.logic.rules import Case, compiled
from proofprobe.semantics.term import EQUALS, Term

SOMETHING = "something"  # there is at least one entity
MAX_PLACES = 3  # in an atom with more arguments, an equality replaces all occurrences at once


class Tableau:
    """One search. It uses the formulas from number `axioms` on last.

    A witness may be introduced for another witness, at most `depth` times in a row.
    """

    def __init__(self, formulas: Mapping[int, Term], axioms: int, depth: int, steps: int) -> None:
        self.cases = {number: compiled(formula) for number, formula in formulas.items()}
        self.axioms, self.depth, self.budget = axioms, depth, Budget(steps)
        self.equality = any(EQUALS in case.predicates for case in self.cases.values())
        self.witnesses: dict[object, str] = {}
        self.depths: dict[str, int] = {}
        self.refuted: list[Split] = []
        self.order = count()
        self.arithmetic = Arithmetic()

    def run(self) -> Proof | Model:
        """Search for a refutation or a model. Raises ExhaustedError when the steps run out."""
        branch, log = Branch(self.budget), list[Step]()
        constants = dict.fromkeys(name for case in self.cases.values() for name in case.free)
        if not constants and not any(case.witnesses for case in self.cases.values()):
            constants[SOMETHING] = None
        for atom in self._entities(list(constants)):
            branch.add(atom)
        for number, case in self.cases.items():
            self._take(branch, number, case, {}, log)
        return self._search(branch, log)

    def _search(self, branch: Branch, log: list[Step]) -> Proof | Model:
        while True:
            # Numbers are settled before the first split, and before a model is accepted.
            if (not branch.agenda or branch.agenda[0][0][1] > 1) and (clash := self._clash(branch)):
                return ending(clash).after(log)
            if not branch.agenda:
                deferred, branch.deferred = branch.deferred, []
                for instance in deferred:
                    if self._is_open(branch, instance):
                        self._schedule(branch, instance)
                if not branch.agenda:
                    return branch.model()
                continue
            instance = heappop(branch.agenda)[1]
            cases = instance.rule.cases
            if len(cases) == 1 and not cases[0].witnesses:
                self._take(branch, instance, cases[0], instance.names, log)
            elif not self._is_open(branch, instance):
                continue
            elif len(cases) == 1:
                self._take(branch, instance, cases[0], instance.names, log)
            else:
                found = self._split(branch, instance)
                return found.after(log) if isinstance(found, Proof) else found

    def _is_open(self, branch: Branch, instance: Instance) -> bool:
        """Whether none of its cases holds. One that might stop holding is looked at again."""
        for case in instance.rule.cases:
            if _key(case, instance.names) in branch.seen:
                return False
            if branch.holds(case, instance.names):
                if case.rules or case.bounds:
                    branch.deferred.append(instance)
                return False
        return True

    def _split(self, branch: Branch, instance: Instance) -> Proof | Model:
        cases = instance.rule.cases
        if cases:
            self.budget.spend(len(self.refuted) // 20)
            for split in self.refuted:
                if split.needs <= branch.known:
                    return ending(split)
        done: dict[Case, tuple[Draw, Proof]] = {}
        needs: set[Fact] = set(instance.needs)
        for case in sorted(cases, key=lambda case: bool(case.witnesses)):
            child, log = branch.fork(), list[Step]()
            draw = self._take(child, instance, case, instance.names, log)
            found = self._search(child, log[1:])
            if isinstance(found, Model) or found.needs.isdisjoint(draw.gives):
                return found
            done[case] = draw, found
            needs |= found.needs - draw.gives
        guessed = any(draw.guessed or proof.guessed for draw, proof in done.values())
        split = Split(instance, tuple(done[case] for case in cases), frozenset(needs), guessed)
        if cases:
            self.refuted.append(split)
        return ending(split)

    def _clash(self, branch: Branch) -> Clash | None:
        fresh, branch.checked = branch.bounds[branch.checked :], len(branch.bounds)
        if all(map(branch.meets, branch.bounds if branch.same else fresh)):
            return None
        self.budget.spend(len(branch.bounds))
        found = raised(branch.bounds, branch.values, branch.same) or self.arithmetic.solve(
            branch.bounds
        )
        if isinstance(found, tuple):
            return Clash(found)
        branch.values = found
        return None

    def _take(
        self, branch: Branch, reason: int | Instance, case: Case, names: Names, log: list[Step]
    ) -> Draw:
        """Add what a case says to the branch, and schedule all that this sets off."""
        key = _key(case, names)
        branch.seen.add(key)
        guessed, new = False, []
        if case.witnesses:
            depth = self._depth(key[1])
            guessed = depth > self.depth
            new = [self._witness((case if guessed else key, var), depth) for var in case.witnesses]
            names = {**names, **dict(zip(case.witnesses, new, strict=True))}
        said = [*self._entities(new), *(ground(a, names) for a in (*case.atoms, *case.bounds))]
        atoms = [atom for atom in dict.fromkeys(said) if atom not in branch.known]
        rules = {f: r for r in case.rules if (f := fact_of(r, names)) not in branch.known}
        draw = Draw(reason, case, names, frozenset([*atoms, *rules]), guessed)
        log.append(draw)
        self.budget.spend(1 + len(atoms))
        for atom in atoms:
            branch.add(atom)
        if self.equality:
            atoms = self._substitute(branch, atoms, log)
        for predicate, args in atoms:
            for watcher, place in branch.watchers.get(predicate, ()):
                self._fire(branch, watcher, place, args)
        assumed = reason >= self.axioms if isinstance(reason, int) else reason.assumed
        for fact, rule in rules.items():
            branch.known.add(fact)
            watcher = Instance(rule, names, assumed)
            for place, (predicate, _) in enumerate(rule.conditions):
                branch.watchers[predicate] = (*branch.watchers.get(predicate, ()), (watcher, place))
            self._fire(branch, watcher)
        return draw

    def _entities(self, names: list[str]) -> Iterator[Atom]:
        for name in names:
            yield ENTITY, (name,)
            if self.equality:
                yield EQUALS, (name, name)

    def _depth(self, entities: tuple[str, ...]) -> int:
        return 1 + max((self.depths.get(entity, 0) for entity in entities), default=-1)

    def _witness(self, key: object, depth: int) -> str:
        """The same case has the same witnesses on every branch, so that refutations carry over."""
        name = self.witnesses.setdefault(key, f"_w{len(self.witnesses):05}")
        self.depths[name] = min(depth, self.depth + 1)
        return name

    def _fire(
        self,
        branch: Branch,
        watcher: Instance,
        place: int | None = None,
        args: tuple[str, ...] | None = None,
    ) -> None:
        rule = watcher.rule
        if not branch.index.keys() >= rule.needs:
            return
        for names in branch.matches(rule.plan(place), dict(watcher.names), args):
            if (key := (watcher, *[names[var] for var in rule.passed])) not in branch.seen:
                branch.seen.add(key)
                self._schedule(branch, Instance(rule, dict(names), watcher.assumed))
            if not rule.passed:
                return

    def _schedule(self, branch: Branch, instance: Instance) -> None:
        """Queue a rule: contradictions first, then rules that need no split, and guesses last."""
        cases = instance.rule.cases
        depth = max((self._depth(_key(c, instance.names)[1]) for c in cases), default=0)
        creates = any(case.witnesses for case in cases)
        guess = creates and depth > self.depth
        width = 2 if guess else min(len(cases), 2)
        rank = (guess, width, instance.assumed, creates and width < 2, depth, next(self.order))
        heappush(branch.agenda, (rank, instance))

    def _substitute(self, branch: Branch, atoms: list[Atom], log: list[Step]) -> list[Atom]:
        """New atoms, and all that follow from them by putting equals for equals."""
        atoms = list(atoms)
        for atom in atoms:
            pairs = [
                (atom, (EQUALS, row))
                for arg in dict.fromkeys(atom[1])
                for row in branch.index.get((EQUALS, 0, arg), ())
            ]
            if atom[0] == EQUALS and atom[1][0] != atom[1][1]:
                pairs += [(other, atom) for other in branch.atoms if atom[1][0] in other[1]]
            self.budget.spend(len(pairs))
            for source, equality in pairs:
                for variant in _variants(source, *equality[1]):
                    if variant not in branch.known:
                        branch.add(variant)
                        log.append(Rewrite(variant, source, equality))
                        atoms.append(variant)
        return atoms


def _key(case: Case, names: Names) -> tuple[Case, tuple[str, ...]]:
    return case, tuple([names.get(name, name) for name in case.free])


def _variants(atom: Atom, old: str, new: str) -> Iterator[Atom]:
    predicate, args = atom
    if len(args) > MAX_PLACES:
        yield ground(atom, {old: new})
    elif predicate != ENTITY:
        for place, arg in enumerate(args):
            if arg == old:
                yield predicate, (*args[:place], new, *args[place + 1 :])
