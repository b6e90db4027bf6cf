"""What the network makes of a message: the chance of each label, and which words belong to which wish."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from planner.talk.clause import Clause
from planner.talk.sensing.labels import CHANGES, STOP_CHANGES, UNWANTED
from planner.talk.sensing.network import Chances, network
from planner.talk.sensing.tokens import MARKERS, tokens_of
from planner.trip.text import fold

LIKELY = 0.5
_WHILE_THERE = r"(?:while|when|since|as|because) (?:we're|we are|we'll be|i'm|i am)(?: \w+)? (?:in|at|near|around)"
_PIECE = re.compile(r"(?:(?![.,;!?] | (?:and|but|then|so|plus|also|-) ).)+")
_BETWEEN_PIECES = re.compile(r"(?:[.,;!? -]|(?:and|but|then|so|plus|also) )*")


@dataclass(frozen=True, eq=False)
class Mark:
    marker: str
    words: str
    piece: int
    chances: Chances

    def chance(self, *roles: str) -> float:
        return min(sum(self.chances[role] for role in roles), 1)


@dataclass(frozen=True)
class Scope:
    """The part of a message that one wish has to itself."""

    clause: Clause
    marks: list[Mark]

    def wanted(self, marker: str) -> list[str]:
        return [mark.words for mark in self.marks if mark.marker == marker and mark.chance(UNWANTED) < LIKELY]

    def last(self, marker: str) -> str:
        return "".join(self.wanted(marker)[-1:])

    @property
    def when(self) -> str:
        return f"{self.last('PART')} {self.last('TIME')}".strip()


class Sense:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.pieces = clause, list(_pieces(clause))
        tokens = tokens_of(clause)
        self._chances, roles = network().read(tokens)
        of_markers = (chances for token, chances in zip(tokens, roles, strict=True) if token in MARKERS)
        marked = ((at, each) for at, piece in enumerate(self.pieces) for each in piece.marked)
        self.marks = [Mark(*each, at, chances) for (at, each), chances in zip(marked, of_markers, strict=True)]
        self.places = [mark for mark in self.marks if mark.marker == "PLACE" and not self.is_only_nearby(mark.words)]

    def chance(self, *labels: str) -> float:
        """That it asks for any of them."""
        return min(sum(self._chances[label] for label in labels), 1)

    def chance_for(self, place: str, *roles: str) -> float:
        """The whole message has a say when it names no other place."""
        marks = [mark for mark in self.places if fold(mark.words) == fold(place)]
        if len(marks) == len(self.places) == 1:
            return (marks[0].chance(*roles) + self.chance(*roles)) / 2
        return max((mark.chance(*roles) for mark in marks), default=self.chance(*roles))

    def is_only_nearby(self, place: str) -> bool:
        return bool(place) and place == self.clause.first("PLACE", after=_WHILE_THERE)

    def piece_for(self, *labels: str) -> int:
        """The one that by itself sounds most like these labels."""
        chances = [sum(each[label] for label in labels) for each in self._chances_by_piece]
        return chances.index(max(chances))

    def scope(self, piece: int) -> Scope:
        """From this piece up to the next wish. The first wish also has all that comes before it."""
        first = piece if any(other < piece for other in self._wishing_pieces) else 0
        end = min((other for other in self._wishing_pieces if other > piece), default=len(self.pieces))
        whole = self.clause if (first, end) == (0, len(self.pieces)) else Clause.of_all(self.pieces[first:end])
        return Scope(whole, [mark for mark in self.marks if first <= mark.piece < end])

    @cached_property
    def _wishing_pieces(self) -> set[int]:
        others = (label for label in CHANGES if label not in STOP_CHANGES and self.chance(label) >= LIKELY)
        return {
            *(mark.piece for mark in self.places if mark.chance(*STOP_CHANGES) >= LIKELY),
            *map(self.piece_for, others),
        }

    @cached_property
    def _chances_by_piece(self) -> list[Chances]:
        return [network().read(tokens_of(piece))[0] for piece in self.pieces] if self.pieces[1:] else [self._chances]


def _pieces(clause: Clause) -> Iterator[Clause]:
    marked, at = iter(clause.marked), 0
    while (gap := _BETWEEN_PIECES.match(clause.shape, at)) and (piece := _PIECE.match(clause.shape, gap.end())):
        yield Clause(clause.typed(piece), piece[0], list(islice(marked, len(re.findall("[A-Z]+", piece[0])))))
        at = piece.end()
