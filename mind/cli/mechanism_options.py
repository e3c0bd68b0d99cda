"""What the mechanisms' commands share: their groups, the caller, the language model and printing."""

import argparse
import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import mind
from mind.cli.store_options import EXIT_ATTENTION, Commands, add_command, describe, emit, open_store
from mind.store import policy
from mind.store.records import ApprovalRequired, Receipt
from mind.store.store import MemoryStore
from mind.store.views import Who
from mind.types import LanguageModel, MindError

Action = Callable[[MemoryStore, argparse.Namespace], None]


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    return parser.add_subparsers(dest="action", required=True, metavar="ACTION")


def add_action(
    group: Commands, name: str, summary: str, action: Action, *, peer: bool = True, writes: bool = False
) -> argparse.ArgumentParser:
    """One that `writes` takes the provenance of its text, and may create the store."""
    parser = add_command(group, name, summary, partial(_run, action, writes), embeds=True, filters=True)
    if peer:
        parser.add_argument("--peer", metavar="NAME", help="act as this peer")
    if writes:
        parser.add_argument(
            "--source", default="unknown", choices=policy.SOURCES, help="default: %(default)s"
        )
        parser.add_argument("--origin", help="the address, sender or tool that it came from")
    return parser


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


def who(args: argparse.Namespace) -> Who:
    return {"scope": args.scope, "peer": args.peer}


def provenance(args: argparse.Namespace) -> dict[str, Any]:
    return {**who(args), "source": args.source, "origin": args.origin}


def emit_done(args: argparse.Namespace) -> None:
    emit(args, {"status": "done"}, ["Done."])


def emit_receipts(args: argparse.Namespace, receipts: Iterable[Receipt]) -> None:
    for receipt in receipts:
        emit(args, receipt, [f"{receipt.status}:", *describe(receipt)])


def _run(action: Action, create: bool, args: argparse.Namespace) -> int:
    with open_store(args, create=create) as store:
        try:
            action(store, args)
        except ApprovalRequired as waiting:
            emit(args, {"status": "pending", "request_id": waiting.request_id}, [str(waiting)])
            return EXIT_ATTENTION
    return 0
