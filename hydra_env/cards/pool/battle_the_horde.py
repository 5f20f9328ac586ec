"""The 15 cards of the challenge deck Battle the Horde. "Player" on them means a hero."""

from hydra_env.cards import model
from hydra_env.cards.model import Card, Effect
from hydra_env.cards.terms import (
    ATTACKS,
    DEATHTOUCH,
    END_STEP_BEGINS,
    FIRST_STRIKE,
    GRAVEYARD,
    HASTE,
    MAIN_BEGINS,
    MENACE,
    MOVES,
    MUST_ATTACK,
    MUST_BE_BLOCKED,
)
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import ability_of, whenever
from hydra_env.cards.vocabulary.kinds import Line, artifact, creature, emblem, sorcery
from hydra_env.cards.vocabulary.selectors import (
    active_player,
    affected,
    creatures,
    opponents,
    permanents,
    that,
    this,
    you,
)
from hydra_env.cards.vocabulary.statics import enters_tapped, static

_minotaurs = permanents.of_type("Minotaur")


def at_combat_this_turn(*effects: Effect) -> Effect:
    """A delayed trigger for the beginning of this turn's combat."""
    return e.later(model.AT_COMBAT | model.THIS_TURN, ability_of(effects))


def _minotaur(name: str, power: int, toughness: int, *lines: Line) -> Card:
    return creature(name, "", "Minotaur", power, toughness, MUST_ATTACK, *lines)


def _for_each_attacker(name: str, *effects: Effect) -> Card:
    return sorcery(name, "", e.watch(whenever(_minotaurs, ATTACKS, *effects), repeats=True))


def _plunder(name: str, *reward: Effect) -> Card:
    another_card = whenever(you, MAIN_BEGINS, e.cast_top)
    return artifact(name, "", another_card, whenever(this, MOVES, *reward, zone=GRAVEYARD))


CARDS = (
    _minotaur("Minotaur Goreseeker", 3, 2, HASTE),
    _minotaur("Minotaur Younghorn", 2, 2, HASTE),
    _minotaur("Mogis's Chosen", 5, 4, enters_tapped()),
    _minotaur("Phoberos Reaver", 2, 3, HASTE),
    _minotaur(
        "Reckless Minotaur", 4, 1, HASTE, whenever(active_player, END_STEP_BEGINS, e.destroy(this))
    ),
    _for_each_attacker(
        "Consuming Rage", e.pump(that, 2, 0), e.at_end_of_combat(that, e.destroy(affected))
    ),
    _for_each_attacker(
        "Descend on the Prey", e.until_end_of_turn(that, FIRST_STRIKE | MUST_BE_BLOCKED)
    ),
    sorcery("Intervention of Keranos", "", at_combat_this_turn(e.damage(3, creatures))),
    _for_each_attacker("Touch of the Horned God", e.until_end_of_turn(that, DEATHTOUCH)),
    sorcery(
        "Unquenchable Fury",
        "",
        e.lasting(e.get_emblem(emblem("Restriction", static(_minotaurs, MENACE))), 0),
    ),
    _plunder("Altar of Mogis", e.sacrifices(you, _minotaurs, 2)),
    _plunder("Massacre Totem", e.mill(7)),
    _plunder("Plundered Statue", e.draw(1, opponents)),
    _plunder("Refreshing Elixir", e.gain_life(5, opponents)),
    _plunder(
        "Vitality Salve",
        e.as_each(opponents, e.choose(creatures.in_graveyard.yours), e.to_battlefield(affected)),
    ),
)
