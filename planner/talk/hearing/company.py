"""Whether a person who is spoken of is on the trip. A request counts heads, so this goes by what has been said."""

import re
from dataclasses import dataclass
from itertools import pairwise

from planner.reading.words import simple, whole
from planner.talk.clause import Clause
from planner.talk.revising.party import LEAVING
from planner.talk.turn import Turn

_PARTNER = r"wife|husband|hubby|missus|partner|girlfriend|boyfriend|gf|bf|fiancee?|spouse|other half"
_KIN = (
    r"kids?|child(?:ren)?|sons?|daughters?|boys?|girls?|twins|baby|toddler|teen(?:ager)?s?|youngest|eldest|oldest"
    r"|little ones?|years?[ -]old|mum|mom|mother|dad|father|parents|sisters?|brothers?|gran(?:ny)?|nana?|in-laws"
    r"|grand(?:ma|pa|d?ad|mother|father|parents|sons?|daughters?|kids|children)|aunt(?:ie)?|uncle|cousins?|niece|nephew"
)
ACQUAINTANCE = (
    r"friends?|mates?|buddy|boss|manager|colleagues?|co-?workers?|neighbou?rs?|ex|(?:flat|room|house)mates?|doctor"
    r"|dentist|hairdresser|teacher|clients?|landl(?:ord|ady)|hosts?|guy|bloke|woman|man|lady|dog|cat|tourists|locals"
)
PERSON = rf"{_PARTNER}|{_KIN}|{ACQUAINTANCE}"
_ELSEWHERE = (
    r"back home|(?:lives?|living) (?:in|there|near\w*|abroad)|(?:his|her|their)(?: own)? (?:trip|holiday|vacation)"
    r"|(?:not|\w+n'?t)(?: be)?(?: even)? (?:on (?:this|the) trip|with us|there|invited|going$|travell?ing)|separately"
)
_WAS_EXPECTED = r"any ?more|no longer|after all|now|(?:dropp|pull|back)(?:ed|ing) out|cancell?ed|bailed|make it"


@dataclass(frozen=True)
class Company:
    adults: int
    people: int
    introduced: str  # the request, and each message that changed the trip
    message: str

    @classmethod
    def of(cls, turn: Turn, message: str) -> "Company":
        request, recent = turn.request, turn.memory.recent
        obeyed = (said.text for said, reply in pairwise(recent) if reply.versions)
        return cls(request.adults, request.people, simple(" ".join((request.text, *obeyed))), simple(message))

    @property
    def has_absentee(self) -> bool:
        return bool(whole(rf"{LEAVING}|{_ELSEWHERE}").search(self.message.rstrip(" .!")))

    def includes(self, who: str, *, has_joined: bool) -> bool:
        """`who` is a kind of person, or a name."""
        if has_joined or self._knows(who):
            return True
        return self.people > 1 and not whole(ACQUAINTANCE).fullmatch(who)

    def can_lose(self, who: str, clause: Clause) -> bool:
        """That somebody is not coming is news only if they were."""
        if self._knows(who) or whole(_PARTNER).fullmatch(who):
            return True
        if re.search(_WAS_EXPECTED, self.message):
            return True
        # Two adults are likely a couple, unless the whole message is that this person cannot come.
        is_likely_one = self.adults > 2 or not clause.has(r"he|she|they|who")
        return is_likely_one and bool(clause.has(r"can'?t|cannot|able to")) and not whole(ACQUAINTANCE).fullmatch(who)

    def _knows(self, who: str) -> bool:
        return bool(who and whole(re.escape(who.removesuffix("s")) + "s?").search(self.introduced))


def person_in(clause: Clause) -> str:
    found = clause.has(rf"(?<!\bas a )(?<!i'm a )(?:{PERSON})(?![ -]friendly)")
    return found[0] if found else ""
