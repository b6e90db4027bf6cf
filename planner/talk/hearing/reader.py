"""Takes a message's clauses in turn, since each may lean on those before it, or cast doubt on them."""

import re
from dataclasses import dataclass, field
from itertools import islice

from planner.reading.everyday import FUNCTION_WORDS
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing import mood, splitting
from planner.talk.hearing.accounting import MOST_PARTS, idle_parts
from planner.talk.hearing.company import Company, person_in
from planner.talk.hearing.doubt import Setting, Standing, is_said_plainly, name_in, standing_of
from planner.talk.hearing.orders import read_order, read_question
from planner.talk.hearing.reasons import beside_the_point, is_only_a_sum
from planner.talk.hearing.references import References
from planner.talk.hearing.tidying import is_another_matter, place_of, tidied
from planner.talk.hearing.verbs import ORDER
from planner.talk.revising.party import JOINING, LEAVING
from planner.talk.spotting import Spotter
from planner.talk.tools.manners import Say
from planner.talk.tools.places import AboutPlace, Suggest
from planner.talk.tools.stops import MoveStop, PinStop, RemoveStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn

LONGEST_CLAUSE = 300  # characters; in a longer one, patterns would find meanings that are not there
MOST_UNREAD_WORDS = 24  # beside a change that was not put as an order

LEFT_ALONE = Say(text="I will leave that as it is.")
ASIDE = Say(text="I take that to be no change to this trip, so I have made none. If it is one, tell me what to do.")
THANKS = (
    r"(?:(?:thanks|thank you|thx|cheers|great|perfect|lovely|nice|cool|good|ok|okay|awesome|brilliant|wonderful|hi"
    r"|hello|hey|bye|goodbye|that'?s|it|this|looks|sounds|all|so|very|much|a lot|there|fine)\b\W*)+"
)
_JOINT = r",? (?:and|but|plus|&|\+) (?!not )|, (?!not )"


@dataclass
class Heard:
    tools: list[Tool] = field(default_factory=list)
    offers: list[Tool] = field(default_factory=list)  # changes that may not have been meant
    unread: list[str] = field(default_factory=list)
    place: str = ""  # the last one spoken of
    has_order: bool = False  # something in it is neither a question, a musing nor an aside
    is_hedged: bool = False  # it holds a condition, a denial, a report or a doubt, or it only asks
    is_outright: bool = False  # something in it is put as an order or a request, and not as a statement
    is_settled: bool = False  # it leaves a model nothing to do


class Reader:
    def __init__(self, turn: Turn, spotter: Spotter, message: str) -> None:
        self._heard, self._turn, self._spotter = Heard(), turn, spotter
        self._company = Company.of(turn, message)
        self._references = References(turn, spotter)
        self._who = ""  # what "she" means
        self._place_before = ""  # what "it" meant before this clause, which its first part must go by
        self._has_joined = self._is_a_demand = self._has_read = False
        self._remarks: list[Tool] = []
        self._stated: list[Tool] = []  # changes that were not put as orders
        self._made: list[Tool] = []  # by the clause before
        self._offered: list[Tool] = []  # by the clause before
        self._is_supposing = False  # after "if it rains,"
        self._is_undecided = False  # about something in the message, which puts its mere statements in doubt too

    def read(self, text: str, link: str) -> None:
        """`link` is the word that joins it to the clause before. "And" shares its doubts; "but" may add one."""
        heard = self._heard
        if len(text) > LONGEST_CLAUSE:
            heard.unread.append(text)
            heard.is_hedged = True
            return
        if mood.is_assent(text) and self._offered:
            heard.tools += self._offered
            return
        self._place_before = self._references.place
        clause = self._references.resolved(splitting.bare(text))
        if not clause.shape:
            return
        how, self._is_a_demand = mood.mood_of(clause), mood.is_a_demand(text)
        if mood.is_a_proviso(clause):
            self._only_offer(self._made)
        if how == "order" and (
            self._is_supposing or (link in ("and", "then") and self._offered and clause.opens(ORDER))
        ):
            how = "musing"
        self._is_undecided |= how == "musing"
        self._note_hedges(clause, how)
        self._is_supposing = how == "musing" and bool(clause.opens(mood.CONDITION))
        earlier, offered = list(heard.tools), len(heard.offers)
        self._take(clause, how)
        new, self._offered = [tool for tool in heard.tools if tool not in earlier], heard.offers[offered:]
        if not new and mood.is_hesitant(text):
            heard.is_hedged = True
            self._only_offer([tool for tool in heard.tools if tool.action])
        elif not new and (how == "content" or (link == "but" and how != "question")) and not clause.has("DAY|PLACE"):
            self._only_offer([tool for tool in self._made if tool in self._stated])
        self._made = [tool for tool in new if tool.action]
        if clause.has("PLACE|DAY"):
            is_dealt_with = clause.has("PLACE") and any(tool != MoveStop(place=place_of(tool)) for tool in self._made)
            self._references.topic = Clause("", "") if is_dealt_with else clause

    def _note_hedges(self, clause: Clause, how: mood.Mood) -> None:
        """An outright request stands by itself, unless a change was only mused on before it."""
        heard = self._heard
        is_a_request = self._is_a_demand if how == "order" else mood.is_a_request(clause, is_first=not self._has_read)
        is_beside_the_point = bool(heard.offers) and not clause.has(r"PLACE|DAY|TOWN|\d+|it|that|ok|okay|idea|think")
        if mood.is_a_proviso(clause) or not (
            how == "order" or (how == "question" and (is_a_request or is_beside_the_point))
        ):
            heard.is_hedged = True
        elif is_a_request and not heard.offers:
            heard.is_hedged = False
        heard.is_outright |= is_a_request
        self._has_read = True

    def finished(self) -> Heard:
        heard = self._heard
        unread_words = sum(len(text.split()) for text in heard.unread)
        has_unread_figure = any(re.search(r"\d", text) for text in heard.unread)
        if unread_words > MOST_UNREAD_WORDS or (self._is_undecided and unread_words) or has_unread_figure:
            self._only_offer(self._stated)
        self._only_offer(beside_the_point(heard.tools, heard.offers, self._stated, self._references.meaning))
        if heard.unread:  # "It is done for the hotel, 410 EUR" names no budget
            self._only_offer([tool for tool in self._stated if is_only_a_sum(tool, self._spotter)])
        heard.place = self._references.place
        changes = [tool for tool in heard.tools if tool.action]
        heard.tools += [
            remark for remark in self._remarks if not changes or is_another_matter(remark, changes, self._turn)
        ]
        if any(tool.action for tool in heard.tools) or heard.offers:
            heard.tools = [tool for tool in heard.tools if tool not in (LEFT_ALONE, ASIDE)]
        dealt_with = {place_of(tool) for tool in heard.tools if tool.action} - {""}
        offers = [tool for tool in heard.offers if tool not in heard.tools]
        heard.offers = tidied([tool for tool in offers if place_of(tool) not in dealt_with])
        heard.tools = tidied(heard.tools)
        heard.is_hedged |= any(isinstance(tool, Say) for tool in heard.tools if tool not in (LEFT_ALONE, ASIDE))
        return heard

    def _take(self, clause: Clause, how: mood.Mood) -> None:
        if how == "content":
            self._remarks.append(LEFT_ALONE)
        elif how == "forbidding":
            self._heard.tools.append(LEFT_ALONE)
            if clause.has(r"move|touch|shift") and self._references.place:
                self._heard.offers.append(PinStop(place=self._references.place))
        elif how == "order":
            self._obey(clause)
        else:
            self._wonder(clause, how)

    def _only_offer(self, tools: list[Tool]) -> None:
        self._heard.offers += [tool for tool in tools if tool in self._heard.tools]
        self._heard.tools = [tool for tool in self._heard.tools if tool not in tools]

    def _obey(self, clause: Clause) -> None:
        heard, references = self._heard, self._references
        if re.fullmatch(THANKS, clause.shape):
            return
        if wishes := self._two_wishes(clause):
            references.place = self._place_before
            for wish in wishes:
                self.read(wish, "")
            return
        if tools := references.about_the_topic(clause):
            heard.unread = [text for text in heard.unread if text != references.topic.text.strip(" .,")]
        if clause.is_just(r"(?:the )?PLACE (?:too|as well)") and any(isinstance(t, RemoveStop) for t in self._made):
            tools = [RemoveStop(place=clause.first("PLACE"))]
        tools = tools or read_order(clause, self._turn)
        standing, changes = self._standing(clause, tools), [tool for tool in tools if tool.action]
        heard.is_hedged |= standing in ("unsure", "aside") and bool(changes)
        parts = list(filter(None, re.split(splitting.PAUSE, clause.text)))
        if not changes and 1 < len(parts) <= MOST_PARTS and standing == "meant" and any(map(references.meaning, parts)):
            tools = []  # a word of its reason was taken for a question
        if changes and standing != "meant":
            heard.offers += changes if standing in ("unclear", "unsure") else []
            self._remarks.append(ASIDE)
        elif tools and (mood.is_a_remark(clause) or not (self._is_a_demand or changes)):
            self._remarks += tools
        elif tools:
            heard.tools += tools
            idle = idle_parts(clause.text, references.meaning) if changes else []
            heard.unread += idle or _passed_over(clause, tools)
            self._stated += [] if self._is_a_demand else changes
        elif standing == "meant" and 1 < len(parts) <= MOST_PARTS:
            self._read_apart(clause, parts)
        else:
            asks = mood.is_a_heading(clause) or mood.holds_a_question(clause)
            answers = read_question(clause, self._turn) if asks else []
            if any(isinstance(tool, Suggest | AboutPlace) for tool in answers):  # whose cues fill small talk too
                self._remarks += answers
            else:
                self._answer(clause, answers)

    def _standing(self, clause: Clause, tools: list[Tool]) -> Standing:
        named = person_in(clause) or name_in(clause)
        self._who = named or self._who
        who = named or (self._who if clause.has(r"he|she|they|his|her|their") else "")
        setting = Setting(self._references.meaning, self._company, who, self._has_joined, self._is_a_demand)
        standing = standing_of(clause, tools, setting)
        if standing == "meant":
            self._heard.has_order = True
            self._has_joined |= bool(tools and clause.has(JOINING, unless=LEAVING))
        elif standing == "aside" and who and not named:  # "he's in a wheelchair, so he gave up travelling years ago"
            self._only_offer([tool for tool in self._made if tool in self._stated])
        return standing

    def _two_wishes(self, clause: Clause) -> tuple[str, ...]:
        """Cut where each side asks for a change by itself: "no Louvre, two more nights". A list is not cut."""
        for joint in islice(re.finditer(_JOINT, clause.text), MOST_PARTS * 2):
            sides = clause.text[: joint.start()], clause.text[joint.end() :]
            left, right = (self._references.meaning(side) for side in sides)
            if not (left and right) or (isinstance(left, dict) and isinstance(right, dict) and left.keys() & right):
                continue
            head, tail = (clause_of(side, self._spotter).shape for side in sides)
            is_a_list = any(head.endswith(kind) and re.match(f"(?:the )?{kind}", tail) for kind in ("PLACE", "DAY"))
            is_a_list = is_a_list and not (head.startswith("no ") and "LENGTH" in tail)
            if not is_a_list and not clause.has(r"instead|rather|than") and is_said_plainly(clause):
                return sides
        return ()

    def _read_apart(self, clause: Clause, parts: list[str]) -> None:
        """One of them may be plain, as in "work called, back a day earlier"."""
        heard, before = self._heard, (len(self._heard.tools), len(self._heard.offers), len(self._remarks))
        unread, self._references.place = list(heard.unread), self._place_before
        for part in parts:
            self.read(part, "but" if f" but {part}" in clause.text else "")
        if before == (len(heard.tools), len(heard.offers), len(self._remarks)) and heard.unread != unread:
            heard.unread = [*unread, clause.text.strip(" .,")]

    def _wonder(self, clause: Clause, how: mood.Mood) -> None:
        """A change that is only wondered about is offered, never made."""
        if clause.opens("show|list") and clause.has(r"(?:prices?|costs?|everything) in"):
            self._obey(clause)
            return
        order = mood.supposed_order(clause, how)
        changes = (
            [tool for tool in read_order(self._references.resolved(order), self._turn) if tool.action] if order else []
        )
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


def _passed_over(clause: Clause, tools: list[Tool]) -> list[str]:
    """Places that an order names and nothing deals with, so that half a wish is never taken for the whole."""
    used = " ".join(value for tool in tools for value in tool.call.arguments.values())
    landmark = clause.first("PLACE", after=r"not|keep|except|but|near|by|next to|close to|around|from")
    return [place for place in clause.all("PLACE") if place not in used and place != landmark]
