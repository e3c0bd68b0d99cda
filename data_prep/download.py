"""python data_prep/download.py [PREFIX ...]: fetch and check pinned files, such as `strategyqa`."""

import sys

from mind import MindError
from mind.datasets import sources


def main(prefixes: list[str]) -> int:
    failed = False
    for prefix in prefixes or [""]:
        if not (names := sources.names(prefix)):
            print(f"No pinned file starts with {prefix!r}.", file=sys.stderr)
            failed = True
        for name in names:
            try:
                print(sources.fetch(name))
            except MindError as error:
                print(error, file=sys.stderr)
                failed = True
    return 2 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
