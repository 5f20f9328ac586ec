"""Effects that only note something, for later effects and other abilities to ask about."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import figure
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import does
from hydra_env.cards.model import Effect, EffectKind, Intent, Selector
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.effects.definition import define, effect_on
from hydra_env.cards.vocabulary.selectors import Selection, selector, this, you


def _keep_words(writer: EffectWriter, effect: Effect) -> str:
    text = f"consider {writer.name(effect.what)}"
    if not effect.into:
        writer.call_affected("what was considered")
    return text


@define(EffectKind.KEEP, _keep_words)
def keep(what: Selection) -> Effect:
    """These are now `affected`. With `keeping`, they are only kept."""
    return effect_on(EffectKind.KEEP, what)


def keeping(slot: int, effect: Effect) -> Effect:
    """The effect, after which `affected` is added to `kept(slot)`.

    Slot 1 starts with what the cost has left as `affected`.
    """
    return replace(effect, into=slot)


_NOTE_WORDS: Final[dict[str, Callable[[str, str], str]]] = {
    "odd chosen": lambda number, _: "choose odd" if number == "1" else "choose even",
    "villainous choice": lambda _, __: "a villainous choice is faced",
    "planeswalk": lambda _, __: "planeswalk, which does nothing in a game without planes",
    "chaos": lambda _, __: "chaos ensues, which does nothing in a game without planes",
    "no battles": lambda _, __: "destroy all battles",
    "cast with counters": lambda number, on: f"have {number} more +1/+1 counters enter{on}",
}


def _note_words(writer: EffectWriter, effect: Effect) -> str:
    on = f" on {writer.name(effect.what)}" if effect.what else ""
    more = " more" if effect.how & model.ADDS else ""
    if effect.name.startswith("choice of "):
        return f"choose {effect.name.removeprefix('choice of ')}"
    if effect.name == "card type" and effect.amount.times in terms.TYPE_NAMES:
        return f"choose {terms.TYPE_NAMES[effect.amount.times].lower()}"
    if effect.name in _NOTE_WORDS:
        return _NOTE_WORDS[effect.name](figure(effect.amount), on)
    return f'note {figure(effect.amount)}{more} as "{effect.name}"{on}'


def _note_intent(effect: Effect, _: bool) -> Intent:
    return Intent.HARM if effect.name.startswith("skips") else Intent.EITHER


@define(EffectKind.NOTE, _note_words, (), _note_intent)
def note(
    name: str, number: Number = 1, on: Selection | None = None, *, adds: bool = False
) -> Effect:
    """Note a number on objects or players, or else on this spell or ability, for `noted`.

    An object loses its notes when it changes zone. On the spell, "x" and "that much" set those
    amounts. The engine heeds these on a player, and counts them down: "skips turn", "skips untap",
    "skips draw" and "skips combat"; and for the active player in this turn, "extra combats" (each
    after this combat) and "extra combats and mains" (each after the second main phase).
    """
    what = None if on is None else selector(on)
    return Effect(
        EffectKind.NOTE, what=what, amount=amount(number), how=model.ADDS * adds, name=name
    )


def _remember_words(writer: EffectWriter, effect: Effect) -> str:
    role = f' as "{effect.name}"' * bool(effect.name) + " too" * bool(effect.how & model.ADDS)
    return does(writer.name(effect.by), f"remember {writer.name(effect.what)}{role}")


@define(EffectKind.REMEMBER, _remember_words)
def remember(what: Selection, name: str = "", by: Selector = this, *, adds: bool = False) -> Effect:
    """Note objects or players on a permanent or a card, for `remembered`, in place of others."""
    return effect_on(EffectKind.REMEMBER, what, by=by, name=name, how=model.ADDS * adds)


def _announce_words(writer: EffectWriter, effect: Effect) -> str:
    other = f" with {writer.name(effect.to)}" if effect.to else ""
    size = f" for {figure(effect.amount)}" * (effect.amount != model.ZERO)
    return f'that counts as "{effect.name}" by {writer.name(effect.what)}{other}{size}'


@define(EffectKind.ANNOUNCE, _announce_words)
def announce(
    name: str, who: Selection = you, other: Selector | None = None, number: Number = 0
) -> Effect:
    """The event PERFORMS, with this name, for each of these subjects.

    The engine itself announces "scry", "search" (of their own library), "shuffle", "roll" (with
    the result), "crime" and "copy" (the other is the copy of a spell) for a player, and
    "transform", "turn face up", "attach" (the other is the host) and "countered" for an object.
    """
    return effect_on(EffectKind.ANNOUNCE, who, number, name=name, to=other)
