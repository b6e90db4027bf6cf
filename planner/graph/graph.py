"""The planning graph. It runs once for a first plan, and again from `refine` when slow sources can add to it."""

from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from planner.agents.roster import SPECIALISTS
from planner.graph.consulting import assignments, consult, needs_another_round
from planner.graph.context import Context, reported
from planner.graph.planning import budget, check, merge, schedule
from planner.graph.state import TripState
from planner.graph.understanding import ask, refine, understand
from planner.graph.writing import write
from planner.trip.progress import Step

PlanningGraph = CompiledStateGraph[TripState, Context, TripState, TripState]
LAST_STEP = "write"


def build_graph(checkpointer: BaseCheckpointSaver[Any]) -> PlanningGraph:
    graph = StateGraph(TripState, context_schema=Context)
    names = [specialist.name for specialist in SPECIALISTS]
    for step in (understand, merge, schedule, check, budget, refine, write):
        graph.add_node(step.__name__, reported(step.__name__, step))
    graph.add_node("ask", ask)
    for specialist in SPECIALISTS:
        graph.add_node(specialist.name, consult(specialist))
        graph.add_edge(specialist.name, "merge")
    graph.add_conditional_edges(START, _first_step, ["understand", "refine"])
    graph.add_conditional_edges("understand", _after_reading, ["ask", *names, "merge"])
    graph.add_edge("ask", "understand")
    graph.add_edge("merge", "schedule")
    graph.add_edge("schedule", "check")
    graph.add_edge("check", "budget")
    graph.add_conditional_edges("budget", _after_budget, ["merge", "refine", LAST_STEP])
    graph.add_conditional_edges("refine", _to_specialists, [*names, "merge"])
    graph.add_edge(LAST_STEP, END)
    return graph.compile(checkpointer)


def steps_of(graph: PlanningGraph) -> tuple[Step, ...]:
    builder, titles = graph.builder, {specialist.name: specialist.title for specialist in SPECIALISTS}
    edges = [*builder.edges]
    for source, branches in builder.branches.items():
        edges += [(source, target) for branch in branches.values() for target in (branch.ends or {}).values()]
    first, *others = builder.nodes
    return tuple(
        Step(
            name=name,
            title=titles.get(name, name.capitalize()),
            specialist=name in titles,
            leads_to=tuple(target for target in builder.nodes if (name, target) in edges),
        )
        for name in (first, *titles, *(name for name in others if name not in titles))
    )


async def _first_step(state: TripState) -> str:
    return "refine" if state.planned else "understand"


async def _after_reading(state: TripState, runtime: Runtime[Context]) -> str | list[Send]:
    return "ask" if state.question else await _to_specialists(state, runtime)


async def _to_specialists(state: TripState, runtime: Runtime[Context]) -> str | list[Send]:
    return assignments(state, runtime.context) or "merge"


async def _after_budget(state: TripState, runtime: Runtime[Context]) -> str:
    if not state.planned:
        return "merge"
    return "refine" if needs_another_round(state, runtime.context) else LAST_STEP
