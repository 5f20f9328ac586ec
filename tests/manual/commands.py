"""The `hydra-env` commands of a page, and a folder with the user's files that they name.

`python -m tests.manual.commands PAGE...` runs them as they are written, which can take long.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from hydra_env.cards.decks import load_deck
from tests.manual.pages import blocks, files_to_save
from tests.paths import DOCS, ROOT


def commands(page):
    """Those that need a cluster or another engine are left to the tests of those."""
    lines = [line for block in blocks(page, "sh", "console") for line in block.splitlines()]
    words = [
        shlex.split(line.removeprefix("$ ").partition(" > ")[0], comments=True) for line in lines
    ]
    return [
        each[1:]
        for each in words
        if each[:1] == ["hydra-env"] and not {"--ray", "--peer"} & {*each}
    ]


def furnish(folder, page):
    """Write the files that the page tells its reader to save, and those that it takes as given."""
    duel, cube = (load_deck(name).counts() for name in ("red-green", "rainbow-hydra"))
    for name, counts in {"my-deck.txt": duel, "mine.txt": duel, "my-cube.txt": cube}.items():
        (folder / name).write_text("".join(f"{count} {card}\n" for card, count in counts.items()))
    rows = "".join(f'{count},"{card}"\n' for card, count in cube.items())
    (folder / "cube.csv").write_text(f"Count,Name\n{rows}")
    cards = "".join(
        f'<Cards Quantity="{n}" Sideboard="false" Name="{c}"/>' for c, n in duel.items()
    )
    (folder / "mine.dek").write_text(f"<Deck>{cards}</Deck>")
    faces = [{"name": name, "type_line": "Instant", "mana_cost": "{1}"} for name in ("Fire", "Ice")]
    split = {"object": "card", "name": "Fire // Ice", "layout": "split", "card_faces": faces}
    (folder / "oracle-cards.json").write_text(json.dumps([split]))
    shutil.copytree(ROOT / "examples", folder / "examples")
    (rule,) = [each for each in blocks(DOCS / "reference/api.md", "python") if "BloodMoney" in each]
    (folder / "my_rules.py").write_text(rule.partition("\ngame = ")[0])
    for name, text in files_to_save(page).items():
        (folder / name).write_text(text, encoding="utf-8")


def statuses(words):
    """A deck that is not legal gives 1."""
    return (0, 1) if words[:2] == ["deck", "check"] else (0,)


def run_as_written(words, folder):
    command = [str(Path(sys.executable).with_name("hydra-env")), *words]
    is_served = words[0] in ("play", "replay") and "--terminal" not in words
    place = {
        "cwd": folder,
        "env": os.environ | {"HYDRA_ENV_HOME": folder},
        "stdin": subprocess.DEVNULL,
    }
    if not is_served:
        return subprocess.run(command, check=False, **place).returncode in statuses(words)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **place) as server:
        addresses = [each for each in server.stdout.readline().split() if each.startswith("http:")]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        is_up = bool(addresses) and direct.open(addresses[0]).status == 200
        server.terminate()
    return is_up


if __name__ == "__main__":
    failed = []
    for page in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            furnish(Path(folder), Path(page))
            for words in commands(Path(page)):
                print("$ hydra-env", shlex.join(words), flush=True)
                failed += [] if run_as_written(words, folder) else [shlex.join(words)]
    sys.exit("\n".join(["These failed:", *failed]) if failed else 0)
