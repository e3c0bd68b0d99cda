"""`mind sites`, `revoke`, `erase`, `forget` and `audit`."""

import argparse

from mind import MindError
from mind.cli.filter_options import Commands
from mind.cli.output import emit, emit_each, emit_impact, in_scope, note
from mind.cli.store_options import add_command, add_reviewer, open_database
from mind.store import audit, inspection, sites
from mind.store.db import Database
from mind.store.oversight import origins, repair

_DONE = {"revoke": "Revoked", "erase": "Erased", "forget": "Erased"}
_NONE_FOUND = {"origin": "has exactly that origin", "site": "came from that site", "name": "holds that name"}
_DRY_RUN = "only list the affected memories"


def register(commands: Commands) -> None:
    add_command(commands, "sites", "list the origins by site, with counts", _sites)

    revoke = add_command(commands, "revoke", "quarantine all that came from an origin or a site", _revoke)
    sender = revoke.add_mutually_exclusive_group(required=True)
    sender.add_argument("origin", nargs="?", help="one exact address, sender or tool")
    sender.add_argument("--site", metavar="HOST", help="a host and its subdomains")
    choice = revoke.add_mutually_exclusive_group()
    choice.add_argument("--dry-run", action="store_true", help=_DRY_RUN)
    choice.add_argument("--reinstate", action="store_true", help="accept new writes from it again")
    add_reviewer(revoke)

    erase = add_command(commands, "erase", "delete a memory and all that derives from it", _erase)
    erase.add_argument("id")
    forget = add_command(commands, "forget", "delete all that is by, about or from a person", _forget)
    forget.add_argument("name")
    for parser in (erase, forget):
        parser.add_argument("--dry-run", action="store_true", help=_DRY_RUN)
        add_reviewer(parser)

    log = add_command(commands, "audit", "list or verify the audit log", _audit)
    choice = log.add_mutually_exclusive_group()
    choice.add_argument("--head", action="store_true", help="print the latest hash, to keep elsewhere")
    choice.add_argument(
        "--verify", nargs="?", const=True, metavar="HEAD", help="check the log, and a hash from --head"
    )
    choice.add_argument("--settings", action="store_true", help="list the entries that belong to no scope")
    log.add_argument(
        "--archives", nargs="+", default=[], metavar="FILE", help="with --verify, check these too"
    )
    log.add_argument("--limit", type=int, metavar="N", help="list only the last N")


def _sites(args: argparse.Namespace) -> None:
    def line(name: str, counted: origins.Site | origins.Origin) -> str:
        state = "revoked" if counted.revoked else ""
        return f"{counted.memories:>7,} memories {counted.waiting:>7,} waiting  {state:7}  {name}"

    with open_database(args) as database:
        with database.read(args.scope) as tx:
            found = origins.by_site(tx)
        for site in found:
            each = (line(f"  {origin.name}", origin) for origin in site.origins)
            emit(args, site, [line(site.name or "(no site)", site), *each])
        if not found:
            note(f"no memory has an origin {in_scope(args.scope, inspection.scopes(database))}")


def _revoke(args: argparse.Namespace) -> None:
    sender = origins.target(args.origin, args.site)
    if args.reinstate:
        with open_database(args) as database:
            impact = repair.run(database, args.scope, "reinstate", sender, by=args.by)
        emit(args, {"status": "done", **vars(impact)}, [f"Reinstated the {next(iter(sender))}."])
    else:
        _repair(args, "revoke", sender)


def _erase(args: argparse.Namespace) -> None:
    _repair(args, "erase", {"id": args.id})


def _forget(args: argparse.Namespace) -> None:
    _repair(args, "forget", {"name": args.name})


def _repair(args: argparse.Namespace, action: str, arguments: dict[str, str]) -> None:
    with open_database(args) as database:
        impact = repair.run(database, args.scope, action, arguments, args.dry_run, args.by)
        if not impact.memories:
            (target,) = arguments
            note(f"no memory {_NONE_FOUND[target]} {in_scope(args.scope, inspection.scopes(database))}")
            if site := sites.group_of(arguments.get("origin")):
                _suggest_site(database, args.scope, site)
    emit_impact(args, f"Would {repair.GATE_OF[action]}" if args.dry_run else _DONE[action], impact)


def _suggest_site(database: Database, scope: str, site: str) -> None:
    with database.read(scope) as tx:
        count = len(tx.memories.keys(origins.sent_by(tx, {"site": site})))
    if count:
        note(f"--site {site} reaches other addresses on that site, and their memories: {count:,}")


def _audit(args: argparse.Namespace) -> None:
    if args.archives and args.verify is None:
        raise MindError("--archives goes with --verify.")
    with open_database(args) as database:
        log = audit.AuditLog(database)
        if args.verify is not None:
            from mind.store.operations import archive  # the file readers would slow every start

            archive.verify(database, None if args.verify is True else args.verify, args.archives)
            emit(args, {"verified": True}, ["The audit chain verifies."])
        elif args.head:
            head = log.head()
            emit(args, {"head": head}, [head])
        else:
            entries = log.entries(scope=None if args.settings else args.scope, limit=args.limit)
            emit_each(args, entries, "no entries")
