"""Mnemos as an AutoGen `Memory`. It needs the `autogen` extra."""

import asyncio
import uuid
from collections.abc import Collection, Coroutine, Sequence
from contextvars import ContextVar
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from autogen_core import CancellationToken
from autogen_core.memory import Memory, MemoryContent, MemoryMimeType, MemoryQueryResult, UpdateContextResult
from autogen_core.model_context import ChatCompletionContext
from autogen_core.models import AssistantMessage, LLMMessage, SystemMessage, UserMessage

from ._client import AsyncClient
from ._errors import MnemosError
from ._link import DEFAULT_TIMEOUT, ErrorListener, Link, searchable, user_turn
from .options import PromptOptions
from .results import RecallHit

__all__ = ["MnemosMemory"]

T = TypeVar("T")

_outer_turn: ContextVar[tuple[object, ChatCompletionContext] | None] = ContextVar("mnemos_outer_turn", default=None)
"""The task and context of the latest turn. The tasks that run its tools inherit it."""


class MnemosMemory(Memory):
    """One user's memory. Before each turn it stores what the user has just said, and then recalls."""

    def __init__(
        self,
        client: AsyncClient,
        *,
        user_id: str,
        session_id: str | None = None,
        capture: bool = True,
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
        self._client = client.with_timeout(timeout)
        self._link = Link(user_id, session_id, recall, on_error, strict)
        self._user_sources = frozenset(user_sources if capture else ())
        # AutoGen's model messages have no ids, so a retry is known by finding the very same object last.
        self._latest: WeakKeyDictionary[ChatCompletionContext, tuple[LLMMessage | None, str]] = WeakKeyDictionary()

    async def update_context(self, model_context: ChatCompletionContext) -> UpdateContextResult:
        """Captures, then recalls, and puts the block in the place of the previous turn's."""
        link = self._link
        messages = await model_context.get_messages()
        last = _last_spoken(messages)
        seen, message_id = self._latest.get(model_context, (None, ""))
        if seen is not last:
            message_id = str(uuid.uuid4())
        self._latest[model_context] = (last, message_id)

        is_nested = await _enter_turn(model_context)
        if not is_nested and self._is_users(last) and _words(last).strip():
            with link.failing_open():
                turn = user_turn(_words(last), message_id)
                await self._client.observe(link.user_id, [turn], session_id=link.session_id)
        block = ""
        with link.failing_open():
            block = await self._client.recall_for_prompt(link.user_id, self._query(messages), **link.recall)

        await _replace_block(model_context, block)
        self._latest[model_context] = (_last_spoken(await model_context.get_messages()), message_id)
        results = [MemoryContent(content=block, mime_type=MemoryMimeType.TEXT)] if block else []
        return UpdateContextResult(memories=MemoryQueryResult(results=results))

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
        last = _last_spoken(await outer_context.get_messages())
        if isinstance(last, AssistantMessage) and not isinstance(last.content, str):
            return True
    _outer_turn.set((task, context))
    return False


async def _replace_block(context: ChatCompletionContext, block: str) -> None:
    # Through the state, since `get_messages` of a windowed context leaves out messages that it still holds.
    state = await context.save_state()
    kept = [message for message in state["messages"] if not _is_block(message)]
    if not block:
        if len(kept) != len(state["messages"]):
            await context.load_state({**state, "messages": kept})
        return
    added = SystemMessage(content=block)
    # First, since some providers take system messages only at the start.
    await context.load_state({**state, "messages": [added.model_dump(), *kept]})
    if added not in await context.get_messages():
        await context.load_state({**state, "messages": [*kept[:-1], added.model_dump(), *kept[-1:]]})


def _is_block(message: dict[str, Any]) -> bool:
    """By its form, so that a block in a state that another process saved is replaced too."""
    content = str(message["content"])
    is_system: bool = message["type"] == "SystemMessage"
    return is_system and content.startswith("<memory>\n") and content.endswith("</memory>")


def _last_spoken(messages: Sequence[LLMMessage]) -> LLMMessage | None:
    return next((message for message in reversed(messages) if not isinstance(message, SystemMessage)), None)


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
