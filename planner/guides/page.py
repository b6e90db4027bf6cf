"""A destination as the library stores it, which is also one line of a guide pack. `docs/guides.md` has the format."""

import re
from datetime import date
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from planner.trip.location import Latitude, Longitude, Point
from planner.trip.source import Source
from planner.trip.value import Value

MOST_LISTINGS = 2000  # on one page
MOST_NAME_CHARACTERS = 200
WIKIVOYAGE = "en.wikivoyage.org"
WIKIVOYAGE_LICENCE = "CC BY-SA 4.0"
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff]")


def _tidy(value: Any) -> Any:
    """A price of 12 is the text “12”, and no text holds control codes."""
    if type(value) in (int, float):
        return str(value)
    return UNPRINTABLE.sub("", value).strip() if isinstance(value, str) else value


def _keyword(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _web_address(value: Any) -> str:
    """Any other scheme could run something when it is clicked."""
    address = value.strip() if isinstance(value, str) else ""
    return address if re.fullmatch(r"https?://[\w.:-]+(?:[/?#]\S*)?", address, re.IGNORECASE) else ""


Text = Annotated[str, BeforeValidator(_tidy)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=MOST_NAME_CHARACTERS), BeforeValidator(_tidy)]
WebAddress = Annotated[str, BeforeValidator(_web_address)]
ListingKind = Literal["see", "do", "buy", "eat", "drink", "sleep"]
PriceTier = Literal["budget", "mid-range", "splurge"]


class _Record(Value):
    model_config = ConfigDict(extra="ignore")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, fields: Any) -> Any:
        """Null and empty mean the same as absent."""
        if not isinstance(fields, dict):
            return fields
        return {name.strip().lower(): value for name, value in fields.items() if value is not None and value != ""}


class Listing(_Record):
    kind: Annotated[ListingKind, BeforeValidator(_keyword)]
    name: Name
    alt: Text = ""
    lat: Latitude | None = None
    lon: Longitude | None = None
    address: Text = ""
    directions: Text = ""
    hours: Text = ""
    price: Text = ""
    tier: Annotated[PriceTier | None, BeforeValidator(_keyword)] = None
    url: WebAddress = ""
    description: Text = ""
    heading: Text = ""  # that it stands under, such as "Museums" or "Festivals"
    wikidata: Text = ""
    languages: int | None = Field(None, ge=0)  # how many of Wikimedia's sites have a page about it

    @property
    def point(self) -> Point | None:
        return None if self.lat is None or self.lon is None else Point(lat=self.lat, lon=self.lon)


class Page(_Record, Point):
    title: Name
    country: Text = ""
    revision_url: WebAddress = ""
    revised: date | None = None
    credit: Text = ""  # who wrote a pack that is not from Wikivoyage
    licence: Text = ""
    part_of: Text = ""  # the city of a district whose title does not name it
    districts: tuple[Text, ...] = ()  # their titles
    intro: Text = ""
    sections: dict[str, Text | None] = Field(default_factory=dict)
    listings: tuple[Listing, ...] = Field((), max_length=MOST_LISTINGS)

    @property
    def name(self) -> str:
        return names_in(self.title)[-1]

    @property
    def city(self) -> str:
        """What it is a district of, if anything."""
        *above, _ = names_in(self.title)
        return above[0] if above else names_in(self.part_of)[0]

    @property
    def site(self) -> str:
        return urlsplit(self.revision_url).hostname or ""

    @property
    def revision(self) -> int | None:
        number = re.search(r"[?&]oldid=(\d{1,15})", self.revision_url)
        return int(number[1]) if number else None

    @property
    def source(self) -> Source:
        if self.site == WIKIVOYAGE:
            author, licence = "Wikivoyage", WIKIVOYAGE_LICENCE
        else:
            author, licence = self.credit or self.site or "guide pack", self.licence
        name = f"{author}: {self.title}"
        return Source(
            kind="guide", name=name, url=self.revision_url or None, licence=licence or None, as_of=self.revised
        )

    def section(self, name: str) -> str:
        return self.sections.get(name) or ""


def names_in(title: str) -> list[str]:
    """“Portland (Oregon)/Downtown” names Portland, then Downtown."""
    names = [name.strip() for name in re.sub(r"\([^()]*\)", "", title).split("/")]
    return [name for name in names if name] or [title]
