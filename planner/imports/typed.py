"""Text that is typed or pasted: a list of names, or a confirmation."""

import re
from collections.abc import Iterator

from planner.imports.contents import Item, LeftOut, check_count
from planner.imports.fields import one_line, place_from

LEAST_IN_ONE_LINE = 3  # names; "Uffizi, Florence" is one place
_BULLET = re.compile(r"^\s*(?:(?:[-*+–]\s|[•·▪◦☐☑✓]|\d{1,5}[.)]\s|\[[ xX]?\])\s*)+")
_LINK = re.compile(r"https?://\S+")
_BEFORE_A_NOTE = re.compile(r"\s[-–—]\s|\t")
_BOOKED = re.compile(
    r"\b(?:confirm|booking|reserv|e-?ticket|check-?in|depart|flight|buchung|prenotazion|réserv|vuelo)", re.IGNORECASE
)
_DATED = re.compile(
    r"\b20\d\d\b|\d[/.]\d\d?[/.]\d\d|\d(?:st|nd|rd|th)? ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d",
    re.IGNORECASE,
)
_REFERENCED = re.compile(r"confirm|referen|booking (?:number|code)|reservation|check-?out|arriv|\d:\d\d", re.IGNORECASE)
CONFIRMATION_WITHIN = 6000  # characters


def is_confirmation(text: str) -> bool:
    start = _LINK.sub("", text[:CONFIRMATION_WITHIN])
    is_a_list = sum(bool(_BULLET.match(line)) for line in start.splitlines()) > len(start.split("\n")) / 2
    return not is_a_list and all(cue.search(start) for cue in (_BOOKED, _DATED, _REFERENCED))


def read_names(text: str) -> Iterator[Item]:
    """One to a line, each with a note after a dash and a link if it has them."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) == 1 and not (_LINK.search(text) or _BEFORE_A_NOTE.search(text)):
        names = [name for name in re.split(r"[,;]", lines[0]) if name.strip()]
        lines = names if len(names) >= LEAST_IN_ONE_LINE or ";" in text else lines
    check_count(len(lines))
    for line in lines:
        link = _LINK.search(line)
        words = _BULLET.sub("", _LINK.sub("", line))
        if not link and (words.endswith(":") or re.match(r"#+ ", words)):
            yield LeftOut(one_line(words), "It is a heading.")
            continue
        name, note = [*_BEFORE_A_NOTE.split(words, maxsplit=1), ""][:2]
        fields = {"name": name.strip(" :-"), "note": note, "url": link[0] if link else ""}
        yield from place_from(fields, one_line(line)[:60])
