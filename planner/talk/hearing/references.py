"""What a clause leaves to those before it: "it", "that day", or a place or a day that it does not name at all."""

import re
from contextlib import suppress
from functools import cache

from planner.talk.clause import NUMBER, Clause, clause_of
from planner.talk.hearing import days, stops
from planner.talk.hearing.keeping import read_history
from planner.talk.hearing.orders import read_order
from planner.talk.hearing.verbs import ADD, IT, PIN, REMOVE
from planner.talk.revising.form import changed_fields
from planner.talk.spotting import Spotter
from planner.talk.tools.journeys import ChooseWay
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear

_A_PLACE_MEANT = (
    rf"(?i)(?:\b(?:{REMOVE}|{ADD}|{PIN}|move|shift|put|swap|replace|unpin|take|leave|keep|do|see|visit|book|is|does|fit"
    rf"|bring|slide|switch|(?<=reservations )for|squeeze|let"
    r"|can|could|push|stick|pop|slot|get|miss|go|need|want|fancy|touch|bump|work|shorten|near|about|to"
    rf"|give|(?<=we )(?:stay|spend|have)|(?:in|up|we|be)(?= there)"
    r"|(?:hours?|minutes|mins|time|longer)(?: at| for)?) |^(?=it\b|th\w+(?: one)? can go))"
    rf"(?P<it>{IT})\b(?! back(?! (?:in )?(?:on|at|for) )| all| easy| light| (?:\w+ ){{0,2}}(?:day|week|night)s?\b"
    rf"| (?:morning|afternoon|evening))"
)
_ALL_MEANT = r"(?i)\b(?:(?:them )?both|both of them|them all|all three)(?=\W*$)"
_NO_PLACE_MEANT = (
    r"PLACE|TOWN|weather|rain\w*|hot|cold|warm|safe|(?:is|are) there|budget|total|cheaper|under|below|\d\d\d+(?! ?min)"
)
_A_DAY_MEANT = r"(?i)\bthat (?=morning|afternoon|evening)|\bthat day|(?<=make )it|(?<=lighten )it|\b(?:there|then)$"
_ABOUT_A_PLACE = ("about_place", "opening_hours")
_EVERY_DAY = (
    r"(?:every|each|all|whole|entire|the rest of) (?:\w+ )?(?:days?|trip|PART|night)|days|overall|in general|pace"
)


class References:
    def __init__(self, turn: Turn, spotter: Spotter) -> None:
        self._turn, self._spotter = turn, spotter
        self._day = turn.memory.last.arguments.get("day", "") if turn.memory.last else ""
        self.place = ""  # the last one that this message has spoken of
        self._places: dict[str, None] = {}  # all that it has spoken of
        self.topic = Clause("", "")  # the last clause that named a place or a day, until something is done about it
        self.meaning = cache(self._meaning)

    def resolved(self, text: str) -> Clause:
        """With "it" and "that day" replaced by what was last spoken of."""
        clause, place = clause_of(text, self._spotter), self.place or self._turn.memory.place
        if clause.is_just(rf"make (?:it|that) (?:{NUMBER})") and self.topic.has("LENGTH") and self.topic.has("PLACE"):
            clause = clause_of(f"{text.rstrip('.! ')} {'min' if clause.has('[1-9][0-9]+') else 'hours'}", self._spotter)
            text = clause.text
        if self.topic.has("LENGTH"):
            text = re.sub(r"(?i)(?<= to )that\W*$", self.topic.first("LENGTH"), text)
        if place and clause.is_just("make (?:it|that) LENGTH"):
            text = re.sub(r"(?i)^make \w+ ", "give it ", text)
        if len(self._places) > 1 and not clause.has("PLACE"):
            text = re.sub(_ALL_MEANT, " and the ".join(self._places), text)
        it = re.search(_A_PLACE_MEANT, text)
        if it and place and not (clause.has(_NO_PLACE_MEANT) or read_history(clause)):
            text = f"{text[: it.start('it')]}the {place}{text[it.end('it') :]}"
        that_day = re.search(_A_DAY_MEANT, text)
        is_a_length = clause.has(r"LENGTH|\d|cheaper|days|nights|people|week")
        if that_day and self._day and not (clause.has("DAY") or is_a_length):
            text = f"{text[: that_day.start()]}{self._day} {text[that_day.end() :]}"
        clause = clause if text == clause.text else clause_of(text, self._spotter)
        self._places |= dict.fromkeys(clause.all("PLACE"))
        self.place, self._day = clause.first("PLACE") or self.place, clause.first("DAY") or self._day
        return clause

    def about_the_topic(self, clause: Clause) -> list[Tool]:
        """ "We have seen the Louvre, so no need". "Friday is mad, thin it out", which is not about the whole trip."""
        if clause.has("PLACE|TOWN"):
            return []
        places, dates = self.topic.all("PLACE"), self.topic.all("DAY")
        last = self._turn.memory.last
        if not self.topic.shape and last and last.tool in _ABOUT_A_PLACE and self._turn.memory.place:
            places = [self._turn.memory.place]
        if not places and self.place and clause.has("LENGTH"):  # "put it on Tuesday and allow 45 minutes"
            places = [self.place]
        if len(places) == 1 and (edits := stops.read_elliptical_edit(clause, places[0])):
            return edits
        if len(dates) != 1 or clause.has(rf"DAY|{_EVERY_DAY}"):
            return []
        on_the_day = clause_of(f"{clause.text.rstrip(' .!')} on {dates[0]}", self._spotter)
        return days.read_meal_edit(on_the_day) or days.read_day_edit(on_the_day)

    def _meaning(self, text: str) -> object:
        """What the words would change, in a form that can be compared: a request's fields, or else tools."""
        clause = clause_of(text, self._spotter)
        tools = self.about_the_topic(clause) or read_order(clause, self._turn)
        with suppress(Refusal, Unclear):
            if any(isinstance(tool, ChangeRequest) for tool in tools):
                return changed_fields([clause], self._turn.trip, self._turn.today)
        return [type(tool) if isinstance(tool, ChooseWay) else tool for tool in tools if tool.action]
