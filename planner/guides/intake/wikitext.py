"""Reads a Wikivoyage article: its position, prose, listings and districts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import get_args
from urllib.parse import quote

import mwparserfromhell
from mwparserfromhell.nodes import Heading, Node, Tag, Template
from mwparserfromhell.parser import ParserError
from mwparserfromhell.wikicode import Wikicode

from planner.guides.intake.markup import LISTING_TEMPLATES, fields_of, name_of, plain, text_of, tidy
from planner.guides.page import MOST_LISTINGS, WIKIVOYAGE, Listing, ListingKind, Page
from planner.services.wikivoyage import Article
from planner.trip.location import Point, middle_of

STATUS = re.compile(r"\{\{\s*(?:outline|usable|guide|star|extra)[ _]?([a-z]+)\s*[|}]", re.IGNORECASE)
DISAMBIGUATION = re.compile(r"\{\{\s*disamb", re.IGNORECASE)
NOT_DESTINATIONS = {"topic", "itinerary", "phrasebook", "airport", "diveguide", "event", "continent"}
WITH_DISTRICTS = {"city", "district"}
KINDS = get_args(ListingKind)
SECTION_KINDS = {kind: kind for kind in KINDS} | {"see_and_do": "see", "eat_and_drink": "eat"}
TIERS = {"budget": "budget", "mid range": "mid-range", "midrange": "mid-range", "splurge": "splurge"}
COPIED_FIELDS = ("name", "alt", "address", "directions", "hours", "price", "wikidata")
REGION_FIELD = re.compile(r"region\d+(name|items|description)")
INTRO = "intro"


class NoDestination(ValueError):
    """The message says what sort of page it is instead."""


def read_article(article: Article) -> Page:
    """Raises a `ValueError` for any page that cannot be used."""
    sort = next(iter(STATUS.findall(article.text)), "").lower()
    if sort in NOT_DESTINATIONS or DISAMBIGUATION.search(article.text):
        raise NoDestination("page that is not a destination, such as a topic or an itinerary")
    reader = _Reader()
    try:
        for node in mwparserfromhell.parse(article.text, skip_style_tags=True).nodes:
            reader.read(node)
    except (ParserError, RecursionError) as error:
        raise ValueError(article.title) from error
    districts = tuple(dict.fromkeys(reader.regions)) if sort in WITH_DISTRICTS else ()
    if not (reader.listings or districts or sort in WITH_DISTRICTS):
        raise NoDestination("page with no listings, such as a country or a region")
    centre = reader.centre or _middle(reader.listings)
    sections = {name: _paragraphs("".join(pieces)) for name, pieces in reader.prose.items()}
    return Page(
        title=article.title,
        lat=centre.lat,
        lon=centre.lon,
        revision_url=f"https://{WIKIVOYAGE}/w/index.php?title={quote(article.title)}&oldid={article.revision}",
        revised=article.revised,
        part_of=reader.part_of if sort == "district" else "",
        districts=districts,
        intro=sections.pop(INTRO, ""),
        sections={name: text for name, text in sections.items() if text},
        listings=tuple(reader.listings[:MOST_LISTINGS]),
    )


class _Reader:
    """Goes down the page, keeping track of the headings above it."""

    def __init__(self) -> None:
        self.centre: Point | None = None
        self.part_of = ""
        self.regions: list[str] = []
        self.listings: list[Listing] = []
        self.prose: defaultdict[str, list[str]] = defaultdict(list)
        self._section = INTRO
        self._subheadings: dict[int, str] = {}  # by level
        self._remark: list[str] | None = None  # the rest of a line that began with a listing
        self._line_has_prose = False

    def read(self, node: Node) -> None:
        if isinstance(node, Heading):
            self._enter(node)
        elif isinstance(node, Template):
            self._template(node)
        elif isinstance(node, Tag) and node.contents and node.contents.filter_templates():
            for inner in node.contents.nodes:
                self.read(inner)
        else:
            self._text(text_of(node))

    def _enter(self, heading: Heading) -> None:
        title = plain(heading.title)
        if heading.level <= 2:
            self._section, self._subheadings = title.lower().replace(" ", "_"), {}
        else:
            above = {level: text for level, text in self._subheadings.items() if level < heading.level}
            self._subheadings = above | {heading.level: title}

    def _text(self, text: str) -> None:
        if self._remark is not None:
            rest_of_line, newline, text = text.partition("\n")
            self._remark.append(rest_of_line)
            if not newline:
                return
            if not self.listings[-1].description:  # a marker is described by the words after it
                self.listings[-1] = self.listings[-1].but(description=tidy("".join(self._remark)).lstrip(".,:–—- "))
            self._remark, text = None, newline + text
        _, newline, last_line = text.rpartition("\n")
        self._line_has_prose = bool(tidy(last_line)) or (self._line_has_prose and not newline)
        self.prose[self._section].append(text)

    def _template(self, template: Template) -> None:
        name = name_of(template)
        if name == "geo":
            fields = fields_of(template)
            self.centre = self.centre or _point(fields.get("1", ""), fields.get("2", ""))
        elif name == "ispartof":
            self.part_of = fields_of(template).get("1", "").replace("_", " ")
        elif name == "regionlist":
            self._regions(template)
        elif name in LISTING_TEMPLATES and (listing := self._listing(name, template)):
            if self._remark is not None:
                self._text("\n")
            self.listings.append(listing)
            if self._line_has_prose:
                self._text(listing.name)
            else:
                self._remark = []
        else:
            self._text(text_of(template))

    def _regions(self, template: Template) -> None:
        for field in template.params:
            if not (part := REGION_FIELD.fullmatch(str(field.name).strip())):
                continue
            if part[1] == "description":
                self.prose["districts"].append(f"\n{plain(field.value)}\n")
            else:
                self.regions += _linked_titles(field.value)

    def _listing(self, name: str, template: Template) -> Listing | None:
        fields = fields_of(template)
        stated = name if name in (*KINDS, "go") else fields.get("type", "").lower()
        kind = stated if stated in KINDS else SECTION_KINDS.get(self._section)
        # A listing under “Get in” or “Cope” is a station or a clinic, whichever template it borrows.
        if stated in ("go", "city") or self._section not in SECTION_KINDS:
            return None
        subheadings = list(self._subheadings.values())
        tiers = (TIERS.get(heading.lower().replace("-", " ")) for heading in subheadings)
        point = _point(fields.get("lat", ""), fields.get("long", ""))
        record = {field: fields.get(field) for field in COPIED_FIELDS} | {
            "kind": kind,
            "description": fields.get("content"),
            "url": str(template.get("url").value) if template.has("url") else None,
            "tier": next(filter(None, tiers), None),
            "heading": "Events" if name == "event" else ", ".join(subheadings),
        }
        if name == "event":
            record["hours"] = f"{fields.get('month', '')} {fields.get('endmonth', '')}"
        with suppress(ValueError):  # such as one with no name
            return Listing.model_validate(record | dict(point or ()))
        return None


def _linked_titles(code: Wikicode) -> Iterator[str]:
    for link in code.filter_wikilinks():
        title = plain(link.title).partition("#")[0].replace("_", " ").strip()
        if title and ":" not in title:
            yield title


def _point(lat: str, lon: str) -> Point | None:
    with suppress(ValueError):
        return Point(lat=float(lat), lon=float(lon))
    return None


def _middle(listings: list[Listing]) -> Point:
    points = [point for listing in listings if (point := listing.point)]
    if not points:
        raise NoDestination("page with no position")
    return middle_of(points)


def _paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(tidy, text.splitlines())))
