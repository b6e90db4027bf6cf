"""The library, the web and the model, as all the specialists of one run share them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, TypeVar

from planner.agents.errands import Errands
from planner.assist.shapes import list_of, shape
from planner.guides.library import Library
from planner.services.http import Web
from planner.services.models.chat import Model
from planner.services.models.errors import ModelError

Result = TypeVar("Result")

SPARING_CALLS = 3  # for a plan, to a small model or on a small quota
TRIAL_NUMBERS = 60  # about 200 tokens
TRIAL_SECONDS = 10.0


@dataclass
class Kit:
    library: Library
    web: Web
    model: Model | None = None
    mode: Literal["auto", "quick", "thorough"] = "auto"
    today: date = field(default_factory=date.today)
    fast_models: dict[str, bool] = field(default_factory=dict)  # by name; it outlasts the run, so each is timed once
    spare_calls: int = SPARING_CALLS - 1  # the last is kept for the prose
    errands: Errands = field(default_factory=Errands)
    _computing: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def in_turn(self, work: Callable[[], Result]) -> Result:
        """Compute on a thread, one job at a time: more would finish no sooner, and would starve the window."""
        async with self._computing:
            return await asyncio.to_thread(work)

    def can_add_to(self, *, uses_model: bool) -> bool:
        """Whether a second, patient look could find more than the first."""
        return self.web.online or (uses_model and self.model is not None)

    async def take_call(self, model: Model) -> bool:
        """Whether the model may be asked once more."""
        abilities = await model.abilities()
        self.spare_calls -= 1
        return self.spare_calls >= 0 or not (abilities.small or abilities.free_quota)

    async def is_thorough(self, model: Model) -> bool:
        """Whether specialists work as agents. Raises `ModelError` when they were asked to and cannot."""
        if self.mode == "quick":
            return False
        abilities = await model.abilities()
        able = abilities.tools and not abilities.small
        if self.mode == "auto":
            return able and not abilities.free_quota and await self._is_fast(model)
        if not able:
            why = "is too small for" if abilities.tools else "cannot use"
            raise ModelError(f"{model.name} {why} tools, so the trip was planned in Quick mode and not in Thorough.")
        return True

    async def aclose(self) -> None:
        await self.errands.aclose()
        if self.model:
            await self.model.aclose()

    async def _is_fast(self, model: Model) -> bool:
        if model.name not in self.fast_models:
            numbers, words = shape("Count", {"numbers": list_of(int, TRIAL_NUMBERS)}), f"Count to {TRIAL_NUMBERS}."
            await model.chat_model()  # importing its client is no part of the model's speed
            try:
                async with asyncio.timeout(TRIAL_SECONDS):
                    await model.ask(numbers, "Reply in JSON.", words, max_tokens=5 * TRIAL_NUMBERS)
                self.fast_models[model.name] = True
            except TimeoutError:
                self.fast_models[model.name] = False
        return self.fast_models[model.name]
