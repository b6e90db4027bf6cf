"""The facade: plan, resume, change and list trips."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from datetime import date
from pathlib import Path
from typing import Self

from planner.agents.kit import Kit
from planner.atlas import gazetteer
from planner.graph.changing import changed, consequences
from planner.graph.context import Context
from planner.graph.graph import steps_of
from planner.graph.lowering import no_dearer
from planner.graph.refreshing import to_be_refreshed, what_changed
from planner.graph.state import TripState
from planner.guides.included import add_included_packs
from planner.guides.library import Library
from planner.services.http import Web
from planner.services.models.chat import open_model
from planner.services.models.errors import ModelError
from planner.services.trace import langsmith
from planner.store import history
from planner.store.errors import explained
from planner.store.folder import data_folder
from planner.store.preferences import load_preferences, save_preferences
from planner.store.store import Store
from planner.store.thread import Thread
from planner.talk.lasting import with_remembered
from planner.trip.change import Change, DayChange
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.place import Place
from planner.trip.preferences import ModelChoice, Preferences
from planner.trip.progress import Progress, Run
from planner.trip.request import MAX_CHARACTERS, Form
from planner.trip.trip import MAX_TITLE, Trip, TripSummary, Version

Listener = Callable[[Progress | Trip], None]


class Waybook:
    """Cancelling a call stops it, and leaves the trip for `resume`. A `Refusal` leaves the trip as it was."""

    def __init__(self, folder: Path, store: Store, model: ModelChoice | None, offline: bool) -> None:
        self.folder = folder
        self.library = Library(folder)
        self.steps = steps_of(store.graph)
        self.notices: list[str] = []
        self.today: Callable[[], date] = date.today
        self.store = store
        self._model = model
        self._offline = offline
        self._fast_models: dict[str, bool] = {}
        try:
            self.preferences = load_preferences(folder)
        except Refusal as refusal:
            self.preferences = Preferences()
            self.notices.append(str(refusal))

    @classmethod
    async def open(cls, folder: Path | None = None, *, model: ModelChoice | None = None, offline: bool = False) -> Self:
        """`model` and `offline` override the preferences without changing them."""
        folder = folder or data_folder()
        with explained(folder):
            app = cls(folder, await Store.open(folder), model, offline)
            try:
                app.notices += await add_included_packs(app.library.shelf, folder, app.today())
            except BaseException:
                await app.close()
                raise
        return app

    async def close(self) -> None:
        await self.store.close()

    def save_preferences(self, preferences: Preferences) -> None:
        with explained(self.folder):
            save_preferences(self.folder, preferences)
        self.preferences = preferences

    async def plan(self, text: str, form: Form | None = None, listen: Listener | None = None) -> Trip:
        form = form or Form()
        _check_length(text, *(field or "" for _, field in form))
        form = await asyncio.to_thread(with_remembered, form, text, self.preferences.remembered, self.today())
        with explained(self.folder):
            thread = await self.store.create(TripState(text=text, form=form))
        return await self.resume(thread.id, listen)

    async def answer(self, id: str, reply: str, listen: Listener | None = None) -> Trip:
        _check_length(reply)
        async with self._writing(id) as (thread, state):
            if not state.question:
                raise Refusal("This trip is not waiting for an answer.")
            await self._first_plan(thread, state, listen, reply)
        return await self._finish(thread, listen)

    async def resume(self, id: str, listen: Listener | None = None) -> Trip:
        if (trip := await self.trip(id)).status != "unfinished":
            return trip
        async with self._writing(id) as (thread, state):
            if (state := await self._first_plan(thread, state, listen)).finished:
                return await thread.view(state)
        return await self._finish(thread, listen)

    async def retry(self, id: str, step: str | None = None, listen: Listener | None = None) -> Trip:
        """Run one step again, or all of them, with fresh answers. It can be undone, and says what it changed."""
        async with self._writing(id) as (thread, state):
            if state.request is None:
                raise Refusal("This trip has no plan yet.")
            before = await self._first_plan(thread, state, listen)
            await thread.keep_version(before)
            again = to_be_refreshed(before, step)
            await thread.save(again, over=before, newest=True)
            await self._first_plan(thread, again, listen)
        await self._finish(thread, listen)
        async with self._writing(id) as (thread, after):
            if after.revision == again.revision:  # a later edit has a report of its own
                await thread.save(after.updated({"last_change": what_changed(before, after)}), over=after)
        return await self.trip(id)

    async def change(
        self,
        id: str,
        *changes: Change,
        overrule: bool = False,
        listen: Listener | None = None,
        wait: bool = True,
        joining: str = "",
    ) -> Trip:
        """Make all the changes, as one step of undo, or none. `overrule` accepts conflicts and shows them.

        Without `wait`, slow sources are left for `resume`. `joining` is when a stored version was made: unless another
        edit has come between, these changes become part of its step.
        """
        async with self._writing(id) as (thread, state):
            before = await self._first_plan(thread, state, listen)
            if before.question:
                raise Refusal(f"This trip is waiting for an answer first: {before.question.text}")
            await thread.keep_version(before)
            after = await self._apply(thread, before, changes, overrule, listen)
            if joining:
                await thread.join_to_version(joining)
            if after.finished or not wait or all(isinstance(change, DayChange) for change in changes):
                return await thread.view(after)
        return await self._finish(thread, listen)

    async def undo(self, id: str) -> Trip:
        async with self._writing(id) as (thread, state):
            return await history.step_back(thread, state)

    async def redo(self, id: str) -> Trip:
        async with self._writing(id) as (thread, state):
            return await history.step_forward(thread, state)

    async def versions(self, id: str) -> list[Version]:
        with explained(self.folder):
            return await history.versions_of(await self.store.thread(id))

    async def restore(self, id: str, version: str) -> Trip:
        async with self._writing(id) as (thread, state):
            return await history.restore_version(thread, state, version)

    async def trips(self) -> list[TripSummary]:
        """The latest changed first."""
        with explained(self.folder):
            return await self.store.index.summaries()

    async def trip(self, id: str) -> Trip:
        with explained(self.folder):
            thread = await self.store.thread(id)
            return await thread.view(await thread.load())

    async def runs(self, id: str) -> list[Run]:
        with explained(self.folder):
            return await self.store.index.runs(id)

    async def rename(self, id: str, title: str) -> Trip:
        """An empty title gives the trip its own back."""
        if len(title) > MAX_TITLE:
            raise Refusal(f"A title can have at most {MAX_TITLE} characters.")
        with explained(self.folder):
            await self.store.index.rename(id, " ".join(title.split()))
        return await self.trip(id)

    async def duplicate(self, id: str) -> Trip:
        original = await self.trip(id)
        if not original.days:
            raise Refusal("Only a trip that has a plan can be duplicated.")
        with explained(self.folder):
            copy = await self.store.create(await (await self.store.thread(id)).load())
        return await self.rename(copy.id, f"Copy of {original.title}"[:MAX_TITLE])

    async def delete(self, id: str) -> None:
        with explained(self.folder):
            async with (await self.store.thread(id)).access.urgently():
                await self.store.delete(id)

    async def search_places(self, id: str, stay: int, words: str) -> list[Place]:
        """In the whole guide of one stay."""
        with explained(self.folder):
            town = (await (await self.store.thread(id)).load()).stays[stay].town
        return await asyncio.to_thread(self.library.search, town, words)

    async def complete(self, prefix: str) -> list[Location]:
        return await asyncio.to_thread(gazetteer.complete, prefix)

    @asynccontextmanager
    async def web(self) -> AsyncIterator[Web]:
        async with aclosing(Web(self.folder / "answers", online=self.preferences.online and not self._offline)) as web:
            yield web

    @asynccontextmanager
    async def context(self, listen: Listener | None = None) -> AsyncIterator[Context]:
        """The library, the web and the model, as the preferences allow them, for one piece of work."""
        async with self.web() as web, aclosing(Kit(self.library, web)) as kit:
            kit.mode, kit.today, kit.fast_models = self.preferences.mode, self.today(), self._fast_models
            context = Context(kit, self.preferences, self.today(), listen or (lambda _: None))
            try:
                fallback = None if self._model else self.preferences.fallback_model
                kit.model = open_model(self._model or self.preferences.model, offline=self._offline, fallback=fallback)
            except ModelError as error:
                context.model_problem = str(error)
            with langsmith(self.preferences.langsmith and not self._offline):
                yield context

    @asynccontextmanager
    async def _writing(self, id: str) -> AsyncIterator[tuple[Thread, TripState]]:
        with explained(self.folder):
            thread = await self.store.thread(id)
            async with thread.access.urgently():
                await self.store.thread(id)  # it may have been deleted meanwhile
                yield thread, await thread.load()

    async def _first_plan(
        self, thread: Thread, state: TripState, listen: Listener | None, answer: str | None = None
    ) -> TripState:
        """Bring the trip to a usable plan or a question, with no waiting for slow sources."""
        if state.planned or (state.question and answer is None):
            return state
        if state.patient:  # a slow run was cut short, and its turn comes again later
            await thread.save(state, over=state)
        try:
            async with self.context(listen) as context:
                return await thread.run(state, context, listen, answer)
        except Refusal:
            if state.request is None:  # it can never be planned, so there is nothing to keep
                await self.store.delete(thread.id)
            raise

    async def _finish(self, thread: Thread, listen: Listener | None) -> Trip:
        """Give slow sources their turn. It makes way for each edit, then goes on from the edited trip."""

        async def refine() -> None:
            state = await thread.load()
            while state.request and not state.finished:
                async with self.context(listen) as context:
                    state = await thread.run(state, context, listen)

        with explained(self.folder):
            while not await thread.access.unless_wanted(refine()):
                pass
        return await self.trip(thread.id)

    async def _apply(
        self, thread: Thread, before: TripState, changes: tuple[Change, ...], overrule: bool, listen: Listener | None
    ) -> TripState:
        stored, state, reports = before, before.updated({"revision": before.revision + 1}), []
        try:
            for change in changes:
                unchanged = state
                async with self.context(listen) as context:
                    state, report = await asyncio.to_thread(changed, state, change, context, overrule=overrule)
                reports.append(report)
                if not state.planned:
                    old, state = state, state.updated({"last_change": " ".join(reports)})
                    await thread.save(state, over=stored, newest=True)
                    stored = state
                    stored = state = await self._first_plan(thread, state, listen)
                    state = no_dearer(unchanged, state, context)
                    reports += consequences(old, state)
        except Exception:
            if stored is not before:
                await thread.save(before, over=await thread.load())
                await self.store.index.drop_versions(thread.id, since=before.revision + 1)
            raise
        state = state.updated({"last_change": " ".join(reports)})
        if stored is before and state == before.updated({"revision": state.revision, "last_change": state.last_change}):
            return state.updated({"revision": before.revision})  # nothing changed, so there is nothing to undo
        await thread.save(state, over=stored, newest=True)
        return state


def _check_length(*texts: str) -> None:
    """Before anything is stored."""
    if (length := sum(map(len, texts))) > MAX_CHARACTERS:
        raise Refusal(f"The request has {length:,} characters; the limit is {MAX_CHARACTERS:,}.")
