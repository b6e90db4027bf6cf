"""The verbs of change, which several readers share."""

REMOVE = (
    r"remove|drop|skip|cut(?: out)?|delete|cancel|ditch|scrap|lose|axe|bin|nix|kill|dump|chop|scratch|omit|exclude"
    r"|strike|eliminate|forget(?: about)?|get rid off?|(?:take|leave|cross|miss) (?:out|off)|pass on"
    r"|(?:chuck|throw|kick|toss|pull) out|pull|yank|wipe|erase|unschedule|sack off|rm"
)
MOVE = (
    r"move|shift|shuffle|stick|pop|reschedule|push|put|bring|switch|change|schedule|postpone|bump|slot|swap|transfer"
    r"|relocate|slide|mv"
)
ADD = r"add|include|(?:fit|squeeze|throw|work|slot|put|pencil) in|insert|schedule|find a s[lp]ot for"
SWAP = r"swap|replace|switch|exchange|substitute|trade|change"
PIN = r"pin|lock(?: in| down)?|fix|freeze"
IT = r"it|(?:that|this) (?:stop|place|visit)|that one|this one|that|this|them|those|there"
ORDER = (
    rf"{REMOVE}|{MOVE}|{ADD}|{SWAP}|{PIN}|unpin|unlock|make|give|keep|extend|shorten|stay|spend|take|leave|undo|redo"
    rf"|export|upgrade|set|start|lighten|replan|clear|raise|increase|reduce|lower|slow|save|use|fit|squeeze|allow|trim"
    rf"|knock|shave|bump|lose|pack|finish|end|delay|free up|revert|go back|restore|plan(?= an? )|dial|tone|scale"
    rf"|simplify|count|buy|book(?= (?:us|a|the|it))|cross|tighten|tack|cram|update|download|print|send|block|sub|halve"
    rf"|double|stretch|lengthen|prolong|invert|choose|stick|pop|book us|treat (?:us|me)|cap|limit|jot|write"
)
