"""Keywords that give a card another way to be cast, or to reach the battlefield."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import (
    HUGE,
    NO_COST,
    Ability,
    Condition,
    Cost,
    Effect,
    Filter,
    Measure,
    Range,
    Selector,
)
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least, at_most, there_is, there_is_no, your_turn
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, equals, exceeds, not_
from hydra_env.cards.vocabulary.casting import CastingOption, afterwards, way
from hydra_env.cards.vocabulary.changes import loses_types
from hydra_env.cards.vocabulary.kinds import Line, emblem
from hydra_env.cards.vocabulary.mechanics.shared import (
    TIME,
    Price,
    free,
    has_counter,
    named,
    on_arrival,
)
from hydra_env.cards.vocabulary.rule_changes import must_attack
from hydra_env.cards.vocabulary.selectors import affected, this, you
from hydra_env.cards.vocabulary.statics import enters_with, static
from hydra_env.core import steps

unblocked = (
    s.creatures.that_are(terms.ATTACKING)
    .that_are_not(terms.BLOCKED)
    .where(f.during(steps.BLOCKERS, steps.END_OF_COMBAT))
)
_SORCERY_TIME = all_hold(
    your_turn,
    any_holds(f.during(steps.MAIN), f.during(steps.SECOND_MAIN)),
    there_is_no(s.Noun(Filter(terms.STACK)).other),
)


def _returning(noun: s.Noun, price: Price) -> Cost:
    """The price, and one of your permanents back to its owner's hand."""
    return a.paying(e.choose(noun.yours), e.to_hand(affected), price=price)


def _reductions(price: str, measure: Measure, noun: s.Noun) -> list[tuple[str, s.Noun]]:
    """Each price that is left after some of its generic mana, and who takes off just that much."""
    whole = mana(price)
    if whole.x or whole.hybrid:
        raise ValueError("it is not clear what is taken off")
    letters = "".join(filter(str.isalpha, whole.text))
    found = []
    for less in range(whole.generic + 1):
        bounds = Range(measure, less or -HUGE, less if less < whole.generic else HUGE)
        fitting = s.Noun(replace(noun.filter, ranges=(bounds,)))
        found.append((f"{whole.generic - less or ''}{letters}" or "0", fitting))
    return found


# From a hand


def emerge(price: str, host: s.Noun = s.creatures) -> list[Line]:
    """Sacrifice one of these, and pay this price less its mana value: a way for each value."""
    return [
        way("emerge", a.cost(rest, sacrifice=victim))
        for rest, victim in _reductions(price, Measure.MANA_VALUE, host)
    ]


def evoke(price: Price) -> list[Line]:
    """Cast it for this price, and it is sacrificed when it enters."""
    by_controller = e.as_each(s.controller_of(this), e.sacrifice())
    sacrifice = a.when_enters(by_controller, if_=f.is_noted("evoke"))
    return [way("evoke", price), named("evoke", sacrifice)]


def dash(price: Price) -> list[Line]:
    """Cast it for this price: it has haste, and returns to its owner's hand at the end step."""
    return [
        way("dash", price),
        static(this, terms.HASTE, as_long_as=f.is_noted("dash")),
        on_arrival("dash", e.at_next_end_step(this, e.to_hand(affected))),
    ]


def blitz(price: Price) -> list[Line]:
    """Cast it for this price: it has haste, draws a card as it dies, and is soon sacrificed."""
    return [
        way("blitz", price),
        static(this, terms.HASTE, a.when_dies(e.draw()), as_long_as=f.is_noted("blitz")),
        on_arrival("blitz", e.at_next_end_step(this, e.sacrifice(affected))),
    ]


def impending(number: int, price: Price) -> list[Line]:
    """Cast it for this price, and it is no creature until its time counters are gone."""
    waits = all_hold(f.is_noted("impending"), has_counter(TIME))
    return [
        way("impending", price),
        enters_with(number, TIME, if_=f.is_noted("impending")),
        static(this, loses_types(terms.CREATURE), as_long_as=waits),
        a.whenever(you, terms.END_STEP_BEGINS, e.put_counters(-1, this, TIME), if_=waits),
    ]


def surge(price: Price) -> CastingOption:
    """For this price, if you or a teammate has cast another spell this turn."""
    every, theirs = (f.happened(each, terms.CAST) for each in (s.spells, s.spells.of_opponents))
    return way("surge", price, condition=exceeds(every, theirs))


def spectacle(price: Price) -> CastingOption:
    """For this price, if an opponent has lost life this turn."""
    return way("spectacle", price, condition=at_least(1, f.happened(s.opponents, terms.LOSES_LIFE)))


def _hit_a_player(sources: s.Noun) -> Condition:
    return at_least(1, f.happened(sources.yours, terms.DEALS_COMBAT_DAMAGE, s.players))


def prowl(price: Price, *creature_types: str) -> CastingOption:
    """For this price, if you have hit a player this turn with one of the card's creature types."""
    return way("prowl", price, condition=_hit_a_player(s.creatures.of_type(*creature_types)))


def freerunning(price: Price) -> CastingOption:
    """For this price, if you have hit a player this turn with an Assassin or a commander."""
    commanders = s.creatures.where(at_least(1, f.commanders_among(s.candidate)))
    hit = any_holds(_hit_a_player(s.creatures.of_type("Assassin")), _hit_a_player(commanders))
    return way("freerunning", price, condition=hit)


def web_slinging(price: Price) -> CastingOption:
    """For this price, and returning a tapped creature."""
    return way("web-slinging", _returning(s.creatures.that_are(terms.TAPPED), price))


def sneak(price: Price) -> CastingOption:
    """For this price and returning an unblocked attacker, in your declare blockers step."""
    now = all_hold(your_turn, f.during(steps.BLOCKERS))
    return way("sneak", _returning(unblocked, price), flash=True, condition=now)


def ninjutsu(price: Price) -> Ability:
    """Pay and return an unblocked attacker, and this takes its place."""
    how = model.ARRIVES_TAPPED | model.ARRIVES_ATTACKING
    arrival = e.arriving(e.to_battlefield(this), how)
    return named("ninjutsu", a.activated(_returning(unblocked, price), arrival, zone=terms.HAND))


def miracle(price: Price) -> Ability:
    """If it is the first card that you draw in a turn, you may reveal it to cast it for this."""
    cast = e.when_you_do(a.ability_of((e.may_cast(this, way("miracle", price).way),)))
    is_first = equals(f.happened(you, terms.DRAWS), 1)
    drawn = a.whenever(
        you, terms.DRAWS, e.may(e.reveal(this), cast), other=this, while_=is_first, zone=terms.HAND
    )
    return named("miracle", a.special(drawn))


# From a graveyard


def escape(price: Price) -> CastingOption:
    """Cast it from your graveyard for this price."""
    return way("escape", price, zone=terms.GRAVEYARD)


def harmonize(price: str) -> list[Line]:
    """Like flashback, and you may tap a creature to pay less by its power: a way for each power."""
    helped = _reductions(price, Measure.POWER, s.creatures)
    prices: list[Price] = [price, *(a.cost(rest, tap=helper) for rest, helper in helped)]
    return [way("harmonize", each, zone=terms.GRAVEYARD, exiles=True) for each in prices]


def mayhem(price: Price | None = None) -> CastingOption:
    """Play it from your graveyard, if you have discarded it this turn."""
    discarded = at_least(1, f.happened(you, terms.DISCARDS, this))
    return way("mayhem", price, zone=terms.GRAVEYARD, condition=discarded)


def recover(price: Price) -> Ability:
    """When a creature goes to your graveyard, pay to return this from there, or else exile it."""
    payment = replace(a.unless_paid(you, price, e.exile(this)), then=(e.to_hand(this),))
    owned = s.creatures.where(f.shares("owner", this))
    return named("recover", a.whenever(owned, terms.DIES, payment, zone=terms.GRAVEYARD))


def encore(price: Price) -> Ability:
    """Exile it from your graveyard: for a turn, a hasty copy of it attacks each opponent."""
    parties = (s.only(s.remembered(), each) for each in (s.creatures, s.players))
    orders = e.get_emblem(emblem("Encore", must_attack(*parties)), about=s.both(affected, s.that))
    copies = e.for_each(s.opponents, e.keeping(2, e.create_copy(this)), e.lasting(orders, 0))
    ability = a.activated(
        replace(a.as_cost(price), exile_this=True),
        copies,
        e.for_good(s.kept(2), terms.HASTE),
        e.at_next_end_step(s.kept(2), e.sacrifice(affected)),
        as_sorcery=True,
        zone=terms.GRAVEYARD,
    )
    return named("encore", ability)


retrace = way(
    "retrace", zone=terms.GRAVEYARD, steps=e.you_choose_discard(s.lands.in_hand.of(you)).then
)
jump_start = way("jump-start", zone=terms.GRAVEYARD, steps=(e.discard(),), exiles=True)


# From exile


def madness(price: Price) -> CastingOption:
    """If you discard it, it is exiled, and you may cast it for this price."""
    return way("madness", price, zone=terms.EXILE)


def _exiled_as(designation: str, what: Selector, how: int = 0) -> Effect:
    """Exile, and note on each card the turn in which that happened."""
    return e.all_of(e.arriving(e.exile(what), how), e.note(designation, f.turn_number, affected))


def _since_an_earlier_turn(designation: str) -> Condition:
    turn = f.noted(designation, this)
    return all_hold(at_least(1, turn), exceeds(f.turn_number, turn))


def foretell(price: Price) -> list[Line]:
    """In your turn, pay {2} to exile it face down. In a later turn, cast it for this price."""
    hidden = _exiled_as("foretold", this, model.FACE_DOWN)
    action = a.activated("2", hidden, e.announce("foretell"), only_if=your_turn, zone=terms.HAND)
    return [
        named("foretell", a.special(action)),
        way("foretell", price, zone=terms.EXILE, condition=_since_an_earlier_turn("foretold")),
    ]


def plot(price: Price) -> list[Line]:
    """As a sorcery, pay this to exile it. In a later turn, cast it free as a sorcery."""
    effects = _exiled_as("plotted", this), e.announce("plot", affected)
    now = all_hold(_since_an_earlier_turn("plotted"), _SORCERY_TIME)
    return [
        named("plot", a.special(a.activated(price, *effects, as_sorcery=True, zone=terms.HAND))),
        way("plot", NO_COST, zone=terms.EXILE, condition=now),
    ]


def warp(price: Price) -> list[Line]:
    """Cast it for this price: it is exiled at the end step, to be cast in a later turn."""
    return [
        way("warp", price),
        on_arrival("warp", e.at_next_end_step(this, _exiled_as("warped", affected))),
        way("after warping", zone=terms.EXILE, condition=_since_an_earlier_turn("warped")),
    ]


def suspend(number: int, price: Price, types: int) -> list[Line]:
    """Pay to exile a card of these types with time counters. Cast it free when they are gone."""
    exile = e.arriving(e.exile(this), counters=number, kind=TIME)
    action = a.activated(price, exile, zone=terms.HAND)
    tick = e.put_counters(-1, this, TIME)
    is_last = at_most(0, f.counters_on(this, TIME))
    cast = e.may_cast(this, free("suspend"))
    haste = e.lasting(
        e.for_good(this, terms.HASTE), as_long_as=there_is(s.only(this, s.cards.yours))
    )
    return [
        named("suspend", a.special(action)),
        a.whenever(you, terms.UPKEEP_BEGINS, tick, if_=not_(is_last), zone=terms.EXILE),
        a.whenever(this, terms.LOSES_COUNTERS, cast, name=TIME, while_=is_last, zone=terms.EXILE),
        *([on_arrival("suspend", haste)] if types & terms.CREATURE else []),
    ]


rebound = afterwards(
    e.if_(
        f.is_noted("cast from hand"),
        e.exile(this),
        e.at_next_upkeep(affected, e.may_cast(affected, free("rebound")), yours=True),
    )
)
