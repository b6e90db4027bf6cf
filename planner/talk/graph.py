"""The conversation's graph: a router, and a swarm of assistants that hand the message to one another."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, Protocol, get_args

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel

from planner.reading.asking import quoted
from planner.services.models.errors import ModelError
from planner.talk.calling import Caller
from planner.talk.clause import clause_of
from planner.talk.guessing import guess
from planner.talk.hearing.message import hear_message
from planner.talk.hearing.reader import Heard
from planner.talk.memory import Memory
from planner.talk.opening import open_trip
from planner.talk.tools.finding import spotter_for
from planner.talk.tools.manners import EXAMPLES, Say
from planner.talk.tools.research import GatherFigures
from planner.talk.tools.tool import Tool, bulleted, offer
from planner.talk.turn import Answer, Turn
from planner.trip.conversation import Agent
from planner.trip.text import listed

AGENTS: tuple[Agent, ...] = get_args(Agent)
LAST_STEP = "remember"
MOST_TOOLS = 16  # for one message


class TalkState(BaseModel):
    memory: Memory = Memory()


@dataclass
class Work:
    """What is left to do about the message."""

    turn: Turn
    heard: Heard = field(default_factory=Heard)
    caller: Caller | None = None
    is_opening: bool = False
    notes: list[str] = field(default_factory=list)  # for the end of the reply


TalkGraph = CompiledStateGraph[TalkState, Work, TalkState, TalkState]


class Node(Protocol):
    async def __call__(self, state: TalkState, *, runtime: Runtime[Work]) -> Command[str]: ...


def build_graph(checkpointer: BaseCheckpointSaver[Any]) -> TalkGraph:
    graph = StateGraph(TalkState, context_schema=Work)
    graph.add_node("router", route, destinations=AGENTS)
    for agent in AGENTS:
        graph.add_node(agent, assistant(agent), destinations=(*(each for each in AGENTS if each != agent), LAST_STEP))
    graph.add_node(LAST_STEP, remember)
    return graph.add_edge(START, "router").compile(checkpointer)


async def route(state: TalkState, *, runtime: Runtime[Work]) -> Command[str]:
    """To the assistant whose matter it is, and otherwise to the one that spoke last."""
    work, turn = runtime.context, runtime.context.turn
    if turn.is_first or turn.trip.question:
        work.is_opening = True
        return Command(goto="itinerary")
    await turn.see(turn.trip)
    work.heard = await asyncio.to_thread(hear_message, turn.message, turn)
    turn.memory = turn.memory.but(place=work.heard.place)
    try:
        await _bring_in_model(work)
    except ModelError as error:
        work.notes.append(str(error))
    first = next((tool for tool in (*work.heard.tools, *work.heard.offers) if not isinstance(tool, Say)), None)
    return Command(goto=first.agent if first else turn.memory.active or "guide")


async def _bring_in_model(work: Work) -> None:
    turn, heard = work.turn, work.heard
    is_read = bool(heard.tools or heard.offers)
    if turn.model is None or heard.is_settled:
        return
    abilities = await turn.model.abilities()
    if abilities.tools and not abilities.small and not (abilities.free_quota and is_read):
        work.caller = Caller(turn.model, heard, abilities.context_tokens)
    elif not is_read and (guessed := await guess(turn.model, clause_of(turn.message, spotter_for(turn)))):
        topic, tool = guessed
        heard.unread = []
        if tool.action:
            heard.offers = [tool]
        else:
            heard.tools = [Say(text=f"I am not sure, but I take that to be about {topic}."), tool]


def assistant(agent: Agent) -> Node:
    async def node(state: TalkState, *, runtime: Runtime[Work]) -> Command[str]:
        work = runtime.context
        var_child_runnable_config.set(None)  # or a change would run the planning graph as a part of this one
        work.turn.take_up(agent)
        if work.is_opening:
            await open_trip(work.turn)
            return Command(goto=LAST_STEP)
        following = await _let_model_work(agent, work) if work.caller else None
        return Command(goto=following or await _use_tools(agent, work) or LAST_STEP)

    return node


async def _let_model_work(agent: Agent, work: Work) -> Agent | None:
    """What code has read stands in when the model fails, or does nothing about it."""
    caller = work.caller
    assert caller
    try:
        if following := await caller.work_as(agent, work.turn):
            return following
    except ModelError as error:
        work.notes.append(str(error))
    work.caller = None
    done = {type(tool) for tool in caller.used}
    if any(tool.action for tool in caller.used) or work.turn.pending:
        left = [tool for tool in work.heard.tools if tool.action and type(tool) not in done]
        work.heard = Heard(offers=[] if work.turn.pending else [*caller.offers, *left])
    else:
        left = [
            tool
            for tool in work.heard.tools
            if type(tool) not in done and (tool.action or not done or tool.agent == "chart")
        ]
        offers = [] if any(tool.action for tool in left) else caller.offers
        work.heard = Heard(tools=left, offers=offers or work.heard.offers)
    return None


async def _use_tools(agent: Agent, work: Work) -> Agent | None:
    """In the order asked. The first that is another assistant's hands the message on."""
    turn, tools = work.turn, work.heard.tools
    if len(tools) > MOST_TOOLS:
        work.notes.append(f"I stopped after {MOST_TOOLS} things. Send the rest again.")
        del tools[MOST_TOOLS:]
    while tools:
        if tools[0].agent != agent and not isinstance(tools[0], Say):
            return tools[0].agent
        tool = tools.pop(0)
        turn.say(await tool.use(turn))
        if isinstance(tool, GatherFigures) and turn.figures is None:
            _hold_over(turn, tools)
    return None


def _hold_over(turn: Turn, tools: list[Tool]) -> None:
    """There is nothing to draw until the researcher has figures."""
    drawings = [tool for tool in tools if tool.agent == "chart"]
    tools[:] = [tool for tool in tools if tool not in drawings]
    if turn.pending:
        turn.pending = turn.pending.but(calls=(*turn.pending.calls, *(tool.call for tool in drawings)))


async def remember(state: TalkState, *, runtime: Runtime[Work]) -> dict[str, Memory]:
    turn, heard = runtime.context.turn, runtime.context.heard
    if heard.offers:
        has_changed = any(reply.versions for reply in turn.replies)
        turn.say(offer(turn, heard.offers, "" if has_changed else "I have changed nothing."))
    if not turn.spoken:
        turn.say(Answer(bulleted("I did not follow that, and have changed nothing. Here is what I can do.", EXAMPLES)))
    elif heard.unread:
        turn.say(Answer(f"I did nothing about {listed(map(quoted, heard.unread))}."))
    for note in runtime.context.notes:
        turn.say(Answer(note))
    return {"memory": turn.remembered()}
