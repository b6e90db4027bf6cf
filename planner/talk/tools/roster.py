"""Every tool, by name."""

from planner.talk.memory import Call
from planner.talk.tools import (
    beds,
    bookings,
    days,
    guide,
    journeys,
    keeping,
    looking,
    manners,
    money,
    places,
    request,
    research,
    stops,
)
from planner.talk.tools.tool import Tool

MODULES = (stops, days, request, money, keeping, places, guide, looking, beds, journeys, bookings, research, manners)
TOOLS: dict[str, type[Tool]] = {
    tool.name(): tool
    for module in MODULES
    for tool in vars(module).values()
    if isinstance(tool, type) and issubclass(tool, Tool) and hasattr(tool, "agent")
}


def tool_for(call: Call) -> Tool:
    """Raises `KeyError` for an unknown tool, and `ValueError` for arguments that do not fit it."""
    return TOOLS[call.tool].model_validate(call.arguments)
