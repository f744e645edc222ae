"""Compares `data/second-labelling.txt`, a sample that another model labelled blind, with the first labels."""

import json
from collections import Counter

from .corpus import DATA, ENDINGS, parse_pairs, read_units


def _outcome(relation: str) -> str:
    return "retire" if relation in ENDINGS else relation if relation in ("same", "partly") else "keep"


def main() -> None:
    units = [unit for path in (DATA / "pairs").glob("*.txt") for unit in read_units(path)]
    first = {(pair.older, pair.newer): pair.relation for unit in units for pair in parse_pairs(unit)}
    sample = [pair for unit in read_units(DATA / "second-labelling.txt") for pair in parse_pairs(unit)]
    labels = [(first[pair.older, pair.newer], pair.relation) for pair in sample]
    figures = {
        "pairs": len(labels),
        "sameRelation": sum(a == b for a, b in labels),
        "sameOutcome": sum(_outcome(a) == _outcome(b) for a, b in labels),
        "disagreements": Counter(f"{a}, then {b}" for a, b in labels if a != b),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
