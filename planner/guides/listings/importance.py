"""How much a listing matters, from the evidence that its page gives."""

import math
import re
from collections.abc import Sequence

from planner.guides.page import Listing, Page
from planner.trip.place import PlaceKind
from planner.trip.text import fold

# Points of evidence. About three part a town's best sight from an ordinary one.
IN_THE_INTRO = 0.9
IN_THE_PROSE = 0.45  # for each doubling of its mentions
FIRST_IN_LIST = 0.9  # falling away down the list
ORDER_HALVES_AT = 4  # listings
LENGTH = 0.4  # for each doubling of its description
USUAL_CHARACTERS, FEWEST_CHARACTERS, MOST_CHARACTERS = 220, 40, 1200
PRAISE, DISPRAISE = 0.35, -0.6
MOST_PRAISES = 2
WORLD_HERITAGE = 0.5
CARED_FOR = 0.15  # for each of hours, price and another name
HAS_AN_ITEM = 0.4
FAME = 0.55  # for each doubling of the languages that write of it
USUAL_LANGUAGES = 4
SECTIONS = {"see": 0.0, "do": -0.45, "buy": -1.0}
KINDS: dict[PlaceKind, float] = {
    "palace": 0.5, "castle": 0.6, "ruins": 0.3, "museum": 0.15, "gallery": 0.15, "neighbourhood": 0.3, "zoo": 0.2,
    "aquarium": 0.2, "garden": 0.15, "square": 0.15, "market": 0.4, "beach": 0.3, "monument": -0.2, "building": -0.15,
    "other": -0.15, "cemetery": -0.3, "activity": -0.6, "stadium": -0.6, "theatre": -0.6, "shop": -0.8,
}  # fmt: skip
GREAT_CHURCH = 0.6

ORDINARY, PER_POINT = 2.9, 0.5  # on the scale of importance
LEAST_SIGHT, BEST_UNPROVEN = 1.6, 4.6
ICON_LANGUAGES = 50
SHORTEST_MENTION = 5  # letters
PROSE = ("understand", "see", "do", "see_and_do", "districts", "buy", "eat")

_PRAISE = re.compile(
    r"\b(?:must see|must visit|dont miss|not to be missed|highlights?|iconic|landmark|famous|renowned|masterpieces?"
    r"|(?:main|top|major|popular|star) (?:tourist )?(?:attraction|sight|draw)|symbol of|spectacular|magnificent"
    r"|stunning"
    r"|finest|most (?:important|visited|popular|beautiful|impressive)|largest|oldest|best|excellent|well worth"
    r"|superb)\b"
)
_DISPRAISE = re.compile(
    r"\b(?:not (?:really )?worth|nothing (?:special|much)|not much to|unremarkable|disappointing|tourist trap|scrappy"
    r"|private (?:residence|property|home)|cant go in|by appointment|overpriced|mediocre|small (?:local )?museum)\b"
)
_WORKADAY = re.compile(r"^(?:the )?former |\b(?:high school|hospital|post office|prison|bank|offices?|plaque|bust)\b")
_GREAT_CHURCH = re.compile(r"\b(?:cat+h?edra\w+|duomo|dom|minster|basilica|abbey)\b")


class Evidence:
    """What the pages of one destination say of their listings."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self._own_names = {fold(page.name) for page in pages}
        self._intro = f" {fold(pages[0].intro)} "
        texts = (text for page in pages for text in (page.intro, *map(page.section, PROSE)))
        self._prose = f" {fold(' '.join(texts))} "
        self._words = set(self._prose.split())

    def for_sight(self, listing: Listing, kind: PlaceKind, order: int, described: str) -> float:
        """`order` counts from 0 in its section of its page, and `described` is its folded description."""
        points = SECTIONS[listing.kind] + KINDS.get(kind, 0) + self._talk(listing, described)
        points += FIRST_IN_LIST * ORDER_HALVES_AT / (ORDER_HALVES_AT + order) * (listing.kind == "see")
        points += GREAT_CHURCH * bool(kind == "church" and _GREAT_CHURCH.search(fold(f"{listing.name} {listing.alt}")))
        points += DISPRAISE * bool(_WORKADAY.search(listing.name.lower()))
        points += WORLD_HERITAGE * ("world heritage" in described or "unesco" in described)
        if listing.languages:
            points += FAME * math.log2(listing.languages / USUAL_LANGUAGES)
        points += HAS_AN_ITEM * bool(listing.wikidata)
        most = 5 if (listing.languages or 0) >= ICON_LANGUAGES else BEST_UNPROVEN
        return _on_the_scale(points, most)

    def for_business(self, listing: Listing, described: str) -> float:
        return _on_the_scale(self._talk(listing, described), BEST_UNPROVEN)

    def _talk(self, listing: Listing, described: str) -> float:
        names = [f" {name} " for name in self._spoken_names(listing)]
        mentions = max((self._prose.count(name) for name in names), default=0)
        length = min(max(len(described), FEWEST_CHARACTERS), MOST_CHARACTERS)
        return (
            IN_THE_INTRO * any(name in self._intro for name in names)
            + IN_THE_PROSE * math.log2(1 + mentions)
            + LENGTH * math.log2(length / USUAL_CHARACTERS)
            + PRAISE * min(len(set(_PRAISE.findall(described))), MOST_PRAISES)
            + DISPRAISE * bool(_DISPRAISE.search(described))
            + CARED_FOR * sum(map(bool, (listing.hours, listing.price, listing.alt)))
        )

    def _spoken_names(self, listing: Listing) -> set[str]:
        """Prose says “the castle” for Ludlow Castle, and “Kinkaku-ji” for Kinkaku-ji Temple."""
        names = {fold(name).removeprefix("the ") for name in (listing.name, *listing.alt.split(","))}
        for name in list(names):
            for town in self._own_names:
                if name.startswith(f"{town} "):
                    names.add(f"the {name.removeprefix(f'{town} ')}")
            names.add(re.sub(r"^(\w+ \w+.*|\w{8,}) (?:temple|shrine|museum|gallery)$", r"\1", name))
        usable = (name for name in names - self._own_names if len(name) >= SHORTEST_MENTION)
        return {name for name in usable if self._words.issuperset(name.split())}


def squeezed(importance: float, most: float) -> float:
    """The whole scale pressed in under `most`, keeping its order."""
    return round(1 + (importance - 1) * (max(most, 1) - 1) / 4, 3)


def _on_the_scale(points: float, most: float) -> float:
    """It flattens towards the top, so that the best sights keep their order."""
    room = most - ORDINARY
    rise = room * math.tanh(PER_POINT * points / room) if points > 0 else PER_POINT * points
    return round(max(ORDINARY + rise, LEAST_SIGHT), 2)
