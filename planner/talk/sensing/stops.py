"""The changes to single stops that the network senses."""

import re
from collections.abc import Iterator

from planner.reading.counts import count_of
from planner.talk.calendar import SMALL_NUMBER
from planner.talk.hearing.stops import day_wanted, minutes_wanted, time_wanted
from planner.talk.sensing.sense import LIKELY, Scope, Sense
from planner.talk.tools.stops import (
    DAYS_FROM_ITS_OWN,
    AddStop,
    MoveStop,
    NoteStop,
    PinStop,
    RemoveStop,
    SetStopLength,
    SwapStop,
)
from planner.talk.tools.tool import Tool

Sensed = tuple[Tool, float]

_A_BARE_LENGTH = (
    rf"(?:[.,] |make it |to |but |so )({SMALL_NUMBER})( and a half)?"
    r"(?= ?(?:$|[.,!]|is|will|would|should|max|tops|please|instead))"
)
_QUOTED = r"""(?:^|(?<=[\s:]))["“'‘](.+)["”'’](?!\w)"""
_BEFORE_A_NOTES_WORDS = (
    r"(?i)\b(?:note|remind\w*|jot|write|memo|comment|scribble|remember)\b.*?(?::| -| that says| saying| to say| that"
    r"| (?:me|us) (?:to|about))"
)


def stop_wishes(sense: Sense, meant: str) -> Iterator[Sensed]:
    """`meant` is the place that "it" would be, in a message that names none."""
    named = [(mark.words, sense.scope(mark.piece)) for mark in sense.places]
    places = named or [(meant, sense.scope(sense.piece_for("drop", "add", "move", "out", "length", "pin", "unpin")))]
    coming = [place for place, _ in named if sense.chance_for(place, "in") >= LIKELY]
    going = [place for place, _ in named if sense.chance_for(place, "out", "drop") >= LIKELY]
    if len(coming) == 1 and (len(going) == 1 or (len(named) == 1 and meant)):
        [new], [old] = coming, going or [meant]
        yield (
            SwapStop(place=old, other=new),
            min(sense.chance_for(new, "in", "add"), sense.chance_for(old, "out", "drop") if going else 1),
        )
        places = [(place, scope) for place, scope in places if place not in (old, new)]
    for place, scope in places:
        yield from _for_one(place, scope, sense)


def _for_one(place: str, scope: Scope, sense: Sense) -> Iterator[Sensed]:
    def chance(*roles: str) -> float:
        return sense.chance_for(place, *roles)

    is_replaced = chance("out") > chance("drop") and not sense.places[1:]
    yield SwapStop(place=place) if is_replaced else RemoveStop(place=place), chance("drop", "out")
    if chance("add", "move", "in") >= LIKELY:
        yield _placing(place, scope, sense, is_a_move=chance("move") > chance("add", "in")), chance("add", "move", "in")
    if chance("length") >= LIKELY:
        yield SetStopLength(place=place, minutes=_minutes(scope)), chance("length")
    yield PinStop(place=place), chance("pin")
    yield PinStop(place=place, how="unpin"), chance("unpin")
    if chance("note") >= LIKELY and (note := _note(place, sense.clause.text)):
        yield NoteStop(place=place, note=note), chance("note")


def _placing(place: str, scope: Scope, sense: Sense, *, is_a_move: bool) -> Tool:
    said = scope.clause
    for side in ("before", "after"):
        if (other := said.first("PLACE", after=side)) not in ("", place) and not scope.when:
            return AddStop(place=place, day=scope.last("DAY"), **{side: other})
    if (other := said.first("PLACE", after="same day as|day (?:we do|of)|with")) not in ("", place):
        return AddStop(place=place, after=other)
    day = day_wanted(said)
    is_a_step = bool(DAYS_FROM_ITS_OWN.get(day))  # "the day after"
    day = day if is_a_step else scope.last("DAY")
    when = scope.when or ("" if said.when else time_wanted(said))
    if is_a_step or when[:1] in ("+", "-") or (is_a_move and not (day or when)):
        return MoveStop(place=place, day=day, when=when)
    return AddStop(place=place, day=day, when=when)


def _minutes(scope: Scope) -> str:
    """ "Three hours is too long, make it two" gives its unit only once."""
    said = scope.clause
    after = said.shape.rpartition("LENGTH")[2]
    if len(said.all("LENGTH")) == 1 and (bare := re.search(_A_BARE_LENGTH, after)):
        count = count_of(bare[1]) or 0
        return str(count if count > 12 else count * 60 + (30 if bare[2] else 0))
    if scope.last("LENGTH"):
        return minutes_wanted(said, scope.last("LENGTH"))
    return "50%" if said.has("halve|by half|in half|half as long") else "200%" if said.has("double|twice") else ""


def _note(place: str, text: str) -> str:
    if quoted := re.search(_QUOTED, text):
        return quoted[1]
    head, _, tail = text.partition(place) if place and place in text else ("", "", "")
    lead = re.search(_BEFORE_A_NOTES_WORDS, text)
    if lead and lead.end() > len(head):
        return text[lead.end() :].strip(" .")
    after_the_place = re.match(r"(?: \w+)?(?::| -|,| to| about) (.+)", tail)
    return after_the_place[1].strip(" .") if after_the_place else ""
