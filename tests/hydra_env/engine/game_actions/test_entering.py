"""How a permanent enters goes by what it will be on the battlefield (rule 614.12)."""

from hydra_env.cards import terms
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import echo
from hydra_env.cards.vocabulary.changes import base_stats, becomes, loses_all_abilities
from hydra_env.cards.vocabulary.kinds import artifact, creature, enchantment, sorcery
from hydra_env.cards.vocabulary.selectors import cards, creatures, enchantments, target
from hydra_env.cards.vocabulary.selectors import lands as all_lands
from hydra_env.cards.vocabulary.statics import enters_tapped, enters_with, static
from tests.invariants.custom_cards import check_custom_cards
from tests.scenario import player, setup

HUSH = enchantment("Hush", "0", static(creatures, loses_all_abilities))
WAKING = enchantment(
    "Waking", "0", static(all_lands, becomes(types=terms.CREATURE), base_stats(1, 1))
)
SLOTH = creature("Sloth", "0", "Sloth", 1, 1, enters_tapped(), enters_with(2), echo("1"))
IDOL = artifact("Idol", "0", enters_tapped())
REVIVE = sorcery("Revive", "0", e.to_battlefield(cards.in_graveyard.yours))
DISPEL = sorcery("Dispel Magic", "0", e.destroy(target(enchantments)))


def _how(game, name):
    return game.is_tapped(name), game.permanent(name)["counters"]


def test_a_creature_that_will_have_no_abilities_enters_untapped_and_without_counters():
    game = setup(player(hand=[SLOTH]), player(HUSH))
    game.cast("Sloth")
    assert _how(game, "Sloth") == (False, {})


def test_also_when_an_effect_puts_it_there_and_other_permanents_keep_their_abilities():
    game = setup(player(HUSH, hand=[REVIVE], graveyard=[SLOTH, IDOL]))
    game.cast("Revive")
    assert (_how(game, "Sloth"), _how(game, "Idol")) == ((False, {}), (True, {}))


def test_an_effect_that_enters_with_it_comes_too_late():
    game = setup(player(hand=[REVIVE], graveyard=[HUSH, SLOTH]))
    game.cast("Revive")
    assert _how(game, "Sloth") == (True, {"+1/+1": 2})


def test_a_land_that_will_be_a_creature_without_abilities_enters_untapped():
    game = setup(player(HUSH, WAKING, hand=["Treetop Village"]))
    game.play("play Treetop Village")
    assert _how(game, "Treetop Village") == (False, {})


def test_a_land_that_will_be_a_creature_is_tapped_by_what_taps_creatures():
    game = setup(player(WAKING, hand=["Forest"]), player("Imposing Sovereign"))
    game.play("play Forest")
    assert _how(game, "Forest") == (True, {})


def test_its_abilities_come_back_when_the_effect_ends():
    game = setup(player(hand=[SLOTH, DISPEL]), player(HUSH))
    game.cast("Sloth")
    game.cast("Dispel Magic", "target Hush")
    assert game.stats("Sloth") == (1, 1)
    game.end_turn().pass_until("upkeep")
    game.end_turn().pass_until("upkeep")
    assert [each["name"] for each in game.view(0)["stack"]] == ["Sloth"]


def test_the_invariants_hold_in_games_with_these_cards():
    check_custom_cards([HUSH, WAKING, SLOTH, IDOL, REVIVE, DISPEL])
