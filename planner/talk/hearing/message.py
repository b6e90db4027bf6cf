"""Splits a message into clauses, and tells orders from questions and from thinking aloud."""

import re
from dataclasses import dataclass, field

from planner.reading.everyday import FUNCTION_WORDS
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing import arranging, questions
from planner.talk.hearing.edits import ADD, IT, MOVE, PIN, REMOVE, SWAP, read_edit
from planner.talk.hearing.following import read_answer, read_follow_up
from planner.talk.hearing.whole import read_booking, read_note
from planner.talk.revising.form import changed_fields
from planner.talk.spotting import Spotter
from planner.talk.tools.beds import ChooseBed
from planner.talk.tools.finding import places_called, spotter_for
from planner.talk.tools.manners import Say
from planner.talk.tools.request import ChangeRequest, Forget, Remember
from planner.talk.tools.stops import AddStop, MoveStop, PinStop, RemoveStop, SwapStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear

MOST_CLAUSES = 12

_ORDER = rf"{REMOVE}|{MOVE}|{ADD}|{SWAP}|{PIN}|unpin|unlock|make|give|keep|extend|shorten|stay|spend|take|leave|undo|redo|export|upgrade|set|start|lighten|replan|clear|raise|increase|reduce|lower|slow|save|use|fit|squeeze|allow"
_ASKING = r"what\w*|when|where\w*|which|who|why|how\w*|is|isn'?t|are|aren'?t|does|do (?:we|i|you|they|people|\w+s)|did|will|would|should|shall|can|could|may (?:we|i)|has|have (?:we|i|you)|am i|was|any\w*"
_TELLING = r"tell me|show|list|find|search|look (?:up|for)|suggest|recommend|compare|explain|describe|check(?! out)|remind me (?:what|when|where|how|of)|i wonder|i was wondering|(?:i'?d like|i want|i need) to know|let me know|give me (?:an? |the |some )?(?:summary|overview|list|ideas|breakdown|tips)|summari[sz]e"
_BREAK = re.compile(
    r"(?<=[?!;\n])\s*|(?<!\bSt)(?<!\bMt)(?<!\b[ap]\.m)(?<!\bno)\.\s+|\s[-–—]\s(?=\D)"
    rf"|(?:,\s*(?:(?:and|but|then|also|so|plus)\s+)*|\s(?:(?:and|but|then|also|so|because|since)\s+)+)"
    rf"(?=(?:{_ORDER}|{_ASKING}|{_TELLING}|chart|please|let'?s|i|i'm|we|we're|we've|my(?= \w+ (?:is|has|can))|it's|don'?t|no more)\b(?<!and i))",
    re.IGNORECASE,
)
_FILLER = r"(?:(?:ok(?:ay)?|oh|oops|hmm+|well|so|and|but|also|then|now|actually|please|pls|hey|hi|hello|sorry|right|yes|yeah|no(?=,)|wait|thanks|great|just(?= (?:{_ORDER})\b)|btw|by the way|on second thoughts?|go ahead and|i think(?: we should| we'll)?|let'?s(?= (?:{_ORDER})\b)|(?:i|we)(?:'d| would)? (?:want|like|need|have) (?:you )?to(?= (?:{_ORDER})\b)|we (?:can|should|must)(?= (?:{_ORDER})\b))\b[ ,!:]*)*".replace(
    "{_ORDER}", _ORDER
)
_POLITELY = (
    rf"(?:(?:can|could|would|will) (?:you|u)(?: please| maybe| just| also)*(?: mind)?"
    rf"|(?:can|could|may) (?:we|i)(?: please| just| also)*(?= (?:{_ORDER}|(?:have|get) (?:a|an|more|less|longer|\w+ (?:more|hours?|minutes))|do\b.* (?:instead|on)|(?:see|visit)\b.* instead|go (?:home|back))\b)) "
)
_HEDGED = (
    r"if|unless|maybe|perhaps|might|whether|wonder\w*|thinking (?:of|about)|consider\w*|not sure|unsure|tempted|in case|suppose|hypothetically"
    r"|(?:said|says|told|suggested|suggests|recommended|reckons|thinks|heard|read)|(?:was|were) going to|thought about|nearly|almost|used to|last (?:year|time) (?:we|i) (?:skipped|dropped)|haven'?t decided|yet"
)
_FORBIDDING = rf"(?:do not|don'?t|never|no need to|mustn'?t|must not|shouldn'?t|won'?t|let'?s not|rather not|not going to|not)(?: (?:you|ever|dare|want|wish|need|to))* (?:{REMOVE}|move|shift|reschedule|change|touch|swap|replace|add|extend|shorten|upgrade|undo|make|book|take\b.* out)"
_THANKS = r"(?:(?:thanks?|thank you|thx|cheers|great|perfect|lovely|nice|cool|good|ok(?:ay)?|awesome|brilliant|wonderful|hi|hello|hey|bye|goodbye|that'?s|it|this|looks|sounds|all|so|very|much|a lot|there|fine)\W*)+"
_FOR_GOOD = (
    r"remember|always|(?:for|on|in) (?:all |my |our |any )*(?:future|new|other|every) trips?|from now on|for next time"
)
_INGS = {
    "moving": "move",
    "dropping": "drop",
    "skipping": "skip",
    "adding": "add",
    "removing": "remove",
    "staying": "stay",
    "swapping": "swap",
    "dropped": "drop",
    "skipped": "skip",
    "moved": "move",
    "added": "add",
    "removed": "remove",
    "stayed": "stay",
}


@dataclass
class Heard:
    tools: list[Tool] = field(default_factory=list)
    offers: list[Tool] = field(default_factory=list)  # changes that were only wondered about
    unread: list[str] = field(default_factory=list)
    has_order: bool = False  # something in it is neither a question nor a musing
    is_settled: bool = False  # it answers what an assistant asked, which leaves a model nothing to do


def hear_message(text: str, turn: Turn) -> Heard:
    spotter = spotter_for(turn)
    if answer := read_answer(text, turn, spotter):
        return Heard(answer, is_settled=True)
    whole = read_note(text, spotter, turn.memory) or read_booking(text, spotter, turn.memory)
    if whole:
        return Heard(whole, has_order=True)
    if re.fullmatch(_THANKS, text.strip().lower()):
        return Heard([Say(text="Glad to help. Ask about the trip, or tell me what to change.")])
    parts = [part for part in _BREAK.split(text) if part.strip(" .!?")]
    if len(parts) > MOST_CLAUSES:
        return Heard([Say(text=f"That is more than {MOST_CLAUSES} things at once. Send it as shorter messages.")])
    reader = _Reader(turn, spotter)
    for part in parts:
        reader.read(part.strip())
    heard = reader.heard
    heard.tools, heard.offers = _tidied(heard.tools), _tidied(heard.offers)
    return heard


class _Reader:
    def __init__(self, turn: Turn, spotter: Spotter) -> None:
        self.heard = Heard()
        self._turn, self._spotter = turn, spotter
        self._place, self._day = turn.memory.place, ""
        self._is_supposing = False

    def read(self, text: str) -> None:
        plain = re.sub(rf"(?i)^{_FILLER}", "", text.replace("’", "'"))
        order = re.sub(rf"(?i)^{_POLITELY}", "", plain)
        clause = self._clause(order)
        is_question = bool(clause.opens(rf"{_ASKING}|{_TELLING}") or (text.endswith("?") and order == plain))
        is_hedged = self._is_supposing or (clause.has(_HEDGED) and not clause.has(r"if (?:possible|you can|we can)"))
        self._is_supposing = bool(clause.opens("if|unless|in case")) and not text.endswith("?")
        if not clause.shape:
            return
        if clause.has(_FORBIDDING) and not is_question:
            self.heard.tools.append(Say(text="I will leave that as it is."))
            if clause.has(r"move|touch|shift") and self._place:
                self.heard.offers.append(PinStop(place=self._place))
        elif is_question or is_hedged:
            self._wonder(clause, is_question)
        else:
            self.heard.has_order = True
            self._note(clause, self._order(clause) or (self._question(clause) if _is_a_heading(clause) else []))

    def _clause(self, text: str) -> Clause:
        """With "it" replaced by the place last spoken of."""
        clause = clause_of(text, self._spotter)
        pronoun = re.search(
            rf"(?i)\b(?:(?:{REMOVE}|move|shift|put|{ADD}|swap|replace|{PIN}|unpin|take|leave|keep|do|see|visit|book|is|does|near|about|to|give|(?:hours?|minutes|time|longer)(?: at| for)?) )({IT})\b(?! back| all| easy| cheaper| (?:\w+ ){{0,2}}(?:day|week|night)s?\b)|^(it)(?:'s| is)",
            text,
        )
        is_about_more = clause.has(
            r"PLACE|weather|rain\w*|hot|cold|warm|safe|there (?:an?|any\w*)|is there|budget|total|TOWN|cheaper|under|below"
        )
        if pronoun and self._place and not is_about_more and not arranging.read_history(clause):
            start, end = pronoun.span(pronoun.lastindex or 0)
            clause = clause_of(f"{text[:start]}the {self._place}{text[end:]}", self._spotter)
        self._place, self._day = clause.first("PLACE") or self._place, clause.first("DAY") or self._day
        if (
            self._day
            and not clause.has("DAY|PLACE")
            and (
                that_day := re.search(
                    r"(?i)\bthat (?=morning|afternoon|evening)|\bthat day|(?<=make )it|(?<=lighten )it", text
                )
            )
        ):
            return clause_of(f"{text[: that_day.start()]}{self._day} {text[that_day.end() :]}", self._spotter)
        return clause

    def _note(self, clause: Clause, tools: list[Tool]) -> None:
        self.heard.tools += tools
        if not tools and not FUNCTION_WORDS.issuperset(re.findall(r"[\w']+", clause.shape)):
            self.heard.unread.append(clause.text.strip(" .,"))

    def _wonder(self, clause: Clause, is_question: bool) -> None:
        """A change that is only wondered about is offered, never made."""
        supposed = re.search(
            r"(?i)\b(?:(?:should|shall|if|could|can|might|maybe|perhaps|whether|why don't) (?:we|i)(?: should| could| were to)?|(?:what|how) about|possible to|better to|why not|maybe|perhaps|thinking (?:of|about)|worth) (.+)",
            clause.text,
        )
        order = re.sub(r"^\w+", lambda word: _INGS.get(word[0], word[0]), supposed[1]) if supposed else clause.text
        is_a_change = not is_question or (
            re.match(rf"(?i)(?:{_ORDER}|go)\b", order)
            and not clause.opens(
                r"where|when|which|how(?! about| much (?:more|would))|what(?! if| about| would| happens)"
            )
        )
        changes = [tool for tool in self._order(self._clause(order.strip(" ?"))) if tool.action] if is_a_change else []
        answers = self._question(clause) if not changes or clause.has("PLACE") else []
        self.heard.offers += changes
        if answers or not changes:
            self._note(clause, answers)

    def _question(self, clause: Clause) -> list[Tool]:
        tools = (
            read_follow_up(clause, self._turn.memory)
            or arranging.read_chart(clause)
            or questions.read_conversion(clause)
            or questions.read_place_question(clause)
            or questions.read_general_question(clause)
            or arranging.read_beds(clause, is_question=True)
            or arranging.read_journeys(clause, is_question=True)
        )
        if not tools and (changes := arranging.read_export(clause) or arranging.read_money(clause)):
            self.heard.offers += changes
            return [Say(text="")]
        if not tools and clause.has(r"(?:prices?|costs?|everything) in") and self._revision(clause):
            return self._revision(clause)
        return tools or questions.read_other_question(clause)

    def _order(self, clause: Clause) -> list[Tool]:
        if clause.has(r"forget (?:all )?(?:my|our|the) (?:\w+ )?preferences"):
            return [Forget()]
        if clause.has(_FOR_GOOD) and not clause.has("PLACE"):
            return [*(revision := self._revision(clause)), Remember(words=clause.text if revision else "")]
        edits = arranging.read_history(clause) or arranging.read_cancelling(clause) or self._bed(clause)
        edits = edits or (read_edit(clause) if clause.has("PLACE") else [])
        return (
            edits
            or arranging.read_chart(clause)
            or arranging.read_export(clause)
            or questions.read_conversion(clause)
            or read_follow_up(clause, self._turn.memory)
            or arranging.read_beds(clause, is_question=False)
            or arranging.read_journeys(clause, is_question=False)
            or arranging.read_money(clause)
            or self._of_a_day_or_the_trip(clause)
        )

    def _of_a_day_or_the_trip(self, clause: Clause) -> list[Tool]:
        revision, edits = self._revision(clause), read_edit(clause)
        is_vague = all(isinstance(edit, AddStop | RemoveStop | MoveStop | SwapStop) for edit in edits)
        is_one = (
            edits
            and isinstance(edits[0], AddStop)
            and clause.has(r"an? \w+")
            and not clause.has(r"child|kid|adult|person|baby|friend|night|day|week")
        )
        return (
            revision if revision and is_vague and not is_one and not clause.has("lunch|dinner") else edits or revision
        )

    def _bed(self, clause: Clause) -> list[Tool]:
        found = places_called(clause.first("PLACE"), self._spotter.places) if clause.has("PLACE") else []
        if (
            found
            and all(place.role == "stay" for place in found)
            and clause.has(r"take|book|choose|pick|use|go (?:with|for)|switch|want|prefer|like|change|move|please")
        ):
            return (
                [] if clause.has(r"not|don'?t") else [ChooseBed(hotel=clause.first("PLACE"), town=clause.first("TOWN"))]
            )
        return (
            arranging.read_beds(clause, is_question=False)
            if found
            and clause.has(r"stay\w*|sleep\w*|based?|hotel")
            and not clause.has("LENGTH|longer|must stay|to stay where")
            else []
        )

    def _revision(self, clause: Clause) -> list[Tool]:
        try:
            is_one = bool(changed_fields(clause, self._turn.trip, self._turn.today))
        except (Refusal, Unclear):  # the tool will say what is wrong with it
            is_one = True
        return [ChangeRequest(words=clause.text.strip(" .,!?"))] if is_one else []


def _is_a_heading(clause: Clause) -> bool:
    """A question with no verb: "Pantheon opening hours", "weather on Friday"."""
    return len(clause.shape.split()) <= 6 and not clause.has(r"i|we|i'm|we're|my|is|was|are|were|it's")


def _tidied(tools: list[Tool]) -> list[Tool]:
    """What is said twice is done once, and all that changes the request is one change."""
    revisions = [tool for tool in tools if isinstance(tool, ChangeRequest)]
    kept: list[Tool] = []
    for tool in tools:
        if isinstance(tool, ChangeRequest):
            tool = ChangeRequest(words=". ".join(each.words for each in revisions))
        if tool not in kept or tool.name() == "undo":
            kept.append(tool)
    return kept
