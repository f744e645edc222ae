"""Words a tool call as `packages/core/src/reading/calls.ts` does."""

import json
import re
from collections.abc import Iterator

MOST_ARGUMENTS = 4
LONGEST_VALUE = 40
COMMON_WORDS = re.compile(r"[a-z]+( [a-z]+){0,2}")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=\d),(?=\d)", "", text).lower())


def _in_words(identifier: str) -> str:
    return " ".join(_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", identifier)))


def _arguments(value: object, name: str = "", depth: int = 2) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        entries = value.items() if isinstance(value, dict) else ((name, each) for each in value)
        for key, each in entries if depth else ():
            yield from _arguments(each, key, depth - 1)
    elif value is not None:
        yield name, value if isinstance(value, str) else json.dumps(value)


def parse_call(line: str) -> tuple[str, object]:
    """The name and the arguments of `name {arguments} -> result`."""
    name, _, rest = line.partition(" ")
    return name, json.JSONDecoder().raw_decode(rest)[0]


def _describe(line: str, spoken: set[str]) -> str:
    name, arguments = parse_call(line)
    quoted = [
        f"{_in_words(key)} {text}".strip()
        for key, text in _arguments(arguments)
        if len(text) <= LONGEST_VALUE and _words(text) and (spoken >= set(_words(text)) or COMMON_WORDS.fullmatch(text))
    ]
    return f"{_in_words(name)}: {', '.join(quoted[:MOST_ARGUMENTS])}" if quoted else _in_words(name)


def with_its_call(confirmation: str, calls: list[str], spoken_text: str) -> str:
    spoken, confirmed = set(_words(spoken_text)), set(_words(confirmation))
    described = [_describe(line, spoken) for line in reversed(calls)]
    return f"{confirmation} ({max(described, key=lambda words: len(confirmed & set(_words(words))))})"
