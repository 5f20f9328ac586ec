"""`more`, when a decision has over 48 offers."""

from itertools import islice, product

import pytest

from tests.hydra_env.squads.table import first, is_tapped, offered, seat, squads
from tests.table import play

UNITS = ["Brute", "Assassin", "Wolf", "Archer", "Raider"]


def army(size):
    """So many squads, all different."""
    return ["+".join(units) for units in islice(product(UNITS, repeat=3), size)]


@pytest.mark.parametrize(("size", "has_more"), [(48, False), (49, True)])
def test_a_page_holds_48_offers(size, has_more):
    game = first(seat(*army(size)))
    assert (len(offered(game, "attack")), "more" in game.moves()) == (48, has_more)


def test_the_pages_hold_every_offer_once_and_then_go_round():
    game = first(seat(*army(100)))
    pages = []
    for _ in range(4):
        assert "pass" in game.moves()
        pages.append(offered(game, "attack"))
        game.play("more")
    assert [len(page) for page in pages] == [48, 48, 4, 48]
    assert sorted(pages[0] + pages[1] + pages[2]) == sorted(army(100))
    assert pages[3] == pages[0]


def test_a_move_on_a_later_page_does_what_it_says_and_the_next_decision_starts_at_the_first():
    game = first(seat("Assassin+Duelist", *army(49)), seat(*army(60)))
    game.play("more")
    attacker = offered(game, "attack")[0]
    game.play(f"attack {attacker}")
    assert len(offered(game, "choose")) == 48
    game.play("more")
    defender = offered(game, "choose")[-1]
    game.play(f"choose {defender}")
    assert set(army(60)) - set(squads(game, 1)) == {defender}
    assert "attack Assassin+Duelist" in game.moves()


def test_more_changes_nothing_on_the_table():
    game = first(seat(*army(49)))
    before = game.view(None)["players"]
    game.play("more")
    assert (game.view(None)["players"], game.player) == (before, 0)


def test_like_squads_need_no_pages():
    assert list(first(seat(*["Brute"] * 60)).moves()) == ["pass", "attack Brute"]


def test_going_round_is_limited_in_a_turn_but_later_pages_stay_in_reach():
    game = first(seat(*army(49), "Binder", mana="U"), seat(hand=1), step="upkeep")
    game.play("pass")
    for _ in range(100):
        if "more" in game.moves():
            game.play("more")
    assert "more" not in game.moves()
    play(game, "activate Binder", "more", "target Binder")
    assert is_tapped(game, "Binder")
    play(game, "pass", "play Plains", "pass", "pass", "more")
    assert "more" in game.moves()
