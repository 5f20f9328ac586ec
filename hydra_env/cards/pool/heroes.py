"""The 21 Hero cards, with up to two of which a player may start a challenge game."""

from hydra_env.cards.model import Card
from hydra_env.cards.terms import CREATURE, DEATHTOUCH, FIRST_STRIKE, HASTE, HERO, LEGENDARY
from hydra_env.cards.vocabulary.abilities import activated, cost, equip
from hydra_env.cards.vocabulary.amounts import toughness_of
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.effects import (
    damage,
    discard,
    draw,
    freeze,
    gain_life,
    prevent,
    pump,
    put_counters,
    search,
    tap,
    to_battlefield,
    untap,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import Line, equipment, hero
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_target,
    artifacts,
    creatures,
    host,
    it,
    spells,
    target,
)
from hydra_env.cards.vocabulary.statics import (
    costs_less_if_aimed,
    extra_lands,
    extra_starting_cards,
    extra_starting_life,
    larger_hand,
    static,
)

_ONCE = cost(exile_this=True)
_yours, _theirs = creatures.yours, creatures.of_opponents


def _weapon(name: str, *lines: Line) -> Card:
    return equipment(name, "", *lines, equip("2"), also=HERO)


CARDS = (
    hero("The Avenger", activated("3, T", until_end_of_turn(target(_yours), DEATHTOUCH))),
    hero("The Harvester", activated("T", draw(), discard())),
    hero("The Hunter", activated("T", pump(target(_yours), 1, 1))),
    hero("The Philosopher", activated("2, T", tap(target(creatures)))),
    hero("The Protector", activated("T", prevent(1, any_target))),
    hero("The Slayer", extra_starting_life(7)),
    hero("The Warrior", activated("T", until_end_of_turn(target(_yours), HASTE))),
    hero("The Explorer", extra_lands()),
    hero("The General", activated(_ONCE, pump(_yours, 1, 1), untap(_yours))),
    hero(
        "The Provider",
        activated(_ONCE, put_counters(2, target(_yours)), gain_life(toughness_of(it))),
    ),
    hero("The Savant", activated(_ONCE, tap(_theirs), freeze(_theirs))),
    hero("The Tyrant", activated(_ONCE, pump(_theirs, -1, -1))),
    hero("The Vanquisher", extra_starting_cards(1), larger_hand(1)),
    hero("The Warmonger", activated(_ONCE, pump(_yours, 2, 0, HASTE))),
    hero(
        "The Champion",
        activated(
            cost("2, T", exile_this=True),
            search(artifacts.also(LEGENDARY).non(CREATURE), to_battlefield(affected)),
        ),
    ),
    hero("The Destined", costs_less_if_aimed(spells.yours, 2, _yours)),
    _weapon("Axe of the Warmonger", static(host, gets(2, 1), HASTE)),
    _weapon("Bow of the Hunter", static(host, activated("T", damage(2, any_target)))),
    _weapon("Cloak of the Philosopher", static(host, gets(1, 1)), activated("2", untap(host))),
    _weapon("Lash of the Tyrant", static(host, gets(1, 2), DEATHTOUCH)),
    _weapon("Spear of the General", static(host, gets(2, 0), FIRST_STRIKE)),
)
