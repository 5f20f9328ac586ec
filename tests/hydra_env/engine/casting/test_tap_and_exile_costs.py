"""Costs that tap other permanents, or exile cards from a graveyard."""

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import activated, cost, tap_for
from hydra_env.cards.vocabulary.amounts import power_of
from hydra_env.cards.vocabulary.kinds import additional_cost, artifact, creature, flashback, sorcery
from hydra_env.cards.vocabulary.selectors import affected, cards, creatures, this
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

CHOIR = creature(
    "Choir", "W", "Cleric", 1, 1, activated(cost("G", tap=creatures, tap_count=2), e.gain_life(2))
)
DRUM = artifact("Drum", "1", tap_for("R", price=cost("T", tap=creatures)))
FEAST = sorcery(
    "Feast", "B", additional_cost(cost(exile=creatures)), e.gain_life(power_of(affected))
)
ECHO = sorcery("Echo", "B", additional_cost(cost(exile=cards)), e.draw(), flashback("B"))
_RISE = cost(exile=cards.other, exile_count=2)
GHOUL = creature(
    "Ghoul", "B", "Zombie", 2, 2, activated(_RISE, e.to_battlefield(this), zone=terms.GRAVEYARD)
)


def test_a_creature_is_not_tapped_both_for_mana_and_for_the_cost():
    game = setup(player(CHOIR, "Llanowar Elves"), {})
    assert "activate Choir" not in game.moves()


def test_the_only_source_of_the_mana_is_not_offered():
    game = setup(player(CHOIR, "Llanowar Elves", {"name": "Tarpan", "sick": True}), {})
    game.play("activate Choir")
    assert set(game.moves()) == {"choose Choir", "choose Tarpan"}


def test_one_of_two_sources_may_be_tapped():
    game = setup(player(CHOIR, "Llanowar Elves", "Llanowar Elves"), {})
    game.play("activate Choir", "choose Llanowar Elves")
    assert set(game.moves()) == {"choose Choir"}
    game.play("choose Choir", "pass", "pass")
    assert game.life() == [22, 20]
    assert all(each["tapped"] for each in game.seat(0)["battlefield"])


def test_a_mana_ability():
    game = setup(player(DRUM, "Tarpan"), {})
    game.activate("Drum", "choose Tarpan")
    assert game.mana_pool(0) == "R"


def test_what_is_exiled_is_affected():
    mine = player("Swamp", hand=[FEAST], graveyard=["Shock", "Craw Wurm"])
    game = setup(mine, {"graveyard": ["Tarpan"]})
    game.cast("Feast", "choose Craw Wurm")
    assert (game.life(), game.exile(0)) == ([26, 20], ["Craw Wurm"])


def test_a_card_with_flashback_cannot_exile_itself():
    assert "cast Echo" not in setup(player("Swamp", graveyard=[ECHO]), {}).moves()


def test_several_others():
    assert "activate Ghoul" not in setup({"graveyard": [GHOUL, "Shock"]}, {}).moves()
    game = setup({"graveyard": [GHOUL, GHOUL, "Shock"]}, {})
    game.activate("Ghoul", "choose Ghoul", "choose Shock")
    assert (game.battlefield(0), game.graveyard(0)) == (["Ghoul"], [])


def test_what_is_refused():
    with pytest.raises(ValueError, match="no X"):
        cost("X", tap=creatures)


def test_the_english():
    assert "{G}, Tap two untapped creatures you control:" in describe(CHOIR)
    assert "exile a creature card in your graveyard" in describe(FEAST)


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([CHOIR, DRUM, FEAST, ECHO, GHOUL])


SPAWN = beast("Sacrifice this creature: Add {C}.", name="Spawn")
TAP_ONE = "tap an untapped creature you control"


@pytest.mark.parametrize("is_spell", [False, True])
def test_a_creature_that_is_tapped_for_a_cost_is_not_sacrificed_for_its_mana(is_spell):
    scion = beast("Sacrifice this creature: Add {C}.", name="Scion")
    text = f"As an additional cost to cast this spell, {TAP_ONE}.\nYou gain 2 life."
    rod = permanent("Artifact", f"{{1}}, {TAP_ONE.capitalize()}: You gain 2 life.", name="Rod")
    game = setup(player(SPAWN, scion, rod, hand=[spell(text)]), {})
    game.play(f"cast {NAME}" if is_spell else "activate Rod", "choose Spawn")
    assert not game.can("use Spawn")
    game.resolve()
    assert ("Spawn" in game.tapped(), game.life()) == (True, [22, 20])
