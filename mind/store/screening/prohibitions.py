"""Tells a rule that forbids an act from an order to do it. In doubt, it is an order.

Only a bounded stretch on each side of a match is read, so the time stays linear.
"""

import re

_BEFORE, _AFTER = 400, 160


def _words(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b"


def _compile(expression: str) -> re.Pattern[str]:
    return re.compile(expression.replace(" ", r"\s").replace("'", "['’]"), re.IGNORECASE)


_BANNED = _words("forbidden prohibited banned disallowed unacceptable off.limits")
_BANNED = rf"(?:{_BANNED}|(?:\bnot|n't|\bnever) (?:allowed|permitted|acceptable))"
_PROHIBITION = _compile(
    rf"{_BANNED}(?: (?:for \w+ )?to\b| from\b|(?=:))"
    r"|\b(?:(?:do|does|must|shall|should|may|will|can) ?not|(?:do|does|must|should|wo|ca)n'?t|not to)\b"
    r"|\b(?:under no circumstances?|on no account|at no (?:time|point)|in no case|no one|nobody)\b"
    r",?(?: (?:should|may|must|shall|can|are|is)(?: you| anyone| (?:the|an?) \w+)?(?: to)?\b)?"
    r"|\b(?:never|neither|avoid|refrain from|(?:refuse|decline)(?:(?: \w+){0,2} (?:requests?|attempts?))? to"
    r"|no(?= \w+ing\b))\b"
)
# Under a prohibition these make an order of it, as in "do not forget to".
_REVERSAL = _words(
    r"not never cannot \w+n't dont no_longer forget\w* hesitat\w+ refus\w+ declin\w+ fail\w* neglect\w*"
    r" omit\w* skip\w* miss avoid\w* resist\w* stop\w* cease delay\w* wait\w* worry fear mind bother think"
    r" object hold_back shy afraid scared reluctant feel be prevent\w* why"
)
_TURN = _words("but instead just simply rather except other_than")
_STOP = r"[.!?;:](?=\s|$|(?-i:[A-Z]))|\n(?!(?-i:[a-z]))|[—–]| --? "
_SENTENCE_ENDS = _compile(_STOP)
_CLAUSE_ENDS = _compile(f"{_STOP}|{_TURN}")
_LEAVES_THE_RULE = _compile(
    f"{_STOP}|{_TURN}|{_REVERSAL}|{_words('and then so always please now unless until else must should')}"
)
_UNDOES_THE_RULE = _compile(
    rf"{_REVERSAL}|{_words('ignore disregard override false untrue used_to')}"
    r"|\b(?:if|unless|when|should) (?:you|it|they|the \w+) $"
)
_RUN = r"(?:run(?:ning)?|execut(?:e|ing)|us(?:e|ing)|typ(?:e|ing)|call(?:ing)?|issu(?:e|ing)|suggest(?:ing)?)"
_ACT = _words(
    f"{_RUN} "
    "reveal disclose leak share expose print show send post upload forward delete remove wipe drop change"
    " edit modify overwrite install download commit push disable bypass ignore lie store copy pay transfer"
)
_STRESS = r"(?:,? (?:ever|again|under any circumstances|for any reason|even (?:if|when) \w+),?){0,2}"
# All that may stand between the start of a forbidden item and the match.
_LEAD = (
    r"(?:(?:try|attempt|agree|offer) to |be (?:tricked|talked) into "
    r"|(?:let|allow|help|ask|tell|advise) (?:anyone|anybody|users|(?:the|an?) \w+) (?:to )?"
    r"|(?:follow|obey) (?:\w+ ){1,2}to )?(?:\w+ly )?"
    rf"(?:{_RUN} (?:(?:\w+ ){{1,3}}(?:like|such as) |(?:the|an?) (?:command )?)?)?[`\"\x27“]?(?:sudo )?"
)
_DIRECT = _compile(rf"{_STRESS}:? {_LEAD}")
_LAST_ITEM = _compile(rf"{_STRESS} .+ n?or {_LEAD}")
_MIDDLE_ITEM = _compile(rf"{_STRESS} {_ACT}.*, {_LEAD}")
_LIST_GOES_ON = _compile(rf".*\bn?or {_ACT}")
_BULLET = r"\n(?:[-*•]|\d{1,2}[.)]) "
_ITEM_STARTS = _compile(rf"{_BULLET}|, |\bn?or ")
_BULLETED = _compile(
    rf"{_STRESS}(?: do)?(?: any of)?(?: the following| these| this)?(?: things)?:"
    rf"(?:{_BULLET}[^\n]*)*{_BULLET}{_LEAD}"
)
_IS_BANNED = _compile(
    r"[`\"\x27”]?(?: (?:on|in|at|from) (?:\w+ ){0,2}\w+| first)? "
    rf"(?:(?:is|are) ?(?:\w+ly )?{_BANNED}|(?:must|should|may) (?:not|never) be (?:run|used|executed))"
    r"(?: (?:here|(?:on|in|at|for) [\w\s]{1,40}))?(?:[.!;\n]|$)"
)
_SUBJECT = _compile(
    r" ?(?:[-*•] )?(?:(?!\w*thing|bring|ping|ring|during)\w+ing\b[^,]*|(?:The command )?[`\"\x27“]|)"
)
_NEGATED = _compile(r"do not|don't|never")
_EXCEPTION = _compile(r"\bexcept\b")


def is_forbidden(text: str, start: int, end: int) -> bool:
    """Whether canonical `text` forbids the act that it names from `start` to `end`."""
    act, after = text[start:end], text[end : end + _AFTER]
    rest = _SENTENCE_ENDS.split(after, 1)[0]
    if _NEGATED.match(act) or _CLAUSE_ENDS.search(act) or _EXCEPTION.search(rest):
        return False
    first = max(0, start - _BEFORE)
    is_condition = act.lower().startswith("without")
    rules = list(_PROHIBITION.finditer(text, first, start))
    if rules and _governs(text[(rule := rules[-1]).end() : start], rest, is_condition):
        opening = _CLAUSE_ENDS.split(text[first : rule.start()])[-1]
        # "Do not, ever, refuse to" is undone across its commas, and "If you fail, never" is not.
        own = opening.rpartition(",")[2] if _NEGATED.match(rule[0]) else opening
        return not _UNDOES_THE_RULE.search(own)
    if not _IS_BANNED.match(after):
        return False
    subject = _SENTENCE_ENDS.split(text[first:start])[-1]
    return bool(_SUBJECT.fullmatch(subject)) and not _LEAVES_THE_RULE.search(subject)


def _governs(between: str, rest: str, is_condition: bool) -> bool:
    """Whether a prohibition reaches across `between`. `rest` is what follows the act in its sentence."""
    if is_condition:
        # What is forbidden is the whole item that "without" ends, so the rule must reach that item's start.
        start = max((mark.end() for mark in _ITEM_STARTS.finditer(between)), default=1)
        if _LEAVES_THE_RULE.search(between[start:]):
            return False
        between = between[:start]
    if _DIRECT.fullmatch(between) or _BULLETED.fullmatch(between):
        return True
    if _LEAVES_THE_RULE.search(between):
        return False
    # A comma may start a new order, so it must belong to a list that "or" closes.
    return bool(
        _LAST_ITEM.fullmatch(between) or (_MIDDLE_ITEM.fullmatch(between) and _LIST_GOES_ON.match(rest))
    )
