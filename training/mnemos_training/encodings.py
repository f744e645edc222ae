"""Prints how some awkward inputs are encoded. A test of the core holds its own encoding to this output."""

import json

from .corpus import Pair, Turn
from .pair_model import encode_pair
from .reader_model import encode_exchange

PAIRS = [
    ("Zoë’s  café\tcosts £4.50", "zoë's café → ＯＫ 🎉 [SEP]"),
    ("build_07 is on v2.10\n\n住在東京", f"Pneumonoultramicroscopicsilicovolcanoconiosis {'and so on ' * 40}"),
]
SESSION = [
    Turn("user", f"{'Here is a long first turn. ' * 9}My sister Anna rang."),
    Turn("assistant", "Nice!\nShall I update her address?"),
    Turn("user", "yes, she's in Hull"),
    Turn("tool", 'set_address {"city":"Hull"} -> {"ok":true}'),
    Turn("assistant", "Done."),
]


def main() -> None:
    pairs = [(older, newer, encode_pair(Pair(older, newer, "holds"))) for older, newer in PAIRS]
    turn, outcome = encode_exchange(SESSION, 2), encode_exchange(SESSION, 2, 4)
    encodings = {
        "pairs": [{"older": a, "newer": b, "ids": each.ids, "segments": each.segments} for a, b, each in pairs],
        "session": [{"role": each.role, "content": each.text} for each in SESSION],
        "turn": {"ids": turn.ids, "segments": turn.segments},
        "outcome": {"ids": outcome.ids, "segments": outcome.segments},
    }
    print(json.dumps(encodings, ensure_ascii=False))


if __name__ == "__main__":
    main()
