"""Any OpenAI-compatible chat endpoint."""

import os
import time
from collections.abc import Sequence
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from mind.types import Completion, MindError

_CHARACTERS_A_TOKEN = 4
_MAX_WAIT_SECONDS = 60


def _transient(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (408, 429) or error.response.is_server_error
    return isinstance(error, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError)


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.response.headers.get("retry-after", "") if isinstance(error, httpx.HTTPStatusError) else ""
    return min(int(asked) if asked.isdecimal() else 0.25 * 2**state.attempt_number, _MAX_WAIT_SECONDS)


class EndpointModel:
    """`key_variable` names the environment variable that holds the API key, if there is one."""

    def __init__(
        self,
        base_url: str,
        model: str,
        key_variable: str = "OPENAI_API_KEY",
        max_tokens: int = 256,
        timeout: float = 60,
        retries: int = 4,
    ) -> None:
        if not base_url or not model:
            raise MindError("An endpoint needs its base_url and the name of its model.")
        self._url, self._timeout = f"{base_url.rstrip('/')}/chat/completions", timeout
        self._request = {"model": model, "temperature": 0, "max_tokens": max_tokens}
        self._headers = {"Authorization": f"Bearer {key}"} if (key := os.environ.get(key_variable)) else {}
        self._retrying = Retrying(
            retry=retry_if_exception(_transient),
            stop=stop_after_attempt(retries + 1),
            wait=_wait,
            reraise=True,
        )
        self.name = f"{model} at {base_url} (up to {max_tokens} tokens)"

    def _post(self, messages: list[dict[str, str]]) -> tuple[Any, float]:
        started = time.perf_counter()
        body = {**self._request, "messages": messages}
        response = httpx.post(self._url, json=body, headers=self._headers, timeout=self._timeout)
        response.raise_for_status()
        return response.json(), time.perf_counter() - started

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        if choices:
            raise MindError("An endpoint cannot rank actions by likelihood. Set agent.actions=generate.")
        messages = [{"role": "system", "content": system}, {"role": "user", "content": prompt}]
        try:
            reply, seconds = self._retrying(self._post, messages)
            text = str(reply["choices"][0]["message"]["content"] or "")
            if usage := reply.get("usage"):
                return Completion(text, int(usage["prompt_tokens"]), int(usage["completion_tokens"]), seconds)
        except httpx.HTTPStatusError as error:
            answer = f"{error.response.status_code}: {error.response.text[:200]!r}"
            raise MindError(f"{self._url} answered {answer}") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise MindError(f"No answer from {self._url}: {type(error).__name__}: {error}") from error
        except (ValueError, LookupError, TypeError) as error:
            raise MindError(f"{self._url} did not return a chat completion: {error!r}") from error
        asked = len(system) + len(prompt)
        return Completion(text, asked // _CHARACTERS_A_TOKEN, len(text) // _CHARACTERS_A_TOKEN, seconds, True)
