"""Sorts out the listings that no day should be planned around, and pins that are in the wrong place."""

import re
from collections import Counter
from datetime import date
from statistics import median

from planner.guides.listings.hour_words import MONTH, MONTHS
from planner.guides.page import Listing, Page
from planner.trip.guide import Festival
from planner.trip.location import middle_of

FURTHEST_KM = 75
OUTLIER_KM = 35  # nearer than this, no pin is doubted for its distance alone
OUTLIER_TIMES = 8  # the median distance of the page's pins
CENTRAL_KM = 8  # a place that says it is in the centre
MOST_ON_ONE_PIN = 3  # sights; more than this share a stand-in position
MOST_FESTIVAL_MONTHS = 2
OPENING_CHARACTERS = 160


def _any_of(*patterns: str) -> re.Pattern[str]:
    """To be searched for in lower-case text."""
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_SHUT = _any_of(
    r"(?:permanently|temporarily|currently|now|remains|still|indefinitely) closed(?! (?:on|to (?:traffic|cars"
    r"|vehicles)))",
    r"closed (?:permanently|temporarily|indefinitely|for good|until (?:further|(?:\w+ ){0,3}20\d\d)|as of"
    r"|since 20\d\d)",
    r"closed (?:for|due to|during) (?:\w+ )?(?:renovations?|restoration|refurbishment|repairs?|reconstruction"
    r"|rebuilding)",
    r"(?:is|it's|are) (?:closed|not open) to (?:the )?(?:general )?(?:public|visitors)",
    r"no longer (?:open|exists|operat\w+|accessible)|out of business|has (?:now )?closed|no public access"
    r"|ceased trading",
)
_MAY_BE_SHUT = re.compile("closed|no longer|not open|business|trading|public access")
_OF_ITSELF_WORDS = (
    "it its s is was has been this the as of in since note that however but unfortunately sadly now currently "
    "still and "
    "museum building site place restaurant hotel hostel park church castle house shop bar attraction update nb "
    "may june "
    "july january february march april august september october november december early mid late"
)
_OF_ITSELF = frozenset(_OF_ITSELF_WORDS.split())
_SHUT_IN_A_WORD = re.compile(r"^\W*closed\W*$|\(closed\)|^closed(?:[.!:]| in 20\d\d| down)")
_EVENT_NAME = _any_of(
    r"\w*festivals?|\w*fest|festa|fiestas?|feria|carnival|carnaval|matsuri|parade|marathon|regatta|biennale|rodeo",
    r"(?:christmas|xmas) markets?|\w*(?:weihnachts|christkindl\w*)markt",
    r"fair(?! \w)|celebrations?|championships?|grand prix|days|week|weekend|games|pride|triathlon",
)
_EVENT_HEADING = _any_of("events?|festivals?")
_EVENT_TEXT = _any_of(
    r"annual(?:ly)?|(?:every|each) (?:year|summer|spring|autumn|winter)|festival|next (?:is|event)|takes? place",
    rf"held (?:in|on|over|every|each)|(?:every|each|weekend (?:in|of)) {MONTH}",
)
_VENUE = _any_of("museum|hall|theat(?:re|er)|cent(?:er|re)|park|house|church|grounds?|gardens?")
_OPERATOR = _any_of(
    r"tours?|travels?|rentals?|hire|charters?|outfitters?|adventures|excursions?|expeditions?|safaris|guides?|agency",
    r"divers|dive|diving|scuba|school|academy|classes|class|lessons|courses?|taxi|ltd|llc|inc|skydiv\w+|balloon\w*",
    r"rafting|kayak\w*|helicopters?|paragliding|fishing|surf\w*|bikes?|sailing|stables|riding|yoga",
)
_OPERATOR_TEXT = _any_of(
    r"tour (?:operator|company|agency)|travel agen\w+|(?:offers?|organi[sz]es|runs) (?:\w+ ){0,3}tours"
)
_PASTIME = _any_of(
    r"cinema\w*|carmike|amc|cineplex|cineworld|odeon|kino|imax|movies?|multiplex|golf|bowling|bowl|lanes|gym|fitness"
    r"|casino|pools?",
    r"leisure|aquatics?|swimming|rink|skat\w+|tennis|paintball|laser|escape|kart\w*|speedway|race(?:course|way|track)",
    r"fc|afc|football|soccer|rugby|hockey|baseball|basketball|cricket|stadium|arena|club|sports?|library"
    r"|massage|ski\w*",
    r"(?:community|recreation|convention|conference) cent(?:er|re)|playground|marina|campground|fairgrounds?",
)
_PASTIME_TEXT = _any_of(
    r"cinema|movie theat\w+|(?:they )?play (?:\w+ )?(?:soccer|football|rugby|in)|league|\d+ holes?|skiing"
)
_TEAM = _any_of(
    r"(?:baseball|basketball|hockey|football|soccer|rugby|sports|league) (?:teams?|club)",
    r"minor league|spring training|ncaa",
)
_ERRAND = _any_of(
    r"tourist (?:info\w*|office)|information (?:cent(?:er|re)|office)|supermarkets?|\w-market|grocer\w+|pharmacy"
)
_CENTRAL = _any_of(r"(?:in|at) the (?:very )?(?:(?:city|town) cent(?:er|re)|old town|heart of (?:the )?(?:city|town))")


def is_shut(listing: Listing) -> bool:
    """For good, or with no day of reopening."""
    fields = [text.lower() for text in (listing.name, listing.hours, listing.price, listing.description)]
    if any(map(_SHUT_IN_A_WORD.search, fields)):
        return True
    own_words = set(re.findall(r"\w+", fields[0]))
    for text in filter(_MAY_BE_SHUT.search, fields):
        for sentence in re.split(r"[.!;] ", text):
            # “The café has closed” says nothing of the castle that it was in.
            said = _SHUT.search(sentence)
            if said and set(re.findall(r"[^\W\d]+", sentence[: said.start()])) <= _OF_ITSELF | own_words:
                return not _has_reopened(sentence)
    return False


def _has_reopened(sentence: str) -> bool:
    until = re.search(r"until (?:\w+ ){0,3}(20\d\d)", sentence)
    return bool(until and int(until[1]) < date.today().year)


def is_event(listing: Listing) -> bool:
    if listing.kind not in ("see", "do", "buy"):
        return False
    name = listing.name.lower()
    if _EVENT_HEADING.search(listing.heading.lower()):
        return True
    if _VENUE.search(name.rpartition(" ")[2]) or "museum" in name:
        return False
    said = listing.kind == "do" and _EVENT_TEXT.search(listing.description[:OPENING_CHARACTERS].lower())
    return bool(_EVENT_NAME.search(name) or said)


def festival_of(listing: Listing) -> Festival | None:
    """Only if it plainly says which month it falls in."""
    for text in (listing.hours, listing.description[: 2 * OPENING_CHARACTERS]):
        said = [word[:3] for word in re.findall(r"\b[A-Z][a-z]+", text) if re.fullmatch(MONTH, word.lower())]
        if months := sorted(set(said), key=MONTHS.index):
            adjacent = MONTHS.index(months[-1]) - MONTHS.index(months[0]) in (0, 1, len(MONTHS) - 1)
            if len(months) > MOST_FESTIVAL_MONTHS or not adjacent:
                return None
            return Festival(name=listing.name, when=",".join(months), approximate=True, description=listing.description)
    return None


def is_service(listing: Listing) -> bool:
    """A tour operator, a cinema, a sports club, a supermarket: useful, but not somewhere to go and see."""
    name, opening = listing.name.lower(), listing.description[:OPENING_CHARACTERS].lower()
    if listing.kind in ("eat", "drink", "sleep") or "museum" in name:
        return False
    if _ERRAND.search(name) or _OPERATOR_TEXT.search(opening) or _TEAM.search(opening):
        return True
    if listing.kind == "do":
        return bool(_OPERATOR.search(name) or _PASTIME.search(name) or _PASTIME_TEXT.search(opening))
    return bool(_ERRAND.search(opening)) if listing.kind == "buy" else name.endswith(" tours")


def with_sound_pins(page: Page) -> list[Listing]:
    """A doubtful pin is taken off, and its listing kept."""
    points = [point for listing in page.listings if (point := listing.point)]
    if not points:
        return list(page.listings)
    reach = min(max(OUTLIER_TIMES * median(map(page.km_to, points)), OUTLIER_KM), FURTHEST_KM)
    middle = middle_of(points)
    compact = median(map(middle.km_to, points)) < CENTRAL_KM / 4
    sharing = Counter((listing.lat, listing.lon) for listing in page.listings if listing.kind == "see")

    def is_sound(listing: Listing) -> bool:
        point = listing.point
        if point is None or page.km_to(point) > reach:
            return False
        if compact and middle.km_to(point) > CENTRAL_KM and _CENTRAL.match(listing.directions.lower()):
            return False
        return listing.kind != "see" or sharing[listing.lat, listing.lon] <= MOST_ON_ONE_PIN

    return [listing if is_sound(listing) else listing.but(lat=None, lon=None) for listing in page.listings]
