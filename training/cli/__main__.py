"""`python -m training.cli`, for a checkout that is not installed."""

import sys

from training.cli import main

if __name__ == "__main__":
    sys.exit(main())
