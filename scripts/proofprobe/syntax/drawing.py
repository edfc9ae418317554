"""Derivations as plain text, in the layout of the CCG literature."""

from dataclasses import dataclass

from proofprobe.syntax.derivation import Derivation, Leaf, steps

SYMBOLS = {
    "fa": ">",
    "ba": "<",
    "fc": ">B",
    "bc": "<B",
    "fx": ">Bx",
    "bx": "<Bx",
    "gfc": ">B2",
    "gbx": "<B2x",
    "tr": "T",
}
_GAP = "  "


@dataclass(frozen=True)
class _Block:
    width: int
    lines: list[str]


def draw(derivation: Derivation, width: int | None = None) -> str:
    """The words in a row, each step under a rule. If that is wider than `width`, an outline."""
    blocks: list[_Block] = []
    for step in reversed(list(steps(derivation))):
        category = str(step.category)
        if isinstance(step, Leaf):
            lines = [step.word, category]
            size = max(map(len, lines))
        else:
            symbol = SYMBOLS.get(step.rule, step.rule)
            above = _side_by_side([blocks.pop() for _ in step.children])
            size = max(above.width, len(category), len(symbol) + 1)
            lines = [*above.lines, symbol.rjust(size, "-"), category]
        if width and size > width:
            return _outline(derivation)
        blocks.append(_Block(size, [line.center(size) for line in lines]))
    return "\n".join(line.rstrip() for line in blocks[0].lines)


def _side_by_side(blocks: list[_Block]) -> _Block:
    height = max(len(block.lines) for block in blocks)
    columns = [b.lines + [" " * b.width] * (height - len(b.lines)) for b in blocks]
    lines = [_GAP.join(row) for row in zip(*columns, strict=True)]
    return _Block(len(lines[0]), lines)


def _outline(derivation: Derivation) -> str:
    lines, stack = [], [(derivation, 0)]
    while stack:
        step, depth = stack.pop()
        if isinstance(step, Leaf):
            note = step.word
        else:
            note = f"({SYMBOLS.get(step.rule, step.rule)})"
            stack.extend((child, depth + 1) for child in reversed(step.children))
        lines.append(f"{'| ' * depth}{step.category}{_GAP}{note}")
    return "\n".join(lines)
