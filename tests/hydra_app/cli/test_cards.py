import json

import pytest

from tests.hydra_env.cards.importing.files import CARDS, OWN, card, load
from tests.training.tiny_runs import TINY


def test_import_reports_its_counts(run, tmp_path):
    path = tmp_path / "[bold]cards.json"
    path.write_text(json.dumps([*CARDS, 3]))
    status, out, err = run("cards", "import", path, "--json")
    assert (status, json.loads(out)["total"], json.loads(out)["playable"]) == (0, 4, 3)
    assert "malformed records left out: 1" in err
    assert "[bold]cards.json: 4 cards, 3 playable, 0 new" in run("cards", "import", path)[1]


def test_show_gives_the_verdict(run, tmp_path):
    load(tmp_path, CARDS)
    shown = json.loads(run("cards", "show", "sedge elk", "--json")[1])
    assert (shown["name"], shown["playable"], shown["reason"]) == ("Sédge Elk", True, "")
    status, out, _ = run("cards", "show", "odd", "riddle", "--json")
    assert (status, json.loads(out)["playable"]) == (0, False)
    assert "Whistle a tune" in json.loads(out)["reason"]
    assert "Yon {R}" in run("cards", "show", "Hither")[1]


def test_show_needs_no_import_for_a_bundled_card(run):
    assert "When this dies, gain 1 life." in run("cards", "show", "Tarpan")[1]


def test_text_stays_text(run, tmp_path):
    load(tmp_path, [card("[red]Elk :smile:", text="\x1b[2J[/oops]")])
    out = run("cards", "show", "[red]Elk :smile:")[1]
    assert "[red]Elk :smile:" in out
    assert "\x1b" not in out


def test_coverage_of_the_store_and_of_a_folder(run, tmp_path):
    load(tmp_path, CARDS)
    shown = json.loads(run("cards", "coverage", "--json", "--top", "1")[1])
    assert (shown["shares"][0]["playable"], shown["shares"][0]["total"]) == (3, 4)
    assert len(shown["phrases"]) == 1
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "odd.txt").write_text("4 Odd Riddle\n20 Forest")
    status, out, _ = run("cards", "coverage", tmp_path / "decks")
    assert (status, out.splitlines()[1].split()) == (0, ["all", "0", "1", "0.0%", "1"])
    assert out.splitlines()[-1].split() == ["1", "Odd", "Riddle"]


def test_remove(run, tmp_path):
    load(tmp_path, OWN, "mine.toml")
    status, out, _ = run("cards", "remove", "moss piper")
    assert (status, "Moss Piper" in out) == (0, True)
    assert run("cards", "show", "moss piper")[0] == 2


@pytest.mark.parametrize(
    "words", [("show", "Tarpann"), ("import", "none.json"), ("remove", "Tarpan"), ("remove", "x")]
)
def test_bad_input_gets_one_line(run, words):
    status, out, err = run("cards", *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_a_run_on_imported_cards_resumes_and_plays_in_workers(run, tmp_path):
    load(tmp_path, CARDS)
    load(tmp_path, OWN, "mine.toml")
    deck, config, out = tmp_path / "deck.txt", tmp_path / "tiny.toml", tmp_path / "run"
    deck.write_text("10 Forest\n10 Mountain\n10 Sedge Elk\n10 Tinker's Spark\n10 Moss Piper\n")
    config.write_text("".join(f"{name} = {json.dumps(value)}\n" for name, value in TINY.items()))
    game = ["duel", "--set", f"decks={deck}", "--set", "max_turns=6"]
    train = ["train", *game, "--config", config, "--out", out, "--steps", 64]
    assert run(*train)[0] == 0
    assert run(*train, "--resume")[0] == 0
    status, result, _ = run("arena", *game, out, "heuristic", "--workers=2", "--games=4", "--json")
    assert (status, json.loads(result)["agents"][0]["games"]) == (0, 4)


def test_import_and_show_point_out_a_card_without_a_cost(run, tmp_path):
    path = tmp_path / "mine.toml"
    forgotten = OWN.replace('cost = "1G"', "")
    path.write_text(forgotten)
    assert 'with no mana cost, "you" may mean' in run("cards", "import", path)[2]
    path.write_text(forgotten.replace("you gain", "each player gains"))
    assert "only for a challenge deck: Moss Piper" in run("cards", "import", path)[2]
    assert "only for a challenge deck" in run("cards", "show", "Moss Piper")[1]
    assert json.loads(run("cards", "show", "Moss Piper", "--json")[1])["challenge_card"]
