"""A change as either reading proposes it: what it is about, and how far the network bears it out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import get_args

from planner.talk.clause import minutes_of
from planner.talk.hearing.tidying import is_another_matter, place_of
from planner.talk.hearing.vagueness import WHAT_TO
from planner.talk.sensing.labels import DIETS, STOP_CHANGES, UNWANTED
from planner.talk.sensing.sense import LIKELY, Sense
from planner.talk.sensing.stops import stop_wishes
from planner.talk.sensing.trip import FIELDS, FieldsIn, day_wishes, trip_wishes
from planner.talk.tools.days import FillDay, LightenDay, SwapDays
from planner.talk.tools.finding import only_points
from planner.talk.tools.manners import Say
from planner.talk.tools.money import Upgrade
from planner.talk.tools.request import ChangeRequest
from planner.talk.tools.stops import AddStop, MoveStop
from planner.talk.tools.tool import Tool
from planner.talk.turn import Turn
from planner.trip.errors import Refusal, Unclear
from planner.trip.request import Pace, Request
from planner.trip.text import fold

# For each tool, what it settles and the labels that bear it out. Two claims that settle the same are rivals.
_OF_A_STOP = {
    "remove_stop": ("place", ("drop", "out")),
    "add_stop": ("place", ("add", "move", "in")),
    "move_stop": ("place", ("move", "add")),
    "swap_stop": ("place", ("out", "drop")),
    "keep_stop": ("place", ()),
    "set_stop_length": ("length", ("length",)),
    "note_stop": ("note", ("note",)),
    "pin": ("pin", ("pin",)),
    "unpin": ("pin", ("unpin",)),
}
_OF_THE_TRIP = {
    "lighten_day": ("day", ("lighten",)),
    "clear_day": ("day", ("clear", "lighten")),
    "fill_day": ("day", ("fill",)),
    "shelter_day": ("day", ("shelter",)),
    "limit_day": ("day", ("day-start", "day-end")),
    "swap_days": ("day", ("swap-days",)),
    "replan": ("day", ("replan",)),
    "cut_costs": ("budget style", ("cheaper",)),
    "upgrade": ("style", ("upgrade", "finer-bed")),
    "finer": ("style", ("finer-bed", "upgrade")),
    "cheaper": ("style", ("cheaper-bed",)),
    "choose_bed": ("style", ("choose-bed",)),
    "choose_way": ("travel_by", ("way",)),
    "undo": ("undo", ("undo",)),
}
_NEEDING_A_VALUE = {"party": "adults", "dates": "end", "towns": "destinations", "budget": "budget"}
_OF_TASTE = frozenset(("interests", "dislikes", "purpose", "pace"))
FAINT = 0.3  # below this chance, a change gives way to any rival
CLEARLY = 0.7
UNSETTLED = 0.45  # that something, at least, is wanted of a place


@dataclass(frozen=True)
class Claim:
    tool: Tool
    subjects: frozenset[str] = frozenset()
    chance: float = LIKELY
    labels: tuple[str, ...] = ()  # with none, the network cannot judge it
    is_of_a_named_place: bool = False

    @property
    def is_a_field(self) -> bool:
        return isinstance(self.tool, ChangeRequest)

    @property
    def is_a_taste(self) -> bool:
        return self.is_a_field and self.subjects <= _OF_TASTE

    @property
    def is_weighty(self) -> bool:
        return self.is_a_field and not self.subjects.isdisjoint(_NEEDING_A_VALUE.values())

    @property
    def only_asks(self) -> bool:
        """Which stop "those two" are."""
        return "place" in dict(self.tool) and only_points(place_of(self.tool))

    def contradicts(self, heard: "Claim") -> bool:
        return self.rivals(heard) and (heard.chance < FAINT or self.chance - heard.chance > FAINT)

    def places_for(self, other: "Claim") -> bool:
        """ "Fix it for Thursday" pins a stop and moves it, though the network may see only the pin."""
        return isinstance(self.tool, AddStop | MoveStop) and place_of(self.tool) == place_of(other.tool) != ""

    def rivals(self, other: "Claim") -> bool:
        return not self.subjects.isdisjoint(other.subjects)

    def says_more_than(self, other: "Claim") -> bool:
        """As "Tuesday afternoon" does than "Tuesday", and a swap than a removal."""
        mine, its = (
            {fold(value) for name, value in each.tool.call.arguments.items() if name != "on"} for each in (self, other)
        )
        return (
            self.rivals(other)
            and (its < mine or other.subjects < self.subjects)
            and not self.is_a_field
            and "budget" not in self.subjects
        )


def sensed_claims(sense: Sense, turn: Turn, fields_in: FieldsIn) -> list[Claim]:
    """Of rivals, only the likeliest."""
    wishes = (*stop_wishes(sense, turn.memory.place), *day_wishes(sense), *trip_wishes(sense, fields_in))
    likely = ((tool, chance) for tool, chance in wishes if chance >= LIKELY)
    claims = [
        replace(each, chance=chance) for tool, chance in likely for each in claims_of(tool, sense, turn, fields_in)
    ]
    edits = [claim.tool for claim in claims if claim.is_of_a_named_place]
    claims = [
        each for each in claims if not isinstance(each.tool, LightenDay) or is_another_matter(each.tool, edits, turn)
    ]
    filled = {tool.call.arguments.get("day") for tool in edits}
    claims = [each for each in claims if not (isinstance(each.tool, FillDay | SwapDays) and each.tool.day in filled)]
    return [
        claim for claim in claims if not any(other.rivals(claim) and other.chance > claim.chance for other in claims)
    ]


def unmet(sense: Sense, claims: Sequence[Claim]) -> list[Tool]:
    """Questions for what is clearly asked for, when no value for it could be read."""
    settled = {subject for claim in claims for subject in claim.subjects}
    lacking = (
        label for label, name in _NEEDING_A_VALUE.items() if sense.chance(label) >= CLEARLY and name not in settled
    )
    asking: list[Tool] = [Say(text=WHAT_TO[label]) for label in lacking]
    places = {subject.partition(" ")[2] for subject in settled}
    unsettled = (mark for mark in sense.places if claims and fold(mark.words) not in places)
    return asking + [
        Say(text=f"What should happen to {mark.words}?")
        for mark in unsettled
        if mark.chance(*STOP_CHANGES) >= UNSETTLED
    ]


def claims_of(tool: Tool, sense: Sense, turn: Turn, fields_in: FieldsIn) -> Iterator[Claim]:
    """A change to the request is a claim for each of its fields, since a reason is easily taken for one more."""
    given = dict(tool)
    kind = given.get("how") or given.get("level") or tool.name()
    if isinstance(tool, ChangeRequest):
        with suppress(Refusal, Unclear):  # the tool will say what is wrong with it
            fields = tool.kept_of(fields_in(tool.words))
            for names, labels in FIELDS.items():
                if not fields.keys().isdisjoint(names.split()):
                    own = tuple(label for label in labels if _goes_that_way(label, fields, turn.request))
                    is_a_step_up = names == "style" and (turn.request.style, fields["style"]) == ("mid-range", "luxury")
                    part = Upgrade() if is_a_step_up else tool.but(only=names)
                    yield Claim(part, frozenset(names.split()), sense.chance(*own), own)
            return
    if kind in _OF_A_STOP:
        yield _of_a_stop(tool, *_OF_A_STOP[kind], sense)
    elif kind in _OF_THE_TRIP:
        what, labels = _OF_THE_TRIP[kind]
        yield Claim(tool, frozenset(what.split()), sense.chance(*labels), labels)
    else:
        yield Claim(tool)


def _goes_that_way(label: str, fields: dict[str, str], now: Request) -> bool:
    """So that "no interest in shopping" does not bear out a liking for it."""
    if label in ("likes", "dislikes"):
        name, had = (
            ("interests", (*now.interests, *now.wishes)) if label == "likes" else (label, (*now.dislikes, *now.avoid))
        )
        return bool(set(filter(None, fields[name].split(", "))) - set(had))
    if label in ("slower", "faster"):
        step = get_args(Pace).index(fields["pace"]) - get_args(Pace).index(now.pace)
        return step <= 0 if label == "slower" else step >= 0
    return label not in DIETS or label in fields["diet"]


def _of_a_stop(tool: Tool, what: str, roles: tuple[str, ...], sense: Sense) -> Claim:
    given, named = tool.call.arguments, {fold(mark.words) for mark in sense.places}
    place = given.get("place", "")
    places = [fold(each) if fold(each) in named else "" for each in (place, *filter(None, [given.get("other")]))]
    subjects = frozenset(f"{what} {each}" for each in places)
    if not roles:
        return Claim(tool, subjects)
    lengths = (mark for mark in sense.marks if mark.marker == "LENGTH")
    wanted = [1 - mark.chance(UNWANTED) for mark in lengths if str(minutes_of(mark.words)) == given.get("minutes")]
    chance = min(sense.chance_for(place, *roles), max(wanted, default=1))
    return Claim(
        tool,
        subjects,
        chance,
        (*roles, "in", "add") if "other" in given else roles,
        is_of_a_named_place=bool(places[0]),
    )
