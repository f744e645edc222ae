"""Checks the form of data files, all of them by default, and counts what they hold."""

import sys
from collections import Counter
from pathlib import Path

from .corpus import DATA, CorpusError, Unit, parse_conversation, parse_pairs, parse_store, read_units


def count(unit: Unit, errors: list[CorpusError]) -> list[str]:
    folder = unit.path.parent.name
    if folder == "pairs":
        return [name for pair in parse_pairs(unit) for name in ("pairs", pair.relation)]
    if folder == "stores":
        return [name for statement in parse_store(unit) for name in ("statements", *statement.relations.values())]
    turns = [turn for session in parse_conversation(unit, errors) for turn in session]
    spans = [span for turn in turns for span in turn.spans]
    return [
        *("exchanges" for turn in turns if turn.role == "user"),
        *("tool calls" for turn in turns if turn.role == "tool"),
        *("with context" for span in spans if span.context),
        *(name for span in spans for name in (span.kind, *span.relations.values())),
    ]


def main(paths: list[Path]) -> int:
    totals: Counter[str] = Counter()
    errors: list[CorpusError] = []
    for unit in (unit for path in paths for unit in read_units(path)):
        try:
            totals.update(count(unit, errors))
        except CorpusError as error:
            errors.append(error)
    print(*errors, dict(totals.most_common()), sep="\n")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main([Path(name).resolve() for name in sys.argv[1:]] or sorted(DATA.glob("*/*.txt"))))
