"""Going back and forth among a trip's versions."""

from datetime import datetime

from planner.graph.state import TripState
from planner.store.thread import Thread
from planner.trip.errors import Refusal
from planner.trip.trip import Trip, Version


async def versions_of(thread: Thread) -> list[Version]:
    """Newest first."""
    current = (await thread.load()).revision
    return [
        Version(id=str(revision), made=datetime.fromisoformat(made), change=change, current=revision == current)
        for revision, _, made, change in reversed(await thread.versions())
    ]


async def step_back(thread: Thread, state: TripState) -> Trip:
    stored = await thread.versions()
    earlier = [version for version in stored if version.revision < state.revision]
    if not earlier:
        raise Refusal("There is nothing to undo.")
    undone = next((version.change for version in stored if version.revision == state.revision), state.last_change)
    return await _go_to(thread, state, earlier[-1].checkpoint, f"Undid: {undone}")


async def step_forward(thread: Thread, state: TripState) -> Trip:
    later = [version for version in await thread.versions() if version.revision > state.revision]
    if not later:
        raise Refusal("There is nothing to redo.")
    return await _go_to(thread, state, later[0].checkpoint, f"Redid: {later[0].change}")


async def restore_version(thread: Thread, state: TripState, id: str) -> Trip:
    """Restoring is a change like any other, so it can be undone."""
    stored = await thread.versions()
    wanted = next((version for version in stored if str(version.revision) == id), None)
    if wanted is None:
        raise Refusal(f"This trip has no version “{id}”.")
    return await _go_to(thread, state, wanted.checkpoint, f"Restored: {wanted.change}", stored[-1].revision + 1)


async def _go_to(thread: Thread, state: TripState, checkpoint: str, report: str, revision: int | None = None) -> Trip:
    old = await thread.load(checkpoint)
    restored = old.updated({"finished": True, "last_change": report, "revision": revision or old.revision})
    await thread.save(restored, over=state)
    return await thread.view(restored)
