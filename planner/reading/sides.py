"""The side of a country or region that is meant, as in "northern Italy"."""

from planner.reading.words import AND, Words, compiled
from planner.trip.request import Side

_NAMES: dict[Side, str] = {
    "north": r"north(?:ern)?|nord(?:en)?|norte|noord",
    "south": r"south(?:ern)?|sud(?:en)?|sur(?= de)|sul(?= d)|zuid",
    "east": r"east(?:ern)?|ost(?:en)?|oost|este?(?= d)",
    "west": r"west(?:ern|en)?|ouest|oeste|ovest",
}
_ANY = "|".join(_NAMES.values())
_SIDES = "(?:" + "|".join(f"(?P<{side}>{names})[ -]?" for side, names in _NAMES.items()) + "){1,2}"
_OF = r"(?:coast |parts? )?(?:(?:de l|dell|d)'|(?:of the|of|von|van|de la|de|d[uoa]|della) )?"


def sides_at(words: Words, position: int) -> tuple[tuple[Side, ...], int] | None:
    """The sides that are named here, and where the name that they belong to would start."""
    match = compiled(_SIDES + _OF).match(words.left, position)
    if match is None:
        return None
    is_all_of_it = words.before(position, rf"(?:{_ANY})(?:,| {AND}| to)")  # "north and south Italy"
    return tuple(side for side in _NAMES if match[side] and not is_all_of_it), match.end()
