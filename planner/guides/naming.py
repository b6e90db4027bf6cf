"""Which places a traveller's words name ("the Louvre") or describe ("jazz bars")."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from rapidfuzz import fuzz

from planner.trip.place import Place, PlaceKind, Theme
from planner.trip.text import fold

Words = tuple[str, ...]

SAME_WORD = 84  # rapidfuzz ratio that allows a slip of the pen in a word
SAME_NAME = 89
SHORTEST_MISSPELT = 5  # letters; shorter words must be exact
MOST_NAMESAKES = 4  # a word shared by more places than this, such as the town's name, names none of them

_FILLER = (
    "a an the of and or in at to for with on le la les el il de di del du des i we my our some any good nice best "
    "really lots lot see seeing visit visiting go going trip day must want like love place places spot spots thing "
    "things do stuff too many much"
)
_COMMONPLACE = (
    "tower cathedral basilica hall house centre center national royal old new town city modern contemporary ancient "
    "local traditional night river lake hill mountain island tour walk walking food wine beer coffee tea jazz live "
    "club rooftop design fashion photography anime manga botanical natural war vintage flea fish football sunset"
)
SYNONYMS = {
    "saint": "st", "cathedral": "church", "basilica": "church", "pub": "bar", "club": "bar", "hiking": "hike",
    "shopping": "shop", "neighborhood": "neighbourhood", "theater": "theatre", "cruise": "boat", "animal": "wildlife",
}  # fmt: skip
FILLER = frozenset(_FILLER.split())


@lru_cache(maxsize=20_000)
def words_of(text: str) -> Words:
    """Its telling words, in the singular."""
    singular = (_singular(word) for word in fold(text).split() if word not in FILLER)
    return tuple(SYNONYMS.get(word, word) for word in singular)


def _singular(word: str) -> str:
    if len(word) <= 3:
        return word
    return re.sub(r"(?<=ch|sh)es$|(?<!s)s$", "", re.sub(r"ies$", "y", word))


KINDS = frozenset(words_of(" ".join(get_args(PlaceKind))))
GENERIC = KINDS | frozenset(words_of(" ".join((*get_args(Theme), _COMMONPLACE))))


def named(words: str, places: Sequence[Place]) -> list[Place]:
    """The places that the words name, the most important first. Several may answer to part of a name."""
    return named_in_full(words, places) or _named_in_part(words, places)


def named_in_full(text: str, places: Sequence[Place]) -> list[Place]:
    said = words_of(text)
    if not said or (len(said) == 1 and said[0] in GENERIC):
        return []
    names = [(place, name) for place in places for name in map(words_of, place.names) if name]
    found = (
        [place for place, name in names if "".join(name) == "".join(said)]
        or [place for place, name in names if _is_misspelling(said, name)]
        or _mentioned(said, names)
    )
    return _by_importance(found)


def described(text: str, places: Sequence[Place], by_description: bool = True) -> list[Place]:
    """The places of the sort that the words describe. A kind, such as "bars", need not match if the rest do."""
    said = set(words_of(text))
    if not said:
        return []
    known = [(place, _known_as(place, by_description and not said <= KINDS)) for place in places]
    found = [place for place, words in known if said <= words]
    if not found and by_description and said - GENERIC_ENDINGS:
        found = [place for place, words in known if said - GENERIC_ENDINGS <= words]
    return found


GENERIC_ENDINGS = KINDS | {"tour", "walk", "local", "live"}


def _known_as(place: Place, by_description: bool) -> set[str]:
    labels = (place.kind, place.area, place.day_trip, place.cuisine, *place.themes)
    texts = (*labels, *place.names, place.description, place.order) if by_description else labels
    return {word for text in texts for word in words_of(text)}


def _is_misspelling(said: Words, name: Words) -> bool:
    if len(said) == len(name):
        return all(map(_same_word, sorted(said), sorted(name))) or all(map(_same_word, said, name))
    return not set(said) <= GENERIC and fuzz.ratio("".join(said), "".join(name)) >= SAME_NAME


def _same_word(a: str, b: str) -> bool:
    return a == b or (min(len(a), len(b)) >= SHORTEST_MISSPELT and fuzz.ratio(a, b) >= SAME_WORD)


def _mentioned(said: Words, names: Sequence[tuple[Place, Words]]) -> list[Place]:
    """Whole names within a longer phrase, leaving out any that is only part of a longer name there."""
    phrase = f" {' '.join(said)} "
    found = [(place, f" {' '.join(name)} ") for place, name in names if len(name) > 1 or name[0] not in GENERIC]
    found = [(place, name) for place, name in found if name in phrase]
    return [place for place, name in found if not any(name in other and name != other for _, other in found)]


def _named_in_part(text: str, places: Sequence[Place]) -> list[Place]:
    said = words_of(text)
    if set(said) <= GENERIC:
        return []
    on_trip = [place for place in places if words_of(place.day_trip) == said]
    found = [place for place in places if _answers_to(place, said)]
    return _by_importance(on_trip or (found if len(found) <= MOST_NAMESAKES else []))


def initials_of(place: Place) -> set[str]:
    """ "ysl" and "yslm" for the Yves Saint Laurent Museum. Those with a vowel inside could be any word."""
    initials = "".join(word[0] for word in place.name.split() if word.istitle()).lower()
    return {each for each in (initials, initials[:-1]) if re.fullmatch(r"[a-z][^aeiouy\W]{2,}", each)}


def _answers_to(place: Place, said: Words) -> bool:
    own = {place.kind, *(word for name in place.names for word in (*words_of(name), "".join(words_of(name))))}
    return all(word in initials_of(place) or any(_same_word(word, other) for other in own) for word in said)


def _by_importance(places: Sequence[Place]) -> list[Place]:
    return sorted({place.id: place for place in places}.values(), key=lambda place: -place.importance)
