"""What calls return: the server's objects, with fields in snake_case. Fields that a later server adds are ignored."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from .options import ConflictState, Role, Status, Tier


class _Result(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, frozen=True)


class Claim(_Result):
    subject: str
    attribute: str
    value: str
    polarity: str
    modality: str
    context: str | None


class Assertion(_Result):
    text: str
    at: datetime
    recorded_at: datetime
    agent_id: str
    trust: float
    may_share: bool
    session_id: str | None
    source_ids: list[str]


class Memory(_Result):
    id: str
    text: str
    status: Status
    tier: Tier
    kind: str
    role: Role | None
    workspace_id: str
    user_id: str | None
    agent_id: str
    session_id: str | None
    at: datetime
    recorded_at: datetime
    valid_from: datetime
    valid_to: datetime | None
    expires_at: datetime | None
    mistaken: bool
    outdated: bool
    successor_id: str | None
    fact_ids: list[str]
    pinned: bool = False
    category: str | None
    tags: list[str]
    context: str | None
    confidence: float
    cardinality: str | None
    metadata: dict[str, Any]
    claim: Claim | None
    assertions: list[Assertion]


class ErasedMemory(_Result):
    id: str
    text: Literal[""]
    status: Literal["erased"]


class Evidence(_Result):
    source: str
    detail: str
    score: float | None = None


class Review(_Result):
    agent_id: str | None
    at: datetime
    keep: str | None


class Conflict(_Result):
    id: str
    workspace_id: str
    user_id: str | None
    type: str
    strategy: str
    state: ConflictState
    confidence: float
    evidence: list[Evidence]
    older: Memory | ErasedMemory
    newer: Memory | ErasedMemory
    detected_at: datetime
    check_id: str | None
    review: Review | None
    summary: str
    # An older server sends none of these.
    contradiction_type: str | None = None
    decided_at: datetime | None = None
    version: str | None = None


class RememberResult(_Result):
    memory: Memory
    memories: list[Memory]
    conflicts: list[Conflict]


class ObserveResult(_Result):
    episodes: list[Memory]
    facts: list[Memory]
    conflicts: list[Conflict]


class RecallHit(_Result):
    memory: Memory
    score: float
    found_by: list[str]
    disputed: bool


class PromptParts(_Result):
    pinned: str
    relevant: str


class Answer(_Result):
    answer: str | None
    evidence: list[Memory]


class MemoryPage(_Result):
    memories: list[Memory]
    next_cursor: str | None


class ConflictPage(_Result):
    conflicts: list[Conflict]
    next_cursor: str | None


class Contradiction(_Result):
    id: str
    type: str
    tier_a: Tier
    tier_b: Tier
    memory_id_a: str
    memory_id_b: str
    user_id: str | None
    description: str
    confidence: float
    resolution: str


class ConsistencyCheck(_Result):
    check_id: str
    status: Literal["running", "complete", "failed"]
    workspace_id: str
    user_id: str | None
    started_at: datetime
    finished_at: datetime | None
    error: str | None
    contradictions: list[Contradiction]


class Identity(_Result):
    workspace_id: str
    agent_id: str
    permissions: list[str]
    trust: float
    keyless: bool
