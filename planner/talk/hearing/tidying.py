"""Settles what a message's clauses ask for into one list that neither repeats nor contradicts itself."""

from collections.abc import Sequence

from planner.talk.calendar import days_called
from planner.talk.tools.days import LightenDay
from planner.talk.tools.finding import places_called, planned
from planner.talk.tools.keeping import Undo
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.stops import AddStop, KeepStop, MoveStop, RemoveStop, SwapStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn


def place_of(tool: Tool) -> str:
    return tool.call.arguments.get("place", "")


def is_open(tool: Tool) -> bool:
    """A move or an addition that does not say where to."""
    return tool in (MoveStop(place=place_of(tool)), AddStop(place=place_of(tool)))


def tidied(tools: Sequence[Tool]) -> list[Tool]:
    """What is said twice is done once, and all that changes the request is one change."""
    revisions = [tool for tool in tools if isinstance(tool, ChangeRequest)]
    placed = {tool.place for tool in tools if isinstance(tool, AddStop | MoveStop) and not is_open(tool)}
    # "Take it off Tuesday and put it on Thursday", "drop it and swap it for another", "skip it; no, leave it in".
    spared = placed | {tool.place for tool in tools if isinstance(tool, SwapStop | KeepStop)}
    kept: list[Tool] = []
    for tool in tools:
        if (isinstance(tool, RemoveStop) and tool.place in spared) or (is_open(tool) and place_of(tool) in placed):
            continue
        if is_open(tool) and Undo() in tools:  # "we want to see it, put it back"
            continue
        only = " ".join(filter(None, (each.only for each in revisions)))
        merged = ChangeRequest.of((each.words for each in revisions), only) if tool in revisions else tool
        if merged not in kept:
            kept.append(merged)
    return kept


def is_another_matter(remark: Tool, changes: Sequence[Tool], turn: Turn) -> bool:
    """ "Day 2 is too full" asks for nothing more when the message also says what to do about that day."""
    if not isinstance(remark, LightenDay):
        return False
    stops = planned(turn.trip)
    places = [stop.place for stop in stops.values() if stop.place]
    touched = {stops[place.id].start.date() for tool in changes for place in places_called(place_of(tool), places)}
    for tool in changes:
        touched.update(days_called(tool.call.arguments.get("day", ""), turn.request, turn.today))
    return touched.isdisjoint(days_called(remark.day, turn.request, turn.today))
