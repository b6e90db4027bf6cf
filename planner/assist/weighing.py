"""Asks a model which known places answer wishes given in free words.

Small models pick sights at chance. So the model also says what theme each wish has, and a pick counts only when the
guide agrees: the place has that theme, or its own words echo the wish. What survives by luck is then at least of the
right kind, and there are never many.
"""

from collections.abc import Sequence
from typing import get_args

from planner.assist.shapes import answered, list_of, one_of, shape
from planner.assist.words import telling_stems
from planner.services.models.chat import Model
from planner.trip.place import Place, Theme
from planner.trip.text import fold

# Nearly every place has one of the two left out, so they would vouch for any pick.
THEMES = [theme for theme in get_args(Theme) if theme not in ("sights", "culture")]
KINDRED_THEMES = ({"nature", "gardens", "outdoors"}, {"music", "nightlife"}, {"food", "markets"})
INSTRUCTIONS = (
    "For each wish of a traveller, give its theme and the listed places that truly fit it, or no places. "
    f"Reply in JSON on one line. Themes: {', '.join(THEMES)}."
)
MOST_WISHES = 5
PLACES_A_WISH = 2
SHORTLIST = 60
SMALL_SHORTLIST = 20
NAME_CHARACTERS = 60
DESCRIPTION_CHARACTERS = 100
TOKENS_A_WISH = 55


async def weigh(model: Model, wishes: Sequence[str], places: Sequence[Place]) -> dict[str, str]:
    """Each matching place's id, with the wish that it answers."""
    keys = {"for_" + fold(wish)[:30].replace(" ", "_"): wish for wish in wishes[:MOST_WISHES] if fold(wish)}
    if not (keys and places):
        return {}
    small = (await model.abilities()).small
    shortlist = _shortlist(list(keys.values()), places, SMALL_SHORTLIST if small else SHORTLIST)
    match = shape("Match", {"theme": one_of(THEMES), "places": list_of(one_of(shortlist), PLACES_A_WISH)})
    lines = (_line(name, place, brief=small) for name, place in shortlist.items())
    answer = await model.ask(
        shape("Matches", dict.fromkeys(keys, match)),
        INSTRUCTIONS,
        "\n".join(["Places:", *lines, "Wishes: " + "; ".join(wish[:NAME_CHARACTERS] for wish in keys.values())]),
        max_tokens=TOKENS_A_WISH * len(keys),
    )
    matches: dict[str, str] = {}
    for key, said in answered(answer).items():
        for place in (shortlist[name] for name in said.places or () if name):
            if _has_theme(place, said.theme) or _echoes(place, keys[key]):
                matches.setdefault(place.id, keys[key])
    return matches


def _shortlist(wishes: Sequence[str], places: Sequence[Place], most: int) -> dict[str, Place]:
    """By name: those that echo a wish, then the best of each theme in turn, so that a rare taste has a candidate."""
    by_importance = sorted(places, key=lambda place: -place.importance)
    rank: dict[str, int] = {}
    for theme in THEMES:
        for position, place in enumerate(place for place in by_importance if theme in place.themes):
            rank[place.id] = min(position, rank.get(place.id, position))
    ordered = sorted(
        by_importance, key=lambda place: (not any(_echoes(place, wish) for wish in wishes), rank.get(place.id, most))
    )
    shortlist: dict[str, Place] = {}
    for place in ordered[:most]:
        shortlist.setdefault(" ".join(place.name.replace('"', "").split())[:NAME_CHARACTERS], place)
    return shortlist


def _has_theme(place: Place, theme: str) -> bool:
    kindred = next((themes for themes in KINDRED_THEMES if theme in themes), {theme})
    return not kindred.isdisjoint(place.themes)


def _echoes(place: Place, wish: str) -> bool:
    return bool(telling_stems(wish) & telling_stems(" ".join((*place.names, place.kind, place.description))))


def _line(name: str, place: Place, *, brief: bool) -> str:
    if not brief:
        return f"{name} ({place.kind}): {place.description[:DESCRIPTION_CHARACTERS]}"
    return name if place.kind in name.lower() else f"{name} ({place.kind})"
