"""The traveller's lasting choices. Keys are never among them."""

from typing import Literal

from pydantic import Field

from planner.trip.money import Category
from planner.trip.request import Form
from planner.trip.value import Value

USUAL_SPLIT: dict[Category, int] = {"getting there": 30, "beds": 32, "food": 22, "activities": 11, "local transport": 5}


class ModelChoice(Value):
    provider: Literal["none", "ollama", "openrouter", "compatible"] = "none"  # the last is any OpenAI-style address
    name: str = ""
    address: str = ""  # empty: the environment's, or the provider's usual one
    may_keep_prompts: bool = False  # lets OpenRouter use providers that store or train on what they are sent


class Home(Value):
    """What a request may leave unsaid. Each is as typed, and empty when not given."""

    town: str = ""
    passport: str = ""
    currency: str = ""


class Preferences(Value):
    model: ModelChoice = ModelChoice()
    fallback_model: ModelChoice = ModelChoice()  # takes over when the first fails
    mode: Literal["auto", "quick", "thorough"] = "auto"
    online: bool = False
    langsmith: bool = False
    home: Home = Home()
    units: Literal["locale", "metric", "imperial"] = "locale"
    budget_split: dict[Category, int] = Field(default_factory=USUAL_SPLIT.copy)  # relative weights
    remembered: Form = Form()  # for new trips, where their request is silent
    welcomed: bool = False
