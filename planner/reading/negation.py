"""Whether something is wanted or turned down: "no museums", "trains not flights", "flying is not an option"."""

from planner.reading.words import Span, Words

DISLIKING = (
    r"hates?|dislikes?|detest|avoid(?:ing)?|skip(?:ping)?|can'?t stand|(?:sick|tired|afraid|scared"
    r"|fear) of|bored (?:of|by)|except|excluding|anything but|hassen?|déteste|détestons|odi(?:o|amos)|éviter|evitar"
)
NOT = (
    r"no|not|non|never|neither|nor|without|zero|nothing|\w+n't|dont|wont|cant|cannot|rather than|instead of|less|fewer"
    r"|kein\w{0,2}|nicht|ohne|pas|sans|ni|sin|nada de|senza|niente|sem|não|geen|niet|zonder|inga|inte|utan|bez|без|не"
    rf"|{DISLIKING}"
)
# Words that end the reach of a "no": "no museums but lots of food".
_TURNS = (
    r"but|just|only|instead|lots|plenty|more|mostly|mainly|with|we|i|so|by|please|aber|sondern|mais|pero|ma|maar"
    r"|(?<=and )(?:love|like|want|enjoy|prefer)|miss|mind|forget|wait|sure|expensive|budget"
)
_WORD = rf"(?!(?:{_TURNS})(?!\w))[\w'-]+"
_NOT_AFTER = (
    r"(?:is|are) (?:not|out|boring|a no)|(?:is|are)n'?t|bores?|(?:don't|do not) interest|not (?:needed|wanted|required)"
    r"|no thanks"
)


def is_negated(words: Words, span: Span, reach: int = 7) -> bool:
    """`reach` is how many words may stand between the "no" and the thing."""
    start, end = span
    if words.before(start, rf"(?:{NOT})(?::|-| by)?(?: {_WORD}(?: by)?| ?[/&]){{0,{reach}}}") or words.after(
        end, _NOT_AFTER
    ):
        return True
    # A list is under its "no" when it ends in "or", or follows a verb: "no museums, churches or malls".
    item = rf"{_WORD}(?: (?!n?or |and ){_WORD})?"
    listed = words.before(
        start, rf"(?:(?P<verb>{DISLIKING}|dislikes:)|{NOT})(?: {item},)+(?: {item})?(?P<last> n?or| and)?"
    )
    ends_in_or = listed and (listed["last"] in (" or", " nor") or words.after(end, rf"(?:, {item})*,? n?or"))
    return bool(listed and reach > 3 and (listed["verb"] or ends_in_or))
