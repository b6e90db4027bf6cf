"""Words that the patterns left unread. A reason or a pleasantry can be passed over, but not a wish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from planner.talk.clause import clause_of
from planner.talk.sensing.claims import CLEARLY, FAINT, Claim
from planner.talk.sensing.labels import CHANGES, DAY_CHANGES, TASTES
from planner.talk.sensing.sense import Sense
from planner.talk.sensing.topics import TOPICS
from planner.talk.spotting import Spotter

_A_SUM = r"(?<!\d)(?!19\d\d\b|20[0-2]\d\b)\d{3,}"


@dataclass(frozen=True)
class Leftover:
    words: str
    alone: Sense
    whole: Sense
    used: str  # every argument of the message's changes
    seen_to: frozenset[str]  # their labels

    @classmethod
    def of(cls, words: str, whole: Sense, claims: Sequence[Claim], spotter: Spotter) -> "Leftover":
        used = "; ".join(value for claim in claims for value in claim.tool.call.arguments.values())
        labels = frozenset(label for claim in claims for label in claim.labels)
        return cls(words, Sense(clause_of(words, spotter)), whole, used, labels)

    @property
    def is_a_wish(self) -> bool:
        """One that the other changes should wait for. A taste or a full day is as often the reason for them."""
        unseen = set(CHANGES).difference(self.seen_to, TASTES, DAY_CHANGES)
        clear = (label for label in unseen if self.alone.chance(label) >= CLEARLY)
        return self.words not in self.used and any(self.whole.chance(label) >= FAINT for label in clear)

    def matters(self, is_answered: bool) -> bool:
        """Whether the reply should say that nothing was done about it."""
        if self.words in self.used:
            return False
        unseen = {*CHANGES, *(() if is_answered else TOPICS)} - self.seen_to
        details = (*(mark.words for mark in self.alone.places), *re.findall(_A_SUM, self.words))
        return any(each not in self.used for each in details) or max(map(self.alone.chance, unseen)) >= FAINT
