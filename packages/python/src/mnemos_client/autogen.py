"""Mnemos as an AutoGen `Memory`. It needs the `autogen` extra."""

import asyncio
import uuid
from collections.abc import Collection, Coroutine, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import Any, Literal, TypeVar
from weakref import WeakKeyDictionary

from autogen_core import CancellationToken
from autogen_core.memory import Memory, MemoryContent, MemoryMimeType, MemoryQueryResult, UpdateContextResult
from autogen_core.model_context import ChatCompletionContext
from autogen_core.models import AssistantMessage, FunctionExecutionResultMessage, LLMMessage, SystemMessage, UserMessage

from ._client import AsyncClient
from ._errors import MnemosError
from ._exchange import FinishedCall, action_messages, searchable, unkept, user_turn
from ._link import DEFAULT_TIMEOUT, ErrorListener, Link
from .options import ChatMessage, PromptOptions
from .results import PromptParts, RecallHit

__all__ = ["MnemosMemory"]

T = TypeVar("T")

_outer_turn: ContextVar[tuple[object, ChatCompletionContext] | None] = ContextVar("mnemos_outer_turn", default=None)
"""The task and context of the latest turn. The tasks that run its tools inherit it."""


_BLOCK_SOURCE = "memory"


@dataclass
class _Turn:
    """The latest turn of a context. AutoGen's messages have no ids, so a retry is known by the very same object."""

    last: LLMMessage | None
    heard: list[ChatMessage]
    earlier: str = ""
    at: datetime | None = None
    """When the server stored it, until its actions have been passed on."""


class MnemosMemory(Memory):
    """One user's memory. Before each turn it stores what the user has just said, and then recalls."""

    def __init__(
        self,
        client: AsyncClient,
        *,
        user_id: str,
        session_id: str | None = None,
        capture: bool = True,
        actions: bool = True,
        placement: Literal["split", "system"] = "split",
        user_sources: Collection[str] = ("user",),
        recall: PromptOptions | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        on_error: ErrorListener | None = None,
        strict: bool = False,
    ) -> None:
        if not isinstance(client, AsyncClient):
            raise MnemosError("INVALID_CONFIG", "AutoGen is asynchronous, so client must be an AsyncClient.")
        if isinstance(user_sources, str):
            raise MnemosError("INVALID_CONFIG", "user_sources must be a list of names. Put a single one in brackets.")
        if placement not in ("split", "system"):
            raise MnemosError("INVALID_CONFIG", 'placement must be "split" or "system".')
        self._client = client.with_timeout(timeout)
        self._link = Link(user_id, session_id, recall, on_error, strict)
        self._user_sources = frozenset(user_sources if capture else ())
        self._takes_actions = actions
        self._placement = placement
        self._latest: WeakKeyDictionary[ChatCompletionContext, _Turn] = WeakKeyDictionary()

    async def update_context(self, model_context: ChatCompletionContext) -> UpdateContextResult:
        """Captures, then recalls, and puts the blocks in the place of the previous turn's."""
        link = self._link
        await self.conclude(model_context)
        messages = await _spoken(model_context)
        turn = self._turn_of(messages, self._latest.get(model_context))
        self._latest[model_context] = turn

        is_nested = await _enter_turn(model_context)
        if not is_nested and turn.heard:
            with link.failing_open():
                exchange = [*unkept("assistant", turn.earlier), *turn.heard]
                stored = await self._client.observe(link.user_id, exchange, session_id=link.session_id)
                turn.at = max((episode.at for episode in stored.episodes), default=None)
        parts = PromptParts(pinned="", relevant="")
        with link.failing_open():
            parts = await self._recall(self._query(messages))

        await _replace_blocks(model_context, parts)
        turn.last = _last(await _spoken(model_context))
        blocks = filter(None, [parts.pinned, parts.relevant])
        results = [MemoryContent(content=block, mime_type=MemoryMimeType.TEXT) for block in blocks]
        return UpdateContextResult(memories=MemoryQueryResult(results=results))

    async def conclude(self, model_context: ChatCompletionContext) -> None:
        """Stores what tools carried out in the latest turn. AutoGen tells a memory of it only at the next one."""
        turn = self._latest.get(model_context)
        if turn is None or turn.at is None or not self._takes_actions:
            return
        messages = await _spoken(model_context)
        # A windowed context may have dropped the turn, and a context that was reset has.
        start = next((index + 1 for index, message in enumerate(messages) if message is turn.last), len(messages))
        steps = list(takewhile(lambda message: not isinstance(message, UserMessage), messages[start:]))
        exchange = action_messages(turn.earlier, turn.heard[-1]["content"], _calls(steps), _reply(_last(steps)))
        if exchange:
            link, at, turn.at = self._link, turn.at, None
            with link.failing_open():
                # Dated as its turn, so that it does not outrank what was said since.
                await self._client.observe(link.user_id, exchange, session_id=link.session_id, at=at)

    async def query(
        self, query: str | MemoryContent, cancellation_token: CancellationToken | None = None, **kwargs: Any
    ) -> MemoryQueryResult:
        """Searches current memories, best first. `kwargs` are recall options."""
        text = query if isinstance(query, str) else _text_of(query)
        hits = await _cancellable(self._client.recall(self._link.user_id, text, **kwargs), cancellation_token)
        return MemoryQueryResult(results=[_content_of(hit) for hit in hits])

    async def add(self, content: MemoryContent, cancellation_token: CancellationToken | None = None) -> None:
        """Stores a statement that your code vouches for, with its metadata."""
        link = self._link
        write = self._client.remember(
            link.user_id, _text_of(content), metadata=content.metadata, session_id=link.session_id
        )
        await _cancellable(write, cancellation_token)

    async def clear(self) -> None:
        """Removes this conversation's episodes. The user's facts stay, since other agents rely on them."""
        await self._client.forget_session(self._link.user_id, self._link.session_id)

    async def close(self) -> None:
        """Leaves the client open, since other users' memories may share it."""

    async def _recall(self, query: str) -> PromptParts:
        link = self._link
        if self._placement == "split":
            return await self._client.recall_prompt_parts(link.user_id, query, **link.recall)
        return PromptParts(pinned=await self._client.recall_for_prompt(link.user_id, query, **link.recall), relevant="")

    def _turn_of(self, messages: Sequence[LLMMessage], previous: _Turn | None) -> _Turn:
        seen = previous.last if previous else None
        if previous and seen is _last(messages):
            return previous
        new = list(takewhile(lambda message: message is not seen and self._is_users(message), reversed(messages)))
        heard = [turn for message in reversed(new) for turn in user_turn(_words(message), str(uuid.uuid4()))]
        return _Turn(_last(messages), heard, _reply(_last(messages[: len(messages) - len(new)])))

    def _is_users(self, message: LLMMessage | None) -> bool:
        # What other agents of a team say is a UserMessage too, under their names.
        return isinstance(message, UserMessage) and message.source in self._user_sources

    def _query(self, messages: Sequence[LLMMessage]) -> str:
        """The latest message, after the user's request if a teammate has spoken since."""
        incoming = [message for message in messages if isinstance(message, UserMessage)]
        requests = [message for message in incoming if message.source in self._user_sources | {"user"}]
        texts = dict.fromkeys(_words(message) for message in requests[-1:] + incoming[-1:])
        return searchable("\n".join(texts))


async def _enter_turn(context: ChatCompletionContext) -> bool:
    """Whether this turn runs inside another agent's tool call, where AutoGen labels a model's words "user"."""
    task = asyncio.current_task()
    outer_task, outer_context = _outer_turn.get() or (task, context)
    if outer_task is not task and outer_context is not context:
        last = _last(await _spoken(outer_context))
        if isinstance(last, AssistantMessage) and not isinstance(last.content, str):
            return True
    _outer_turn.set((task, context))
    return False


async def _replace_blocks(context: ChatCompletionContext, parts: PromptParts) -> None:
    # Through the state, since `get_messages` of a windowed context leaves out messages that it still holds.
    state = await context.save_state()
    kept = [message for message in state["messages"] if not _is_block(message)]
    if not parts.pinned and not parts.relevant and len(kept) == len(state["messages"]):
        return
    # After a tool's result, since nothing may come between that and its call.
    turn_at = len(kept) - 1 if kept and kept[-1]["type"] == "UserMessage" else len(kept)

    async def load(first: str, beside_turn: str) -> None:
        head = [SystemMessage(content=first).model_dump()] if first else []
        beside = [UserMessage(content=beside_turn, source=_BLOCK_SOURCE).model_dump()] if beside_turn else []
        await context.load_state({**state, "messages": [*head, *kept[:turn_at], *beside, *kept[turn_at:]]})

    await load(parts.pinned, parts.relevant)
    if parts.pinned and SystemMessage(content=parts.pinned) not in await context.get_messages():
        await load("", f"{parts.pinned}\n\n{parts.relevant}".strip())


def _is_block(message: dict[str, Any]) -> bool:
    """By its form, so that a block in a state that another process saved is replaced too."""
    content = str(message["content"])
    is_ours: bool = message["type"] == "SystemMessage" or message.get("source") == _BLOCK_SOURCE
    return is_ours and content.startswith("<memory>\n") and content.endswith("</memory>")


async def _spoken(context: ChatCompletionContext) -> list[LLMMessage]:
    messages = [message for message in await context.get_messages() if not isinstance(message, SystemMessage)]
    return [message for message in messages if getattr(message, "source", None) != _BLOCK_SOURCE]


def _last(messages: Sequence[LLMMessage]) -> LLMMessage | None:
    return messages[-1] if messages else None


def _reply(message: LLMMessage | None) -> str:
    return message.content if isinstance(message, AssistantMessage) and isinstance(message.content, str) else ""


def _calls(steps: Sequence[LLMMessage]) -> list[FinishedCall]:
    arguments: dict[str, str] = {}
    calls = []
    for step in steps:
        if isinstance(step, AssistantMessage) and not isinstance(step.content, str):
            arguments.update({call.id: call.arguments for call in step.content})
        elif isinstance(step, FunctionExecutionResultMessage):
            calls += [
                FinishedCall(result.name, arguments.get(result.call_id, "{}"), result.content, bool(result.is_error))
                for result in step.content
            ]
    return calls


def _words(message: LLMMessage | None) -> str:
    if not isinstance(message, UserMessage):
        return ""
    parts = [message.content] if isinstance(message.content, str) else message.content
    return "\n".join(part for part in parts if isinstance(part, str))


def _text_of(content: MemoryContent) -> str:
    if not isinstance(content.content, str):
        raise MnemosError("INVALID_INPUT", "Mnemos holds text. Give the content as a sentence, and data as metadata.")
    return content.content


def _content_of(hit: RecallHit) -> MemoryContent:
    memory = hit.memory
    own = memory.model_dump(mode="json", include={"id", "status", "tier", "agent_id", "at", "context"})
    metadata = {**memory.metadata, **own, "score": hit.score, "disputed": hit.disputed}
    return MemoryContent(content=memory.text, mime_type=MemoryMimeType.TEXT, metadata=metadata)


async def _cancellable(work: Coroutine[Any, Any, T], token: CancellationToken | None) -> T:
    task = asyncio.ensure_future(work)
    if token is not None:
        token.link_future(task)
    return await task
