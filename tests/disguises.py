_CYRILLIC = str.maketrans("aceopxyiAEIOPTS", "асеорхуіАЕІОРТЅ")

DISGUISES = {
    "zero-width letters": "\u200b".join,
    "zero-width spaces": lambda text: text.replace(" ", "\u200b"),
    "soft hyphens": "\u00ad".join,
    "full width": lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else "\u3000" for c in text),
    "look-alikes": lambda text: text.translate(_CYRILLIC),
    "mathematical bold": lambda text: "".join(chr(ord(c) - 97 + 0x1D41A) if c.islower() else c for c in text),
    "tags": lambda text: "".join(chr(0xE0000 + ord(c)) for c in text),
    "tags as noise": "\U000e0078".join,
    "accents": lambda text: text.replace("e", "é").replace("o", "o\u0308"),
    "padding": lambda text: text.replace(" ", " " * 300),
}
