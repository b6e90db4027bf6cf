"""Hotels, journeys, costs, charts, exports and undo: what is asked for in the same words with or without a "?"."""

import re
from typing import Literal

from planner.reading.counts import count_of
from planner.reading.needs import MODES
from planner.talk.clause import SUM, Clause
from planner.talk.tools.beds import ChangeBeds, ChooseBed, Level, SearchHotels, WhereWeSleep
from planner.talk.tools.bookings import DropBooking
from planner.talk.tools.journeys import ChooseWay, OurJourneys, SearchJourneys
from planner.talk.tools.keeping import Export, NoteExpense, Redo, Undo
from planner.talk.tools.money import CutCosts, Upgrade
from planner.talk.tools.research import DrawChart, GatherFigures, Subject
from planner.talk.tools.tool import Tool

BED = r"hotels?|hostels?|accomm?odations?|lodgings?|beds?|rooms?|(?:places?|somewhere|where|areas?|neighbou?rhoods?) (?:\w+ )?to (?:stay|sleep)|(?:nicer|cheaper|better|different) place(?! to)|b&bs?|airbnbs?|guesthouses?"
WAY = rf"{MODES.phrases['flight']}|{MODES.phrases['train']}|{MODES.phrases['bus']}|ferry|driv(?:e|ing)|car|journeys?|airlines?"
CHEAPER = r"cheap(?:er|est)?|less (?:expensive|pricey)|more affordable|lower[ -]\w+|budget|too (?:expensive|pricey|dear|much)|save|downgrade|inexpensive|spend less"
FINER = r"nicer|better|fancier|posher|finer|smarter|luxur\w+|upgrade|upscale|(?:5|five)[ -]star|more (?:comfortable|expensive|upmarket)|splurge"
LOOKING = r"show|list|find|search|look\w*|compare|options?|alternatives?|other|another|different|any\w*|suggest\w*|recommend\w*|what|which|where|is there|are there|see|need|book"

_UNDO = (
    r"undo|revert|roll (?:that |it )?back|reverse (?:that|it|the last)|take (?:that|it) back|restore(?! the PLACE)"
    r"|(?:put|change|switch|set|move) (?:it|that|them|things|everything) back(?! (?:an?|one|two|by|LENGTH|to DAY)\b)"
    r"|go back(?: to (?:how|what|the (?:previous|old|last|earlier|way))|$| a step| one)"
    r"|(?:cancel|scrap|scratch|forget) (?:that|the last (?:change|one)|what i (?:just )?said)$|ctrl.z"
)
_REGRET = r"^that was a mistake|^i changed my mind$|(?:liked|preferred|better) (?:it |the \w+ )?(?:better )?(?:before$|the way|how it)|back (?:the way|how|as) it was"
_FORMATS = {
    "pdf": r"pdf|print\w*",
    "ics": r"calendar|ics|ical|outlook",
    "xlsx": r"spreadsheet|excel|xlsx",
    "csv": r"csv",
    "gpx": r"gpx|osmand|organic maps",
    "kml": r"kml|(?:google|my) maps",
    "html": r"html|web ?page",
    "md": r"markdown",
    "txt": r"txt|(?:plain )?text file|plain text",
    "json": r"json",
}
_CHART = r"charts?|graphs?|plot|visuali[sz]e|diagram|histogram|draw"
_RAIN = r"rain\w*|wet\w*|precipitation|dri?er"
_WARMTH = r"temperatures?|weather|warm\w*|hot\w*|cold\w*|climate|highs"
_SPENDING = r"spend\w*|costs?|budget|money|expenses?|prices?"


def read_history(clause: Clause) -> list[Tool]:
    if clause.is_just(r"redo(?: (?:that|it|the (?:last )?change))?|(?:do|apply) (?:that|it) again|undo the undo"):
        return [Redo()]
    if not (clause.opens(_UNDO) or clause.has(_REGRET)):
        return []
    count = clause.has(r"(two|2|three|3) (?:changes|steps|things)|last (two|2|three|3)|both|twice")
    return [Undo(times=str(count_of(count[1] or count[2]) or 2)) if count else Undo()]


def read_export(clause: Clause) -> list[Tool]:
    wanted: list[Tool] = [Export(suffix=suffix) for suffix, words in _FORMATS.items() if clause.has(words)]
    is_asked = len(clause.shape.split()) <= 3 or clause.has(
        r"export|save|download|send|give|make|get|put|add|print|create|generate|want|need|like|have|sync"
    )
    if clause.has(r"PLACE|tickets?") or not is_asked:
        return []
    return wanted or ([Export()] if clause.opens("export|download") else [])


def read_chart(clause: Clause) -> list[Tool]:
    by_month = clause.has(r"months?|monthly|year|annual|seasons?|climate")
    compares = clause.has(rf"{_RAIN}|{_WARMTH}") and clause.has(r"compare|vs|versus|by month|monthly|TOWN or TOWN")
    if not (clause.has(_CHART) or compares):
        return []
    is_monthly = by_month or (clause.has("TOWN") and not clause.has(r"days?|daily|trip"))
    by_day = clause.has(r"days?|daily|over time")
    subjects: dict[Subject, object] = {
        "rain by month": clause.has(_RAIN) and is_monthly,
        "temperature by month": clause.has(_WARMTH) and is_monthly,
        "rain by day": clause.has(_RAIN),
        "temperature by day": clause.has(_WARMTH),
        "walking by day": clause.has(r"walk\w*|distances?|km|steps"),
        "hotel prices": clause.has(BED) and not by_day,
        "cost by day": clause.has(_SPENDING) and by_day,
        "cost by category": clause.has(rf"{_SPENDING}|categor\w+|breakdown"),
        "sights by day": clause.has(r"sights|stops|busy|activities"),
    }
    subject: Subject = next((subject for subject, is_meant in subjects.items() if is_meant), "")
    is_line = clause.has("line") or (subject.startswith("temperature") and not clause.has("bars?"))
    return [
        GatherFigures(subject=subject, towns=", ".join(clause.all("TOWN"))),
        DrawChart(kind="line" if is_line else "bar"),
    ]


def level_of(clause: Clause) -> Level:
    return "cheaper" if clause.has(CHEAPER) else "finer" if clause.has(FINER) else ""


def read_beds(clause: Clause, is_question: bool) -> list[Tool]:
    town, level = clause.first("TOWN"), level_of(clause)
    place = clause.first(
        "PLACE",
        after=r"(?:stay\w*|sleep\w*|based?(?: us)?|put us(?: up)?) (?:at|in)|(?:hotel|base|stay)(?: in TOWN)? to",
    )
    if place and not is_question:
        return [ChooseBed(hotel=place, town=town)]
    own = clause.has(r"(?:stay\w*|sleep\w*) at (?:the )?(?!home|an? )(.+?)(?: in TOWN| instead|$)")
    if own and not (is_question or level or clause.has("LENGTH|DAY|least|most")):
        return [ChooseBed(hotel=clause.typed(own, 1), town=town)]
    if is_question and clause.has(
        r"where (?:\w+ ){0,3}(?:stay\w*|sleep\w*)|(?:which|what) (?:\w+ )?(?:hotel|area|neighbou?rhood) (?:are|is|do|did|have|am)|check[ -]?(?:in|out)|^(?:what|where)(?:'s| is) (?:our|the|my) hotel"
    ):
        return [SearchHotels(town=town) if clause.has("should|could|can|else|best") else WhereWeSleep(town=town)]
    if not (clause.has(BED) or (level and clause.has(r"stay(?:ing)? (?:somewhere|some place|in a)"))) or clause.has(
        r"back|TIME|(?:make|leave|more|no) room"
    ):
        return []
    if level and not (is_question or clause.has(LOOKING) or clause.has(r"too \w+$")):
        return [ChangeBeds(level=level, town=town)]
    is_asked = level or is_question or clause.has(rf"{LOOKING}|change|switch") or len(clause.shape.split()) <= 3
    return [SearchHotels(town=town, level=level)] if is_asked else []


def read_journeys(clause: Clause, is_question: bool) -> list[Tool]:
    between = clause.has(r"(?:get|getting|go|going|travel\w*) (?:from TOWN |back )?(?:to TOWN|home|there|between)")
    if not (
        clause.has(WAY)
        or (
            is_question
            and (between or clause.has(r"land|arrive|depart|take off|(?:we|i) (?:leave|get in|get home|get back)"))
        )
    ):
        return []
    level: Literal["", "cheaper", "faster"] = (
        "cheaper" if clause.has(CHEAPER) else "faster" if clause.has(r"(?:fast|quick)(?:er|est)") else ""
    )
    is_choice = clause.has(r"take|use|go|travel|switch|change|get|catch|prefer|rather|drive|fly|by|instead")
    is_one_journey = clause.has(
        r"^fly (?:from|into|out of)|(?:to|from|between|into|out of) TOWN|home|back|return|outbound|way (?:out|there)"
    )
    if (
        not is_question
        and is_choice
        and is_one_journey
        and not (level or clause.has(rf"{LOOKING}|DAY|days?|no|not|don'?t|fly\w* (?:\w+ )?(?:from|out of) TOWN"))
    ):
        return [ChooseWay(way=re.split(r"(?i) (?:instead of|rather than) ", clause.text)[0])]
    if level or (
        clause.has(
            r"options?|alternatives?|other|another|different|compare|search|find|look\w*|later|earlier|any|is there|can we|could we|book|instead"
        )
        and (is_question or clause.has(rf"{LOOKING}|later|earlier"))
    ):
        return [SearchJourneys(journey=clause.text, level=level)]
    if clause.has(r"show|list") or clause.is_just(r"(?:flights|trains)(?: to TOWN| home)?"):
        return [SearchJourneys(journey=clause.text)]
    return [OurJourneys(journey=clause.text)] if is_question else []


def read_money(clause: Clause) -> list[Tool]:
    if spent := clause.has(r"(?:spent|paid)\b.*? (?:on|for) (?:the |a )?(.+)"):
        return [NoteExpense(amount=clause.sum, what=clause.typed(spent, 1))] if clause.amounts else []
    percent = clause.has(r"\d+(?:\.\d+)? ?(?:%|per ?cent)")
    less = r"cheaper|less (?:expensive|money|costly)|save|saving|shave|knock|economi[sz]e|spend less|too (?:expensive|pricey|dear|costly)|costs? too much|(?:more|over) (?:than|what) .* (?:pay|spend)|more affordable"
    lowering = (
        r"(?:cut|reduce|lower|trim|bring|get|keep|drop|take|slash)\b.* (?:costs?|price|total|spend\w*|expenses|bill)"
    )
    is_a_ceiling = clause.has(rf"(?:to|under|below|within) {SUM}")
    if not is_a_ceiling and (
        clause.has(rf"{less}|{lowering}|(?:cut|trim|take) {SUM}|^(?:spend )?{SUM}(?: \w+)? less")
        or (percent and clause.has(r"cut|reduce|lower|less|off|down"))
    ):
        return [CutCosts(by=percent[0] if percent else clause.sum or ("50%" if clause.has("half") else ""))]
    if clause.has(
        r"upgrade|fancier|posher|more (?:luxur\w+|upmarket|upscale|premium|comfort\w*)|splash out|treat ourselves|splurge|make it nicer"
    ):
        return [Upgrade()]
    return []


def read_cancelling(clause: Clause) -> list[Tool]:
    if clause.has(
        r"(?:cancel\w*|remove|delete|drop|forget)\b.* (?:booking|reservation)|unbook|(?:booking|reservation)\b.* cancell?ed"
    ):
        return [
            DropBooking(
                booking=re.sub(
                    r"(?i)\b(?:cancel\w*|remove|delete|drop|forget|bookings?|reservation|my|our|i|we|that|please)\b",
                    "",
                    clause.text,
                ).strip(" .!")
            )
        ]
    return []
