import inspect
import json
import pickle
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from pydantic.alias_generators import to_camel

from mnemos_client import AsyncClient, Client, MnemosError, options, results


def failure(call, *arguments, **keywords):
    with pytest.raises(MnemosError) as caught:
        call(*arguments, **keywords)
    return caught.value


@pytest.fixture
def gateway():
    """What may stand before the server. It records requests and gives the answer that a test sets."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self)
            status, body = server.answer
            self.send_response(status)
            self.send_header("Retry-After", "2")
            self.end_headers()
            self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answer = [], (502, "<h1>Bad gateway</h1>")
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.anyio
async def test_a_correction_by_one_client_reaches_the_other(client, async_client):
    client.remember("ada", "My deadline is March 15")
    [conflict] = (await async_client.remember("ada", "My deadline is April 30")).conflicts

    assert (conflict.type, conflict.older.agent_id, conflict.newer.agent_id) == ("factual_correction", "sync", "async")
    assert [hit.memory.text for hit in client.recall("ada", "deadline")] == ["My deadline is April 30"]
    assert [memory.status for memory in client.history("ada", "deadline")] == ["replaced", "active"]
    assert "April 30" in await async_client.recall_for_prompt("ada", "deadline", max_tokens=200)
    assert "April 30" in client.ask("ada", "What is my deadline?").answer
    assert client.recall("bob", "deadline") == []


def test_options_ids_and_metadata_arrive_unchanged(url):
    at = datetime(2024, 5, 1, 12, tzinfo=timezone(timedelta(hours=2)))
    metadata = {"snake_key": None, "nested": {"camelKey": [1]}}
    with Client(url, agent_id="支援 100%", workspace_id="a/b&c", trust=0.9) as client:
        saved = client.remember("ü/?", "I like tea ☕", at=at, metadata=metadata, session_id="s", category=None).memory
        assert client.get("ü/?", saved.id) == saved
        assert client.whoami().workspace_id == "a/b&c"
    assert (saved.at, saved.metadata, saved.agent_id, saved.session_id) == (at, metadata, "支援 100%", "s")
    assert saved.assertions[0].trust == 0.9


def test_pins_and_unpins(client):
    kiwi = client.remember("ü/&", "I am allergic to kiwi", pinned=True).memory
    dog = client.remember("ü/&", "I have a dog").memory
    assert (kiwi.pinned, dog.pinned) == (True, False)
    parts = client.recall_prompt_parts("ü/&", "dog")
    assert ("kiwi" in parts.pinned, "dog" in parts.relevant, "kiwi" in parts.relevant) == (True, True, False)

    client.pin("ü/&", dog.id)
    client.unpin("ü/&", kiwi.id)
    assert [memory.id for memory in client.list_memories("ü/&", pinned=True).memories] == [dog.id]


def test_pages_updates_and_deletes(client, stored):
    tea, _ = client.remember_many("ada", ["I like tea", {"text": "I live in Oslo", "idempotency_key": "home"}])
    first = client.list_memories("ada", limit=1)
    second = client.list_memories("ada", limit=1, cursor=first.next_cursor)
    assert {page.memories[0].text for page in (first, second)} == {"I like tea", "I live in Oslo"}

    coffee = client.update("ada", tea.memory.id, "I like coffee").memory
    client.forget("ada", coffee.id)
    assert failure(client.get, "ada", coffee.id).code == "NOT_FOUND"

    client.observe("ada", [{"role": "user", "content": "Hello there"}], session_id="chat")
    assert stored("turn") == ["Hello there"]
    client.forget_session("ada", "chat")
    assert stored("turn") == []
    client.erase_user("ada")
    assert stored("statement") == []


def test_reads_a_conflict_whose_side_was_forgotten(client):
    old, _ = client.remember_many("ada", ["I live in Oslo", "I live in Lisbon"])
    client.forget("ada", old.memory.id)
    assert isinstance(client.list_conflicts("ada").conflicts[0].older, results.ErasedMemory)


def test_reviews_a_conflict_between_shared_memories(client, url, workspace):
    client.share("The launch date is March 15")
    with Client(url, workspace_id=workspace, trust=0.1) as doubtful:
        doubtful.share("The launch date is April 30")
    [pending] = client.list_conflicts(state="pending").conflicts

    assert client.resolve(pending.user_id, pending.id, keep=pending.newer.id).older.status != "active"
    with pytest.raises(MnemosError, match="changed"):
        client.undo(None, pending.id, if_version=pending.version)
    assert client.undo(None, pending.id).older.status == "active"


def test_runs_a_consistency_check(client):
    client.share("The launch date is March 15", at=datetime(2024, 1, 1, tzinfo=UTC))
    client.remember("ada", "The launch date is April 30")
    check_id = client.start_check("ada", auto_resolve="flag-for-review")
    while (check := client.get_check(check_id)).status == "running":
        time.sleep(0.05)
    assert [(found.type, found.resolution) for found in check.contradictions] == [("factual-conflict", "pending")]


def test_types_have_the_fields_of_the_servers_schemas(url):
    document = httpx.get(f"{url}/openapi.json", trust_env=False).json()
    for name in ["Memory", "Claim", "Assertion", "Conflict", "RecallHit", "ConsistencyCheck", "Contradiction"]:
        fields = {field.alias for field in getattr(results, name).model_fields.values()}
        assert fields == set(document["components"]["schemas"][name]["properties"])
    for route, taken in [
        ("remember", options.StatementOptions),
        ("observe", options.ObserveOptions),
        ("recall", options.RecallOptions),
        ("recall-for-prompt", options.PromptOptions),
        ("list", options.ListOptions),
        ("conflicts/list", options.ConflictListOptions),
    ]:
        body = document["paths"][f"/memory/{route}"]["post"]["requestBody"]["content"]["application/json"]["schema"]
        fields = document["components"]["schemas"][body["$ref"].split("/")[-1]]["properties"]
        expected = set(fields) - {"workspaceId", "userId", "text", "query", "messages"}
        assert {to_camel(key) for key in taken.__optional_keys__} == expected


def test_a_refusal_carries_the_servers_code(client):
    error = failure(client.remember, "", "I like tea")
    assert (error.code, error.status, error.details) == ("INVALID_INPUT", 400, {"field": "userId"})
    assert pickle.loads(pickle.dumps(error)).details == error.details
    assert "limt" in failure(client.recall, "ada", "tea", limt=3).message


@pytest.mark.parametrize(
    "given", [{"at": datetime(2024, 1, 1)}, {"confidence": float("nan")}, {"metadata": {"a": {1}}}]
)
def test_refuses_what_json_would_distort(client, given):
    error = failure(client.remember, "ada", "I like tea", **given)
    assert (error.code, error.status) == ("INVALID_INPUT", None)


def test_refuses_a_string_for_a_list(client):
    assert failure(client.remember_many, "ada", "tea").details == {"field": "items"}


@pytest.mark.parametrize("given", [{"url": "localhost:7411"}, {"timeout": 0}, {"api_key": "secret\n"}])
def test_refuses_a_bad_setup(given):
    error = failure(Client, **given)
    assert error.code == "INVALID_CONFIG"
    assert "secret" not in str(error)


@pytest.mark.anyio
async def test_names_a_failure_to_get_an_answer(refusing_url, silent_url):
    for url, timeout, code in [(refusing_url, 30, "UNREACHABLE"), (silent_url, 0.05, "TIMEOUT")]:
        with Client(url, timeout=timeout) as client:
            assert failure(client.whoami).code == code
        assert failure(client.whoami).code == "CLOSED"
        async with AsyncClient(url, timeout=timeout) as async_client:
            with pytest.raises(MnemosError, match=code):
                await async_client.whoami()


def test_works_behind_a_gateway(gateway):
    with Client(f"{gateway.url}/mnemos", api_key="key-1") as client:
        error = failure(client.whoami)
        assert (error.code, error.status) == ("BAD_RESPONSE", 502)
        gateway.answer = (429, json.dumps({"error": {"code": "RATE_LIMITED", "message": "Slow down.", "details": {}}}))
        assert failure(client.whoami).retry_after == 2
    request = gateway.requests[0]
    assert (request.path, request.headers["Authorization"]) == ("/mnemos/memory/whoami", "Bearer key-1")


def test_never_sends_loopback_through_a_proxy(url, gateway, monkeypatch):
    monkeypatch.setenv("http_proxy", gateway.url)
    monkeypatch.setenv("no_proxy", "")
    assert httpx.get(f"{url}/health").status_code == 502
    with Client(url) as client:
        assert client.whoami().keyless
    assert len(gateway.requests) == 1


def test_methods_keep_their_signatures(client):
    assert list(inspect.signature(client.recall).parameters) == ["user_id", "query", "options"]


def test_the_client_imports_no_framework():
    code = "import sys, mnemos_client; assert not {'crewai', 'autogen_core'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
