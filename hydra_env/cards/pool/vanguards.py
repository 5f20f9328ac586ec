"""Printed Vanguard cards, each with its hand and life modifiers."""

from hydra_env.cards.terms import (
    DEALS_DAMAGE,
    DIES,
    DRAW_STEP_BEGINS,
    HASTE,
    HEXPROOF,
    REACH,
    VIGILANCE,
)
from hydra_env.cards.vocabulary.abilities import activated, cost, whenever
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.effects import (
    create,
    damage,
    destroy,
    draw,
    gain_life,
    pump,
    regenerate,
    to_hand,
)
from hydra_env.cards.vocabulary.kinds import token, vanguard
from hydra_env.cards.vocabulary.selectors import (
    any_target,
    cards,
    creatures,
    permanents,
    spells,
    target,
    that,
    the_other,
    you,
)
from hydra_env.cards.vocabulary.statics import costs_more, extra_lands, static

_yours = creatures.yours

CARDS = (
    vanguard("Ashnod", 1, -8, whenever(creatures, DEALS_DAMAGE, destroy(that), other=you)),
    vanguard("Barrin", 0, 6, activated(cost(sacrifice=permanents), to_hand(target(creatures)))),
    vanguard("Crovax", 2, 0, whenever(_yours, DEALS_DAMAGE, gain_life(1))),
    vanguard("Ertai", -1, 4, static(_yours, HEXPROOF)),
    vanguard("Gerrard", -4, 0, whenever(you, DRAW_STEP_BEGINS, draw())),
    vanguard("Gix", -2, 18, activated("3", to_hand(target(creatures.in_graveyard.yours)))),
    vanguard(
        "Greven il-Vec",
        -1,
        2,
        whenever(_yours, DEALS_DAMAGE, destroy(the_other, regeneration=False), other=creatures),
    ),
    vanguard("Hanna", 1, -5, costs_more(spells.yours, -1)),
    vanguard("Maraxus", 1, 2, static(_yours, gets(1, 0))),
    vanguard("Multani", -3, -2, static(_yours, gets(count(cards.in_hand.yours), 0))),
    vanguard("Orim", 0, 12, static(_yours, REACH)),
    vanguard("Rofellos", -2, 4, whenever(_yours, DIES, draw())),
    vanguard("Selenia", 1, 7, static(_yours, VIGILANCE)),
    vanguard("Serra", 1, 1, static(_yours, gets(0, 2))),
    vanguard("Sidar Kondo", -1, 12, activated("3", pump(target(creatures), 3, 3))),
    vanguard("Sliver Queen, Brood Mother", 0, 8, activated("3", create(token("", "Sliver", 1, 1)))),
    vanguard("Tahngarth", -1, 7, static(_yours, HASTE)),
    vanguard("Takara", 3, -8, activated(cost(sacrifice=creatures), damage(1, any_target))),
    vanguard("Titania", 2, -5, extra_lands()),
    vanguard("Urza", -1, 10, activated("3", damage(1, any_target))),
    vanguard("Xantcha", 1, 3, activated(cost(sacrifice=permanents), regenerate(target(creatures)))),
)
