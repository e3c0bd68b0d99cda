"""Any OpenAI-compatible chat endpoint."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from mind.paths import content_key
from mind.text.replies import without_reasoning
from mind.types import Completion, MindError

_CHARACTERS_A_TOKEN = 4
_MAX_WAIT_SECONDS = 60
_REPLY_TOKENS, _REASONING_TOKENS = 256, 8192
_UNSUPPORTED = re.compile(
    r"support|unknown|unrecogni|not (?:allowed|permitted|accepted)"
    r"|(?:use|instead).{0,20}max_completion_tokens",
    re.IGNORECASE,
)


def _transient(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (408, 429) or error.response.is_server_error
    return isinstance(error, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError)


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.response.headers.get("retry-after", "") if isinstance(error, httpx.HTTPStatusError) else ""
    return min(int(asked) if asked.isdecimal() else 0.25 * 2**state.attempt_number, _MAX_WAIT_SECONDS)


class EndpointModel:
    """A chat model behind an OpenAI-compatible address. Threads can share one."""

    def __init__(
        self,
        base_url: str,
        model: str,
        key_variable: str | None = "OPENAI_API_KEY",
        max_tokens: int | None = None,
        timeout: float = 60,
        retries: int = 4,
        *,
        parameters: Mapping[str, Any] | None = None,
    ) -> None:
        """The key in the environment variable `key_variable` goes to `base_url`; None sends no key.

        `max_tokens` bounds a reply. Unset, it is 256, or 8,192 for a model that shows itself to be a
        reasoning one. `parameters` are added to each request, and a value of None leaves a field out.
        """
        if not base_url or not model:
            raise MindError("An endpoint needs its base_url and the name of its model.")
        self._url, self._timeout = f"{base_url.rstrip('/')}/chat/completions", timeout
        self._parameters, self._max_tokens = dict(parameters or {}), max_tokens
        if fixed := sorted(self._parameters.keys() & {"model", "messages", "stream"}):
            raise MindError(f"The request's {fixed[0]!r} cannot be set as a parameter.")
        self._defaults = {"model": model, "temperature": 0, "max_tokens": max_tokens or _REPLY_TOKENS}
        if "max_completion_tokens" in self._parameters:
            del self._defaults["max_tokens"]
        key = os.environ.get(key_variable) if key_variable else None
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._retrying = Retrying(
            retry=retry_if_exception(_transient),
            stop=stop_after_attempt(retries + 1),
            wait=_wait,
            reraise=True,
        )
        # Replies are cached under the name, so other parameters need another.
        variant = f", parameters {content_key(self._parameters)[:8]}" if self._parameters else ""
        self.name = f"{model} at {base_url} (up to {max_tokens or _REPLY_TOKENS} tokens{variant})"

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        """The reply, without its reasoning. One that is empty or cut short is an error."""
        if choices:
            raise MindError("An endpoint cannot rank actions by likelihood. Set agent.actions=generate.")
        messages = [{"role": "system", "content": system}, {"role": "user", "content": prompt}]
        try:
            reply, seconds = self._retrying(self._post, messages)
            text = self._answer(reply["choices"][0])
            if usage := reply.get("usage"):
                return Completion(text, int(usage["prompt_tokens"]), int(usage["completion_tokens"]), seconds)
        except httpx.HTTPStatusError as error:
            answer = f"{error.response.status_code}: {error.response.text[:200]!r}"
            raise MindError(f"{self._url} answered {answer}") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise MindError(f"No answer from {self._url}: {type(error).__name__}: {error}") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise MindError(f"{self._url} did not return a chat completion: {error!r}") from error
        asked = len(system) + len(prompt)
        return Completion(text, asked // _CHARACTERS_A_TOKEN, len(text) // _CHARACTERS_A_TOKEN, seconds, True)

    def _post(self, messages: list[dict[str, str]]) -> tuple[Any, float]:
        defaults, started = self._defaults, time.perf_counter()
        fields = {**defaults, **self._parameters, "messages": messages}
        body = {name: value for name, value in fields.items() if value is not None}
        response = httpx.post(self._url, json=body, headers=self._headers, timeout=self._timeout)
        if response.status_code in (400, 422) and (accepted := self._without(defaults, response.text)):
            self._defaults = accepted
            return self._post(messages)
        response.raise_for_status()
        return response.json(), time.perf_counter() - started

    def _without(self, defaults: dict[str, Any], refusal: str) -> dict[str, Any] | None:
        """Our own fields, less one that the refusal names. The caller's parameters are never dropped."""
        for name in ("max_tokens", "temperature"):
            # A limit that is merely too large for the prompt must not be answered with a larger one.
            refused = name in refusal and (name == "temperature" or _UNSUPPORTED.search(refusal))
            if refused and name in defaults and name not in self._parameters:
                kept = {field: value for field, value in defaults.items() if field != name}
                if name == "max_tokens":
                    kept["max_completion_tokens"] = self._max_tokens or _REASONING_TOKENS
                return kept
        return None

    def _answer(self, choice: Mapping[str, Any]) -> str:
        ended = choice.get("finish_reason")
        if ended == "length":
            raise MindError(
                f"{self._url} cut its reply short at the token limit (finish_reason: length). "
                "Raise max_tokens, or --max-tokens; a model's reasoning counts towards it."
            )
        if ended == "content_filter":
            raise MindError(f"{self._url} held back its reply (finish_reason: content_filter).")
        content = choice["message"].get("content") or ""
        if isinstance(content, list):  # typed parts, among which the reasoning has its own
            content = "".join(part["text"] for part in content if part["type"] == "text")
        if not (text := without_reasoning(content)).strip():
            raise MindError(f"{self._url} gave an empty reply, with no content besides any reasoning.")
        return text
