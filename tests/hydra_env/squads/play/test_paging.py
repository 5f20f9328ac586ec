"""`more`, when a decision has over 48 offers."""

from itertools import islice, product

import pytest

from tests.scenario import player
from tests.scenario.squads import first_edition

UNITS = ["Brute", "Assassin", "Wolf", "Archer", "Raider"]


def army(size):
    """So many squads, all different."""
    return ["+".join(units) for units in islice(product(UNITS, repeat=3), size)]


@pytest.mark.parametrize(("size", "has_more"), [(48, False), (49, True)])
def test_a_page_holds_48_offers(size, has_more):
    game = first_edition(player(*army(size)))
    assert (len(game.offered("attack")), "more" in game.moves()) == (48, has_more)


def test_the_pages_hold_every_offer_once_and_then_go_round():
    game = first_edition(player(*army(100)))
    pages = []
    for _ in range(4):
        assert "pass" in game.moves()
        pages.append(list(game.offered("attack")))
        game.play("more")
    assert [len(page) for page in pages] == [48, 48, 4, 48]
    assert sorted(pages[0] + pages[1] + pages[2]) == sorted(army(100))
    assert pages[3] == pages[0]


def test_a_move_on_a_later_page_does_what_it_says_and_the_next_decision_starts_at_the_first():
    game = first_edition(player("Assassin+Duelist", *army(49)), player(*army(60)))
    game.play("more")
    attacker = min(game.offered("attack"))
    game.play(f"attack {attacker}")
    assert len(game.offered("choose")) == 48
    game.play("more")
    defender = max(game.offered("choose"))
    game.play(f"choose {defender}")
    assert set(army(60)) - set(game.squads(1)) == {defender}
    assert "attack Assassin+Duelist" in game.moves()


def test_more_changes_nothing_on_the_table():
    game = first_edition(player(*army(49)))
    before = game.view(None)["players"]
    game.play("more")
    assert (game.view(None)["players"], game.player) == (before, 0)


def test_like_squads_need_no_pages():
    assert list(first_edition(player(*["Brute"] * 60)).moves()) == ["pass", "attack Brute"]


def test_going_round_is_limited_in_a_turn_but_later_pages_stay_in_reach():
    game = first_edition(player(*army(49), "Binder", lands="U"), player(hand=1), step="upkeep")
    game.play("pass")
    for _ in range(100):
        if "more" in game.moves():
            game.play("more")
    assert "more" not in game.moves()
    game.play("activate Binder", "more", "target Binder")
    assert game.is_tapped("Binder")
    game.play("pass", "play Plains", "pass", "pass", "more")
    assert "more" in game.moves()
