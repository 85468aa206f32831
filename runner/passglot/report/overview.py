"""Models down the side and languages across the top, as papers print them."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from passglot.report.comparison import Contest, Entrant, Terms
from passglot.report.tables import NO_FIGURE, Cell, Table, percent

# HumanEvalPack's tasks share one table, in the order of its paper (Muennighoff et al., 2023).
PACK = "humanevalpack"
PACK_TASKS = ("fix", "fixdocs", "explain", "synthesize")
PACK_LANGUAGES = ("py", "js", "java", "go", "cpp", "rs")
PARTIAL = "†"


class Line(NamedTuple):
    task: str  # empty outside HumanEvalPack
    model: str
    entrants: dict[str, Entrant]  # by language


@dataclass
class Overview:
    """Lines that were scored on the same terms wherever they share a task and a language."""

    family: str
    terms: dict[tuple[str, str], Terms] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)

    @property
    def languages(self) -> list[str]:
        usual = PACK_LANGUAGES if self.family == PACK else ()
        return sorted({code for _, code in self.terms}, key=lambda code: _position(code, usual))

    def average(self, line: Line) -> float | None:
        """Only over all of the table's languages: other averages would not compare."""
        scores = [entrant.score.value for entrant in line.entrants.values() if entrant.score]
        return fmean(scores) if len(scores) == len(self.languages) else None


def overviews(contests: list[Contest]) -> list[Overview]:
    entered: dict[tuple[str, str], dict[Terms, Entrant]] = defaultdict(dict)
    for contest in contests:
        for entrant, *_ in contest.standings:
            entered[contest.terms.benchmark, entrant.model][contest.terms] = entrant
    found: list[Overview] = []
    for (benchmark, model), entrants in entered.items():
        is_pack = benchmark.startswith(f"{PACK}-")
        family, task = benchmark.split("-", 1) if is_pack else (benchmark, "")
        terms = {(task, each.language): each for each in entrants}
        for overview in found:
            agrees = all(overview.terms.get(place, own) == own for place, own in terms.items())
            if overview.family == family and agrees:
                break
        else:
            found.append(overview := Overview(family))
        overview.terms |= terms
        overview.lines.append(Line(task, model, {t.language: e for t, e in entrants.items()}))
    for each in found:
        each.lines = _best_first(each)
    return found


def overview_table(overview: Overview, k: int) -> Table:
    rows = []
    for line in overview.lines:
        row: dict[str, Cell] = {"task": line.task, "model": line.model}
        row |= dict.fromkeys(overview.languages, NO_FIGURE)
        marks = {c: PARTIAL * bool(e.language.summary.partial) for c, e in line.entrants.items()}
        for code, entrant in line.entrants.items():
            row[code] = percent(entrant.score.value, marks[code]) if entrant.score else NO_FIGURE
        if len(overview.languages) > 1:
            row["average"] = percent(overview.average(line), max(marks.values()))
        rows.append(row)
    tests = " and ".join(sorted({terms.tests for terms in overview.terms.values()}))
    metric = next(iter(overview.lines[0].entrants.values())).language.ranked_by(k)
    table = Table(f"{overview.family}: {metric} on {tests} tests", rows)
    if any(e.language.summary.partial for line in overview.lines for e in line.entrants.values()):
        table.notes.append(f"{PARTIAL} Partial: scored on only some of the benchmark's problems.")
    if any(row.get("average") == NO_FIGURE for row in rows):
        table.notes.append("A model has an average only if it has a score in every language.")
    return table


def _best_first(overview: Overview) -> list[Line]:
    def order(line: Line) -> tuple[tuple[int, str], bool, float]:
        average = overview.average(line)
        return _position(line.task, PACK_TASKS), average is None, -(average or 0)

    return sorted(overview.lines, key=order)


def _position(name: str, usual: tuple[str, ...]) -> tuple[int, str]:
    return (usual.index(name) if name in usual else len(usual)), name
