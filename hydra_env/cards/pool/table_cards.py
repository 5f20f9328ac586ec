"""The cards that the rules and examples of the table variants name."""

from hydra_env.cards.model import Counter
from hydra_env.cards.terms import (
    ATTACKING,
    DEALS_NO_COMBAT_DAMAGE,
    LAST_COUNTER_GOES,
    TAKES_NO_COMBAT_DAMAGE,
)
from hydra_env.cards.vocabulary.abilities import (
    activated,
    at_the_end_step,
    at_your_upkeep,
    cost,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import X, count, plus, there_is_no
from hydra_env.cards.vocabulary.effects import (
    ante,
    at_once,
    claim_from_ante,
    damage,
    destroy,
    discard_hand,
    draw,
    draw_the_game,
    gain_life,
    put_counters,
    sacrifice,
    subgame,
    untap,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import (
    additional_cost,
    artifact,
    enchantment,
    instant,
    land,
    sorcery,
)
from hydra_env.cards.vocabulary.selectors import (
    any_target,
    cards,
    creatures,
    it,
    lands,
    players,
    target,
    this,
)
from hydra_env.cards.vocabulary.statics import enters_with

CARDS = (
    sorcery("Contract from Below", "B", discard_hand(), ante(), draw(7)),
    sorcery("Demonic Attorney", "1BB", ante(players)),
    sorcery("Darkpact", "BBB", claim_from_ante(target(cards.in_ante))),
    instant("Incinerate", "1R", damage(3, any_target, regeneration=False)),
    sorcery(
        "Fumarole",
        "3BR",
        additional_cost(cost(life=3)),
        at_once(destroy(target(creatures)), destroy(target(lands))),
    ),
    enchantment(
        "Pestilence",
        "2BB",
        at_the_end_step(sacrifice(), if_=there_is_no(creatures)),
        activated("B", damage(1, creatures.and_players)),
    ),
    sorcery("Stream of Life", "XG", gain_life(X, target(players))),
    artifact("Ivory Tower", "1", at_your_upkeep(gain_life(plus(-4, count(cards.in_hand.yours))))),
    sorcery("Wheel of Fortune", "2R", discard_hand(players), draw(7, players)),
    land(
        "Maze of Ith",
        activated(
            "T",
            untap(target(creatures.that_are(ATTACKING))),
            until_end_of_turn(it, DEALS_NO_COMBAT_DAMAGE | TAKES_NO_COMBAT_DAMAGE),
        ),
    ),
    enchantment(
        "Divine Intervention",
        "6WW",
        enters_with(2, Counter.CHARGE),
        at_your_upkeep(put_counters(-1, this, Counter.CHARGE)),
        whenever(this, LAST_COUNTER_GOES, draw_the_game),
    ),
    sorcery("Shahrazad", "WW", subgame),
)
