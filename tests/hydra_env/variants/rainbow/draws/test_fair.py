"""Fair Hydra: pains, and the draws that they earn."""

import pytest

from tests.scenario import BEAR, lands, player, setup
from tests.scenario.rainbow import NO_MAIN, exposed

MANA = lands("WUBRG" * 5)


def fair(hand, victim=(), mine=(), preset="fair", **options):
    """Seat 0 has these cards and plenty of mana. Seat 1 has the `victim` permanents."""
    me = player(*mine, *MANA, hand=hand)
    return setup(me, player(*victim), preset=preset, **options)


def pains(game):
    return [each["pains"] for each in game.view(0)["players"]]


def sweep(victim, **options):
    """Seat 1 has just lost these creatures to one spell, and is asked about the draw."""
    game = fair(["Day of Judgment"], victim, **options)
    game.play("cast Day of Judgment")
    game.play(*["pass"] * game.num_players)
    return game


def bleeding(mana, **options):
    """Seat 1 has this mana, and black and red blood."""
    return sweep(["Walking Corpse", "Walking Corpse", "Rakdos Shred-Freak", *mana], **options)


def test_janes_two_pains_give_nothing():
    game = fair(["Shock", "Shock"], ["Tarpan"])
    game.cast("Shock", "target Tarpan")
    game.cast("Shock", "target player_1")
    assert (pains(game), game.asked(), game.hand(1)) == ([0, 2], "priority", [])


def test_jims_triple_pain_buys_a_black_card_and_the_angel():
    libraries = {"black-nonland": ["Murder"], "white-nonland": [exposed("Serra Angel")]}
    game = bleeding(lands("UUUUGG"), preset="everything", rainbow=False, libraries=libraries)
    assert (game.player, game.view(1)["decision"]["draw"]["blood"]) == (1, "BR")
    game.play(*["recolour U", "colour B"] * 2)
    game.play("double", "draw black-nonland", "call B", "call B")
    game.play("draw white-nonland", "call UG", "call UG")
    assert game.hand(1) == ["Murder", "Serra Angel"]
    assert (game.untapped(1), game.mana_pool(1), game.player) == ([], "", 0)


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
    game.cast(spell, *answers)
    assert pains(game) == [0, count]


def test_damage_to_oneself_is_a_pain():
    game = fair(["Shock"] * 3)
    game.cast("Shock", "target player_0")
    game.cast("Shock", "target player_0")
    game.cast("Shock", "target player_0", "draw main-land")
    assert (game.life(), len(game.hand(0))) == ([14, 20], 1)


def test_neither_paying_life_nor_sacrificing_as_a_cost_is_a_pain():
    game = fair([], mine=["Greed", "Bottle Gnomes"])
    game.activate("Greed", "draw main-land")
    game.activate("Bottle Gnomes")
    assert (game.life(), pains(game)) == ([21, 20], [0, 0])


def test_prevented_damage_is_no_pain():
    game = fair(["Fog"], mine=[BEAR])
    game.cast("Fog")
    game.declare_attackers(BEAR)
    game.pass_until("end of combat")
    assert (game.life(), pains(game)) == ([20, 20], [0, 0])


def test_a_regenerated_creature_is_no_pain():
    game = fair(["Murder"], ["Drudge Skeletons", "Swamp"])
    game.play("cast Murder", "target Drudge Skeletons", "pass")
    game.activate("Drudge Skeletons")
    assert (game.graveyard(0), pains(game)) == (["Murder"], [0, 0])


def test_an_exchange_is_no_pain():
    game = fair(["Switcheroo"], [BEAR], ["Tarpan"])
    game.cast("Switcheroo", "target Tarpan", f"target {BEAR}")
    assert (game.battlefield(1), pains(game)) == (["Tarpan"], [0, 0])


@pytest.mark.parametrize(
    ("spell", "target", "thiefs"),
    [("Unsummon", BEAR, 1), ("Murder", BEAR, 1), ("Naturalize", "Mind Control", 0)],
)
def test_a_stolen_creature_is_the_thiefs_to_lose_but_giving_it_back_is_no_pain(
    spell, target, thiefs
):
    game = fair([spell], [BEAR], [{"name": "Mind Control", "attached_to": BEAR}])
    game.cast(spell, f"target {target}")
    assert pains(game) == [thiefs, 0]


def test_a_creature_that_leaves_the_game_with_its_owner_is_no_pain():
    thief = [{"name": "Mind Control", "attached_to": BEAR}, "Mountain"]
    owner = player(BEAR, life=1)
    game = setup(player(*thief, hand=["Shock"]), owner, {}, preset="fair")
    game.cast("Shock", "target player_1")
    assert (game.battlefield(0), pains(game)[0]) == (["Mountain"], 0)


def test_a_token_is_a_creature_with_blood():
    game = fair(["Raise the Alarm", "Pyroclasm"])
    game.cast("Raise the Alarm")
    game.cast("Pyroclasm")
    assert (pains(game), game.seat(0)["blood"]) == ([2, 0], "W")


def test_blood_is_the_colour_that_the_creature_last_had():
    game = fair(["Turn to Frog", "Shock"], [BEAR])
    game.cast("Turn to Frog", f"target {BEAR}")
    game.cast("Shock", f"target {BEAR}")
    assert game.seat(1)["blood"] == "U"


@pytest.mark.parametrize(
    ("attackers", "count"), [(["Craw Wurm"], 1), ([BEAR, BEAR], 2), (["Fencing Ace"], 2)]
)
def test_each_hit_in_combat_is_one_pain_whatever_its_size(attackers, count):
    game = fair([], mine=attackers)
    game.declare_attackers(*attackers)
    game.pass_until("end of combat")
    assert pains(game) == [0, count]


def test_the_draw_comes_at_once_even_in_the_default_way_of_asking():
    game = setup(player(*[BEAR] * 3), preset="fair", step="combat", ask="useful")
    game.play(*[f"attack {BEAR}"] * 3)
    assert (game.player, game.view(1)["substep"]) == (1, "combat damage")
    assert list(game.moves()) == ["pass", "draw main-land", "draw main-nonland"]


def test_the_draw_comes_before_the_rest_of_the_stack():
    game = fair(["Shock"] * 4)
    game.play(*["cast Shock", "target player_1"] * 4, *["pass"] * 6)
    assert (game.player, game.asked(), len(game.view(1)["stack"])) == (1, "draw", 1)


def test_a_draw_that_is_declined_is_gone():
    game = sweep([BEAR] * 3, libraries=NO_MAIN, empty_library_loses=True)
    game.play("pass")
    assert (game.player, game.asked(), pains(game)) == (0, "priority", [0, 0])


@pytest.mark.parametrize(("lost", "draws"), [(2, 0), (3, 1), (5, 1), (6, 2), (7, 2)])
def test_every_third_pain_gives_a_draw(lost, draws):
    game = sweep([BEAR] * lost)
    game.resolve(*["draw main-land"] * draws)
    assert (len(game.hand(1)), pains(game)) == (draws, [0, lost % 3])


def test_pains_do_not_last_into_the_next_turn():
    game = sweep([BEAR] * 2)
    game.next_turn()
    assert pains(game) == [0, 0]


def test_each_player_counts_their_own_and_they_draw_in_turn_order():
    three = player(*[BEAR] * 3)
    caster = player(*[BEAR] * 2 + MANA, hand=["Day of Judgment"])
    game = setup(three, caster, three, preset="fair", active=1)
    game.play("cast Day of Judgment", "pass", "pass", "pass")
    drawers = []
    while game.asked() == "draw":
        drawers.append(game.player)
        game.play("draw main-land")
    assert (drawers, pains(game)) == ([2, 0], [0, 2, 0])


def test_a_player_whom_the_third_pain_kills_does_not_draw():
    me = player(*MANA, hand=["Pyroclasm", "Shock"])
    game = setup(me, player(*[BEAR] * 2, life=2), {}, preset="fair")
    game.cast("Pyroclasm")
    game.cast("Shock", "target player_1")
    assert (game.seat(1)["out"], game.seat(1)["draws_owed"], game.player) == (True, 0, 0)


def test_of_simultaneous_pains_the_creatures_count_first_and_the_rest_carry_over():
    game = fair(["Shock"], ["Tarpan", "Goblin Piker"], ["Craw Wurm"] * 3)
    game.cast("Shock", "target player_1")
    game.declare_attackers(*["Craw Wurm"] * 3)
    game.declare_blockers(("Tarpan", "Craw Wurm"), ("Goblin Piker", "Craw Wurm #2"))
    game.pass_until("combat damage")
    assert game.view(1)["decision"]["draw"]["blood"] == "RG"
    game.play("pass")
    assert (pains(game), game.seat(1)["blood"]) == ([0, 1], "")


def test_blood_is_only_that_of_the_three_pains_that_give_the_draw():
    game = fair(["Shock"] * 2 + ["Pyroclasm"], ["Tarpan", "Goblin Piker", *["Walking Corpse"] * 4])
    game.cast("Shock", "target Tarpan")
    game.cast("Shock", "target Goblin Piker")
    game.play("cast Pyroclasm", "pass", "pass")
    assert game.view(1)["decision"]["draw"]["blood"] == "BRG"
    game.play("pass")
    assert game.view(1)["decision"]["draw"]["blood"] == "B"


def test_colourless_creatures_leave_no_blood_but_calls_are_open():
    game = sweep(["Ornithopter"] * 3 + ["Island"])
    assert (game.offered("recolour"), "draw blue-land" in game.moves()) == (set(), True)


def test_a_mana_is_recoloured_into_blood_and_only_once():
    game = bleeding(["Reliquary Tower", "Swamp"])
    assert list(game.offered("recolour")) == ["B", "C"]
    game.play("recolour C")
    assert list(game.moves()) == ["colour B", "colour R"]
    game.play("colour R", "recolour B")
    assert list(game.moves()) == ["colour R"]
    game.play("colour R")
    assert game.offered("recolour") == set()
    assert list(game.offered("draw")) == ["main-land", "main-nonland", "red-land", "red-nonland"]


def test_recoloured_mana_can_join_a_combined_call():
    game = bleeding(lands("UU"))
    game.play("recolour U", "colour R", "draw green-land", "call UR")
    assert (game.hand(1), game.untapped(1), game.mana_pool(1)) == (["Forest"], [], "")


@pytest.mark.parametrize("ending", [["pass"], ["draw main-land"], ["draw blue-land", "call U"]])
def test_recoloured_mana_serves_that_draw_only(ending):
    game = bleeding(lands("UUU"))
    game.play("recolour U", "colour R", *ending)
    assert (game.mana_pool(1), len(game.untapped(1))) == ("", 3 - len(ending))


def test_recoloured_mana_cannot_be_laundered_through_a_signet():
    game = bleeding(["Azorius Signet", "Forest"])
    assert "activate Azorius Signet" in game.moves()
    game.play("recolour G", "colour R")
    assert "activate Azorius Signet" not in game.moves()


def test_blood_does_not_reach_a_later_draw():
    game = bleeding(lands("U"))
    game.play("pass")
    game.end_turn().pass_until("draw")
    assert (game.player, game.offered("recolour")) == (1, set())


def test_trickys_first_mana_can_be_recoloured_after_the_look():
    game = bleeding(lands("U"), promiscuous="tricky", libraries={"red-nonland": ["Shock"]})
    game.play("expose-with U", "expose red-nonland", "recolour U", "colour R")
    game.play("draw red-nonland", "call R")
    assert (game.hand(1), game.mana_pool(1)) == (["Shock"], "")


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
    game.play(*moves)
    assert (game.untapped(1), game.mana_pool(1)) == ([], rescued)


@pytest.mark.parametrize(("step", "playable"), [("main", True), ("draw", False)])
def test_a_land_drawn_for_pain_locks_only_in_ones_own_draw_step(step, playable):
    game = fair(["Shock"] * 3, step=step, libraries={"main-land": ["Swamp"]})
    if step == "draw":
        game.play("draw main-nonland")
    game.play(*["cast Shock", "target player_0"] * 3)
    game.resolve("draw main-land")
    game.pass_until("main")
    assert ("play Swamp" in game.moves()) == playable


def test_pains_blood_and_the_draw_are_observed():
    game = sweep([*["Walking Corpse"] * 8, "Island"])
    seats = game.observed(0, "seats")
    assert (seats["pains"], seats["blood"], seats["draws_owed"]) == ([0, 2], [0, 4], [0, 1])
    game.play("recolour U")
    assert game.observed(1, "decision")["detail"] == 2
    game.play("colour B")
    decision = game.observed(1, "decision")
    assert (decision["draw"], decision["blood"], decision["recoloured"]) == (1, 4, 4)


def test_a_clone_counts_its_own_pains():
    game = fair(["Shock"] * 2)
    game.cast("Shock", "target player_1")
    twin = game.clone()
    twin.cast("Shock", "target player_1")
    game.give_priority(1)
    assert (pains(game), pains(twin)) == ([0, 1], [0, 2])


def test_a_forfeit_at_the_draw_gives_priority_back():
    game = sweep([BEAR] * 6, players=3)
    game.forfeit()
    assert (game.player, game.asked(), game.seat(1)["draws_owed"]) == (0, "priority", 0)
