"""Positions of the squad game, each with the moves that the heuristic should find."""

import pytest

from hydra_env.squads.play import decisions
from tests.scenario import player, tapped
from tests.scenario.heuristic import setup
from tests.scenario.squads import in_zone

LIFE = ["Plains"] * 6


def first(me, foe=None, **options):
    return setup(me, foe or player(hand=LIFE), preset="squads", **options)


def towns(me, foe=None, **options):
    return setup(
        me, foe or player(hand=LIFE), preset="squads-towns", first_player_draws=True, **options
    )


def test_it_builds_a_hasty_flyer_and_attacks_over_the_guard():
    me = player("Mountain", "Island", "Forest", hand=["Brute", "Flyer", "Raider"], library=LIFE)
    game = first(me, player("Sentry", hand=LIFE[:3]))
    assert game.heuristic_turn()[:3] == ["cast Raider", "cast Flyer", "cast Brute"]
    assert game.returns() == [1, -1]


def test_deathtouch_is_chosen_to_go_with_first_strike():
    me = player("Plains", "Swamp", hand=["Shade", "Duelist", "Assassin"])
    assert first(me | {"library": LIFE}).heuristic_turn() == ["cast Duelist", "cast Assassin"]


def test_a_spellcaster_goes_on_top():
    me = player("Mountain", "Swamp", hand=["Raider", "Slayer"])
    assert first(me).heuristic_move() == "cast Slayer"


def test_a_wolf_is_paid_for_with_the_colour_that_is_spare():
    me = player("Forest", "Island", hand=["Wolf", "Brute"], library=LIFE)
    assert first(me).heuristic_turn() == ["cast Wolf", "colour U", "cast Brute"]


def test_it_does_not_draw_from_empty_piles():
    assert first(player("Forest", hand=["Brute"], library=[])).heuristic_move() == "pass"


def test_it_plays_the_land_that_its_hand_waits_for():
    game = first(player(hand=["Island", "Forest", "Brute", "Brute"]), step="upkeep")
    assert game.heuristic_move() == "play Forest"


def test_it_keeps_a_land_that_is_its_last_point_of_life():
    me = player("Forest", hand=["Forest", "Brute", "Brute"])
    assert first(me, step="upkeep").heuristic_move() == "play Forest"
    assert first(me, player("Flyer+Brute"), step="upkeep").heuristic_move() == "pass"


def test_it_discards_what_it_cannot_cast():
    game = first(player("Raider"), player("Forest", hand=["Brute", "Flyer"]))
    game.play("attack Raider")
    assert game.heuristic_move() == "choose Flyer"


def test_it_draws_from_the_pile_that_its_lands_pay_for():
    piles = {"pile-1": ["Raider"] * 3, "pile-2": ["Brute"] * 3, "pile-3": ["Flyer"] * 3}
    me = player("Forest", hand=["Troll"], piles=piles)
    assert setup(me, {}, preset="squads-side-up").heuristic_turn() == ["cast Troll", "draw pile-2"]


def test_a_small_squad_taps_the_guard_for_a_lethal_attack():
    foe = player("Trampler", hand=LIFE[:3])
    game = first(player("Brute+Brute", "Wolf"), foe)
    assert game.heuristic_turn()[0] == "attack Wolf"
    assert game.returns() == [1, -1]


def test_it_does_not_attack_into_deathtouch_with_first_strike():
    foe = player("Duelist+Sentry+Assassin", hand=LIFE)
    assert first(player("Brute+Brute+Brute"), foe).heuristic_move() == "pass"


@pytest.mark.parametrize(
    ("mine", "theirs", "target"),
    [
        (["Slayer", "Swamp"], ["Wolf", "Assassin+Duelist"], "Assassin+Duelist"),
        (["Binder", "Island"], ["Wolf", "Flyer+Brute"], "Flyer+Brute"),
        (["Razer", "Mountain"], ["Plains", "Plains", "Swamp"], "Swamp"),
        (["Summoner", "Forest", "Flyer"], ["Sentry"], "Flyer"),
        (["Shieldbearer", "Plains", "Brute+Brute"], ["Sentry"], "Brute+Brute"),
        (["Drummer", "Mountain", tapped("Flyer+Brute")], [tapped("Wolf")], "Flyer+Brute"),
        (["Splitter", "Plains", "Wolf+Slayer"], [], "Wolf+Slayer"),
    ],
)
def test_a_spellcaster_finds_its_target(mine, theirs, target):
    game = first(player(*mine), player(*theirs, hand=LIFE), ask="always")
    assert game.heuristic_turn()[:2] == [f"activate {mine[0]}", f"target {target}"]


@pytest.mark.parametrize("mine", [["Hexer", "Swamp"], ["Scholar", "Island"]])
def test_a_spellcaster_is_used_before_it_attacks(mine):
    assert first(player(*mine)).heuristic_move() == f"activate {mine[0]}"


def test_a_druid_plays_the_land_that_is_missing():
    me = player("Druid", "Forest", hand=["Island", "Flyer"])
    assert first(me).heuristic_move() == "activate Druid"


def test_a_slayer_spares_its_own_side():
    game = first(player("Slayer", "Swamp"))
    assert "activate Slayer" not in game.heuristic_turn()


def test_the_best_squad_gets_the_shelter():
    game = first(player("Forest", tapped("Wolf"), tapped("Brute+Flyer")), patrol=True)
    assert game.heuristic_turn() == ["shelter Brute+Flyer"]


def test_it_wins_through_a_town_that_is_nearly_empty():
    piles = {"town-1": LIFE, "town-2": LIFE[:1], "town-3": LIFE}
    me = player("Forest", in_zone("Forest", "Brute"), "Brute")
    game = towns(me, player(hand=LIFE[:2], piles=piles))
    assert game.heuristic_turn()[-1] == "choose player_1 town-2"
    assert game.returns() == [1, -1]


def test_it_does_not_draw_the_last_card_of_a_town():
    piles = {"town-1": ["Brute"], "town-2": ["Flyer"] * 3, "town-3": []}
    game = towns(player("Forest", hand=["Brute"], piles=piles))
    assert game.heuristic_turn() == ["cast Brute", "choose town-2-front"]


def test_squads_that_cannot_attack_unite():
    game = towns(player(in_zone("town-1-front", "Duelist"), in_zone("town-2-front", "Assassin")))
    assert game.heuristic_turn() == ["move Duelist", "choose town-2-front"]


def test_it_casts_its_spells_before_it_resolves_them():
    me = player("Mountain", hand=["Blast"])
    made = towns(me, stack=["Hex"]).heuristic_turn()
    assert [text for text in made if text.startswith(("cast", "resolve"))] == [
        *("cast Blast", "resolve Blast", "resolve Hex")
    ]


def test_its_counterspell_stays_on_the_other_players_spell():
    game = towns({}, stack=[{"name": "Blast", "controller": 1}, "Counterspell"])
    assert game.heuristic_move() == "pass"


def test_it_turns_the_page_for_a_better_target():
    walls = [{"name": "Wolf", "shields": 1 + count} for count in range(decisions.PAGE_SIZE)]
    game = first(player("Slayer", "Swamp"), player(*walls, "Brute-Brute"))
    assert game.heuristic_turn()[:3] == ["activate Slayer", "more", "target Brute-Brute"]
