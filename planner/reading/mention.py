"""The name of a place as it stands in a text."""

from dataclasses import dataclass
from typing import Literal

from planner.atlas.gazetteer import Match
from planner.reading.cues import Role
from planner.reading.words import Span
from planner.trip.request import Side


@dataclass(frozen=True)
class Mention:
    span: Span
    typed: str
    matches: tuple[Match, ...]  # none when it reads as a place but is not known
    role: Role = "destination"
    is_qualified: bool = False  # by its state or country
    is_doubtful: bool = False  # counts only if nothing surer is named
    spelling: Literal["exact", "mistyped", "near"] = "exact"
    sides: tuple[Side, ...] = ()
    part: str = ""  # of an area, for which the atlas has no name: "coast"
    is_someones: bool = False  # where somebody is, who may or may not be visited
    is_a_companions: bool = False  # where somebody lives who comes along
