"""Positions of the squad game, each with the moves that the heuristic should find."""

import pytest

from hydra_env.squads.play import decisions
from tests.agents.heuristic.watching import finish_turn, move, table, tapped

LIFE = ["Plains"] * 6


def first(me, foe=None, **options):
    return table(me, foe or {"hand": LIFE}, preset="squads", **options)


def towns(me, foe=None, **options):
    return table(
        me, foe or {"hand": LIFE}, preset="squads-towns", first_player_draws=True, **options
    )


def at(name, zone):
    return {"name": name, "zone": zone}


def test_it_builds_a_hasty_flyer_and_attacks_over_the_guard():
    me = {
        "hand": ["Brute", "Flyer", "Raider"],
        "battlefield": ["Mountain", "Island", "Forest"],
        "library": LIFE,
    }
    game = first(me, {"hand": LIFE[:3], "battlefield": ["Sentry"]})
    assert finish_turn(game)[:3] == ["cast Raider", "cast Flyer", "cast Brute"]
    assert game.returns() == [1, -1]


def test_deathtouch_is_chosen_to_go_with_first_strike():
    me = {"hand": ["Shade", "Duelist", "Assassin"], "battlefield": ["Plains", "Swamp"]}
    assert finish_turn(first(me | {"library": LIFE})) == ["cast Duelist", "cast Assassin"]


def test_a_spellcaster_goes_on_top():
    me = {"hand": ["Raider", "Slayer"], "battlefield": ["Mountain", "Swamp"]}
    assert move(first(me)) == "cast Slayer"


def test_a_wolf_is_paid_for_with_the_colour_that_is_spare():
    me = {"hand": ["Wolf", "Brute"], "battlefield": ["Forest", "Island"], "library": LIFE}
    assert finish_turn(first(me)) == ["cast Wolf", "colour U", "cast Brute"]


def test_it_does_not_draw_from_empty_piles():
    assert move(first({"hand": ["Brute"], "battlefield": ["Forest"], "library": []})) == "pass"


def test_it_plays_the_land_that_its_hand_waits_for():
    game = first({"hand": ["Island", "Forest", "Brute", "Brute"]}, step="upkeep")
    assert move(game) == "play Forest"


def test_it_keeps_a_land_that_is_its_last_point_of_life():
    me = {"hand": ["Forest", "Brute", "Brute"], "battlefield": ["Forest"]}
    assert move(first(me, step="upkeep")) == "play Forest"
    assert move(first(me, {"battlefield": ["Flyer+Brute"]}, step="upkeep")) == "pass"


def test_it_discards_what_it_cannot_cast():
    game = first(
        {"battlefield": ["Raider"]}, {"hand": ["Brute", "Flyer"], "battlefield": ["Forest"]}
    )
    game.play("attack Raider")
    assert move(game) == "choose Flyer"


def test_it_draws_from_the_pile_that_its_lands_pay_for():
    piles = {"pile-1": ["Raider"] * 3, "pile-2": ["Brute"] * 3, "pile-3": ["Flyer"] * 3}
    me = {"hand": ["Troll"], "battlefield": ["Forest"], "piles": piles}
    assert finish_turn(table(me, {}, preset="squads-side-up")) == ["cast Troll", "draw pile-2"]


def test_a_small_squad_taps_the_guard_for_a_lethal_attack():
    foe = {"hand": LIFE[:3], "battlefield": ["Trampler"]}
    game = first({"battlefield": ["Brute+Brute", "Wolf"]}, foe)
    assert finish_turn(game)[0] == "attack Wolf"
    assert game.returns() == [1, -1]


def test_it_does_not_attack_into_deathtouch_with_first_strike():
    foe = {"hand": LIFE, "battlefield": ["Duelist+Sentry+Assassin"]}
    assert move(first({"battlefield": ["Brute+Brute+Brute"]}, foe)) == "pass"


@pytest.mark.parametrize(
    ("mine", "theirs", "target"),
    [
        (["Slayer", "Swamp"], ["Wolf", "Assassin+Duelist"], "Assassin+Duelist"),
        (["Binder", "Island"], ["Wolf", "Flyer+Brute"], "Flyer+Brute"),
        (["Razer", "Mountain"], ["Plains", "Plains", "Swamp"], "Swamp"),
        (["Summoner", "Forest", "Flyer"], ["Sentry"], "Flyer"),
        (["Shieldbearer", "Plains", "Brute+Brute"], ["Sentry"], "Brute+Brute"),
        (["Drummer", "Mountain", *tapped("Flyer+Brute")], tapped("Wolf"), "Flyer+Brute"),
        (["Splitter", "Plains", "Wolf+Slayer"], [], "Wolf+Slayer"),
    ],
)
def test_a_spellcaster_finds_its_target(mine, theirs, target):
    game = first({"battlefield": mine}, {"hand": LIFE, "battlefield": theirs}, ask="always")
    assert finish_turn(game)[:2] == [f"activate {mine[0]}", f"target {target}"]


@pytest.mark.parametrize("mine", [["Hexer", "Swamp"], ["Scholar", "Island"]])
def test_a_spellcaster_is_used_before_it_attacks(mine):
    assert move(first({"battlefield": mine})) == f"activate {mine[0]}"


def test_a_druid_plays_the_land_that_is_missing():
    me = {"hand": ["Island", "Flyer"], "battlefield": ["Druid", "Forest"]}
    assert move(first(me)) == "activate Druid"


def test_a_slayer_spares_its_own_side():
    game = first({"battlefield": ["Slayer", "Swamp"]})
    assert "activate Slayer" not in finish_turn(game)


def test_the_best_squad_gets_the_shelter():
    game = first({"battlefield": ["Forest", *tapped("Wolf", "Brute+Flyer")]}, patrol=True)
    assert finish_turn(game) == ["shelter Brute+Flyer"]


def test_it_wins_through_a_town_that_is_nearly_empty():
    piles = {"town-1": LIFE, "town-2": LIFE[:1], "town-3": LIFE}
    me = {"battlefield": ["Forest", at("Brute", "Forest"), "Brute"]}
    game = towns(me, {"hand": LIFE[:2], "piles": piles})
    assert finish_turn(game)[-1] == "choose player_1 town-2"
    assert game.returns() == [1, -1]


def test_it_does_not_draw_the_last_card_of_a_town():
    piles = {"town-1": ["Brute"], "town-2": ["Flyer"] * 3, "town-3": []}
    game = towns({"hand": ["Brute"], "battlefield": ["Forest"], "piles": piles})
    assert finish_turn(game) == ["cast Brute", "choose town-2-front"]


def test_squads_that_cannot_attack_unite():
    game = towns({"battlefield": [at("Duelist", "town-1-front"), at("Assassin", "town-2-front")]})
    assert finish_turn(game) == ["move Duelist", "choose town-2-front"]


def test_it_casts_its_spells_before_it_resolves_them():
    me = {"hand": ["Blast"], "battlefield": ["Mountain"]}
    made = finish_turn(towns(me, stack=["Hex"]))
    assert [text for text in made if text.startswith(("cast", "resolve"))] == [
        *("cast Blast", "resolve Blast", "resolve Hex")
    ]


def test_its_counterspell_stays_on_the_other_players_spell():
    assert move(towns({}, stack=[{"name": "Blast", "controller": 1}, "Counterspell"])) == "pass"


def test_it_turns_the_page_for_a_better_target():
    walls = [{"name": "Wolf", "shields": 1 + count} for count in range(decisions.PAGE_SIZE)]
    game = first({"battlefield": ["Slayer", "Swamp"]}, {"battlefield": [*walls, "Brute-Brute"]})
    assert finish_turn(game)[:3] == ["activate Slayer", "more", "target Brute-Brute"]
