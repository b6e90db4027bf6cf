"""Reads a whole message into the tools that it calls for."""

import re
from dataclasses import dataclass, field

from planner.reading.everyday import FUNCTION_WORDS
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing import mood
from planner.talk.hearing.following import read_answer
from planner.talk.hearing.keeping import read_history
from planner.talk.hearing.orders import read_order, read_question
from planner.talk.hearing.spelling import mended
from planner.talk.hearing.verbs import ADD, IT, PIN, REMOVE
from planner.talk.hearing.whole import read_booking, read_note
from planner.talk.spotting import Spotter
from planner.talk.tools.finding import spotter_for
from planner.talk.tools.manners import Say
from planner.talk.tools.places import Suggest
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.stops import PinStop, RemoveStop, SwapStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn

MOST_CLAUSES = 12
LONGEST_CLAUSE = 300  # characters; in a longer one, patterns would find meanings that are not there

_LEFT_ALONE = Say(text="I will leave that as it is.")
_THANKS = (
    r"(?:(?:thanks|thank you|thx|cheers|great|perfect|lovely|nice|cool|good|ok|okay|awesome|brilliant|wonderful|hi"
    r"|hello|hey|bye|goodbye|that'?s|it|this|looks|sounds|all|so|very|much|a lot|there|fine)\b\W*)+"
)
_A_PLACE_MEANT = (
    rf"(?i)(?:\b(?:{REMOVE}|{ADD}|{PIN}|move|shift|put|swap|replace|unpin|take|leave|keep|do|see|visit|book|is|does"
    r"|shorten|near|about|to|give|(?:hours?|minutes|time|longer)(?: at| for)?) |^(?=it\b))"
    rf"(?P<it>{IT})\b(?! back| all| easy| (?:\w+ ){{0,2}}(?:day|week|night)s?\b)"
)
_NO_PLACE_MEANT = r"PLACE|TOWN|weather|rain\w*|hot|cold|warm|safe|(?:is|are) there|budget|total|cheaper|under|below"
_A_DAY_MEANT = r"(?i)\bthat (?=morning|afternoon|evening)|\bthat day|(?<=make )it|(?<=lighten )it|\b(?:there|then)$"


@dataclass
class Heard:
    tools: list[Tool] = field(default_factory=list)
    offers: list[Tool] = field(default_factory=list)  # changes that were only wondered about
    unread: list[str] = field(default_factory=list)
    place: str = ""  # the last one spoken of
    has_order: bool = False  # something in it is neither a question nor a musing
    is_settled: bool = False  # it answers what an assistant asked, which leaves a model nothing to do


def hear_message(text: str, turn: Turn) -> Heard:
    spotter = spotter_for(turn)
    if answer := read_answer(text, turn, spotter):
        return Heard(answer, is_settled=True)
    if whole := read_note(text, spotter, turn.memory) or read_booking(text, spotter, turn.memory):
        return Heard(whole, has_order=True)
    if re.fullmatch(_THANKS, text.strip().lower()):
        return Heard([Say(text="I am here if you want to ask about the trip, or change it.")])
    parts = [each for part in mood.split(mended(text)) for each in _statements(part, spotter)]
    if len(parts) > MOST_CLAUSES:
        return Heard([Say(text=f"That is more than {MOST_CLAUSES} things at once. Send it as shorter messages.")])
    reader = _Reader(turn, spotter)
    for part in parts:
        reader.read(part)
    return reader.finished()


def _statements(text: str, spotter: Spotter) -> list[str]:
    """ "Day 2 is fine but day 3 is too busy" says a thing of each, whereas "day 2 and day 3 are busy" says one."""
    pieces = re.split(r"(?i),? (?:but|and|while|whereas) |, ", text)
    if 1 < len(pieces) <= MOST_CLAUSES and len(text) <= LONGEST_CLAUSE:
        clauses = (clause_of(mood.bare(piece), spotter) for piece in pieces)
        if all(clause.is_just(r"(?:the )?(?:PLACE|DAY)(?:'s)? (?!first|PART$).+") for clause in clauses):
            return pieces
    return [text]


class _Reader:
    """Takes the clauses in turn, since each may lean on those before it."""

    def __init__(self, turn: Turn, spotter: Spotter) -> None:
        self._heard, self._turn, self._spotter = Heard(), turn, spotter
        self._day = turn.memory.last.arguments.get("day", "") if turn.memory.last else ""
        self._remarks: list[Tool] = []
        self._is_supposing = False  # after "if it rains,"

    def read(self, text: str) -> None:
        if len(text) > LONGEST_CLAUSE:
            self._heard.unread.append(text)
            return
        clause = self._clause(mood.bare(text))
        if not clause.shape:
            return
        how = mood.mood_of(clause)
        how = "musing" if self._is_supposing and how == "order" else how
        self._is_supposing = how == "musing" and bool(clause.opens("if|unless|in case"))
        if how == "content":
            self._remarks.append(_LEFT_ALONE)
        elif how == "forbidding":
            self._heard.tools.append(_LEFT_ALONE)
            if clause.has(r"move|touch|shift") and self._heard.place:
                self._heard.offers.append(PinStop(place=self._heard.place))
        elif how == "order":
            self._obey(clause)
        else:
            self._wonder(clause, how)

    def finished(self) -> Heard:
        heard = self._heard
        if not any(tool.action for tool in heard.tools):
            heard.tools += self._remarks
        if any(tool.action for tool in heard.tools):
            heard.tools = [tool for tool in heard.tools if tool != _LEFT_ALONE]
        heard.tools, heard.offers = _tidied(heard.tools), _tidied(heard.offers)
        return heard

    def _obey(self, clause: Clause) -> None:
        self._heard.has_order = True
        if re.fullmatch(_THANKS, clause.shape):
            return
        tools = read_order(clause, self._turn)
        if mood.is_a_remark(clause):
            self._remarks += tools
        elif tools:
            self._heard.tools += tools
        else:
            answers = read_question(clause, self._turn) if mood.is_a_heading(clause) else []
            if any(isinstance(tool, Suggest) for tool in answers):  # whose cues, such as "good", fill small talk too
                self._remarks += answers
            else:
                self._answer(clause, answers)

    def _wonder(self, clause: Clause, how: mood.Mood) -> None:
        """A change that is only wondered about is offered, never made."""
        if clause.opens("show|list") and clause.has(r"(?:prices?|costs?|everything) in"):
            self._obey(clause)
            return
        order = mood.supposed_order(clause, how)
        changes = [tool for tool in read_order(self._clause(order), self._turn) if tool.action] if order else []
        self._heard.offers += changes
        if not changes or clause.has("PLACE"):
            self._answer(clause, read_question(clause, self._turn))

    def _answer(self, clause: Clause, tools: list[Tool]) -> None:
        self._heard.tools += [tool for tool in tools if not tool.action]
        self._heard.offers += [tool for tool in tools if tool.action]
        if (
            not tools
            and not re.fullmatch(_THANKS, clause.shape)
            and not FUNCTION_WORDS.issuperset(re.findall(r"[\w']+", clause.shape))
        ):
            self._heard.unread.append(clause.text.strip(" .,"))

    def _clause(self, text: str) -> Clause:
        """With "it" and "that day" replaced by what was last spoken of."""
        clause, place = clause_of(text, self._spotter), self._heard.place or self._turn.memory.place
        it = re.search(_A_PLACE_MEANT, text)
        if it and place and not (clause.has(_NO_PLACE_MEANT) or read_history(clause)):
            text = f"{text[: it.start('it')]}the {place}{text[it.end('it') :]}"
        that_day = re.search(_A_DAY_MEANT, text)
        is_a_length = clause.has(r"LENGTH|\d|cheaper|days|nights|people|week")
        if that_day and self._day and not (clause.has("DAY") or is_a_length):
            text = f"{text[: that_day.start()]}{self._day} {text[that_day.end() :]}"
        clause = clause if text == clause.text else clause_of(text, self._spotter)
        self._heard.place, self._day = clause.first("PLACE") or self._heard.place, clause.first("DAY") or self._day
        return clause


def _tidied(tools: list[Tool]) -> list[Tool]:
    """What is said twice is done once, and all that changes the request is one change."""
    revisions = [tool for tool in tools if isinstance(tool, ChangeRequest)]
    swapped = [tool.place for tool in tools if isinstance(tool, SwapStop)]
    kept: list[Tool] = []
    for tool in tools:
        if isinstance(tool, RemoveStop) and tool.place in swapped:  # "drop it and swap it for another"
            continue
        merged = ChangeRequest(words=". ".join(each.words for each in revisions)) if tool in revisions else tool
        if merged not in kept:
            kept.append(merged)
    return kept
