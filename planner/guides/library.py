"""The place library: one way in to every guide, whichever tier it comes from."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from planner.atlas.countries import country
from planner.guides import finding
from planner.guides.builtin import built_in_guide, built_in_summaries
from planner.guides.page import names_in
from planner.guides.shelf import Entry, Shelf
from planner.trip.errors import Refusal
from planner.trip.guide import Guide, GuideSummary
from planner.trip.location import Location
from planner.trip.place import Place
from planner.trip.text import fold

log = logging.getLogger(__name__)

SAME_NAME_KM = {"town": 40, "island": 150, "region": 150, "country": 1000}
GUIDES_AT_HAND = 24


class Library:
    """Trouble with the stored guides never stops a look-up. It is left in `problem`, and the built-in ones answer."""

    def __init__(self, folder: Path) -> None:
        self.shelf = Shelf(folder)
        self.problem = ""  # a sentence, until the stored guides can be read again
        self._compiled = lru_cache(GUIDES_AT_HAND)(self._compile)
        self._compiling = threading.RLock()  # every specialist asks for the same guide at once

    def summaries(self, country: str | None = None) -> list[GuideSummary]:
        """Of the built-in guides, which tours are chosen from."""
        return [summary for summary in built_in_summaries() if country in (None, summary.country)]

    def guide(self, id: str) -> Guide:
        with self._compiling:
            return built_in_guide(id)

    def guide_for(self, town: Location) -> Guide | None:
        """The built-in guide enriched by the stored pages, or whichever of the two there is."""
        covering = [summary for summary in self.summaries(town.country) if _covers(summary, town)]
        summary = min(covering, key=town.km_to, default=None)
        with self.forgiving(), self._compiling:
            if summary:
                entries = finding.pages_of(self.shelf, town_of(summary), summary.aliases)
            else:
                entries = finding.pages_of(self.shelf, town)
            if entries:
                return self._compiled(tuple(entries), summary.id if summary else town)
        return self.guide(summary.id) if summary else None

    def locate(self, name: str) -> list[Location]:
        """The stored destinations of exactly this name, accents and punctuation aside, the best covered first."""
        with self.forgiving():
            # A district such as “Kyoto/North” is no destination, or “north” would be one.
            entries = [entry for entry in self.shelf.named(name) if len(names_in(entry.title)) == 1]
            entries.sort(key=lambda entry: -entry.places)
            found = [finding.location_of(entry.title, entry.point, entry.country) for entry in entries]
            return [town for n, town in enumerate(found) if all(town.label != other.label for other in found[:n])]
        return []

    def search(self, town: Location, words: str) -> list[Place]:
        """The places of a town's guide that hold all the words, the most important first."""
        guide = self.guide_for(town)
        wanted = fold(words).split()
        found = [place for place in (guide.places if guide else ()) if all(w in _text(place) for w in wanted)]
        return sorted(found, key=lambda place: -place.importance)

    def suggestions_for(self, town: Location) -> Guide | None:
        """What a model once suggested for a town that has no guide."""
        with self.forgiving(), suppress(ValidationError):  # what cannot be read is asked for again
            if kept := self.shelf.suggestions().get(town.label):
                return Guide.model_validate_json(kept)
        return None

    def keep_suggestions(self, town: Location, guide: Guide) -> None:
        with self.forgiving():
            self.shelf.keep_suggestions(town.label, guide.model_dump_json())

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Trouble with the stored guides ends the block, and becomes the `problem`."""
        try:
            yield
        except Refusal as refusal:
            if self.problem != str(refusal):
                log.warning("%s", refusal)
            self.problem = str(refusal)
        else:
            self.problem = ""

    def _compile(self, entries: tuple[Entry, ...], subject: str | Location) -> Guide | None:
        """`subject` is the id of a built-in guide, or a town that has none."""
        from planner.guides.listings.guide import enriched, guide_from  # its patterns stay out of start-up

        pages = self.shelf.pages([entry.id for entry in entries])
        if isinstance(subject, str):
            return enriched(self.guide(subject), pages)
        return guide_from(pages, subject)


def town_of(summary: GuideSummary) -> Location:
    return Location(
        name=summary.name,
        country=summary.country,
        country_name=country(summary.country).name,
        lat=summary.lat,
        lon=summary.lon,
        zone=summary.zone,
    )


def _text(place: Place) -> str:
    return fold(" ".join((*place.names, place.kind, place.area, place.description, place.cuisine, *place.themes)))


def _covers(summary: GuideSummary, town: Location) -> bool:
    if fold(town.name) in map(fold, (summary.name, *summary.aliases)):
        return town.km_to(summary) <= SAME_NAME_KM[town.kind]
    return town.kind == "town" and town.km_to(summary) <= finding.SAME_CENTRE_KM
