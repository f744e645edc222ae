"""Mnemos as a CrewAI `Memory`. It needs the `crewai` extra.

It replaces `Memory` itself. A `StorageBackend` would not do: CrewAI searches one by its own embeddings, with no text,
and has an LLM merge and delete records before they reach it.
"""

import hashlib
import sys
from typing import Any, Literal, NoReturn, Self

from crewai.crews.crew_output import CrewOutput
from crewai.hooks.dispatch import HookAborted
from crewai.llms.base_llm import BaseLLM
from crewai.memory.types import MemoryMatch, MemoryRecord
from crewai.memory.unified_memory import Memory
from crewai.tasks.task_output import TaskOutput
from pydantic import PrivateAttr

from ._client import Client
from ._errors import MnemosError
from ._exchange import FinishedCall, action_messages, searchable, unkept, user_turn
from ._link import DEFAULT_TIMEOUT, ErrorListener, Link
from .options import PromptOptions, Statement

__all__ = ["MnemosMemory"]

_MEMORY_TOOLS = {"search_memory", "save_to_memory"}


def _refuse(what: str) -> NoReturn:
    raise MnemosError("INVALID_INPUT", f"Mnemos does not support CrewAI's {what}. Use the client's methods instead.")


def _abort_copy(*_arguments: object, **_options: object) -> NoReturn:
    """`Agent.copy` rebuilds a plain `Memory` from the fields, which would otherwise recall nothing, in silence."""
    message = "CrewAI cannot copy a MnemosMemory. Give it to the Crew, not to an Agent that is copied."
    raise HookAborted(message, source="mnemos")


class _NoModel(BaseLLM):
    """Stands in for the default LLM, so that nothing inherited calls a provider."""

    def call(self, *_arguments: object, **_options: object) -> NoReturn:
        _abort_copy()


class _NoStorage:
    """Stands in for the default storage, so that nothing inherited opens a database."""

    def __call__(self, *_arguments: object, **_options: object) -> NoReturn:
        _refuse("own storage, on which this method relies")

    def __getattr__(self, name: str) -> Self:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def close(self) -> None:
        """The client stays open, since other users' memories may share it."""


class _Block(MemoryMatch):
    def format(self) -> str:
        return self.record.content


class MnemosMemory(Memory):
    """One user's memory, for the `memory` of a `Crew` or an `Agent`."""

    _client: Client = PrivateAttr()
    _link: Link = PrivateAttr()
    _earlier: str = PrivateAttr("")
    _asked: str = PrivateAttr("")

    def __init__(
        self,
        client: Client,
        *,
        user_id: str,
        session_id: str | None = None,
        read_only: bool = True,
        recall: PromptOptions | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        on_error: ErrorListener | None = None,
        strict: bool = False,
    ) -> None:
        """`read_only` binds the model: with `False` it gets CrewAI's tool for saving. `capture` works either way."""
        if not isinstance(client, Client):
            raise MnemosError("INVALID_CONFIG", "CrewAI calls memory synchronously, so client must be a Client.")
        storage: Any = _NoStorage()
        super().__init__(
            storage=storage,
            llm=_NoModel(model="none"),
            embedder=_abort_copy,
            # So that a copy's recall reaches the embedder first, whatever the length of its query.
            query_analysis_threshold=sys.maxsize,
            read_only=read_only,
        )
        self._client = client.with_timeout(timeout)
        self._link = Link(user_id, session_id, recall, on_error, strict)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self

    def capture(self, text: str, *, message_id: str | None = None, answers: str | None = None) -> None:
        """Stores what the user has just said. Call it before `kickoff`. With `message_id`, a retry stores nothing.

        `answers` is what the crew last said, by default the reply that `conclude` was given.
        """
        link = self._link
        if answers is not None:
            self._earlier = answers
        elif self._asked not in ("", text):
            # The reply to the previous turn is not known.
            self._earlier = ""
        self._asked = text
        if turn := user_turn(text, message_id):
            with link.failing_open():
                exchange = [*unkept("assistant", self._earlier), *turn]
                self._client.observe(link.user_id, exchange, session_id=link.session_id)

    def conclude(self, output: CrewOutput, *, actions: bool = True) -> None:
        """Stores what tools carried out for the captured turn, and notes the reply. Call it after `kickoff`."""
        link = self._link
        calls = [call for task in output.tasks_output for call in _calls(task)]
        exchange = action_messages(self._earlier, self._asked, calls, output.raw)
        self._earlier, self._asked = output.raw, ""
        if actions and exchange:
            with link.failing_open():
                self._client.observe(link.user_id, exchange, session_id=link.session_id)

    def recall(
        self,
        query: str,
        scope: str | None = None,
        categories: list[str] | None = None,
        limit: int = 10,
        depth: Literal["shallow", "deep"] = "deep",
        source: str | None = None,
        include_private: bool = False,
    ) -> list[MemoryMatch]:
        """Returns the whole block as one match, since CrewAI would put single memories in the prompt unquoted."""
        _refuse_scope(scope)
        link = self._link
        options: PromptOptions = {"limit": limit, "tags": categories, **link.recall}
        block = ""
        try:
            with link.failing_open():
                block = self._client.recall_for_prompt(link.user_id, searchable(query), **options)
        except MnemosError as error:
            # CrewAI goes on without memory after any other exception.
            raise HookAborted(str(error), source="mnemos") from error
        if not block:
            return []
        # The search tool drops repeats by id.
        record = MemoryRecord(id=hashlib.sha256(block.encode()).hexdigest(), content=block)
        return [_Block(record=record, score=1)]

    def extract_memories(self, content: str) -> list[str]:
        """Returns nothing: CrewAI passes each task's result here, and those are an agent's words."""
        return []

    def remember(self, content: str, *arguments: Any, **options: Any) -> MemoryRecord | None:
        """As `remember_many`."""
        return next(iter(self.remember_many([content], *arguments, **options)), None)

    def remember_many(
        self,
        contents: list[str],
        scope: str | None = None,
        categories: list[str] | None = None,
        metadata: dict[str, Any] | None = None,
        importance: float | None = None,
        source: str | None = None,
        private: bool = False,
        agent_role: str | None = None,
        root_scope: str | None = None,
    ) -> list[MemoryRecord]:
        """Stores what a model wrote, as second-hand, so that an echo of a retired fact does not revive it."""
        _refuse_scope(scope or root_scope)
        if private:
            _refuse("private records, since every agent of a workspace reads a user's memory")
        if self.read_only:
            raise MnemosError("PERMISSION_DENIED", "This memory is read-only. Use capture(), or set read_only=False.")
        session_id = self._link.session_id
        items: list[Statement] = [
            {"text": text, "tags": categories, "metadata": metadata, "session_id": session_id, "second_hand": True}
            for text in contents
        ]
        memories = [result.memory for result in self._client.remember_many(self._link.user_id, items)]
        return [
            MemoryRecord(id=memory.id, content=memory.text, categories=memory.tags, metadata=memory.metadata)
            for memory in memories
        ]

    def reset(self, scope: str | None = None) -> None:
        """Removes this conversation's episodes. The user's facts stay, since other agents rely on them."""
        _refuse_scope(scope)
        self._client.forget_session(self._link.user_id, self._link.session_id)
        self._earlier = self._asked = ""

    def reset_all(self) -> None:
        """As `reset`. `Crew.reset_memories` calls it."""
        self.reset()


def _calls(task: TaskOutput) -> list[FinishedCall]:
    """Only native tool calls are among a task's messages."""
    failed = {failure.tool_name for failure in task.tool_failures}
    requests = {call["id"]: call["function"] for message in task.messages for call in message.get("tool_calls", [])}
    results = [(requests.get(message.get("tool_call_id")), str(message["content"])) for message in task.messages]
    return [
        FinishedCall(request["name"], request["arguments"], result, request["name"] in failed)
        for request, result in results
        if request and request["name"] not in _MEMORY_TOOLS
    ]


def _refuse_scope(scope: str | None) -> None:
    if scope not in (None, "", "/"):
        _refuse("scopes")
