"""One listing as a place to see, eat or sleep."""

import re
import textwrap
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from planner.atlas.money import rates
from planner.guides.listings.hours import read_hours
from planner.guides.listings.importance import ORDINARY, Evidence, squeezed
from planner.guides.listings.kinds import TRAITS, kind_of, themes_of
from planner.guides.listings.prices import read_price
from planner.guides.page import Listing, Page
from planner.trip.money import Money
from planner.trip.place import Diet, Meal, Place, PlaceKind, Role, Style
from planner.trip.source import Source
from planner.trip.text import fold, slug

DESCRIPTION_CHARACTERS = 280
QUOTED_CHARACTERS = 140
LONGER_PER_POINT = 0.2  # of a visit, for each point of importance above the ordinary
SHORTEST_VISIT = 15  # minutes
USUAL_VISITING = (("10:00", "17:00"),)  # where a listing gives its days but no times
USUAL_SERVING = (("12:00", "15:00"), ("18:00", "22:30"))
# The most importance that each can have. What is only an idea is planned when asked for, or when nothing else is known.
ONLY_AN_IDEA = 1.05
MOST_BY_KIND: dict[PlaceKind, float] = {
    "bar": 1.6,
    "shop": 1.4,
    "stadium": 1.6,
    "activity": 2.9,
    "theatre": ONLY_AN_IDEA,
}
# In US dollars. Anything outside is a misreading, or from before a devaluation.
BELIEVABLE: dict[Role, tuple[float, float]] = {"sight": (0.05, 250), "eat": (0.7, 500), "stay": (5, 4000)}
STYLES: dict[str | None, Style] = {"budget": "budget", "mid-range": "mid-range", "splurge": "luxury"}
DIET_WORDS: dict[Diet, str] = {
    "vegetarian": "vegetarians?|veggie|pure veg|meat free|shojin", "vegan": "vegans?|plant based", "halal": "halal",
    "kosher": "kosher", "gluten-free": "gluten free", "pescatarian": "seafood|sushi|fish restaurant",
}  # fmt: skip
CUISINES = (
    "italian french chinese japanese indian thai mexican greek turkish vietnamese korean spanish lebanese "
    "seafood sushi "
    "pizza tapas ramen steakhouse barbecue burgers"
)

_DIETS = {diet: re.compile(rf"\b(?:{words})\b") for diet, words in DIET_WORDS.items()}
# What a pack made from rendered pages can leave in a name.
_NOT_OF_THE_NAME = re.compile(r"^NOT EXISTING LISTING IMAGE |\. 24/7$")
_DENIAL = re.compile(r"\b(?:no|not|non|nothing|few|little|limited|lacks?|without|isnt|arent|dont|avoid|beware)\b")
_CAFE = re.compile(r"\b(?:cafe|caffe|coffee|bakery|tea ?(?:room|house)s?|deli|espresso)\b")
_NO_MEAL = re.compile(
    r"\b(?:ice cream|gelat\w+|do(?:ugh)?nuts?|patisserie|confect\w+|cakes?|desserts?"
    r"|chocolat\w+|candy|supermarket|grocery)\b"
)
_HOSTEL = re.compile(r"\b(?:hostels?|backpackers?|yha|jugendherberge)\b")
_CAMPING = re.compile(r"\b(?:camp(?:ing|ground|site)s?|caravan|rv|holiday park)\b")
_SOME_DAYS_ONLY = re.compile(
    r"appointment|arrangement|request|(?:summer|winter) only|only in|of (?:the|each|every) month"
)
_BOOK_AHEAD = re.compile(
    r"(?:booking|reservations?) (?:is |are )?(?:required|essential)|(?:book|reserve)\w* (?:well )?(?:ahead|in advance)"
)


class PlaceMaker:
    """For the listings of one page."""

    def __init__(self, page: Page, evidence: Evidence) -> None:
        self._page, self._evidence = page, evidence
        self._source: Source = page.source
        self._prefix = slug(f"{page.title} {page.country}")

    def place(self, listing: Listing, order: int) -> Place | None:
        """None for what is of no use in a plan, such as a campsite or an ice-cream stall."""
        name, described = fold(listing.name), fold(listing.description)
        if listing.kind == "sleep":
            return None if _CAMPING.search(name) else self._stay(listing, name, described)
        if listing.kind == "eat":
            return None if _NO_MEAL.search(name) else self._eatery(listing, name, described)
        if listing.kind != "see" and not listing.point:
            return None
        if listing.kind == "drink" and _CAFE.search(f"{name} {fold(listing.heading)} {described[:40]}"):
            return None
        return self._sight(listing, order, name, described)

    def _sight(self, listing: Listing, order: int, name: str, described: str) -> Place:
        kind = kind_of(listing, self._page.city or self._page.name)
        traits = TRAITS[kind]
        hours = read_hours(listing.hours, self._page.country, () if traits.best_time == "evening" else USUAL_VISITING)
        if hours and "+" in hours and kind != "bar":
            hours = None  # with no closing time it would pass for open all evening
        if kind == "bar":
            importance = self._evidence.for_business(listing, described)
        else:
            importance = self._evidence.for_sight(listing, kind, order, described)
        minutes = max(5 * round(traits.minutes * (1 + LONGER_PER_POINT * (importance - ORDINARY)) / 5), SHORTEST_VISIT)
        # With no pin it may be hours away.
        chancy = not listing.point or (not hours and _SOME_DAYS_ONLY.search(listing.hours.lower()))
        price = read_price(listing.price, self._page.country) if kind not in ("bar", "shop", "market") else None
        ticket = _believable(price.usual.high, "sight") if price else None
        themes = themes_of(kind, f"{name} {described}".split())
        return self._place(
            listing,
            "sight",
            kind,
            hours,
            importance=squeezed(importance, ONLY_AN_IDEA if chancy else MOST_BY_KIND.get(kind, 5)),
            minutes=minutes,
            themes=themes,
            setting=traits.setting,
            best_time="evening" if "night market" in name else traits.best_time,
            price=ticket,
            child_price=price.child if price and ticket and _is_less(price.child, ticket) else None,
            book_ahead=bool(_BOOK_AHEAD.search(described)),
            for_children="no" if kind == "bar" else "great" if "family" in themes else "fine",
        )

    def _eatery(self, listing: Listing, name: str, described: str) -> Place:
        is_cafe = bool(_CAFE.search(name))
        hours = read_hours(listing.hours, self._page.country, USUAL_VISITING if is_cafe else USUAL_SERVING)
        price = read_price(listing.price, self._page.country)
        meals: tuple[Meal, ...] = ("lunch",) if (is_cafe and not hours) or "bakery" in name else ("lunch", "dinner")
        words = f"{name} {described}".split()
        return self._place(
            listing,
            "eat",
            "cafe" if is_cafe else "restaurant",
            hours,
            importance=self._evidence.for_business(listing, described),
            price=_believable(price.usual.middle, "eat") if price else None,
            meals=meals,
            diets=tuple(_diets(f"{listing.heading}. {listing.name}. {listing.description}")),
            cuisine=next((word.title() for word in words if word in CUISINES.split()), ""),
            style=STYLES.get(listing.tier),
        )

    def _stay(self, listing: Listing, name: str, described: str) -> Place:
        price = read_price(listing.price, self._page.country)
        room = price.usual.middle.times(2 if price.for_one else 1) if price else None
        is_hostel = bool(_HOSTEL.search(name))
        return self._place(
            listing,
            "stay",
            "hostel" if is_hostel else "hotel",
            None,
            importance=squeezed(self._evidence.for_business(listing, described), 5 if listing.point else ONLY_AN_IDEA),
            price=_believable(room, "stay") if room else None,
            style=STYLES.get(listing.tier, "budget" if is_hostel else None),
        )

    def _place(self, listing: Listing, role: Role, kind: PlaceKind, hours: str | None, **details: Any) -> Place:
        description = shortened(listing.description, DESCRIPTION_CHARACTERS)
        if listing.hours and not hours and role != "stay":
            description = f"{description} Hours as listed: {shortened(listing.hours, QUOTED_CHARACTERS)}".strip()
        other_names = [name.strip() for name in re.split("[,;]", listing.alt) if name.strip()]
        return Place(
            id=f"{self._prefix}/{role}/{slug(listing.name)}",
            role=role,
            kind=kind,
            name=_NOT_OF_THE_NAME.sub("", listing.name) or listing.name,
            aliases=tuple(other_names),
            lat=listing.lat if listing.point else None,
            lon=listing.lon if listing.point else None,
            area=self._page.name if self._page.city else "",
            address=shortened(listing.address, QUOTED_CHARACTERS),
            description=description,
            source=self._source,
            url=listing.url or None,
            hours=hours,
            **details,
        )


def shortened(text: str, characters: int) -> str:
    """To whole sentences, if the first is short enough."""
    if len(text) <= characters:
        return text
    ends = [match.end() for match in re.finditer(r"(?<=[\w)]{3})[.!?](?=\s+[A-Z])", text[: characters + 2])]
    return text[: ends[-1]] if ends else textwrap.shorten(text[: 2 * characters], characters, placeholder="…")


def _diets(text: str) -> Iterator[Diet]:
    clauses = [fold(clause) for clause in re.split(r"[.;!]| but ", text)]
    for diet, pattern in _DIETS.items():
        about = [clause for clause in clauses if pattern.search(clause)]
        if about and not any(map(_DENIAL.search, about)):
            yield diet


def _believable(money: Money, role: Role) -> Money | None:
    least, most = BELIEVABLE[role]
    is_free = role == "sight" and not money.amount
    return money.rounded() if is_free or Decimal(least) <= rates().convert(money, "USD").amount <= most else None


def _is_less(price: Money | None, than: Money) -> bool:
    return price is not None and price.currency == than.currency and price.amount <= than.amount
