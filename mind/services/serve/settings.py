"""The service's limits."""

import math
from dataclasses import dataclass, field

from mind.store import limits
from mind.types import MindError

MAX_MEMORIES = 256
MIN_TOKEN_LENGTH = 16


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    max_bytes: int = 131_072
    queue: int = 32
    timeout: float = 30
    shadow: bool = False

    def __post_init__(self) -> None:
        limits.count(self.max_bytes, "--max-bytes", 1, 2**24)
        limits.count(self.queue, "--queue", 0, 10_000)
        if not 0 < self.timeout < math.inf:
            raise MindError(f"--timeout must be a number of seconds above 0, not {self.timeout}.")
        if self.token is not None and (
            len(self.token) < MIN_TOKEN_LENGTH or not all("!" <= letter <= "~" for letter in self.token)
        ):
            raise MindError(f"The token needs {MIN_TOKEN_LENGTH} or more ASCII characters, and no spaces.")
