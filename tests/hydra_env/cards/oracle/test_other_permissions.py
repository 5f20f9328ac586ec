"""Borrowed abilities, other prices for cards that may be played, and targets within a total."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, OGRE, THEM, WURM, duel

ELF = "Llanowar Elves"
HEALER = beast("{T}: You gain 1 life.", name="Healer")


def test_abilities_as_though_with_haste():
    text = (
        "You may activate abilities of creatures you control as though those creatures had haste."
    )
    game = duel(mine=[permanent("Artifact", text)], hand=[HEALER, ELF, BOLT, ELF], lands="GG")
    game.cast(ELF).cast("Healer").cast(ELF)
    assert not game.legal_attackers()
    assert game.activate("Healer").life()[0] == 21


def test_it_has_the_abilities_of_what_it_exiles():
    text = "{1}: Exile target creature.\nThis creature has all activated abilities of all creature"
    card = beast(f"{text} cards exiled with it.")
    game = duel(mine=[card], theirs=[HEALER, ELF], hand=[ELF], lands="WW").activate(NAME, ELF)
    assert game.castable() == {ELF}
    card = beast(f"{text} cards exiled with it.".replace("creature.", "card from a graveyard."))
    game = duel(mine=[card], graveyard=[HEALER], lands="W").activate(NAME)
    assert game.activate(NAME).life()[0] == 21


@pytest.mark.parametrize(("life", "can"), [(20, True), (5, False)])
def test_life_instead_of_mana(life, can):
    text = (
        "You may play lands and cast spells from the top of your library. If you cast a spell this"
    )
    text += " way, pay life equal to its mana value rather than pay its mana cost.\nYou may look at"
    card = permanent("Artifact", f"{text} the top card of your library any time.")
    game = duel(mine=[card], library=[WURM], lands="", life=life)
    assert bool(game.castable()) == can
    if can:
        assert (game.cast(*game.castable()).board(), game.life()[0]) == ([NAME, WURM], 14)


def test_one_spell_from_your_graveyard_this_turn():
    card = spell("You may cast a creature spell from your graveyard this turn.")
    game = duel(hand=[card, BOLT], mine=[OGRE], graveyard=[BEAR]).cast(NAME).cast(BOLT, OGRE)
    assert len(game.castable()) == 2
    assert not game.cast(min(game.castable())).castable()


@pytest.mark.parametrize(("first", "life"), [("Gain", 42), ("Double", 41)])
def test_copies_for_each_card_are_cast_in_any_order(first, life):
    card = spell(
        "Exile each nonland card from your graveyard. For each card exiled this way, copy it, and"
        " you may cast the copy without paying its mana cost."
    )
    texts = {"Double": "You gain life equal to your life total.", "Gain": "You gain 1 life."}
    cards = [spell(text, name=name) for name, text in texts.items()]
    order = sorted(texts, key=first.__eq__)  # the last to be cast resolves first
    game = duel(hand=[card], graveyard=cards)
    game.cast(NAME, *(f"cast {name} from exile for free" for name in order))
    assert game.life()[0] == life


def test_copies_of_several_cards():
    text = "{1}: Exile target card from your graveyard.\n{T}: Copy each card exiled with this"
    card = permanent(
        "Artifact",
        f"{text} artifact. You may cast any number of the copies without paying their mana costs.",
    )
    gains = [spell(f"You gain {life} life.", name=name) for life, name in ((1, "One"), (2, "Two"))]
    game = duel(mine=[card], graveyard=gains)
    game.activate(NAME, "mode 1", "One").activate(NAME, "mode 1")
    game.play(f"activate {NAME}", "mode 2")
    while game.stack():
        game.play([*game.moves()][-1] if game.asked() != "priority" else "pass")
    assert (game.life()[0], game.exile()) == (23, ["One", "Two"])


def test_targets_within_a_total():
    card = spell("Destroy any number of target creatures with total mana value 5 or less.")
    game = duel(hand=[card], theirs=[BEAR, OGRE, WURM, ELF]).play(f"cast {NAME}")
    assert set(game.offered("target")) == {BEAR, OGRE, ELF}
    assert game.resolve(OGRE, BEAR).board(THEM) == [WURM, ELF]
