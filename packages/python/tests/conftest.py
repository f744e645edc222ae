import json
import os
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import httpx
import pytest

from mnemos_client import AsyncClient, Client

CLI = Path(__file__).parents[2] / "cli" / "bin" / "mnemos.js"
SCRATCH = tempfile.TemporaryDirectory(prefix="mnemos-python-")

# CrewAI reads these as it is imported.
os.environ.update(
    CREWAI_DISABLE_TELEMETRY="true",
    CREWAI_DISABLE_TRACKING="true",
    CREWAI_DISABLE_VERSION_CHECK="true",
    CREWAI_TRACING_ENABLED="false",
    CREWAI_TESTING="true",
    CREWAI_STORAGE_DIR=SCRATCH.name,
    OTEL_SDK_DISABLED="true",
)

hosts = set()


def keep_to_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect":
        host = arguments[1][0]
    else:
        return
    hosts.add(host.decode() if isinstance(host, bytes) else host)
    if host not in ("127.0.0.1", b"127.0.0.1"):
        raise OSError(f"The tests may not contact {host}.")


sys.addaudithook(keep_to_loopback)


@pytest.fixture(scope="session")
def url():
    command = ["node", CLI, "serve", "--port", "0", "--json", "--db", Path(SCRATCH.name) / "memory.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = server.stdout.readline()
            assert line, "mnemos serve did not start. Build the packages first."
            yield json.loads(line)["url"]
        finally:
            server.terminate()
    # A framework may swallow the hook's error.
    assert hosts == {"127.0.0.1"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def workspace():
    return str(uuid.uuid4())


@pytest.fixture
def client(url, workspace):
    with Client(url, agent_id="sync", workspace_id=workspace) as client:
        yield client


@pytest.fixture
async def async_client(url, workspace):
    async with AsyncClient(url, agent_id="async", workspace_id=workspace) as client:
        yield client


@pytest.fixture
def patient():
    """Adapter options under which a busy machine cannot pass for a fault, nor a fault go unseen."""
    return {"user_id": "ada", "timeout": 60, "strict": True}


@pytest.fixture
def stored(client):
    def texts(kind, user_id="ada"):
        return sorted(
            memory.text for memory in client.list_memories(user_id, status="all").memories if memory.kind == kind
        )

    return texts


@pytest.fixture
def observed(monkeypatch):
    """The messages of each request to observe, which still goes to the server."""
    sent = []
    build = httpx.Request.__init__

    def record(request, *arguments, **options):
        build(request, *arguments, **options)
        if request.url.path.endswith("/observe"):
            sent.append(json.loads(request.content)["messages"])

    monkeypatch.setattr(httpx.Request, "__init__", record)
    return sent


@pytest.fixture
def upgrade():
    """An offer, the answer, the call and the reply, as an adapter passes them on."""
    call = {"name": "change_plan", "arguments": {"plan": "Team"}, "failed": False}
    return [
        {"role": "assistant", "content": "Shall I move you to Team?", "keep": False},
        {"role": "user", "content": "Yes please", "keep": False},
        {"role": "tool", "content": "changed", "call": call, "keep": False},
        {"role": "assistant", "content": "You are now on Team.", "keep": False},
    ]


@pytest.fixture
def silent_url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def refusing_url():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"
