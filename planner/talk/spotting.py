"""Finds the names of a trip's places within a sentence."""

import re
from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from planner.assist.words import ORDINARY, stem
from planner.atlas.countries import country_by_demonym
from planner.guides.naming import GENERIC, SAME_WORD, SHORTEST_MISSPELT, named_in_full, words_of
from planner.reading.everyday import EVERYDAY_WORDS, FUNCTION_WORDS
from planner.reading.tastes import is_about_a_theme
from planner.reading.words import Span, Words
from planner.trip.place import Place
from planner.trip.text import fold

# Small words that stand inside names.
_LINKS = r"of|the|and|di|de|del|della|dei|du|la|le|al|in|at|to|do|da|dos|das|des|el|van|von"
_AFTER_IS = r"not|an?|got|too|\w+ed|out|off|shut|fine|boring"  # which show that the "'s" is no part of the name
_NAME_OPENINGS = r"place (?:des?|du|de la)|le|la|les|(?:de|het|el|il)(?= )"  # which the guides' words leave out
_NAME_ENDINGS = r"(?<! )-(?:do|in|de|la)"  # as in Eikan-dō
_NO_NAMES = ("ed", "day", "ers")  # "templed", "Sunday", "gardeners"
SHORTEST_PART = 4  # letters, for one word to stand for a longer name
_NOT_SORTS = FUNCTION_WORDS | {
    "hotel",
    "hostel",
    "restaurant",
    "other",
    "activity",
    "trip",
    "day",
    "night",
    "food",
    "city",
    "centre",
    "center",
    "country",
    "town",
    "walk",
}


class Spotter:
    def __init__(self, places: Sequence[Place], towns: Sequence[str]) -> None:
        self.places = places
        self.towns = towns
        self._holders: defaultdict[str, set[int]] = defaultdict(set)
        for index, place in enumerate(places):
            for word in (word for name in (*place.names, place.day_trip, place.kind) for word in words_of(name)):
                self._holders[word].add(index)

    def take_places(self, words: Words) -> list[Span]:
        tokens, found = list(re.finditer(r"[^\W_]+(?:'[^\W_]+)?", words.left)), []
        holders = [self._holders_of(token[0]) for token in tokens]
        first = 0
        while first < len(tokens):
            run = self._run(words, tokens, holders, first)
            last = next(
                (last for last, ids in reversed(run) if self._is_a_name(words, tokens[first : last + 1], ids)), None
            )
            if last is not None:
                is_a_verb = tokens[last][0].endswith("'s") and words.after(tokens[last].end(), _AFTER_IS)
                found.append((tokens[first].start(), tokens[last].end() - (len("'s") if is_a_verb else 0)))
                found[-1] = words.widened(found[-1], before=_NAME_OPENINGS, after=_NAME_ENDINGS)
                words.take(found[-1])
            first = (first if last is None else last) + 1
        return found

    def _holders_of(self, token: str) -> set[int]:
        """The places that have this word in a name, allowing for a slip of the pen."""
        said = words_of(token)
        if not said:
            return set()
        if said[0] in self._holders or len(said[0]) < SHORTEST_MISSPELT or is_everyday(token):
            return self._holders.get(said[0], set())
        same_initial = [word for word in self._holders if word[0] == said[0][0]]  # or "meaning" would be "leaning"
        alike = process.extract(said[0], same_initial, scorer=fuzz.ratio, score_cutoff=SAME_WORD)
        return {index for word, _, _ in alike for index in self._holders[word]}

    @staticmethod
    def _run(
        words: Words, tokens: list[re.Match[str]], holders: list[set[int]], first: int
    ) -> list[tuple[int, set[int]]]:
        """Each token at which a name that starts at the first could end, with the places that it could be."""
        run, shared = [], holders[first]
        for index in range(first, len(tokens) if shared else first):
            gap = words.left[tokens[index - 1].end() : tokens[index].start()] if index > first else ""
            if not re.fullmatch(r"[ .'&-]*", gap):
                break
            if shared & holders[index]:
                shared = shared & holders[index]
                run.append((index, shared))
            elif not re.fullmatch(_LINKS, tokens[index][0]):
                break
        return run

    def _is_a_name(self, words: Words, tokens: list[re.Match[str]], holders: set[int]) -> bool:
        span = (tokens[0].start(), tokens[-1].end())
        typed, places = words.typed(span), [self.places[index] for index in holders]
        said, towns = set(words_of(typed)), {word for town in self.towns for word in words_of(town)}
        if said & towns and said <= towns | _NOT_SORTS:
            return False
        sights = [place for place in places if place.role == "sight"]
        if not sights and len(said) == 1 and not _names_a_business(typed, places):
            return False
        if not sights and typed.islower() and said & {"restaurant", "hotel"} and typed.endswith("s"):
            return False
        has_article = words.before(span[0], r"the|that") is not None
        is_ordinary = all(is_everyday(token[0]) for token in tokens)
        if named_in_full(typed, places) and (len(tokens) > 1 or has_article or not is_ordinary or typed.istitle()):
            return True
        if _is_part_of_another_name(words, span) or words.before(span[0], r"(?:an?|some|any)(?: \w+)?"):
            return False
        if len(said - GENERIC - _NOT_SORTS) > 1 and any(fold(place.name).startswith(fold(typed)) for place in sights):
            return True
        if len(tokens) == 1 and not has_article and (country_by_demonym(typed) or typed.endswith(_NO_NAMES)):
            return False
        if is_ordinary:  # "the market", but not "the markets"
            is_a_sort = said <= GENERIC or any(fold(typed) in fold(place.name) for place in sights)
            return (
                has_article
                and is_a_sort
                and not (is_about_a_theme(typed) and typed.endswith("s"))
                and not said & _NOT_SORTS
            )
        return any(len(word) >= SHORTEST_PART for word in said)


def is_everyday(word: str) -> bool:
    return word in FUNCTION_WORDS or word in EVERYDAY_WORDS or stem(word) in ORDINARY or set(words_of(word)) <= GENERIC


def _names_a_business(word: str, places: Sequence[Place]) -> bool:
    """Restaurants and hotels take any word for a name, so "vegetarian" must not be read as "Il Vegetariano"."""
    names = [words_of(name) for place in places for name in place.names]
    return any(name == words_of(word) or (word.istitle() and words_of(word)[0] in name) for name in names)


def _is_part_of_another_name(words: Words, span: Span) -> bool:
    """As "Museo" is in "Museo Egizio", which the guide does not have."""
    beside = (
        words.before(span[0], r"(?<=\w )([^\W\d_]+)(?= )"),
        words.after(span[1], r"(?:(?:of|di|del) )?([^\W\d_]+)"),
    )
    return any(
        word and words.typed(word.span(1)).istitle() and not is_everyday(word[1]) and not word[1].endswith("day")
        for word in beside
    )
