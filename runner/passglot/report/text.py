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
            grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False)
            for column in table.columns:
                justify = table.is_numeric(column)
                grid.add_column(
                    _one_line(column), justify="right" if justify else "left", overflow="fold"
                )
            for cells in _cells(table):
                grid.add_row(*map(Text, cells))
            console.print(_one_line(table.title), style="bold")
            console.print(grid)
            for note in table.notes:
                console.print(note, style="dim")
            console.print()
    return "\n".join(line.rstrip() for line in capture.get().rstrip().split("\n")) + "\n"


def as_markdown(tables: Iterable[Table]) -> str:
    blocks = []
    for table in tables:
        header, *body = (
            f"| {' | '.join(map(_escape, cells))} |" for cells in (table.columns, *_cells(table))
        )
        rule = "".join("| ---: " if table.is_numeric(c) else "| --- " for c in table.columns) + "|"
        blocks += [f"## {_escape(table.title)}", "\n".join([header, rule, *body])]
        blocks += map(_escape, table.notes)
    return "\n\n".join(blocks) + "\n"


def _cells(table: Table) -> list[list[str]]:
    columns = table.columns
    return [[_one_line(str(row.get(column, ""))) for column in columns] for row in table.rows]


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _escape(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text)).translate(_ENTITIES)
