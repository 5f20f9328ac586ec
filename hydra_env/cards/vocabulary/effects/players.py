"""Effects on players and on the game: life, drawing, discarding, mana and turns."""

from dataclasses import replace

from hydra_env.cards import model
from hydra_env.cards.english.amounts import figure, some
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.mana import mana
from hydra_env.cards.model import HUGE, Amount, Effect, EffectKind, Selector
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.effects.definition import (
    HARM,
    HELP,
    FeatureValues,
    at_strength,
    define,
    effect_on,
    mana_features,
    player_does,
    typical_size,
)
from hydra_env.cards.vocabulary.effects.flow import all_of, choose
from hydra_env.cards.vocabulary.selectors import Selection, affected, you


@define(
    EffectKind.GAIN_LIFE, player_does("gain {number} life"), ("does: gain life", "role: life"), HELP
)
def gain_life(number: Number, who: Selection = you) -> Effect:
    """Gain life."""
    return effect_on(EffectKind.GAIN_LIFE, who, number)


@define(
    EffectKind.LOSE_LIFE, player_does("lose {number} life"), ("does: lose life", "role: hurt"), HARM
)
def lose_life(number: Number, who: Selection = you) -> Effect:
    """Lose life. `that_much` is then the total lost."""
    return effect_on(EffectKind.LOSE_LIFE, who, number)


@define(EffectKind.DRAW, player_does("draw {cards}"), ("does: draw", "role: cards"), HELP)
def draw(number: Number = 1, who: Selection = you) -> Effect:
    """Draw cards. With `keeping`, they are kept, and `affected` is left alone."""
    return effect_on(EffectKind.DRAW, who, number)


def _discard_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.amount == model.ZERO:
        return writer.fill("its owner discards {what}", effect)
    return writer.player_does(effect.what, f"discard {some(effect.amount, 'card')}")


@define(
    EffectKind.DISCARD,
    _discard_words,
    ("does: discard", "role: hindrance"),
    HARM,
    suffixes={model.AT_RANDOM: " at random"},
)
def discard(number: Number = 1, who: Selection = you, *, at_random: bool = False) -> Effect:
    """Each of these players discards cards of their choice, or at random. `who` may be the cards.

    It leaves `affected` alone. With `keeping`, the cards that they become are kept.
    """
    return effect_on(EffectKind.DISCARD, who, number, how=model.AT_RANDOM * at_random)


def discard_hand(who: Selection = you) -> Effect:
    """Discard all cards."""
    return discard(HUGE, who)


def you_choose_discard(what: Selector) -> Effect:
    """You choose one of these revealed cards, and its owner discards it."""
    return all_of(replace(choose(what), how=model.TO_DISCARD), discard(0, affected))


def _add_mana_words(writer: EffectWriter, effect: Effect) -> str:
    often = "" if effect.amount == Amount(1) else f" {figure(effect.amount)} times"
    return writer.player_does(effect.what, f"add {effect.mana.text}{often}")


def _add_mana_features(effect: Effect, _: Selector | None) -> FeatureValues:
    yield from at_strength(effect, "does: add mana", "role: mana")
    yield from mana_features(effect.mana.colours, effect.mana.value * typical_size(effect.amount))


@define(
    EffectKind.ADD_MANA,
    _add_mana_words,
    _add_mana_features,
    HELP,
    suffixes={
        model.THIS_TURN: ", which lasts until end of turn",
        model.UNTIL_END_OF_COMBAT: ", which lasts until end of combat",
    },
)
def add_mana(letters: str, number: Number = 1, *, span: int = 0) -> Effect:
    """A spell or triggered ability adds mana: `add_mana("BBB")`. For a choice, use `one_of`.

    With the `span` THIS_TURN or UNTIL_END_OF_COMBAT, it is not lost as steps end.
    """
    return effect_on(EffectKind.ADD_MANA, you, number, mana=mana(letters), how=span)


def _extra_land_words(writer: EffectWriter, effect: Effect) -> str:
    return f"{writer.name(effect.what)} may play {some(effect.amount, 'additional land')} this turn"


@define(
    EffectKind.EXTRA_LAND,
    _extra_land_words,
    ("does: extra land", "role: mana"),
    HELP,
)
def extra_land(number: int = 1) -> Effect:
    """You may play additional lands this turn."""
    return effect_on(EffectKind.EXTRA_LAND, you, number)


@define(
    EffectKind.EXTRA_TURN,
    player_does("take an extra turn after this one"),
    ("does: extra turn", "role: cards"),
    HELP,
)
def extra_turn(who: Selection = you) -> Effect:
    """Take an extra turn after this one."""
    return effect_on(EffectKind.EXTRA_TURN, who)


@define(
    EffectKind.FORBID_CASTING,
    player_does("can't cast spells until your next turn"),
    ("does: forbid casting", "role: hindrance"),
    HARM,
)
def forbid_casting(who: Selection) -> Effect:
    """These players can't cast spells until your next turn."""
    return effect_on(EffectKind.FORBID_CASTING, who)


define(EffectKind.DRAW_GAME, "the game is a draw", ("does: draw game",))
draw_the_game = Effect(EffectKind.DRAW_GAME)

define(
    EffectKind.SUBGAME,
    "play a subgame with the libraries. All but its winners lose half their life",
    ("does: subgame",),
)
subgame = Effect(EffectKind.SUBGAME)
