import re
from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe, describe_ability, describe_mode
from hydra_env.cards.model import UNTIL_YOUR_NEXT_TURN
from hydra_env.cards.pool import EVERY_CARD, POOL
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import loyalty_ability, paying
from hydra_env.cards.vocabulary.amounts import (
    X,
    at_least,
    count,
    life_of,
    morbid,
    plus,
    power_of,
    times,
    your_turn,
)
from hydra_env.cards.vocabulary.arithmetic import exceeds
from hydra_env.cards.vocabulary.casting import way
from hydra_env.cards.vocabulary.facts import happened, share
from hydra_env.cards.vocabulary.kinds import emblem, planeswalker, sorcery
from hydra_env.cards.vocabulary.rule_changes import must_attack
from hydra_env.cards.vocabulary.selectors import creatures
from tests.hydra_env.cards.oracle.cards import spell


def rules(name):
    return " | ".join(describe(POOL[name]).splitlines()[1:])


COUNTED = count(creatures)
N_IS = ", where N is the number of creatures"


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (e.gain_life(plus(1, COUNTED)), f"N life{N_IS} plus 1."),
        (e.gain_life(times(2, plus(-1, COUNTED))), f"2N life{N_IS} minus 1."),
        (e.gain_life(plus(1, times(2, COUNTED))), f"(2N plus 1) life{N_IS}."),
        (e.gain_life(plus(3, times(-1, COUNTED))), f"(3 minus N) life{N_IS}."),
        (e.gain_life(plus(1, X)), "(X plus 1) life."),
        (e.pump(creatures, times(-1, plus(1, COUNTED)), 0), f"{N_IS} plus 1."),
        (e.put_counters(plus(1, X), creatures), "(X plus 1) +1/+1 counters"),
        (
            e.if_(at_least(4, times(2, COUNTED)), e.draw(1)),
            "2 times (the number of creatures) is 4 or more",
        ),
    ],
)
def test_an_amount_is_described_with_its_factor_and_its_offset(effect, text):
    assert text in describe(sorcery("Sums", "XW", effect))


def test_a_card_opens_with_its_name_cost_types_and_stats():
    assert describe(POOL["Tarpan"]) == (
        "Tarpan {G}: Creature — Horse 1/1\nWhen this dies, gain 1 life."
    )
    assert describe(POOL["Island"]) == "Island: Basic Land — Island\n{T}: Add {U}."
    assert describe(POOL["Nightmare"]).splitlines()[0].endswith("Nightmare Horse */*")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Lightning Bolt", "This deals 3 damage to any target."),
        ("Duskmantle Prowler", "Haste | Exalted"),
        ("Preordain", "Scry 2. Draw a card."),
        ("Think Twice", "Draw a card. | Flashback {2}{U}"),
        ("Bonesplitter", "Equipped creature gets +2/+0. | Equip {1}"),
        ("Greed", "{B}, Pay 2 life: Draw a card."),
        ("Mana Leak", "Unless target spell's controller pays {3}, counter that spell."),
        ("Earthquake", "This deals X damage to each creature without flying and each player."),
        ("Lorescale Coatl", "Whenever you draw a card, put a +1/+1 counter on this."),
        (
            "Trollhide",
            'Enchant creature | Enchanted creature gets +2/+2 and has "{1}{G}: Regenerate this."',
        ),
        (
            "Mutilate",
            (
                "Each creature gets -N/-N until end of turn,"
                " where N is the number of Swamps you control."
            ),
        ),
        (
            "Worldly Tutor",
            (
                "Search your library for a creature card. Reveal that card."
                " Shuffle and put that card on top."
            ),
        ),
    ],
)
def test_the_wording(name, text):
    assert rules(name) == text


def test_abilities_and_modes_are_described_alone():
    assert [describe_ability(each) for each in POOL["Water Servant"].text.activated] == [
        "{U}: This gets +1/-1 until end of turn.",
        "{U}: This gets -1/+1 until end of turn.",
    ]
    assert [describe_mode(each) for each in POOL["Healing Salve"].spell.modes] == [
        "Target player gains 3 life.",
        "Prevent the next 3 damage to any target this turn.",
    ]


def test_every_card_reads_cleanly():
    for card in EVERY_CARD.values():
        assert not re.search(r"None|nothing|_|  |\.\.| [,.]|\n[a-z]", describe(card)), card.name


def test_cards_that_play_differently_read_differently():
    meanings = {}
    for name, card in POOL.items():
        meaning = (card.spell.modes, card.text, card.keywords, card.kicked_cost, card.flashback)
        assert meanings.setdefault(rules(name), meaning) == meaning, name


TARGET = s.target(creatures)
GOADED = emblem("Goaded", must_attack(s.remembered(), s.opponents))


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (
            e.all_of(e.keeping(2, e.exile(TARGET)), e.to_hand(s.kept(2))),
            "Exile target creature [B]. Put [B] into its owner's hand.",
        ),
        (
            e.destroy(creatures.where(exceeds(power_of(s.candidate), life_of(s.you)))),
            "Destroy each creature whose power is greater than your life total.",
        ),
        (
            e.damage(share, s.divided(s.targets(creatures), X)),
            (
                "This deals N damage to each of any number of target creatures (sharing out X),"
                " where N is its share."
            ),
        ),
        (
            e.as_each(s.opponents, e.draw(), e.gain_life(1, s.original_you)),
            """Each opponent does "draw a card, then this ability's controller gains 1 life".""",
        ),
        (
            e.if_(
                at_least(1, happened(s.spells.yours, terms.CAST)), e.put_counters(2, s.you, "OIL")
            ),
            "If a spell you control was cast this turn, put two oil counters on you.",
        ),
        (
            e.lasting(e.get_emblem(GOADED, about=TARGET), UNTIL_YOUR_NEXT_TURN),
            (
                'Get the emblem "Goaded" until your next turn, remembering target creature, with'
                ' "the remembered one must attack an opponent each combat if able".'
            ),
        ),
        (
            way("dash", paying(e.lose_life(2), price="R"), flash=True),
            (
                "Dash — You may play this from your hand for {R} and (pay 2 life)"
                " as though it had flash."
            ),
        ),
    ],
)
def test_the_wording_of_a_sorcerys_line(line, text):
    assert describe(sorcery("Words", "X", line)).splitlines()[1:] == [text]


def test_a_planeswalker_and_another_face():
    back = planeswalker("Sage", "", "Jace", 3, loyalty_ability(-2, e.draw()))
    assert describe(replace(POOL["Runeclaw Bear"], other_face=back)).splitlines()[1:] == [
        (
            "Other face: <Sage: Legendary Planeswalker — Jace | This enters with three loyalty"
            " counters. | Loyalty -2: Draw a card.>"
        )
    ]


def test_it_is_clear_where_a_branch_ends():
    inner, rest = e.if_(your_turn, e.draw()), e.gain_life(1)
    forms = [
        e.if_(morbid, inner, rest),
        e.if_(morbid, e.if_(your_turn, e.draw(), rest)),
        e.if_(morbid, inner, otherwise=rest),
        e.if_(morbid, e.if_(your_turn, e.draw(), otherwise=rest)),
        e.all_of(e.if_(morbid, inner), rest),
    ]
    assert len({describe(sorcery("Forks", "", each)) for each in forms}) == len(forms)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (", then put them back in any order.", "on top of"),
        (". Put them on the bottom of that library in any order.", "on the bottom of"),
    ],
)
def test_arranging_another_players_library(text, place):
    look = "Look at the top three cards of target player's library"
    assert describe(spell(look + text)).splitlines()[1:] == [
        f"{look}. Put those cards {place} their owner's library in any order."
    ]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (
            "Touch of the Horned God",
            "Until end of turn, whenever a Minotaur attacks, that Minotaur",
        ),
        ("Swallow the Hero Whole", "Until your next turn, the next time a Head creature leaves"),
        ("Unquenchable Fury", "Until end of turn, each Minotaur has menace."),
        ("Massacre Totem", "When this is put into a graveyard from anywhere, mill seven cards."),
        ("Vitality Salve", "each opponent chooses one creature card in their graveyard, then puts"),
        ("Rip to Pieces", "1 damage to each opponent and each creature an opponent controls."),
        ("Xenagos's Scorn", "\nXenagos Ascended gains trample"),
        ("Dance of Panic", "as long as there are five or more Revelers."),
        ("Impulsive Destruction", "to each opponent who sacrificed no permanent."),
    ],
)
def test_a_challenge_card_reads_plainly(name, words):
    assert words in describe(EVERY_CARD[name])
