"""Life totals, turns and phases, emblems, and winning and losing."""

import re

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Card, Effect, Measure, Selector
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.effects.tokens import Lines
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import life_of, times
from hydra_env.cards.vocabulary.arithmetic import any_holds, difference, exceeds, sum_of
from hydra_env.cards.vocabulary.changes import base_power, base_toughness
from hydra_env.cards.vocabulary.facts import during, noted, still_in
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.core import steps


def _set_life(who: Selector, total: Amount) -> Effect:
    """The player gains or loses the difference (rule 119.5)."""
    life = life_of(who)
    losing = e.lose_life(difference(life, total), who)
    return e.if_(exceeds(total, life), e.gain_life(difference(total, life), who), otherwise=losing)


@G.rule("action", "<owning> life total becomes [equal to] (<number>|<amount>)")
def _life_becomes(_: Context, who: Ref, number: Amount | None, amount: Amount | None) -> Effect:
    total = number or amount
    assert total is not None
    if who.is_single:
        return _set_life(who.known, total)
    return e.all_of(e.note("life", total), e.as_each(who.known, _set_life(s.you, noted("life"))))


@G.rule("action", "it becomes equal to <amount>")
def _it_becomes(context: Context, total: Amount) -> Effect:
    is_life = re.search(r"[Ii]f your life total is [^,.]*, it becomes equal to", context.text)
    require(is_life and context.actor is None, "it is not clear what is meant")
    return _set_life(s.you, total)


@G.rule("action", "double <owning> life total")
def _double_life(_: Context, who: Ref) -> Effect:
    return _set_life(who.single().known, times(2, life_of(who.known)))


def _exchanging(*totals: tuple[Selector, Amount], also: tuple[Effect, ...] = ()) -> Effect:
    """These players get these life totals. None does if one could not gain life (rule 119.7).

    Their present totals are noted as "life 0" and "life 1".
    """
    gains = [e.gain_life(difference(total, life_of(who)), who) for who, total in totals]
    losses = [
        e.lose_life(difference(noted(f"life {at}"), total), who)
        for at, (who, total) in enumerate(totals)
    ]
    return e.pay(s.you, "", *gains, then=e.all_of(*also, *losses), mandatory=True)


@G.rule("action", "exchange life totals with <one player>")
def _exchange_life(_: Context, who: Ref) -> Effect:
    theirs = who.single().known
    return e.all_of(
        e.note("life 0", life_of(s.you)),
        e.note("life 1", life_of(theirs)),
        _exchanging((s.you, noted("life 1")), (theirs, noted("life 0"))),
    )


@G.rule("action", "exchange <owning> life total with <its> <measure>")
def _exchange_with_stat(_: Context, who: Ref, ref: Ref, measure: Measure) -> Effect:
    require(measure in (Measure.POWER, Measure.TOUGHNESS), "that cannot be set")
    what, whose = ref.in_play, who.single().known
    becomes = base_power if measure is Measure.POWER else base_toughness
    return e.repeat(
        still_in(terms.BATTLEFIELD, what),
        e.note("life", sum_of(Amount(1, measure, what))),  # in a sum, a stat may be negative
        e.note("life 0", life_of(whose)),
        _exchanging((whose, noted("life")), also=(e.for_good(what, becomes(noted("life 0"))),)),
    )


add_player_action("win the game", e.win)
add_player_action("lose the game", e.lose)
G.means("action", {"the game is a draw": e.draw_the_game})


@G.rule("emblem", "an emblem with <token abilities>")
def _emblem(context: Context, abilities: Lines) -> Card:
    lines = [line for ability in abilities for line in ability]
    require(not any(isinstance(line, int) for line in lines), "an emblem has no keywords")
    return emblem(f"{context.card.name} Emblem", *lines)


add_player_action("get <emblem>", e.get_emblem)

# Turns and phases

add_player_action(
    "take <COUNT> extra turns after this one", lambda n, who: e.repeat(n, e.extra_turn(who))
)
G.means(
    "skipped",
    {
        "turn": "skips turn",
        "untap step": "skips untap",
        "draw step": "skips draw",
        "combat phase": "skips combat",
    },
)
add_player_action(
    "skip (your|their) next <skipped>", lambda name, who: e.note(name, 1, who, adds=True)
)
add_player_action(
    "skip (your|their) next <number> turns", lambda n, who: e.note("skips turn", n, who, adds=True)
)

_IN_COMBAT = (
    terms.ATTACKS
    | terms.ATTACKS_ALONE
    | terms.DECLARES_ATTACK
    | terms.COMBAT_BEGINS
    | terms.COMBAT_ENDS
    | terms.DEALS_COMBAT_DAMAGE
    | terms.DEALS_COMBAT_TOTAL
)


@G.rule(
    "action",
    "after this [combat] phase, there (is|'s) an additional combat phase",
    "there (is|'s) an additional combat phase after this [combat] phase",
)
def _extra_combat(context: Context) -> Effect:
    is_timed = context.is_spell and re.search(
        "Cast this spell only during (combat|the declare)", context.text
    )
    require(
        is_timed or (context.events and not context.events & ~_IN_COMBAT), "it may not be in combat"
    )
    return e.note("extra combats", 1, s.active_player, adds=True)


@G.rule(
    "action",
    "after this main phase, there (is|'s) an additional combat phase followed by an additional"
    " main phase",
)
def _extra_combat_and_main(_: Context) -> Effect:
    in_main = any_holds(during(steps.MAIN), during(steps.SECOND_MAIN))
    return e.if_(in_main, e.note("extra combats and mains", 1, s.active_player, adds=True))
