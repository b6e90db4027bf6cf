"""Finds the names of a trip's places within a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from planner.assist.words import ORDINARY, stem
from planner.atlas.countries import country_by_demonym
from planner.guides.naming import GENERIC, KINDS, SAME_WORD, SHORTEST_MISSPELT, initials_of, named_in_full, words_of
from planner.reading.everyday import EVERYDAY_WORDS, FUNCTION_WORDS
from planner.reading.needs import DIETS
from planner.reading.tastes import is_about_a_theme
from planner.reading.words import Span, Words
from planner.talk.calendar import SMALL_NUMBER
from planner.talk.sensing.network import network
from planner.trip.place import Place
from planner.trip.text import fold

# Small words that stand inside names.
_LINKS = r"of|the|and|di|de|del|della|dei|du|la|le|al|in|at|to|do|da|dos|das|des|el|van|von"
_AFTER_IS = r"not|an?|got(?:ta)?|too|\w+ed|out|off|shut|fine|boring"  # which show that the "'s" is no part of the name
_WORD = re.compile(rf"(?<!\w')[^\W_]+(?:'(?!s (?:{_AFTER_IS})\b)[^\W_]+)?")
_NAME_OPENINGS = r"place (?:des?|du|de la)|le|la|les|(?:de|het|el|il)(?= )"  # which the guides' words leave out
_NAME_ENDINGS = r"(?<! )-(?:do|in|de|la)"  # as in Eikan-dō
_NO_NAMES = ("ed", "day", "ers")  # "templed", "Sunday", "gardeners"
SHORTEST_PART = 4  # letters, for one word to stand for a longer name; one fewer after "the"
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
            for word in initials_of(place):
                self._holders[word].add(index)
        names = (fold(name) for place in places if place.role == "sight" for name in place.names)
        self._sight_names = f"| {' | '.join(names)} |"

    def take_places(self, words: Words) -> list[Span]:
        tokens = list(_WORD.finditer(words.left))
        found: list[Span] = []
        for start, end in sorted((*self._by_their_words(words, tokens), *self._to_the_letter(words, tokens))):
            if found and start < found[-1][1]:
                found[-1] = (found[-1][0], max(end, found[-1][1]))
            else:
                found.append((start, end))
        for span in found:
            words.take(span)
        return found

    def _to_the_letter(self, words: Words, tokens: list[re.Match[str]]) -> Iterator[Span]:
        """Two words or more as a name has them, which may all be ordinary: "the walk of fame", "the V&A"."""
        for first, opening in enumerate(tokens):
            for closing in tokens[first + 1 :]:
                span = (opening.start(), closing.end())
                typed = words.typed(span)
                if f" {fold(typed)} " not in self._sight_names or re.search(r"[,;!?]", typed):
                    break
                is_whole = f"| {fold(typed)} |" in self._sight_names and opening[0] != "the"
                is_whole |= opening[0] in ("de", "la", "le", "el") and words.typed(closing.span()).istitle()
                if not (is_whole or FUNCTION_WORDS.isdisjoint((opening[0], closing[0]))) or self._is_a_town(typed):
                    continue
                is_a_sort = is_about_a_theme(closing[0]) and closing[0].endswith("s") and is_everyday(opening[0])
                is_unusual = not (is_everyday(opening[0]) or is_everyday(closing[0]) or re.search(r"\d", typed))
                is_pointed_at = words.before(span[0], "the|that") and not is_a_sort
                if (is_pointed_at or is_unusual or typed.istitle()) and not _is_part_of_another_name(words, span):
                    yield span

    def _is_a_town(self, typed: str) -> bool:
        said, towns = set(words_of(typed)), {word for town in self.towns for word in words_of(town)}
        return bool(said & towns) and said <= towns | _NOT_SORTS

    def _by_their_words(self, words: Words, tokens: list[re.Match[str]]) -> Iterator[Span]:
        holders = [self._holders_of(token[0]) for token in tokens]
        first = 0
        while first < len(tokens):
            run = self._run(words, tokens, holders, first)
            last = next(
                (last for last, ids in reversed(run) if self._is_a_name(words, tokens[first : last + 1], ids)), None
            )
            if last is not None:
                span = (tokens[first].start(), tokens[last].end())
                yield words.widened(span, before=_NAME_OPENINGS, after=_NAME_ENDINGS)
            first = (first if last is None else last) + 1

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

    def _run(
        self, words: Words, tokens: list[re.Match[str]], holders: list[set[int]], first: int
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
            elif tokens[index][0] == "and":  # "Wat Pho and Wat Arun" are two
                shared = {at for at in shared if re.search(" and |&", " ".join(self.places[at].names))}
            elif not re.fullmatch(_LINKS, tokens[index][0]):
                break
        return run

    def _is_a_name(self, words: Words, tokens: list[re.Match[str]], holders: set[int]) -> bool:
        span = (tokens[0].start(), tokens[-1].end())
        typed, places = words.typed(span), [self.places[index] for index in holders]
        said = set(words_of(typed))
        if self._is_a_town(typed) or tokens[0][0] == "no" or (any(DIETS.read(Words(typed))[0]) and len(tokens) == 1):
            return False
        sights = [place for place in places if place.role == "sight"]
        if not sights and len(said) == 1 and not _names_a_business(typed, places):
            return False
        if not sights and typed.islower() and said & {"restaurant", "hotel"} and typed.endswith("s"):
            return False
        has_article = words.before(span[0], r"the|that|our" if typed.istitle() else r"the|that") is not None
        is_ordinary = all(is_everyday(token[0]) for token in tokens)
        is_a_slip = not said <= self._holders.keys()
        if is_a_slip and len(tokens) == 1 and network().knows(stem(tokens[0][0])):  # "convert" is no convent
            return False
        if named_in_full(typed, places) and (len(tokens) > 1 or has_article or not is_ordinary or typed.istitle()):
            return True
        if _is_part_of_another_name(words, span) or words.before(span[0], r"(?:an?|some|any)(?: \w+)?"):
            return False
        if typed.islower() and typed.endswith("s") and words.before(span[0], "two|three|four"):
            return False
        if len(said - GENERIC - _NOT_SORTS) > 1 and any(fold(place.name).startswith(fold(typed)) for place in sights):
            return True
        if len(tokens) == 1 and _is_used_as_a_word(words, span, has_article):
            return False
        if len(tokens) == 1 and not has_article and (country_by_demonym(typed) or typed.endswith(_NO_NAMES)):
            return False
        if is_ordinary:  # "the market", but not "the markets"
            is_a_sort = said <= GENERIC or any(fold(typed) in fold(place.name) for place in sights)
            namesakes = [place for place in sights if fold(typed) in fold(place.name).split()]
            is_the_only_one = said <= KINDS and len(namesakes) == 1 and bool(words.before(span[0], "^|[.,;!?]|no"))
            return (
                (has_article or is_the_only_one)
                and is_a_sort
                and not (is_about_a_theme(typed) and typed.endswith("s") and not (typed.istitle() and namesakes))
                and not said & _NOT_SORTS
            )
        return any(len(word) >= SHORTEST_PART - has_article for word in said)


def _is_used_as_a_word(words: Words, span: Span, has_article: bool) -> bool:
    """ "Three hours" is not the Three Sisters, nor "the grand total" a Grand Palace.

    The examples that the network learnt from name no places, so its vocabulary is one of plain words.
    """
    word, typed = words.plain[slice(*span)], words.typed(span)
    if has_article:
        return (
            typed.islower()
            and not set(words_of(word)) <= KINDS
            and bool(words.after(span[1], "total|amount|plan|way|idea"))
        )
    return bool(re.fullmatch(rf"{SMALL_NUMBER}|(?:grand\w+|granny|nana|mum|mom|dad)(?:'s)?", word)) or (
        typed.islower() and not is_everyday(word) and network().knows(stem(word))
    )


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
