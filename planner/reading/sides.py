"""The side of a country or region that is meant, as in "northern Italy"."""

from planner.reading.words import AND, TAKEN, Span, Words, compiled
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
_ASIDE = rf"(?:[ ,:({TAKEN}-]|(?:'s|the|just|only|mainly|mostly|but|in|for|on|along)(?!\w))*"
_ENDS = rf"(?= ?(?:$|[,;.!?{TAKEN}]|(?:for|in|on|from|with|by|then|trip|tour|{AND}(?! (?:the )?(?:{_ANY})))(?!\w)))"
_TRAILING = rf"{_ASIDE}(?<!\w)(?P<said>{_SIDES}(?:coast|part|side|half|of the \w+)?(?: only)?\)?)(?<! ){_ENDS}"


def sides_at(words: Words, position: int) -> tuple[tuple[Side, ...], int] | None:
    """The sides that are named here, and where the name that they belong to would start."""
    match = compiled(_SIDES + _OF).match(words.left, position)
    if match is None:
        return None
    is_all_of_it = is_one_of_both_sides(words, position)
    return tuple(side for side in _NAMES if match[side] and not is_all_of_it), match.end()


def sides_after(words: Words, position: int, limit: int) -> tuple[tuple[Side, ...], Span] | None:
    """The sides that follow a name and belong to no other, as in "Spain's south coast", and where they stand."""
    match = compiled(_TRAILING).match(words.left, position)
    if match is None or match.end() > limit or words.after(match.end(), rf", ?(?:{_ANY})"):
        return None
    return tuple(side for side in _NAMES if match[side]), match.span("said")


def is_one_of_both_sides(words: Words, position: int) -> bool:
    """As the second is in "north and south Italy", which means all of it."""
    return words.before(position, rf"(?:{_ANY})(?:,| {AND}| to| ?/)") is not None
