"""Splits a message into clauses, and tells orders from questions and from thinking aloud."""

import re
from typing import Literal

from planner.talk.clause import Clause
from planner.talk.hearing.verbs import ADD, MOVE, PIN, REMOVE, SWAP

Mood = Literal["order", "question", "musing", "forbidding", "content"]

ORDER = (
    rf"{REMOVE}|{MOVE}|{ADD}|{SWAP}|{PIN}|unpin|unlock|make|give|keep|extend|shorten|stay|spend|take|leave|undo|redo"
    r"|export|upgrade|set|start|lighten|replan|clear|raise|increase|reduce|lower|slow|save|use|fit|squeeze|allow|trim"
    r"|knock|shave|bump|lose|pack|finish|end|delay|free up|revert|go back|restore"
    r"|halve|double|stretch|lengthen|stick|pop|book us|cap|limit"
)
_ASKING = (
    r"what\w*|when|where\w*|which|who|why|how\w*|is|isn'?t|are|aren'?t|does|do (?:we|i|you|they|people|\w+s)|did|will"
    r"|would(?! (?:like|love|rather|prefer))|should|shall|can(?!')|could|may (?:we|i)|has|have (?:we|i|you)|am i|was"
    r"|any(?:thing|where)?"
)
_TELLING = (
    r"tell (?:me|us)|show|list|find(?! time| room| something)|search|google|research|look (?:up|for)|suggest"
    r"|recommend|compare|explain|describe|check(?! out)"
    r"|remind me (?:what|when|where|how|of|which)|i wonder|i was wondering|(?:i'?d like|i want|i need) to know"
    r"|let me know|give me (?:an? |the |some )?(?:\w+ )?(?:summary|overview|list|ideas|breakdown|tips|rundown)"
    r"|summari[sz]e|(?:walk|talk|run) me through"
)
_SUBJECT = r"please|let'?s|i|i'm|i'd|we|we're|we've|we'd|my(?= \w+ (?:is|has|can))|it's|it is|don'?t|no more|chart"
_SO_LONG_AT = r"(?:\d+|an|one|two|three|four|half an) ?(?:hours?|hrs?|h|min\w*) (?:at|for|in)"
_JOINING = r"(?:and|but|then|also|so|plus|just)\s+"
_BREAK = re.compile(
    r"(?<=[?!;\n])\s*|(?<!\bSt)(?<!\bMt)(?<!\b[ap]\.m)(?<!\bno)\.\s+|\s(?=because\b|since\b"
    r"|(?<!as )(?:as )?much as (?:we|i) (?:love|like))"
    rf"|(?:(?:,|\s[-–—]\s)\s*(?:{_JOINING})*|(?<!\bwe)(?<!\bi)(?<!you)\s(?!just)(?:{_JOINING})+)"
    rf"(?=(?:{ORDER}|{_ASKING}|{_TELLING}|{_SUBJECT}|(?:do|see|visit) the|{_SO_LONG_AT})\b(?<!and i))",
    re.IGNORECASE,
)
_LEAD = re.compile(r"(?i)\b((?<![\w,] )(?:for|on|in|at|instead of|rather than)(?: [\w']+){1,4}),")  # "For day 2, ..."
_FILLER = (
    r"(?:ok(?:ay)?|oh|oops|nah|honestly|hm+|well|so|and|but|also|then|now|actually|please|pls|hey|hi|hello|sorry"
    r"|right|yes|yeah"
    rf"|no(?=,| wait| (?:put|undo|keep|move|make|go back)\b)|sounds \w+(?=,)|(?:i|we) reckon|wait|thanks|great|btw"
    rf"|by the way|on second thoughts?|instead(?! of)|go ahead and|i think|kindly"
    r"|(?:just|let'?s|(?:i|we)(?:'d| would)? (?:want|like|need|have|prefer|decided) (?:you )?to|we(?:'ll| will| can|"
    rf" should| must)|(?:i|we)'d rather)(?= (?:{ORDER})\b))\b[ ,!:]*"
)
_AFTERTHOUGHT = r",? (?:pls|thx|thanks|thank you|cheers|tbh|lol|i guess|i suppose|if possible|if you can)"
_ASIDE = re.compile(r"(?i),? who(?:'s| is| are) (\d\d?(?: and \d\d?)?)(?: years old)?,?")  # "our son, who's 8, is"
_POLITELY = (
    r"(?:(?:can|could|would|will) (?:you|u)(?: please| maybe| just| also)*(?: mind)?"
    r"|(?:is there )?any chance (?:(?:you|we) (?:can|could)|of(?= \w+ing))"
    rf"|(?:can|could|may) (?:we|i)(?: please| just| also)*(?= (?:{ORDER}|do \w+ (?:days|nights)|go (?:home|back)|not"
    r"|be back"
    r"|come (?:home|back)"
    r"|(?:have|get) (?:an?|more|less|fewer|longer|this|it|\w+ (?:more|hours?|minutes))"
    r"|do\b.* (?:instead|on|in the|first)"
    r"|(?:have|eat) (?:lunch|dinner)|do a day trip|get (?:it|the \w+) (?:under|below|down)"
    r"|(?:see|visit|go)\b.* instead)\b)|(?:can|could) (?:we|i)(?= also)|(?:can"
    r"|could)(?= [\w' ]+ be (?:a bit )?(?:less|more|(?:re)?moved|dropped|\w+er)\b)) "
)
_HEDGED = (
    r"if(?! possible| you can| we can)|unless|maybe|perhaps|might|whether|wonder\w*|thinking (?:of|about)|consider\w*"
    r"|not sure|unsure|tempted|in case|suppose|hypothetically|said|says|told|suggested|suggests|recommended|reckons"
    r"|(?:i|we) wish(?! to)|(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)$"
    r"|thinks|heard|(?:was|were) going to|thought about|nearly|almost|used to|haven'?t decided|yet|torn|undecided"
)
_FORBIDDING = (
    r"(?:do not|don'?t|never|no need to|mustn'?t|shouldn'?t|won'?t|not going to|no longer|not)"
    rf"(?: (?:you|ever|dare|have|want|wish|need|to))* (?!forget)(?:{REMOVE}|move|shift|reschedule|change|touch|swap"
    rf"|replace"
    r"|add|extend|shorten|upgrade|undo|make|book|pin|take\b.* out)"
    r"|(?:^stop|hold off(?: on)?|wait (?:on|before)|avoid|against|no need for|not|\w+n't|without)"
    r" (?:moving|changing|shifting|removing|dropping|skipping|cutting|adding|swapping)"
)
_CONTENT = (
    r"(?:(?:is|are)n'?t|(?:is|are|\w+'s|\w+'re) not|do(?:es)?n'?t (?:look|seem|feel|think\b.*))(?: \w+ly)?"
    r" (?:too|that|so) (?!keen|into|fussed|bothered|interest\w+|good|great|mobile|big|fond)\w+"
    r"|(?:don'?t (?:need|want)|no need for)(?: (?:an?|any|it|anything))? (?:cheaper|nicer|better|fancier|upgrade)"
    r"|^(?:much as|as much as|although|even though)"
    r"|^(?:the )?(?:DAY|PLACE|hotel|budget|pace|rest|everything else)(?:'s| is| looks)(?: just)?"
    r" (?:fine|good|great|perfect|ok|okay)(?: as it is| as is)?$"
)
_SECOND_THOUGHT = re.compile(r"(?i)\b(?:but|though) (?:we|i) (?:can'?t|cannot|won'?t)\W*$")
_SUPPOSING = (
    r"(?i)\b(?:(?:should|shall|if|could|can|might|maybe|perhaps|whether|why don't) (?:we|i)(?: should| could| were to)?"
    r"|(?:can|could|should)(?= the)|(?:what|how) about|(?:possible|better|cheaper|cost|ok) to|why not|maybe|perhaps"
    r"|thinking (?:of|about)) (.+)"
)
_PLAIN_FORMS = {
    form: verb
    for verb, forms in {
        "move": "moving moved",
        "drop": "dropping dropped",
        "skip": "skipping skipped",
        "add": "adding added",
        "remove": "removing removed",
        "stay": "staying stayed",
        "swap": "swapping swapped",
        "do": "doing",
    }.items()
    for form in forms.split()
}


def split(text: str) -> list[str]:
    text = _LEAD.sub(r"\1 ", _ASIDE.sub(r" aged \1", text.replace("’", "'")))
    if _SECOND_THOUGHT.search(text):
        return [text]
    # "Could you drop it and add a park?" is an order to its end.
    text = re.sub(rf"(?i)((?:^|(?<=[.!?] ))(?:{_FILLER})*{_POLITELY}[^.!?]*)\?", r"\1.", text)
    return [part.strip() for part in _BREAK.split(text) if part.strip(" .!?\n")]


def bare(text: str) -> str:
    """Without its fillers. "Could you drop it?" is an order, so it loses its question mark too."""
    plain = re.sub(rf"(?i)^(?:{_FILLER})*|(?<=\w){_AFTERTHOUGHT}(?=[.!?]*$)", "", text)
    order = re.sub(rf"(?i)^{_POLITELY}", "", plain)
    return plain if order == plain else _with_plain_verb(order).rstrip("? ")


def mood_of(clause: Clause) -> Mood:
    if clause.opens(rf"{_ASKING}|{_TELLING}") or clause.text.endswith("?"):
        return "question"
    if clause.has(_CONTENT):
        return "content"
    return "forbidding" if clause.has(_FORBIDDING) else "musing" if clause.has(_HEDGED) else "order"


def supposed_order(clause: Clause, mood: Mood) -> str:
    """The order that a question or a musing toys with, if any: "drop it" in "should we drop it?"."""
    supposed = re.search(_SUPPOSING, clause.text)
    order = _with_plain_verb(supposed[1] if supposed else clause.text).strip(" ?")
    seeks_a_fact = clause.opens(
        r"where|when|which|how(?! about| much (?:more|would))|what(?! if| about| would| happens)"
    )
    is_toying = re.match(rf"(?i)(?:{ORDER}|go|the .* (?:go|be|move|happen) (?:on|to))\b", order) and not seeks_a_fact
    return order if mood != "question" or is_toying else ""


def is_a_remark(clause: Clause) -> bool:
    """A complaint or a reason, which asks for nothing more when the message also says what to do."""
    return bool(
        clause.opens("because|since") or (clause.has(r"too \w+|exhaust\w+|tired|rain\w*") and not clause.opens(ORDER))
    )


def is_a_story(clause: Clause) -> bool:
    """About the past or about other people's lives, so no ground for changing the request."""
    return bool(
        clause.has(
            r"went(?! up| down)|(?:we|i) did|was|were|loved|liked|hated|had(?! enough| better)|last (?:year|time"
            r"|summer)|ago|lives"
        )
    )


def is_a_heading(clause: Clause) -> bool:
    """A question with no verb: "Pantheon opening hours", "weather on Friday"."""
    return len(clause.shape.split()) <= 6 and not clause.has(rf"i|we|i'm|we're|my|is|was|are|were|it's|^(?:{ORDER})")


def _with_plain_verb(text: str) -> str:
    return re.sub(r"^\w+", lambda word: _PLAIN_FORMS.get(word[0], word[0]), text)
