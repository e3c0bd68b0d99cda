"""`mind review`, `revoke`, `erase` and `audit`."""

import argparse

from mind import MindError
from mind.cli.filter_options import Commands
from mind.cli.output import describe, emit, emit_each, in_scope, note
from mind.cli.store_options import add_command, open_database
from mind.store import audit, inspection
from mind.store.mechanisms import CHANGES
from mind.store.oversight import gates, repair
from mind.store.oversight.review import Review

_NO_GATES = "none"


def register(commands: Commands) -> None:
    review = add_command(commands, "review", "list, approve or reject what waits for review", _review)
    choice = review.add_mutually_exclusive_group()
    choice.add_argument("--approve", nargs="+", metavar="ID", help="accept these memories or requests")
    choice.add_argument("--reject", nargs="+", metavar="ID", help="refuse these memories or requests")
    choice.add_argument("--confirm", nargs="+", metavar="ID", help="mark these hearsay memories as facts")
    choice.add_argument(
        "--gates",
        nargs="*",
        choices=(*gates.GATES, _NO_GATES),
        help="show or set which actions need approval",
    )
    review.add_argument("--by", metavar="NAME", help="who decided, for the audit log")
    review.add_argument("--limit", type=int, metavar="N", help="list only the first N")

    revoke = add_command(commands, "revoke", "quarantine everything that came from an origin", _revoke)
    revoke.add_argument("origin")
    choice = revoke.add_mutually_exclusive_group()
    choice.add_argument("--dry-run", action="store_true", help="only list the affected memories")
    choice.add_argument("--reinstate", action="store_true", help="accept new writes from the origin again")

    erase = add_command(commands, "erase", "delete a memory and all that derives from it", _erase)
    erase.add_argument("id")
    erase.add_argument("--dry-run", action="store_true", help="only list the affected memories")

    log = add_command(commands, "audit", "list or verify the audit log", _audit)
    choice = log.add_mutually_exclusive_group()
    choice.add_argument("--head", action="store_true", help="print the latest hash, to keep elsewhere")
    choice.add_argument(
        "--verify", nargs="?", const=True, metavar="HEAD", help="check the log, and a hash from --head"
    )
    choice.add_argument("--settings", action="store_true", help="list the entries that belong to no scope")
    log.add_argument("--limit", type=int, metavar="N", help="list only the last N")


def _review(args: argparse.Namespace) -> None:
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
            emit_each(args, waiting, f"nothing waits {in_scope(args.scope, inspection.scopes(database))}")


def _revoke(args: argparse.Namespace) -> None:
    _repair(args, "reinstate" if args.reinstate else "revoke", {"origin": args.origin})


def _erase(args: argparse.Namespace) -> None:
    _repair(args, "erase", {"id": args.id})


def _repair(args: argparse.Namespace, action: str, arguments: dict[str, str]) -> None:
    with open_database(args) as database:
        impact = repair.run(database, args.scope, action, arguments, args.dry_run)
        if action == "revoke" and not impact.memories:
            note(f"no memory has exactly that origin {in_scope(args.scope, inspection.scopes(database))}")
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


def _audit(args: argparse.Namespace) -> None:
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
