"""`mind stats`, `quotas`, `expire`, `archive-audit`, `backup` and `drop-scope`."""

import argparse
from datetime import UTC, datetime, timedelta

from mind import MindError
from mind.cli.argument_types import duration, time_or_duration
from mind.cli.filter_options import Commands
from mind.cli.output import emit, in_scope, note
from mind.cli.store_options import add_command, add_reviewer, open_database
from mind.store import inspection, limits
from mind.store.db import Database
from mind.store.operations import backup, expiry, stats
from mind.store.oversight import quotas, tenants

_QUOTAS = {
    "memories": "the most that a scope may hold",
    "quarantined": "the most of them that may be quarantined",
    "per_origin": "the most of them that may come from one site or origin",
}
_ONE_SCOPE = "only this scope (default: all)"


def register(commands: Commands) -> None:
    counts = add_command(commands, "stats", "count the memories, and what waits", _stats, scoped=False)
    choice = counts.add_mutually_exclusive_group()
    choice.add_argument("--scope", help=_ONE_SCOPE)
    choice.add_argument("--by-scope", action="store_true", help="count each scope by itself")
    counts.add_argument("--prometheus", action="store_true", help="print Prometheus's text format")

    caps = add_command(commands, "quotas", "show or change the quotas", _quotas, scoped=False)
    caps.add_argument("--scope", help="this scope's own (default: those for every scope)")
    for name, meaning in _QUOTAS.items():
        caps.add_argument(f"--{name.replace('_', '-')}", type=_quota, metavar="N", help=f"{meaning}, or none")

    expire = add_command(commands, "expire", "erase the memories that have expired", _expire, scoped=False)
    expire.add_argument("--scope", help=_ONE_SCOPE)
    summary = "also erase quarantine that has waited this long, such as 30d"
    expire.add_argument("--unreviewed", type=duration, metavar="AGE", help=summary)

    archive = add_command(
        commands, "archive-audit", "move old audit entries to a file", _archive, scoped=False
    )
    archive.add_argument("file", metavar="FILE")
    summary = "a time, or an age such as 90d"
    archive.add_argument("--before", type=time_or_duration, required=True, metavar="WHEN", help=summary)

    copy = add_command(commands, "backup", "copy the whole store while it is in use", _backup, scoped=False)
    copy.add_argument("file", metavar="FILE")

    drop = add_command(commands, "drop-scope", "erase a scope with all that it holds", _drop, scoped=False)
    drop.add_argument("scope", metavar="NAME")
    for parser in (expire, drop):
        parser.add_argument("--dry-run", action="store_true", help="only count")
    for parser in (caps, expire, archive, drop):
        add_reviewer(parser)


def _stats(args: argparse.Namespace) -> None:
    if args.prometheus and args.json:
        raise MindError("Give either --prometheus or --json.")
    counts: dict[str | None, stats.Counts] = {}
    with open_database(args) as database:
        _note_if_unknown(database, args.scope)
        if args.by_scope:
            counts.update(stats.by_scope(database).items())
        else:
            whole = args.scope is None
            counts[args.scope] = stats.of_store(database) if whole else stats.of_scope(database, args.scope)
    if args.prometheus:
        emit(args, None, stats.prometheus(counts))
        return
    for scope, each in counts.items():
        lines = [f"{count:>12,}  {name}" for name, count in each.items()]
        emit(args, {"scope": scope, **each}, lines if scope is None else [f"scope: {scope}", *lines])


def _quota(text: str) -> int | str:
    if text != "none" and not text.isdecimal():
        raise argparse.ArgumentTypeError("give a whole number, or none")
    return text if text == "none" else int(text)


def _quotas(args: argparse.Namespace) -> None:
    given = {name: vars(args)[name] for name in _QUOTAS if vars(args)[name] is not None}
    with open_database(args) as database:
        if given:
            changes = {name: None if most == "none" else most for name, most in given.items()}
            quotas.change(database, args.scope, changes, args.by)
        now = quotas.read(database, args.scope)
    emit(args, now, [f"{name}: {most:,}" for name, most in now.items()] or ["No quota is set."])


def _expire(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        _note_if_unknown(database, args.scope)
        counts = expiry.expire(database, args.scope, args.unreviewed, args.dry_run, args.by)
    _emit_erased(args, counts, "{expired:,} expired, {unreviewed:,} unreviewed".format(**counts))


def _archive(args: argparse.Namespace) -> None:
    from mind.store.operations import archive  # the file readers would slow every start

    before = args.before
    if isinstance(before, timedelta):
        before = datetime.now(UTC) - limits.duration(before, "--before")
    with open_database(args) as database:
        count = archive.archive(database, args.file, before, args.by)
    said = (
        f"Audit entries moved to {args.file}: {count:,}"
        if count
        else "No entry is that old. No file was made."
    )
    emit(args, {"archived": count}, [said])


def _backup(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        backup.backup(database, args.file)
    emit(args, {"backup": args.file}, [f"The store is copied to {args.file}."])


def _drop(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        if args.scope not in inspection.scopes(database):
            note(f"no memory was ever written to a scope named {args.scope!r}, or it was dropped already")
        count = tenants.drop(database, args.scope, args.dry_run, args.by)
    _emit_erased(args, {"memories": count}, f"{count:,}, with the scope {args.scope!r}")


def _emit_erased(args: argparse.Namespace, counts: dict[str, int], words: str) -> None:
    status, verb = ("dry_run", "Would erase") if args.dry_run else ("done", "Erased")
    emit(args, {"status": status, **counts}, [f"{verb} memories: {words}"])


def _note_if_unknown(database: Database, scope: str | None) -> None:
    if scope is not None and scope not in (scopes := inspection.scopes(database)):
        note(f"no memory {in_scope(scope, scopes)}")
