"""Notes and bookings, which are read from the whole message because their commas do not end them."""

import re

from planner.reading.words import simple
from planner.talk.clause import Clause, clause_of
from planner.talk.hearing.arranging import BED, WAY
from planner.talk.hearing.company import ACQUAINTANCE
from planner.talk.hearing.picking import labels_in
from planner.talk.hearing.verbs import ORDER
from planner.talk.memory import Memory
from planner.talk.spotting import Spotter
from planner.talk.tools.bookings import BookedHotel, BookedJourney, BookedVisit
from planner.talk.tools.finding import places_called
from planner.talk.tools.roster import tool_for
from planner.talk.tools.stops import NoteStop
from planner.talk.tools.tool import Tool

_NOTE = (
    r"(?:please |can you |could you )?(?:(?:add|make|put|leave|write|attach|save|stick|pop|set) "
    r"(?:a |this )?(?:quick |little )?)?(?:note|reminder|memo|comment)"
)
_NOTES = (
    rf"{_NOTE} (?:on|to|for|about|against) (?P<place>.+?)(?: ?[:,–—]| -| that says| which says| that| saying| to say"
    rf"| to(?= \w+ )) ?(?P<note>.+)",
    r"(?:put|add|write) [\"“'](?P<note>.+)[\"”'] (?:(?:in|to|as) (?:the|a) notes? )?(?:on|for|of) (?P<place>.+)",
    rf"{_NOTE}:? [\"“'](?P<note>.+)[\"”'] (?:on|to|for) (?P<place>.+)",
    r"(?:for |on )?(?!(?:make|add|leave|put|write) a |(?:can|could) you"
    r"|please)(?P<place>[^:]+?),?"
    r" (?:(?:(?:add|make) a )?note(?: ?:| that| to)|(?:jot|write|note) down:?) ?(?P<note>.+)",
    rf"(?:{_NOTE}(?: that|:)?|(?:write|jot|note) down(?: that)?|remember to(?= bring| take| print| wear| buy)"
    rf"|remind (?:me|us)(?! (?:wh\w+|how|of|if)\b)(?: to| that)?) (?P<note>(?P<place>.+))",
)
_BOOKED = (
    r"(?:i|we|i've|we've|ive|have|just|already|now|^)(?: \w+)? ?(?:booked|reserved|bought|purchased|paid for)"
    r"|(?:is|are|\w*'s|been|all|now) (?:now |all )?(?:booked|reserved|confirmed)|^(?:\w+ ){1,2}(?:booked|bought)"
    r"|(?:have|got|made|hold) (?:\w+ ){0,2}(?:tickets?|reservation|booking|table)"
)
_BOOKING_WORDS = r"(?i)book|reserv|bought|purchas|paid|ticket|table|confirm|\bref"
_NOT_YET = (
    r"(?:not|n't|never)(?: \w+){0,2} (?:booked|reserved|bought|got|have)|\w+n'?t (?:\w+ )?(?:booked|reserved|bought|got"
    r"|have)|fully booked|booked (?:up|out)|if|once|when|cancel\w*|(?:should|would|could)(?:'ve| have)|wish|nearly"
    r"|almost|last (?:year|time)|years ago|thought|thinks?|says?|said"
)
_REFERENCE = re.compile(
    r"(?:(?<!\w)(?=#\w{4})|\b(?:under|reservation|booking|hotel)(?=\W+[a-z]{2,}\d{4})"
    r"|\b(?:ref(?:erence)?"
    r"|confirmation|conf|pnr|locator|code|order(?= (?:number|no|id|#)| ?#?[a-z]*\d)"
    r"|(?:booking|reservation)(?= (?:number|no|id|#)))\b)"
    r"(?:\W+(?:number|no|code|id|is|was|ref|reference)\b)*\W*(?P<code>(?=[a-z-]*\d)[a-z\d][a-z\d/-]{2,}"
    r"|(?-i:[A-HJ-Z]|[A-Z]{2,})\b(?! ?\d)|(?!(?:number|code|soon|later|yet|email)\b)[a-z]{5,8}(?=,|\.?$))",
    re.IGNORECASE,
)
_HOTEL_NAMES = r"inn|lodge|ryokan|resort|suites|hyatt|hilton|marriott|sheraton|ibis|novotel|radisson|ritz|westin"
_ONLY_DETAILS = (
    r"(?:\W*\b(?:oh|sorry|and|it|that|the|our|i|we|was|is|s|cost|price|paid|came|to|in|total|actually|for)\b)*\W*"
)
_ONE_LISTED = r"\b(?:first|second|third|fourth|fifth|sixth)(?= one| option|,|$)|(?<=number )\d|(?<=option )\d"
_FLIGHT_NUMBER = re.compile(r"\b(?:[A-Z]{2}|[A-Z]\d) ?\d{2,4}\b")
_OWN_NAME = re.compile(
    r"(?:(?:booked|reserved|staying|table|room|tickets?)(?: (?:at|for|to|in|into|the|a|room|table))*"
    r"|:) ((?:[A-Z][\w'’&-]* ?(?:(?:de|di|del|la|of) )?)+)"
)


def read_note(text: str, spotter: Spotter, memory: Memory) -> list[Tool]:
    for pattern in _NOTES:
        if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE | re.DOTALL):
            about = clause_of(found["place"], spotter)
            place = about.first("PLACE")
            if found["place"] != found["note"] and (len(about.marked) > 1 or about.opens(ORDER)):
                return []  # "drop it, and note that we are vegan" is two wishes
            if found["place"] == found["note"] and not place:
                return []
            if not place and "note" not in text.lower():
                return []
            place = place or (memory.place if found["place"].lower() in ("it", "that") else found["place"])
            return [NoteStop(place=place, note=found["note"].strip(' "“”'))]
    return []


def read_added_note(text: str, spotter: Spotter, place: str) -> list[Tool]:
    """What follows "and add a note". It goes on the place that it names, or else on the one just spoken of.

    "Note that we are vegan" is no note.
    """
    found = re.fullmatch(
        r"(?is)(?: (?:on|for|to|at) (.+?)| there)?(?: ?[:,]| (?:saying|that says|that|to)\b) ?(.+)", text
    )
    named = clause_of(found[1], spotter).first("PLACE") if found and found[1] else ""
    if not named and text.startswith(" to "):  # "a note to go to the top"
        found = re.fullmatch(r"(?s)() to (.+)", text)
    if not found or not (named or place) or (not named and re.match(r"(?i)(?:we|i)\b", found[2])):
        return []
    return [NoteStop(place=named or place, note=found[2].strip(' "“”'))]


def is_of_a_booking(text: str) -> bool:
    return bool(re.search(rf"{_BOOKING_WORDS}|\d|stay|arriv|leav|land|check", text))


def read_booking(text: str, spotter: Spotter, memory: Memory) -> list[Tool]:
    if amended := _with_more_detail(text, spotter, memory):
        return amended
    if "?" in text or not re.search(_BOOKING_WORDS, text):
        return []
    reference = _REFERENCE.search(text)
    rest = text.replace(reference[0], "") if reference else text
    clause = clause_of(rest, spotter)
    if (
        clause.has(rf"{_NOT_YET}|for (?:her|his|their)(?!$)|^(?:my|our|a) (?:{ACQUAINTANCE})(?!.* (?:us|me|our))")
        or clause.opens(r"what|which|is|are|do|does|have we|did")
        or not (reference or clause.has(_BOOKED))
    ):
        return []
    paid = {"reference": reference["code"] if reference else "", "price": _price(clause)}
    if memory.pending and (listed := labels_in("".join(re.findall(_ONE_LISTED, clause.shape)), memory.pending.choices)):
        if memory.pending.blank == "hotel":
            return [BookedHotel(hotel=listed[0], **paid)]
        return [BookedJourney(journey=listed[0], **paid)]
    own = _OWN_NAME.search(rest)
    name = own[1].strip() if own and own[1].strip() not in (*clause.all("TOWN"), *clause.all("DAY")) else ""
    place = clause.first("PLACE")
    place = "" if name and len(name) > len(place) and place in name else place  # the "Park" of "Park Hyatt"
    is_a_bed = place and all(each.role == "stay" for each in places_called(place, spotter.places))
    number = _FLIGHT_NUMBER.search(re.sub(r"\b[A-Z]{3} ?\d+", "", rest))
    last = memory.last.tool if memory.last and not (place or name) else ""
    if clause.has(WAY) or number or (memory.active == "flight" and last and not clause.has(BED)):
        return [_journey(clause, memory).but(number=number[0] if number else "", **paid)]
    if is_a_bed or clause.has(rf"{BED}|nights|apartment|staying|{_HOTEL_NAMES}") or (memory.active == "hotel" and last):
        town = clause.first("TOWN") or (memory.town if last else "")
        return [BookedHotel(hotel=name or (place if is_a_bed else ""), town=town, **paid)]
    return [BookedVisit(place=place or name or memory.place, day=clause.first("DAY"), when=clause.when, **paid)]


def _with_more_detail(text: str, spotter: Spotter, memory: Memory) -> list[Tool]:
    """The price or the reference of what has just been booked: "it was 420 EUR"."""
    if not (memory.last and memory.last.tool.startswith("booked_") and not memory.pending):
        return []
    reference = _REFERENCE.search(text)
    clause = clause_of(text.replace(reference[0], "") if reference else text, spotter)
    rest = clause.shape.replace(simple(clause.sum), "") if clause.sum else clause.shape
    details = {"reference": reference["code"] if reference else "", "price": clause.sum}
    if not (any(details.values()) and re.fullmatch(_ONLY_DETAILS, rest)):
        return []
    return [tool_for(memory.last.given(**{name: value for name, value in details.items() if value}))]


def _journey(clause: Clause, memory: Memory) -> BookedJourney:
    arrives = clause.first("TIME", after=r"(?:arriv|land|get|reach)\w*(?: (?:in|at|into|TOWN))*|TIME (?:to|-)")
    leaves = next((each for each in clause.all("TIME") if each != arrives), "")
    last = memory.last.arguments.get("way") or memory.last.arguments.get("journey", "") if memory.last else ""
    is_the_chosen = memory.last and memory.last.tool == "choose_way" and not clause.has("TOWN|home|back|both|return")
    journey = clause.text if clause.has(rf"{WAY}|TOWN|home|both") and not is_the_chosen else last
    return BookedJourney(journey=journey, day=clause.first("DAY"), leaves=leaves, arrives=arrives)


def _price(clause: Clause) -> str:
    bare = clause.has(r"(?:for|paid|cost|costs|price) (\d[\d,.]*\d)(?! (?:people|nights|adults))")
    return clause.amounts[0].typed if clause.amounts else bare[1] if bare else ""
