import pytest

from tests.hydra_env.variants.rainbow.scenes import (
    NO_MAIN,
    exposed,
    fields,
    offered,
    pool,
    untapped,
)
from tests.table import (
    activate,
    advance,
    asked,
    attack,
    block,
    cast,
    give_priority,
    lands,
    life,
    next_turn,
    play,
    player,
    resolve,
    setup,
    zone,
)

MANA = lands("WUBRG" * 5)
BEAR = "Runeclaw Bear"


def fair(hand, victim=(), mine=(), preset="fair", **options):
    """Seat 0 has these cards and plenty of mana. Seat 1 has the `victim` permanents."""
    me = {"hand": list(hand), "battlefield": [*mine, *MANA]}
    return setup(me, {"battlefield": list(victim)}, preset=preset, **options)


def pains(game):
    return [each["pains"] for each in game.view(0)["players"]]


def sweep(victim, **options):
    """Seat 1 has just lost these creatures to one spell, and is asked about the draw."""
    game = fair(["Day of Judgment"], victim, **options)
    game.play("cast Day of Judgment")
    play(game, *["pass"] * game.num_players)
    return game


def bleeding(mana, **options):
    """Seat 1 has this mana, and black and red blood."""
    return sweep(["Walking Corpse", "Walking Corpse", "Rakdos Shred-Freak", *mana], **options)


def test_janes_two_pains_give_nothing():
    game = fair(["Shock", "Shock"], ["Tarpan"])
    cast(game, "Shock", "target Tarpan")
    cast(game, "Shock", "target player_1")
    assert (pains(game), asked(game), zone(game, 1, "hand")) == ([0, 2], "priority", [])


def test_jims_triple_pain_buys_a_black_card_and_the_angel():
    libraries = {"black-nonland": ["Murder"], "white-nonland": [exposed("Serra Angel")]}
    game = bleeding(lands("UUUUGG"), preset="everything", rainbow=False, libraries=libraries)
    assert (game.player, game.view(1)["decision"]["draw"]["blood"]) == (1, "BR")
    play(game, *["recolour U", "colour B"] * 2)
    play(game, "double", "draw black-nonland", "call B", "call B")
    play(game, "draw white-nonland", "call UG", "call UG")
    assert zone(game, 1, "hand") == ["Murder", "Serra Angel"]
    assert (untapped(game, 1), pool(game, 1), game.player) == ([], "", 0)


@pytest.mark.parametrize(
    ("spell", "answers", "count"),
    [
        ("Lava Axe", ["target player_1"], 1),
        ("Murder", [f"target {BEAR}"], 1),
        ("Shock", [f"target {BEAR}"], 1),
        ("Disfigure", [f"target {BEAR}"], 1),
        ("Swords to Plowshares", [f"target {BEAR}"], 1),
        ("Mind Control", [f"target {BEAR}"], 1),
        ("Act of Treason", [f"target {BEAR}"], 1),
        ("Chandra's Outrage", [f"target {BEAR}"], 2),
        ("Engulfing Flames", [f"target {BEAR}"], 0),  # it survives
        ("Unsummon", [f"target {BEAR}"], 0),
        ("Griptide", [f"target {BEAR}"], 0),
        ("Tribute to Hunger", ["target player_1", f"choose {BEAR}"], 0),
        ("Naturalize", ["target Bonesplitter"], 0),
        ("Exsanguinate", ["number 3"], 0),
    ],
)
def test_what_is_a_pain_and_what_is_not(spell, answers, count):
    game = fair([spell], [BEAR, "Bonesplitter"])
    cast(game, spell, *answers)
    assert pains(game) == [0, count]


def test_damage_to_oneself_is_a_pain():
    game = fair(["Shock"] * 3)
    cast(game, "Shock", "target player_0")
    cast(game, "Shock", "target player_0")
    cast(game, "Shock", "target player_0", "draw main-land")
    assert (life(game), len(zone(game, 0, "hand"))) == ([14, 20], 1)


def test_neither_paying_life_nor_sacrificing_as_a_cost_is_a_pain():
    game = fair([], mine=["Greed", "Bottle Gnomes"])
    activate(game, "Greed", "draw main-land")
    activate(game, "Bottle Gnomes")
    assert (life(game), pains(game)) == ([21, 20], [0, 0])


def test_prevented_damage_is_no_pain():
    game = fair(["Fog"], mine=[BEAR])
    cast(game, "Fog")
    attack(game, BEAR)
    advance(game, "end of combat")
    assert (life(game), pains(game)) == ([20, 20], [0, 0])


def test_a_regenerated_creature_is_no_pain():
    game = fair(["Murder"], ["Drudge Skeletons", "Swamp"])
    play(game, "cast Murder", "target Drudge Skeletons", "pass")
    activate(game, "Drudge Skeletons")
    assert (zone(game, 0, "graveyard"), pains(game)) == (["Murder"], [0, 0])


def test_an_exchange_is_no_pain():
    game = fair(["Switcheroo"], [BEAR], ["Tarpan"])
    cast(game, "Switcheroo", "target Tarpan", f"target {BEAR}")
    assert (zone(game, 1, "battlefield"), pains(game)) == (["Tarpan"], [0, 0])


@pytest.mark.parametrize(
    ("spell", "target", "thiefs"),
    [("Unsummon", BEAR, 1), ("Murder", BEAR, 1), ("Naturalize", "Mind Control", 0)],
)
def test_a_stolen_creature_is_the_thiefs_to_lose_but_giving_it_back_is_no_pain(
    spell, target, thiefs
):
    game = fair([spell], [BEAR], [{"name": "Mind Control", "attached_to": BEAR}])
    cast(game, spell, f"target {target}")
    assert pains(game) == [thiefs, 0]


def test_a_creature_that_leaves_the_game_with_its_owner_is_no_pain():
    thief = [{"name": "Mind Control", "attached_to": BEAR}, "Mountain"]
    owner = {"life": 1, "battlefield": [BEAR]}
    game = setup({"hand": ["Shock"], "battlefield": thief}, owner, {}, preset="fair")
    cast(game, "Shock", "target player_1")
    assert (zone(game, 0, "battlefield"), pains(game)[0]) == (["Mountain"], 0)


def test_a_token_is_a_creature_with_blood():
    game = fair(["Raise the Alarm", "Pyroclasm"])
    cast(game, "Raise the Alarm")
    cast(game, "Pyroclasm")
    assert (pains(game), player(game, 0)["blood"]) == ([2, 0], "W")


def test_blood_is_the_colour_that_the_creature_last_had():
    game = fair(["Turn to Frog", "Shock"], [BEAR])
    cast(game, "Turn to Frog", f"target {BEAR}")
    cast(game, "Shock", f"target {BEAR}")
    assert player(game, 1)["blood"] == "U"


@pytest.mark.parametrize(
    ("attackers", "count"), [(["Craw Wurm"], 1), ([BEAR, BEAR], 2), (["Fencing Ace"], 2)]
)
def test_each_hit_in_combat_is_one_pain_whatever_its_size(attackers, count):
    game = fair([], mine=attackers)
    attack(game, *attackers)
    advance(game, "end of combat")
    assert pains(game) == [0, count]


def test_the_draw_comes_at_once_even_in_the_default_way_of_asking():
    game = setup({"battlefield": [BEAR] * 3}, preset="fair", step="combat", ask="useful")
    play(game, *[f"attack {BEAR}"] * 3)
    assert (game.player, game.view(1)["substep"]) == (1, "combat damage")
    assert list(game.moves()) == ["pass", "draw main-land", "draw main-nonland"]


def test_the_draw_comes_before_the_rest_of_the_stack():
    game = fair(["Shock"] * 4)
    play(game, *["cast Shock", "target player_1"] * 4, *["pass"] * 6)
    assert (game.player, asked(game), len(game.view(1)["stack"])) == (1, "draw", 1)


def test_a_draw_that_is_declined_is_gone():
    game = sweep([BEAR] * 3, libraries=NO_MAIN, empty_library_loses=True)
    game.play("pass")
    assert (game.player, asked(game), pains(game)) == (0, "priority", [0, 0])


@pytest.mark.parametrize(("lost", "draws"), [(2, 0), (3, 1), (5, 1), (6, 2), (7, 2)])
def test_every_third_pain_gives_a_draw(lost, draws):
    game = sweep([BEAR] * lost)
    resolve(game, *["draw main-land"] * draws)
    assert (len(zone(game, 1, "hand")), pains(game)) == (draws, [0, lost % 3])


def test_pains_do_not_last_into_the_next_turn():
    game = sweep([BEAR] * 2)
    next_turn(game)
    assert pains(game) == [0, 0]


def test_each_player_counts_their_own_and_they_draw_in_turn_order():
    three = {"battlefield": [BEAR] * 3}
    caster = {"hand": ["Day of Judgment"], "battlefield": [BEAR] * 2 + MANA}
    game = setup(three, caster, three, preset="fair", active=1)
    play(game, "cast Day of Judgment", "pass", "pass", "pass")
    drawers = []
    while asked(game) == "draw":
        drawers.append(game.player)
        game.play("draw main-land")
    assert (drawers, pains(game)) == ([2, 0], [0, 2, 0])


def test_a_player_whom_the_third_pain_kills_does_not_draw():
    me = {"hand": ["Pyroclasm", "Shock"], "battlefield": MANA}
    game = setup(me, {"life": 2, "battlefield": [BEAR] * 2}, {}, preset="fair")
    cast(game, "Pyroclasm")
    cast(game, "Shock", "target player_1")
    assert (player(game, 1)["out"], player(game, 1)["draws_owed"], game.player) == (True, 0, 0)


def test_of_simultaneous_pains_the_creatures_count_first_and_the_rest_carry_over():
    game = fair(["Shock"], ["Tarpan", "Goblin Piker"], ["Craw Wurm"] * 3)
    cast(game, "Shock", "target player_1")
    attack(game, *["Craw Wurm"] * 3)
    block(game, ("Tarpan", "Craw Wurm"), ("Goblin Piker", "Craw Wurm #2"))
    advance(game, "combat damage")
    assert game.view(1)["decision"]["draw"]["blood"] == "RG"
    game.play("pass")
    assert (pains(game), player(game, 1)["blood"]) == ([0, 1], "")


def test_blood_is_only_that_of_the_three_pains_that_give_the_draw():
    game = fair(["Shock"] * 2 + ["Pyroclasm"], ["Tarpan", "Goblin Piker", *["Walking Corpse"] * 4])
    cast(game, "Shock", "target Tarpan")
    cast(game, "Shock", "target Goblin Piker")
    play(game, "cast Pyroclasm", "pass", "pass")
    assert game.view(1)["decision"]["draw"]["blood"] == "BRG"
    game.play("pass")
    assert game.view(1)["decision"]["draw"]["blood"] == "B"


def test_colourless_creatures_leave_no_blood_but_calls_are_open():
    game = sweep(["Ornithopter"] * 3 + ["Island"])
    assert (offered(game, "recolour"), "draw blue-land" in game.moves()) == ([], True)


def test_a_mana_is_recoloured_into_blood_and_only_once():
    game = bleeding(["Reliquary Tower", "Swamp"])
    assert offered(game, "recolour") == ["B", "C"]
    game.play("recolour C")
    assert list(game.moves()) == ["colour B", "colour R"]
    play(game, "colour R", "recolour B")
    assert list(game.moves()) == ["colour R"]
    game.play("colour R")
    assert offered(game, "recolour") == []
    assert offered(game, "draw") == ["main-land", "main-nonland", "red-land", "red-nonland"]


def test_recoloured_mana_can_join_a_combined_call():
    game = bleeding(lands("UU"))
    play(game, "recolour U", "colour R", "draw green-land", "call UR")
    assert (zone(game, 1, "hand"), untapped(game, 1), pool(game, 1)) == (["Forest"], [], "")


@pytest.mark.parametrize("ending", [["pass"], ["draw main-land"], ["draw blue-land", "call U"]])
def test_recoloured_mana_serves_that_draw_only(ending):
    game = bleeding(lands("UUU"))
    play(game, "recolour U", "colour R", *ending)
    assert (pool(game, 1), len(untapped(game, 1))) == ("", 3 - len(ending))


def test_recoloured_mana_cannot_be_laundered_through_a_signet():
    game = bleeding(["Azorius Signet", "Forest"])
    assert "activate Azorius Signet" in game.moves()
    play(game, "recolour G", "colour R")
    assert "activate Azorius Signet" not in game.moves()


def test_blood_does_not_reach_a_later_draw():
    game = bleeding(lands("U"))
    game.play("pass")
    next_turn(game, "draw")
    assert (game.player, offered(game, "recolour")) == (1, [])


def test_trickys_first_mana_can_be_recoloured_after_the_look():
    game = bleeding(lands("U"), promiscuous="tricky", libraries={"red-nonland": ["Shock"]})
    play(game, "expose-with U", "expose red-nonland", "recolour U", "colour R")
    play(game, "draw red-nonland", "call R")
    assert (zone(game, 1, "hand"), pool(game, 1)) == (["Shock"], "")


@pytest.mark.parametrize(
    ("moves", "rescued"),
    [
        (["recolour U", "colour R", "expose-with R", "draw green-land", "call G"], ""),
        (["expose-with U", "recolour U", "colour R", "draw green-land", "call G"], ""),
        (["expose-with U", "recolour G", "colour R", "draw red-land", "call R"], "U"),
    ],
)
def test_a_first_mana_is_rescued_only_in_its_own_colour(moves, rescued):
    game = bleeding(lands("UG"), promiscuous="tricky")
    play(game, *moves)
    assert (untapped(game, 1), pool(game, 1)) == ([], rescued)


@pytest.mark.parametrize(("step", "playable"), [("main", True), ("draw", False)])
def test_a_land_drawn_for_pain_locks_only_in_ones_own_draw_step(step, playable):
    game = fair(["Shock"] * 3, step=step, libraries={"main-land": ["Swamp"]})
    if step == "draw":
        game.play("draw main-nonland")
    play(game, *["cast Shock", "target player_0"] * 3)
    resolve(game, "draw main-land")
    advance(game, "main")
    assert ("play Swamp" in game.moves()) == playable


def test_pains_blood_and_the_draw_are_observed():
    game = sweep([*["Walking Corpse"] * 8, "Island"])
    seats = fields(game, 0, "seats")
    assert (seats["pains"], seats["blood"], seats["draws_owed"]) == ([0, 2], [0, 4], [0, 1])
    play(game, "recolour U")
    assert fields(game, 1, "decision")["detail"] == 2
    play(game, "colour B")
    decision = fields(game, 1, "decision")
    assert (decision["draw"], decision["blood"], decision["recoloured"]) == (1, 4, 4)


def test_a_clone_counts_its_own_pains():
    game = fair(["Shock"] * 2)
    cast(game, "Shock", "target player_1")
    twin = game.clone()
    cast(twin, "Shock", "target player_1")
    give_priority(game, 1)
    assert (pains(game), pains(twin)) == ([0, 1], [0, 2])


def test_a_forfeit_at_the_draw_gives_priority_back():
    game = sweep([BEAR] * 6, players=3)
    game.forfeit()
    assert (game.player, asked(game), player(game, 1)["draws_owed"]) == (0, "priority", 0)
