"""Reads a whole message into the tools that it calls for."""

import re
from dataclasses import replace

from planner.talk.clause import clause_of
from planner.talk.hearing import mood, splitting
from planner.talk.hearing.amending import as_corrected, as_meant
from planner.talk.hearing.following import read_answer, read_follow_up, read_same_again
from planner.talk.hearing.reader import LEFT_ALONE, LONGEST_CLAUSE, THANKS, Heard, Reader
from planner.talk.hearing.spelling import mended
from planner.talk.hearing.vagueness import read_vague_wish
from planner.talk.hearing.whole import is_of_a_booking, read_added_note, read_booking, read_note
from planner.talk.sensing.weighing import weighed
from planner.talk.spotting import Spotter
from planner.talk.tools.finding import spotter_for
from planner.talk.tools.keeping import Undo
from planner.talk.tools.looking import LookUp
from planner.talk.tools.manners import Say
from planner.talk.tools.money import CutCosts
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.stops import SetStopLength
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn

MOST_CLAUSES = 12
_BEFORE_A_NOTE = re.compile(
    r"(?i)(?:[,.]|,? and|,? with|,? plus) (?:please |also )?(?:(?:add|put|leave|stick|pop|make) )?(?:a )?note\b"
)


def hear_message(text: str, turn: Turn) -> Heard:
    spotter = spotter_for(turn)
    if answer := read_answer(text, turn, spotter):
        return Heard(answer, is_settled=True)
    if note := read_note(text, spotter, turn.memory) or read_note(splitting.bare(text), spotter, turn.memory):
        return Heard(note, has_order=True)
    if joint := _BEFORE_A_NOTE.search(text):
        heard = _hear_clauses(text[: joint.start()], turn, spotter)
        if note := read_added_note(text[joint.end() :], spotter, heard.place):
            return replace(heard, tools=[*heard.tools, *note], has_order=True)
    if corrected := as_corrected(text, turn.memory, spotter):
        heard = _hear_clauses(corrected, turn, spotter)
        if heard.tools and all(isinstance(tool, ChangeRequest | CutCosts | SetStopLength) for tool in heard.tools):
            return Heard([Undo(), *heard.tools], is_settled=True)
    news, wishes = _news_and_wishes(text)
    if booking := read_booking(news, spotter, turn.memory):
        heard = _hear_clauses(wishes, turn, spotter)
        return replace(heard, tools=[*booking, *heard.tools], has_order=True)
    if re.fullmatch(THANKS, text.strip().lower()):
        return Heard([Say(text="I am here if you want to ask about the trip, or change it.")])
    return _hear_clauses(text, turn, spotter)


def _news_and_wishes(text: str) -> tuple[str, str]:
    """A booking's commas do not end it, but an order, a question or other news after it does."""
    parts = splitting.split(text)
    wishes = (part for part in parts[1:] if part.endswith("?") or splitting.is_an_order(part) or _is_apart(part, parts))
    first = next(wishes, "")
    news, found, rest = text.rpartition(first) if first else (text, "", "")
    return (news, found + rest) if found else (text, "")


def _is_apart(part: str, parts: list[str]) -> bool:
    """ "The hotel is booked. Oh and we're vegetarians"."""
    before = " ".join(parts[: parts.index(part)])
    return is_of_a_booking(before) and not is_of_a_booking(part) and bool(re.search(r"(?i)\b(?:we|i|my|our)\b", part))


def _hear_clauses(text: str, turn: Turn, spotter: Spotter) -> Heard:
    text, has_withdrawn = as_meant(mood.with_its_question_mark(mended(text)), spotter)
    parts = [each for part in splitting.split(text) for each in _statements(part, spotter)]
    if len(parts) > MOST_CLAUSES:
        return Heard([Say(text=f"That is more than {MOST_CLAUSES} things at once. Send it as shorter messages.")])
    reader = Reader(turn, spotter, text)
    for part in parts:
        link = re.search(rf"(?i)\b(and|then|but) (?:\w+ )??{re.escape(part)}", text)
        reader.read(part, "but" if part.lower().startswith("but ") else link[1].lower() if link else "")
    heard = reader.finished()
    if has_withdrawn and not (heard.tools or heard.offers):
        return Heard([LEFT_ALONE], is_settled=True)
    message = clause_of(text, spotter)
    bare = clause_of(splitting.bare(text), spotter) if turn.memory.last else message
    if again := read_same_again(bare, turn.memory, text):
        heard = replace(heard, tools=again, offers=[]) if heard.offers == again and not heard.is_hedged else heard
    elif not read_follow_up(bare, turn.memory):
        heard = weighed(heard, message, turn, spotter)
    if not (heard.tools or heard.offers) and (tools := _last_resort(parts, turn, spotter)):
        return replace(heard, tools=tools, unread=[])
    return heard


def _last_resort(parts: list[str], turn: Turn, spotter: Spotter) -> list[Tool]:
    """For a message in which nothing was read. Neither asking back nor looking up can change anything."""
    clauses = [clause_of(splitting.bare(part), spotter) for part in parts if len(part) <= LONGEST_CLAUSE]
    for clause in clauses:
        if not clause.opens(mood.SEEKING) and (asking := read_vague_wish(clause)):
            return asking
        look = LookUp(words=clause.text, day=clause.first("DAY"))
        if (mood.mood_of(clause) == "question" or clause.has(mood.SEEKING)) and look.found(turn):
            return [look]
    return []


def _statements(text: str, spotter: Spotter) -> list[str]:
    """ "Day 2 is fine but day 3 is too busy" says a thing of each, whereas "day 2 and day 3 are busy" says one."""
    pieces = re.split(r"(?i),? (?:but|and|while|whereas) |, ", text)
    if 1 < len(pieces) <= MOST_CLAUSES and len(text) <= LONGEST_CLAUSE:
        clauses = (clause_of(splitting.bare(piece), spotter) for piece in pieces)
        if all(clause.is_just(r"(?:the )?(?:PLACE|DAY)(?:'s)? (?!first|PART$).+") for clause in clauses):
            return pieces
    return [text]
