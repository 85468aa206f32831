"""What there is to see of one sample, on the page and in the terminal."""

from dataclasses import dataclass

from passglot.report.rows import Row, is_cut_off

CASE_PARTS = ("input", "expected", "actual")


@dataclass(frozen=True)
class Detail:
    program: str
    reply: str  # the model's own text, if the program does not hold all of it
    case: dict[str, str]
    message: str
    notes: list[str]


def detail_of(row: Row) -> Detail:
    program = str(row.get("program") or "")
    reply = str(row.get("completion") or "")
    case = row.get("failed_case")
    case = case if isinstance(case, dict) else {}
    notes = []
    if row.get("extraction"):
        notes.append(f"extraction: {row['extraction']}")
    if is_cut_off(row):
        notes.append("cut off by the token limit")
    if row.get("known_unsolvable"):
        notes.append(f"known to be unsolvable: {row['known_unsolvable']}")
    return Detail(
        program=program,
        reply="" if reply.strip() in program else reply,
        case={part: str(case[part]) for part in CASE_PARTS if part in case},
        message=str(row.get("detail") or ""),
        notes=notes,
    )
