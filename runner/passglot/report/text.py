"""Tables for a terminal and in Markdown. In both, whatever a sample holds stays text."""

import re
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from passglot.console import printable
from passglot.report.tables import Table

PIPE_WIDTH = 1000  # one line for each row, however long
COLUMN_GAP, WRAPPED_WIDTH = 3, 20
# Besides markup, what would become a link, a mention or a formula on GitHub.
_MARKDOWN = re.compile(r"[\\`*_\[\]|~$!#]|:(?=\S)|(?<=www)\.|@(?![0-9]+\b)", re.IGNORECASE)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def plain_console(to_terminal: bool = True) -> Console:
    console = Console(
        markup=False, highlight=False, emoji=False, force_terminal=None if to_terminal else False
    )
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    return console


def as_terminal(tables: Iterable[Table], console: Console) -> str:
    with console.capture() as capture:
        for table in tables:
            console.print(_one_line(table.title), style="bold")
            for number, columns in enumerate(_panels(table, console.width)):
                console.line(min(number, 1))
                console.print(_grid(table, columns))
            for note in table.notes:
                console.print(note, style="dim")
            console.print()
    return "\n".join(line.rstrip() for line in capture.get().rstrip().split("\n")) + "\n"


def _panels(table: Table, room: int) -> list[list[str]]:
    """The columns, in groups that fit the terminal. Each repeats those that name the row."""

    def width(column: str) -> int:
        longest = max(len(str(row.get(column, ""))) for row in table.rows)
        shown = longest if table.is_numeric(column) else min(longest, WRAPPED_WIDTH)
        return max(shown, len(column)) + COLUMN_GAP

    columns = table.columns
    names = columns[: columns.index("model") + 1] if "model" in columns else []
    panels = [list(names)]
    for column in columns[len(names) :]:
        if panels[-1] != names and sum(map(width, [*panels[-1], column])) > room:
            panels.append(list(names))
        panels[-1].append(column)
    return panels


def _grid(table: Table, columns: list[str]) -> RichTable:
    grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False)
    for column in columns:
        if table.is_numeric(column):
            grid.add_column(_one_line(column), justify="right", no_wrap=True)
        else:
            grid.add_column(_one_line(column), overflow="fold")
    for cells in _cells(table, columns):
        grid.add_row(*map(Text, cells))
    return grid


def as_markdown(tables: Iterable[Table]) -> str:
    blocks = []
    for table in tables:
        header, *body = (
            f"| {' | '.join(map(_escape, cells))} |"
            for cells in (table.columns, *_cells(table, table.columns))
        )
        rule = "".join("| ---: " if table.is_numeric(c) else "| --- " for c in table.columns) + "|"
        blocks += [f"## {_escape(table.title)}", "\n".join([header, rule, *body])]
        blocks += map(_escape, table.notes)
    return "\n\n".join(blocks) + "\n"


def _cells(table: Table, columns: list[str]) -> list[list[str]]:
    return [[_one_line(str(row.get(column, ""))) for column in columns] for row in table.rows]


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _escape(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text)).translate(_ENTITIES)
