"""One trip's checkpoint thread: reading it, writing it, and running the graph on it."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from pydantic import ValidationError
from zstandard import ZstdError

from planner.graph.context import Context
from planner.graph.graph import LAST_STEP, PlanningGraph
from planner.graph.state import TripState, Update
from planner.graph.view import summary_of, trip_of
from planner.store.access import Access
from planner.store.errors import Damaged
from planner.store.index import Index, StoredVersion
from planner.trip.progress import Run
from planner.trip.trip import Trip

MOST_STEPS = 100
BOOKKEEPING = {"steps", "problems", "finished", "patient", "thrift", "hops", "beds", "planned"}  # no news by itself
FIRST_PLAN = "First plan"


class Thread:
    def __init__(self, id: str, graph: PlanningGraph, index: Index, access: Access) -> None:
        self.id = id
        self.access = access
        self._graph = graph
        self._index = index
        self._config: RunnableConfig = {"configurable": {"thread_id": id}, "recursion_limit": MOST_STEPS}

    async def load(self, checkpoint: str | None = None) -> TripState:
        config: RunnableConfig = {"configurable": {"thread_id": self.id, "checkpoint_id": checkpoint}}
        try:
            return TripState.model_validate(
                (await self._graph.aget_state(config if checkpoint else self._config)).values
            )
        except (ValidationError, ZstdError) as error:
            raise Damaged(
                f"Trip {self.id} is damaged, and has been left as it is. "
                "`waybook backups` lists the backups that can be restored."
            ) from error

    async def save(self, state: TripState, *, over: TripState, newest: bool = False) -> None:
        """`newest` makes it the end of the history, so what was undone before it cannot be redone."""
        await self._graph.aupdate_state(self._config, state.replacing(over), as_node=LAST_STEP)
        await self._index.put(summary_of(state, self.id))
        if newest:
            await self._index.drop_versions(self.id, since=state.revision)
        if state.planned:
            await self.keep_version(state)

    async def keep_version(self, state: TripState) -> None:
        await self._index.keep_version(self.id, state.revision, state.last_change or FIRST_PLAN)

    async def join_to_version(self, made: str) -> None:
        """Makes the newest version one step of undo with the one before it, if that is the one made then."""
        *earlier, newest = await self.versions()
        if earlier and earlier[-1].made == made:
            await self._index.drop_versions(self.id, since=earlier[-1].revision)
            await self._index.keep_version(self.id, newest.revision, f"{earlier[-1].change} {newest.change}")

    async def versions(self) -> list[StoredVersion]:
        """Oldest first."""
        return await self._index.versions(self.id)

    async def run(
        self, state: TripState, context: Context, show: Callable[[Trip], None] | None, answer: str | None = None
    ) -> TripState:
        """Go on from where the thread stopped, or from the start when it is not in the middle of a run."""
        given: Command[Any] | Update | None = Command(resume=answer)
        if answer is None:
            given = None if (await self._graph.aget_state(self._config)).tasks else {}
        title, began = await self._index.own_title(self.id), datetime.now(UTC)
        stream = self._graph.astream(given, self._config, context=context, stream_mode="updates")  # type: ignore[arg-type]
        try:
            async for updates in stream:
                for step, update in updates.items():
                    if step in self._graph.builder.nodes and update:
                        state = TripState.model_validate(dict(state.updated(update)))
                        # Between an old plan and its successor there is nothing consistent to show.
                        if show and (state.planned or state.plan is None) and update.keys() - BOOKKEEPING:
                            show(trip_of(state, self.id, title))
        finally:
            await asyncio.shield(self._note_run(state, Run(began=began, spans=tuple(context.spans))))
        if state.planned:
            await self.keep_version(state)
        return state

    async def view(self, state: TripState) -> Trip:
        revisions = [version.revision for version in await self.versions()]
        return trip_of(state, self.id, await self._index.own_title(self.id)).but(
            can_undo=any(revision < state.revision for revision in revisions),
            can_redo=any(revision > state.revision for revision in revisions),
        )

    async def _note_run(self, state: TripState, run: Run) -> None:
        await self._index.put(summary_of(state, self.id))
        if run.spans:
            await self._index.keep_run(self.id, run)
