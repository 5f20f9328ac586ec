"""Static abilities, continuous changes and rule changes, from their text to their play."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    DRAKE,
    FILLER,
    ME,
    OGRE,
    THEM,
    WURM,
    after_casting,
    duel,
    tapped,
)

SHOCK_LAND = "As this land enters, you may pay 2 life. If you don't, it enters tapped."
LOOKS = "You may look at the top card of your library any time."
REVEAL_LAND = (
    "As this land enters, you may reveal an Ogre card from your hand."
    " If you don't, this land enters tapped."
)


def enchantment(text):
    return permanent("Enchantment", text)


def aura_on(host, text, enchant="creature"):
    card = permanent("Enchantment — Aura", f"Enchant {enchant}\n{text}")
    return {"name": card, "attached_to": host}


@pytest.mark.parametrize(
    ("text", "hand", "answers", "is_tapped", "life"),
    [
        (SHOCK_LAND, [], ["yes"], False, 18),
        (SHOCK_LAND, [], ["no"], True, 20),
        (REVEAL_LAND, [OGRE], ["yes"], False, 20),
        (REVEAL_LAND, [BEAR], [], True, 20),
    ],
)
def test_a_land_enters_tapped_unless_its_price_is_paid(text, hand, answers, is_tapped, life):
    game = duel(hand=[permanent("Land", text), *hand]).play_land(NAME, *answers)
    assert (game.is_tapped(NAME), game.life()[0]) == (is_tapped, life)


@pytest.mark.parametrize("text", [SHOCK_LAND, "This land enters tapped."])
def test_a_land_that_will_have_lost_its_abilities_enters_untapped(text):
    land = compile_card(Printed("Fen", "", "Land", text))
    game = duel(mine=[enchantment("Nonbasic lands are Mountains.")], hand=[land])
    assert not game.play_land("Fen").is_tapped("Fen")


def test_a_clone_enters_as_its_original_but_for_the_exceptions():
    text = (
        "You may have this creature enter as a copy of any creature on the battlefield,"
        " except it has flying and it enters with an additional +1/+1 counter on it."
    )
    assert after_casting(beast(text), WURM, theirs=[WURM]).creature(WURM, 0) == "7/5 flying"


def test_a_copy_of_an_aura_enchants_something():
    text = "You may have this enchantment enter as a copy of any enchantment on the battlefield."
    mine = [BEAR, OGRE, {"name": "Mark of the Vampire", "attached_to": BEAR}]
    game = after_casting(enchantment(text), "Mark of the Vampire", OGRE, mine=mine)
    assert game.creature(OGRE) == "4/4 lifelink"


def test_a_chosen_type_is_asked_by_another_ability():
    text = (
        "As this enchantment enters, choose a creature type.\n"
        "Creatures of the chosen type get +1/+1."
    )
    game = after_casting(enchantment(text), "Bear", mine=[OGRE, BEAR])
    assert (game.stats(OGRE), game.stats(BEAR)) == ((2, 2), (3, 3))


def test_others_enter_with_counters():
    card = enchantment("Each Ogre you control enters with an additional +1/+1 counter on it.")
    game = duel(mine=[card], hand=[OGRE, BEAR]).cast(OGRE).cast(BEAR)
    assert (game.stats(OGRE), game.stats(BEAR)) == ((3, 3), (2, 2))


@pytest.mark.parametrize(
    ("said", "after"),
    [
        ("loses all abilities and is a Frog creature with base power and toughness 1/1", "1/1"),
        ("has base power 5", "5/2 flying"),
        ("gets +1/+1 for each of its colors", "3/3 flying"),
        ("gets +2/+0 as long as it's red. Otherwise, it gets +0/+2", "2/4 flying"),
    ],
)
def test_an_aura_changes_its_creature(said, after):
    game = duel(mine=[DRAKE, aura_on(DRAKE, f"Enchanted creature {said}.")])
    assert game.creature(DRAKE) == after


def test_a_new_land_type_replaces_the_mana_and_an_added_one_does_not():
    def can_cast(said):
        mine = ["Forest", "Swamp", aura_on("Forest", f"Enchanted land is {said}.", "land")]
        return set(duel(mine=mine, lands="", hand=[BEAR, BOLT]).castable())

    assert can_cast("a Mountain") == {BOLT}
    assert can_cast("a Mountain in addition to its other types") == {BEAR, BOLT}


def test_a_god_is_no_creature_without_devotion():
    text = "As long as your devotion to green is less than two, Novelty isn't a creature."
    god = beast(text, cost="{G}", line="Enchantment Creature — God")
    assert set(duel(mine=[god]).legal_attackers()) == set()
    assert set(duel(mine=[god, BEAR]).legal_attackers()) == {NAME, BEAR}


def test_a_god_is_no_creature_before_creatures_lose_their_abilities():
    god = beast("As long as your devotion to green is less than five, Novelty isn't a creature.")
    humbling = "All creatures lose all abilities and have base power and toughness 1/1."
    game = duel(mine=[god], theirs=[compile_card(Printed("Awe", "{1}", "Enchantment", humbling))])
    assert "Creature" not in game.permanent(NAME)["types"]


def test_stars_may_differ_by_one():
    text = (
        "Novelty's power is equal to the number of creature cards in all graveyards"
        " and its toughness is equal to that number plus 1."
    )
    card = beast(text, power="*", toughness="1+*")
    assert duel(mine=[card], graveyard=[OGRE], their_graveyard=[BEAR]).stats(NAME) == (2, 3)


@pytest.mark.parametrize(
    ("text", "answers", "after"),
    [
        ("Switch target creature's power and toughness until end of turn.", [], "4/6"),
        ("Double the power of each creature until end of turn.", [], "12/4"),
        ("Target creature gets +1/-1 or -1/+1 until end of turn.", ["2"], "5/5"),
    ],
)
def test_an_effect_changes_stats(text, answers, after):
    assert after_casting(spell(text), *answers, mine=[WURM]).creature(WURM) == after


def test_control_ends_with_its_condition():
    text = (
        "When this creature enters, gain control of target Wurm"
        " for as long as you control this creature."
    )
    game = after_casting(beast(text), theirs=[WURM], hand=[BOLT])
    assert game.board(THEM) == []
    assert game.cast(BOLT, NAME).board(THEM) == [WURM]


@pytest.mark.parametrize(
    ("text", "blockers"),
    [
        ("Creatures with power less than this creature's power can't block it.", {WURM}),
        ("This creature can't be blocked except by Wurms and/or blue creatures.", {WURM, DRAKE}),
        ("This creature can't be blocked as long as defending player controls an Ogre.", set()),
        ("Protection from monocolored", set()),
    ],
)
def test_evasion(text, blockers):
    game = duel(mine=[beast(text, power="3")], theirs=[OGRE, DRAKE, WURM])
    assert set(game.legal_blockers(NAME)) == blockers


def test_a_rule_for_the_turn_holds_for_creatures_that_come_later():
    forbidding = spell("Creatures without flying can't block this turn.")
    game = after_casting(forbidding, mine=[BEAR], theirs=[DRAKE], their_hand=["Raise the Alarm"])
    assert set(game.cast("Raise the Alarm", by=THEM).legal_blockers(BEAR)) == {DRAKE}


def test_a_rule_about_a_target_is_about_that_target_alone():
    card = spell("Target creature can't be blocked by Ogres this turn.")
    game = after_casting(card, BEAR, mine=[BEAR, COURSER], theirs=[OGRE])
    assert (set(game.legal_blockers(BEAR)), set(game.legal_blockers(COURSER))) == (set(), {OGRE})


def test_a_rule_for_a_next_turn_begins_and_ends_with_it():
    card = spell("Target opponent can't cast spells during that player's next turn.")
    game = after_casting(card, their_hand=[BOLT])
    assert BOLT in game.clone().castable(by=THEM)
    assert BOLT not in game.next_turn().castable(by=THEM)
    assert BOLT in game.next_turn().castable(by=THEM)


def test_a_quoted_restriction_is_granted():
    card = enchantment('Ogres have "This creature can\'t block."')
    assert set(duel(mine=[card, BEAR], theirs=[OGRE, WURM]).legal_blockers(BEAR)) == {WURM}


def test_each_player_has_a_limit_of_spells_of_their_own():
    card = enchantment("Each player can't cast more than one spell each turn.")
    game = duel(mine=[card], hand=[OGRE, BOLT], their_hand=[BOLT]).cast(OGRE)
    assert (BOLT in game.castable(), BOLT in game.castable(by=THEM)) == (False, True)


def test_only_the_next_spell_costs_less():
    card = spell("The next creature spell you cast this turn costs {2} less to cast.")
    game = after_casting(card, hand=[OGRE, OGRE], lands="RRRRR").cast(OGRE)
    assert game.untapped_lands() == 3
    assert game.cast(OGRE).untapped_lands() == 0


@pytest.mark.parametrize(
    ("place", "zone"),
    [("your graveyard", "graveyard"), ("the top of your library", "library")],
)
def test_cards_are_played_from_elsewhere(place, zone):
    card = enchantment(f"You may play lands and cast creature spells from {place}.\n{LOOKS}")
    game = duel(mine=[card], **{zone: [OGRE]}).cast(f"{OGRE} from {zone}")
    assert game.board() == [NAME, OGRE]
    assert not duel(mine=[card], **{zone: [BOLT]}).castable()


def test_only_one_card_is_drawn_each_turn():
    card = enchantment("Each player can't draw more than one card each turn.")
    assert after_casting("Divination", mine=[card]).hand() == [FILLER]


@pytest.mark.parametrize(
    ("text", "answers", "life"),
    [
        ("You may draw a card. If you do, you gain 1 life.", ["yes"], 21),
        ("Draw a card. You may draw a card. If you do, you gain 1 life.", [], 20),
        ("You may draw two cards. If you do, you gain 1 life.", [], 20),
        ("Target opponent may have you draw two cards. If they don't, you gain 1 life.", [], 21),
    ],
)
def test_a_forbidden_draw_cannot_be_chosen(text, answers, life):
    card = enchantment("Each player can't draw more than one card each turn.")
    assert after_casting(spell(text), *answers, mine=[card]).life() == [life, 20]


def test_each_card_is_seen_as_it_is_drawn_from_a_revealed_top():
    card = enchantment("Play with the top card of your library revealed.")
    game = after_casting(
        spell("Mill a card. Draw two cards."), mine=[card], library=[BOLT, OGRE, WURM]
    )
    assert game.known_hand(THEM, ME) == [WURM, OGRE]


def test_entering_tapped_is_not_becoming_tapped():
    watcher = beast("Whenever a land becomes tapped, you gain 1 life.")
    land = compile_card(Printed("Fen", "", "Land", SHOCK_LAND))
    assert duel(mine=[watcher], hand=[land]).play_land("Fen", "no").life() == [20, 20]


@pytest.mark.parametrize(("hand", "answers", "buried"), [([], [], NAME), ([OGRE], ["yes"], OGRE)])
def test_what_is_not_paid_for_neither_enters_nor_dies(hand, answers, buried):
    text = (
        "If this artifact would enter, you may discard a creature card instead. If you do, put"
        " this artifact onto the battlefield. If you don't, put it into its owner's graveyard.\n"
        "When this artifact is put into a graveyard from the battlefield, you gain 1 life."
    )
    game = after_casting(permanent("Artifact", text), *answers, hand=hand)
    assert (game.graveyard(), game.life()) == ([buried], [20, 20])


def test_protection_may_spare_its_own_aura():
    text = (
        "Enchant creature\nEnchanted creature has protection from red."
        " This effect doesn't remove this Aura."
    )
    game = after_casting(permanent("Enchantment — Aura", text, "{R}"), mine=[BEAR], hand=[BOLT])
    assert (game.board(), set(game.legal_targets(BOLT))) == ([BEAR, NAME], {ME, THEM})


@pytest.mark.parametrize(
    ("quality", "spared"),
    [
        ("red", "Auras"),
        ("the chosen color", "Auras and Equipment you control that are already attached to it"),
    ],
)
def test_an_aura_that_protection_spares_can_neither_damage_nor_target_its_host(quality, spared):
    choice = ["colour R"] * (quality != "red")
    ward = "Enchant creature\n" + "As this Aura enters, choose a color.\n" * len(choice)
    ward += (
        f"Enchanted creature has protection from {quality}. This effect doesn't remove {spared}."
    )
    ward = permanent("Enchantment — Aura", ward)
    text = (
        "Enchant creature\n{1}: This Aura deals 1 damage to enchanted creature.\n"
        "{1}: Tap target creature."
    )
    brand = permanent("Enchantment — Aura", text, "{R}", name="Brand")
    game = duel(mine=[BEAR], hand=[brand, ward]).cast("Brand").cast(NAME, *choice)
    game.activate("Brand")  # its second ability has no target
    assert (game.board(), game.damage(BEAR)) == ([BEAR, "Brand", NAME], 0)


@pytest.mark.parametrize(
    ("text", "can_cast", "can_activate"),
    [
        ("This creature can't be the target of spells.", False, True),
        ("Protection from spells that are one or more colors", False, True),
        ("This creature can't be the target of abilities from artifact sources.", True, False),
    ],
)
def test_spells_are_told_from_abilities(text, can_cast, can_activate):
    rod = compile_card(Printed("Rod", "{1}", "Artifact", "{T}: Tap target creature."))
    game = duel(mine=[rod], theirs=[beast(text)], hand=["Murder"])
    assert (game.can("cast Murder"), game.can("activate Rod")) == (can_cast, can_activate)


@pytest.mark.parametrize(
    ("subject", "is_offered"), [("Cards in graveyards", False), ("Creatures", True)]
)
def test_cards_in_graveyards_may_be_untargetable(subject, is_offered):
    card = enchantment(f"{subject} can't be the targets of spells or abilities.")
    game = duel(mine=[card], graveyard=[OGRE], hand=["Raise Dead"])
    assert game.can("cast Raise Dead") == is_offered


def test_a_player_has_protection_until_their_next_turn():
    card = spell("You gain protection from everything until your next turn.")
    game = after_casting(card, theirs=[OGRE]).next_turn().attack(OGRE)
    assert game.life() == [20, 20]
    assert game.next_turn().next_turn().attack(OGRE).life() == [18, 20]


def test_attackers_miss_their_own_next_untap_step():
    card = spell("Each attacking creature doesn't untap during its controller's next untap step.")
    game = duel(mine=[BEAR], hand=[card]).declare_attackers(BEAR).cast(NAME)
    assert game.next_turn().next_turn().is_tapped(BEAR)


def test_only_one_untap_step_is_missed():
    card = spell("Creatures target opponent controls don't untap during their next untap step.")
    game = after_casting(card, theirs=[tapped(OGRE)]).next_turn()
    assert game.is_tapped(OGRE)
    assert not game.next_turn().next_turn().is_tapped(OGRE)


@pytest.mark.parametrize(("theirs", "attackers"), [([OGRE], {NAME}), ([WURM], set())])
def test_attacking_depends_on_the_defender(theirs, attackers):
    card = beast("This creature can't attack if defending player controls a green creature.")
    assert set(duel(mine=[card], theirs=theirs).legal_attackers()) == attackers


def test_a_spell_cast_once_a_turn_from_a_graveyard_is_exiled():
    text = (
        "Once during each of your turns, you may cast an instant spell from your graveyard."
        " If a spell cast this way would be put into your graveyard, exile it instead."
    )
    game = duel(mine=[enchantment(text)], graveyard=[BOLT, "Shock"])
    game.cast(f"{BOLT} from graveyard", THEM)
    assert (game.exile(), list(game.castable())) == ([BOLT], [])


def test_opponents_cast_only_as_sorceries():
    card = enchantment("Each opponent can cast spells only any time they could cast a sorcery.")
    game = duel(mine=[card], their_hand=[BOLT])
    assert not game.clone().castable(by=THEM)
    assert game.next_turn().cast(BOLT, ME).life() == [17, 20]


@pytest.mark.parametrize(
    ("text", "zones", "move", "lands_left"),
    [
        ("Spells you cast from your graveyard cost {1} less to cast.", "graveyard", "flashback", 2),
        ("Spells you cast from your graveyard cost {1} less to cast.", "hand", "cast", 1),
        ("The first spell you cast each turn costs {1} less to cast.", "hand", "cast", 2),
    ],
)
def test_a_discount_asks_how_the_spell_is_cast(text, zones, move, lands_left):
    card = compile_card(Printed("Idea", "{2}", "Instant", "Draw a card.\nFlashback {2}"))
    game = duel(mine=[enchantment(text)], lands="RRR", **{zones: [card]})
    assert getattr(game, move)("Idea").untapped_lands() == lands_left


def test_equipping_costs_less():
    sword = compile_card(Printed("Sword", "{1}", "Artifact — Equipment", "Equip {2}"))
    mine = [enchantment("Equip costs you pay cost {1} less."), sword, BEAR]
    assert duel(mine=mine, lands="RR").activate("Sword").untapped_lands() == 1


def test_a_form_is_chosen_as_it_enters():
    text = (
        "As this creature enters, it becomes your choice of a 3/3 creature"
        " or a 1/2 creature with flying."
    )
    assert (
        after_casting(beast(text, power="*", toughness="*"), "mode 2").creature(NAME)
        == "1/2 flying"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Creatures with power 2 or less get +1/+1.",
        "Creatures with flying lose flying.",
        "Each creature gets +1/+1 for each creature with power greater than its power.",
        "Players can't gain life this turn.",
        "Creatures you control become the color of your choice.",
        "Kicked spells cost {1} less to cast.",
    ],
)
def test_what_no_static_ability_can_say_is_refused(text):
    with pytest.raises(Unplayable):
        enchantment(text)


def test_a_permanent_that_loses_hexproof_loses_hexproof_from_a_colour():
    spear = permanent(
        "Artifact", "{1}: Permanents your opponents control lose hexproof until end of turn."
    )
    knight = compile_card(
        Printed("Knight", "{1}", "Creature — Knight", "Hexproof from red", "2", "2")
    )
    game = duel(mine=[spear], theirs=[knight], hand=["Shock"])
    assert "Knight" not in game.legal_targets("Shock")
    assert "Knight" in game.activate(spear.name).legal_targets("Shock")


@pytest.mark.parametrize(("text", "is_found"), [("Hexproof from red", True), ("Shroud", False)])
def test_what_looks_for_hexproof_finds_hexproof_from_a_colour(text, is_found):
    spear = permanent("Artifact", "{1}: Destroy each creature with hexproof or reach.")
    knight = compile_card(Printed("Knight", "{1}", "Creature — Knight", text, "2", "2"))
    game = duel(mine=[spear], theirs=[knight]).activate(spear.name)
    assert (game.graveyard(THEM) == ["Knight"]) == is_found


@pytest.mark.parametrize(("line", "is_exiled"), [("Creature", True), ("Planeswalker", False)])
def test_that_creature_is_no_planeswalker(line, is_exiled):
    spear = permanent(
        "Artifact",
        "{1}: This artifact deals 9 damage to any target. That creature can't be regenerated this"
        " turn and if it would die this turn, exile it instead.",
    )
    sizes = {"power": "2", "toughness": "2"} if is_exiled else {"loyalty": "2"}
    victim = compile_card(Printed("Victim", "{1}", line, "", **sizes))
    game = duel(mine=[spear], theirs=[victim]).activate(spear.name, "Victim")
    assert (game.exile(), game.board(THEM)) == (["Victim"] * is_exiled, [])
