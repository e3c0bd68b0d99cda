"""`python -m mind.cli`, for when the `mind` script is not on the path."""

import sys

from mind.cli import main

if __name__ == "__main__":
    sys.exit(main())
