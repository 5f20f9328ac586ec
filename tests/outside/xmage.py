"""Play XMage's scenario tests on this engine: `python tests/outside/xmage.py FOLDER`.

Import the real cards first. The last line of output is JSON, with `passed`, `failed` and `skipped`.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[2])

from hydra_env.cards.lookup import look_up
from tests.outside.checks import Failure
from tests.outside.java import read_tests
from tests.outside.playing import play
from tests.outside.script import Script
from tests.outside.words import KNOWN, Untranslated


def verdict(test, trace=False):
    """Whether a test has "passed", "failed" or is "skipped"; why; and the counts of its checks."""
    try:
        script = Script(test)
        for name in sorted(script.cards()):
            if not (known := look_up(name)) or not known.card:
                return "skipped", f"a card is not playable: {name}", Counter()
        return "passed", "", play(script, trace)
    except Untranslated as reason:
        return "skipped", f"not translated: {reason}", Counter()
    except Failure as failure:
        return "failed", str(failure), Counter()
    except Exception as error:  # noqa: BLE001 (a crash is one failure, and the others still count)
        return "failed", repr(error), Counter()


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder with XMage's Java tests")
    parser.add_argument("--only", default="", help="a pattern for `path/File.java::test`")
    parser.add_argument("--trace", action="store_true", help="show every verdict and first play")
    parser.add_argument(
        "--part", default="1/1", help="such as 2/4: every fourth file, from the second"
    )
    given = parser.parse_args(arguments)
    if not (paths := sorted(given.folder.rglob("*.java"))):
        parser.error(f"{given.folder} has no Java files")
    totals, skips = Counter(passed=0, failed=0, skipped=0), Counter()
    part, parts = map(int, given.part.split("/"))
    for path in paths[part - 1 :: parts]:
        for test in read_tests(path, KNOWN):
            name = f"{path.relative_to(given.folder).as_posix()}::{test.name}"
            if re.search(given.only, name):
                outcome, reason, counts = verdict(test, given.trace)
                totals.update(counts + Counter([outcome]))
                skips.update([re.sub("(?<=playable):.*", "", reason)] * (outcome == "skipped"))
                if outcome == "failed" or given.trace:
                    print(outcome, name, reason, flush=True)
    for reason, count in skips.most_common():
        print(f"skipped {count}: {reason}")
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
