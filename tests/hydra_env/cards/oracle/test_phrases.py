"""Descriptions, references, amounts and conditions, in play."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    DRAKE,
    FILLER,
    HUMAN,
    OGRE,
    THEM,
    WURM,
    ZOMBIE,
    after_casting,
    duel,
)

IDOL = compile_card(Printed("Idol", "{3}", "Legendary Snow Artifact", "Cycling {2}"))
WALKER = compile_card(
    Printed("Kip", "{2}{U}", "Legendary Planeswalker — Jace", "+1: You gain 1 life.", loyalty="3")
)


def table(card, hand=(), **zones):
    """I have a Bear, a Drake, a Human and an Idol. They have an Ogre, a Wurm and a Bear."""
    usual = {"mine": [BEAR, DRAKE, HUMAN, IDOL], "theirs": [OGRE, WURM, BEAR]}
    return duel(hand=[card, *hand], **usual | zones)


def buried(game):
    return sorted({*game.graveyard(), *game.graveyard(THEM)} - {NAME})


@pytest.mark.parametrize(
    ("description", "fitting"),
    [
        ("each Human or artifact", [HUMAN, "Idol"]),
        ("each artifact or creature with flying", ["Idol", DRAKE]),
        ("each red creature or creature with flying", [OGRE, DRAKE]),
        ("all white creatures and blue creatures you control", [HUMAN, DRAKE]),
        ("each historic permanent", ["Idol"]),
        ("each snow permanent", ["Idol"]),
        ("each permanent with cycling", ["Idol"]),
        ("each creature that isn't an Ogre, a Wurm, or a Bear", [HUMAN, DRAKE]),
        ("each creature that's red or white", [HUMAN, OGRE]),
        ("all creatures except for Bears and Wurms", [HUMAN, OGRE, DRAKE]),
        ("each creature with power greater than its toughness", [WURM, HUMAN]),
        ("each creature with an odd mana value", [HUMAN, OGRE, DRAKE]),
        ("each creature with the greatest power among creatures", [WURM]),
        (
            "each creature with mana value less than the number of creatures you control",
            [HUMAN, BEAR],
        ),
        (
            "each creature you don't own that shares a color with a creature you control",
            [WURM, BEAR],
        ),
        ("each creature named Gray Ogre", [OGRE]),
        ("each 2/1 creature", [HUMAN]),
    ],
)
def test_descriptions(description, fitting):
    assert buried(table(spell(f"Destroy {description}.")).cast(NAME)) == sorted(fitting)


@pytest.mark.parametrize(
    ("first", "description"),
    [
        ("Put an oil counter on target creature.", "modified creature"),
        ("Put a flying counter on target creature.", "red creature with flying"),
        ("Put a +1/+0 counter on target creature.", "creature with power 3"),
        ("Novelty deals 1 damage to target creature.", "creature that was dealt damage this turn"),
        (
            "Novelty deals 1 damage to target creature.",
            "creature dealt damage by Novelty this turn",
        ),
    ],
)
def test_what_was_just_done_to_it(first, description):
    assert buried(table(spell(f"{first} Destroy each {description}.")).cast(NAME, OGRE)) == [OGRE]


def test_the_chosen_type():
    text = (
        "As this enchantment enters, choose a creature type.\n"
        "Creatures you control of the chosen type get +1/+1."
    )
    game = table(permanent("Enchantment", text)).cast(NAME, "Drake")
    assert (game.stats(DRAKE), game.stats(HUMAN)) == ((3, 3), (2, 1))


def test_other_is_other_than_the_target():
    card = spell("Target creature deals damage equal to its power to each other creature.")
    assert table(card).cast(NAME, OGRE).board(THEM) == [OGRE, WURM]


def test_a_target_and_its_namesakes():
    card = spell("Destroy target creature and all other creatures with the same name as it.")
    game = table(card, mine=[BEAR], theirs=[BEAR, OGRE])
    assert game.cast(NAME, BEAR).board(THEM) == [OGRE]


def test_another_card_is_not_the_one_that_died():
    card = beast(
        "When this creature dies, return another target creature card from your graveyard to your"
        " hand."
    )
    game = duel(mine=[card], hand=[BOLT], graveyard=[OGRE]).cast(BOLT, NAME)
    assert game.hand() == [OGRE]


def test_targets_from_a_single_graveyard():
    card = spell("Exile up to three target cards from a single graveyard.")
    game = table(card, graveyard=[ZOMBIE], their_graveyard=[BOLT, "Shock"])
    assert game.cast(NAME, BOLT, "Shock").graveyard(THEM) == []
    game = table(card, graveyard=[ZOMBIE], their_graveyard=[BOLT, "Shock"])
    assert not game.play(f"cast {NAME}", f"target {BOLT}").can(f"target {ZOMBIE}")


def test_the_rest_are_exiled_when_the_first_has_left_that_graveyard():
    card = spell("Exile up to three target cards from a single graveyard.")
    answer = compile_card(
        Printed(
            "Answer", "{1}", "Instant", "Return target Ogre card from your graveyard to your hand."
        )
    )
    game = table(card, their_graveyard=[OGRE, BOLT], their_hand=[answer])
    game.put_on_stack(NAME, OGRE, BOLT).cast("Answer", by=THEM)
    assert game.graveyard(THEM) == ["Answer"]


def test_x_targets():
    game = table(spell("Destroy X target creatures.", "{X}")).cast(NAME, "number 2", OGRE, WURM)
    assert game.board(THEM) == [BEAR]


def test_x_limits_the_target():
    card = spell("Destroy target creature with mana value X or less.", "{X}")
    assert table(card).cast(NAME, "number 1").graveyard() == [HUMAN, NAME]


def test_a_target_is_compared_with_what_has_died():
    card = beast(
        "Whenever another creature you control dies, return target creature card with lesser mana"
        " value from your graveyard to your hand."
    )
    game = duel(mine=[card, OGRE], hand=[BOLT], graveyard=[BEAR, DRAKE, WURM]).cast(BOLT, OGRE)
    assert game.hand() == [BEAR]


def test_targets_with_different_controllers():
    card = spell("Destroy two target creatures controlled by different players.")
    game = duel(hand=[card], mine=[BEAR, DRAKE], theirs=[OGRE]).cast(NAME, BEAR)
    assert buried(game) == [OGRE, BEAR]


def test_an_opponent_is_chosen_to_act():
    assert duel(hand=[spell("An opponent draws a card.")]).cast(NAME).hand(THEM) == [FILLER]


def test_two_targets_share_their_zone():
    text = "Return target Ogre card and target instant card from your graveyard to your hand."
    assert sorted(table(spell(text), graveyard=[OGRE, BOLT, WURM]).cast(NAME).hand()) == [
        OGRE,
        BOLT,
    ]


def test_a_planeswalker_stands_for_its_controller():
    card = spell(
        "Novelty deals 3 damage to target opponent or planeswalker. That player or that"
        " planeswalker's controller loses 2 life."
    )
    game = duel(hand=[card, WALKER]).cast("Kip").cast(NAME, "Kip")
    assert (game.life(), game.board()) == ([18, 20], [])


@pytest.mark.parametrize(("aim", "is_legal"), [(BEAR, True), ("player_0", False)])
def test_a_spell_that_targets_a_creature(aim, is_legal):
    game = duel(hand=[BOLT, spell("Counter target spell that targets a creature.")], theirs=[BEAR])
    assert (NAME in game.put_on_stack(BOLT, aim).castable()) == is_legal


@pytest.mark.parametrize(
    ("first", "amount", "value"),
    [
        ("", "half the number of creatures you control, rounded up", 2),
        ("", "the number of Bears plus the number of Ogres", 3),
        ("", "your devotion to green and white", 2),
        ("", "the number of colors among permanents you control", 3),
        ("", "the number of differently named creatures", 5),
        ("", "the least toughness among creatures", 1),
        ("", "the greatest number of artifacts a player controls", 1),
        ("", "the amount of mana spent to cast this spell", 1),
        ("", "the number of spells you've cast this turn", 1),
        ("", "the number of opponents who control an Ogre", 1),
        ("Draw two cards.", "the number of cards you've drawn this turn", 2),
        ("Each opponent loses 3 life.", "the total life lost by all players this turn", 3),
        ("Destroy all Bears.", "the number of creatures destroyed this way", 2),
        ("Destroy all Bears.", "the number of creatures that died under your control this turn", 1),
        ("Mill three cards.", "the number of creature cards milled this way", 3),
        ("Draw a card. Discard a card.", "the discarded card's mana value", 2),
        ("Exile target Wurm.", "the exiled card's power", 6),
    ],
)
def test_amounts(first, amount, value):
    game = table(spell(f"{first} You gain life equal to {amount}.".strip())).cast(NAME)
    assert game.life()[0] == 20 + value


def test_that_many_is_each_players_own():
    card = spell("Each player discards all the cards in their hand, then draws that many cards.")
    game = table(card, hand=[OGRE], their_hand=[OGRE] * 3).cast(NAME)
    assert (len(game.hand()), len(game.hand(THEM))) == (1, 3)


@pytest.mark.parametrize(
    ("first", "holds", "fails"),
    [
        ("", "you control a Bear and an artifact", "you control a Bear and an Ogre"),
        ("", "you control an Ogre or it's your turn", "you control an Ogre and it's your turn"),
        (
            "",
            "an opponent controls three or more creatures",
            "an opponent controls two or more Bears",
        ),
        (
            "",
            "an opponent controls more Ogres than you",
            "an opponent controls more Bears than you",
        ),
        (
            "",
            "you control more artifacts than each other player",
            "you control more Bears than each other player",
        ),
        (
            "",
            "you control two or more creatures with different powers or it's your main phase",
            "you control two or more creatures with different powers",
        ),
        ("", "you cast this spell from your hand", "this spell was cast from a graveyard"),
        ("", "you've cast an instant spell this turn", "you've cast another spell this turn"),
        (
            "Each opponent loses 2 life.",
            "an opponent lost 2 or more life this turn",
            "you lost life this turn",
        ),
        (
            "Each opponent loses 2 life.",
            "you have more life than an opponent",
            "a player has 17 or less life",
        ),
        (
            "Exile target Drake.",
            "a permanent left the battlefield under your control this turn",
            "a creature died this turn",
        ),
        ("Mill a card.", "you descended this turn", "a land card was milled this way"),
        (
            "Create a Food token.",
            "an artifact entered the battlefield under your control this turn",
            "a creature entered the battlefield under your control this turn",
        ),
        (
            "Tap target Wurm.",
            "it shares a color with a creature you control",
            "its power is less than the number of creatures",
        ),
    ],
)
def test_conditions(first, holds, fails):
    cards = [spell(f"{first} If {each}, you gain 5 life.".strip()) for each in (holds, fails)]
    assert [table(card).cast(NAME).life()[0] for card in cards] == [25, 20]


@pytest.mark.parametrize(("before", "life"), [([], 20), ([BOLT], 25)])
def test_a_permanents_own_spell_is_not_another_spell(before, life):
    card = beast(
        "When this creature enters, if you've cast another spell this turn, you gain 5 life."
    )
    game = duel(hand=[card, BOLT], theirs=[OGRE])
    for each in before:
        game.cast(each, OGRE)
    assert game.cast(NAME).life()[0] == life


@pytest.mark.parametrize(("lands", "life"), [("R", 25), ("G", 20)])
def test_the_colour_that_was_spent(lands, life):
    card = beast("When this creature enters, if {R} was spent to cast it, you gain 5 life.")
    assert duel(hand=[card], lands=lands).cast(NAME).life()[0] == life


def test_an_ability_counts_its_resolutions():
    card = beast(
        "{1}: If this is the second time this ability has resolved this turn, you gain 5 life."
    )
    game = duel(mine=[card])
    assert [game.activate(NAME).life()[0] for _ in range(3)] == [20, 25, 25]


def test_it_is_still_what_was_compared():
    card = beast(
        "Whenever another creature enters, if its power is greater than this creature's power,"
        " tap it."
    )
    game = duel(mine=[card], hand=[WURM]).cast(WURM)
    assert (game.is_tapped(WURM), game.is_tapped(NAME)) == (True, False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Destroy target creature or planeswalker with flying.", "only the last"),
        ("Destroy target tapped artifact creature or land.", "two ways"),
        ("Destroy all creatures of the chosen type.", "was chosen"),
        ("Put a rad counter on target creature.", "rad"),
        ("Draw a card. Exile target creature, then draw that many cards.", "how much"),
        (
            "Discard a card. Destroy target creature with the discarded card's mana value.",
            "when the target is chosen",
        ),
        ("Destroy three target creatures that share a color.", "cannot be compared"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(Unplayable, match=reason):
        spell(text)


@pytest.mark.parametrize("aim", [BEAR, OGRE])
def test_a_spell_or_a_permanent(aim):
    card = spell("Return target spell or creature to its owner's hand.")
    assert duel(hand=[card, OGRE], mine=[BEAR]).put_on_stack(OGRE).cast(NAME, aim).hand() == [aim]


def test_a_creature_that_it_has_damaged_dies():
    card = beast(
        "{T}: This creature deals 1 damage to any target.\n"
        "Whenever a creature dealt damage by this creature this turn dies, you gain 5 life."
    )
    game = duel(mine=[card], hand=[BOLT, BOLT], theirs=[OGRE, BEAR]).activate(NAME, OGRE)
    assert [game.cast(BOLT, each).life()[0] for each in (BEAR, OGRE)] == [20, 25]


def test_a_creature_was_modified_by_its_aura_as_it_died():
    card = permanent(
        "Enchantment", "Whenever a modified creature you control dies, you gain 5 life."
    )
    aura = compile_card(Printed("Halo", "{1}", "Enchantment — Aura", "Enchant creature"))
    game = duel(mine=[card, OGRE, BEAR], hand=[aura, BOLT, BOLT]).cast("Halo", OGRE)
    assert [game.cast(BOLT, each).life()[0] for each in (BEAR, OGRE)] == [20, 25]


def test_its_blockers_are_known_once_it_has_left():
    card = beast(
        "Whenever this creature becomes blocked, sacrifice it. If you do, it deals 4 damage to each"
        " creature blocking it."
    )
    game = duel(mine=[card], theirs=[WURM, OGRE]).attack(NAME, blocks=[(WURM, NAME)])
    assert game.board(THEM) == [OGRE]


@pytest.mark.parametrize(("kind", "is_legal"), [("activated", True), ("triggered", False)])
def test_an_activated_ability_is_no_triggered_one(kind, is_legal):
    game = duel(
        mine=[beast("{1}: You gain 1 life.")],
        hand=[compile_card(Printed("Answer", "{1}", "Instant", f"Counter target {kind} ability."))],
    )
    assert ("Answer" in game.play(f"activate {NAME}").castable()) == is_legal


def test_only_the_card_that_has_just_died_comes_back():
    card = spell(
        "Destroy target Bear. Return each creature card in your graveyard that was put there from"
        " the battlefield this turn to your hand."
    )
    assert duel(hand=[card], mine=[BEAR], graveyard=[OGRE]).cast(NAME).hand() == [BEAR]


def test_the_cards_of_what_was_destroyed_come_back():
    card = spell(
        "Destroy all creatures. Return each card put into a graveyard this way to the battlefield"
        " under your control."
    )
    assert duel(hand=[card], theirs=[BEAR], graveyard=[OGRE]).cast(NAME).board() == [BEAR]


@pytest.mark.parametrize(("first", "life"), [("Exile your graveyard.", 25), ("Mill a card.", 20)])
def test_a_card_has_left_your_graveyard(first, life):
    card = spell(f"{first} If a card left your graveyard this turn, you gain 5 life.")
    assert table(card, graveyard=[OGRE]).cast(NAME).life()[0] == life


@pytest.mark.parametrize(("spells", "life"), [(1, 20), (2, 25)])
def test_the_spells_of_the_last_turn(spells, life):
    card = beast(
        "At the beginning of each upkeep, if a player cast two or more spells last turn, you gain 5"
        " life."
    )
    game = duel(mine=[card], hand=[BOLT] * spells)
    for _ in range(spells):
        game.cast(BOLT, "player_1")
    assert game.next_turn().life()[0] == life


@pytest.mark.parametrize(
    "exiling",
    [
        "If another creature would die, exile it instead.\n{1}: Destroy target Ogre.",
        "{1}: Exile target Ogre until this creature leaves the battlefield.",
    ],
)
def test_the_cards_exiled_with_it(exiling):
    card = beast(f"{exiling}\nThis creature gets +1/+1 for each card exiled with it.")
    game = duel(mine=[card], theirs=[OGRE], graveyard=[BEAR])
    assert game.activate(NAME).stats(NAME) == (3, 3)


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("Delve", [BEAR]),
        ("As an additional cost to cast this spell, exile a creature you control.", []),
    ],
)
def test_the_cards_that_its_spell_has_exiled(line, answers):
    card = beast(f"{line}\nThis creature gets +1/+1 for each card exiled with it.")
    game = duel(hand=[card], mine=[OGRE], graveyard=[BEAR])
    assert game.cast(NAME, *answers).stats(NAME) == (3, 3)


def test_devotion_to_a_chosen_colour():
    card = spell("Choose a color. You gain life equal to your devotion to that color.")
    assert table(card, mine=[WURM, DRAKE]).cast(NAME, "colour G").life()[0] == 22


def test_each_counts_the_others():
    text = "Each creature gets +1/+1 for each other creature that shares a creature type with it."
    game = duel(mine=[permanent("Artifact", text), BEAR, OGRE], theirs=[BEAR])
    assert (game.stats(BEAR), game.stats(OGRE)) == ((3, 3), (2, 2))


def test_the_target_is_in_the_graveyard_of_the_player_who_acts():
    card = spell("Target opponent shuffles target card from their graveyard into their library.")
    game = table(card, graveyard=[BEAR], their_graveyard=[OGRE]).cast(NAME)
    assert (game.graveyard(THEM), sorted(game.graveyard())) == ([], [NAME, BEAR])


@pytest.mark.parametrize(
    ("does", "life"),
    [
        ("counter target spell or ability. You gain 1 life.", 20),
        ("choose one —\n• Counter target spell or ability.\n• You gain 1 life.", 21),
    ],
)
def test_a_trigger_is_no_target_for_itself(does, life):
    assert after_casting(beast(f"When this creature enters, {does}")).life() == [life, 20]
