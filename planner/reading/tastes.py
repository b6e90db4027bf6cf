"""Likes and dislikes: themes, and wishes in the traveller's own words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from planner.reading.everyday import FUNCTION_WORDS
from planner.reading.negation import DISLIKING, is_negated
from planner.reading.themes import THEME_EXAMPLES, THEME_NAMES
from planner.reading.words import CONTEXT_CHARACTERS, TAKEN, Span, Words, compiled, is_just, simple
from planner.trip.place import Theme

MAX_WORDS_IN_A_WISH = 7

LIKING = (
    r"loves?|(?<!would )(?<!'d )(?<!something )(?<!somewhere )likes?|enjoys?|adore"
    r"|(?<!fly )(?<!flying )(?<!flight )(?<!arrive )(?<!arriving )(?<!get )(?<!go )into(?! account)"
    r"|interested in|interests?(?: are| include)?"
    r"|keen on|fans? of|obsessed with|lots of|plenty of|focus(?:ed|ing)? on|lieben?|mögen|mag|interessieren uns für"
    r"|aime|aimons|adorons|gustan?|encantan?|piace|piacciono|amiamo|adoro|adoramos|gost(?:o|amos) de|houden van"
)
SEEING = (
    r"must[ -](?:sees?|visit|do)|see|visit|try|miss|day[ -]trips? to|sehen|voir|visiter|ver|visitar|vedere|visitare"
)
_REFUSING = (
    rf"{DISLIKING}|already (?:seen|done|visited)|no(?! more than| idea| rush| limit| need| thanks)|nothing"
    r"|keine?|pas de"
)
_END_OF_LIST = (
    rf"(?<!st)(?<!mt)[.;!?](?!\w)|;|{TAKEN}|\)|$| - "
    r"|(?<!\w)(?:but|because|so|we|i|she|he|they|my|our|please|while|when|if|which|aber|mais|pero|budget|not|with"
    rf"|{LIKING}|{SEEING}|{_REFUSING})(?![\w-])"
)
_BETWEEN_ITEMS = r" ?(?:,|/|:|(?<!\w)(?:and|&|or|plus|und|et|y|e|en|as well as)(?= )) ?"
_LEADING = (
    r"(?:(?:to (?:see|visit|go to|do|try|eat)|some|any|also|maybe|especially|really|a bit of|too many|more|of|go to) )*"
)
_TRAILING = (
    r"(?: (?:too|a lot|as well|at all|etc|there|in|on|for|at|from|to|during|and|a|the|is|are|by|thanks|around|with))*$"
)
_NOT_A_WISH = r"(?:to|it|that|this|you|how|what|split|have|need|want|would|will|can|prefer|stay|travel|go|keep)(?: .*)?"


@dataclass
class Tastes:
    interests: list[Theme] = field(default_factory=list)
    dislikes: list[Theme] = field(default_factory=list)
    wishes: list[str] = field(default_factory=list)
    avoid: list[str] = field(default_factory=list)

    def note(self, typed: str, *, is_wanted: bool) -> None:
        """A theme's own name is only that theme. Anything narrower is kept as typed, too."""
        named = [
            theme
            for theme, names in THEME_NAMES.items()
            if is_just(rf"(?:the |les |la |le |los |el |i )?(?:{names}|{theme})", typed)
        ]
        if not named:
            _add(self.wishes if is_wanted else self.avoid, typed)
        if is_wanted:
            for theme in named or _themes_within(typed):
                _add(self.interests, theme)
        else:
            for theme in named:
                _add(self.dislikes, theme)


def _add(items: list[str] | list[Theme], item: str) -> None:
    if item.lower() not in [other.lower() for other in items]:
        items.append(item)  # type: ignore[arg-type]


def _themes_within(typed: str) -> list[Theme]:
    """None for a name: wanting to see the British Museum says little about museums at large."""
    if sum(word.istitle() for word in typed.split()) > 1 or simple(typed).startswith("the "):
        return []
    return [theme for _, theme in _theme_words(Words(typed))]


def _theme_words(words: Words) -> list[tuple[Span, Theme]]:
    found = [
        (match.span(), theme)
        for table in (THEME_NAMES, THEME_EXAMPLES)
        for theme, names in table.items()
        for match in words.find(names)
    ]
    longest_first = sorted(found, key=lambda item: (item[0][0], -item[0][1]))
    kept: list[tuple[Span, Theme]] = []
    for span, theme in longest_first:
        if not kept or span[0] >= kept[-1][0][1]:
            kept.append((span, theme))
    return kept


def read_tastes(words: Words, tastes: Tastes, sights: Sequence[Span] = ()) -> None:
    """Read last, when what is left after "we love" or "no" can only be tastes."""
    _read_cued_lists(words, tastes)
    for must in words.find(r"(?:is|are) (?:an? )?(?:absolute )?must(?:s|[ -](?:see|do)s?)?"):
        clause = compiled(rf"[^,.;!?{TAKEN}]*$").search(
            words.left, max(0, must.start() - CONTEXT_CHARACTERS), must.start()
        )
        words.take(must.span())
        for span in list(_items(words, clause.start() if clause else must.start())):
            tastes.note(words.typed(span), is_wanted=True)
            words.take(span)
    for span in sights:
        if TAKEN not in words.left[slice(*span)]:
            tastes.note(words.typed(span), is_wanted=not is_negated(words, span))
            words.take(span)
    for span, _ in _theme_words(words):
        if (
            not words.before(span[0], r"(?:for|on|including|incl|excluding|near)(?: the)?")
            or words.plain[slice(*span)] != "food"
        ):
            tastes.note(words.typed(span), is_wanted=not is_negated(words, span))
            words.take(span)


def _read_cued_lists(words: Words, tastes: Tastes) -> None:
    for cue in words.find(rf"(?P<no>{_REFUSING})|{LIKING}|{SEEING}"):
        items = list(_items(words, cue.end()))
        for span in items:
            is_wanted = not (is_negated(words, span) or cue[0].startswith("already"))
            if cue["no"] and is_wanted:
                break
            tastes.note(words.typed(span), is_wanted=is_wanted)
            words.take((cue.start(), span[1]))


def _items(words: Words, start: int) -> Iterator[Span]:
    stop = compiled(_END_OF_LIST).search(words.left, start)
    end = stop.start() if stop else start
    marks = list(compiled(_BETWEEN_ITEMS).finditer(words.left, start, end))
    for first, last in zip(
        [start, *(mark.end() for mark in marks)], [*(mark.start() for mark in marks), end], strict=True
    ):
        item = (
            compiled(rf" ?{_LEADING}(.*?) ?{_TRAILING}").match(words.left[first:last].rstrip())
            if last - first < 200
            else None
        )
        if not item or not item[1]:
            continue
        item_words = re.findall(r"[\w']+", item[1])
        if is_just(_NOT_A_WISH, item[1]) or len(item_words) > MAX_WORDS_IN_A_WISH:
            return
        if not FUNCTION_WORDS.issuperset(item_words):
            yield first + item.start(1), first + item.end(1)


def read_list(typed: str, *, is_wanted: bool) -> Tastes:
    """A field of likes, or of dislikes, with commas between them."""
    tastes = Tastes()
    for part in re.split(r"[,;\n]", typed):
        halves = re.split(r" and | or ", part)
        are_themes = all(_theme_words(Words(half)) for half in halves) and part.islower()
        for item in halves if are_themes else [part]:
            item = re.sub(r"^(?:and|(?:we |i )?(?:love|like)|must[ -]see) ", "", item.strip(), flags=re.IGNORECASE)
            refused = re.match(r"(?:no|not|avoid|skip) (.+)", item, re.IGNORECASE)
            if item:
                tastes.note(refused[1] if refused else item, is_wanted=is_wanted and not refused)
    return tastes


def is_about_a_theme(typed: str) -> bool:
    return any(is_just(names, typed) for table in (THEME_NAMES, THEME_EXAMPLES) for names in table.values())
