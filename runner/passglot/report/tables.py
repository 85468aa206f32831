"""A table that is yet to be given a format."""

from dataclasses import dataclass, field
from typing import NamedTuple

from passglot.report.intervals import Estimate


class Figure(NamedTuple):
    """A cell that is aligned and sorted as a number."""

    value: float | None
    text: str
    aside: str = ""

    def __str__(self) -> str:
        return f"{self.text} {self.aside}".strip()


Cell = str | Figure
NO_FIGURE = Figure(None, "-")


@dataclass
class Table:
    title: str
    rows: list[dict[str, Cell]]
    notes: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        """Those in which any row has something to say."""
        names = dict.fromkeys(name for row in self.rows for name in row)
        return [n for n in names if any(row.get(n, "") not in ("", NO_FIGURE) for row in self.rows)]

    def is_numeric(self, column: str) -> bool:
        return any(isinstance(row.get(column), Figure) for row in self.rows)


def count(number: int) -> Figure:
    return Figure(number, f"{number:,}")


def percent(fraction: float | None, mark: str = "") -> Figure:
    return NO_FIGURE if fraction is None else Figure(fraction, f"{fraction:.1%}{mark}")


def score(estimate: Estimate | None) -> Figure:
    if estimate is None:
        return NO_FIGURE
    value, low, high = estimate
    return Figure(value, f"{value:.1%}", f"({100 * low:.1f} to {100 * high:.1f})")


def difference(estimate: Estimate | None) -> Figure:
    if estimate is None:
        return NO_FIGURE
    value, low, high = (f"{100 * number:+.1f}" for number in estimate)
    return Figure(estimate.value, value + "*" * estimate.excludes_zero, f"({low} to {high})")
