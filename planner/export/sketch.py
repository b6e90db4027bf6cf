"""A day's map as SVG: its route and numbered pins among the neighbourhoods and landmarks around them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

from planner.export.document import Chapter
from planner.export.xml_text import xml_safe
from planner.trip.location import Point
from planner.trip.trip import Trip
from planner.trip.units import KM_PER_DEGREE

WIDTH, HEIGHT, MARGIN = 720, 280, 30
PIN = 11  # radius
SMALLEST_SPAN_KM = 0.8
SCALE_BARS_KM = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100)
LETTER_WIDTH = 6.2
MOST_LANDMARKS = 10
PAPER, INK, FAINT = "#f4f1e8", "#1b2627", "#6f7876"

Spot = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    centre: Point
    pixels_a_km: float

    def spot(self, point: Point) -> Spot:
        east, north = _km_from(self.centre, point)
        return WIDTH / 2 + east * self.pixels_a_km, HEIGHT / 2 - north * self.pixels_a_km


def sketch(chapter: Chapter, trip: Trip) -> str:
    """Empty when the day has no located stop to show."""
    pins = [(visit.number, point) for visit in chapter.visits if visit.number and (point := visit.stop.point)]
    day = next((day for day in trip.days if day.date == chapter.day), None)
    if not pins or day is None or day.stay is None:
        return ""
    # On a day trip the bed is far away, and would shrink the sights to a dot.
    away = any(visit.stop.kind == "journey" and not visit.stop.fixed for visit in chapter.visits)
    bed = None if away else trip.beds[day.stay].place.point
    route = [point for point in (bed, *(point for _, point in pins), bed) if point]
    frame = _frame(route)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {HEIGHT}")
    svg.attrib |= {"font-family": "Inter, sans-serif", "text-anchor": "middle", "role": "img"}
    _add(svg, "rect", width=WIDTH, height=HEIGHT, rx=8, fill=PAPER)
    spots = _spread([frame.spot(point) for point in (*filter(None, [bed]), *(point for _, point in pins))])
    _surroundings(svg, frame, trip, day.stay, spots)
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in (*spots, *spots[: bool(bed)]))
    _add(svg, "polyline", points=line, fill="none", stroke=chapter.colour, stroke_width=2, stroke_dasharray="5 4")
    labels = [*[("H", INK)][: bool(bed)], *((str(number), chapter.colour) for number, _ in pins)]
    for (x, y), (label, colour) in zip(spots, labels, strict=True):
        _add(svg, "circle", cx=x, cy=y, r=PIN, fill=colour, stroke="#fff", stroke_width=2)
        _add(svg, "text", label, x=x, y=y + 4.3, fill="#fff", font_size=12, font_weight=600)
    _scale_bar(svg, frame, "H is your base. " if bed else "")
    return tostring(svg, encoding="unicode")


def _km_from(centre: Point, point: Point) -> Spot:
    degrees_east = (point.lon - centre.lon + 180) % 360 - 180
    return degrees_east * KM_PER_DEGREE * math.cos(math.radians(centre.lat)), (point.lat - centre.lat) * KM_PER_DEGREE


def _frame(points: list[Point]) -> Frame:
    first = points[0]
    easts, norths = zip(*(_km_from(first, point) for point in points), strict=True)
    lat = first.lat + (min(norths) + max(norths)) / 2 / KM_PER_DEGREE
    lon = first.lon + (min(easts) + max(easts)) / 2 / KM_PER_DEGREE / math.cos(math.radians(first.lat))
    wide, tall = (max(max(values) - min(values), SMALLEST_SPAN_KM) for values in (easts, norths))
    scale = min((WIDTH - 2 * MARGIN) / wide, (HEIGHT - 2 * MARGIN) / tall)
    return Frame(Point(lat=lat, lon=(lon + 180) % 360 - 180), scale)


def _spread(spots: list[Spot]) -> list[Spot]:
    """Nudge pins apart, so that none hides another's number."""
    placed: list[Spot] = []
    for x, y in spots:
        placed.append(next(s for s in _spiral(x, y) if all(math.dist(s, other) >= 1.7 * PIN for other in placed)))
    return placed


def _spiral(x: float, y: float) -> Iterator[Spot]:
    step = 0
    while True:
        yield x + step * math.cos(step), y + step * math.sin(step)
        step += 1


def _surroundings(svg: Element, frame: Frame, trip: Trip, stay: int, pins: list[Spot]) -> None:
    areas = trip.parts.restaurants.stays[stay].areas if trip.parts.restaurants else ()
    picks = trip.parts.activities.picks if trip.parts.activities else ()
    landmarks = sorted((pick.place for pick in picks if pick.stay == stay), key=lambda place: -place.importance)
    taken = [(x, y, 2.0 * PIN) for x, y in pins]

    def has_room(spot: Spot, name: str) -> bool:
        (x, y), width = spot, len(name) * LETTER_WIDTH
        inside = width / 2 < x < WIDTH - width / 2 and MARGIN / 2 < y < HEIGHT - MARGIN
        free = inside and all(abs(x - ox) > (width + w) / 2 + 6 or abs(y - oy) > 22 for ox, oy, w in taken)
        taken.extend([(x, y, width)] if free else [])
        return free

    for area in areas:
        if has_room(spot := frame.spot(area), f"{area.name}   "):
            _add(svg, "text", area.name.upper(), x=spot[0], y=spot[1], fill=FAINT, font_size=10, letter_spacing=1)
    located = ((place.name, frame.spot(place.point)) for place in landmarks if place.point)
    for name, (x, y) in [(name, spot) for name, spot in located if has_room(spot, name)][:MOST_LANDMARKS]:
        _add(svg, "circle", cx=x, cy=y, r=2.5, fill=FAINT)
        _add(svg, "text", name, x=x, y=y + 13, fill=FAINT, font_size=10)


def _scale_bar(svg: Element, frame: Frame, legend: str) -> None:
    km = min(SCALE_BARS_KM, key=lambda km: abs(km * frame.pixels_a_km - WIDTH / 8))
    end, y = 16 + km * frame.pixels_a_km, HEIGHT - 12
    _add(svg, "path", d=f"M16 {y - 4}v4H{end:.0f}v-4", fill="none", stroke=INK)
    _add(svg, "text", f"{km} km" if km >= 1 else f"{km * 1000:.0f} m", x=(16 + end) / 2, y=y - 6, font_size=10)
    note = f"{legend}North is up; lines are straight, not streets."
    _add(svg, "text", note, x=WIDTH - 12, y=y, fill=FAINT, font_size=10, text_anchor="end")


def _add(parent: Element, tag: str, text: str = "", **attributes: float | str) -> None:
    values = {name.replace("_", "-"): f"{v:.1f}" if isinstance(v, float) else str(v) for name, v in attributes.items()}
    SubElement(parent, tag, values).text = xml_safe(text)
