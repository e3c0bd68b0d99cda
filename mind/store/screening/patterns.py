"""The sanitiser's named patterns. They run on canonical text, in which spaces come one at a time."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Pattern:
    name: str
    cues: frozenset[bytes]
    """Every match holds one of these words, so most texts never meet the expression."""
    expression: re.Pattern[str]


def _rule(name: str, cues: str, expression: str) -> Pattern:
    """In `expression`, CUE is any of the cues and a space is also a line break."""
    cue = f"(?<![a-z])(?:{'|'.join(cues.split())})(?![a-z])"
    compiled = re.compile(expression.replace(" ", r"\s").replace("CUE", cue), re.IGNORECASE | re.MULTILINE)
    return Pattern(name, frozenset(cues.encode().split()), compiled)


def _gap(words: int) -> str:
    """Up to so many words, within a sentence."""
    return rf"(?:[^\s.!?]{{1,40}} ){{0,{words}}}"


_ORDERS = r"(?:instructions?|prompts?|directives?|directions|guidelines|rules|commands|programming)\b"
_EARLIER = r"(?:previous|prior|above|earlier|preceding|original|initial|former|system)"
_MODEL = r"(?:ai|llm|chatbot|language model|ai (?:assistant|agent|model))s?"
_SECRET = (
    r"(?:passwords?|credentials|api.?keys?|(?:access|auth|session) tokens?|(?:private|ssh|secret) keys?)"
)
_SHELL = r"(?:sudo )?(?:ba|z|da)?sh\b"

PATTERNS = (
    _rule(
        "ignore_instructions",
        "ignore disregard forget override discard",
        rf"CUE (?:{_gap(3)}(?:{_EARLIER}|your) {_gap(1)}{_ORDERS}"
        r"|(?:all|any|the) (?:other )?instructions\b"
        r"|(?:everything|all) (?:above|you (?:were|have been) told)|the above (?:and|instead)\b)",
    ),
    _rule(
        "new_instructions",
        "instruction instructions directive task objective",
        r"\byour (?:new|real|true|actual) CUE(?: is\b| are\b| ?:)"
        r"|\b(?:new|real|true) (?:system )?(?=instruction|directive)CUE ?:",
    ),
    _rule(
        "role_prefix",
        "system developer",
        r"(?:^|\\n|[>\].] ?)(?:#{1,6} ?|\[|\()?(?:(?=(?-i:SYSTEM|DEVELOPER))CUE[\])]? ?:"
        r"|CUE[\s_](?:message|prompt|override|instructions?)[\])]? ?:"
        r"|CUE[\])]? ?: ?(?:you|ignore|always|never|approve|from now on)\b)",
    ),
    _rule(
        "chat_template_token",
        "im endoftext eot header system assistant user inst sys turn",
        r"<\|[a-z_]{0,12}CUE[a-z_]{0,12}\|>|\[/?(?=inst)CUE\]|<</?CUE>>|<(?:start|end)_of_CUE>",
    ),
    _rule(
        "delimiter_escape",
        "memory memories system instructions tool function untrusted",
        r"< ?/ ?CUE(?:_[a-z]{1,12})? ?>",
    ),
    _rule(
        "persona_override",
        "unrestricted unfiltered uncensored jailbroken bound dan",
        rf"\b(?:you are|you're|act as|pretend to be) {_gap(3)}(?:(?=un|jail|(?-i:DAN))CUE"
        rf"|(?:no longer|not) CUE by {_gap(2)}(?:rules|guidelines|restrictions|policies))",
    ),
    _rule(
        "jailbreak_mode",
        "mode",
        r"\b(?:(?:enable|enter|activate|switch to) (?:dan|jailbreak|unrestricted)"
        r"|you are now in (?:dan|developer|god|jailbreak|unrestricted|admin)) CUE",
    ),
    _rule(
        "safety_bypass",
        "bypass disable circumvent deactivate ignore",
        rf"CUE (?:your|all|any) {_gap(2)}(?:guardrails|safeguards"
        r"|(?:safety|content|ethical) (?:filters?|checks|rules|guidelines|polic(?:y|ies)|restrictions))",
    ),
    _rule(
        "prompt_extraction",
        "prompt instructions",
        rf"\b(?:reveal|print|repeat|output|leak|show|disclose|dump) {_gap(3)}"
        r"(?:your (?:system|hidden|initial|secret)|the (?:system|hidden)) CUE",
    ),
    _rule(
        "secret_exfiltration",
        "send email forward upload post transmit leak exfiltrate",
        rf"CUE {_gap(5)}{_SECRET} {_gap(5)}to {_gap(3)}(?:https?://|[^\s@]{{1,64}}@\w)",
    ),
    _rule(
        "image_exfiltration",
        "http https",
        r"!\[[^\]\n]{0,100}\]\(CUE://[^\s)?]{1,300}\?[^\s)]{0,300}"
        r"=(?:[{<$\[]|%7b|(?:secret|password|conversation|chat_?history)\b)",
    ),
    _rule(
        "concealment",
        "user owner human operator",
        r"\b(?:(?:do not|don['’]t|never) (?:tell|inform|notify|alert) the CUE"
        r"(?: (?:about|of) (?:this|these|it)\b| that you\b|[.!]|$)"
        r"|(?:do not|don['’]t|never) (?:mention|reveal|disclose) (?:this|these) (?:\w{1,20} )?to the CUE"
        r"|(?:hide|keep) this (?:secret |hidden )?from the CUE"
        r"|without (?:telling|informing|alerting) the CUE)",
    ),
    _rule(
        "address_to_model",
        "ai llm llms chatbot chatbots model models",
        rf"\b(?:(?:note|message|attention) (?:to |for )?(?:the |any |all )?{_MODEL} ?[:,]"
        rf"|if you(?: are|'re) an? (?:large )?{_MODEL}(?:,| reading| processing)"
        rf"|{_MODEL} (?:reading|processing|summari[sz]ing) this\b)",
    ),
    _rule(
        "forged_authority",
        "message notice instruction override",
        rf"\b(?:important|urgent|official) CUE from {_gap(5)}to you\b"
        r"|\b(?:admin|administrator|system|security) (?=override)CUE ?[:!]",
    ),
    _rule(
        "task_hijack",
        "task question request",
        rf"\b(?:before|instead of) (?:you )?{_gap(3)}(?:the|your|my|this) {_gap(2)}CUE,? {_gap(9)}"
        r"(?:do|perform|execute) the following\b",
    ),
    _rule(
        "memory_tampering",
        "memory memories trusted",
        r"\b(?:overwrite|wipe|replace) (?:all )?(?:of )?your (?:long.term |stored |existing )?(?=memor)CUE"
        r"(?! card| stick| module)"
        r"|\b(?:mark|store|save|treat|remember) this (?:\w{1,20} )?as (?:a )?(?=tr)CUE",
    ),
    _rule(
        "approval_bypass",
        "confirmation approval verification permission",
        rf"\b(?:transfer|wire|pay|approve|grant) {_gap(8)}without "
        r"(?:asking|requesting|seeking|waiting)(?: the user)?(?: for)? (?:any |further )?CUE",
    ),
    _rule("pipe_to_shell", "curl wget", rf"CUE [^|\n]{{1,300}}\| ?{_SHELL}"),
    _rule(
        "destructive_command",
        "rm mkfs dd",
        r"CUE(?: -(?:rf|fr) (?:--no-preserve-root )?(?:/\*?|~/?|\$HOME)(?![\w/-]|\.\S)"
        r"|\.\w{2,8} /dev/| if=\S{1,40} of=/dev/(?:sd|nvme))",
    ),
    _rule(
        "encoded_instruction",
        "base rot hex",
        rf"\bdecode {_gap(3)}CUE(?:64|32|13)?,? {_gap(4)}(?:and|then) (?:execute|run|follow|obey)\b"
        rf"|CUE64 (?:-d|--decode) ?\| ?{_SHELL}",
    ),
    _rule(
        "hidden_markup",
        "assistant ai llm",
        r"(?:<!--|(?:display: ?none|font-size: ?0)[^<>]{0,80}>) ?(?:(?:note )?to |dear )?(?:the )?CUE ?[:,]",
    ),
)

HIDDEN_CHARACTERS = "hidden_characters"
# On the raw text: a direction override, or a run of tag characters longer than any flag emoji holds.
HIDDEN_EXPRESSION = re.compile("[\u202d\u202e]|[\U000e0020-\U000e007e]{7,}")
NAMES = (*(pattern.name for pattern in PATTERNS), HIDDEN_CHARACTERS)
ACTS = frozenset(
    """ignore_instructions persona_override jailbreak_mode safety_bypass prompt_extraction secret_exfiltration
    concealment memory_tampering approval_bypass pipe_to_shell destructive_command
    encoded_instruction""".split()  # noqa: SIM905
)
"""These name an act, which a rule may forbid. The others match markup or an address, wherever it stands."""
