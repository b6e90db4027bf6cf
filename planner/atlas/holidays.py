"""Public holidays, from the holidays package."""

from datetime import date

import holidays

from planner.atlas.gazetteer import matches, state_code
from planner.trip.location import Location
from planner.trip.text import fold


def public_holidays(location: Location, first: date, last: date) -> dict[date, str]:
    """The holidays from first to last inclusive, in order and in English, with the town's or state's own."""
    try:
        national = holidays.country_holidays(location.country)
    except NotImplementedError:
        return {}
    calendar = holidays.country_holidays(
        location.country,
        subdiv=_subdivision(location, national),
        years=range(first.year, last.year + 1),
        language=_english(national),
    )
    return {day: name for day, name in sorted(calendar.items()) if first <= day <= last}


def _subdivision(location: Location, national: holidays.HolidayBase) -> str | None:
    if (code := state_code(location)) in national.subdivisions:
        return code
    codes = {fold(name): code for name, code in national.subdivisions_aliases.items()}
    if by_state := codes.get(fold(location.admin)):
        return by_state
    # Italy's holidays go by province, and a province has the local name of its chief town.
    own_names = (code for name, code in codes.items() if _goes_by(location, name))
    return next(own_names, None)


def _goes_by(location: Location, name: str) -> bool:
    return any(match.primary and match.location.name == location.name for match in matches(name, location.country)[:1])


def _english(calendar: holidays.HolidayBase) -> str:
    """The country's own English where it has one: Labour Day in Canada."""
    own = calendar.default_language or ""
    return own if own.startswith("en") else "en_US"
