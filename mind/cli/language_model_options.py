"""The options that choose a language model, and loading it."""

import argparse
import json
from typing import Any

import mind
from mind.types import LanguageModel, MindError


def add_model(parser: argparse.ArgumentParser, required: bool = True) -> None:
    parser.add_argument("--model", required=required, metavar="NAME", help="a Hugging Face id or a folder")
    parser.add_argument(
        "--base-url",
        metavar="URL",
        help="ask this OpenAI-compatible endpoint for the model. The key in $OPENAI_API_KEY is sent to it, "
        "whoever runs it, unless --key-variable says otherwise",
    )
    parser.add_argument(
        "--key-variable",
        default="OPENAI_API_KEY",
        metavar="NAME",
        help="the environment variable that holds the endpoint's key, or 'none' to send no key",
    )
    parser.add_argument("--max-tokens", type=int, metavar="N", help="the longest reply, reasoning included")
    parser.add_argument(
        "--parameter",
        action="append",
        default=[],
        type=_parameter,
        metavar="NAME=VALUE",
        help="a field of each request to the endpoint, such as reasoning_effort=low; null leaves one out",
    )


def _parameter(setting: str) -> tuple[str, Any]:
    name, equals, value = setting.partition("=")
    if not name or not equals:
        raise argparse.ArgumentTypeError(f"{setting!r} is not NAME=VALUE")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def load_model(args: argparse.Namespace) -> LanguageModel:
    if args.model is None:
        raise MindError("--base-url needs --model.")
    if args.max_tokens is not None and args.max_tokens < 1:
        raise MindError(f"--max-tokens must be 1 or more, not {args.max_tokens}.")
    limit = {} if args.max_tokens is None else {"max_tokens": args.max_tokens}
    if args.base_url:
        variable = None if args.key_variable.lower() == "none" else args.key_variable
        return mind.EndpointModel(
            args.base_url, args.model, variable, parameters=dict(args.parameter), **limit
        )
    if args.parameter:
        raise MindError("--parameter needs --base-url.")
    return mind.LocalModel(args.model, device=args.device, **limit)
