"""Positions as people and map apps write them."""

import re
import unicodedata
from urllib.parse import unquote_plus

Position = tuple[float, float]  # latitude, longitude

_FIGURE = r"\d+(?:[.,]\d*)?(?:e[-+]?\d{1,2})?|[.,]\d+"
_DEGREES = re.compile(
    rf"""'?(?P<before>[NSEW])?\s*(?P<sign>[-+−–])?\s*(?P<degrees>{_FIGURE})\s*
    (?:°\s*(?:(?P<minutes>{_FIGURE})\s*['′’]\s*(?:(?P<seconds>{_FIGURE})\s*(?:["”]|''|′′)?)?)?)?\s*(?P<after>[NSEW])?""",
    re.IGNORECASE | re.VERBOSE,
)
_DECIMAL = r"(-?\d{1,3}\.\d+)"
# The place's own position comes first; the one after @ is only the middle of the map.
_IN_LINKS = (
    rf"!3d{_DECIMAL}!4d{_DECIMAL}",
    rf"(?:/search/|/place/|[?&](?:q|query|ll)=){_DECIMAL}, ?{_DECIMAL}",
    rf"@{_DECIMAL},{_DECIMAL}",
)
_WELL_KNOWN_TEXT = re.compile(r"POINT\s*Z?\s*\(\s*(\S+)\s+([^\s)]+)", re.IGNORECASE)
_BETWEEN = re.compile(r"\s*;\s*|,\s+|(?<=[NS]),?\s*(?=\d)|,|\s+")
LONGEST = 80  # characters


def position(lat: object, lon: object) -> Position | None:
    """None when it is not a position. Map apps write 0, 0 for one that they do not know."""
    north, east = _degrees(str(lat), "NS"), _degrees(str(lon), "EW")
    if north is None or east is None or abs(north) > 90 or abs(east) > 180 or north == east == 0:
        return None
    return north, east


def position_in(text: str) -> Position | None:
    """Both halves in one text: "43.77, 11.25", or "POINT (11.25 43.77)"."""
    if len(text) > LONGEST:
        return None
    if point := _WELL_KNOWN_TEXT.match(text):
        return position(point[2], point[1])
    text = text.strip("()[] ")
    splits = (position(text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN.finditer(text))
    return next(filter(None, splits), None)


def position_in_link(url: str) -> Position | None:
    plain = unquote_plus(url)
    found = next(filter(None, (re.search(pattern, plain) for pattern in _IN_LINKS)), None)
    return position(found[1], found[2]) if found else None


def name_in_link(url: str) -> str:
    found = re.search(r"(?:/maps/(?:place|search)/|[?&](?:q|query)=)([^/&?#]+)", url)
    return unquote_plus(found[1]) if found else ""


def _plain(text: str) -> str:
    """With ordinary digits, and the minus sign in front where a spreadsheet has put it behind or used brackets."""
    text = unicodedata.normalize("NFKC", text.replace("º", "°")).strip()
    return re.sub(r"^\((.+)\)$|^(.+)-$", r"-\1\2", text)


def _degrees(text: str, sides: str) -> float | None:
    found = _DEGREES.fullmatch(_plain(text)) if len(text) <= LONGEST else None
    if found is None:
        return None
    side = (found["before"] or found["after"] or sides[0]).upper()
    degrees, minutes, seconds = (
        float((found[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    size = degrees + minutes / 60 + seconds / 3600
    is_negative = found["sign"] not in (None, "+") or side == sides[1]
    return (-size if is_negative else size) if side in sides else None
