import copy
import ipaddress
import re
from typing import ClassVar, Generic, Self, TypeVar
from urllib.parse import quote

import httpx

from ._errors import MnemosError
from ._operations import Operations
from ._wire import Call, decode, encode, transport_errors, wire_fields

T = TypeVar("T")
Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)


class _BaseClient(Operations, Generic[Http]):
    _http_class: ClassVar[type]

    def __init__(
        self,
        url: str = "http://127.0.0.1:7411",
        *,
        api_key: str | None = None,
        agent_id: str | None = None,
        workspace_id: str | None = None,
        trust: float | None = None,
        timeout: float = 30,
    ) -> None:
        """With `api_key`, leave out `agent_id`, `workspace_id` and `trust`: the key fixes them."""
        self._url = _parse_url(url)
        self._workspace_id = workspace_id
        self._timeout = _check_timeout(timeout)
        self._http: Http = self._http_class(
            base_url=self._url,
            headers=_headers(api_key, agent_id, trust),
            # httpx would send even loopback through HTTP_PROXY, and the user's words with it.
            trust_env=not _is_loopback(self._url.host),
        )

    def with_timeout(self, timeout: float) -> Self:
        """This client with another timeout in seconds. They share connections, so closing one closes both."""
        other = copy.copy(self)
        other._timeout = _check_timeout(timeout)
        return other

    def _request(self, call: Call[T]) -> httpx.Request:
        if self._http.is_closed:
            raise MnemosError("CLOSED", "This client was closed. Create a new one.")
        path = f"memory/{call.path}"
        scope = {} if self._workspace_id is None else {"workspaceId": self._workspace_id}
        if call.method != "POST":
            query = {name: str(value) for name, value in wire_fields(call.fields).items()} | scope
            return self._http.build_request(call.method, path, params=query, timeout=self._timeout)
        body = encode(wire_fields(call.fields) | scope)
        headers = {"Content-Type": "application/json"}
        return self._http.build_request("POST", path, content=body, headers=headers, timeout=self._timeout)


class Client(_BaseClient[httpx.Client]):
    """One agent's connection to `mnemos serve`. Threads may share it."""

    _http_class = httpx.Client

    def _send(self, call: Call[T]) -> T:
        with transport_errors(self._url):
            return decode(call, self._http.send(self._request(call)))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


class AsyncClient(_BaseClient[httpx.AsyncClient]):
    """`Client`, with every call awaited. Use it on one event loop."""

    _http_class = httpx.AsyncClient

    async def _send(self, call: Call[T]) -> T:
        with transport_errors(self._url):
            return decode(call, await self._http.send(self._request(call)))

    async def close(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()


def _parse_url(url: str) -> httpx.URL:
    message = 'url must be an address such as "http://127.0.0.1:7411".'
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, TypeError) as error:
        raise MnemosError("INVALID_CONFIG", message) from error
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise MnemosError("INVALID_CONFIG", message)
    return parsed


def _check_timeout(timeout: float) -> float:
    if not isinstance(timeout, int | float) or not 0 < timeout < float("inf"):
        raise MnemosError("INVALID_CONFIG", "timeout must be a positive number of seconds.")
    return timeout


def _headers(api_key: str | None, agent_id: str | None, trust: float | None) -> dict[str, str]:
    headers = {}
    if api_key is not None:
        # httpx would refuse it later, in an error that quotes the key.
        if not re.fullmatch(r"[!-~]+", api_key):
            raise MnemosError("INVALID_CONFIG", "api_key must be printable ASCII, with no space or line break.")
        headers["Authorization"] = f"Bearer {api_key}"
    if agent_id is not None:
        headers["Mnemos-Agent"] = quote(agent_id, safe="")
    if trust is not None:
        headers["Mnemos-Trust"] = str(trust)
    return headers


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
