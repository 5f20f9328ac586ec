"""A run goes on only under the rules, house rules, decks and cards that it began with."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import field, make_dataclass

import pytest

import hydra_env
import training
from hydra_app.cli import main
from hydra_env import ConfigError
from hydra_env.core.configs import CONFIGS
from tests.training.tiny_runs import TINY, contents, manifest, train
from training.run.fingerprints.digests import definition_of, fields_in
from training.run.fingerprints.house_rules import RuleFingerprint

QUICK = TINY | {"opponents": [], "evaluations": 1}
RULE = """
import functools, random
import hydra_env
from hydra_env.cards.vocabulary.effects import gain_life

BONUS = 1
SPARED = ["Tarpan"]
HEARD = []

@functools.cache
def halved(amount):
    return amount // 2

class Base(hydra_env.HouseRule):
    events = ("upkeep",)

    def damage(self, table, source, target, amount, least=0):
        return max(halved(amount), least)

def scaled(times):
    return lambda amount: amount * times

class Tax(Base):
    gift = gain_life(1)

    def __init__(self, rate=3):
        self.rate, self.scale, self.dice = rate, scaled(2), random.Random()
        self.steps = {"upkeep", "draw", "main", "end"}

    def on_event(self, table, event):
        HEARD.append(event.kind)

    def damage(self, table, source, target, amount):
        if target.name in SPARED or target.name in {"Wall of Wood", "Shock", "Forest"}:
            return 0
        return self.scale(super().damage(table, source, target, amount)) + BONUS
"""


def rule(source=RULE, module="mine", **arguments):
    names = {"__name__": module}
    exec(source, names)
    return names["Tax"](**arguments)


class Other(hydra_env.HouseRule):
    pass


def go(folder, preset="duel", settings=None, **arguments):
    return train(folder, preset, QUICK | (settings or {}), steps=8, **arguments)


def refused(folder, message, *arguments, **keywords):
    before = contents(folder)
    with pytest.raises(ConfigError, match=message) as caught:
        go(folder, *arguments, resume=True, **keywords)
    assert f"--init {folder}" in str(caught.value)
    assert contents(folder) == before


@pytest.mark.parametrize("algo", ["ppo", "maskable-ppo", "probe"])
def test_a_run_needs_its_house_rules_again(tmp_path, algo):
    go(tmp_path, algo=algo, house_rules=[rule(), Other()])

    refused(tmp_path, "rules Tax, Other, and is given no house rule: give the same again")
    refused(tmp_path, "given the house rules Other, Tax", house_rules=[Other(), rule()])
    refused(tmp_path, "Tax, in which rate was 3, and is 4", house_rules=[rule(rate=4), Other()])
    assert go(tmp_path, resume=True, house_rules=iter([rule(), Other()])).steps == 16


def test_a_run_gains_no_house_rule(tmp_path):
    go(tmp_path)

    refused(tmp_path, "with no house rule, and is given the house rule Tax", house_rules=[rule()])


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("BONUS = 1", "BONUS = 2", "BONUS was 1, and is 2"),
        ('["Tarpan"]', "[]", "SPARED has changed"),
        ("amount // 2", "amount // 3", "the code of halved has changed"),
        ("max(", "min(", "the code of Base.damage has changed"),
        ("least=0", "least=1", "a default of damage has changed"),
        ("scaled(2)", "scaled(5)", "times was 2, and is 5"),
        ("gain_life(1)", "gain_life(2)", "Tax.gift has changed"),
        ('("upkeep",)', '("dies",)', "Base.events has changed"),
        ("return 0", "return 1", "the code of Tax.damage has changed"),
        ("    gift =", "    moves = ('beg',)\n    gift =", "Tax.moves is new"),
    ],
)
def test_any_change_to_what_a_rule_does_is_named(old, new, change):
    before, now = (RuleFingerprint.of(rule(each)) for each in (RULE, RULE.replace(old, new)))

    assert before.difference(now) == change


def test_comments_and_the_module_of_a_rule_may_change():
    edited = "\n\n# mine\n" + RULE.replace(
        "        if target", '        "Doc."\n\n        # why\n        if target'
    )

    assert RuleFingerprint.of(rule()) == RuleFingerprint.of(rule(edited, "__main__"))


def test_code_is_compared_only_under_one_version_of_python():
    old = RuleFingerprint.of(rule()).model_copy(update={"python": "cpython-30"})

    assert old.difference(RuleFingerprint.of(rule(RULE.replace("max(", "min(")))) is None
    assert old.difference(RuleFingerprint.of(rule(rate=1))) == "rate was 3, and is 1"


def test_what_a_rule_notes_during_play_is_no_change_to_it(tmp_path):
    used = rule()
    go(tmp_path, house_rules=[used], mulligans=False)
    assert used.on_event.__globals__["HEARD"]

    for number, again in enumerate([used, rule()], 2):
        assert go(tmp_path, resume=True, house_rules=[again]).steps == 8 * number


def test_the_command_resumes_in_another_process_only_with_the_rule(tmp_path, capsys):
    (tmp_path / "taxes.py").write_text(RULE)
    go(tmp_path / "run", house_rules=[rule()])
    words = ["train", "duel", "--out", str(tmp_path / "run"), "--resume", "--steps=8"]

    assert main(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "house rule Tax" in line
    subprocess.run(
        [sys.executable, "-m", "hydra_app.cli", *words, "--house-rule=taxes:Tax", "--workers=1"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONHASHSEED": "5", "PYTHONPATH": str(CONFIGS.parent)},
        check=True,
    )
    assert (
        "--house-rule taxes:Tax" in manifest(tmp_path / "run")["training"]["stages"][1]["command"]
    )


def test_a_finished_response_is_measured_only_under_its_own_rules(tmp_path):
    small = {"out": tmp_path, "games": 2, "workers": 1, "max_turns": 2}
    training.exploit("duel", "random", steps=8, settings=TINY, house_rules=[Other()], **small)

    with pytest.raises(ConfigError, match="house rule Other, and is given no"):
        training.exploit("duel", "random", resume=True, **small)
    with pytest.raises(ConfigError, match="life = 20"):
        training.exploit("duel", "random", resume=True, house_rules=[Other()], life=3, **small)


def import_card(folder, **changes):
    card = {"name": "Fen Crier", "cost": "B", "type": "Creature - Rat", "power": 1, "toughness": 1}
    lines = [f"{key} = {json.dumps(value)}" for key, value in (card | changes).items()]
    (folder / "cards.toml").write_text("\n".join(["[[card]]", *lines]))
    assert hydra_env.import_cards(folder / "cards.toml").playable == 1


@pytest.mark.parametrize(
    "change", [{"toughness": 2}, {"cost": "1B"}, {"text": "When Fen Crier dies, draw a card."}]
)
def test_a_card_must_keep_its_definition(tmp_path, change):
    decks, run = [{"Swamp": 20, "Fen Crier": 20}], tmp_path / "run"
    import_card(tmp_path)
    go(run, decks=decks)

    import_card(tmp_path, **change)
    refused(run, "another definition of Fen Crier: import")
    import_card(tmp_path, rarity="common")
    assert go(run, resume=True).steps == 16


def test_a_card_keeps_its_definition_when_the_model_gains_a_field():
    old = make_dataclass("Card", ["name", ("power", int, field(default=0))])
    new = make_dataclass("Card", [("worked_out", int, field(default=0))], bases=(old,))
    known = fields_in([old("Rat")])

    assert definition_of(new("Rat", 0, 7), known) == definition_of(old("Rat"), known)
    assert definition_of(new("Rat", 1, 7), known) != definition_of(old("Rat"), known)


def test_renamed_fields_of_the_card_model_keep_the_names_that_saved_runs_know():
    known = fields_in(hydra_env.new_game("hydra").state.rules.card_infos)

    assert "verb" in known["Effect"]
    assert "laws" in known["Text"]
    assert "silences" in known["Change"]
    assert "away" in known["Card"]


def test_a_deck_whose_file_has_no_suffix_must_keep_its_cards(tmp_path):
    deck = tmp_path / "goblins"
    deck.write_text("20 Mountain\n20 Raging Goblin\n")
    go(tmp_path / "run", decks=["red-green", str(deck)])

    deck.write_text("21 Mountain\n19 Raging Goblin\n")
    refused(tmp_path / "run", "deck 2 now has other cards")


def test_the_presets_decks_and_cards_of_a_mix_must_stay_too(tmp_path):
    run, preset, deck = (tmp_path / name for name in ("run", "mine.toml", "rats"))
    import_card(tmp_path)
    preset.write_text('preset = "duel"\ndecks = ["rats"]\nlife = 7\n')
    deck.write_text("20 Swamp\n20 Fen Crier\n")
    go(run, settings={"mix": [str(preset), "squads"]})

    for file, old, new, message in [
        (preset, "7", "8", "in its mix, where life was 7, and is 8"),
        (deck, "20 S", "22 S", "in its mix, where deck 1 now has other cards"),
    ]:
        text = file.read_text()
        file.write_text(text.replace(old, new))
        refused(run, message)
        file.write_text(text)
    import_card(tmp_path, power=5)
    refused(run, "Fen Crier")
    assert go(run, resume=True, settings={"mix": ["pauper"]}).steps == 16


def test_a_preset_file_may_move_and_be_described_anew(tmp_path):
    first, moved = tmp_path / "first.toml", tmp_path / "moved.toml"
    first.write_text('preset = "duel"\nlife = 7\n')
    moved.write_text('preset = "duel"\nlife = 7\ndescription = "Short games"\n')
    go(tmp_path / "run", first, algo="maskable-ppo")

    first.write_text('preset = "duel"\nlife = 9\n')
    refused(tmp_path / "run", "life = 7", first)
    first.unlink()
    assert go(tmp_path / "run", moved, resume=True).preset == str(moved)


def test_a_run_without_a_record_says_so_and_keeps_one_from_then_on(tmp_path):
    shutil.copytree(CONFIGS.parent / "tests/stored/1/run", tmp_path / "run")
    again = {"out": tmp_path / "run", "resume": True, "steps": 8, "workers": 1}

    with pytest.warns(UserWarning, match="no record of its house rules.*: Other"):
        training.train("hydra", house_rules=[Other()], **again)
    with pytest.raises(ConfigError, match="house rule Other"):
        training.train("hydra", **again)
