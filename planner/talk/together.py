"""Makes a message's changes to stops as one step of undo."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from planner.talk.tools.stops import AddStop, MoveStop, PinStop, RemoveStop, SetStopLength, SwapStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Answer, Turn
from planner.trip.change import Change
from planner.trip.errors import Refusal

_STOP_EDITS = (AddStop, MoveStop, PinStop, RemoveStop, SetStopLength, SwapStop)


async def use_together(tools: Sequence[Tool], turn: Turn) -> int:
    """How many of the first tools were used. None is if any would fail or ask, so that each can speak for itself."""
    edits = list(takewhile(lambda tool: isinstance(tool, _STOP_EDITS), tools))
    if len(edits) < 2:
        return 0
    changes: list[Change] = []
    rehearsal = replace(turn, rehearsed=changes)
    for edit in edits:
        if (await edit.use(rehearsal)).text:
            return 0
    try:
        report = await turn.change(*changes)
    except Refusal:
        return 0
    turn.memory = rehearsal.memory
    turn.say(Answer(report))
    return len(edits)
