"""Undo, exports and charts."""

from planner.reading.counts import count_of
from planner.talk.clause import Clause
from planner.talk.hearing.arranging import BED
from planner.talk.tools.keeping import Export, Redo, Undo
from planner.talk.tools.research import DrawChart, GatherFigures, Subject
from planner.talk.tools.tool import Tool

_UNDO = (
    r"un-?do|revert|roll (?:that |it )?back|reverse (?:that|it|the last)|take (?:that|it) back|restore(?! the PLACE)"
    r"|(?:put|change|switch|set|move|bring) (?:it|that|them|things|everything) back(?! (?:an?|one|two|by|LENGTH"
    r"|(?:to|on|at|for|in on) (?:DAY|TIME))\b)|go back(?: to (?:how|what|the (?:previous|old|last|earlier|way))|$"
    r"| a step| one)|(?:cancel|scrap|scratch|forget) (?:that(?: change)?|(?:the|that) last (?:change|one|bit)"
    r"|what i (?:just )?said)$|ctrl.z"
)
_REGRET = (
    r"roll (?:that|it) back$|(?:cancel|undo) my last change$"
    r"|^(?:that was|(?:i )?made) a mistake|^(?:i(?:'ve)? )?changed my mind$|^(?:i )?didn'?t (?:mean|want"
    r"|ask for) (?:to do )?(?:that|it|to)$"
    r"|(?:back(?: to)?|return it to) (?:the way|how|as) it was|^that'?s not what i (?:meant|wanted"
    r"|asked for|said)|(?:liked|preferred|better) (?:it |the \w+ )?(?:better )?(?:before$|the way|how it)"
)
_FORMATS = {
    "pdf": r"pdf|print\w*",
    "ics": r"calendar|diary|ics|ical|outlook",
    "xlsx": r"spreadsheet|excel|xlsx",
    "csv": r"csv",
    "gpx": r"gpx|osmand|organic maps",
    "kml": r"kml|(?:google|my) maps",
    "html": r"html|web ?page",
    "md": r"markdown",
    "txt": r"txt|(?:plain )?text file|plain text",
    "json": r"json",
}
_EXPORTING = (
    r"export|stick|save|download|send|give|make|get|put|add|print|create|generate|want|need|like|have|sync|please"
)
_CHART = r"charts?|graphs?|plot|visuali[sz]e|diagram|histogram|draw"
_RAIN = r"rain\w*|wet\w*|precipitation|dri?er"
_WARMTH = r"temp(?:erature)?s?|weather|warm\w*|hot(?:ter)?|cold\w*|climate|highs"
_SPENDING = r"spend\w*|costs?|budget|money|expenses?|prices?"


def read_history(clause: Clause) -> list[Tool]:
    if clause.is_just(r"redo(?: (?:that|it|the (?:last )?change))?|(?:do|apply) (?:that|it) again|undo the undo"):
        return [Redo()]
    if not (clause.opens(_UNDO) or clause.has(_REGRET)):
        return []
    count = clause.has(r"(two|2|three|3) (?:changes|steps|things)|last (two|2|three|3)|both|twice")
    return [Undo(times=str(count_of(count[1] or count[2]) or 2)) if count else Undo()]


def read_export(clause: Clause) -> list[Tool]:
    if not clause.has(rf"{_EXPORTING}|^\w+(?: \w+)?$", unless=r"PLACE|tickets?"):
        return []
    wanted: list[Tool] = [Export(suffix=suffix) for suffix, words in _FORMATS.items() if clause.has(words)]
    return wanted or (
        [Export()]
        if clause.opens("export|download|(?:send|give) (?:me|us) a copy|send (?:me|us) the (?:plan|itinerary)")
        else []
    )


def read_chart(clause: Clause) -> list[Tool]:
    compares = clause.has(rf"{_RAIN}|{_WARMTH}") and clause.has(r"compare|vs|versus|by month|monthly|TOWN or TOWN")
    return chart_of(clause) if clause.has(_CHART) or compares else []


def chart_of(clause: Clause) -> list[Tool]:
    by_day = clause.has(r"days?|daily|over time")
    by_month = clause.has(r"months?|monthly|year|annual|seasons?|climate") or clause.has("TOWN", unless="days?|trip")
    subjects: dict[Subject, object] = {
        "rain by month": clause.has(_RAIN) and by_month,
        "temperature by month": clause.has(_WARMTH) and by_month,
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
    figures = GatherFigures(subject=subject, towns=", ".join(clause.all("TOWN")))
    return [figures, DrawChart(kind="line" if is_line else "bar")]
