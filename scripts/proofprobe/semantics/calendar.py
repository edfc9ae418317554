"""The axioms that relate a problem's dates, durations and times of day."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor

from proofprobe.semantics.amounts import months_of
from proofprobe.semantics.assumptions import Axiom, symbols
from proofprobe.semantics.markers import mark
from proofprobe.semantics.notation import parse
from proofprobe.semantics.term import COMPARISONS, TIMES, Term, applications, is_a, is_number, uses

HOUR, DAY = 3600, 86400  # seconds
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
STARTS, ENDS = ("start_v", "begin_v"), ("end_v", "finish_v")


def calendar(formulas: Sequence[Term]) -> Iterator[Axiom]:
    words = symbols(formulas)
    years = sorted({floor(date) for date in _limits(formulas, "Time")})
    laws = [*_months(years, sorted(set(map(floor, _limits(formulas, "month_u")))), words)]
    days = [word for word in words if word.removesuffix("_c") in WEEKDAYS]
    if any(mark("day_n", day) in applications(f) for f in formulas[:-1] for day in days):
        laws += [f"day_n({day})" for day in days]  # "every day but Monday" takes in Friday
    for start, end in ((a, b) for a in STARTS for b in ENDS if a in words and b in words):
        laws += _endings(formulas, start, end) if years or any(_limits(formulas, "Clock")) else ()
    return (Axiom(parse(law), "calendar", lexical=False) for law in laws)


def _limits(formulas: Sequence[Term], measure: str) -> Iterator[Fraction]:
    """The numbers that a measure is compared with."""
    for atom in (a for formula in formulas for a in applications(formula)):
        if atom.head in COMPARISONS and any(is_a(side, measure) for side in atom.args):
            yield from (Fraction(n) for n in atom.args if isinstance(n, str) and is_number(n))


def _months(years: list[int], months: list[int], words: Sequence[str]) -> Iterator[str]:
    """An event is in July 1994 just if it is in July and in 1994. "Every month" takes in July."""
    for month in months if years else ():
        named = f"{month} ≤ month_u(e) ∧ month_u(e) ≤ {month}"
        for year in years:
            start, end = months_of(year)[month - 1 : month + 1]
            dated = f"{start} ≤ Time(e) ∧ Time(e) < {end}"
            yield f"∀e. Past(e) ∧ {dated} → {named}"
            yield f"∀e. Past(e) ∧ {year} ≤ Time(e) ∧ Time(e) < {year + 1} ∧ {named} → {dated}"
        if "month_n" in words and years[-1] - years[0] == 1:
            yield f"∃x. month_n(x) ∧ ∀e. at_p(e, x) → {named}"


def _endings(formulas: Sequence[Term], start: str, end: str) -> Iterator[str]:
    """What began at some time, and lasted so long, ended that much later."""
    amounts = (a for formula in formulas for a in applications(formula) if a.head == TIMES)
    clocked = any(uses(formula, "Clock") for formula in formulas)
    for seconds in dict.fromkeys(Fraction(str(a.args[0])) for a in amounts if "time_d" in a.args):
        length, hours, days = f"{seconds} × time_d", seconds / HOUR, seconds / DAY
        lasted = f"duration_u(x) ≤ {length} ∧ {length} ≤ duration_u(x)"
        # A meeting of two days may end on the day after it begins.
        least = max(days - 1, Fraction(0)) / 366
        when = f"Time(e) + {least} ≤ Time(f) ∧ Time(f) ≤ Time(e) + {days / 365}"
        later = f"Clock(e) + {hours}"
        if clocked:
            when += f" ∧ ({later} < 24 → {later} ≤ Clock(f) ∧ Clock(f) ≤ {later})"
        began = f"{start}(e) ∧ Subj(e, x) ∧ Past(e) ∧ {lasted}"
        yield f"∀e x. {began} → ∃f. {end}(f) ∧ Subj(f, x) ∧ Past(f) ∧ Complete(f) ∧ {when}"
