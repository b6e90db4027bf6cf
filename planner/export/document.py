"""The description of a trip that every export lays out. It holds plain text only, never markup."""

from dataclasses import dataclass
from datetime import date

from planner.trip.plan import Stop
from planner.trip.source import Link


@dataclass(frozen=True, kw_only=True)
class Entry:
    title: str
    subtitle: str = ""
    lines: tuple[str, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    links: tuple[Link, ...] = ()
    source: str = ""
    chosen: bool = False


@dataclass(frozen=True, kw_only=True)
class Visit(Entry):
    """A stop of a day."""

    stop: Stop
    time: str
    number: int | None  # on its pin
    leg: str  # how to get here
    directions: Link | None
    conflicts: tuple[str, ...]

    @property
    def notes(self) -> str:
        """All that is said of it, for formats that have one field for that."""
        facts = (f"{label}: {value}" for label, value in self.facts)
        getting_there, source = self.leg and f"Getting there: {self.leg}", self.source and f"Source: {self.source}"
        return "\n".join(filter(None, (self.subtitle, *self.lines, *self.conflicts, *facts, getting_there, source)))


@dataclass(frozen=True, kw_only=True)
class Group:
    """Any of its parts may be empty."""

    heading: str = ""
    lines: tuple[str, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    checklist: tuple[tuple[str, bool], ...] = ()
    table: tuple[tuple[str, ...], ...] = ()  # the first row is the header
    entries: tuple[Entry, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Chapter:
    title: str
    subtitle: str = ""
    note: str = ""
    groups: tuple[Group, ...] = ()
    day: date | None = None
    colour: str = ""
    visits: tuple[Visit, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Document:
    title: str
    subtitle: str
    chapters: tuple[Chapter, ...]
    credits: tuple[str, ...]

    @property
    def days(self) -> tuple[Chapter, ...]:
        return tuple(chapter for chapter in self.chapters if chapter.day)
