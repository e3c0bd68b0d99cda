"""`mind review`."""

import argparse
from collections.abc import Iterable

from mind import MindError
from mind.cli.filter_options import Commands
from mind.cli.output import describe, emit, emit_impact, in_scope, note
from mind.cli.store_options import add_command, add_reviewer, open_database
from mind.store import inspection
from mind.store.mechanisms import CHANGES
from mind.store.oversight import gates
from mind.store.oversight.review import Review

_NO_GATES = "none"


def register(commands: Commands) -> None:
    review = add_command(commands, "review", "list, approve or reject what waits for review", _review)
    choice = review.add_mutually_exclusive_group().add_argument
    choice("--approve", nargs="+", metavar="ID", help="accept these memories or requests")
    choice("--reject", nargs="+", metavar="ID", help="refuse these memories or requests")
    choice("--confirm", nargs="+", metavar="ID", help="mark these hearsay memories as facts")
    many = "these, or all that waits from --site or --origin"
    choice("--approve-all", nargs="*", metavar="ID", help=f"accept {many}, except what is suspect")
    choice("--reject-all", nargs="*", metavar="ID", help=f"refuse {many}")
    choice("--gates", nargs="*", choices=(*gates.GATES, _NO_GATES), help="show or set what needs approval")
    choice("--all-scopes", action="store_true", help="list what waits in every scope")
    sender = review.add_mutually_exclusive_group().add_argument
    sender("--site", metavar="HOST", help="only what came from this host and its subdomains")
    sender("--origin", help="only what came from exactly this address, sender or tool")
    review.add_argument("--dry-run", action="store_true", help="only list what --reject would reach")
    review.add_argument("--limit", type=int, metavar="N", help="list only the first N")
    add_reviewer(review)


def _review(args: argparse.Namespace) -> None:
    one_by_one = args.approve or args.reject or args.confirm
    if args.dry_run and not args.reject:
        raise MindError("--dry-run goes with --reject.")
    if (args.site, args.origin) != (None, None) and (one_by_one or args.gates is not None):
        raise MindError("--site and --origin go with --approve-all, --reject-all or the list.")
    with open_database(args) as database:
        review = Review(database, CHANGES)
        if args.gates is not None:
            _gates(args, review)
        elif args.dry_run:
            for item_id in args.reject:
                emit_impact(args, "Would reject", review.preview_rejection(item_id, scope=args.scope))
        elif one_by_one:
            _decide_each(args, review, one_by_one)
        elif args.approve_all is not None or args.reject_all is not None:
            _decide_many(args, review)
        elif not _list(args, review):
            where = "in any scope" if args.all_scopes else in_scope(args.scope, inspection.scopes(database))
            note(f"nothing waits {where}")


def _gates(args: argparse.Namespace, review: Review) -> None:
    if _NO_GATES in args.gates and len(args.gates) > 1:
        raise MindError(f"--gates {_NO_GATES} cannot be combined with a gate.")
    if args.gates:
        review.set_gates((gate for gate in args.gates if gate != _NO_GATES), by=args.by)
    emit(args, {"gates": review.gates()}, [f"Gates: {', '.join(review.gates()) or _NO_GATES}"])


def _decide_each(args: argparse.Namespace, review: Review, item_ids: Iterable[str]) -> None:
    steps = (
        (args.approve, review.approve, "approved"),
        (args.reject, review.reject, "rejected"),
        (args.confirm, review.confirm, "confirmed"),
    )
    _, decide, verb = next(step for step in steps if step[0])
    # Once each, since a second approval of a pending write would vouch for it.
    for item_id in dict.fromkeys(item_ids):
        item = decide(item_id, scope=args.scope, by=args.by)
        emit(args, item, [f"{verb}:", *describe(item)])


def _decide_many(args: argparse.Namespace, review: Review) -> None:
    approves = args.approve_all is not None
    decide, verb = (review.approve_many, "Approved") if approves else (review.reject_many, "Rejected")
    item_ids = args.approve_all or args.reject_all or None
    done = decide(item_ids, scope=args.scope, site=args.site, origin=args.origin, by=args.by)
    lines = [f"{verb}: {len(done.decided):,}", f"Skipped: {len(done.skipped):,}"]
    for skipped in done.skipped:
        lines += [*describe(skipped.item, "  "), f"      skipped because {skipped.why}"]
    emit(args, done, lines)


def _list(args: argparse.Namespace, review: Review) -> bool:
    scope = None if args.all_scopes else args.scope
    waiting = review.queue(scope=scope, limit=args.limit, site=args.site, origin=args.origin)
    for item in waiting:
        emit(args, item, [*describe(item), *([f"    scope: {item.scope}"] if args.all_scopes else [])])
    return bool(waiting)
