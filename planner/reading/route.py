"""Sketches the route that a text gives: its origin, and its stops with the nights and days asked for each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from planner.reading.counts import COUNT, count_of
from planner.reading.cues import LIST_JOINS, ON_THE_WAY, STOPOVER, THEN
from planner.reading.dates import When
from planner.reading.lengths import Length
from planner.reading.mention import Mention
from planner.reading.namesakes import WELL_KNOWN, lies_in
from planner.reading.period import Timing
from planner.reading.places import read_mentions
from planner.reading.words import AND, Span, Words, is_just
from planner.trip.location import Location

OUTING_KM = 150
DISTRICT_KM = 12
LONGEST_STOPOVER_DAYS = 5

_IN = rf"(?:(?:{STOPOVER}|layover|with(?: \w+){{1,3}}) )?(?:in|at|à|a|en|em|no|na|i|w|в)(?: the)?"
_BARE_COUNT = r"(?:for |\()?(?P<count>\d\d?)(?= ?(?:[,.;)]|$|then|and))"
_TOWNS = r"cities|towns|städte|villes|ciudades|città|cidades|steden"


@dataclass
class Stop:
    """A destination as named, before its namesakes are told apart."""

    mention: Mention
    link: str = ""  # the words between the stop before and this one
    length: Length | None = None
    when: When | None = None
    towns: int | None = None
    passing: Literal["via", "stopover", "on the way"] | None = None  # how it is named as a break in the journey


@dataclass
class Sketch:
    """The route as the text gives it."""

    stops: list[Stop] = field(default_factory=list)
    origin: Mention | None = None
    wishes: list[str] = field(default_factory=list)
    avoid: list[str] = field(default_factory=list)
    sights: list[Span] = field(default_factory=list)
    in_order: bool = False
    has_company_from_afar: bool = False  # someone who lives elsewhere comes along
    timing: Timing = field(default_factory=Timing)  # what is left for the whole trip, once each stop has taken its own


def sketch_route(words: Words, timing: Timing, *, is_a_field: bool = False) -> Sketch:
    towns = words.take_all(rf"(?P<count>{COUNT}) (?:(?:different|distinct|unique|major|big|other) )?(?:{_TOWNS})")
    mentions = _without_areas_around(_chosen(read_mentions(words, is_a_field=is_a_field), words), words)
    sketch = Sketch(timing=timing, has_company_from_afar=any(mention.is_a_companions for mention in mentions))
    for mention in mentions:
        if mention.role in ("destination", "start"):
            link = words.plain[sketch.stops[-1].mention.span[1] : mention.span[0]] if sketch.stops else ""
            sketch.stops.append(Stop(mention, link.strip()))
        elif mention.role == "sight":
            sketch.sights.append(mention.span)
        elif mention.role == "origin":
            sketch.origin = sketch.origin or mention
        elif mention.role in ("outing", "refused"):
            (sketch.wishes if mention.role == "outing" else sketch.avoid).append(mention.typed)
    visited = {best_guess(stop.mention) for stop in sketch.stops}
    homes = (mention for mention in mentions if mention.role == "home" and best_guess(mention) not in visited)
    sketch.origin = sketch.origin or next(homes, None)
    for match in towns:
        areas = [stop for stop in sketch.stops if any(m.location.kind != "town" for m in stop.mention.matches)]
        if areas and (count := count_of(match["count"])):
            min(areas, key=lambda stop: abs(stop.mention.span[0] - match.end())).towns = count
    if len({best_guess(stop.mention) for stop in sketch.stops}) > 1 or is_a_field:
        route = words.plain[sketch.stops[0].mention.span[1] : sketch.stops[-1].mention.span[0]] if sketch.stops else ""
        sketch.in_order = bool(
            any(Words(route).find(rf"{THEN}|(?:end|finish)\w* (?:in|at)|out of|(?:home|back) from"))
            or ">" in route
            or words.take_all("in th(?:at|is) order")
        )
        if not is_a_field:
            _mark_stopovers(words, sketch)
        _share_out_lengths(words, sketch, is_a_field)
        _share_out_dates(words, sketch)
        _put_stopovers_on_the_way(words, sketch)
    for mention in mentions:
        if mention.role not in ("liked", "sight"):
            words.take(
                words.widened(
                    mention.span,
                    before=r"(?:not|no|skip|avoid|except|day[ -]trips? to)" if mention.role != "destination" else "",
                )
            )
    return sketch


def best_guess(mention: Mention) -> Location | str:
    return mention.matches[0].location if mention.matches else mention.typed


def _km_between(one: Mention, other: Mention) -> float:
    if not one.matches or not other.matches or other.matches[0].location.kind != "town":
        return float("inf")
    return one.matches[0].location.km_to(other.matches[0].location)


def _chosen(mentions: list[Mention], words: Words) -> list[Mention]:
    """Doubtful names and places that are only liked become destinations when there is no other."""
    sure = [m for m in mentions if m.role == "destination" and not m.is_doubtful]
    if not sure:
        known = [m for m in mentions if m.matches]
        fallbacks = (
            [m for m in known if m.role == "outing"],
            [m for m in known if m.role == "liked" and m.matches[0].prominence >= WELL_KNOWN][:1],
            [m for m in known if m.role == "destination"][:1],
            [m for m in known if m.role == "sight"][:1],
            [m for m in mentions if m.role == "destination"][:1],
        )
        sure = next(filter(None, fallbacks), [])
    chosen = []
    for mention in mentions:
        if mention in sure:
            if mention.role == "sight":
                chosen.append(replace(mention, role="outing"))
            is_a_district = any(
                _km_between(mention, other) < DISTRICT_KM
                and other.matches[0].prominence > 5 * mention.matches[0].prominence
                for other in sure
            )
            is_minor = not mention.matches or mention.matches[0].prominence < WELL_KNOWN
            is_a_base = is_minor and len(sure) > 1 and words.before(mention.span[0], r"(?:stay\w*|hotel|sleep\w*) in")
            chosen.append(replace(mention, role="outing" if is_a_district or is_a_base else "destination"))
        elif mention.is_doubtful and mention.role == "destination":
            if any(OUTING_KM / 3 < _km_between(mention, other) < OUTING_KM * 2 for other in sure):
                chosen.append(mention)
            elif words.typed(mention.span)[0].isupper() and words.before(mention.span[0], r"to|in|visit|see"):
                chosen.append(replace(mention, role="sight"))
        elif mention.matches or mention.role == "sight" or (mention.role == "origin" and not mention.is_doubtful):
            chosen.append(mention)
    return chosen


def _without_areas_around(mentions: list[Mention], words: Words) -> list[Mention]:
    """ "Italy: Rome and Florence" is two towns, and the country only says which Rome and which Florence."""
    stops = [mention for mention in mentions if mention.role == "destination" and mention.matches]
    for area in stops:
        place = area.matches[0].location
        if place.kind == "town":
            continue
        held = {
            other.span: within
            for other in stops
            if other.matches != area.matches
            and (
                within := tuple(
                    m for m in other.matches if lies_in(m.location, place) and _could_be(m.prominence, other)
                )
            )
        }
        is_listed = words.before(area.span[0], rf"{AND}|{THEN}") or words.after(area.span[1], rf",? ?(?:{AND}|{THEN})")
        has_more_to_it = words.after(area.span[1], r"(?:,? ?(?:with|including|incl)[^,.;]*|; \d+ )(?:nights?|days?) in")
        is_only_the_start = len(held) == len(stops) - 1 == 1 and words.after(
            next(iter(held))[1], r"first|,? ?(?:and )?then(?! home| back)"
        )
        if held and not (has_more_to_it or is_only_the_start) and not (is_listed and place.kind != "country"):
            words.take(area.span)
            mentions = [replace(m, matches=held.get(m.span, m.matches)) for m in mentions if m.span != area.span]
    return mentions


def _could_be(prominence: float, mention: Mention) -> bool:
    """ "Texas and Paris" is not about Paris, Texas."""
    best = mention.matches[0].prominence
    return best < WELL_KNOWN or prominence * 20 > best


def _mark_stopovers(words: Words, sketch: Sketch) -> None:
    for stop, following in zip(sketch.stops, [*sketch.stops[1:], None], strict=True):
        start, end = stop.mention.span
        if following and words.before(following.mention.span[0], rf"{ON_THE_WAY} (?:to|nach|a|naar)(?: the)?"):
            stop.passing = "on the way"
        elif words.before(start, rf"(?:{STOPOVER}|layover) (?:in|at|à|a|en|em)") or words.after(
            end, rf"stop[ -]?over|layover|{ON_THE_WAY}(?! to)"
        ):
            stop.passing = "stopover"
        elif words.before(start, r"via|by way of|über"):
            stop.passing = "via"
    if all(stop.passing for stop in sketch.stops):  # "a road trip with stops in Lyon and Nice" has nothing to pass to
        for stop in sketch.stops:
            stop.passing = None
    if len(sketch.stops) == 2 and any(stop.passing for stop in sketch.stops):
        sketch.in_order = True


def _put_stopovers_on_the_way(words: Words, sketch: Sketch) -> None:
    """ "Auckland via Hong Kong" names them in the other order."""
    for index, stop in enumerate(list(sketch.stops)):
        if not stop.passing:
            continue
        is_on_the_way_back = words.after(stop.mention.span[1], rf"[^,.;]*?{ON_THE_WAY} (?:back|home)") or words.before(
            stop.mention.span[0], r"(?:back|home|return\w*) via"
        )
        if index and stop.passing != "on the way" and not is_on_the_way_back:
            sketch.stops.insert(index - 1, sketch.stops.pop(index))
        lengths = sketch.timing.lengths
        is_short = len(lengths) == 1 and lengths[0].days <= LONGEST_STOPOVER_DAYS
        if stop.passing == "on the way" and is_short and not stop.length:
            stop.length, sketch.timing = lengths[0], replace(sketch.timing, lengths=[])
    if any(stop.passing for stop in sketch.stops):
        words.take_all(rf"{STOPOVER}|{ON_THE_WAY}")


def _share_out_lengths(words: Words, sketch: Sketch, is_a_field: bool) -> None:
    lengths = []
    for length in sorted(sketch.timing.lengths, key=lambda length: length.span):
        if length.is_for_each_stop:
            for each in sketch.stops:
                each.length = each.length or length
            continue
        stop = _stop_beside(words, length.span, [stop for stop in sketch.stops if not stop.length], sketch.stops)
        stop = stop or _stop_left_after(words, length.span, sketch.stops)
        if stop and not _holds_another(stop, sketch.stops):
            stop.length = length
        else:
            lengths.append(length)
    model = next((stop.length for stop in sketch.stops if stop.length), None)
    if not model and all(words.after(stop.mention.span[1], _BARE_COUNT) for stop in sketch.stops):
        model = Length((0, 0), 0, in_nights=True)  # "Tokyo 4, Kyoto 3"
    for stop in sketch.stops:  # the "2" of "3 nights in Rome, then 2 in Florence"
        bare = words.before(stop.mention.span[0], rf"(?P<count>{COUNT}) (?:more )?{_IN}")
        bare = bare or words.after(stop.mention.span[1], _BARE_COUNT)
        if (
            model
            and not stop.length
            and bare
            and (count := count_of(bare["count"]))
            and words.left[bare.start("count")] != "\0"
        ):
            stop.length = replace(model, days=count * (7 if model.leeway == 1 else 1) + model.in_nights)
            words.take(bare.span())
    timed = [stop for stop in sketch.stops if stop.length]
    if not lengths and len(timed) == 2 and _is_part_of_the_first(words, *timed):
        lengths, timed[0].length = [model] if model else [], None
    # "Rome > Florence > Venice 9 days" gives no single stop its length.
    is_after_all = model and len(sketch.stops) > 2 and model.span[0] == sketch.stops[-1].mention.span[1] + 1
    is_a_stay = is_a_field or (sketch.in_order and not is_after_all)
    if len(timed) == 1 and model and not (lengths or is_a_stay or any(when.last for when in sketch.timing.dates)):
        lengths, timed[0].length = [model], None  # "London for 4 days, and Oxford too"
    sketch.timing = replace(sketch.timing, lengths=lengths)


def _is_part_of_the_first(words: Words, first: Stop, second: Stop) -> bool:
    """ "Paris for a week, with two days in Normandy" is one week in all."""
    if second.passing or not (first.length and second.length) or first.length.days <= second.length.days:
        return False
    return words.before(second.length.span[0], r"with|including|incl\.?|of which") is not None


def _share_out_dates(words: Words, sketch: Sketch) -> None:
    dates = []
    has_several = len(sketch.timing.dates) > 1
    for when in sketch.timing.dates:
        stop = _stop_beside(words, when.span, [stop for stop in sketch.stops if not stop.when], sketch.stops)
        is_fixed = stop and (words.before(stop.mention.span[0], r"be in") or when.role == "on")
        if not has_several and when.last and _stop_left_after(words, when.span, sketch.stops):
            sketch.stops[0].when = when
        elif stop and (is_fixed or (has_several and when.last)):
            stop.when = when
        else:
            dates.append(when)
    sketch.timing = replace(sketch.timing, dates=dates)


def _stop_left_after(words: Words, span: Span, stops: Sequence[Stop]) -> Stop | None:
    """The first stop, if this time is its alone: "Rome for work 3-6 May, then Florence"."""
    if len(stops) < 2 or span[0] < stops[0].mention.span[1] or stops[0].length:
        return None
    return stops[0] if any(Words(words.plain[span[1] : stops[1].mention.span[0]]).find(THEN)) else None


def _holds_another(stop: Stop, stops: Sequence[Stop]) -> bool:
    return not stop.mention.sides and any(
        lies_in(inner.location, outer.location)
        for other in stops
        for inner in other.mention.matches[:1]
        for outer in stop.mention.matches[:1]
    )


def _stop_beside(words: Words, span: Span, free: Sequence[Stop], stops: Sequence[Stop]) -> Stop | None:
    """The one stop that a length or date belongs to. In "5 days in Rome and Florence" it belongs to none."""

    def between(first: Span, second: Span, pattern: str) -> bool:
        return first[1] <= second[0] <= first[1] + 30 and is_just(pattern, words.plain[first[1] : second[0]])

    def is_plain_list(first: Stop, second: Stop) -> bool:
        return between(first.mention.span, second.mention.span, LIST_JOINS) and not between(
            first.mention.span, second.mention.span, rf".*(?:{THEN}).*"
        )

    for link, is_after in ((_IN, False), (r"(?:for|on|from|für|pour|por|per|[:(-])?(?: ?the)?", True), (r":?", False)):
        for stop in free:
            if is_after and between(stop.mention.span, span, link):
                return None if any(is_plain_list(other, stop) for other in stops) else stop
            if not is_after and between(span, stop.mention.span, link):
                return (
                    None
                    if any(is_plain_list(stop, other) and not _has_own_count(words, other) for other in stops)
                    else stop
                )
    return None


def _has_own_count(words: Words, stop: Stop) -> bool:
    return words.after(stop.mention.span[1], r"(?:for |\()?\d\d? (?:nights?|days?)") is not None
