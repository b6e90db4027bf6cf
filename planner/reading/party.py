"""Who is travelling: "2 adults", "family of four, kids 6 and 9", "me and 3 friends", "zu zweit"."""

import re
from dataclasses import dataclass

from planner.reading import languages
from planner.reading.asking import quoted
from planner.reading.companions import read_companions, strike_out_absent
from planner.reading.counts import COUNT, count_of
from planner.reading.lengths import UNITS
from planner.reading.people import (
    ADULTS,
    CHILD,
    CHILDREN,
    COUPLES,
    FRIENDS,
    KIND,
    ME,
    MY,
    PEOPLE,
    WITH,
)
from planner.reading.words import AND, Words, is_just
from planner.trip.errors import Refusal

ADULT_AGE = 18
MAX_PEOPLE = 100

COUNTED_PEOPLE = rf"{PEOPLE}|{ADULTS}|{CHILD}|{CHILDREN}|{FRIENDS}|{COUPLES}"

_YEARS_OLD = r"(?:[ -]?(?:years?[ -]olds?|yrs?[ -]olds?|y/?o|years?|yrs?|jahren?|ans|años|anni|anos|jaar|år|lat|лет))"
_AGED = r"(?:aged?s?|who are|are|is|of|im alter von|de|di|van|von)"
_FAMILY = r"family|familie|famille|familia|famiglia|gezin|familj"
_IN_ONE_WORD = {
    1: (
        r"solo(?! (?:ten\w+|quer?\w+|quiero|ho|abbiamo|por|per|un[ao]?)\b)|alone|by myself|on my own|just me"
        r"|only me|allein|alleine|seule?|da sol[oa]|sozinh[oa]"
    ),
    2: r"(?:a |as a )?couple(?! (?:of|days|nights|weeks|hours))|duo|a pair(?! of)|both of us|zu zweit|à deux"
    r"|en amoureux|en pareja|coppia|casal|z'?n tweeën|we[ ]dwoje|вдвоем",
    3: r"trio|zu dritt|z'?n drieën|втроем",
    4: r"zu viert|z'?n vieren|вчетвером",
    5: r"zu fünft",
}
_NOT_PEOPLE_AFTER = (
    rf"{UNITS}|[-/.:]\d|%|k|am|pm|hours?|minutes?|(?:\w+ )?(?:cities|towns|places)|stars?|rooms?|meals?|of|more|or"
)


@dataclass(frozen=True)
class Party:
    adults: int | None = None
    children: int = 0
    ages: tuple[int, ...] = ()
    assumed: tuple[str, ...] = ()
    maybe_more: int = 0  # adults who were named and may not have been counted: "with grandma, 2 adults"


def read_party(words: Words, *, from_afar: bool = False) -> Party:
    """Read after dates, lengths and money, so that the numbers left over can be ages and heads."""
    nobody = words.take_all(
        r"(?:nobody|no[ -]one)(?: is)? (?:travell?ing|going)|for (?:nobody|no[ -]one)|no adults(?![ -]only)"
    )
    if nobody or words.take_all(rf"(?<![\w\0] )(?<![\w\0])-\d+ (?:{PEOPLE}|{ADULTS})|(?<= )-\d+ (?:{PEOPLE}|{ADULTS})"):
        return Party(adults=0)
    words.take_all(rf"(?:no|without|sans|sin|senza|ohne|keine)(?: the| our)? (?:{CHILDREN})")
    words.take_all(rf"(?:under|over) {COUNT}[ -]years?(?: old| of age)?")
    strike_out_absent(words, from_afar)
    # As travel agents write it: "2A 1C", "2+2".
    for short in words.take_all(r"(\d)(?: ?a(?:dl?t?)?[ ,+&]*(?=\d ?c)|\+(?=\d ?(?:[,.;\0]|$)))(\d)(?: ?c(?:hd?)?)?"):
        return Party(int(short[1]), int(short[2]))
    is_family = bool(list(words.find(rf"(?:{_FAMILY})(?![ -]friendly)")))
    company = read_companions(words)
    companions = company.count
    children, ages, is_counted = _children(words)
    grown = sum(age >= ADULT_AGE for age in ages)
    children, ages = children - grown, tuple(age for age in ages if age < ADULT_AGE)
    adults, total = _sum(words, f"{ADULTS}|girls|boys"), _total(words, children)
    in_one_word = [size for size, phrase in _IN_ONE_WORD.items() if words.take_all(phrase)]
    if adults is None and total is not None:
        total += companions if total == 1 else company.on_top
        return _shared_out(total, children if is_counted else None, ages, is_family)
    assumed = () if is_counted or not children else ("children",)
    if adults is not None:
        rest = total - adults if total and total > adults and not is_counted else children
        adds_up = total or adults == companions + 1 > 2
        more = 0 if adds_up else company.apart
        return Party(adults + grown + company.on_top, rest, ages, assumed if rest == children else (), more)
    if companions or in_one_word:
        return Party(
            max([*(size + company.on_top for size in in_one_word), companions + company.is_with_me]) + grown,
            children,
            ages,
            assumed,
        )
    return _implied(words, children, ages, grown, assumed, is_family)


def _implied(
    words: Words, children: int, ages: tuple[int, ...], grown: int, assumed: tuple[str, ...], is_family: bool
) -> Party:
    """The adults, when nobody counted them."""
    if re.search(
        r"honeymoon|flitterwochen|hochzeitsreise|lune de miel|luna d[ei] miel|lua de mel|di nozze", words.plain
    ):
        return Party(2, children, ages, assumed)
    if list(words.find(rf"(?:{ME}) (?:{AND}|{WITH})(?= (?:(?:{MY}|the) )?\0)|single (?:mum|mom|dad|parent)")) and (
        children or grown
    ):
        return Party(1 + grown, children, ages, assumed)
    is_plural = is_family or list(words.find(r"we|our|wir|nous|nosotros|noi|wij|romantic|anniversary|friends"))
    if is_plural or children or grown:
        adults = 1 if not is_plural and re.search(r"\bmy\b", words.plain) else 2
        return Party(adults + grown, children, ages, ("adults", *assumed))
    return Party()


def _shared_out(total: int, children: int | None, ages: tuple[int, ...], is_family: bool) -> Party:
    if children:
        return Party(total - children if total > children else total, children, ages)
    if is_family and total > 2:
        return Party(2, total - 2, assumed=("adults", "children"))
    return Party(total)


def _sum(words: Words, nouns: str) -> int | None:
    counts = []
    for match in words.find(
        rf"(?P<count>{COUNT})(?: ?x)?(?:[ -]|(?<=\d)){KIND}(?:{nouns})|(?:{nouns}) ?[:=] ?(?P<after>\d{{1,9}})"
    ):
        is_a_rate = match["count"] in ("a", "an") and not words.before(match.start(), rf"{AND}|{WITH}")
        if (count := count_of(match["count"] or match["after"])) is not None and not is_a_rate:
            counts.append(count)
            words.take(match.span())
    if not counts:
        return None
    return max(counts) if nouns == PEOPLE else sum(counts)


def _total(words: Words, children: int) -> int | None:
    """Everyone, children included."""
    has_more = list(words.find(rf"(?:{PEOPLE}),? ?{AND}(?= ?(?:(?:{MY}|the|an?) )?\0)"))
    is_with_more = list(words.find(rf"(?:{PEOPLE}),? (?:{WITH})(?= (?:(?:{MY}|the|an?) )?\0)"))
    if (people := _sum(words, PEOPLE)) is not None:
        has_more = has_more or (is_with_more if people <= 2 else [])
        return people + (children if has_more else 0)
    if couples := _sum(words, COUPLES):
        return 2 * couples + children
    groups = rf"(?:{_FAMILY}|group|party|team|groupe|grupo|gruppo|gruppe|groep) (?:of|de|di|von|van)"
    groups += r"|(?:group|party)(?: size)? ?[:=]"
    we_are = (
        r"we are|we're|we will be|we'll be|wir sind|nous sommes|nous serons|on est|on sera|à(?= \d (?:\0|en|pour))"
        r"|somos|seremos|(?:siamo|saremo)(?: in)?|we zijn met"
    )
    for lead in (groups, we_are, r"for|für|pour|para|per|voor"):
        for match in words.find(rf"(?:{lead}) (?P<count>{COUNT})"):
            count = count_of(match["count"])
            is_an_article = count == 1 and match["count"] not in ("1", "one")
            if count is None or is_an_article or words.after(match.end(), _NOT_PEOPLE_AFTER):
                continue
            is_a_stay = match[0].startswith("for") and words.before(match.start(), rf"(?:{UNITS})\W.*then [^,.;]*")
            if lead == groups or (count <= 20 and not is_a_stay):
                words.take(match.span())
                return count + (children if lead not in (groups, we_are) and count <= 2 else 0)
    return None


def _children(words: Words) -> tuple[int, tuple[int, ...], bool]:
    """How many, their ages, and whether the number was given rather than guessed from a plural."""
    count, ages, is_mentioned = 0, [], False
    for match in words.find(
        rf"(?P<age>\d\d?(?:(?:, ?| ?{AND} ?)\d\d?){{0,9}}|{COUNT})(?:[ -]?(?:years?|yrs?"
        rf"|(?P<months>months?))[ -]olds?| ?y/?o)(?P<who> (?:{CHILD}|{CHILDREN}|boy|girl))?"
    ):
        these = [
            age for word in re.findall(r"\w+", match["age"]) if (age := count_of(word)) and word not in ("a", "an")
        ]
        these = [age // 12 for age in these] if match["months"] else these
        is_listed_after = words.before(match.start(), rf"(?:{CHILD}|{CHILDREN})\W*(?:{_AGED} )?(?:an? )?")
        if these and max(these) < ADULT_AGE and not is_listed_after:
            lead = words.before(match.start(), r"two|2")
            ages += these * (2 if lead or match["who"] == " twins" else 1)
            words.take((lead.start() if lead else match.start(), match.end()))
    count = named_by_age = len(ages)
    for match in words.find(
        rf"(?:(?P<count>{COUNT})(?: ?x)?(?: |(?<=\d)))??{KIND}(?P<who>{CHILD}|{CHILDREN})(?![ -]friendly|'s)"
    ):
        number, who = count_of(match["count"]), match["who"]
        if labelled := words.after(match.end(), r"[:=] ?(\d)(?! ?(?:,|and|&) ?\d| ?y)"):
            number = int(labelled[1])
        these, end = _ages_at(words, labelled.end() if labelled else match.end())
        is_ours = words.before(match.start("who"), rf"(?:{MY}|{WITH}|{AND})(?: the)? {KIND}")
        is_other_word = who in ("kind", "son", "barn") and not is_ours and (number is None or match["count"] == "a")
        if is_other_word or (who in ("girls", "boys") and not these and not is_ours):
            continue
        if number is None and not these and not is_ours:
            continue
        number = number if number is not None else 2 if who == "twins" else len(these) or int(is_just(CHILD, who))
        is_mentioned = is_mentioned or not (number or labelled or match["count"] in ("0", "zero"))
        count += number - (named_by_age if number > 1 and number == named_by_age and not these else 0)
        ages += these * (number if len(these) == 1 else 1)
        words.take((match.start() if count_of(match["count"]) is not None else match.start("who"), end))
    return (count, tuple(ages[:count]), True) if count or not is_mentioned else (2, (), False)


def _ages_at(words: Words, position: int) -> tuple[list[int], int]:
    ages: list[int] = []
    lead = rf"[,:(-]? ?(?:{_AGED}:? )?(?:an? (?=\d))?"
    while found := words.after(
        position, rf"{lead}(?P<age>\d\d?|[a-z]{{3,9}})(?P<unit> ?months?(?: old)?|{_YEARS_OLD})?"
    ):
        age = count_of(found["age"])
        is_unread = words.left[found.start("age")] != "\0"
        if (
            age is None
            or not is_unread
            or found["age"] in languages.months()
            or words.after(found.end(), COUNTED_PEOPLE)
        ):
            break
        ages.append(age // 12 if "month" in (found["unit"] or "") else age)
        position, lead = found.end(), rf"(?:,? ?{AND}|,|/) ?(?:an? (?=\d))?"
    return ages, position


def read_adults(typed: str) -> int:
    adults = count_of(Words(typed).plain.strip())
    if adults is None:
        adults = read_party(Words(typed)).adults
    if adults is None:
        raise Refusal(f"{quoted(typed)} is not a number of adults. Give a whole number, such as 2.")
    return adults


def read_children(typed: str) -> tuple[int, tuple[int, ...]]:
    """A count with or without ages ("2", "2 (6, 9)"), or only the ages ("aged 6 and 9")."""
    plain = Words(typed).plain.strip()
    if plain in ("no", "none"):
        return 0, ()
    numbers = [number for word in re.findall(r"-?\w+", plain) if (number := count_of(word)) is not None]
    if not numbers or re.search(r"\d\.\d", plain):
        raise Refusal(f"{quoted(typed)} is not a number of children. Try “2” or “2, aged 6 and 9”.")
    count, *ages = numbers
    is_counted = re.match(r"\w+ ?(?:$|[(:]|,? ?aged?|kid|child)", plain) or count == len(ages)
    if not is_counted or plain.startswith("age"):
        count, ages = len(numbers), numbers
    if len(ages) > count or any(age >= ADULT_AGE for age in ages):
        raise Refusal(f"{quoted(typed)} does not give one age under {ADULT_AGE} for each child.")
    return count, tuple(ages)


def check_party(adults: int, children: int) -> None:
    if adults < 1:
        cause = "Children cannot travel alone" if children else "Nobody is travelling (0 people)"
        raise Refusal(f"{cause}: a trip needs at least one adult.")
    if adults + children > MAX_PEOPLE:
        raise Refusal(f"That is {adults + children:,} people, and the limit is {MAX_PEOPLE}.")
