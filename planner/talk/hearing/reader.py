"""Takes a message's clauses in turn, since each may lean on those before it, or cast doubt on them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from planner.reading.everyday import FUNCTION_WORDS
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing import days, mood, stops
from planner.talk.hearing.company import Company, person_in
from planner.talk.hearing.doubt import Setting, name_in, standing_of
from planner.talk.hearing.keeping import read_history
from planner.talk.hearing.orders import read_order, read_question
from planner.talk.hearing.verbs import ADD, IT, PIN, REMOVE
from planner.talk.revising.form import changed_fields
from planner.talk.revising.party import JOINING, LEAVING
from planner.talk.spotting import Spotter
from planner.talk.tools.journeys import ChooseWay
from planner.talk.tools.manners import Say
from planner.talk.tools.places import AboutPlace, Suggest
from planner.talk.tools.request import BETWEEN_WISHES, ChangeRequest
from planner.talk.tools.stops import AddStop, KeepStop, MoveStop, PinStop, RemoveStop, SwapStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear

LONGEST_CLAUSE = 300  # characters; in a longer one, patterns would find meanings that are not there
MOST_UNREAD_WORDS = 24  # beside a change that was not put as an order

LEFT_ALONE = Say(text="I will leave that as it is.")
ASIDE = Say(text="I take that to be no change to this trip, so I have made none. If it is one, tell me what to do.")
THANKS = (
    r"(?:(?:thanks|thank you|thx|cheers|great|perfect|lovely|nice|cool|good|ok|okay|awesome|brilliant|wonderful|hi"
    r"|hello|hey|bye|goodbye|that'?s|it|this|looks|sounds|all|so|very|much|a lot|there|fine)\b\W*)+"
)
_A_PLACE_MEANT = (
    rf"(?i)(?:\b(?:{REMOVE}|{ADD}|{PIN}|move|shift|put|swap|replace|unpin|take|leave|keep|do|see|visit|book|is|does"
    r"|fit|squeeze|let|can|could|push|stick|pop|slot|get|miss|go|need|want|fancy|touch|bump|work"
    r"|shorten|near|about|to|give|(?:hours?|minutes|mins|time|longer)(?: at| for)?) |^(?=it\b))"
    rf"(?P<it>{IT})\b(?! back| all| easy| light| (?:\w+ ){{0,2}}(?:day|week|night)s?\b| (?:morning|afternoon|evening))"
)
_NO_PLACE_MEANT = (
    r"PLACE|TOWN|weather|rain\w*|hot|cold|warm|safe|(?:is|are) there|budget|total|cheaper|under|below|\d\d\d+(?! ?min)"
)
_A_DAY_MEANT = r"(?i)\bthat (?=morning|afternoon|evening)|\bthat day|(?<=make )it|(?<=lighten )it|\b(?:there|then)$"
_EVERY_DAY = r"(?:every|each|all|whole|entire|the rest of) (?:\w+ )?(?:days?|trip|PART|night)|days|overall|in general"


@dataclass
class Heard:
    tools: list[Tool] = field(default_factory=list)
    offers: list[Tool] = field(default_factory=list)  # changes that may not have been meant
    unread: list[str] = field(default_factory=list)
    place: str = ""  # the last one spoken of
    has_order: bool = False  # something in it is neither a question, a musing nor an aside
    is_settled: bool = False  # it leaves a model nothing to do


class Reader:
    def __init__(self, turn: Turn, spotter: Spotter, message: str) -> None:
        self._heard, self._turn, self._spotter = Heard(), turn, spotter
        self._company = Company.of(turn, message)
        self._day = turn.memory.last.arguments.get("day", "") if turn.memory.last else ""
        self._topic = Clause("", "")  # the last clause that named a place or a day, until something is done about it
        self._who = ""  # what "she" means
        self._has_joined = self._is_a_demand = False
        self._meaning = cache(self._work_out_meaning)
        self._remarks: list[Tool] = []
        self._stated: list[Tool] = []  # changes that were not put as orders
        self._made: list[Tool] = []  # by the clause before
        self._offered: list[Tool] = []  # by the clause before
        self._is_supposing = False  # after "if it rains,"

    def read(self, text: str, link: str) -> None:
        """`link` is the word that joins it to the clause before. "And" shares its doubts; "but" may add one."""
        heard = self._heard
        if len(text) > LONGEST_CLAUSE:
            heard.unread.append(text)
            return
        if mood.is_assent(text) and self._offered:
            heard.tools += self._offered
            return
        clause = self._clause(mood.bare(text))
        if not clause.shape:
            return
        how, self._is_a_demand = mood.mood_of(clause), mood.is_a_demand(text)
        if mood.is_a_proviso(clause):
            self._only_offer(self._made)
        if how == "order" and (
            self._is_supposing or (link in ("and", "then") and self._offered and clause.opens(mood.ORDER))
        ):
            how = "musing"
        self._is_supposing = how == "musing" and bool(clause.opens(mood.CONDITION))
        made, offered = len(heard.tools), len(heard.offers)
        self._take(clause, how)
        if link == "but" and how != "question" and len(heard.tools) == made:
            self._only_offer([tool for tool in self._made if tool in self._stated])
            made, offered = len(heard.tools), len(heard.offers)
        self._made, self._offered = [tool for tool in heard.tools[made:] if tool.action], heard.offers[offered:]
        if clause.has("PLACE|DAY"):
            is_dealt_with = clause.has("PLACE") and any(not _is_open(tool) for tool in self._made)
            self._topic = Clause("", "") if is_dealt_with else clause

    def finished(self) -> Heard:
        heard = self._heard
        if sum(len(text.split()) for text in heard.unread) > MOST_UNREAD_WORDS:
            self._only_offer(self._stated)
        kept = {tool.place for tool in heard.tools if isinstance(tool, KeepStop)}
        heard.tools = [tool for tool in heard.tools if not (isinstance(tool, RemoveStop) and tool.place in kept)]
        if not any(tool.action for tool in heard.tools):
            heard.tools += self._remarks
        if any(tool.action for tool in heard.tools) or heard.offers:
            heard.tools = [tool for tool in heard.tools if tool not in (LEFT_ALONE, ASIDE)]
        dealt_with = {getattr(tool, "place", "") for tool in heard.tools if tool.action} - {""}
        offers = [tool for tool in heard.offers if tool not in heard.tools]
        heard.offers = _tidied([tool for tool in offers if getattr(tool, "place", "") not in dealt_with])
        heard.tools = _tidied(heard.tools)
        return heard

    def _take(self, clause: Clause, how: mood.Mood) -> None:
        if how == "content":
            self._remarks.append(LEFT_ALONE)
        elif how == "forbidding":
            self._heard.tools.append(LEFT_ALONE)
            if clause.has(r"move|touch|shift") and self._heard.place:
                self._heard.offers.append(PinStop(place=self._heard.place))
        elif how == "order":
            self._obey(clause)
        else:
            self._wonder(clause, how)

    def _only_offer(self, tools: list[Tool]) -> None:
        self._heard.offers += [tool for tool in tools if tool in self._heard.tools]
        self._heard.tools = [tool for tool in self._heard.tools if tool not in tools]

    def _obey(self, clause: Clause) -> None:
        heard = self._heard
        if re.fullmatch(THANKS, clause.shape):
            return
        if tools := self._about_the_topic(clause):
            heard.unread = [text for text in heard.unread if text != self._topic.text.strip(" .,")]
        tools = tools or read_order(clause, self._turn)
        named = person_in(clause) or name_in(clause)
        self._who = named or self._who
        who = named or (self._who if clause.has(r"he|she|they|his|her|their") else "")
        standing = standing_of(
            clause, tools, Setting(self._meaning, self._company, who, self._has_joined, self._is_a_demand)
        )
        heard.has_order |= standing == "meant"
        self._has_joined |= standing == "meant" and bool(tools and clause.has(JOINING, unless=LEAVING))
        if standing != "meant" and (changes := [tool for tool in tools if tool.action]):
            heard.offers += changes if standing == "unsure" else []
            self._remarks.append(ASIDE)
        elif tools and (mood.is_a_remark(clause) or not (self._is_a_demand or any(tool.action for tool in tools))):
            self._remarks += tools
        elif tools:
            heard.tools += tools
            self._stated += [] if self._is_a_demand else [tool for tool in tools if tool.action]
        else:
            answers = read_question(clause, self._turn) if mood.is_a_heading(clause) else []
            if any(isinstance(tool, Suggest | AboutPlace) for tool in answers):  # whose cues fill small talk too
                self._remarks += answers
            else:
                self._answer(clause, answers)

    def _work_out_meaning(self, text: str) -> object:
        """What the words would change, in a form that can be compared."""
        clause = clause_of(text, self._spotter)
        tools = self._about_the_topic(clause) or read_order(clause, self._turn)
        with suppress(Refusal, Unclear):
            if any(isinstance(tool, ChangeRequest) for tool in tools):
                return changed_fields([clause], self._turn.trip, self._turn.today)
        return [type(tool) if isinstance(tool, ChooseWay) else tool for tool in tools if tool.action]

    def _about_the_topic(self, clause: Clause) -> list[Tool]:
        return self._about_its_place(clause) or self._about_the_topics_day(clause)

    def _about_the_topics_day(self, clause: Clause) -> list[Tool]:
        """ "Friday is mad. Thin it out" is about Friday, not about the pace of the whole trip."""
        if len(self._topic.all("DAY")) != 1 or clause.has(rf"DAY|PLACE|TOWN|{_EVERY_DAY}"):
            return []
        on_the_day = clause_of(f"{clause.text.rstrip(' .!')} on {self._topic.first('DAY')}", self._spotter)
        return days.read_meal_edit(on_the_day) or days.read_day_edit(on_the_day)

    def _about_its_place(self, clause: Clause) -> list[Tool]:
        """ "We have seen the Louvre, so no need"."""
        if len(self._topic.all("PLACE")) != 1 or clause.has("PLACE|TOWN"):
            return []
        return stops.read_elliptical_edit(clause, self._topic.first("PLACE"))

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
            and not re.fullmatch(THANKS, clause.shape)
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


def _is_open(tool: Tool) -> bool:
    """A move that does not say where to."""
    return isinstance(tool, MoveStop) and tool == MoveStop(place=tool.place)


def _tidied(tools: list[Tool]) -> list[Tool]:
    """What is said twice is done once, and all that changes the request is one change."""
    revisions = [tool for tool in tools if isinstance(tool, ChangeRequest)]
    swapped = [tool.place for tool in tools if isinstance(tool, SwapStop)]
    placed = [tool.place for tool in tools if isinstance(tool, AddStop | MoveStop) and (tool.day or tool.when)]
    kept: list[Tool] = []
    for tool in tools:
        if any(tool in (MoveStop(place=place), AddStop(place=place)) for place in placed):
            continue
        if isinstance(tool, RemoveStop) and tool.place in swapped:  # "drop it and swap it for another"
            continue
        merged = (
            ChangeRequest(words=BETWEEN_WISHES.join(each.words for each in revisions)) if tool in revisions else tool
        )
        if merged not in kept:
            kept.append(merged)
    return kept
