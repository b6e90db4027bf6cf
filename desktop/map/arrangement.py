"""Where each pin, marker and name goes at one zoom. It holds for any pan, so nothing jumps as the map moves."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF

from desktop.map.camera import Camera, Spot, middle_of, world_pixels
from desktop.map.names import COUNTRY_ZOOM
from desktop.map.room import Room, box_around, crowds
from desktop.map.scene import Mark, Name, Scene
from desktop.map.sprites import DOT, LANDMARK, PIN, Badge, Words, words_size

TOWN_ZOOM = 9  # from further off, a town is one marker
AREA_ZOOM, LANDMARK_ZOOM, STREET_ZOOM = 10.5, 11, 16
CROWD_PIXELS = 28
MOST_SPREAD, MOST_SPREAD_IN_STREET = 7, 16  # pins in a crowd; more make a cluster
LANDMARKS_AT_ONCE = 10
MOST_COUNTED = 99
SHORTEST_MARKED_ARC = 120  # pixels
MOST_NAMED_PINS = 120  # with more than these, only those that stand alone are named
NAME_GAP, AREA_GAP, COUNTRY_GAP, TOWN_GAP = 2, 8, 24, 56  # pixels kept clear
BUTTONS_WIDTH, BUTTONS_HEIGHT = 54, 152  # the corner that they cover
FOOT_HEIGHT = 30  # for the scale and the credit
NEIGHBOURHOOD_PIXELS = 240
# Where a pin may stand when its own place is taken: pixels off, and eighths of a turn from the best way.
STEPS_ASIDE = [(0, 0), *product((12, PIN + 2, 36, 2 * PIN + 4), (0, 1, -1, 2, -2, 3, -3, 4))]


@dataclass
class Marker:
    marks: list[Mark]  # several make a cluster
    badge: Badge
    centre: QPointF  # like all else here, in the world's pixels
    home: QPointF  # where it would stand if there were room


@dataclass
class Label:
    words: Words
    area: QRectF
    drawn: bool = False  # before, which makes it quick to draw again


def badge_for(mark: Mark, size: int = PIN) -> Badge:
    return Badge("pin" if mark.number else mark.kind, size, str(mark.number or ""), mark.glyph, mark.day)


@cache
def _steps_aside(way: int) -> list[tuple[float, float]]:
    angles = ((reach, (way + turn) * math.tau / 8) for reach, turn in STEPS_ASIDE)
    return [(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in angles]


def _cluster_badge(marks: Sequence[Mark]) -> Badge:
    days, count = {mark.day for mark in marks if mark.number}, sum(bool(mark.number) for mark in marks)
    text = str(count) if count <= MOST_COUNTED else f"{MOST_COUNTED}+"
    return Badge("cluster", PIN + 4, text, day=days.pop() if len(days) == 1 else None)


def buttons_in(view: QRectF) -> QRectF:
    return QRectF(view.right() - BUTTONS_WIDTH, view.top(), BUTTONS_WIDTH, BUTTONS_HEIGHT)


def is_legible(area: QRectF, view: QRectF, buttons: QRectF) -> bool:
    return view.adjusted(0, 0, 0, -FOOT_HEIGHT).contains(area) and not buttons.intersects(area)


def _area(words: Words, x: float, y: float) -> QRectF:
    size = words_size(words)
    return QRectF(QPointF(x - size.width() / 2, y - size.height() / 2), size)


class Arrangement:
    """What matters most is placed first. A name with no room is left out, but a pin never is."""

    def __init__(self, scene: Scene, day: int | None, first: Camera, streets: bool) -> None:
        """Names keep clear of the edges of the `first` view at this zoom. Streets come with names of their own."""
        self.zoom = first.zoom
        self.markers: list[Marker] = []
        self.labels: list[Label] = []
        self._scene, self._streets = scene, streets
        self._window, self._buttons = first.area, buttons_in(first.area)
        self._room = Room()
        self._named: set[tuple[str, Spot]] = set()
        self._around: Sequence[Name] = ()
        self._place_pins([pin for pin in scene.pins if day in (None, pin.day)])
        self._to_do = deque(self._the_rest(day))

    def add_names(self, around: Sequence[Name]) -> None:
        """Of towns or countries. Those that are placed already stay where they are."""
        if around is not self._around and not self._streets:
            self._around = around
            known = {name.text for name in (*self._scene.towns, *self._scene.areas)}
            suited = (name for name in around if (name.kind == "country") == (self.zoom < COUNTRY_ZOOM))
            self._to_do.extend(partial(self._place_name, name) for name in suited if name.text not in known)

    def carry_on(self, seconds: float) -> bool:
        """Only the pins are placed at once, as naming hundreds would hold up a frame. True when all is placed."""
        deadline = time.perf_counter() + seconds
        while self._to_do:
            self._to_do.popleft()()
            if time.perf_counter() > deadline:
                break
        return not self._to_do

    def _the_rest(self, day: int | None) -> Iterator[Callable[[], object]]:
        scene = self._scene
        if self.zoom < TOWN_ZOOM:
            self._place_journeys()
        else:
            for base in scene.bases:
                self._place_aside([base], badge_for(base))
            few = len(self.markers) <= MOST_NAMED_PINS
            yield from (partial(self._name, each, "stop") for each in self.markers if few or each.centre == each.home)
        if self.zoom < AREA_ZOOM or not scene.areas:
            yield from (partial(self._place_name, town) for town in scene.towns)
        elif not self._streets:
            yield from (partial(self._place_area, area) for area in scene.areas)
        if self.zoom >= TOWN_ZOOM:
            landmarks = [pin for pin in scene.pins if day not in (None, pin.day)] + scene.ideas
            for first in range(0, len(landmarks), LANDMARKS_AT_ONCE):
                yield partial(self._place_landmarks, landmarks[first : first + LANDMARKS_AT_ONCE])

    def _place_landmarks(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            self._place_landmark(mark)

    def marker_at(self, pixel: QPointF) -> Marker | None:
        def distance(marker: Marker) -> float:
            return math.hypot(marker.centre.x() - pixel.x(), marker.centre.y() - pixel.y())

        near = [marker for marker in self.markers if marker.marks and distance(marker) <= marker.badge.size / 2 + 4]
        return min(near, key=distance, default=None)

    def marker_of(self, mark: Mark | None) -> Marker | None:
        return next((marker for marker in self.markers if mark in marker.marks), None) if mark else None

    def _place_pins(self, pins: list[Mark]) -> None:
        most = 1 if self.zoom < TOWN_ZOOM else MOST_SPREAD if self.zoom < STREET_ZOOM else MOST_SPREAD_IN_STREET
        found = crowds(pins, self.zoom, CROWD_PIXELS)
        homeless: list[Mark] = []
        for crowd in found:
            if len(crowd) > most and not self._place_aside(crowd, _cluster_badge(crowd)):
                homeless += crowd
        loose = [pin for crowd in found if len(crowd) <= most for pin in crowd]
        displaced = [pin for pin in loose if not self._place([pin], badge_for(pin))]
        homeless += [pin for pin in displaced if not self._place_aside([pin], badge_for(pin))]
        centres = [complex(marker.centre.x(), marker.centre.y()) for marker in self.markers] if homeless else []
        for pin in homeless:
            home = complex(*pin.spot) * world_pixels(self.zoom)
            distances = [abs(centre - home) for centre in centres]
            self.markers[distances.index(min(distances))].marks.append(pin)
        for marker in self.markers if homeless else ():
            if len(marker.marks) > 1:
                marker.badge = _cluster_badge(marker.marks)._replace(size=marker.badge.size)

    def _place(self, marks: list[Mark], badge: Badge, steps: Iterable[tuple[float, float]] = ((0, 0),)) -> bool:
        home = marks[0].spot.pixel(self.zoom)
        x, y = home.x(), home.y()
        if (step := self._room.take_first(box_around(x, y, badge.size, badge.size), steps)) is None:
            return False
        self.markers.append(Marker(marks, badge, QPointF(x + step[0], y + step[1]), home))
        return True

    def _place_aside(self, marks: list[Mark], badge: Badge) -> bool:
        """By choice towards the places around it, which on a coast is inland."""
        spot, middle = marks[0].spot, self._middles[marks[0].spot]
        way = round(math.atan2(middle.y - spot.y, middle.x - spot.x) / math.tau * 8)
        return self._place(marks, badge, _steps_aside(way))

    @cached_property
    def _middles(self) -> dict[Spot, Spot]:
        everything = [*self._scene.pins, *self._scene.bases, *self._scene.ideas]
        middles: dict[Spot, Spot] = {}
        for crowd in crowds(everything, self.zoom, NEIGHBOURHOOD_PIXELS):
            spots = [mark.spot for mark in crowd]
            middles.update(dict.fromkeys(spots, middle_of(spots)))
        return middles

    def _place_journeys(self) -> None:
        for town in self._scene.towns:
            self._place_dot(town, Badge("town", DOT + 4))
        for line, mark in self._scene.arcs:
            span = line.spots[0].pixel(self.zoom) - line.spots[-1].pixel(self.zoom)
            if span.manhattanLength() > SHORTEST_MARKED_ARC:
                self._place([mark], badge_for(mark))

    def _place_dot(self, name: Name, badge: Badge) -> None:
        centre = name.spot.pixel(self.zoom)
        if self._room.take(box_around(centre.x(), centre.y(), badge.size, badge.size)):
            self.markers.append(Marker([], badge, centre, centre))

    def _place_landmark(self, mark: Mark) -> None:
        badges = [Badge("dot", DOT + 2 * bool(mark.number), day=mark.day)]
        if not mark.number and self.zoom >= LANDMARK_ZOOM:
            badges.insert(0, badge_for(mark, LANDMARK))
        if any(self._place([mark], badge) for badge in badges) and self.zoom >= LANDMARK_ZOOM:
            self._to_do.append(partial(self._name, self.markers[-1], "idea"))

    def _name(self, marker: Marker, kind: str) -> None:
        """A place that is visited again is named once."""
        mark, *others = marker.marks
        unnamed = not others and (mark.name, mark.spot) not in self._named
        if unnamed and self._place_beside(Words(kind, mark.name), marker.centre, marker.badge.size):
            self._named.add((mark.name, mark.spot))

    def _place_area(self, area: Name) -> None:
        words, centre = Words(area.kind, area.text), area.spot.pixel(self.zoom)
        said = any(text == area.text for text, _ in self._named)
        if not (said or self._place_words(words, centre.x(), centre.y(), spare=AREA_GAP)):
            self._place_beside(words, centre, PIN + 12)

    def _place_name(self, name: Name) -> None:
        if (name.text, name.spot) in self._named:
            return
        self._named.add((name.text, name.spot))
        words, centre = Words(name.kind, name.text), name.spot.pixel(self.zoom)
        if name.kind == "visited":
            self._place_beside(words, centre, DOT + 6, PIN + 8, 2 * PIN, 4 * PIN)
        elif name.kind == "country" or self.zoom >= LANDMARK_ZOOM:  # too big for a dot
            self._place_words(words, centre.x(), centre.y(), spare=COUNTRY_GAP)
        else:
            is_apart = self._room.is_free(box_around(centre.x(), centre.y(), TOWN_GAP, TOWN_GAP))
            if is_apart and self._place_beside(words, centre, DOT):
                self._place_dot(name, Badge("dot", DOT - 1))

    def _place_beside(self, words: Words, centre: QPointF, *clearances: float) -> bool:
        """To the right of something so many pixels across, or else left, below or above."""
        size, x, y = words_size(words), centre.x(), centre.y()
        sides = []
        for clear in clearances:
            across, down = (clear + size.width()) / 2 + NAME_GAP, (clear + size.height()) / 2 + NAME_GAP
            sides += [(x + across, y), (x - across, y), (x, y + down), (x, y - down)]
        if self._window.contains(centre):
            sides.sort(key=lambda side: not is_legible(_area(words, *side), self._window, self._buttons))
        return any(self._place_words(words, *side) for side in sides)

    def _place_words(self, words: Words, x: float, y: float, spare: float = NAME_GAP) -> bool:
        size = words_size(words)
        if placed := self._room.take(box_around(x, y, size.width() + spare, size.height() + spare)):
            self.labels.append(Label(words, _area(words, x, y)))
        return placed
