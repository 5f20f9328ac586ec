"""What carries over from one step to the next: a shuffle, a chosen card, the defending player."""

from dataclasses import replace

import pytest

from hydra_env.cards.model import EffectKind
from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, BOLT, OGRE, THEM, WURM, player, setup


def test_the_shuffle_follows_a_search_and_the_one_in_its_place():
    text = (
        "Search your library for a card and put that card into your hand. If you control a Goblin,"
        " instead search your library for two cards and put those cards into your hand. Then"
        " shuffle."
    )
    (either,) = spell(text).spell.modes[0].effects
    assert [either.then[-1].kind, either.otherwise[-1].kind] == [EffectKind.SHUFFLE] * 2


def test_a_chosen_card_has_the_same_name_as_itself():
    text = (
        "Look at the top three cards of your library. Choose one of them and put all cards with the"
        " same name as the chosen card from among them into your hand. Put the rest on the bottom"
        " of your library in a random order."
    )
    game = setup(player(hand=[spell(text)], lands="R", library=[BEAR, OGRE, BEAR, WURM]), player())
    game.cast(NAME, BEAR)
    assert (game.hand(), game.library()) == ([BEAR, BEAR], [WURM, OGRE])


def test_the_defending_player_is_still_restricted_after_combat():
    swarm = beast("Whenever this creature attacks, defending player can't cast spells this turn.")
    game = setup(player(swarm), player(hand=[BOLT], lands="R"))
    assert game.clone().give_priority(THEM).castable() == {BOLT}
    assert not game.attack(NAME).give_priority(THEM).castable()


def test_a_card_discarded_into_exile_was_discarded_this_way():
    text = "Each other player discards a card. You draw a card for each card discarded this way."
    mad = beast("Madness {9}")
    game = setup(player(hand=[spell(text)], lands="R", library=[OGRE, WURM]), player(hand=[mad]))
    assert game.cast(NAME).hand() == [OGRE]


@pytest.mark.parametrize(
    ("words", "cost", "is_castable"),
    [
        ("color", "{U}", True),
        ("color", "{C}", False),
        ("type", "{C}", True),
        ("type", "{S}", False),
    ],
)
def test_what_mana_of_any_colour_or_type_pays(words, cost, is_castable):
    theft = spell(
        "Exile the top card of your library. You may cast that card this turn, and you may spend"
        f" mana as though it were mana of any {words} to cast that spell."
    )
    top = replace(spell("You gain 1 life.", cost), name="Loot")
    game = setup(player(hand=[theft], lands="RR", library=[top]), player()).cast(NAME)
    assert bool(game.castable()) is is_castable


def test_mana_of_any_colour_pays_a_spell_with_an_additional_cost():
    theft = spell(
        "Exile the top card of your library. You may cast that card this turn, and you may spend"
        " mana as though it were mana of any color to cast that spell."
    )
    text = "Buyback {1}\nYou gain 1 life."
    top = replace(spell(text, "{U}"), name="Loot")
    game = setup(player(hand=[theft], lands="RRR", library=[top]), player()).cast(NAME)
    assert game.cast(*game.castable(), "yes").hand() == ["Loot"]


def test_a_creature_type_is_no_partner_s_name():
    assert beast("Partner with Pir").text.triggered
    with pytest.raises(Unplayable, match="no name"):
        beast("Partner with Knight")
