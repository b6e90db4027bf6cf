"""A specialist's findings in a form that any front end can show without knowing the specialist."""

from planner.trip.change import Change
from planner.trip.place import Place
from planner.trip.source import Link, Source
from planner.trip.value import Value


class Card(Value):
    group: str = ""  # the heading that it goes under
    title: str
    subtitle: str = ""
    text: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # label and value
    links: tuple[Link, ...] = ()
    source: Source | None = None
    place: Place | None = None
    chosen: bool = False  # the plan uses it
    choose: Change | None = None  # what makes the plan use it


class Section(Value):
    name: str  # the specialist's
    title: str
    note: str = ""  # a caveat, or what is missing and what to do about it
    cards: tuple[Card, ...] = ()
