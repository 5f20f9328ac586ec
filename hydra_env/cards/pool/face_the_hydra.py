"""The 15 cards of the challenge deck Face the Hydra. Where they say "player", they mean a hero."""

from hydra_env.cards.model import Ability, Card, Effect
from hydra_env.cards.terms import ELITE, END_STEP_BEGINS, HEAD, INDESTRUCTIBLE, LEAVES, TAPPED
from hydra_env.cards.vocabulary.abilities import choose_one, when_leaves, whenever
from hydra_env.cards.vocabulary.amounts import at_least, count, there_is
from hydra_env.cards.vocabulary.effects import (
    all_of,
    cast_top,
    choose,
    damage,
    destroy,
    discard,
    draw,
    exile,
    extra_turn,
    for_each,
    forbid_casting,
    freeze,
    gain_life,
    if_,
    lose_life,
    mill_until,
    sacrifices,
    tap,
    through_your_next_turn,
    to_battlefield,
    until_your_next_turn,
)
from hydra_env.cards.vocabulary.kinds import creature, sorcery
from hydra_env.cards.vocabulary.selectors import (
    affected,
    cards,
    controller_of,
    creatures,
    heads,
    it,
    only,
    opponents,
    opponents_but,
    target,
    that,
    you,
)


def heros_reward(life: int, *, card: bool = False) -> Ability:
    """When this leaves the battlefield, each hero gains life, and perhaps draws a card."""
    return when_leaves(gain_life(life, opponents), *[draw(1, opponents)] * card)


def _elite_head(name: str, at_end_step: Effect) -> Card:
    menace = whenever(you, END_STEP_BEGINS, at_end_step)
    return creature(name, "", HEAD, 0, 8, menace, heros_reward(4, card=True), also=ELITE)


_tap_down = all_of(tap(affected), freeze(affected))
_dead_heads = cards.named("Hydra Head").in_graveyard.yours

CARDS = (
    creature("Hydra Head", "", HEAD, 0, 3, heros_reward(2)),
    creature("Ravenous Brute Head", "", HEAD, 0, 6, heros_reward(2, card=True), also=ELITE),
    _elite_head("Savage Vigor Head", cast_top),
    _elite_head("Shrieking Titan Head", discard(1, opponents)),
    _elite_head("Snapping Fang Head", damage(1, opponents)),
    sorcery("Disorienting Glower", "", forbid_casting(opponents)),
    sorcery(
        "Distract the Hydra",
        "",
        sacrifices(opponents, creatures, up_to=True),
        lose_life(3, opponents_but(controller_of(affected))),
        for_each(controller_of(affected), choose(heads, who=that), tap(affected)),
    ),
    sorcery(
        "Grown from the Stump",
        "",
        if_(
            at_least(2, count(_dead_heads)),
            choose(_dead_heads, 2),
            otherwise=mill_until(heads, keep=True),
        ),
        to_battlefield(affected),
    ),
    sorcery("Hydra's Impenetrable Hide", "", through_your_next_turn(heads, INDESTRUCTIBLE)),
    sorcery(
        "Neck Tangle",
        "",
        if_(at_least(5, count(heads)), choose(heads, 2), _tap_down, otherwise=cast_top),
    ),
    sorcery(
        "Noxious Hydra Breath",
        "",
        choose_one(damage(5, opponents), destroy(creatures.that_are(TAPPED).not_of_type(HEAD))),
    ),
    sorcery(
        "Strike the Weak Spot",
        "",
        destroy(target(heads.yours)),
        if_(there_is(only(it, creatures.also(ELITE))), extra_turn()),
    ),
    sorcery(
        "Swallow the Hero Whole",
        "",
        choose(creatures.yours, who=opponents),
        exile(affected),
        until_your_next_turn(affected, whenever(heads, LEAVES, to_battlefield(affected))),
    ),
    sorcery(
        "Torn Between Heads", "", choose(heads, 2, up_to=True), _tap_down, damage(5, opponents)
    ),
    sorcery("Unified Lunge", "", damage(count(heads), opponents)),
)
