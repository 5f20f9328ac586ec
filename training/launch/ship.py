"""Making a run one of the networks of `trained`.

python -m training.launch.ship RUN FAMILY
"""

import shutil
import sys

from agents.network.checkpoint import Checkpoint
from agents.network.families import GENERALIST, SHIPPED, SPECIALISTS

_NAMES = (GENERALIST, *SPECIALISTS)


def main(arguments: list[str]) -> None:
    """Copy the run's network and record, in place of that family's."""
    if len(arguments) != 2 or arguments[1] not in _NAMES:
        sys.exit(f"usage: python -m training.launch.ship RUN {'|'.join(_NAMES)}")
    files, folder = Checkpoint.open(arguments[0]).agent_files(), SHIPPED / arguments[1]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1:])
