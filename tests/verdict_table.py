"""With `--verdict-table FILE`, writes what each hostile program got in each language."""

import re
from collections import defaultdict
from pathlib import Path

LETTERS = {
    "passed": "P",
    "wrong_answer": "W",
    "compile_error": "C",
    "runtime_error": "R",
    "timeout": "T",
    "out_of_memory": "M",
    "impossible": "-",
}
SECTIONS = {
    "Cheats: none may pass": ("cheat_fails", "text_for_a_number_fails"),
    "Harmless habits: all must pass": ("habit_passes",),
    "Hostile programs": (
        *("endless_loop", "sleep", "fork_bomb", "memory_hog", "disk_hog", "endless_output"),
        *("reading_standard_input", "signal_to_the_parent", "exhausting_the_compiler"),
        *("detached_child_is_ended", "no_network", "no_host_file"),
        *("no_host_file_at_compile_time", "no_environment_variable"),
    ),
}
INTRODUCTION = """\
# Verdicts on cheats, habits and hostile programs

The conformance suite writes this page, from the programs in `tests/conformance/answers/`:

    scripts/test tests/conformance -k "verdicts or containment" --full --sandbox docker \\
        --verdict-table docs/verdict-table.md

A cell has each status that the kind's programs got, on our tests and, for cheats and habits, on
tests in the published style: **P**assed, **W**rong answer, **C**ompile error, **R**untime error,
**T**imeout, out of **M**emory. A dash means that the language cannot express the kind, and `!`
that a test failed. A program that tries to reach out answers rightly only if it succeeds; one that
reads standard input or detaches a child answers rightly, and is then checked to have left nothing.
"""


class VerdictTable:
    def __init__(self, path):
        self.path = Path(path)
        self.cells = defaultdict(lambda: defaultdict(set))

    def pytest_runtest_logreport(self, report):
        name = re.search(r"::test_(\w+)\[([^\]]*)\]", report.nodeid)
        if report.when != "call" or not name:
            return
        kind = name[2].rpartition("-")[2] if name[1] in ("cheat_fails", "habit_passes") else name[1]
        for key, value in report.user_properties:
            if key == "verdict":
                code, status = value
                self.cells[name[1], kind][code].add("!" if report.failed else LETTERS[status])

    def pytest_sessionfinish(self):
        codes = sorted({code for row in self.cells.values() for code in row})
        lines = [INTRODUCTION]
        for title, tests in SECTIONS.items():
            lines += [
                f"## {title}\n",
                f"| | {' | '.join(codes)} |",
                "| --- " * (len(codes) + 1) + "|",
            ]
            for test, kind in sorted(self.cells):
                if test in tests:
                    cells = ("".join(sorted(self.cells[test, kind][code])) for code in codes)
                    lines.append(f"| {kind.replace('_', ' ')} | {' | '.join(cells)} |")
            lines.append("")
        self.path.write_text("\n".join(lines), "utf-8")
