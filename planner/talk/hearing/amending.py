"""Second thoughts within one message: "Drop it. Actually no", "on Friday, sorry, I mean Saturday"."""

import re

from planner.talk.calendar import SMALL_NUMBER
from planner.talk.clause import clause_of
from planner.talk.hearing import splitting
from planner.talk.memory import Memory
from planner.talk.spotting import Spotter

MOST_AMENDMENTS = 3

_HESITATION = (
    r"(?:actually|wait|hang on|hold on|hm+|oh|um+|er+|sorry|oops|ugh|lol|haha|ok|well|but|on second thoughts?)"
)
_WITHDRAWAL = (
    r"never ?mind(?: that)?|nvm|(?:just |only )?(?:kidding|joking)|jk(?: jk)*|or(?: maybe)? not|maybe not|better not"
    r"|not really|(?:scratch|scrap|strike|cancel|ignore|disregard) (?:all )?(?:that|this|me)"
    r"|forget (?:that|i \w+(?: that| anything)?)|i take (?:that|it) back|(?:i(?:'ve)? )?changed my mind"
    r"|(?:let'?s not|don'?t(?: do (?:it|that))?)"
)
_END = r"(?= ?(?:$|[^\w\s']))"
_TAKING_BACK = re.compile(
    rf"(?i)(?:(?:[,.;!?…]+|\s[-–—])\s*(?:{_HESITATION}\W+)*(?:(?:no|nah|nope)\W+)*(?:{_WITHDRAWAL}){_END}"
    rf"|\W+(?:{_HESITATION}\W+)+(?:(?:no+|nah|nope|{_WITHDRAWAL}|(?:forget|leave|keep) it(?: in| as it is)?){_END}"
    rf"|no(?= (?:\w+ (?:it|the|that)|i|we|let'?s|don'?t)\b))|\W+(?:no|nah|nope)\W+(?:forget|leave"
    rf"|keep) it(?: in)?{_END}|\W+no,? (?:wait|sorry|actually|hang on)\b|(?:[,.;]|\s[-–—])+\s*(?:{_HESITATION}\W+"
    rf"|no\W+)*"
    r"(?:i meant?|make that|or rather|correction)\b|(?<=\w)[,.]+ (?:sorry|no),)"
    r"(?:\W+(?:i meant?|make (?:it|that)|wait|sorry))*\W*"
)
_ONLY_A_DETAIL = r"(?:(?:the|on|at|to|in|instead|please|PLACE|DAY|TIME|PART|TOWN|LENGTH)\b\W*)+"
_NUMERAL = rf"\d[\d,.]*\d|{SMALL_NUMBER}"
_FIGURE = rf"(?i)\b(?:{_NUMERAL})\b"
_A_NEW_FIGURE = (
    rf"(?i)(?:(?:{_HESITATION}|no|make (?:it|that)|better|say|i meant?|or rather)\W+)+((?:{_NUMERAL})(?: and a half)?)"
    r"(?:,? (?:please|actually|then))?\W*"
)


def as_meant(text: str, spotter: Spotter) -> tuple[str, bool]:
    """The message with its corrections made and without what it withdraws, and whether it withdrew anything."""
    has_withdrawn = False
    for _ in range(MOST_AMENDMENTS):
        turning = next((found for found in _TAKING_BACK.finditer(text) if _says_something(text[: found.start()])), None)
        if turning is None:
            break
        before, after = text[: turning.start()], text[turning.end() :]
        first, *rest = splitting.split(after) or [""]
        if corrected := _corrected(before, first, spotter):
            text = ". ".join((corrected, *rest))
        elif re.search(r"(?i)(?:sorry|i meant?)\W*$", turning[0]) and not re.search(r"(?i)\bno\b|meant", turning[0]):
            text = f"{before}; {after}"  # only an apology, or a way of going on
        else:
            text, has_withdrawn = ". ".join((*splitting.split(before)[:-1], after)), True
    return text, has_withdrawn


def as_corrected(text: str, memory: Memory, spotter: Spotter) -> str:
    """The last message with its figure put right, when this one is no more than "make that two"."""
    correction = re.fullmatch(_A_NEW_FIGURE, text)
    said = [at for at, message in enumerate(memory.recent) if message.speaker == "traveller"]
    if not (correction and said and any(reply.versions for reply in memory.recent[said[-1] :])):
        return ""
    last = memory.recent[said[-1]].text
    return _corrected(last, correction[1], spotter) if len(re.findall(_FIGURE, last)) == 1 else ""


def _says_something(text: str) -> bool:
    return bool(re.search(r"\w+\W+\w", splitting.bare(text)))


def _corrected(before: str, correction: str, spotter: Spotter) -> str:
    """With the last name, day, time or figure replaced by the correction, when it is no more than that."""
    new = clause_of(correction, spotter)
    if new.marked and new.is_just(_ONLY_A_DETAIL):
        old = clause_of(before, spotter)
        for marker, words in new.marked:
            head, wrong, tail = before.rpartition(old.all(marker)[-1]) if old.all(marker) else (f"{before} ", "", "")
            before = f"{head}{words}{tail}" if wrong or not tail else before
        return before
    figure, figures = re.match(rf"{_FIGURE}(?: and a half)?", correction), list(re.finditer(_FIGURE, before))
    if figure and figures and len(correction[figure.end() :].split()) <= 2:
        return f"{before[: figures[-1].start()]}{figure[0]}{before[figures[-1].end() :]}"
    return ""
