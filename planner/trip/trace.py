"""What a run asked of models, services and tools."""

from decimal import Decimal
from typing import Literal

from pydantic import AwareDatetime

from planner.trip.value import Value

CallKind = Literal["model", "http", "tool"]


class Call(Value):
    kind: CallKind
    name: str
    started: AwareDatetime
    seconds: float
    prompt: str = ""  # for a service, the address without its query
    reply: str = ""
    prompt_tokens: int | None = None
    generated_tokens: int | None = None
    cost: Decimal | None = None  # US dollars, where the provider says
    error: str = ""
