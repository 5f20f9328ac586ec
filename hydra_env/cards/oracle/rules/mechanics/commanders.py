"""Commanders and the command zone, and static abilities that work from a graveyard."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Condition,
    Cost,
    Filter,
    Measure,
    Scope,
    Static,
    Trigger,
)
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.spending import YOUR_COMMANDERS
from hydra_env.cards.oracle.rules.abilities.statics import checked, holding_while
from hydra_env.cards.oracle.rules.abilities.triggers import triggered_abilities
from hydra_env.cards.oracle.rules.effects.permissions import Playable
from hydra_env.cards.oracle.rules.events.parties import COMMANDER, TriggerEvent, triggers_on
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, activated, paying, special, whenever
from hydra_env.cards.vocabulary.casting import costs_less, flashback
from hydra_env.cards.vocabulary.kinds import Line, emblem
from hydra_env.cards.vocabulary.mechanics.other_ways import ninjutsu

_AT_HOME = a.there_is(s.cards.in_command_zone.where(facts.is_among(s.this)))
_IN_PLAY_OR_AT_HOME = s.both(COMMANDER, s.cards.in_command_zone.yours)
_AS_SPELL = s.spells.where(*COMMANDER.filter.where)
_COLOURS = Amount(1, Measure.DIFFERENT, s.you, name="commander colour")

G.add(
    "tally",
    "(time|times) <known> ('s|has) been cast from the command zone this game",
    lambda ref: Amount(1, Measure.COMMANDER_CASTS, ref.known),
)


@G.rule("tally", "(time|times) it's been cast from the command zone this game", fallback=True)
def _casts_of_the_spell(context: Context) -> Amount:
    spell = context.recall(lambda ref: ref.filter.zone == terms.STACK)
    return Amount(1, Measure.COMMANDER_CASTS, spell.known)


@G.rule("trigger event", "you cast your commander")
def _commander_is_cast(context: Context) -> list[Trigger]:
    return triggers_on(context, [s.selector(_AS_SPELL.yours)], TriggerEvent(terms.CAST))


G.means("use", {"cast your commander": _AS_SPELL})
G.add(
    "tally",
    "(time|times) <one who has> cast a commander from the command zone this game",
    lambda who: Amount(1, Measure.COMMANDER_CASTS, who),
)
G.means(
    "term",
    {
        "the greatest mana value (of a commander|among commanders) you own on the battlefield"
        " (or|and) in the command zone": a.greatest(a.mana_value_of(_IN_PLAY_OR_AT_HOME)),
        "the greatest mana value among your commanders": a.greatest(
            a.mana_value_of(YOUR_COMMANDERS)
        ),
    },
)
# Without a commander the number is undefined, and so cannot be paid (rule 903.4f).
G.means(
    "cost part",
    {
        "pay life equal to the number of colors in your commanders' color identity": paying(
            e.choose(s.players.yours.where(a.there_is(YOUR_COMMANDERS))), e.lose_life(_COLOURS)
        )
    },
)


@G.rule(
    "casting line", "flashback <PRICE> . ~ costs {X} less to cast this way , where x is <amount> ."
)
def _cheaper_flashback(_: Context, price: str, amount: Amount) -> list[Line]:
    is_there = a.at_least(1, facts.still_in(terms.GRAVEYARD, s.this))
    return [flashback(price), costs_less(amount, if_=is_there)]


@G.rule("playable", "your commander from the command zone")
def _waiting_commander(_: Context) -> Playable:
    return Playable(s.selector(s.cards.in_command_zone.yours), terms.COMMAND, most=1)


def _from_home(ability: Ability) -> Ability:
    """The command zone is kept in exile."""
    return replace(ability, zone=terms.EXILE, condition=_AT_HOME)


@G.rule("printed keyword", "commander ninjutsu <fixed cost>")
def _commander_ninjutsu(_: Context, price: Cost) -> list[Ability]:
    return [ninjutsu(price), _from_home(ninjutsu(price))]


G.add(
    "permanent's line",
    "<PRICE> : put ~ onto the battlefield from the command zone .",
    lambda price: [_from_home(activated(price, e.to_battlefield(s.this)))],
)
G.means("or in play", {"or on the battlefield": True})


@G.rule("triggered", "<triggers> , if ~ is in the command zone [<or in play>] , <instructions>")
def _eminence(
    context: Context, triggers: list[Trigger], in_play_too: bool | None, instruction: Instruction
) -> list[Ability]:
    is_in_play = a.at_least(1, facts.still_in(terms.BATTLEFIELD, s.this))
    abilities = triggered_abilities(context, triggers, is_in_play, None, instruction, None)
    require(not context.is_granted, "only a card has that")
    return [*(abilities if in_play_too else ()), *map(_from_home, abilities)]


@G.rule(
    "permanent's line", "as long as ~ is in your graveyard [and <condition>] , <joined statics> ."
)
def _from_the_graveyard(
    context: Context, condition: Condition | None, statics: list[Static]
) -> list[Ability]:
    """An emblem stands for the card from when it arrives there until it leaves."""
    statics = holding_while(condition, statics) if condition else statics
    others = [each for each in parts_of(statics) if isinstance(each, Filter) and each.other]
    require(Scope.THIS not in scopes_in(statics) and not others, "it is not on the battlefield")
    lines = [checked(context, each) for each in statics]
    stays = a.at_least(1, facts.still_in(terms.GRAVEYARD, s.this))
    made = e.lasting(e.get_emblem(emblem(f"{context.card.name} Emblem", *lines)), as_long_as=stays)
    return [special(whenever(s.this, terms.MOVES, made, zone=terms.GRAVEYARD))]
