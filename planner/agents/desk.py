"""What one specialist works with. Whatever is slow or can fail goes through here, and has something to fall back on."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from planner.agents.errands import UnderWay
from planner.agents.kit import Kit
from planner.assist.suggesting import suggest_places
from planner.guides.fetching import fetch_town
from planner.services.fetched import Fetched, NoKey, has_key
from planner.services.http import Service, ServiceError, Web
from planner.services.models.chat import Model
from planner.services.network import Trouble
from planner.services.wikivoyage import WIKIVOYAGE
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.request import Request

T = TypeVar("T")
Question = ParamSpec("Question")

SUGGESTED_SIGHTS_A_DAY = 3
LOOK_UP_SECONDS = 40.0  # with its retries
GUIDE_SECONDS = 120.0  # a big city has dozens of pages


@dataclass
class Desk:
    kit: Kit
    request: Request
    patient: bool  # the first plan is out, so slow sources may be waited for
    tell: Callable[[str], None]  # says on the specialist's card what it is doing
    problems: list[str] = field(default_factory=list)
    in_rounds: bool = True  # otherwise it waits for each errand to end
    waiting: bool = False  # it made do without something that is still under way, so it needs another turn

    @property
    def model(self) -> Model | None:
        return self.kit.model if self.patient else None

    @property
    def online(self) -> bool:
        return self.patient and self.kit.web.online

    def at_hand(self) -> "Desk":
        """The same desk, with no waiting for a service or a model."""
        return replace(self, patient=False)

    async def can_ask(self, service: Service) -> bool:
        """For a service that needs a key."""
        return self.online and await has_key(service)

    def fall_back(self, problem: str) -> None:
        """Note that a better source failed or is missing. The plan lists it among its warnings."""
        self.problems.append(problem)
        self.tell(problem)

    async def errand(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]) -> T | None:
        """Slow work, done once however many specialists ask. None when it failed, or is still under way."""
        try:
            return await self.kit.errands.result(key, start, in_rounds=self.in_rounds)
        except UnderWay:
            self.waiting = True
        except NoKey:
            pass  # having no key is a choice, and no failure
        except Trouble as trouble:
            self.fall_back(str(trouble))
        return None

    async def look_up(
        self,
        service: Service,
        ask: Callable[Concatenate[Web, Question], Awaitable[Fetched[T]]],
        *args: Question.args,
        **kwargs: Question.kwargs,
    ) -> Fetched[T] | None:
        """The service's answer, else a saved one, else None. For a first plan it opens no connection."""
        found = None
        if self.online:
            key = (ask, repr(args), repr(kwargs))
            found = await self.errand(key, lambda: within(LOOK_UP_SECONDS, service, ask(self.kit.web, *args, **kwargs)))
        if found is None:
            with suppress(ServiceError):
                return await ask(self.kit.web.saved_only(), *args, **kwargs)
        elif found.problem:
            self.fall_back(f"{found.problem} Its answer saved on {found.source.as_of:%d %b %Y} is used.")
        return found

    async def is_thorough(self) -> bool:
        model = self.model
        return bool(model and await self.errand("mode", lambda: self.kit.is_thorough(model)))

    async def guide_at_hand(self, stay: Stay) -> Guide | None:
        return await self.kit.in_turn(partial(self.kit.library.guide_for, stay.town))

    async def guides(self, stays: Sequence[Stay]) -> list[Guide | None]:
        return await asyncio.gather(*map(self.guide, stays))

    async def fetched_guide(self, stay: Stay) -> Guide | None:
        """The town's guide, once Wikivoyage has been asked for it."""
        self.tell(f"Looking up {stay.town.name}")
        if self.online:
            await self.errand(("guide", stay.town.label), partial(self._fetch, stay))
        return await self.guide_at_hand(stay)

    async def guide(self, stay: Stay) -> Guide | None:
        """Failing a guide, a model's suggestions."""
        guide = await self.fetched_guide(stay)
        if guide or not self.kit.model:
            return guide
        guide = self.kit.library.suggestions_for(stay.town)
        if guide or not self.model or self.kit.errands.is_under_way(("guide", stay.town.label)):
            return guide
        return await self.errand(("suggestions", stay.town.label), partial(self._suggest, self.model, stay))

    async def _fetch(self, stay: Stay) -> None:
        await within(GUIDE_SECONDS, WIKIVOYAGE, fetch_town(self.kit.library, self.kit.web, stay.town, self.tell))

    async def _suggest(self, model: Model, stay: Stay) -> Guide | None:
        if not await self.kit.take_call(model):
            return None
        self.tell(f"Asking {model.name} about {stay.town.name}")
        guide = await suggest_places(model, stay.town, self.request, SUGGESTED_SIGHTS_A_DAY * len(stay.dates))
        self.kit.library.keep_suggestions(stay.town, guide)
        return guide


async def within(seconds: float, service: Service, work: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(seconds):
            return await work
    except TimeoutError:
        raise ServiceError(f"{service.name} did not answer in time.") from None
