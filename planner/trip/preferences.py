"""The traveller's lasting choices. Keys are never among them."""

from typing import Literal

from pydantic import Field

from planner.trip.money import Category
from planner.trip.value import Value

USUAL_SPLIT: dict[Category, int] = {"getting there": 30, "beds": 32, "food": 22, "activities": 11, "local transport": 5}


class ModelChoice(Value):
    provider: Literal["none", "ollama", "openrouter"] = "none"
    name: str = ""
    address: str = ""  # empty: the environment's, or the provider's usual one


class Home(Value):
    """What a request may leave unsaid. Each is as typed, and empty when not given."""

    town: str = ""
    passport: str = ""
    currency: str = ""


class Preferences(Value):
    model: ModelChoice = ModelChoice()
    online: bool = False
    home: Home = Home()
    units: Literal["locale", "metric", "imperial"] = "locale"
    budget_split: dict[Category, int] = Field(default_factory=USUAL_SPLIT.copy)  # relative weights
    welcomed: bool = False
