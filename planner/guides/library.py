"""The place library: one way in to every guide, whichever tier it comes from."""

from pathlib import Path

from planner.atlas.countries import country
from planner.guides.builtin import built_in_guide, built_in_summaries
from planner.trip.guide import Guide, GuideSummary
from planner.trip.location import Location
from planner.trip.place import Place
from planner.trip.text import fold, slug

SAME_CENTRE_KM = 4
SAME_NAME_KM = {"town": 40, "island": 150, "region": 150, "country": 1000}


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def summaries(self, country: str | None = None) -> list[GuideSummary]:
        return [summary for summary in built_in_summaries() if country in (None, summary.country)]

    def guide(self, id: str) -> Guide:
        return built_in_guide(id)

    def guide_for(self, town: Location) -> Guide | None:
        covering = [summary for summary in self.summaries(town.country) if _covers(summary, town)]
        return self.guide(min(covering, key=town.km_to).id) if covering else None

    def search(self, town: Location, words: str) -> list[Place]:
        """The places of a town's guide that hold all the words, the most important first."""
        guide = self.guide_for(town)
        wanted = fold(words).split()
        found = [place for place in (guide.places if guide else ()) if all(w in _text(place) for w in wanted)]
        return sorted(found, key=lambda place: -place.importance)

    def suggestions_for(self, town: Location) -> Guide | None:
        """What a model once suggested for a town that has no guide."""
        path = self._suggestions_path(town)
        return Guide.model_validate_json(path.read_bytes()) if path.exists() else None

    def keep_suggestions(self, town: Location, guide: Guide) -> None:
        self._suggestions_path(town).write_text(guide.model_dump_json(), encoding="utf-8")

    def _suggestions_path(self, town: Location) -> Path:
        return self._folder / f"suggested-{slug(town.label)}.json"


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
    return town.kind == "town" and town.km_to(summary) <= SAME_CENTRE_KM
