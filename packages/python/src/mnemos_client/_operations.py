"""Each route, described once. A client supplies `_send`, which makes its methods blocking or awaitable."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, Unpack, overload
from urllib.parse import quote

from ._errors import MnemosError
from ._wire import NULL, Call, reader, wire_fields
from .options import (
    ChatMessage,
    ConflictListOptions,
    ListOptions,
    ObserveOptions,
    PromptOptions,
    RecallOptions,
    Statement,
    StatementOptions,
)
from .results import (
    Answer,
    Conflict,
    ConflictPage,
    ConsistencyCheck,
    Identity,
    Memory,
    MemoryPage,
    ObserveResult,
    PromptParts,
    RecallHit,
    RememberResult,
)

if TYPE_CHECKING:
    from ._client import AsyncClient, Client

P = ParamSpec("P")
T = TypeVar("T")


class _Operation(Generic[P, T]):
    """A method that describes a call, typed by the client on which it is looked up."""

    def __init__(self, describe: Callable[Concatenate[Any, P], Call[T]]) -> None:
        self._describe = describe

    @overload
    def __get__(self, client: Client, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: AsyncClient, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Client | AsyncClient | None, owner: type) -> Callable[..., object]:
        if client is None:
            return self._describe
        describe = self._describe.__get__(client, owner)
        return wraps(describe)(lambda *args, **options: client._send(describe(*args, **options)))


def _nothing(_body: object) -> None:
    return None


class Operations:
    @_Operation
    def remember(self, user_id: str, text: str, **options: Unpack[StatementOptions]) -> Call[RememberResult]:
        """Stores a statement, and resolves what it contradicts. Set `second_hand` if a model wrote it."""
        return Call("remember", {**options, "user_id": user_id, "text": text}, reader(RememberResult))

    @_Operation
    def remember_many(self, user_id: str, items: Sequence[str | Statement]) -> Call[list[RememberResult]]:
        """Stores up to 1,000 statements in order."""
        statements = [{"text": item} if isinstance(item, str) else wire_fields(item) for item in _list(items, "items")]
        return Call("remember-many", {"user_id": user_id, "items": statements}, reader(list[RememberResult], "results"))

    @_Operation
    def share(self, text: str, **options: Unpack[StatementOptions]) -> Call[RememberResult]:
        """Stores a statement for every user of the workspace."""
        return Call("share", {**options, "text": text}, reader(RememberResult))

    @_Operation
    def observe(
        self, user_id: str, messages: Sequence[ChatMessage], **options: Unpack[ObserveOptions]
    ) -> Call[ObserveResult]:
        """Stores chat turns as episodes, and what the user states in them as facts."""
        turns = [wire_fields(message) for message in _list(messages, "messages")]
        return Call("observe", {**options, "user_id": user_id, "messages": turns}, reader(ObserveResult))

    @_Operation
    def update(self, user_id: str, memory_id: str, text: str) -> Call[RememberResult]:
        """Corrects a memory."""
        return Call("update", {"user_id": user_id, "memory_id": memory_id, "text": text}, reader(RememberResult))

    @_Operation
    def pin(self, user_id: str, memory_id: str) -> Call[None]:
        """Has a memory told on every turn."""
        return Call("pin", {"user_id": user_id, "memory_id": memory_id}, _nothing)

    @_Operation
    def unpin(self, user_id: str, memory_id: str) -> Call[None]:
        """Has a memory told only when it bears on the turn."""
        return Call("pin", {"user_id": user_id, "memory_id": memory_id}, _nothing, "DELETE")

    @_Operation
    def forget(self, user_id: str, memory_id: str) -> Call[None]:
        """Removes a memory's text for good."""
        return Call("forget", {"user_id": user_id, "memory_id": memory_id}, _nothing)

    @_Operation
    def forget_session(self, user_id: str, session_id: str) -> Call[None]:
        """Removes a conversation's episodes, and keeps the facts drawn from them."""
        return Call("forget-session", {"user_id": user_id, "session_id": session_id}, _nothing)

    @_Operation
    def erase_user(self, user_id: str) -> Call[None]:
        """Removes everything that the workspace holds about a user, for good."""
        return Call("users/erase", {"user_id": user_id}, _nothing)

    @_Operation
    def recall(self, user_id: str, query: str, **options: Unpack[RecallOptions]) -> Call[list[RecallHit]]:
        """Finds what bears on a query, best first."""
        return Call("recall", {**options, "user_id": user_id, "query": query}, reader(list[RecallHit], "hits"))

    @_Operation
    def recall_for_prompt(self, user_id: str, query: str, **options: Unpack[PromptOptions]) -> Call[str]:
        """Recalls as one block for a prompt, which is empty when nothing is relevant."""
        return Call("recall-for-prompt", {**options, "user_id": user_id, "query": query}, reader(str, "prompt"))

    @_Operation
    def recall_prompt_parts(self, user_id: str, query: str, **options: Unpack[PromptOptions]) -> Call[PromptParts]:
        """Recalls as two blocks: one for the system prompt, and one for beside the newest user message."""
        return Call("recall-prompt-parts", {**options, "user_id": user_id, "query": query}, reader(PromptParts))

    @_Operation
    def ask(self, user_id: str, question: str, **options: Unpack[RecallOptions]) -> Call[Answer]:
        """Answers a question from a chain of facts."""
        return Call("ask", {**options, "user_id": user_id, "question": question}, reader(Answer))

    @_Operation
    def history(self, user_id: str, query: str, *, limit: int | None = None) -> Call[list[Memory]]:
        """Lists the most relevant memories, retired ones included, oldest first."""
        return Call("history", {"user_id": user_id, "query": query, "limit": limit}, reader(list[Memory], "memories"))

    @_Operation
    def get(self, user_id: str, memory_id: str) -> Call[Memory]:
        """Gets a memory, or raises `NOT_FOUND`."""
        return Call("get", {"user_id": user_id, "memory_id": memory_id}, reader(Memory, "memory"))

    @_Operation
    def list_memories(self, user_id: str, **options: Unpack[ListOptions]) -> Call[MemoryPage]:
        """Lists a page. Pass its `next_cursor` as `cursor` until that is `None`."""
        return Call("list", {**options, "user_id": user_id}, reader(MemoryPage))

    @_Operation
    def list_conflicts(self, user_id: str | None = None, **options: Unpack[ConflictListOptions]) -> Call[ConflictPage]:
        """Lists a page of a user's conflicts, or of the whole workspace's."""
        return Call("conflicts/list", {**options, "user_id": user_id}, reader(ConflictPage))

    @_Operation
    def resolve(
        self, user_id: str | None, conflict_id: str, *, keep: str, if_version: str | None = None
    ) -> Call[Conflict]:
        """Decides a conflict. `keep` is a memory's id or "both"; `user_id` is the conflict's own."""
        fields = {"user_id": _owner(user_id), "conflict_id": conflict_id, "keep": keep, "if_version": if_version}
        return Call("conflicts/resolve", fields, reader(Conflict, "conflict"))

    @_Operation
    def undo(self, user_id: str | None, conflict_id: str, *, if_version: str | None = None) -> Call[Conflict]:
        """Takes back the decision on a conflict. `user_id` is the conflict's own. A stale `if_version` is refused."""
        fields = {"user_id": _owner(user_id), "conflict_id": conflict_id, "if_version": if_version}
        return Call("conflicts/undo", fields, reader(Conflict, "conflict"))

    @_Operation
    def start_check(
        self,
        user_id: str | None = None,
        *,
        auto_resolve: Literal["keep-newest", "keep-highest-confidence", "flag-for-review"] | None = None,
    ) -> Call[str]:
        """Starts a consistency check, and returns its id."""
        return Call("consistency-check", {"user_id": user_id, "auto_resolve": auto_resolve}, reader(str, "checkId"))

    @_Operation
    def get_check(self, check_id: str) -> Call[ConsistencyCheck]:
        """Gets a check, whose `status` is "running" until it ends."""
        return Call(f"consistency-check/{quote(check_id, safe='')}", {}, reader(ConsistencyCheck), "GET")

    @_Operation
    def whoami(self) -> Call[Identity]:
        """Tells which workspace, agent and permissions the server takes this client for."""
        return Call("whoami", {}, reader(Identity), "GET")


def _owner(user_id: str | None) -> object:
    return NULL if user_id is None else user_id


def _list(items: Sequence[T], name: str) -> Sequence[T]:
    # A string is a sequence too, and would be stored a letter at a time.
    if isinstance(items, str | Mapping):
        raise MnemosError("INVALID_INPUT", f"{name} must be a list. Put a single one in brackets.", {"field": name})
    return items
