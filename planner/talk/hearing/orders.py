"""Tries each reader on a clause, in an order that keeps the vaguer ones from taking what is the others'."""

from planner.talk.clause import Clause
from planner.talk.hearing import arranging, days, keeping, money, questions, stops
from planner.talk.hearing.following import read_follow_up, read_same_again
from planner.talk.revising.form import changed_fields
from planner.talk.revising.needs import ALL_IN
from planner.talk.tools.beds import ChooseBed
from planner.talk.tools.finding import known_places, places_called
from planner.talk.tools.request import ChangeRequest, Forget, Remember
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear

_FOR_GOOD = r"remember|always|(?:for|on|in) (?:all |my |our |any )*(?:future|new|other|every) trips?|for next time"
_CHOOSING = r"take|book|choose|pick|use|go (?:with|for)|switch|want|prefer|like|change|move|please"


def read_order(clause: Clause, turn: Turn) -> list[Tool]:
    if clause.has(r"forget (?:all )?(?:my|our|the) (?:\w+ )?preferences"):
        return [Forget()]
    if (
        tools := keeping.read_history(clause)
        or arranging.read_cancelling(clause)
        or read_same_again(clause, turn.memory, turn.message)
    ):
        return tools
    if clause.has("PLACE"):
        return (
            _of_a_bed(clause, turn)
            or days.read_all_but(clause)
            or stops.read_stop_edit(clause)
            or _of_the_request(clause, turn)
            or arranging.read_buying(clause)
        )
    if (
        clause.amounts
        and clause.has(ALL_IN, unless="spent|paid|cheaper|less|off")
        and (budget := _of_the_request(clause, turn))
    ):
        return budget
    if clause.has(_FOR_GOOD) and ((revision := _of_the_request(clause, turn)) or clause.opens("remember")):
        return [*revision, Remember(words=clause.text if revision else "")]
    return (
        keeping.read_chart(clause)
        or keeping.read_export(clause)
        or (money.read_conversion(clause) if clause.amounts or not clause.has(r"i|we|show|use") else [])
        or read_follow_up(clause, turn.memory)
        or arranging.read_bed_order(clause)
        or arranging.read_journey_order(clause)
        or arranging.read_buying(clause)
        or days.read_meal_edit(clause)
        or money.read_spending(clause)
        or _of_a_day_or_the_request(clause, turn)
    )


def read_question(clause: Clause, turn: Turn) -> list[Tool]:
    """A tool that changes something is for the caller to offer."""
    return (
        read_follow_up(clause, turn.memory)
        or questions.read_search(clause)
        or keeping.read_chart(clause)
        or money.read_conversion(clause)
        or questions.read_place_question(clause)
        or questions.read_by(questions.SHARP_RULES, clause)
        or arranging.read_bed_question(clause)
        or arranging.read_journey_question(clause)
        or keeping.read_export(clause)
        or money.read_spending(clause)
        or questions.read_by(questions.BROAD_RULES, clause)
    )


def _of_a_day_or_the_request(clause: Clause, turn: Turn) -> list[Tool]:
    """ "Add a park" is about a day, whereas "add a night" and "drop Florence" only look as if they were."""
    if edits := stops.read_stop_by_position(clause) or days.read_day_edit(clause):
        return edits
    if clause.has(
        r"(?:add|include) (?:an?|another) (?!stop in TOWN|day|night|week|child|kid|adult|person|baby|friend|extra)\w+"
    ):
        return stops.read_unknown_stop(clause) or _of_the_request(clause, turn)
    return _of_the_request(clause, turn) or stops.read_unknown_stop(clause)


def _of_a_bed(clause: Clause, turn: Turn) -> list[Tool]:
    found = places_called(clause.first("PLACE"), known_places(turn))
    if clause.has(r"not|don'?t|LENGTH|longer|must stay|stays?(?: put| where)|back") or not found:
        return []
    if all(place.role == "stay" for place in found) and clause.has(_CHOOSING):
        return [ChooseBed(hotel=clause.first("PLACE"), town=clause.first("TOWN"))]
    return arranging.read_bed_order(clause) if clause.has(r"stay\w*|sleep\w*|based?|hotel") else []


def _of_the_request(clause: Clause, turn: Turn) -> list[Tool]:
    try:
        changes = bool(changed_fields([clause], turn.trip, turn.today))
    except (Refusal, Unclear):  # the tool will say what is wrong with it
        changes = True
    return [ChangeRequest(words=clause.text.strip(" .,!?"))] if changes else []
