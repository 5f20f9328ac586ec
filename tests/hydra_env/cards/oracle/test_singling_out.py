"""Wordings that single out one thing, player or attack among several, in play."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, FILLER, ME, OGRE, THEM, WURM, duel

LIKEWISE = (
    "When this creature enters, it gains trample until end of turn if you control a creature with"
    " trample. The same is true for {}."
)
AT_YOU = (
    "Whenever an opponent attacks with creatures, if two or more of those creatures are attacking"
    " you and/or planeswalkers you control, you gain 9 life."
)


def cast(card, *answers, **zones):
    return duel(hand=[card], **zones).cast(NAME, *answers)


def enchantment(text):
    return permanent("Enchantment", text)


def test_the_same_is_true_for_each_keyword_by_itself():
    game = cast(beast(LIKEWISE.format("haste, flying, and menace")), mine=[DRAKE])
    assert list(game.keywords(NAME)) == ["flying"]


def test_the_same_is_not_read_for_a_keyword_with_variants():
    with pytest.raises(Unplayable):
        beast(LIKEWISE.format("haste and protection"))


@pytest.mark.parametrize(("life", "after"), [(3, 20), (25, 25)])
def test_it_is_your_life_total(life, after):
    text = (
        "When this creature enters, if your life total is less than your starting life total,"
        " it becomes equal to your starting life total."
    )
    assert cast(beast(text), life=life).life()[0] == after


@pytest.mark.parametrize("then", [", then", ". When you do,"])
def test_the_amassed_army(then):
    text = f"Amass Orcs 3{then} you gain X life, where X is the amassed Army's power."
    assert cast(spell(text)).life()[0] == 23


def test_the_amassed_army_limits_a_target():
    text = (
        "Amass Orcs 2. When you do, destroy target creature an opponent controls with power less"
        " than or equal to the amassed Army's power."
    )
    assert cast(spell(text), theirs=[BEAR, WURM]).board(THEM) == [WURM]


def test_the_creature_that_died_is_not_the_target():
    card = enchantment(
        "Whenever a creature you control dies, put X +1/+1 counters on target creature you"
        " control, where X is the power of the creature that died."
    )
    game = cast(spell("Destroy target creature."), WURM, mine=[card, WURM, BEAR])
    assert game.stats(BEAR)[0] == 2 + duel(mine=[WURM]).stats(WURM)[0]


def test_it_came_under_your_control_only_in_that_turn():
    card = beast(
        "At the beginning of your end step, this creature deals 2 damage to you unless it came"
        " under your control this turn."
    )
    assert cast(card).next_turn().life()[0] == 20
    assert duel(mine=[card]).next_turn().life()[0] == 18


def test_investigating_is_heard_once_for_the_first_time():
    card = enchantment(
        "Whenever you investigate for the first time each turn, investigate an additional time."
    )
    assert cast(spell("Investigate twice."), mine=[card]).battlefield().count("Clue") == 3


@pytest.mark.parametrize(("kind", "life"), [("", 20), ("poison ", 22)])
def test_a_player_loses_all_counters(kind, life):
    text = (
        f"You get {{E}}{{E}}. You get three poison counters. You lose all {kind}counters."
        " You gain 1 life for each poison counter you have."
        " You gain 1 life for each energy counter you have."
    )
    assert cast(spell(text)).life()[0] == life


def test_other_creatures_after_all_of_them_leave_out_the_source():
    text = (
        "When this creature enters, untap all creatures you control."
        " Other creatures you control get +1/+1 until end of turn."
    )
    game = cast(beast(text), mine=[BEAR])
    assert (game.stats(NAME)[0], game.stats(BEAR)[0]) == (2, 3)


@pytest.mark.parametrize(
    ("text", "attackers", "gained"),
    [
        (AT_YOU, [BEAR], 0),
        (AT_YOU, [BEAR, OGRE], 9),
        (
            (
                "Whenever an opponent attacks, if they attacked you and/or a planeswalker"
                " you control, you gain 9 life."
            ),
            [BEAR, OGRE],
            9,
        ),
        (
            "Whenever a creature attacks, if you're the defending player, you gain 9 life.",
            [BEAR],
            9,
        ),
    ],
)
def test_an_attack_at_you(text, attackers, gained):
    card = enchantment(text)
    game = duel(mine=[card, BEAR, OGRE], theirs=[card]).declare_attackers(*attackers).resolve()
    assert game.life() == [20, 20 + gained]


def test_an_attacker_that_has_died_still_counts():
    game = duel(mine=[BEAR, OGRE], theirs=[enchantment(AT_YOU)], hand=[BOLT])
    game.declare_attackers(BEAR, OGRE).cast(BOLT, BEAR)
    assert (game.board(), game.life()[1]) == ([OGRE], 29)


def test_they_are_the_player_who_was_offered_the_action():
    curse = permanent(
        "Enchantment — Aura Curse",
        "Enchant player\nWhenever a player attacks enchanted player with one or more creatures,"
        " that attacking player may discard a card. If the player does, they draw a card.",
    )
    game = duel(mine=[BEAR], hand=[curse, OGRE])
    game.cast(NAME, THEM).declare_attackers(BEAR).resolve("yes")
    assert (game.hand(), game.hand(THEM)) == ([FILLER], [])


def test_that_much_is_the_counters_lost():
    text = (
        "You get three poison counters. Target player loses all poison counters."
        " This spell deals that much damage to that player."
    )
    assert cast(spell(text), ME).life() == [17, 20]


@pytest.mark.parametrize(("enchants", "power"), [("creature", 5), ("Bear", 2)])
def test_an_aura_goes_to_the_token_if_it_can(enchants, power):
    card = beast(
        "Whenever an enchantment you control enters, create a 2/2 white Cat creature token."
        " If that enchantment is an Aura, you may attach it to the token."
    )
    aura = permanent("Enchantment — Aura", f"Enchant {enchants}\nEnchanted creature gets +3/+3.")
    assert cast(aura, BEAR, "yes", mine=[card, BEAR]).stats("Cat")[0] == power
