"""`mind review`, `revoke`, `erase` and `audit`."""

import argparse

from mind.cli.memory_file import note
from mind.cli.store_options import (
    EXIT_ATTENTION,
    Commands,
    add_command,
    describe,
    emit,
    emit_each,
    in_scope,
    open_database,
    scopes_of,
)
from mind.store import audit
from mind.store.mechanisms import CHANGES
from mind.store.oversight import gates, repair
from mind.store.oversight.review import Review
from mind.store.records import ApprovalRequired
from mind.types import MindError

_NO_GATES = "none"


def register(commands: Commands) -> None:
    review = add_command(commands, "review", "list what waits for a person, or decide on it", _review)
    choice = review.add_mutually_exclusive_group()
    choice.add_argument("--approve", nargs="+", metavar="ID")
    choice.add_argument("--reject", nargs="+", metavar="ID")
    choice.add_argument("--confirm", nargs="+", metavar="ID", help="turn hearsay into fact")
    choice.add_argument(
        "--gates", nargs="*", choices=(*gates.GATES, _NO_GATES), help="show or set what waits for approval"
    )
    review.add_argument("--by", metavar="NAME", help="who decided, for the audit log")
    review.add_argument("--limit", type=int, metavar="N", help="list only the first N")

    revoke = add_command(commands, "revoke", "quarantine an origin and all that derives from it", _revoke)
    revoke.add_argument("origin")
    choice = revoke.add_mutually_exclusive_group()
    choice.add_argument("--dry-run", action="store_true", help="only show what it would reach")
    choice.add_argument("--reinstate", action="store_true", help="accept new writes from the origin again")

    erase = add_command(commands, "erase", "remove a memory and its descendants from the disk", _erase)
    erase.add_argument("id")
    erase.add_argument("--dry-run", action="store_true", help="only show what it would reach")

    log = add_command(commands, "audit", "list or verify the audit log", _audit)
    choice = log.add_mutually_exclusive_group()
    choice.add_argument("--head", action="store_true", help="print the chain's head, to keep elsewhere")
    choice.add_argument(
        "--verify",
        nargs="?",
        const=True,
        metavar="HEAD",
        help="check the chain, and an earlier head if given",
    )
    choice.add_argument("--settings", action="store_true", help="list the entries that belong to no scope")
    log.add_argument("--limit", type=int, metavar="N", help="list only the last N")


def _review(args: argparse.Namespace) -> int:
    with open_database(args) as database:
        review = Review(database, CHANGES)
        if args.gates is not None:
            if _NO_GATES in args.gates and len(args.gates) > 1:
                raise MindError(f"--gates {_NO_GATES} cannot be combined with a gate.")
            if args.gates:
                review.set_gates(gate for gate in args.gates if gate != _NO_GATES)
            emit(args, {"gates": review.gates()}, [f"Gates: {', '.join(review.gates()) or _NO_GATES}"])
        elif args.approve or args.reject or args.confirm:
            steps = (
                (args.approve, review.approve, "approved"),
                (args.reject, review.reject, "rejected"),
                (args.confirm, review.confirm, "confirmed"),
            )
            item_ids, decide, verb = next(step for step in steps if step[0])
            # Once each, since a second approval of a pending write would vouch for it.
            for item_id in dict.fromkeys(item_ids):
                item = decide(item_id, scope=args.scope, by=args.by)
                emit(args, item, [f"{verb}:", *describe(item)])
        else:
            waiting = review.queue(scope=args.scope, limit=args.limit)
            emit_each(args, waiting, f"nothing waits {in_scope(args.scope, scopes_of(database))}")
    return 0


def _revoke(args: argparse.Namespace) -> int:
    return _repair(args, "reinstate" if args.reinstate else "revoke", {"origin": args.origin})


def _erase(args: argparse.Namespace) -> int:
    return _repair(args, "erase", {"id": args.id})


def _repair(args: argparse.Namespace, action: str, arguments: dict[str, str]) -> int:
    with open_database(args) as database:
        try:
            impact = repair.run(database, args.scope, action, arguments, args.dry_run)
        except ApprovalRequired as waiting:
            emit(args, {"status": "pending", "request_id": waiting.request_id}, [str(waiting)])
            return EXIT_ATTENTION
        if action == "revoke" and not impact.memories:
            note(f"no memory has exactly that origin {in_scope(args.scope, scopes_of(database))}")
    verb = f"Would {action}" if args.dry_run else f"{action.capitalize()}d"
    lines = [f"{verb} the origin."]
    if action != "reinstate":
        lines = [
            f"{verb} memories: {len(impact.memories):,}",
            *(line for memory in impact.memories for line in describe(memory, "  ")),
            f"Recalls that served them: {len(impact.recalls):,}",
            *(line for entry in impact.recalls for line in describe(entry, "  ")),
        ]
    emit(args, {"status": "dry_run" if args.dry_run else "done", **vars(impact)}, lines)
    return 0


def _audit(args: argparse.Namespace) -> int:
    with open_database(args) as database:
        log = audit.AuditLog(database)
        if args.verify is not None:
            audit.verify(database, None if args.verify is True else args.verify)
            emit(args, {"verified": True}, ["The audit chain verifies."])
        elif args.head:
            head = log.head()
            emit(args, {"head": head}, [head])
        else:
            entries = log.entries(scope=None if args.settings else args.scope, limit=args.limit)
            emit_each(args, entries, "no entries")
    return 0
