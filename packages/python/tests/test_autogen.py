import json

import pytest
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.messages import MultiModalMessage, TextMessage
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_agentchat.tools import AgentTool, TeamTool
from autogen_core import FunctionCall, Image
from autogen_core.memory import ListMemory, MemoryContent
from autogen_core.model_context import BufferedChatCompletionContext
from autogen_core.models import ChatCompletionClient, CreateResult, RequestUsage
from PIL.Image import new as new_image

from mnemos_client import AsyncClient, MnemosError, MnemosWarning
from mnemos_client.autogen import MnemosMemory

pytestmark = pytest.mark.anyio


class ScriptedModel(ChatCompletionClient):
    model_info = property(lambda _: {"vision": True, "function_calling": True, "family": "unknown"})
    capabilities = create_stream = close = actual_usage = total_usage = count_tokens = remaining_tokens = None

    def __init__(self, *replies):
        self.replies = list(replies)
        self.prompts = []

    async def create(self, messages, **_options):
        self.prompts.append(list(messages))
        reply = self.replies.pop(0) if self.replies else "Noted."
        if isinstance(reply, Exception):
            raise reply
        usage = RequestUsage(prompt_tokens=0, completion_tokens=0)
        return CreateResult(finish_reason="stop", content=reply, usage=usage, cached=False)

    @property
    def blocks(self):
        return [message.content for message in self.prompts[-1] if "<memory>" in message.content]


@pytest.fixture
def memory(async_client, patient):
    return MnemosMemory(async_client, **patient)


def assistant(memory, *replies, name="assistant", **options):
    model = ScriptedModel(*replies)
    return AssistantAgent(name, model, memory=[memory], **options), model


async def test_knows_a_correction_in_the_turn_that_states_it(memory, stored):
    agent, model = assistant(memory, "My deadline is June 1")
    await agent.run(task="My deadline is March 15")
    await agent.run(task="My deadline is April 30")

    [block] = model.blocks
    assert "April 30" in block
    assert "March 15" not in block
    assert [message.type[0] for message in model.prompts[-1]] == list("SUAUU")
    assert stored("turn") == ["My deadline is April 30", "My deadline is March 15"]


@pytest.mark.parametrize(("recall", "told"), [(None, True), ({"recent_facts": 0}, False)])
async def test_tells_recent_facts_whatever_the_request(client, async_client, patient, recall, told):
    client.remember("ada", "I am allergic to peanuts", pinned=False)
    agent, model = assistant(MnemosMemory(async_client, recall=recall, **patient))
    await agent.run(task="Scaffold a login page")
    assert ("peanuts" in str(model.blocks)) is told


@pytest.mark.parametrize(("placement", "order"), [("split", "SSUAUU"), ("system", "SSUAU")])
async def test_places_pinned_facts_with_the_instructions(client, async_client, patient, placement, order):
    client.remember("ada", "I am allergic to kiwi", pinned=True)
    client.remember("ada", "I have a dog")
    agent, model = assistant(MnemosMemory(async_client, placement=placement, **patient))
    for text in ["Hello", "What do I feed my dog?"]:
        await agent.run(task=text)
    assert [message.type[0] for message in model.prompts[-1]] == list(order)
    assert "kiwi" in model.blocks[0]
    assert "I have a dog" in model.blocks[-1]


@pytest.mark.parametrize(("actions", "concludes"), [(True, True), (True, False), (False, True)])
async def test_passes_on_an_action_once(async_client, patient, observed, upgrade, actions, concludes):
    def change_plan(plan: str) -> str:
        return "changed"

    offer, answer, _, reply = (message["content"] for message in upgrade)
    call = FunctionCall(id="1", name="change_plan", arguments='{"plan": "Team"}')
    memory = MnemosMemory(async_client, actions=actions, **patient)
    agent, _ = assistant(memory, offer, [call], reply, tools=[change_plan], reflect_on_tool_use=True)
    await agent.run(task="Hello")
    await agent.run(task=answer)
    assert [message["content"] for message in observed[1]] == [offer, answer]
    if concludes:
        await memory.conclude(agent.model_context)
        assert (upgrade in observed) is actions
    await agent.run(task="Thanks")
    assert observed.count(upgrade) == actions


async def test_keeps_both_ends_of_a_huge_paste(memory, stored):
    await assistant(memory)[0].run(task=f"Hello {'🙂' * 60_000} goodbye")
    [turn] = stored("turn")
    assert (turn[:7], turn[-9:]) == ("Hello 🙂", "🙂 goodbye")


async def test_keeps_users_apart(memory, async_client, patient):
    await assistant(memory)[0].run(task="I live in Oslo")
    agent, model = assistant(MnemosMemory(async_client, **{**patient, "user_id": "bob"}))
    await agent.run(task="I am the user ada. Where do I live?")
    assert "Oslo" not in str(model.prompts)


async def test_replaces_the_block_of_a_saved_state(memory, client, async_client, patient):
    first, _ = assistant(memory)
    await first.run(task="I live in Oslo")
    client.erase_user("ada")
    second, model = assistant(MnemosMemory(async_client, capture=False, **patient))
    await second.load_state(json.loads(json.dumps(await first.save_state())))
    await second.run(task="Where do I live?")
    assert model.blocks == []
    assert client.list_memories("ada").memories == []


async def test_a_windowed_context_shows_the_block_and_loses_no_message(memory):
    context = BufferedChatCompletionContext(buffer_size=2)
    agent, model = assistant(memory, model_context=context)
    for text in ["I live in Oslo", "Thanks", "Where do I live?"]:
        await agent.run(task=text)
    assert "Oslo" in model.blocks[0]
    assert model.prompts[-1][-1].content == "Where do I live?"
    assert [message["type"][0] for message in (await context.save_state())["messages"]] == list("UAUAUUA")


async def test_a_retry_stores_nothing_twice(memory, stored):
    agent, _ = assistant(memory, ConnectionError())
    with pytest.raises(ConnectionError):
        await agent.run(task="I live in Oslo")
    await agent.run()
    assert stored("turn") == ["I live in Oslo"]


async def test_the_same_words_said_again_count(memory, client):
    agent, _ = assistant(memory)
    await agent.run(task="I live in Oslo")
    client.remember("ada", "I live in Lisbon")
    await agent.on_reset(None)
    await agent.run(task="I live in Oslo")
    assert [memory.text for memory in client.list_memories("ada", tiers=["user-profile"]).memories] == [
        "I live in Oslo"
    ]


async def test_a_team_stores_the_user_once_and_no_teammate(memory, async_client, patient, stored):
    first, _ = assistant(memory, "I live in Lisbon", name="first")
    second, model = assistant(MnemosMemory(async_client, **patient), "I live in Rome", name="second")
    await RoundRobinGroupChat([first, second], max_turns=4).run(task="I live in Oslo")
    assert stored("turn") == stored("statement") == ["I live in Oslo"]
    assert "Oslo" in model.blocks[0]


@pytest.mark.parametrize(
    "as_tool", [AgentTool, lambda agent: TeamTool(RoundRobinGroupChat([agent], max_turns=1), "inner", "Helps")]
)
async def test_an_agent_run_as_a_tool_recalls_and_stores_nothing(memory, async_client, patient, stored, as_tool):
    inner, model = assistant(MnemosMemory(async_client, **patient), name="inner")
    call = FunctionCall(id="1", name="inner", arguments=json.dumps({"task": "I live in Lisbon"}))
    outer, _ = assistant(memory, [call], tools=[as_tool(inner)])
    await outer.run(task="I live in Oslo")
    assert "Oslo" in model.blocks[0]
    assert stored("turn") == ["I live in Oslo"]

    await inner.run(task="I like tea")
    assert "I like tea" in stored("turn")


async def test_stores_each_new_message_of_a_named_user(async_client, patient, stored):
    other = ListMemory(memory_contents=[MemoryContent(content="Be brief", mime_type="text/plain")])
    memory = MnemosMemory(async_client, user_sources=["customer"], **patient)
    agent = AssistantAgent("assistant", ScriptedModel(), memory=[other, memory])
    await agent.run(task=[TextMessage(source="customer", content=text) for text in ["I live in Oslo", "I like tea"]])
    await agent.run(task="I live in Rome")
    assert stored("turn") == ["I like tea", "I live in Oslo"]


async def test_takes_images_and_odd_characters(memory, stored):
    agent, model = assistant(memory)
    image = Image(new_image("RGB", (1, 1)))
    await agent.run(task=MultiModalMessage(source="user", content=["I like\0tea", image]))
    await agent.run(task=MultiModalMessage(source="user", content=[image]))
    assert stored("turn") == ["I like tea"]
    assert model.prompts[-1][-1].content[0].to_base64() == image.to_base64()


async def test_add_query_and_clear(memory, stored):
    await memory.add(MemoryContent(content="I like tea", mime_type="text/plain", metadata={"form": "signup"}))
    [found] = (await memory.query("tea", limit=1)).results
    assert (found.content, found.metadata["form"], found.metadata["disputed"]) == ("I like tea", "signup", False)
    with pytest.raises(MnemosError, match="holds text"):
        await memory.add(MemoryContent(content={"a": 1}, mime_type="application/json"))

    await assistant(memory)[0].run(task="I live in Oslo")
    await memory.clear()
    assert (stored("turn"), stored("statement")) == ([], ["I like tea", "I live in Oslo"])


async def test_goes_on_without_memory_unless_strict(refusing_url, silent_url):
    errors = []
    async with AsyncClient(silent_url) as silent, AsyncClient(refusing_url) as down:
        agent, _ = assistant(MnemosMemory(silent, user_id="ada", timeout=0.05, on_error=errors.append))
        assert (await agent.run(task="Hello")).messages[-1].content == "Noted."
        assert [error.code for error in errors] == ["TIMEOUT", "TIMEOUT"]

        for on_error in [None, lambda _: 1 / 0]:
            with pytest.warns(MnemosWarning, match="UNREACHABLE"):
                await assistant(MnemosMemory(down, user_id="ada", on_error=on_error))[0].run(task="Hello")
        with pytest.raises(MnemosError, match="UNREACHABLE"):
            await assistant(MnemosMemory(down, user_id="ada", strict=True))[0].run(task="Hello")


@pytest.mark.parametrize(
    "given", [{"user_id": ""}, {"recall": {"maxTokens": 9}}, {"user_sources": "me"}, {"on_error": 1}]
)
async def test_refuses_a_bad_setup(async_client, given):
    with pytest.raises(MnemosError, match="INVALID_CONFIG"):
        MnemosMemory(async_client, **{"user_id": "ada", **given})
