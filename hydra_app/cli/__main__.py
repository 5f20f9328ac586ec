"""`python -m hydra_app.cli`, for a checkout that is not installed."""

import sys

from hydra_app.cli import main

if __name__ == "__main__":
    sys.exit(main())
