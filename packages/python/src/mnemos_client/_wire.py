"""Turns a call into a request and a response into a result, with no I/O, so both clients share it."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Generic, Literal, TypeVar

import httpx
from pydantic import TypeAdapter
from pydantic.alias_generators import to_camel

from ._errors import MnemosError

T = TypeVar("T")

NULL = object()
"""Is sent as `null`, where `None` would leave the field out."""


@dataclass(frozen=True)
class Call(Generic[T]):
    path: str
    fields: Mapping[str, object]
    read: Callable[[Any], T]
    method: Literal["GET", "POST", "DELETE"] = "POST"


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def reader(kind: type[T], field: str | None = None) -> Callable[[Any], T]:
    """Reads a body, or one field of it, as `kind`."""
    key: type = kind
    return lambda body: _adapter(key).validate_python(body if field is None else body[field])


def wire_fields(fields: Mapping[str, object]) -> dict[str, object]:
    """Renames only the top level, since the keys inside `metadata` are the caller's own."""
    return {to_camel(name): None if value is NULL else value for name, value in fields.items() if value is not None}


def encode(body: Mapping[str, object]) -> bytes:
    try:
        return json.dumps(body, default=_plain, allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError) as error:
        raise MnemosError("INVALID_INPUT", f"An argument cannot be sent as JSON: {error}.") from error


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if not isinstance(value, datetime):
        raise TypeError(f"it holds a {type(value).__name__}; convert that to a string, number, list or dict")
    # Python means local time by it and the server would assume UTC, which can reverse the order of two facts.
    if value.utcoffset() is None:
        raise ValueError("a datetime has no time zone; use datetime.now(UTC) or .astimezone()")
    return value.isoformat()


def decode(call: Call[T], response: httpx.Response) -> T:
    status = response.status_code
    try:
        body = response.json()
        if response.is_success:
            return call.read(body)
        error = body["error"]
        wait = response.headers.get("Retry-After", "")
        retry_after = float(wait) if wait.isdecimal() else None
        refusal = MnemosError(error["code"], error["message"], error.get("details"), status, retry_after)
    except (KeyError, TypeError, ValueError) as cause:
        message = f"The answer to {call.path} (HTTP {status}) is not from Mnemos. Check the url and any proxy."
        raise MnemosError("BAD_RESPONSE", message, status=status) from cause
    raise refusal


@contextmanager
def transport_errors(url: httpx.URL) -> Iterator[None]:
    server = url.netloc.decode()
    try:
        yield
    except httpx.TimeoutException as error:
        message = f"{server} did not answer in time. A write may still complete. Raise timeout if this recurs."
        raise MnemosError("TIMEOUT", message) from error
    except httpx.RequestError as error:
        message = f"No answer from {server} ({error!r}). Check the url, and that `mnemos serve` is running."
        raise MnemosError("UNREACHABLE", message) from error
