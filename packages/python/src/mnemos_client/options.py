"""What calls take. The server checks the values, and refuses an unknown option by name."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, NotRequired, TypedDict

Tier = Literal["session", "daily-notes", "user-profile", "knowledge-base", "graph"]
Status = Literal["active", "superseded", "replaced", "archived"]
Role = Literal["user", "assistant", "system", "tool"]
ConflictState = Literal["applied", "pending", "resolved", "undone"]
Time = datetime | str
"""A `datetime` with a time zone, or ISO 8601."""


class GivenClaim(TypedDict):
    subject: str
    attribute: str
    value: str


class StatementOptions(TypedDict, total=False):
    at: Time | None
    tier: Tier | None
    category: str | None
    tags: list[str] | None
    context: str | None
    confidence: float | None
    cardinality: Literal["one", "many"] | None
    pinned: bool | None
    claim: GivenClaim | None
    session_id: str | None
    expires_at: Time | None
    metadata: Mapping[str, Any] | None
    idempotency_key: str | None
    allow_credentials: bool | None
    second_hand: bool | None
    restores: bool | None


class Statement(StatementOptions):
    text: str


class ToolCall(TypedDict):
    name: str
    arguments: NotRequired[Any]
    failed: NotRequired[bool]


class ChatMessage(TypedDict):
    role: Role
    content: str
    id: NotRequired[str | None]
    call: NotRequired[ToolCall | None]
    """On a tool message, the call whose result it holds."""
    keep: NotRequired[bool | None]
    """`False` reads it only to understand the messages around it."""


class ObserveOptions(TypedDict, total=False):
    session_id: str | None
    at: Time | None
    allow_credentials: bool | None
    actions: bool | None


class Filters(TypedDict, total=False):
    tiers: list[Tier] | None
    category: str | None
    tags: list[str] | None
    agent_id: str | None
    session_id: str | None
    metadata: Mapping[str, Any] | None
    pinned: bool | None
    roles: list[Role] | None


class RecallOptions(Filters, total=False):
    limit: int | None
    as_of: Time | None
    include_history: bool | None
    context: str | None
    hops: int | None


class PromptOptions(RecallOptions, total=False):
    max_tokens: int | None
    recent_facts: int | None
    nearest_facts: int | None


class PageOptions(TypedDict, total=False):
    limit: int | None
    cursor: str | None


class ListOptions(Filters, PageOptions, total=False):
    status: Status | Literal["all"] | None
    scope: Literal["user", "shared", "all"] | None


class ConflictListOptions(PageOptions, total=False):
    state: ConflictState | None
    order: Literal["oldest", "newest"] | None
