"""What the traveller is told about the library: its guides, and how adding to it is going."""

from datetime import date
from typing import Literal

from planner.trip.location import Point
from planner.trip.text import counted
from planner.trip.value import Value

Tier = Literal["built-in", "wikivoyage", "pack", "model"]


class StoredGuide(Point):
    """A destination with its district pages. Any but a built-in one can be removed; Wikivoyage's can be updated."""

    id: str
    name: str
    country: str
    tier: Tier
    kept: date | None = None  # when it was added or fetched
    size: int  # bytes
    places: int
    pages: int = 1


class Headway(Value):
    text: str
    fraction: float | None = None  # from 0 to 1, when the end is known


class Skipped(Value):
    reason: str
    count: int
    examples: tuple[str, ...] = ()  # line numbers or titles

    def __str__(self) -> str:
        examples = "; ".join(self.examples) + ("; …" if self.count > len(self.examples) else "")
        return f"Left out {self.count:,} × {self.reason}" + (f" ({examples})." if self.examples else ".")


class Added(Value):
    pages: int
    places: int
    replaced: int = 0  # of the pages
    skipped: tuple[Skipped, ...] = ()
    notice: str = ""

    @property
    def lines(self) -> list[str]:
        added = f"Added {counted(self.pages, 'page')} with {counted(self.places, 'place')}"
        replaced = f", replacing {counted(self.replaced, 'stored page')}" if self.replaced else ""
        return [line for line in (f"{added}{replaced}.", *map(str, self.skipped), self.notice) if line]
