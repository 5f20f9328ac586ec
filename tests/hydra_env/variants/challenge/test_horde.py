"""Battle the Horde: its turns, its library as its life, the shared life, and the win."""

import pytest

from hydra_env import ConfigError, HouseRule
from hydra_env.cards.vocabulary import effects as e
from tests.hydra_env.variants.challenge.helpers import real
from tests.scenario import BEAR, BOLT, HORDE, ME, THEM, WURM, new_game
from tests.scenario.challenge import (
    BLANK,
    CHOSEN,
    GORESEEKER,
    REAVER,
    YOUNGHORN,
    against_horde,
    hero,
    horde_casts,
)

ELIXIR = "Refreshing Elixir"


def idle_game(**options):
    """A game in which nothing happens but turns."""
    decks = {"decks": [{"Forest": 40}], "deck": {YOUNGHORN: 60}, "life": 500}
    return new_game("challenge-horde", ask="always", mulligans=False, **decks | options)


def milled(game):
    return 20 - game.seat(HORDE)["size"]


# Turns


@pytest.mark.parametrize(
    ("options", "turns"), [({}, 3), ({"setup_turns": 1}, 1), ({"setup_turns": 4}, 4)]
)
def test_the_heroes_have_their_set_up_turns_and_then_take_turns_with_the_horde(options, turns):
    game, order, left = idle_game(players=2, **options).answering_anything(), [], []
    for _ in range(turns + 3):
        order.append(game.active_player())
        left.append(-game.observed(1, "decision")["skips"])
        game.end_turn()
    assert order == [ME] * turns + [HORDE, ME, HORDE]
    assert left == [*range(turns - 1, -1, -1), 0, 0, 0]


@pytest.mark.parametrize(("draws", "left"), [(False, 31), (True, 30)])
def test_the_heroes_draw_in_each_set_up_turn_but_the_first(draws, left):
    game = idle_game(players=2, first_player_draws=draws).answering_anything()
    game.pass_until("main", active=HORDE)
    assert [len(game.library(seat)) for seat in (0, 1)] == [left] * 2


def test_an_extra_turn_is_no_set_up_turn():
    deck = {"Time Walk": 1, "Mox Sapphire": 1, "Island": 5}
    game = idle_game(decks=[deck], empty_library_loses=False).pass_until("main")
    game.play_land("Island").cast("Mox Sapphire").cast("Time Walk")
    assert game.pass_until("main", active=HORDE).turn == 5


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        *(({"players": n}, n + 1) for n in range(1, 7)),
        ({"horde_cards": 0}, 0),
        ({"horde_cards": 5}, 5),
    ],
)
def test_cards_a_turn(options, cards):
    game = idle_game(setup_turns=1, **options).pass_until("combat", active=HORDE)
    assert (game.board(HORDE), game.seat(HORDE)["size"]) == ([YOUNGHORN] * cards, 60 - cards)


def test_it_reveals_in_its_first_main_phase_and_has_no_upkeep():
    game, steps = against_horde(library=[YOUNGHORN] * 9).end_turn(), {}
    while game.active_player() == HORDE:
        steps.setdefault(game.view(0)["substep"], game.seat(HORDE)["size"])
        game.play(next(iter(game.moves())))
    assert list(steps.items())[:2] == [("draw", 9), ("first main", 7)]
    assert ("second main" in steps, set(steps.values())) == (True, {9, 7})


@pytest.mark.parametrize("on_the_stack", [False, True])
def test_the_cards_of_its_artifacts_are_cast_in_the_order_of_its_library(on_the_stack):
    cards = [YOUNGHORN, REAVER, GORESEEKER, CHOSEN]
    game = horde_casts(cards, side=[ELIXIR] * 2, horde_cards=2, on_the_stack=on_the_stack)
    assert game.resolve().board(HORDE) == [ELIXIR, ELIXIR, *cards]


def test_triggers_that_do_the_same_are_stacked_without_a_question():
    game = horde_casts([YOUNGHORN], side=[ELIXIR, "Plundered Statue"])
    assert (game.asked(), len(game.stack())) == ("priority", 2)


def test_it_can_take_an_extra_turn():
    game = horde_casts(["Time Walk"], side=[YOUNGHORN]).end_turn()
    assert (game.active_player(), game.end_turn().life()) == (HORDE, [16])


# Its library is its life


@pytest.mark.parametrize(
    ("card", "answers", "count", "life"),
    [
        (BOLT, [HORDE], 3, 20),
        ("Lightning Helix", [HORDE], 3, 23),
        ("Sign in Blood", [HORDE], 2, 20),
        ("Exsanguinate", ["4"], 4, 24),
        ("Earthquake", ["2"], 2, 18),
        ("Blightning", [HORDE], 3, 20),
        ("Mind Rot", [HORDE], 0, 20),
        ("Mind Funeral", [HORDE], 0, 20),
        ("Stream of Life", ["3", HORDE], 0, 20),
    ],
)
def test_it_mills_a_card_for_each_life_that_it_would_lose(card, answers, count, life):
    game = against_horde(hero(hand=[card]), side=[CHOSEN]).cast(card, *answers)
    assert (milled(game), game.life(), game.board(HORDE)) == (count, [life], [CHOSEN])


@pytest.mark.parametrize(
    ("attacker", "count", "life", "cards"),
    [
        (WURM, 6, 20, 0),
        ("Child of Night", 2, 22, 0),
        ("Fencing Ace", 2, 20, 0),
        ("Scroll Thief", 1, 20, 1),
    ],
)
def test_it_is_attacked_as_a_player_and_never_blocks(attacker, count, life, cards):
    game = against_horde(hero(attacker), side=[CHOSEN, "Giant Spider"])
    assert list(game.clone().pass_until_asked("attack").offered_after(f"attack {attacker}")) == [
        HORDE
    ]
    game.attack((attacker, HORDE))
    assert (milled(game), game.life(), game.hand_sizes()) == (count, [life], [cards])


def test_its_own_life_loss_mills_it():
    assert horde_casts(["Phyrexian Rager"]).resolve().graveyard(HORDE) == [BLANK]


def test_prevented_damage_mills_nothing():
    game = against_horde(hero(WURM, hand=["Fog"])).cast("Fog").attack((WURM, HORDE))
    assert milled(game) == 0


def test_poison_does_nothing_to_it():
    elf = {"name": real("Glistener Elf"), "counters": {"+1/+1": 9}}
    game = against_horde(hero(elf)).attack(("Glistener Elf", HORDE))
    assert (milled(game), game.is_over) == (0, False)


# The result


@pytest.mark.parametrize(
    ("size", "side", "is_won"),
    [(3, [], True), (1, [ELIXIR], True), (4, [], False), (3, [REAVER], False)],
)
def test_the_team_wins_as_soon_as_it_has_no_library_and_no_creature(size, side, is_won):
    game = against_horde(hero(hand=[BOLT]), hero(), side=side, library=[BLANK] * size)
    game.cast(BOLT, HORDE)
    assert (game.is_over, game.winners()) == (is_won, [0, 1] * is_won)


@pytest.mark.parametrize("removal", ["Murder", "Unsummon", "Act of Treason"])
def test_taking_its_last_creature_wins(removal):
    game = against_horde(hero(hand=[removal]), side=[REAVER], library=[])
    assert game.cast(removal, REAVER).returns() == [1]


def test_its_last_creature_on_top_of_its_library_comes_again():
    game = against_horde(hero(hand=["Griptide"]), side=[REAVER], library=[])
    assert game.cast("Griptide", REAVER).end_turn().end_turn().life() == [18]


def test_the_win_waits_for_the_cards_that_it_has_revealed():
    game = horde_casts([BLANK, REAVER], hero(hand=["Cancel"]), library=[]).resolve_top()
    assert (game.is_over, game.stack()) == (False, [REAVER])
    assert game.cast("Cancel", REAVER).returns() == [1]


def test_its_last_card_can_still_beat_the_heroes():
    assert horde_casts(["Reckless Minotaur"], hero(life=4), library=[]).end_turn().returns() == [-1]
    assert horde_casts(["Reckless Minotaur"], hero(life=5), library=[]).end_turn().returns() == [1]


def test_the_team_loses_if_both_sides_fall_at_once():
    game = against_horde(hero(hand=["Earthquake"], life=3), library=[BLANK])
    assert game.cast("Earthquake", "3").returns() == [-1]


def test_the_turn_limit_is_a_loss():
    game = idle_game(max_turns=2).answering_anything().end_turn().end_turn()
    assert (game.returns(), game.truncated) == ([-1], True)


# Shared life


def test_the_heroes_share_their_life_and_fall_together():
    game = horde_casts([GORESEEKER], hero(life=5), hero(), hero()).end_turn(THEM)
    assert (game.life(), game.observed(2, "seats")["life"]) == ([2] * 3, [2, 0, 2, 2])
    game.end_turn().end_turn(ME)
    assert (game.returns(), game.eliminated()) == ([-1] * 3, [0, 1, 2])


@pytest.mark.parametrize(
    ("card", "answers", "life"),
    [("Night's Whisper", [], 18), ("Earthquake", ["2"], 16), ("Stream of Life", ["3", THEM], 23)],
)
def test_each_hero_gains_and_loses_for_the_team(card, answers, life):
    assert against_horde(hero(hand=[card]), hero()).cast(card, *answers).life() == [life] * 2


def test_a_hero_pays_with_the_teams_life_and_only_the_one_who_gains_has_gained():
    game = against_horde(hero("Ajani's Pridemate"), hero("Greed", "Bottle Gnomes"))
    assert game.activate("Greed", by=THEM).life() == [18, 18]
    game.activate("Bottle Gnomes", by=THEM)
    assert (game.life(), game.stats("Ajani's Pridemate")) == ([21, 21], (2, 2))


@pytest.mark.parametrize(
    ("card", "answers", "life"),
    [("Blessed Wind", [THEM], 20), ("Worldfire", [], 1)],
)
def test_setting_life_sets_the_teams(card, answers, life):
    heroes = hero(hand=[real(card)], life=9), hero(), hero()
    assert against_horde(*heroes).cast(card, *answers).life() == [life] * 3


@pytest.mark.parametrize(("heroes", "life"), [(["The Slayer"], 34), ([[], ["The Slayer"]], 27)])
def test_each_slayer_adds_to_the_teams_life(heroes, life):
    game = new_game("challenge-horde", players=2, heroes=heroes)
    assert game.life() == game.observed(0, "seats")["starting_life"][:2] == [life] * 2


def test_a_house_rule_changes_the_teams_life():
    class Toll(HouseRule):
        moves = ("toll",)

        def play(self, table, seat, move):
            table.do(seat, e.lose_life(table.life(1 - seat) // 2))

    assert against_horde(hero(), hero(), house_rules=[Toll()]).do("toll").life() == [10, 10]


def test_a_position_gives_the_team_one_life_total():
    assert against_horde(hero(), hero(life=7), hero(life=7)).life() == [7] * 3
    with pytest.raises(ConfigError, match="one life total"):
        against_horde(hero(life=8), hero(life=7))


def test_a_poisoned_hero_is_out_alone():
    assert against_horde(hero(), hero(counters={"poison": 10})).eliminated() == [1]


def test_a_hero_who_cannot_lose_outlasts_the_teams_life_alone():
    game = against_horde(hero(life=0), hero(real("Platinum Angel")))
    assert (game.eliminated(), game.is_over) == ([0], False)


def test_a_hero_without_a_card_to_draw_is_out_alone_and_wins_with_the_team():
    game = against_horde(hero(library=[]), hero(hand=[BOLT]), library=[BLANK], step="draw")
    assert (game.eliminated(), game.life()) == ([0], [20, 20])
    assert game.cast(BOLT, HORDE).returns() == [1, 1]


# Its attack


def test_the_first_hero_chooses_one_hero_for_the_whole_attack():
    game = horde_casts([], hero(), hero(), side=[YOUNGHORN, REAVER, BEAR])
    game.pass_until_asked("attack whom")
    assert (game.asked_of(), list(game.offered())) == ((0, HORDE), [ME, THEM])
    game.play(f"choose {THEM}")
    assert game.asked() == "priority"
    assert [each["seat"] for each in game.each_permanent("attacking", HORDE)] == [1] * 3
    assert {row["link"] for row in game.observed_rows(1, seat=1) if row["power"]} == {-1}


def test_every_creature_that_can_attack_does():
    side = [BEAR, "Wall of Omens", "Serra Angel", "Ornithopter"]
    game = horde_casts([WURM], side=side).end_turn()
    assert (game.life(), game.tapped(HORDE)) == ([14], ["Ornithopter", BEAR])
