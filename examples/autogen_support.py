"""The Python half of autogen-mastra.ts: one turn of an AutoGen agent. Takes a server's URL, a user and a message."""

import asyncio
import json
import sys

from autogen_agentchat.agents import AssistantAgent
from autogen_ext.models.replay import ReplayChatCompletionClient

from mnemos_client import AsyncClient
from mnemos_client.autogen import MnemosMemory


async def main(url: str, user_id: str, message: str) -> None:
    model = ReplayChatCompletionClient(["(scripted reply)"])
    async with AsyncClient(url, agent_id="support") as client:
        memory = MnemosMemory(client, user_id=user_id, timeout=60, strict=True)
        support = AssistantAgent("support", model, memory=[memory])
        result = await support.run(task=message)
    told = "\n".join(part.content for part in model.create_calls[0]["messages"])
    print(json.dumps({"told": told, "reply": result.messages[-1].to_text()}))


asyncio.run(main(*sys.argv[1:]))
