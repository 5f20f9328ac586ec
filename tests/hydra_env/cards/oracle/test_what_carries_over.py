"""What carries over from one step to the next: a shuffle, a chosen card, the defending player."""

from hydra_env.cards.model import EffectKind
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
