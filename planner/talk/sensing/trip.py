"""The changes to a day or to the whole trip that the network senses. Every value is one that the message holds."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from planner.reading.clock import LATE_RISERS_START
from planner.reading.tastes import is_about_a_theme
from planner.talk.hearing.arranging import BED
from planner.talk.hearing.money import DOWN_TO_A_SUM, cut_wanted
from planner.talk.revising.needs import FOR_A_PART
from planner.talk.sensing.labels import DIETS
from planner.talk.sensing.sense import LIKELY, Scope, Sense
from planner.talk.sensing.stops import Sensed
from planner.talk.tools.beds import ChangeBeds
from planner.talk.tools.days import ClearDay, FillDay, LightenDay, LimitDay, Replan, ShelterDay, SwapDays
from planner.talk.tools.keeping import Undo
from planner.talk.tools.money import CutCosts, Upgrade
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.tool import Tool
from planner.trip.errors import Refusal, Unclear

FieldsIn = Callable[[str], dict[str, str]]

_HOURS = ("start", "end", "day-start", "day-end")
_FINER = ("upgrade", "finer-bed")
# The fields that change together, and the labels that ask for them.
FIELDS = {
    "adults children": ("party",),
    "start end destinations": ("dates", "towns"),
    "origin": ("origin",),
    "budget": ("budget",),
    "style": ("thrifty", *_FINER),
    "pace": ("slower", "faster"),
    "earliest_start": ("start",),
    "latest_end": ("end",),
    "diet": (*DIETS, "diet-off"),
    "mobility": ("mobility",),
    "interests dislikes": ("likes", "dislikes"),
    "travel_by": ("way",),
    "passport": ("passport",),
    "currency": ("currency",),
    "purpose": ("purpose",),
}


def _themes(scope: Scope) -> str:
    words = re.findall("[a-z]+", scope.clause.shape)
    return " and ".join(
        word for word in words if is_about_a_theme(word) and not word.startswith(("sight", "kid", "famil"))
    )


# Each label in words that the patterns are sure to read, for when they cannot read the traveller's own.
_IN_PLAIN_WORDS: dict[str, Callable[[Scope], str]] = {
    "budget": lambda scope: (
        "" if scope.clause.has(FOR_A_PART) else scope.clause.sum and f"the budget is {scope.clause.sum}"
    ),
    "thrifty": lambda _: "on a shoestring",
    "slower": lambda _: "a slower pace",
    "faster": lambda _: "a faster pace",
    "start": lambda scope: f"nothing before {scope.last('TIME')}" if scope.last("TIME") else "later starts",
    "end": lambda scope: scope.last("TIME") and f"back by {scope.last('TIME')}",
    "mobility": lambda _: "limited mobility",
    "likes": lambda scope: _themes(scope) and f"more {_themes(scope)}",
    "dislikes": lambda scope: _themes(scope) and f"no {_themes(scope).replace(' and ', ' or ')}",
    "diet-off": lambda _: "no diet",
    "dates": lambda scope: f"the trip is {scope.clause.text}",
}
_WORDS_COME_FIRST = ("budget", "party", "dates", "towns", "origin", "way", "passport", "currency", "purpose")

_OF_A_DAY: dict[str, Callable[[str, Scope], Tool]] = {
    "lighten": lambda day, _: LightenDay(day=day),
    "fill": lambda day, _: FillDay(day=day),
    "clear": lambda day, scope: ClearDay(day=day, when=scope.last("PART")),
    "shelter": lambda day, _: ShelterDay(day=day),
    "day-start": lambda day, scope: LimitDay(day=day, start=f"morning {scope.last('TIME') or LATE_RISERS_START.hour}"),
    "day-end": lambda day, scope: LimitDay(day=day, end=scope.last("TIME")),
    "replan": lambda day, _: Replan(day=day),
}
_OF_THE_TRIP: dict[str, Callable[[Scope], Tool]] = {
    "cheaper": lambda scope: (
        ChangeRequest(words=f"the budget is {scope.clause.sum}")
        if scope.clause.has(DOWN_TO_A_SUM)
        else CutCosts(by=cut_wanted(scope.clause))
    ),
    "cheaper-bed": lambda scope: ChangeBeds(level="cheaper", town=scope.last("TOWN")),
    "undo": lambda _: Undo(),
}


def day_wishes(sense: Sense) -> Iterator[Sensed]:
    days = list(dict.fromkeys(re.sub("'?s$", "", mark.words) for mark in sense.marks if mark.marker == "DAY"))
    if len(days) == 2:
        yield SwapDays(day=days[0], other=days[1]), sense.chance("swap-days")
    for label, scope in _likely(sense, *_OF_A_DAY):
        wanted = scope.wanted("DAY")
        for day in wanted or (days if len(days) == 1 else [""]):
            # Of two days, one may be there only for contrast.
            yield _OF_A_DAY[label](day, scope), LIKELY if wanted[1:] else sense.chance(label)


def trip_wishes(sense: Sense, fields_in: FieldsIn) -> Iterator[Sensed]:
    for label, scope in _likely(sense, *_OF_THE_TRIP):
        yield _OF_THE_TRIP[label](scope), sense.chance(label)
    if sense.chance(*_FINER) >= LIKELY:
        said = sense.scope(sense.piece_for(*_FINER))
        finer = ChangeBeds(level="finer", town=said.last("TOWN")) if said.clause.has(BED) else Upgrade()
        yield finer, sense.chance(*_FINER)
    for names, labels in FIELDS.items():
        found = [(label, scope) for label, scope in _likely(sense, *labels) if label not in _FINER]
        if names != "diet" and len({scope.clause.text for _, scope in found}) == 1:  # opposites, of the same words
            found = [max(found, key=lambda each: sense.chance(each[0]))]
        wishes = [_words_for(label, scope, names, sense, fields_in) for label, scope in found]
        if wishes and all(wishes):
            chance = min(sense.chance(label) for label, _ in found)
            # The patterns read one sentence at a time; across two they may take the wrong figure.
            is_guessed = any(re.search(r"[.!?] ", words) for words in wishes)
            yield ChangeRequest.of(wishes, only=names), LIKELY if is_guessed else chance


def _likely(sense: Sense, *labels: str) -> Iterator[tuple[str, Scope]]:
    for label in labels:
        is_outdone = label in _HOURS and len(sense.clause.all("TIME")) < 2 and label != max(_HOURS, key=sense.chance)
        if sense.chance(label) >= LIKELY and not is_outdone:
            yield label, sense.scope(sense.piece_for(label))


def _words_for(label: str, scope: Scope, names: str, sense: Sense, fields_in: FieldsIn) -> str:
    own = sense.pieces[sense.piece_for(label)]
    narrow = Scope(own, [mark for mark in scope.marks if (mark.marker, mark.words) in own.marked])
    plainly = _IN_PLAIN_WORDS.get(label, lambda _: f"we are {label}" if label in DIETS else "")
    sentences = [each for each in re.split(r"(?<=[.!?]) ", scope.clause.text) if own.text in each]
    typed = [*sentences, own.text, scope.clause.text]
    plain = [plainly(narrow if label != "start" else scope), plainly(scope)]
    for words in filter(None, typed + plain if label in _WORDS_COME_FIRST else plain):
        with suppress(Refusal, Unclear):
            if not fields_in(words).keys().isdisjoint(names.split()):
                return words
    return ""
