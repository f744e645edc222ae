"""A framework's conversation, as the messages that `observe` is given."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ._errors import MnemosError
from ._wire import encode
from .options import ChatMessage, Role

_LONGEST_MESSAGE = 100_000
_LONGEST_RESULT = 8000
_LONGEST_QUERY = 2000
_MOST_CALLS = 100
_CUT = "\n[…]\n"
# For a turn with no words, such as a lone image.
_GENERAL_QUERY = "facts about the user and their preferences"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class FinishedCall:
    name: str
    arguments: str
    result: str
    failed: bool


def user_turn(text: str, message_id: str | None) -> list[ChatMessage]:
    """Empty if the turn has no words."""
    content = _storable(text, _LONGEST_MESSAGE)
    return [{"role": "user", "content": content, "id": message_id}] if content.strip() else []


def unkept(role: Role, text: str) -> list[ChatMessage]:
    """Words that are read, so that those around them make sense, and not stored."""
    content = _storable(text, _LONGEST_MESSAGE)
    return [{"role": role, "content": content, "keep": False}] if content.strip() else []


def action_messages(earlier: str, asked: str, calls: Sequence[FinishedCall], reply: str) -> list[ChatMessage]:
    """An exchange of which only the actions are stored. Empty if it cannot hold one."""
    request, confirmation = unkept("user", asked), unkept("assistant", reply)
    if not request or not confirmation or all(call.failed for call in calls):
        return []
    return [*unkept("assistant", earlier), *request, *map(_tool_message, calls[-_MOST_CALLS:]), *confirmation]


def searchable(text: str) -> str:
    """Any turn must be able to recall."""
    return _storable(text.strip(), _LONGEST_QUERY).strip() or _GENERAL_QUERY


def _tool_message(call: FinishedCall) -> ChatMessage:
    text = _storable(call.arguments, _LONGEST_RESULT)
    try:
        arguments = json.loads(text)
        encode({"arguments": arguments})
    except (ValueError, MnemosError):
        # A model wrote them, so they need not be JSON that can be sent.
        arguments = text
    return {
        "role": "tool",
        "content": _storable(call.result, _LONGEST_RESULT),
        "call": {"name": call.name, "arguments": arguments, "failed": call.failed},
        "keep": False,
    }


def _storable(text: str, longest: int) -> str:
    """A long text is usually a paste with the user's words around it, so the middle goes."""
    # The server counts UTF-16 units.
    units = _UNSTORABLE.sub(" ", text).encode("utf-16-le")
    if len(units) > 2 * longest:
        half = (longest - len(_CUT)) // 2 * 2
        return units[:half].decode("utf-16-le", "ignore") + _CUT + units[-half:].decode("utf-16-le", "ignore")
    return units.decode("utf-16-le")
