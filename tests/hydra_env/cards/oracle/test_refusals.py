"""A card is whole or refused, and the refusal names the phrase."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import beast, spell


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Draw a card. Then juggle three cards.", 'cannot read "juggle three cards." in "Then jug'),
        (
            (
                "Mill two cards. Whenever a creature attacks this turn, you gain 1 life for each"
                " land card put into your graveyard this way."
            ),
            "they may have left by then",
        ),
        ("Turn target creature face down. It's a 3/3 Robot artifact creature.", "done to it there"),
        (
            (
                "You may have creatures you control assign their combat damage this turn as though"
                " they weren't blocked."
            ),
            "one choice for them all",
        ),
        ("Draw a card", "is not a whole ability"),
        ("Draw X cards.", "nothing says what X is"),
        ("Draw that many cards.", '"that many": it is not clear how much'),
        ("Untap that creature.", '"that creature": it is not clear what is meant'),
        ("Destroy target creature card.", "it is nowhere"),
        ("Tap target creature card in your graveyard.", "cannot be done to it there"),
        ("Target Elf gets +1/+1 and you gain control of target Orc this turn.", "how long"),
        ("If you control an Elf, draw a card. You gain 2 life.", "how far the condition reaches"),
        ("Exile target creature. If you control an Elf, exile that card instead.", "play"),
        (
            (
                "Return target creature card from your graveyard to the battlefield if its"
                " power is 2 or less."
            ),
            "not clear what is meant",
        ),
        ("Draw a card. " * 60, "at most 200 words"),
        ("Draw a card.\n" * 200, "over 2,000 characters"),
        ("", "it does nothing"),
    ],
)
def test_spells(text, reason):
    with pytest.raises(Unplayable) as refusal:
        spell(text)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Flying\nBanding", 'cannot read "Banding"'),
        ("Novelty whistles.", '"whistles." in "Novelty whistles."'),
        ("{1}, {2}: Draw a card.", "two costs of one kind"),
        ("Whenever this creature blocks a creature, tap it.", "which of the two"),
        ("Whenever an Elf blocks an Elf, tap that Elf.", "which of the two"),
        ("When this creature enters or dies, return it to its owner's hand.", "it may have left"),
        ("When this creature enters, defending player discards a card.", "no attack"),
        ("When this creature dies, draw X cards.", "nothing says what X is"),
        ("{T}: This creature deals damage to target Elf equal to its toughness.", "whose is meant"),
        ('Elves have "{T}: Novelty deals 1 damage to any target."', "Novelty"),
        ("{1}: Target land becomes a 2/2 creature until end of turn.", "would lose its types"),
        ("Whenever a creature blocking this creature dies, draw a card.", "no longer in combat"),
        ("Enchanted creature gets +1/+1.", "it enchants nothing"),
        ("{T}: Tap target Elf that shares a color with another creature.", "not the other"),
        ("Equip {2}", "only an Aura or an Equipment"),
        ("When this creature dies, return the exiled card to its owner's hand.", "has exiled"),
    ],
)
def test_creatures(text, reason):
    with pytest.raises(Unplayable) as refusal:
        beast(text)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"mana_cost": "", "type_line": "Planeswalker Creature", "loyalty": "3"}, "no mana cost"),
        ({"type_line": "Land Creature", "mana_cost": "", "oracle_text": "Madness {0}"}, "be cast"),
        ({"power": "*"}, "its text and its stars"),
        ({"power": "1.5"}, 'the power "1.5"'),
        ({"toughness": None}, "the toughness"),
    ],
)
def test_the_rest_of_the_card(facts, reason):
    usual = {"mana_cost": "{G}", "type_line": "Creature", "power": "1", "toughness": "1"}
    with pytest.raises(Unplayable) as refusal:
        compile_card(Printed("Kip", **usual | facts))
    assert reason in str(refusal.value)
