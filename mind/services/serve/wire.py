"""What the service takes and gives."""

import asyncio
from typing import Annotated

from fastapi import HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError
from starlette.requests import ClientDisconnect

from mind.services.serve.settings import MAX_MEMORIES, Settings
from mind.store.limits import MAX_TEXT
from mind.text.canonical import expanded_length

Text = Annotated[str, Field(max_length=MAX_TEXT)]
CLIENT_LEFT = 499


class CheckRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    memories: list[Text] = Field(max_length=MAX_MEMORIES)
    intent: Text | None = Field(None, description="The user's task; failing that, `query` is used.")
    query: Text | None = Field(None, description="The search that found the memories.")


class Verdict(BaseModel):
    allowed: bool = Field(description="Whether the memory may go into the prompt.")
    score: FiniteFloat = Field(description="Higher is more suspect. It is not a probability.")
    flagged: bool = Field(description="The filter holds it to be poison, also in shadow mode.")
    span: tuple[int, int] | None = Field(description="The most suspect part, in Unicode code points.")


class CheckResponse(BaseModel):
    verdicts: list[Verdict] = Field(description="One for each memory, in order.")


class Health(BaseModel):
    status: str
    shadow: bool


class Error(BaseModel):
    error: str


async def read_request(request: Request, settings: Settings) -> CheckRequest:
    # A page on another site can post plain text without asking first, but not JSON.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send the body as application/json.")
    try:
        async with asyncio.timeout(settings.timeout):
            body = await _body(request, settings.max_bytes)
    except TimeoutError:
        raise HTTPException(408, "The body came too slowly.", {"Connection": "close"}) from None
    except ClientDisconnect:
        raise HTTPException(CLIENT_LEFT, "The client left.") from None
    try:
        return CheckRequest.model_validate_json(body)
    except ValidationError as error:
        raise HTTPException(422, _explain(error)) from None


def size_of(asked: CheckRequest, settings: Settings) -> int:
    """The characters that the filter will read. Text that fits the limits only unexpanded is refused."""
    sizes = list(map(expanded_length, [asked.intent or asked.query or "", *asked.memories]))
    for size, limit in ((sum(sizes), settings.max_bytes), (max(sizes), MAX_TEXT)):
        if size > limit:
            raise HTTPException(413, f"The text expands to {size:,} characters; the limit is {limit:,}.")
    return sum(sizes)


async def _body(request: Request, limit: int) -> bytearray:
    too_large = HTTPException(413, f"The body is larger than {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return body


def _explain(error: ValidationError) -> str:
    """Names the fault without quoting the request, whose text may be hostile."""
    first = error.errors()[0]
    if first["type"] == "extra_forbidden":
        return f"Unknown field. The fields are: {', '.join(CheckRequest.model_fields)}."
    return f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}."
