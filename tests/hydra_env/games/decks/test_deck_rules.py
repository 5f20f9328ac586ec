"""Each rule for building a deck, with a deck that breaks it and no other."""

import re
from collections import Counter

import pytest

from hydra_env import ConfigError, DeckError, check_deck, new_game
from hydra_env.cards import terms
from hydra_env.cards.pool import POOL
from hydra_env.games.decks.deck_rules import load_rules
from tests.paths import ROOT, SHARED

SOURCE = SHARED / "sources" / "formats.txt"
HIPPO = "Phelddagrif"  # green, white and blue

GOBLINS = dict.fromkeys(
    ["Goblin Piker", "Raging Goblin", "Mogg Fanatic", "Goblin King", "Goblin Arsonist"], 4
)
TRIBAL = {**GOBLINS, "Mountain": 40}
PAUPER = {"Lightning Bolt": 4, "Mountain": 56}


def five_of(colour):
    names = [card.name for card in POOL.values() if terms.letters(card.colours) == colour]
    return names[:5]


PRISMATIC = {name: 4 for colour in "WUBRG" for name in five_of(colour)} | {"Forest": 150}
WHITE, BLUE, RED = (five_of(colour)[0] for colour in "WUR")
LEGAL = {
    "tribal": TRIBAL,
    "pauper": PAUPER,
    "vanguard": PAUPER,
    "prismatic": PRISMATIC,
    "edh": {HIPPO: 1, "Forest": 99},
    "mental": {"Shock": 40},
}


def changed(preset, changes):
    """That format's legal deck, with so many more or fewer of some cards."""
    deck = Counter(LEGAL[preset])
    deck.update(changes)
    return dict(+deck)


def options(preset):
    return {"generals": HIPPO} if preset == "edh" else {}


def problems(preset, changes):
    return check_deck(changed(preset, changes), preset, **options(preset)).problems


def listing(tmp_path, text):
    path = tmp_path / "deck.txt"
    path.write_text(text, encoding="utf-8")
    return path


def test_the_decks_that_these_tests_start_from_are_legal():
    assert {preset: problems(preset, {}) for preset in LEGAL} == {preset: [] for preset in LEGAL}


@pytest.mark.parametrize(
    ("preset", "changes", "words"),
    [
        ("tribal", {"Mountain": -1}, "59 cards.*at least 60"),
        ("tribal", {"Goblin Piker": -1, "Gray Ogre": 1}, "needs 20 .* Goblin, has 19"),
        ("tribal", {"Goblin Piker": -1, "Goblin Grenade": 1}, "needs 20 .* has 19"),
        ("tribal", {"Mountain": 1}, "needs 21 of its 61"),
        ("tribal", {"Goblin Piker": 1, "Mountain": -1}, "5 copies of Goblin Piker"),
        ("tribal", {"Skullclamp": 1, "Mountain": -1}, "Skullclamp is banned"),
        ("pauper", {"Mountain": -1}, "59 cards.*at least 60"),
        ("pauper", {"Lightning Bolt": 1}, "5 copies of Lightning Bolt"),
        ("pauper", {"Shivan Dragon": 1}, "Shivan Dragon was never printed as a common"),
        ("pauper", {"Fumarole": 1}, "Fumarole was never"),
        ("pauper", {"Cranial Plating": 1}, "Cranial Plating is banned"),
        ("pauper", {"Ancient Den": 1}, "Ancient Den is banned"),
        ("vanguard", {"Mountain": -1}, "59 cards.*at least 60"),
        ("vanguard", {"Taiga": 5}, "5 copies of Taiga"),
        ("prismatic", {"Forest": -1}, "249 cards.*at least 250"),
        ("prismatic", {WHITE: -1, "Forest": 1}, "19 white cards"),
        ("prismatic", {RED: -1, "Ornithopter": 1}, "19 red cards"),
        ("prismatic", {WHITE: -1, RED: -1, "Lightning Helix": 1, "Forest": 1}, "39 white or red"),
        ("prismatic", {WHITE: 1}, "5 copies"),
        ("prismatic", {"Eternal Witness": 1}, "Eternal Witness is banned"),
        ("edh", {"Forest": -1}, "99 cards.*exactly 100"),
        ("edh", {"Forest": 1}, "101 cards.*exactly 100"),
        ("edh", {"Fog": 2, "Forest": -2}, "2 copies of Fog"),
        ("edh", {"Tundra": 2, "Forest": -2}, "2 copies of Tundra"),
        ("edh", {"Karakas": 1, "Forest": -1}, "Karakas is banned"),
        ("edh", {"Mox Sapphire": 1, "Forest": -1}, "Mox Sapphire is banned"),
        ("edh", {"Shock": 1, "Forest": -1}, "Shock has red"),
        ("edh", {"Boros Guildmage": 1, "Forest": -1}, "Boros Guildmage has red"),
        ("edh", {"Dimir Signet": 1, "Forest": -1}, "Dimir Signet has black"),
        ("edh", {"Lingering Souls": 1, "Forest": -1}, "Lingering Souls has black"),
        ("edh", {"Kessig Wolf Run": 1, "Forest": -1}, "Kessig Wolf Run has red"),
        ("edh", {"Swamp": 1, "Forest": -1}, "Swamp has black"),
        ("edh", {"Badlands": 1, "Forest": -1}, "Badlands has black and red"),
        ("mental", {"Island": 1}, "Island is a land"),
    ],
)
def test_a_deck_that_breaks_one_rule_has_one_problem_and_is_refused(preset, changes, words):
    (problem,) = problems(preset, changes)
    assert re.search(words, problem)
    deck = {"deck" if preset == "mental" else "decks": changed(preset, changes)}
    with pytest.raises(DeckError, match=words):
        new_game(preset, **deck, **options(preset))


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("tribal", {"Goblin Matron": 1, "Mountain": 2}),
        ("tribal", {"Black Lotus": 1, "Mountain": -1}),  # banned elsewhere
        ("pauper", {"Chainer's Edict": 1}),  # first an uncommon
        ("prismatic", {WHITE: -1, "Lightning Helix": 1}),
        ("prismatic", {RED: -1, "Lightning Helix": 1}),
        ("prismatic", {WHITE: -1, BLUE: -1, "Lightning Helix": 1, "Drogskol Captain": 1}),
        ("edh", {"Shahrazad": 1, "Forest": -1}),
        ("edh", {"Birds of Paradise": 1, "Manalith": 1, "Rupture Spire": 1, "Forest": -3}),
        ("edh", {"Judge's Familiar": 1, "Plains": 30, "Forest": -31}),
    ],
)
def test_a_deck_just_within_the_rules_is_legal(preset, changes):
    assert problems(preset, changes) == []


def test_every_problem_is_listed_and_a_game_names_the_first_three():
    deck = {"Shivan Dragon": 5, "Cranial Plating": 1, "Darkpact": 1}
    assert len(check_deck(deck, "pauper").problems) == 6
    with pytest.raises(DeckError, match="lists 3 more"):
        new_game("pauper", decks=deck)


@pytest.mark.parametrize(
    ("sideboard", "words"),
    [
        ("15 Island", None),
        ("16 Island", "sideboard has 16"),
        ("1 Lightning Bolt", "5 copies"),
        ("1 Shivan Dragon", "never printed"),
        ("1 Seat of the Synod", "banned"),
    ],
)
def test_paupers_sideboard(tmp_path, sideboard, words):
    path = listing(tmp_path, f"4 Lightning Bolt\n56 Mountain\nSideboard\n{sideboard}\n")
    assert [words in each for each in check_deck(path, "pauper").problems] == [True] * bool(words)


def test_a_sideboard_does_not_make_up_the_deck(tmp_path):
    (problem,) = check_deck(listing(tmp_path, "59 Mountain\nSideboard\n1 Fog"), "pauper").problems
    assert "59 cards" in problem


@pytest.mark.parametrize("heading", ["General", "Commander:", "// general"])
def test_a_general_is_named_under_a_heading(tmp_path, heading):
    report = check_deck(listing(tmp_path, f"{heading}\n1 {HIPPO}\n\n99 Forest\n"), "edh")
    assert (report.generals, report.problems, sum(report.main.values())) == ([HIPPO], [], 100)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 Tarpan\n99 Forest", "0 Generals"),
        (f"General\n1 {HIPPO}\n1 Ezuri, Renegade Leader\nDeck\n98 Forest", "2 Generals"),
        ("General\n1 Tarpan\nDeck\n99 Forest", "not a legendary creature"),
        ("General\n1 Akroma's Memorial\nDeck\n1 Sol Ring", "not a legendary creature"),
        ("General\n1 Kokusho, the Evening Star\nDeck\n99 Swamp", "banned"),
        (f"General\n1 {HIPPO}\nDeck\n1 {HIPPO}\n98 Forest", "2 copies"),
    ],
)
def test_a_bad_general(tmp_path, text, words):
    found = check_deck(listing(tmp_path, text), "edh").problems
    assert [words in each for each in found if "exactly 100" not in each] == [True]


def test_an_unknown_card_is_a_problem_that_still_counts_and_can_be_banned():
    (problem,) = problems("pauper", {"Lightning Blot": 1, "Mountain": -1})
    assert re.search("Lightning Blot.*Lightning Bolt", problem)
    assert ["banned" in each for each in problems("pauper", {"Great Furnace": 1})] == [False, True]


def test_snow_covered_lands_are_basic_though_the_pool_lacks_them():
    (problem,) = problems("tribal", {"Snow-Covered Mountain": 40, "Mountain": -40})
    assert "unknown card" in problem


def test_without_a_format_only_the_names_are_checked():
    report = check_deck({"shock": 9, "Black Lotus": 2})
    assert (report.main, report.problems) == ({"Black Lotus": 2, "Shock": 9}, [])


@pytest.mark.parametrize(
    ("preset", "deck", "settings", "words"),
    [
        ("duel", {"Forest": 6}, {}, "too few"),
        ("duel", {"Swamp": 6, "Darkpact": 4}, {}, "too few"),
        ("duel", {"Forest": 9, "Hydra Head": 1}, {}, "for challenge decks"),
        ("mental", {"Shock": 20}, {"players": 3}, "too few for 3"),
        ("edh", {"Forest": 100}, {"deck_rules": ""}, "one General"),
    ],
)
def test_the_check_finds_whatever_else_a_game_would_refuse(preset, deck, settings, words):
    (problem,) = check_deck(deck, preset, **settings).problems
    assert words in problem
    with pytest.raises(DeckError, match=words):
        new_game(preset, **{"deck" if preset == "mental" else "decks": deck}, **settings)


@pytest.mark.parametrize("preset", ["duel", "hydra"])
def test_the_check_warns_of_ante_cards_as_a_game_would(preset):
    deck = {"Swamp": 20, "Darkpact": 1}
    assert any("without Darkpact" in each for each in check_deck(deck, preset).warnings)
    assert not any("Darkpact" in each for each in check_deck(deck, preset, ante=True).warnings)


@pytest.mark.parametrize(
    "name", sorted(path.stem for path in (ROOT / "configs" / "decks" / "formats").glob("*.txt"))
)
def test_each_bundled_deck_is_legal_in_its_format(name):
    preset = name.partition("-")[0].replace("tug", "tug-of-war")
    report = check_deck(name, preset)
    assert (report.problems, report.warnings) == ([], [])


@pytest.mark.parametrize(
    ("rules", "start", "end"),
    [
        ("edh", "following are banned:", "Shaharazad"),
        ("tribal", "banned in Tribal Wars games:", "[Eternity]"),
        ("prismatic", "(banned in Prismatic):", "5. Special"),
        ("pauper", "Banned List:", "[Eternity]"),
    ],
)
def test_the_ban_list_is_the_sources(rules, start, end):
    if not SOURCE.exists():
        pytest.skip("the source, ../shared/sources/formats.txt, is absent")
    part = SOURCE.read_text(encoding="utf-8").partition(start)[2].partition(end)[0]
    names = set()
    for line in filter(None, map(str.strip, part.splitlines())):
        if line.startswith("Mox"):
            names |= {f"Mox {gem}" for gem in re.split(", | and ", line.removeprefix("Mox "))}
        elif "No longer" not in line:
            names.add(line.partition(" *")[0])
    assert sorted(load_rules(rules).banned) == sorted(names)


def test_a_users_own_rules_are_checked_and_read_again_when_they_change(tmp_path):
    path = tmp_path / "tiny.toml"
    path.write_text('format = 1\nname = "Tiny"\nmost_cards = 20\nbanned = ["shock"]')
    assert check_deck({"Shock": 1, "Mountain": 20}, "duel", deck_rules=path).problems == [
        "it has 21 cards, and Tiny allows at most 20",
        "Shock is banned in Tiny",
    ]
    settings = {"decks": [{"Mountain": 20}], "deck_rules": str(path)}
    assert new_game("duel", **settings).num_players == 2
    path.write_text("most_cards = 19")
    with pytest.raises(DeckError, match="at most 19"):
        new_game("duel", **settings)


def test_a_preset_finds_its_rules_beside_it(tmp_path):
    (tmp_path / "rules.toml").write_text('highest_rarity = "uncommon"')
    (tmp_path / "mine.toml").write_text('preset = "duel"\ndeck_rules = "rules.toml"')
    deck = {"Fumarole": 4, "Wrath of God": 4}
    (problem,) = check_deck(deck, tmp_path / "mine.toml").problems
    assert problem.startswith("Wrath of God was never printed as an uncommon")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("least_card = 3", "least_cards"),
        ("least_cards = -1", "least_cards"),
        ("least_cards = 60\nmost_cards = 40", "least_cards.*most_cards"),
        ('banned = "Shock"', "banned"),
        ('tribe_share = "1/0"', "0 parts|tribe_share"),
        ('tribe_share = "3/2"', "tribe_share"),
        ("tribe_share = [1]", "tribe_share"),
        ("tribe_share = inf", "tribe_share"),
        ('highest_rarity = "epic"', "highest_rarity"),
        ("format = 2", "format 2"),
        ("= =", "not valid TOML"),
    ],
)
def test_bad_rules_are_refused(tmp_path, text, words):
    path = tmp_path / "bad.toml"
    path.write_text(text)
    with pytest.raises(ConfigError, match=words):
        check_deck(PAUPER, "duel", deck_rules=path)


def test_a_share_may_be_a_decimal(tmp_path):
    path = tmp_path / "tenth.toml"
    path.write_text("tribe_share = 0.1")
    assert check_deck({"Tarpan": 6, "Forest": 54}, "duel", deck_rules=path).problems == []


@pytest.mark.parametrize(("rules", "words"), [("paupr", "pauper"), ("absent.toml", "absent.toml")])
def test_so_are_rules_that_do_not_exist(rules, words):
    with pytest.raises(ConfigError, match=words):
        new_game("duel", deck_rules=rules)


def test_a_general_that_the_pool_lacks_is_one_problem_and_not_two(tmp_path):
    (tmp_path / "zur.txt").write_text("Commander\n1 Zur the Enchanter\n\n99 Island\n")
    (problem,) = check_deck(tmp_path / "zur.txt", "edh").problems
    assert "unknown card 'Zur the Enchanter'" in problem
