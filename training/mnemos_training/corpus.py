"""Reads the files of `data/`, whose form `data/README.md` gives."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

DATA = Path(__file__).parent.parent / "data"
RELATIONS = {
    "s": "same",
    "h": "holds",
    "o": "context",
    "c": "changed",
    "p": "preference",
    "x": "corrected",
    "m": "partly",
}
ENDINGS = ("changed", "preference", "corrected")
KINDS = {"L": "lasting", "S": "standing", "P": "passing", "Q": "foreign", "F": "forget", "K": "private", "D": "action"}
NUMBERED_KINDS = "LSFD"
LABEL = re.compile(r"⟦([A-Z])(\d*)((?: [a-z]\d+)*)\|([^⟦⟧]+?)(?:\^([^⟦⟧^]+))?⟧")

Part = Literal["train", "calibration", "test"]
Role = Literal["user", "assistant", "tool"]
ROLES: dict[str, Role] = {"U: ": "user", "A: ": "assistant", "T: ": "tool"}


class CorpusError(ValueError):
    """A line that breaks the form."""


@dataclass
class Unit:
    """One topic or person: the smallest thing that the split moves."""

    path: Path
    name: str
    lines: list[tuple[int, str]] = field(default_factory=list)

    @property
    def part(self) -> Part:
        bucket = hashlib.sha256(self.name.encode()).digest()[0] % 16
        return "test" if bucket == 0 else "calibration" if bucket == 1 else "train"

    def error(self, line: int, message: str) -> CorpusError:
        return CorpusError(f"{self.path.name}:{line}: {message}")


@dataclass(frozen=True)
class Pair:
    older: str
    newer: str
    relation: str


@dataclass
class Statement:
    number: int
    text: str
    relations: dict[int, str]
    # A request to forget is compared with what is stored, and is not itself stored.
    is_request: bool = False


@dataclass
class Quotation:
    """Where a span's context stands: the turn's place in its session, and characters of that turn."""

    turn: int
    start: int
    end: int


@dataclass
class Span:
    kind: str
    start: int
    end: int
    number: int | None
    relations: dict[int, str]
    context: Quotation | None


@dataclass
class Turn:
    role: Role
    text: str
    spans: list[Span] = field(default_factory=list)


def read_units(path: Path) -> list[Unit]:
    units: list[Unit] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("= "):
            units.append(Unit(path, line[2:].strip()))
        elif line.strip():
            if not units:
                raise CorpusError(f"{path.name}:{number}: text before the first '= name' line")
            units[-1].lines.append((number, line.rstrip()))
    return units


def units_of(folder: str, part: Part) -> Iterator[Unit]:
    for path in sorted((DATA / folder).glob("*.txt")):
        yield from (unit for unit in read_units(path) if unit.part == part)


def parse_pairs(unit: Unit) -> list[Pair]:
    pairs: list[Pair] = []
    older = ""
    for number, line in unit.lines:
        mark, _, text = line.partition(" ")
        if mark == ">" and text:
            older = text
        elif mark in RELATIONS and older and text:
            pairs.append(Pair(older, text, RELATIONS[mark]))
        else:
            raise unit.error(number, "expected '> older', or a relation's letter and a newer statement")
    return pairs


def _parse_relations(unit: Unit, line: int, marks: str, known: set[int]) -> dict[int, str]:
    relations: dict[int, str] = {}
    for mark in marks.split():
        if mark[0] not in RELATIONS or int(mark[1:]) not in known:
            raise unit.error(line, f"'{mark}' is not a relation to an earlier number")
        relations[int(mark[1:])] = RELATIONS[mark[0]]
    return relations


def parse_store(unit: Unit) -> list[Statement]:
    statements: list[Statement] = []
    known: set[int] = set()
    for number, line in unit.lines:
        match = re.fullmatch(r"(\d+)((?: [a-z]\d+)*) ?\|(.+)", line)
        if not match or int(match[1]) in known:
            raise unit.error(number, "expected a new number, any relations, '|' and the text")
        statements.append(Statement(int(match[1]), match[3].strip(), _parse_relations(unit, number, match[2], known)))
        known.add(int(match[1]))
    return statements


def window_start(session: list[Turn], index: int) -> int:
    """The first turn of the two exchanges before the one that holds the turn at `index`."""
    user_turns = [i for i, turn in enumerate(session[: index + 1]) if turn.role == "user"]
    return user_turns[-3] if len(user_turns) >= 3 else 0


def _find_context(session: list[Turn], quoted: str, before: int) -> Quotation | None:
    last = len(session) - 1
    for index in range(last, window_start(session, last) - 1, -1):
        turn = session[index]
        text = turn.text[:before] if index == last else turn.text
        start = -1 if turn.role == "tool" else text.lower().rfind(quoted.lower())
        if start >= 0:
            return Quotation(index, start, start + len(quoted))
    return None


def _add_turn(unit: Unit, line: int, role: Role, marked: str, session: list[Turn], known: set[int]) -> None:
    follows_tool = bool(session) and session[-1].role == "tool"
    turn = Turn(role, "")
    session.append(turn)
    read_to = 0
    for match in LABEL.finditer(marked):
        letter, number, marks, words, quoted = match.groups()
        if letter not in KINDS or (letter in NUMBERED_KINDS and (not number or int(number) in known)):
            raise unit.error(line, f"'{letter}{number}' is no kind, or needs a new number")
        if not (role == "assistant" and follows_tool if letter == "D" else role == "user"):
            raise unit.error(line, "D belongs in the reply after a tool call, and the other kinds in the user's turn")
        turn.text += marked[read_to : match.start()]
        start = len(turn.text)
        turn.text += words
        read_to = match.end()
        context = _find_context(session, quoted.strip(), start) if quoted else None
        if quoted and not context:
            raise unit.error(line, f"the context '{quoted}' is not earlier in this turn or the two exchanges before")
        relations = _parse_relations(unit, line, marks, known)
        own_number = int(number) if letter in NUMBERED_KINDS else None
        turn.spans.append(Span(KINDS[letter], start, len(turn.text), own_number, relations, context))
        if own_number is not None:
            known.add(own_number)
    turn.text += marked[read_to:]
    if "⟦" in turn.text or "⟧" in turn.text:
        raise unit.error(line, "a label is malformed or nested")


def parse_conversation(unit: Unit, errors: list[CorpusError] | None = None) -> list[list[Turn]]:
    """The unit's sessions. With `errors`, faults are gathered there and reading goes on."""
    sessions: list[list[Turn]] = []
    known: set[int] = set()
    for number, line in unit.lines:
        try:
            if line.startswith("@"):
                sessions.append([])
            elif line[:3] in ROLES and sessions:
                _add_turn(unit, number, ROLES[line[:3]], line[3:].replace("\\n", "\n"), sessions[-1], known)
            else:
                raise unit.error(number, "expected '@', or 'U: ', 'A: ' or 'T: ' after one")
        except CorpusError as error:
            if errors is None:
                raise
            errors.append(error)
            known.update(int(match[2]) for match in LABEL.finditer(line) if match[2])
    return sessions
