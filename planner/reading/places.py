"""Finds the names of places in a text, and what the sentence does with each: go there, leave from there, or neither."""

import re
from dataclasses import replace

from planner.atlas.countries import country_by_demonym
from planner.atlas.gazetteer import Match
from planner.reading import languages
from planner.reading.counts import COUNT
from planner.reading.cues import (
    BEFORE_A_PERSON,
    FOODS,
    FROM,
    LEADS,
    LIST_JOINS,
    ON_THE_WAY,
    SIGHTS,
    STARTING_IN,
    SURELY_TO,
    THE,
    THEN,
    TO,
    Role,
)
from planner.reading.everyday import EVERYDAY_WORDS, FUNCTION_WORDS
from planner.reading.lengths import UNITS
from planner.reading.mention import Mention
from planner.reading.namesakes import (
    SIZEABLE,
    WELL_KNOWN,
    inside,
    is_plainly_mistyped,
    is_well_known,
    lies_in,
    misspelt,
    places_called,
    served_by_airport,
)
from planner.reading.origins import with_origin_settled
from planner.reading.parts import with_parts
from planner.reading.sides import is_one_of_both_sides, sides_at
from planner.reading.sights import SIGHT_WORDS, find_sights
from planner.reading.tastes import is_about_a_theme
from planner.reading.whereabouts import with_whereabouts_settled
from planner.reading.words import AND, TAKEN, Span, Words, compiled, is_just, simple

MOST_WORDS_IN_A_NAME = 6
MOST_SPELLING_CHECKS = 4  # each one searches the whole gazetteer
MOST_MENTIONS = 60

_CLAUSE_STARTS = rf"(?:^|[,;:.!?({TAKEN}>/&+]|(?:^| )-) ?$"
_CLAUSE_ENDS = (
    rf" ?(?:$|[,;:.!?(){TAKEN}>/&+]|-|(?:for|in|on|from|with|this|next|{AND}|then|trip|please|to|by|over|at)(?!\w))"
)
_AFTER_A_NAME = r"(?:international )?airport|city(?! break)|area"
_ALSO_TOWNS = ("Como", "Van")  # among the function words
_NAME_WORD = r"[^\W\d_]+(?:'(?!s\b)[^\W\d_]{2,})?"
_ELIDED = r"[dl]'|dall'|all'|nell'"


def read_mentions(words: Words, *, is_a_field: bool = False) -> list[Mention]:
    """Takes nothing from `words`, since a name may yet turn out to be a wish. In a field, every name is a place."""
    return _Search(words, is_a_field).mentions()


class _Search:
    def __init__(self, words: Words, is_a_field: bool) -> None:
        self.words = words
        self.is_a_field = is_a_field
        self.spans = [match.span(1) for match in compiled(rf"(?<!\w)(?:{_ELIDED})?({_NAME_WORD})").finditer(words.left)]
        self.found: list[Mention] = []
        self.spelling_checks = 0
        self.sights = {} if is_a_field else {span[0]: span for span in find_sights(words)}
        self.has_capitals = not words.text.isupper() and any(
            self._is_capital(span) for span in self.spans[1:] if span[1] - span[0] > 1
        )

    def mentions(self) -> list[Mention]:
        index = 0
        while index < len(self.spans) and len(self.found) < MOST_MENTIONS:
            mention = self._sight(index) or self._side_of_an_area(index) or self._known(index) or self._unknown(index)
            if mention:
                self.found.append(replace(mention, span=self.words.widened(mention.span, after=_AFTER_A_NAME)))
            index += 1
            while self.found and index < len(self.spans) and self.spans[index][0] < self.found[-1].span[1]:
                index += 1
        found = self.found if self.is_a_field else with_whereabouts_settled(self.words, self.found)
        return with_origin_settled(self.words, with_parts(self.words, found))

    def _plain(self, span: Span) -> str:
        return self.words.plain[slice(*span)]

    def _is_capital(self, span: Span) -> bool:
        return not self.words.typed(span)[0].islower()

    def _runs(self, index: int) -> list[Span]:
        """The stretches of words that start here and could be one name, the longest first."""
        runs = [self.spans[index]]
        for start, end in self.spans[index + 1 : index + MOST_WORDS_IN_A_NAME]:
            gap = self.words.left[runs[-1][1] : start]
            is_short_form = gap.startswith(".") and is_just(r"(?:.*\W)?(?:ste?|mt|ft|\w)", self._plain(runs[-1]))
            if not (is_short_form and len(gap) <= 2) and not is_just(rf"-?|&|'s|[ -]?(?:{_ELIDED})", gap):
                break
            runs.append((runs[0][0], end))
        return runs[::-1]

    def _sight(self, index: int) -> Mention | None:
        span = self.sights.get(self.spans[index][0])
        if span is None or self._role(span) == "origin":
            return None
        name = self.words.typed(span)
        towns = (places_called(word) for word in name.split() if not _is_ordinary(simple(word)))
        return Mention(span, name, next((tuple(town) for town in towns if is_well_known(town)), ()), "sight")

    def _side_of_an_area(self, index: int) -> Mention | None:
        """Unless the whole is a name of its own, as Northern Ireland is."""
        start = self.spans[index][0]
        sides, name_start = sides_at(self.words, start) or ((), -1)
        following = next((later for later, span in enumerate(self.spans) if span[0] == name_start), None)
        for name in self._runs(following) if following else ():
            span, matches = (start, name[1]), places_called(self.words.typed(name))
            if places_called(self.words.typed(span)) or self.words.after(name[1], FOODS):
                return None
            if is_well_known(matches) and matches[0].location.kind != "town":
                areas = tuple(match for match in matches if match.location.kind != "town")
                return self._qualified(Mention(span, self.words.typed(name), areas, self._role(span), sides=sides))
        return None

    def _known(self, index: int) -> Mention | None:
        for span in self._runs(index):
            name, typed = self._plain(span), self.words.typed(span)
            parts = re.findall(r"[\w']+", name)
            is_initials = typed.isupper() and not self.words.text.isupper() and name in ("la", "us")
            is_meant = is_initials or typed in _ALSO_TOWNS
            if (
                FUNCTION_WORDS.issuperset(parts)
                and not is_meant
                and not (name == "us" and self.words.before(span[0], "the"))
            ):
                continue
            if parts[0] == "the" and len(parts) > 1:
                continue
            is_declined = self.words.before(span[0], r"do|we?|ze?|na|в|во|из|на|до|по") is not None
            matches = places_called(typed, may_be_declined=is_declined)
            if matches and (mention := self._judged(span, matches)):
                return mention
        return None

    def _judged(self, span: Span, matches: list[Match]) -> Mention | None:
        words, name = self.words, self._plain(span)
        mention = self._qualified(Mention(span, words.typed(span), tuple(matches), self._role(span)))
        if self.is_a_field:
            return mention
        is_capital = self._is_capital(span)
        is_ordinary = all(map(_is_ordinary, re.findall(r"[\w']+", name))) and mention.typed != "LA"
        if mention.span != span and (not is_ordinary or is_capital or matches[0].prominence >= SIZEABLE):
            return mention
        if " " in name and self._is_part_of_an_area(span, matches[0]):
            return mention
        if not self._is_a_place(span, matches[0], is_ordinary):
            return None
        is_in_a_name = words.after(span[1], f"{SIGHTS}|{FOODS}") or words.before(span[0], rf"(?:{SIGHTS}) (?:of|de|di)")
        if is_in_a_name and mention.role != "origin":
            return replace(mention, role="liked")
        is_minor = matches[0].prominence < WELL_KNOWN
        is_signalled = (
            self._is_cued(span) or self._continues_a_list(span) or (not self.found and self._stands_alone(span))
        )
        return replace(
            mention, is_doubtful=(is_minor or is_ordinary) and not is_signalled and mention.role == "destination"
        )

    def _is_part_of_an_area(self, span: Span, best: Match) -> bool:
        """After New Zealand, "south island" is a name, however ordinary its words."""
        areas = (mention.matches[0].location for mention in self.found if mention.matches)
        is_inside = best.location.kind != "town" and any(lies_in(best.location, area) for area in areas)
        return is_inside and not is_one_of_both_sides(self.words, span[0])

    def _is_a_place(self, span: Span, best: Match, is_ordinary: bool) -> bool:
        words, name = self.words, self._plain(span)
        is_capital = self._is_capital(span)
        if (is_ordinary and words.after(span[1], FOODS)) or words.before(span[0], r"eat|eating|roast|st\.?|saint"):
            return False
        if is_about_a_theme(name) and not (is_capital and best.prominence >= WELL_KNOWN):
            return False
        is_closed = compiled(_CLAUSE_ENDS).match(words.left, span[1]) is not None
        is_placed = is_closed and (self._is_cued(span) or self._continues_a_list(span) or self._stands_alone(span))
        is_marked = is_capital and self.has_capitals and not words.before(span[0], r"^|\w*[.!?;]")
        if words.after(span[1], r"'s") and best.prominence < WELL_KNOWN:
            return False
        if is_ordinary:
            is_its_name = simple(best.location.name) == name or name in ("rio", "turkey")
            is_notable = (is_its_name or " " in name) and best.prominence >= (SIZEABLE if is_capital else WELL_KNOWN)
            if not is_notable or (self.has_capitals and not is_capital and self.found):
                return False
            if (words.after(span[1], "trip") or words.before(span[0], "an?")) and not is_marked:  # "a nice trip"
                return False
            return is_placed or is_marked or (" " in name and best.prominence >= WELL_KNOWN)
        if best.prominence >= WELL_KNOWN and len(name) > 3 and (best.primary or is_capital):
            return True
        if is_marked or (is_capital and is_placed):
            return len(name) > 2 or best.prominence >= WELL_KNOWN
        is_casual = not self.has_capitals or best.prominence >= WELL_KNOWN
        is_tacked_on = bool(self.found) and self.found[-1].span[1] + 1 == span[0]  # "Bali retreat"
        is_sure = is_placed and not is_tacked_on and (best.prominence >= SIZEABLE or (len(name) > 3 and best.primary))
        return is_casual and (is_sure or (best.primary and best.prominence >= WELL_KNOWN))

    def _qualified(self, mention: Mention) -> Mention:
        """Joins "Paris, Texas", "Austin TX" and "Florence, Tuscany, Italy" into one place."""
        end = mention.span[1]
        if kind := self.words.after(end, r"\((country|region|island|town)\)|(state|region|province)"):
            of_kind = tuple(match for match in mention.matches if match.location.kind == (kind[1] or "region"))
            return self._qualified(
                replace(mention, span=(mention.span[0], kind.end()), matches=of_kind or mention.matches)
            )
        is_an_area = bool(mention.matches) and mention.matches[0].location.kind != "town"
        gap = compiled(rf", ?| \(| (?:{'in|of' if is_an_area else 'in'}) (?:the )?| ").match(self.words.left, end)
        index = next((index for index, span in enumerate(self.spans) if gap and span[0] == gap.end()), None)
        for area in self._runs(index) if index is not None else ():
            name, typed = self._plain(area), self.words.typed(area)
            if (len(name) <= 3 and name in FUNCTION_WORDS and not typed.isupper()) or name in EVERYDAY_WORDS - {
                "turkey",
                "china",
                "chile",
            }:
                continue
            narrowed = inside(mention.matches, typed)
            if narrowed and not _are_two_towns(mention, narrowed, typed):
                span = self.words.widened((mention.span[0], area[1]), after=r"\)" if gap and "(" in gap[0] else "")
                return self._qualified(replace(mention, span=span, matches=tuple(narrowed), is_qualified=True))
        return mention

    def _role(self, span: Span) -> Role:
        return "destination" if self.is_a_field else self._role_by_phrase(span) or self._role_by_cue(span)

    def _role_by_phrase(self, span: Span) -> Role | None:
        """Turns of phrase in which the word before the name does not mean what it usually does."""
        if self.words.before(span[0], BEFORE_A_PERSON) or self.words.after(
            span[1], r"and (?:i|me)(?! ?'| want| would| have| love| like| am)"
        ):
            return "aside"
        if (
            self.found
            and self.words.before(self.found[-1].span[0], r"into|in to")
            and self.words.before(span[0], r"(?:and|,)(?: \w+)? (?:out of|(?:home|back|out) from)")
        ):
            return "destination"  # "into Rome and out of Milan"
        if self.words.before(
            span[0], r"(?:just|got|came|been)(?: \w+)? (?:back|home|returned) from|just (?:back|returned) from"
        ):
            return "aside"
        if self.words.before(span[0], rf"{ON_THE_WAY} (?:home|back) from"):
            return "origin"
        is_a_second_stay = self.words.before(span[0], r"(?:back|return\w*) to") and self.words.after(
            span[1], rf"(?:(?:for |\(){COUNT}|\d+) (?:more )?(?:{UNITS})"
        )
        if is_a_second_stay or self.words.before(span[0], r"(?:home|back) from|return\w* from"):
            return "destination"
        if self.words.before(span[0], r"para .*,? do"):  # Portuguese for "from the", but Polish for "to"
            return "origin"
        return None

    def _role_by_cue(self, span: Span) -> Role:
        for role, lead in LEADS:
            cue = self.words.before(span[0], rf"(?:{lead}){THE} ?:?")
            is_portuguese_in = (
                cue and cue[0].strip() == "no" and self.words.before(cue.start(), r"dias|semanas?|férias|noites")
            )
            if cue and TAKEN not in self.words.left[cue.start() : span[0]] and not is_portuguese_in:
                return role
        if self.words.after(span[1], r"(?:(?:as|for|on) a )?day[ -]?trip(?! to)"):
            return "outing"
        if self.words.after(span[1], r"last (?:year|time|summer)"):
            return "aside"
        if self._continues_a_list(span) and self.found[-1].role == "origin":
            return "aside" if self.words.before(span[0], "or") else "destination"
        if self._continues_a_list(span):
            return self.found[-1].role if self.words.before(span[0], rf"{AND}|n?or") else "destination"
        return "destination"

    def _is_cued(self, span: Span) -> bool:
        return self.words.before(span[0], rf"(?:{TO}|{FROM}){THE} ?:?") is not None

    def _continues_a_list(self, span: Span) -> bool:
        return bool(self.found) and is_just(
            LIST_JOINS, self.words.left[self.found[-1].span[1] : span[0]].replace(TAKEN, "#")
        )

    def _stands_alone(self, span: Span) -> bool:
        opens = compiled(_CLAUSE_STARTS).search(self.words.left, max(0, span[0] - 3), span[0])
        return bool(opens and compiled(_CLAUSE_ENDS).match(self.words.left, span[1]))

    def _unknown(self, index: int) -> Mention | None:
        """A name where a place should be: misspelt, or not in the gazetteer."""
        words, first = self.words, self.spans[index]
        if (
            _is_ordinary(self._plain(first))
            and not (self.is_a_field and self._plain(first) not in FUNCTION_WORDS)
            and not self._leads_a_name(index)
        ):
            return None
        span = next(run for run in self._runs(index) if run == first or self._is_one_name(run))
        is_capital, role = self._is_capital(span), self._role(span)
        if (role == "origin" or self.is_a_field) and (served := served_by_airport(words.typed(span))):
            return Mention(span, words.typed(span), tuple(served), role)
        is_cued = words.before(span[0], rf"(?:{SURELY_TO}|{FROM}|{THEN}) ?:?") is not None
        is_listed = self._continues_a_list(span) and self.found[-1].role == "destination"
        is_first = not self.found and not words.left[: span[0]].strip(f" ,{TAKEN}")
        is_closed = compiled(_CLAUSE_ENDS).match(words.left, span[1]) is not None
        if not self.is_a_field:
            if not (is_cued or is_listed or is_first) or (self.has_capitals and not is_capital and not is_first):
                return None
            if len(self._plain(span)) < 3 or is_about_a_theme(self._plain(span)) or words.after(span[1], FOODS):
                return None
        self.spelling_checks += 1
        matches = misspelt(words.typed(span)) if self.spelling_checks <= MOST_SPELLING_CHECKS else []
        mention = Mention(span, words.typed(span), tuple(matches), role)
        if matches:
            is_plain = is_plainly_mistyped(mention.typed, matches[0].location)
            mention = replace(mention, spelling="mistyped" if is_plain else "near")
        if matches or self.is_a_field:
            return self._qualified(replace(mention, is_doubtful=not (is_capital or is_closed or self.is_a_field)))
        is_joined = is_listed and is_closed and words.before(span[0], rf"{AND}|{THEN}")
        is_sure = is_capital and (is_joined or words.before(span[0], rf"from|out of|{STARTING_IN}"))
        return replace(mention, is_doubtful=not is_sure) if is_capital or is_closed else None

    def _leads_a_name(self, index: int) -> bool:
        """As "New" does in "New Yrok"."""
        return is_just(r"new|cape|lake|port|saint|los|las|rio", self._plain(self.spans[index])) and any(
            map(self._is_one_name, self._runs(index)[:-1])
        )

    def _is_one_name(self, run: Span) -> bool:
        parts = self.words.typed(run).split()
        is_plain = not any(
            _is_ordinary(word) or is_well_known(places_called(word)) for word in self._plain(run).split()[1:]
        )
        return is_plain and (
            all(part[0].isupper() for part in parts) or self.is_a_field or (not self.has_capitals and len(parts) == 2)
        )


def _is_ordinary(word: str) -> bool:
    if any(
        word in known
        for known in (FUNCTION_WORDS, EVERYDAY_WORDS, languages.english_months(), languages.full_weekdays())
    ):
        return True
    is_a_nationality = word.endswith(("an", "ans", "ish", "ese", "ch", "ek")) and country_by_demonym(word) is not None
    return (is_a_nationality and not is_well_known(places_called(word))) or is_just(SIGHT_WORDS, word)


def _are_two_towns(mention: Mention, narrowed: list[Match], area_name: str) -> bool:
    """ "Florence, Rome" is a list, though some district of Rome may hold a Florence."""
    area = places_called(area_name)
    is_a_town = bool(area) and area[0].location.kind == "town" and area[0].prominence >= WELL_KNOWN
    best = mention.matches[0]
    return is_a_town and narrowed[0] != best and best.prominence >= WELL_KNOWN and narrowed[0].prominence < SIZEABLE
