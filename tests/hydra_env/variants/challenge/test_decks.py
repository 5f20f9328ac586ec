"""The printed cards, the bundled decks, users' own, and bad input."""

import json
import warnings
from collections import Counter

import pytest

from hydra_env import ConfigError, DeckError, DeckWarning, check_deck, position
from hydra_env.cards.lookup import find
from hydra_env.cards.pool import CHALLENGE_CARDS, HEROES
from tests.hydra_env.cards.pool.test_as_printed import activation_costs
from tests.paths import SHARED
from tests.scenario import BEAR, DECK, HYDRA, new_game, setup
from tests.scenario.challenge import BRUTE, HEAD, LUNGE, PIPER, REAVER, THRONG, XENAGOS

PRINTED = SHARED / "cards" / "challenge-decks.json"
HORDE_GAME, GOD_GAME = "challenge-horde", "challenge-god"
DECKS = {"challenge": "Face the Hydra", HORDE_GAME: "Battle the Horde", GOD_GAME: "Defeat a God"}


@pytest.fixture(scope="module")
def printed():
    if not PRINTED.exists():
        pytest.skip("the printed cards, ../shared/cards/challenge-decks.json, are absent")
    rows = json.loads(PRINTED.read_text(encoding="utf-8"))
    return lambda *decks: [row for row in rows if row["deck"] in decks]


def whole_deck(game):
    return Counter(game.battlefield(DECK) + game.library(DECK))


def complaints(preset="challenge", **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        new_game(preset, **options)
    return [str(each.message) for each in caught if each.category is DeckWarning]


@pytest.mark.parametrize("preset", DECKS)
def test_the_deck_is_the_printed_sixty_cards(printed, preset):
    counts = {row["name"]: row["count"] for row in printed(DECKS[preset])}
    assert (whole_deck(new_game(preset, seed=1)), sum(counts.values())) == (counts, 60)


@pytest.mark.parametrize(
    ("decks", "names"), [(DECKS.values(), CHALLENGE_CARDS), (["Hero's Path"], HEROES)]
)
def test_the_cards_are_as_printed(printed, decks, names):
    assert sorted(names) == sorted(row["name"] for row in printed(*decks))
    for row in printed(*decks):
        card = find(row["name"])
        assert (card.type_line, card.cost.text, card.colours) == (row["type_line"], "", 0)
        assert (card.power, card.toughness) == (int(row["power"] or 0), int(row["toughness"] or 0))
        costs = sorted((each.cost.mana.text, each.cost.tap) for each in card.text.activated)
        assert costs == activation_costs(row), row["name"]


@pytest.mark.parametrize(("options", "heads"), [({}, 3), ({"heads": 2}, 2), ({"heads": 4}, 4)])
def test_plain_heads_start_in_play_and_come_out_of_the_deck(options, heads):
    for seed in range(5):
        game = new_game("challenge", seed=seed, **options)
        assert (game.battlefield(HYDRA), game.seat(HYDRA)["size"]) == ([HEAD] * heads, 60 - heads)


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        ("challenge", {}),
        (HORDE_GAME, {}),
        (GOD_GAME, {}),
        ("challenge-custom", {}),
        ("challenge-creature-heads", {}),
        ("challenge", {"deck": "hydra-undying", "recycle": True}),
    ],
)
def test_a_bundled_deck_has_sixty_cards_gives_no_warning_and_plays_to_a_shared_result(
    preset, options
):
    assert complaints(preset, **options) == []
    game = new_game(preset, seed=1, players=2, **options)
    assert whole_deck(game).total() == 60
    game.playout(1)
    assert game.returns() in ([1, 1], [-1, -1])


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ({HEAD: 14, LUNGE: 46}, "35%.* 14 of its 60"),
        ({HEAD: 28, LUNGE: 32}, "35%.* 28 of its 60"),
        ({HEAD: 10, BRUTE: 11, LUNGE: 39}, "standard Heads.* 10 of 21"),
        ({HEAD: 20, BEAR: 21, LUNGE: 19}, "standard Heads.* 20 of 41"),
    ],
)
def test_each_departure_from_the_ratios_gives_one_warning(deck, words):
    with pytest.warns(DeckWarning, match=words) as caught:
        game = new_game("challenge", deck=deck)
    assert (len(caught), game.is_over) == (1, False)


@pytest.mark.parametrize(
    "deck", [{HEAD: 15, LUNGE: 45}, {HEAD: 27, LUNGE: 33}, {HEAD: 11, BRUTE: 11, LUNGE: 38}]
)
def test_a_deck_on_the_edge_of_the_ratios_gives_none(deck):
    assert complaints(deck=deck) == []


def test_a_user_brings_a_list_or_a_preset_that_names_one(tmp_path):
    (tmp_path / "mine.txt").write_text(f"# mine\n7 hydra head\n2 {BEAR}\n11 {LUNGE}\n")
    (tmp_path / "mine.toml").write_text('preset = "challenge"\ndeck = "mine.txt"\nheads = 2\n')
    wanted = {HEAD: 7, BEAR: 2, LUNGE: 11}
    assert whole_deck(new_game("challenge", deck=tmp_path / "mine.txt")) == wanted
    game = new_game(tmp_path / "mine.toml")
    assert (whole_deck(game), game.battlefield(HYDRA)) == (wanted, [HEAD] * 2)


def test_a_deck_for_each_hero_sets_the_number_of_players():
    game = new_game("challenge", decks=[{"Forest": 9}, {"Island": 9}])
    assert [seat["hand"][0]["name"] for seat in game.view(None)["players"]] == ["Forest", "Island"]


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"deck": {HEAD: 9, "Forest": 1}}, DeckError, "Forest.*no land"),
        ({"deck": "red-green"}, DeckError, "no land"),
        ({"deck": {HEAD: 2, BRUTE: 9}}, DeckError, "3 Heads.* 2 standard"),
        ({"deck": {BEAR: 9}}, DeckError, "creature_heads"),
        ({"deck": {HEAD: 9, "The Hunter": 1}}, DeckError, "Hero card"),
        ({"deck": "no-such-deck"}, DeckError, "no-such-deck"),
        ({"decks": [{"Forest": 9, "The Hunter": 1}]}, DeckError, "Hero card"),
        ({"decks": [{"Forest": 9, LUNGE: 1}]}, DeckError, "for challenge decks"),
        ({"heroes": ["The Hunter", "The Slayer", "The Tyrant"]}, ConfigError, "at most 2"),
        ({"heroes": ["The Hunter", "the hunter"]}, ConfigError, "twice"),
        ({"heroes": [BEAR]}, ConfigError, "no Hero card"),
        ({"heroes": ["The Huntress"]}, DeckError, "The Hunter"),
        ({"heroes": [["The Hunter"], []], "players": 3}, ConfigError, "2 lists for 3"),
        ({"heroes": 2}, ConfigError, "heroes"),
        ({"players": 7}, ConfigError, "players"),
        ({"players": 0}, ConfigError, "players"),
        ({"heads": 0}, ConfigError, "heads"),
        ({"heads": 12}, DeckError, "11 standard"),
        ({"hydra_cards": -1}, ConfigError, "hydra_cards"),
        ({"creature_heads": ["Shock"]}, ConfigError, "no creature"),
        ({"fair": True}, ConfigError, "fair"),
    ],
)
def test_bad_options_are_refused(options, error, words):
    with pytest.raises(error, match=words):
        new_game("challenge", **options)


@pytest.mark.parametrize(
    ("preset", "options", "words"),
    [
        (HORDE_GAME, {"heads": 2}, "did you mean 'setup_turns'"),
        (HORDE_GAME, {"hydra_cards": 2}, "did you mean 'horde_cards'"),
        (GOD_GAME, {"heads": 2}, "did you mean 'revelers'"),
        (GOD_GAME, {"horde_cards": 2}, "did you mean 'god_cards'"),
        ("challenge", {"revelers": 2}, "did you mean 'heads'"),
        (HORDE_GAME, {"creature_heads": True}, "is for challenge games, not horde"),
        (HORDE_GAME, {"setup_turns": 0}, "setup_turns"),
        (HORDE_GAME, {"horde_cards": -1}, "horde_cards"),
        (HORDE_GAME, {"players": 7}, "players"),
        (HORDE_GAME, {"ante": True}, "one team"),
        (GOD_GAME, {"revelers": -1}, "revelers"),
        (GOD_GAME, {"heroes": list(HEROES)[:4]}, "at most 3"),
        (GOD_GAME, {"heroes": ["The Slayer", "The Hunter", "The Hunter"]}, "The Hunter twice"),
    ],
)
def test_bad_options_of_the_horde_and_xenagos_are_refused(preset, options, words):
    with pytest.raises(ConfigError, match=words):
        new_game(preset, **options)


@pytest.mark.parametrize(
    ("preset", "deck", "words"),
    [
        (HORDE_GAME, {REAVER: 9, "Forest": 1}, "it has Forest, and a challenge deck has no land"),
        (GOD_GAME, "battle-the-horde", "must have one Xenagos Ascended, and has 0"),
        (GOD_GAME, {XENAGOS: 2, PIPER: 9}, "must have one Xenagos Ascended, and has 2"),
        (GOD_GAME, {XENAGOS: 1, THRONG: 1, BEAR: 9}, "starts with 2 Revelers, and it has 1"),
    ],
)
def test_an_illegal_challenge_deck_is_refused_and_check_deck_says_why(preset, deck, words):
    with pytest.raises(DeckError, match=words):
        new_game(preset, deck=deck)
    assert words in check_deck(deck, preset).problems[0]


@pytest.mark.parametrize(
    ("preset", "deck"),
    [
        (HORDE_GAME, "battle-the-horde"),
        (HORDE_GAME, {BEAR: 9}),
        (HORDE_GAME, "red-green"),
        (GOD_GAME, "defeat-a-god"),
        (GOD_GAME, "red-green"),
    ],
)
def test_check_deck_passes_a_challenge_deck_or_a_heros(preset, deck):
    report = check_deck(deck, preset)
    assert (list(report.problems), list(report.warnings)) == ([], [])


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        (HORDE_GAME, {"decks": ["battle-the-horde"]}),
        ("duel", {"decks": ["defeat-a-god"]}),
        ("duel", {"decks": ["face-the-hydra"]}),
        ("hydra", {"deck": {"Forest": 30, HEAD: 30}}),
    ],
)
def test_only_a_challenge_deck_may_have_challenge_cards(preset, options):
    with pytest.raises(DeckError, match="for challenge decks"):
        new_game(preset, **options)


@pytest.mark.parametrize(
    ("preset", "given", "error", "words"),
    [
        ("challenge", {"challenge": {"library": ["Forest"]}}, DeckError, "no land"),
        ("challenge", {"challenge": {"hand": [HEAD]}}, ConfigError, "hand"),
        ("challenge", {"challenge": {"battlefield": [LUNGE]}}, ConfigError, "not a permanent"),
        ("challenge", {"active": 1}, ConfigError, "beyond its 1"),
        ("challenge", {"seats": [{}] * 7}, ConfigError, "players"),
        ("duel", {"challenge": {"battlefield": [HEAD]}}, ConfigError, "challenge game"),
        (HORDE_GAME, {"active": "hydra"}, ConfigError, "deck is 'horde'"),
        ("duel", {"active": "hydra"}, ConfigError, "challenge game"),
    ],
)
def test_bad_positions_are_refused(preset, given, error, words):
    with pytest.raises(error, match=words):
        position(preset, **given)


def test_a_position_that_names_no_heads_has_the_usual_ones():
    game = setup(preset="challenge", heads=2, challenge={"library": [LUNGE]})
    assert (game.battlefield(HYDRA), game.library(HYDRA)) == ([HEAD] * 2, [LUNGE])


@pytest.mark.parametrize("preset", DECKS)
def test_check_deck_takes_a_list_of_mostly_lands_for_a_heros(preset):
    problems = check_deck({"Forest": 40, HEAD: 1}, preset).problems
    assert list(problems) == [f"{HEAD} has no mana cost, so it is for challenge decks"]


def test_check_deck_tells_a_list_of_challenge_cards_that_it_lacks_heads():
    (problem,) = check_deck({LUNGE: 40}, "challenge").problems
    assert "the game starts with 3 Heads" in problem
