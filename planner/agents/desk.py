"""What a specialist works with."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from planner.assist.suggesting import suggest_places
from planner.guides.library import Library
from planner.services.http import Web
from planner.services.models.chat import Model
from planner.services.models.errors import ModelError
from planner.trip.guide import Guide
from planner.trip.journey import Stay
from planner.trip.request import Request

SUGGESTED_SIGHTS_A_DAY = 3


@dataclass
class Kit:
    """Shared by all the specialists of one run."""

    library: Library
    web: Web
    model: Model | None = None
    _guides: dict[str, asyncio.Task[Guide | None]] = field(default_factory=dict)

    def can_add_to(self, *, uses_model: bool) -> bool:
        """Whether a second, patient look could find more than the first."""
        return uses_model and self.model is not None

    async def guide(self, stay: Stay, request: Request, *, patient: bool) -> Guide | None:
        guide = await asyncio.to_thread(self.library.guide_for, stay.town)
        if guide or not self.model:
            return guide
        if not patient:
            return self.library.suggestions_for(stay.town)
        if stay.town.label not in self._guides:
            self._guides[stay.town.label] = asyncio.create_task(self._suggest(self.model, stay, request))
        return await self._guides[stay.town.label]

    async def aclose(self) -> None:
        for task in self._guides.values():
            task.cancel()
        await asyncio.gather(*self._guides.values(), return_exceptions=True)
        if self.model:
            await self.model.aclose()

    async def _suggest(self, model: Model, stay: Stay, request: Request) -> Guide | None:
        guide = self.library.suggestions_for(stay.town)
        if guide is None:
            guide = await suggest_places(model, stay.town, request, SUGGESTED_SIGHTS_A_DAY * len(stay.dates))
            self.library.keep_suggestions(stay.town, guide)
        return guide


@dataclass
class Desk:
    """One specialist's use of the kit."""

    kit: Kit
    request: Request
    patient: bool  # the first plan is out, so slow sources may be waited for
    tell: Callable[[str], None]  # says on the specialist's card what it is doing
    problems: list[str] = field(default_factory=list)

    @property
    def model(self) -> Model | None:
        return self.kit.model if self.patient else None

    def fall_back(self, problem: str) -> None:
        """Note that a better source failed or is missing. The plan lists it among its warnings."""
        self.problems.append(problem)
        self.tell(problem)

    async def guide(self, stay: Stay) -> Guide | None:
        self.tell(f"Looking up {stay.town.name}")
        try:
            return await self.kit.guide(stay, self.request, patient=self.patient)
        except ModelError as error:
            self.fall_back(str(error))
            return None
