"""Hotels and journeys, which are asked about and asked for in much the same words."""

import re

from planner.reading.needs import MODES
from planner.talk.clause import Clause
from planner.talk.tools.beds import ChangeBeds, ChooseBed, Level, SearchHotels, WhereWeSleep
from planner.talk.tools.bookings import DropBooking, WhatToBook
from planner.talk.tools.journeys import ChooseWay, OurJourneys, SearchJourneys, WayLevel
from planner.talk.tools.manners import Say
from planner.talk.tools.tool import Tool

BED = (
    r"hotels?|hostels?|accomm?odations?|lodgings?|beds?"
    r"|rooms?(?! (?:left )?in (?:the|our|my) budget)|b&bs?|airbnbs?|guesthouses?|ryokans?|riads?|apartments?"
    r"|(?:neighbou?rhood|area) for|to stay$|(?:places?|somewhere|where|areas?|neighbou?rhoods?) (?:\w+ )?to (?:stay"
    r"|sleep)|put us (?:up )?somewhere|(?:nicer|cheaper|better|different) place(?! to)|stay(?:ing)? (?:somewhere"
    r"|some place)|other (?:areas|neighbou?rhoods|districts)"
)
WAY = "|".join(
    (
        *(MODES.phrases[mode] for mode in ("flight", "train", "bus")),
        "ferry|drive|driving|car|journeys?|ways? (?:to TOWN|home|back|there)",
    )
)

_CHEAPER = (
    r"cheap(?:er|est)?|less (?:expensive|pricey)|more affordable|lower[ -]\w+|budget(?! of| is| \d)"
    r"|too (?:expensive|pricey|dear|much)|save|downgrade|inexpensive|spend less"
)
_FINER = (
    r"posh|nicer|better|fancier|posher|finer|smarter|luxur\w+|upgrade|upscale|(?:5|five)[ -]star"
    r"|more (?:comfortable|expensive|upmarket)|splurge"
)
_LOOKING = (
    r"show|list|find|search|look\w*|compare|options?|alternatives?|other|another|different|any\w*|suggest\w*"
    r"|recommend\w*|what|which|where|is there|are there|see|need"
)
_BOOKING = r"^(?:book|reserve|pay for) (?:the|our|it|that)|(?:where|how) (?:\w+ ){1,2}(?:book|pay)|link"
_SLEEPING_AT = (
    r"(?:stay\w*|sleep\w*|based?(?: us)?|put us(?: up)?) (?:at|in)|(?:hotel|base|stay)(?: in TOWN)? to"
    r"|take the hotel in"
)
_OWN_BED = r"(?:stay\w*|sleep\w*) at (?:the )?(?!home|an? )(.+?)(?: in TOWN| instead|$)"
_WHERE_WE_SLEEP = (
    r"(?:where\w*|(?:what|which) (?:area|part|district|neighbou?rhood)) (?:[\w']+ ){0,4}(?:stay\w*|sleep\w*|based)"
    r"|check[ -]?(?:in|out)|(?:get to|reach) the hotel"
    r"|^(?:what|where)(?:'s| is) (?:our|the|my) hotel|(?:which|what) (?:\w+ )?(?:hotel|area|neighbou?rhood) (?:are|is"
    r"|do|did|have|am)|how much .*hotel|(?:our|my) base"
)
_TRAVELLING = (
    r"(?:which|what) airport|(?<!it )(?:get|getting|go|going|travel\w*) (?:from TOWN |back )?"
    r"(?:to TOWN|home|there|between)|land|arrive|depart|airline"
    r"|at the airport|take off|touch down|(?:we|i) (?:leave|get in(?! there)|get home|get back|back in TOWN|home)"
)
_TAKING = r"take|use|go|travel|switch|change|get|catch|prefer|rather|drive|fly|by|instead"
_ONE_JOURNEY = (
    r"^fly (?:from|into|out of)|(?:to|from|between|into|out of) TOWN|home|back|return|outbound|way (?:out|there)"
)
_NOT_A_WAY = rf"{_LOOKING}|DAY|days?|no|not|don'?t|later|earlier|fly\w* (?:\w+ )?(?:from|out of) TOWN(?! to TOWN)"
_OTHER_WAYS = (
    r"options?|alternatives?|other|another|different|compare|search|find|look\w*|show|list|later|earlier|any"
    r"|(?:is|are) there|^(?:flights|trains)(?: to TOWN| home)?$"
)
_OF_A_SORT = (
    r"(?:direct|non-?stop|red[ -]?eye|overnight|night|early|late|PART|connecting|long|sleeper|low[ -]cost)"
    r" (?:flights?|trains?|bus(?:es)?)"
)
_CANCELLING = (
    r"(?:cancel\w*|remove|delete|drop|forget)\b.* (?:booking|reservation)|unbook|(?:booking|reservation)\b.* cancell?ed"
)
_NO_PART_OF_A_BOOKING = r"(?i)\b(?:cancel\w*|remove|delete|drop|forget|bookings?|reservation|my|our|i|we|that|please)\b"


def bed_level(clause: Clause) -> Level:
    return "cheaper" if clause.has(_CHEAPER) else "finer" if clause.has(_FINER) else ""


def way_level(clause: Clause) -> WayLevel:
    return "cheaper" if clause.has(_CHEAPER) else "faster" if clause.has(r"(?:fast|quick)(?:er|est)") else ""


def other_beds(clause: Clause) -> SearchHotels:
    is_of_areas = clause.has(r"areas?|neighbou?rhoods?|districts?|parts? of|PLACE")
    return SearchHotels(town=clause.first("TOWN"), level=bed_level(clause), sort="areas" if is_of_areas else "")


def read_bed_order(clause: Clause) -> list[Tool]:
    town, level = clause.first("TOWN"), bed_level(clause)
    if place := clause.first("PLACE", after=_SLEEPING_AT):
        return [ChooseBed(hotel=place, town=town)]
    if not level and (own := clause.has(_OWN_BED, unless="LENGTH|DAY|least|most")):
        return [ChooseBed(hotel=clause.typed(own, 1), town=town)]
    if not clause.has(BED, unless=r"back|TIME|(?:make|leave|more|no|find|got|any|there) room"):
        return []
    if level and not clause.has(rf"{_LOOKING}|too \w+$"):
        return [ChangeBeds(level=level, town=town)]
    return (
        read_bed_question(clause)
        if level or clause.has(rf"{_LOOKING}|^book|change|switch|^hotels|(?:a|per) night")
        else []
    )


def read_bed_question(clause: Clause) -> list[Tool]:
    town = clause.first("TOWN")
    if clause.has(_WHERE_WE_SLEEP, unless="should|could|can|else|best") or (clause.has(BED) and clause.has(_BOOKING)):
        return [WhereWeSleep(town=town)]
    return [other_beds(clause)] if clause.has(rf"{BED}|{_WHERE_WE_SLEEP}") else []


def read_journey_order(clause: Clause) -> list[Tool]:
    if not clause.has(WAY):
        return []
    if clause.has(_OF_A_SORT):
        return [Say(text="I cannot hold journeys to that, but you can pick one."), SearchJourneys(journey=clause.text)]
    if way_level(clause) or clause.has(rf"{_OTHER_WAYS}|{_BOOKING}", unless="no|not|don'?t|days?"):
        return read_journey_question(clause)
    if clause.has(_TAKING) and clause.has(_ONE_JOURNEY, unless=_NOT_A_WAY):
        return [ChooseWay(way=re.split(r"(?i) (?:instead of|(?:rather )?than) ", clause.text)[0])]
    return []


def read_journey_question(clause: Clause) -> list[Tool]:
    if not clause.has(rf"{WAY}|{_TRAVELLING}"):
        return []
    if way_level(clause) or clause.has(rf"{_OTHER_WAYS}|(?:can|could) we|instead"):
        return [SearchJourneys(journey=clause.text, level=way_level(clause))]
    return [OurJourneys(journey=clause.text)]


def read_buying(clause: Clause) -> list[Tool]:
    if not clause.opens(
        r"buy|purchase|pay for|(?:book|reserve) (?:it|them|that|everything|(?:the )?PLACE|(?:\w+ ){0,2}tickets)"
    ):
        return []
    return [Say(text="I cannot buy or book anything, but I keep what you tell me you have booked."), WhatToBook()]


def read_cancelling(clause: Clause) -> list[Tool]:
    booking = re.sub(_NO_PART_OF_A_BOOKING, "", clause.text).strip(" .!")
    return [DropBooking(booking=booking)] if clause.has(_CANCELLING) else []
