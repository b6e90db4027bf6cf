"""Ranks a guide's sights for one traveller, and says why each stands where it does."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType

from planner.guides.naming import described, named, named_in_full
from planner.trip.place import Place, PlaceKind, Theme
from planner.trip.plan import Pick
from planner.trip.request import Purpose, Request
from planner.trip.text import listed, sentences

ICON, HIGHLIGHT, GOOD = 4.75, 3.75, 2.75  # the least importance of each
IMPORTANCE_POWER = 1.8  # spreads importance from 1 to 5 over scores from 0.6 to 10
MUST_SEE_SCORE = 20
BEST_ANSWER_SCORE = 10  # the least for the best match to a wish such as "jazz bars", so that the trip has one

# Each of these multiplies the score.
INTEREST = 1.45
FURTHER_INTEREST = 1.1
WISH = 1.7
PURPOSE = 1.2
GREAT_FOR_CHILDREN = 1.4
LONG_FOR_CHILDREN = 0.7
FOR_CHILDREN_ONLY = 0.65
STEP_FREE = 1.15
PARTLY_DISLIKED = 0.6
SEEN_BEFORE = 0.4

CHILD_PATIENCE_MINUTES = 90  # in a museum or gallery
AKIN: dict[Theme, tuple[Theme, ...]] = {"adventure": ("outdoors", "sport")}  # few sights in a city are adventures
PURPOSE_THEMES: dict[Purpose | None, tuple[Theme, ...]] = {
    "romantic": ("romance", "views", "gardens"),
    "adventure": ("adventure", "outdoors", "nature"),
    "family": ("family", "wildlife", "science"),
}
KIND_THEMES: dict[PlaceKind, tuple[Theme, ...]] = {
    "museum": ("museums",), "gallery": ("museums", "art"), "church": ("religion",), "temple": ("religion",),
    "shrine": ("religion",), "mosque": ("religion",), "synagogue": ("religion",), "market": ("markets",),
    "shop": ("shopping",), "park": ("gardens",), "garden": ("gardens",), "viewpoint": ("views",), "beach": ("beaches",),
    "nature": ("nature", "outdoors"), "hike": ("nature", "outdoors"), "zoo": ("wildlife",), "aquarium": ("wildlife",),
    "spa": ("wellness",), "stadium": ("sport",), "bar": ("nightlife",), "ruins": ("history",),
}  # fmt: skip
CHILDRENS_KINDS = ("zoo", "aquarium", "theme-park")


def rank(
    places: Sequence[Place], request: Request, stay: int, favoured: Mapping[str, str] = MappingProxyType({})
) -> tuple[Pick, ...]:
    """Best first. `favoured` maps the ids of places to a reason for preferring them."""
    must_see: set[str] = set()
    best_answers: set[str] = set()
    wished = dict(favoured)
    for wish in request.wishes:
        must_see |= {place.id for place in named_in_full(wish, places) or named(wish, places)[:1]}
        matches = named_in_full(wish, places) or [*named(wish, places), *described(wish, places)]
        wished |= {place.id: f"You asked for “{wish}”" for place in matches}
        best_answers |= {place.id for place in sorted(matches, key=lambda place: -place.importance)[:1]}
    avoided = {place.id: words for words in request.avoid for place in _avoided(words, places)}

    picks = []
    for place in places:
        if place.id in must_see:
            score = MUST_SEE_SCORE + place.importance
            picks.append(Pick(place=place, stay=stay, score=score, why="You asked to see it.", must_see=True))
        else:
            pick = _scored(place, request, stay, wished.get(place.id, ""))
            score = max(pick.score, BEST_ANSWER_SCORE) if place.id in best_answers else pick.score
            picks.append(pick.but(score=score, unwanted=_objection(place, request, avoided.get(place.id, ""))))
    return tuple(sorted(picks, key=lambda pick: (bool(pick.unwanted), -pick.score)))


def unmatched_wishes(places: Sequence[Place], request: Request) -> list[str]:
    return [wish for wish in request.wishes if not (named(wish, places) or described(wish, places))]


def themes_of(place: Place) -> tuple[Theme, ...]:
    return tuple(dict.fromkeys((*place.themes, *KIND_THEMES.get(place.kind, ()))))


def _avoided(words: str, places: Sequence[Place]) -> list[Place]:
    """A description is trusted only when nothing else matches, since it may say "away from the crowds"."""
    by_label = named(words, places) or described(words, places, by_description=False)
    return by_label or [place for place in described(words, places) if place.importance < ICON]


def _scored(place: Place, request: Request, stay: int, wish: str) -> Pick:
    score = 10 * (place.importance / 5) ** IMPORTANCE_POWER
    reasons = [_standing(place, request)]
    for factor, reason in [(WISH, wish)] * bool(wish) + list(_leanings(place, request)):
        score *= factor
        reasons.append(reason)
    why = sentences(reasons)
    return Pick(place=place, stay=stay, score=round(score, 2), why=why)


def _standing(place: Place, request: Request) -> str:
    if place.source.kind == "model":
        return "Suggested by the model, not verified"
    if place.importance >= ICON:
        return "An icon, not to be missed on a first visit" if request.first_visit else "An icon, worth seeing again"
    if place.importance >= HIGHLIGHT:
        return "One of the highlights"
    return "Well worth a visit" if place.importance >= GOOD else "A lesser-known find"


def _leanings(place: Place, request: Request) -> Iterator[tuple[float, str]]:
    """What draws this traveller to a place or away from it: a factor on its score, and the reason to show."""
    themes = themes_of(place)
    if liked := [theme for theme in request.interests if {theme, *AKIN.get(theme, ())} & set(themes)]:
        yield INTEREST * FURTHER_INTEREST ** (len(liked) - 1), f"Fits your interest in {_in_words(liked)}"
    if set(themes) & set(PURPOSE_THEMES.get(request.purpose, ())):
        yield PURPOSE, f"Suits {'an' if request.purpose == 'adventure' else 'a'} {request.purpose} trip"
    if set(themes) & set(request.dislikes):
        yield PARTLY_DISLIKED, ""
    if request.children and place.for_children == "great":
        yield GREAT_FOR_CHILDREN, "Great with children"
    elif request.children and "museums" in themes and place.minutes > CHILD_PATIENCE_MINUTES:
        yield 1 if place.importance >= ICON else LONG_FOR_CHILDREN, ""
    elif not request.children and not liked and place.kind in CHILDRENS_KINDS:
        yield FOR_CHILDREN_ONLY, ""
    if request.limited_mobility and place.step_free:
        yield STEP_FREE, "Step-free"
    if not request.first_visit and place.importance >= ICON:
        yield SEEN_BEFORE, ""


def _objection(place: Place, request: Request, avoided_as: str) -> str:
    if avoided_as:
        return f"You would rather skip “{avoided_as}”."
    # An icon is ruled out by what it is, but not by a side of it: a palace is no museum for having one.
    essence = (*KIND_THEMES.get(place.kind, ()), *place.themes[:1]) if place.importance >= ICON else themes_of(place)
    if disliked := [theme for theme in request.dislikes if theme in essence]:
        return f"You would rather skip {_in_words(disliked)}."
    if request.children and (place.for_children == "no" or place.kind == "bar"):
        return "It does not suit children."
    if request.limited_mobility and (place.step_free is False or (place.kind == "hike" and not place.step_free)):
        return "It has steps or rough ground."
    return ""


def _in_words(themes: Sequence[Theme]) -> str:
    return listed(theme.replace("-", " ") for theme in themes)
