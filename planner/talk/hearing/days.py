"""Changes to a whole day, or to one of its meals."""

from planner.reading.clock import LATE_RISERS_START
from planner.talk.clause import Clause
from planner.talk.hearing.verbs import ADD, REMOVE, SWAP
from planner.talk.revising.needs import ENDING, FASTER, SLOWER, STARTING
from planner.talk.tools.days import ClearDay, FillDay, LightenDay, LimitDay, Replan, ShelterDay, SwapDays
from planner.talk.tools.stops import AddStop, MoveStop, RemoveStop, SwapStop
from planner.talk.tools.tool import Tool

_REPLANNING = (
    r"re-?plan|re-?do|rework|reshuffle|regenerate|rearrange|start (?:over|again)|plan \w+ again"
    r"|(?:another|different|new|fresh) (?:version|plan|itinerary)"
)
_CLEARING = (
    r"(?:clear|empty|free up|block(?: out| off)?|(?:we're|we are|i'?m) (?:busy|out|away|working)(?: on"
    r"| all)?) (?:the )?DAY|DAY(?: PART)? (?:\w+ )?(?:free|off|to ourselves)$|(?:keep|leave) .*DAY.* (?:empty|open"
    r"|clear)|(?:rest|free) (?:day|PART)|(?:day|PART) (?:off|free)|nothing (?:planned )?on"
    r"|(?:remove|cancel|drop) everything"
)
_LIGHTENING = (
    rf"{SLOWER}|marathon|rammed|ambitious|over the top|breather|simplify|too many|nuts|mad|mental|knacker\w+"
    rf"|(?:cut|pare|strip) (?:DAY )?(?:down|back)|free up some|slog|ease|brutal|gruelling|insane|crazy|manic"
    rf"|overwhelming|killer|(?:bit|little|too) much|(?:keep|make|be|stay)\b.* light|trim\w*|relax\w*|easy|lazy|chill\w*"
    rf"|tired|shorter|too long|less|fewer|(?:{REMOVE}|take) (?:something|one thing|a stop|a sight)"
    r"|(?:looks|is|seems|feels|'s) (?:\w+ ){0,2}(?:busy|packed|full|hectic|tiring|heavy|rushed|intense|much|a lot)"
)
_FILLING = (
    rf"{FASTER}|not enough|(?:{ADD}|want) (?:something|more|another (?:thing|sight|stop)|one more|a (?:sight|stop)$)"
    rf"|one more (?:sight|stop|thing)|more on|needs (?:another|more)|pack DAY|something else to do"
)
_EXCHANGING = r"(?:swap|switch|exchange|flip|invert) (?:the )?DAY (?:and|with|for) (?:the )?DAY"
_MEAL = r"(?:DAY'?s? )?(?P<meal>lunch|dinner)"


def read_meal_edit(clause: Clause) -> list[Tool]:
    meal, day = clause.has(_MEAL), clause.first("DAY")
    if meal and clause.has(rf"(?:{REMOVE}|no) (?:the )?{_MEAL}"):
        return [RemoveStop(place=meal["meal"], on=day)]
    if meal and clause.has("TIME") and not clause.has(r"back|done|finish\w*"):
        return [
            MoveStop(place=meal["meal"], on=day, when=("evening " if meal["meal"] == "dinner" else "") + clause.when)
        ]
    if meal and clause.has(
        rf"(?:{SWAP}) (?:the )?{_MEAL}|somewhere (?:else|cheaper)|different|another (?:place|restaurant)"
    ):
        return [SwapStop(place=meal["meal"], on=day)]
    return []


def read_all_but(clause: Clause) -> list[Tool]:
    if clause.has(rf"(?:{REMOVE}|clear) (?:everything|all|DAY)\b.* (?:except|but|apart from|other than)\b.* PLACE"):
        return [ClearDay(day=clause.first("DAY"), keep="; ".join(clause.all("PLACE")))]
    return []


def read_day_edit(clause: Clause) -> list[Tool]:
    days = clause.all("DAY")
    if clause.has(_REPLANNING):
        return [Replan(day=day) for day in days or [""]]
    if not days:
        return [LightenDay()] if clause.has(rf"(?:that|this|one|the) day\b.* (?:{SLOWER})") else []
    if len(days) == 2 and clause.has(_EXCHANGING):
        return [SwapDays(day=days[0], other=days[1])]
    if end := clause.first("TIME", after=ENDING):
        return [LimitDay(day=day, end=end) for day in days]
    if clause.has(
        rf"(?:{STARTING}|(?:call|meeting|busy|work\w*)\b.* (?:until|till)) TIME|lie[ -]in|sleep in"
        rf"|(?:later?|slower|slow) (?:start|PART)|start(?: \w+)? later?"
    ):
        return [LimitDay(day=day, start=f"morning {clause.first('TIME') or LATE_RISERS_START.hour}") for day in days]
    if clause.has(_CLEARING):
        return [ClearDay(day=day, when=clause.first("PART")) for day in days]
    if clause.has(
        r"rain\w*|wet|indoors?|inside|\w*storm\w*|\w*pour\w*|(?:chuck|bucket|tipp)\w* (?:it )?down|snow\w*|heatwave"
    ):
        return [ShelterDay(day=day) for day in days]
    if clause.has(r"something\b.* (?:kids?|children)|(?:kid|child|family)[ -]friendly"):
        return [AddStop(place="a sight for children", day=day) for day in days]
    if clause.has(_LIGHTENING, unless=r"(?:looks|is|seems|'s) (?:\w+ ){0,2}(?:easy|relax\w+|chill\w*)"):
        return [LightenDay(day=day) for day in days]
    return [FillDay(day=day) for day in days] if clause.has(_FILLING) else []
