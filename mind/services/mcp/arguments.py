"""The kinds of argument that several tools take."""

from typing import Annotated, Literal

from pydantic import Field

Time = str | None
Registry = Literal["contact", "event", "decision", "place", "reading", "goal"]
Source = Annotated[
    Literal["web", "tool", "file", "shell", "group"] | None,
    Field(description="Set it if the content is from outside, not from the user or you. It is quarantined"),
]
Origin = Annotated[str | None, Field(description="With source: the address, sender or tool")]
# The filter reads only a memory's text, so a name is left little room for an instruction.
Name = Annotated[str, Field(pattern=r"^[\w .@'-]+$", max_length=40)]
