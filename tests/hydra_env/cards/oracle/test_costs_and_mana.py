"""Compiled costs, limits and mana abilities, in play."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, THEM, duel, player, setup, tapped

ACTIVATE, CAST, GAIN = f"activate {NAME}", f"cast {NAME}", "You gain 3 life."
ADDITIONAL = "As an additional cost to cast this spell,"


def land(text):
    return permanent("Land", text)


@pytest.mark.parametrize(
    ("cost", "too_little", "enough"),
    [
        ("Sacrifice two other creatures", {"mine": [BEAR]}, {"mine": [BEAR, OGRE]}),
        ("Sacrifice a land and a Forest", {"lands": "G"}, {"lands": "GR"}),
        ("Discard a creature card", {"hand": [BOLT]}, {"hand": [BEAR]}),
        ("Discard two cards at random", {"hand": [BOLT]}, {"hand": [BOLT, BEAR]}),
        ("Return a Forest you control to its owner's hand", {"lands": "R"}, {"lands": "G"}),
        ("Reveal a blue card from your hand", {"hand": [BEAR]}, {"hand": [DRAKE]}),
        ("Behold a Bear", {"mine": [OGRE]}, {"hand": [BEAR]}),
        ("Untap a tapped Bear you control", {"mine": [BEAR]}, {"mine": [tapped(BEAR)]}),
        (
            "Exile two cards from a single graveyard",
            {"graveyard": [BEAR], "their_graveyard": [OGRE]},
            {"their_graveyard": [BEAR, OGRE]},
        ),
        ("{G/P}", {"lands": "", "life": 1}, {"lands": "", "life": 3}),
    ],
)
def test_a_cost_must_be_paid_in_full(cost, too_little, enough):
    def game(zones):
        return duel(
            **zones
            | {"mine": [beast(f"{cost}: Target opponent loses 3 life."), *zones.get("mine", ())]}
        )

    assert not game(too_little).can(ACTIVATE)
    assert game(enough).answering_anything().activate(NAME).life()[1] == 17


def test_the_untap_symbol_needs_a_tapped_source():
    card = beast(f"{{Q}}: {GAIN}")
    game = duel(mine=[tapped(card)]).activate(NAME)
    assert (game.life(), game.can(ACTIVATE)) == ([23, 20], False)


def test_an_effect_speaks_of_what_was_discarded():
    card = beast("Discard a card: You gain life equal to the discarded card's mana value.")
    assert duel(mine=[card], hand=[OGRE]).activate(NAME).life() == [23, 20]


def test_a_spell_speaks_of_what_was_revealed():
    text = "You gain life equal to the revealed card's power."
    card = spell(f"{ADDITIONAL} reveal a creature card from your hand.\n{text}")
    assert duel(hand=[card, BEAR]).cast(NAME).life() == [22, 20]


@pytest.mark.parametrize("is_cast", [False, True])
def test_a_revealed_card_that_leaves_the_hand_has_the_power_that_it_had_there(is_cast):
    text = "You gain life equal to the revealed card's power."
    card = spell(f"{ADDITIONAL} reveal a creature card from your hand.\n{text}")
    size = "Flash\nStar's power and toughness are each equal to the number of cards in your hand."
    hand = [card, beast(size, "{1}", "*", "*", name="Star"), BOLT]
    game = duel(mine=[beast("Discard a card: Untap A.", name="A")], hand=hand).put_on_stack(NAME)
    assert (game.cast("Star") if is_cast else game.activate("A", "Star")).life() == [22, 20]


def test_an_additional_cost_gives_x():
    card = spell(f"{ADDITIONAL} pay X life.\nTarget opponent loses X life.")
    assert duel(hand=[card]).cast(NAME, "4").life() == [16, 16]


def test_either_additional_cost_will_do():
    card = beast(f"{ADDITIONAL} sacrifice a creature or pay {{3}}.")
    assert not duel(hand=[card], lands="GGG").can(CAST)
    assert duel(hand=[card], mine=[BEAR], lands="G").cast(NAME).board() == [NAME]
    assert duel(hand=[card], lands="GGGG").cast(NAME).untapped() == [NAME]


@pytest.mark.parametrize(("answer", "life"), [("yes", 23), ("no", 20)])
def test_an_optional_cost_is_remembered(answer, life):
    text = f"{ADDITIONAL} you may sacrifice a creature.\nIf this spell's additional cost was paid,"
    game = duel(hand=[spell(f"{text} you gain 3 life.")], mine=[BEAR])
    assert game.cast(NAME, answer).life() == [life, 20]


def test_a_card_cannot_be_its_own_alternative_cost():
    text = "You may exile a blue card from your hand rather than pay this spell's mana cost."
    card = spell(f"{text}\n{GAIN}", "{U}")
    assert not duel(hand=[card], lands="").castable()
    game = duel(hand=[card, DRAKE], lands="")
    assert (game.cast(*game.castable()).life(), game.exile()) == ([23, 20], [DRAKE])


def test_x_can_be_the_mana_value_of_what_pays():
    card = beast("Discard a card with mana value X: You gain X life.")
    assert duel(mine=[card], hand=[OGRE]).activate(NAME).life() == [23, 20]


@pytest.mark.parametrize(
    ("limit", "values"),
    [("Spend only black mana on X.", {"0", "1"}), ("X can't be 0.", {"1", "2"})],
)
def test_limits_on_x(limit, values):
    card = beast(f"{{X}}: You gain X life. {limit}")
    assert duel(mine=[card], lands="BG").first_choice(ACTIVATE) == values
    assert (
        duel(hand=[spell(f"You gain X life. {limit}", "{X}")], lands="BG").first_choice(CAST)
        == values
    )


@pytest.mark.parametrize(("taxes", "lands"), [(0, "BG"), (1, "BGG")])
def test_a_reduction_comes_off_an_x_that_only_one_colour_pays(taxes, lands):
    mine = [beast("Spells you cast cost {1} less to cast.")]
    mine += [permanent("Artifact", "Spells cost {1} more to cast.")] * taxes
    card = spell("You gain X life. Spend only black mana on X.", "{X}{1}")
    game = duel(mine=mine, hand=[card], lands=lands)
    assert game.first_choice(CAST) == {"0", "1", "2"}
    assert (game.cast(NAME, "2").life(), game.untapped_lands()) == ([22, 20], 0)


def test_a_reduction_comes_off_such_an_x_of_an_ability_that_is_taxed_too():
    tax = "This ability costs {1} more to activate for each creature you control."
    card = beast(f"Exhaust — {{X}}: You gain X life. Spend only black mana on X. {tax}")
    less = permanent(
        "Artifact", "Exhaust abilities you activate cost {1} less to activate.", name="A"
    )
    game = duel(mine=[card, less], lands="BG")
    assert (game.activate(NAME, "2").life(), game.untapped_lands()) == ([22, 20], 0)


def test_a_discount_for_a_target_comes_off_an_x_that_only_one_colour_pays():
    lure = beast("Spells you cast that target a creature cost {2} less to cast.", name="Lure")
    card = spell(
        "Target creature gets +X/+0 until end of turn. Spend only black mana on X.", "{X}{1}"
    )
    game = duel(mine=[lure], hand=[card], lands="BG")
    assert game.first_choice(CAST) == {"0", "1", "2", "3"}
    assert (game.cast(NAME, "3").stats("Lure"), game.untapped_lands()) == ((5, 2), 0)


def test_a_spell_is_cast_only_in_its_step():
    game = duel(hand=[spell(f"Cast this spell only during your end step.\n{GAIN}")])
    assert not game.can(CAST)
    assert game.pass_until("end").can(CAST)


def test_a_discount_needs_its_target():
    text = "This spell costs {2} less to cast if it targets a tapped creature."
    game = duel(
        hand=[spell(f"{text}\nDestroy target creature.", "{3}")],
        theirs=[BEAR, tapped(OGRE)],
        lands="G",
    )
    assert game.cast(NAME).graveyard(THEM) == [OGRE]


@pytest.mark.parametrize(
    ("text", "uses", "is_renewed"),
    [
        (f"Exhaust — {{1}}: {GAIN}", 1, False),
        (f"{{1}}: {GAIN} Activate no more than twice each turn.", 2, True),
        (f'Beasts have "{{1}}: {GAIN} Activate only once each turn."', 1, True),
    ],
)
def test_an_ability_is_used_only_so_often(text, uses, is_renewed):
    game = duel(mine=[beast(text)])
    for _ in range(uses):
        game.activate(NAME)
    assert not game.can(ACTIVATE)
    assert game.next_turn().can(ACTIVATE, by=0) == is_renewed


def test_boasting_needs_an_attack():
    game = duel(mine=[beast(f"Boast — {{1}}: {GAIN}")])
    assert not game.can(ACTIVATE)
    assert game.attack(NAME).can(ACTIVATE)


def test_a_power_up_is_cheaper_as_its_creature_enters():
    card = beast(f"Power-up — {{3}}{{G}}: {GAIN}", "{1}{G}")
    assert not duel(mine=[card], lands="GGG").can(ACTIVATE)
    assert duel(hand=[card], lands="GGGG").cast(NAME).activate(NAME).life() == [23, 20]


def test_a_granted_ability_uses_up_its_equipment():
    text = 'Equipped creature has "Sacrifice Novelty: Novelty deals 2 damage to any target."'
    game = duel(mine=[permanent("Artifact — Equipment", f"{text}\nEquip {{0}}"), BEAR])
    game.activate(NAME).activate(BEAR, "player_1")
    assert (game.life(), game.graveyard()) == ([20, 18], [NAME])


@pytest.mark.parametrize(("spell_name", "life"), [(BOLT, 19), ("Ornithopter", 20)])
def test_a_pain_land_hurts_only_for_its_colours(spell_name, life):
    source = land("{T}: Add {C}.\n{T}: Add {R}. This land deals 1 damage to you.")
    card = BOLT if spell_name == BOLT else permanent("Artifact", "")
    game = duel(mine=[source], hand=[card], lands="").answering_anything()
    assert game.put_on_stack(*game.castable()).life() == [life, 20]


@pytest.mark.parametrize(("others", "can"), [([], False), ([OGRE], True)])
def test_more_mana_instead(others, can):
    source = land("{T}: Add {G}. If you control a creature, add {G}{G} instead.")
    assert duel(mine=[source, *others], hand=[BEAR], lands="").can(f"cast {BEAR}") == can


def test_mana_that_is_only_for_creatures():
    source = land("{T}: Add {G}{R}. Spend this mana only to cast a creature spell.")
    assert duel(mine=[source], hand=[BEAR, BOLT], lands="").castable() == {BEAR}


def test_mana_that_protects_its_spell():
    text = "Spend this mana only to cast a creature spell, and that spell can't be countered."
    game = duel(
        mine=[land(f"{{T}}: Add {{G}}. {text}")], hand=[BEAR], lands="G", their_hand=["Cancel"]
    )
    game.answering_anything().put_on_stack(BEAR).cast("Cancel", by=THEM)
    assert BEAR in game.board()


def test_mana_that_triggers_as_it_is_spent():
    source = land(
        "{T}: Add {G}. When that mana is spent to cast a creature spell, you gain 3 life."
    )
    assert duel(mine=[source], hand=[BEAR], lands="G").cast(BEAR).life() == [23, 20]


def test_a_land_makes_what_an_opponents_could():
    source = land("{T}: Add one mana of any color that a land an opponent controls could produce.")
    games = (duel(mine=[source], hand=[BOLT], lands="", their_lands=each) for each in "GR")
    assert [game.can(f"cast {BOLT}") for game in games] == [False, True]


def test_stored_mana_is_released_in_any_mix():
    text = "This land enters with two storage counters on it.\nRemove X storage counters from"
    source = land(f"{text} this land: Add X mana in any combination of {{U}} and/or {{B}}.")
    game = duel(hand=[source]).play_land(NAME).activate(NAME, "2", "mode 1", "mode 2")
    assert game.mana_pool() == "UB"


def test_a_mix_of_mana_can_be_made_when_an_effect_asks_for_mana():
    source = land("{1}, {T}: Add five mana in any combination of colors.")
    offer = spell("You may pay {U}{B}. If you do, you gain 3 life.", "{0}", "Offer")
    game = (
        duel(mine=[source], hand=[offer], lands="G").put_on_stack("Offer").pass_until_asked("pay")
    )
    assert game.activate(NAME, "mode 2", *["mode 3"] * 4, "yes").life() == [23, 20]


def test_sources_are_tapped_for_mana_one_at_a_time():
    watcher = beast("Whenever one or more lands you control become tapped, you gain 1 life.")
    assert duel(mine=[watcher], hand=[BEAR], lands="GG").cast(BEAR).life() == [22, 20]


def test_mana_from_a_card_in_hand():
    game = duel(hand=[beast("Exile this card from your hand: Add {R}.")], lands="").play(ACTIVATE)
    assert (game.mana_pool(), game.exile(), game.stack()) == ("R", [NAME], [])


def test_an_enchanted_land_makes_more():
    text = "Whenever enchanted land is tapped for mana, its controller adds an additional {G}."
    aura = permanent("Enchantment — Aura", f"Enchant land\n{text}", "{0}")
    game = duel(hand=[aura, BEAR], lands="R", their_lands="")
    assert game.cast(NAME).can(f"cast {BEAR}")


def test_waterbending_taps_creatures_for_its_mana():
    card = beast(f"Waterbend {{3}}: {GAIN}")
    assert not duel(mine=[card], lands="G").can(ACTIVATE)
    game = duel(mine=[card, BEAR], lands="G").answering_anything().activate(NAME)
    assert (game.life(), game.untapped()) == ([23, 20], [])


@pytest.mark.parametrize(("line", "life"), [("Creature — Dog", 43), ("Creature — Cat", 40)])
def test_mana_that_asks_about_a_commander_in_the_command_zone(line, life):
    text = "When that mana is spent to cast a creature spell that shares a creature type with"
    source = land(f"{{T}}: Add {{W}}. {text} your commander, you gain 3 life.")
    seat = player(
        source, hand=[replace(beast("", line=line), name="Pet")], general="Isamaru, Hound of Konda"
    )
    game = setup(seat, {"general": "Krenko, Mob Boss"}, preset="commander")
    assert game.cast("Pet").life() == [life, 40]


@pytest.mark.parametrize(
    ("ability", "move", "can"),
    [
        ("{1}: You gain 1 life.", "activate Novelty", True),
        ("{T}: You may pay {1}. If you do, you gain 1 life.", "yes", False),
    ],
)
def test_mana_for_activating_abilities_pays_for_nothing_as_one_resolves(ability, move, can):
    text = "{T}: Add {C}. Spend this mana only to activate abilities."
    battery = compile_card(Printed("Battery", "{1}", "Artifact", text))
    game = duel(mine=[battery, beast(ability)], lands="")
    if move == "yes":
        game.play("activate Novelty", "pass", "pass")
    assert (move in game.moves()) == can


def test_mana_for_activating_abilities_pays_for_no_special_action():
    battery = beast("{T}: Add {C}{C}. Spend this mana only to activate abilities.")
    omen = compile_card(Printed("Omen", "{1}", "Instant", "Draw a card.\nForetell {U}"))
    assert not duel(mine=[battery], hand=[omen], lands="").can("activate Omen")


def test_a_tax_on_attacking_can_be_paid_with_mana_that_needs_a_sacrifice():
    petal = permanent("Artifact", "{T}, Sacrifice this artifact: Add one mana of any color.")
    game = duel(mine=[BEAR, petal], theirs=["Propaganda"], lands="G").attack(BEAR)
    assert (game.life(), game.graveyard()) == ([20, 18], [petal.name])


@pytest.mark.parametrize(
    "text",
    [
        "{T}: For each color among permanents you control, add one mana of that color.",
        "Sacrifice an Ogre: Add {C}.",
    ],
)
def test_a_tax_on_attacking_can_be_paid_with_any_mana_ability(text):
    game = duel(mine=[BEAR, OGRE, beast(text)], theirs=["Propaganda"], lands="G")
    game.pass_until(lambda _: game.can(f"use {NAME}"))
    assert not game.clone().play("pass").can(f"attack {BEAR}")
    assert game.play(f"use {NAME}").attack(BEAR).life() == [20, 18]


def test_an_attacker_makes_no_mana_for_the_tax_on_its_attack():
    druid = beast("{T}, Pay 1 life: Add {G}.")
    assert duel(mine=[BEAR, druid], theirs=["Propaganda"], lands="G").legal_attackers() == {BEAR}


def test_a_land_could_produce_the_mana_of_an_ability_that_counts():
    stone = beast("{T}: Add one mana of any color that a land an opponent controls could produce.")
    text = (
        "Remove X storage counters from this land: Add X mana in any combination of {R} and/or {W}."
    )
    silo = permanent("Land", text)
    game = duel(mine=[stone], theirs=[silo], hand=["Shock"], lands="", their_lands="")
    assert game.castable() == {"Shock"}


def test_mana_for_spells_from_a_graveyard_pays_for_flashback():
    root = beast("{T}: Add {U}{U}{U}. Spend this mana only to cast spells from your graveyard.")
    again = compile_card(Printed("Again", "{U}", "Instant", "Draw a card.\nFlashback {2}{U}"))
    assert duel(mine=[root], graveyard=[again], lands="").castable() == {"Again"}


LASTS = "you don't lose this mana as steps and phases end."
ATTACKS = "Whenever this creature attacks, add {R}{R}."


@pytest.mark.parametrize(
    ("text", "pools"),
    [
        (ATTACKS, ["", "", ""]),
        ("Firebending 2", ["R", "", ""]),
        (f"{ATTACKS} Until end of turn, {LASTS}", ["R", "R", ""]),
        (f"{ATTACKS}\nYou don't lose unspent red mana as steps and phases end.", ["R", "R", "R"]),
        (f"{ATTACKS}\nYou don't lose unspent green mana as steps and phases end.", ["", "", ""]),
    ],
)
def test_how_long_unspent_mana_lasts(text, pools):
    game = duel(mine=[beast(text)], hand=[BOLT], lands="").declare_attackers(NAME).resolve()
    game.cast(BOLT, THEM)
    found = [game.pass_until(step).mana_pool() for step in ("end of combat", "end")]
    assert [*found, game.next_turn().mana_pool()] == pools


@pytest.mark.parametrize(("lands", "options"), [("WWG", None), ("WWGU", {"Forest", "Island"})])
def test_lands_are_shared_between_the_mana_and_what_a_spell_taps(lands, options):
    card = spell(f"{ADDITIONAL} tap two untapped lands you control.\n{GAIN}", "{W}{W}")
    game = duel(hand=[card], lands=lands)
    assert game.can(CAST) == bool(options)
    if options:
        assert game.first_choice(CAST) == options
        assert (game.cast(NAME, "Forest").life()[0], game.untapped()) == (23, [])


def test_the_exiled_creature_may_have_been_a_token():
    text = "You gain 3 life if the exiled creature was a Thrull."
    card = spell(f"{ADDITIONAL} exile a creature you control.\n{text}")
    maker = land("{T}: Create a 1/1 black Thrull creature token.")
    game = duel(mine=[replace(maker, name="Maker"), BEAR], hand=[card]).activate("Maker")
    assert [game.clone().cast(NAME, each).life()[0] for each in ("Thrull", BEAR)] == [23, 20]


@pytest.mark.parametrize(("forbids", "free"), [("Players", False), ("You", True)])
def test_an_opponent_who_cannot_gain_life_cannot_be_given_it_as_a_cost(forbids, free):
    card = spell(
        "If you control a Forest, rather than pay this spell's mana cost, you may have an"
        " opponent gain 3 life.\nDraw a card.",
        "{5}",
    )
    ban = permanent("Enchantment", f"{forbids} can't gain life.", name="Ban")
    assert bool(duel(hand=[card], mine=[ban], lands="G").castable()) == free


@pytest.mark.parametrize(("power", "life"), [("-2", -2), ("5", 5)])
def test_life_is_exchanged_with_a_power_of_any_sign(power, life):
    card = beast("{1}: Exchange your life total with this creature's power.", power=power)
    saviour = permanent("Enchantment", "You can't lose the game.", name="Saviour")
    game = duel(mine=[card, saviour]).activate(NAME)
    assert (game.life()[0], game.stats(NAME)) == (life, (20, 2))


@pytest.mark.parametrize(
    ("life", "price", "others", "can"),
    [(2, "{B}", "", False), (3, "{B}", "", True), (2, "{1}", "", True), (2, "{B}", "B", True)],
)
def test_a_pain_land_hurts_before_life_is_paid(life, price, others, can):
    pain = permanent(
        "Land", "{T}: Add {C}.\n{T}: Add {B}. This land deals 1 damage to you.", name="Pain"
    )
    greedy = beast(f"{price}, Pay 2 life: Draw a card.")
    assert duel(mine=[greedy, pain], lands=others, life=life).can(ACTIVATE) == can


@pytest.mark.parametrize(("kind", "life"), [("activated", 21), ("triggered", 22)])
def test_a_copy_of_an_activated_ability_is_activated_too(kind, life):
    copying = spell("Copy target activated ability.", name="Echo")
    game = duel(
        mine=[beast("{1}: You gain 1 life.")],
        hand=[copying, spell(f"Counter target {kind} ability.", name="Stop")],
    )
    game.play(ACTIVATE).put_on_stack("Echo").resolve_top()
    if game.can("cast Stop"):
        game.answering_anything().cast("Stop")
    assert game.resolve().life()[0] == life


@pytest.mark.parametrize(
    ("change", "lands", "values", "left"),
    [
        ("{2} more", "R" * 5, [0, 1], 2),
        ("{2} more", "R" * 7, [0, 1, 2, 3], 0),
        ("{2} less", "R" * 2, [0, 2], 0),
        ("{3} less", "R", [2], 0),
    ],
)
def test_x_counts_for_a_cost_that_goes_by_mana_value(change, lands, values, left):
    text = f"Spells you cast with mana value 4 or greater cost {change} to cast."
    card = compile_card(Printed("Blast", "{X}{1}{R}", "Sorcery", "You gain X life."))
    game = duel(mine=[permanent("Enchantment", text)], hand=[card], lands=lands).play("cast Blast")
    assert list(game.moves()) == [f"number {x}" for x in values]
    assert game.resolve(str(values[-1])).untapped_lands() == left
