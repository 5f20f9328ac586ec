"""Keyword actions. One that keeps objects is told the first of the slots that it may use."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import HUGE, Cost, Counter, Effect, Selector, Static
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.arithmetic import (
    all_hold,
    any_holds,
    difference,
    exceeds,
    not_,
    one_if,
    over,
    sum_of,
)
from hydra_env.cards.vocabulary.casting import way
from hydra_env.cards.vocabulary.changes import base_stats, becomes
from hydra_env.cards.vocabulary.kinds import artifact, emblem, token
from hydra_env.cards.vocabulary.mechanics.shared import TIME, has_counter, in_play
from hydra_env.cards.vocabulary.mechanics.spells import exile_until_cheaper
from hydra_env.cards.vocabulary.rule_changes import may_play, must_attack
from hydra_env.cards.vocabulary.selectors import affected, candidate, this, you

INCUBATOR = replace(
    artifact("Incubator", "", a.activated("2", e.transform()), also=terms.TOKEN),
    subtypes=("Incubator",),
    other_face=token("", "Phyrexian", 0, 0, also=terms.ARTIFACT),
)


def monstrosity(number: Number) -> Effect:
    """Unless this is monstrous, it gets +1/+1 counters and becomes so."""
    return e.if_(
        not_(f.is_noted("monstrous", this)),
        e.put_counters(number),
        e.note("monstrous", 1, this),
        e.announce("monstrous", this, number=number),
    )


def bolster(number: Number) -> Effect:
    """Put +1/+1 counters on a creature with the least toughness among yours."""
    frailty = difference(HUGE // 2, n.toughness_of(candidate))
    is_frailest = exceeds(frailty, over(s.creatures.yours, frailty, most=True), by=0)
    return e.all_of(
        e.choose(s.creatures.yours.where(is_frailest)), e.put_counters(number, affected)
    )


def blight(number: Number) -> Effect:
    """Put -1/-1 counters on a creature of yours, which is then `affected`."""
    return e.all_of(e.choose(s.creatures.yours), e.put_counters(number, affected, Counter.MINUS))


def endure(what: Selector, number: Number) -> Effect:
    """Put +1/+1 counters on a permanent of yours, or create a Spirit of that size."""
    if isinstance(number, int) or number.measure is model.Measure.ONE:
        size = n.amount(number).times
        spirit = e.create(token("W", "Spirit", size, size))
    else:
        sized = e.create_with(token("W", "Spirit", 0, 0), 1, base_stats(number, number))
        spirit = e.if_(n.at_least(1, number), sized)
    return e.if_(in_play(what), e.one_of(e.put_counters(number, what), spirit), otherwise=spirit)


def incubate(number: Number, times: Number = 1) -> Effect:
    """Create Incubators with so many +1/+1 counters, one after the other."""
    counters = e.put_counters(f.noted("incubate"), affected)
    once = replace(e.create(INCUBATOR), then=(counters,))
    each = once if times == 1 else e.repeat(times, e.announce("incubate"), once)
    return e.all_of(e.note("incubate", number), each)


def goaded(what: s.Selection) -> Static:
    """These attack each combat if able, and a player other than you if able."""
    return replace(must_attack(what, s.players.not_yours), name="goaded")


def goad(what: Selector) -> Effect:
    """These are goaded until your next turn."""
    mark = e.get_emblem(emblem("Goad", goaded(s.remembered())), about=what)
    return e.lasting(mark, model.UNTIL_YOUR_NEXT_TURN)


def detain(what: Selector) -> Effect:
    """Until your next turn these can't attack or block, and their abilities can't be activated."""
    held = e.for_good(what, terms.CANT_ATTACK | terms.CANT_BLOCK | terms.CANT_ACTIVATE)
    return e.lasting(held, model.UNTIL_YOUR_NEXT_TURN)


def suspect(what: Selector) -> Effect:
    """These have menace and can't block, while they are noted as "suspected"."""
    change = e.for_good(what, terms.MENACE | terms.CANT_BLOCK)
    while_suspected = e.lasting(change, as_long_as=f.is_noted("suspected", candidate))
    return e.all_of(e.note("suspected", 1, what), while_suspected)


def discover(number: Number, slot: int) -> Effect:
    """Find a nonland card of up to this mana value, to cast free or to keep. It uses two slots."""
    limit = f.noted("discover")
    search = exile_until_cheaper(n.plus(1, limit), "discover", slot, e.to_hand(s.kept(slot)))
    return e.all_of(e.note("discover", number), search, e.announce("discover", number=limit))


def clash(slot: int) -> Effect:
    """Clash with an opponent, who is kept in the first of three slots. "won clash" is noted."""
    rival, mine, theirs = (s.kept(slot + at) for at in range(3))

    def beats(one: Selector, other: Selector) -> model.Condition:
        is_higher = exceeds(n.mana_value_of(one), n.mana_value_of(other))
        return all_hold(n.there_is(one), any_holds(is_higher, n.there_is_no(other)))

    bury = e.if_(n.there_is(affected), e.may(e.arrange(affected, bottom=True)))
    return e.all_of(
        e.keeping(slot, e.choose(s.opponents)),
        e.top_cards(1),
        e.keeping(slot + 1, e.reveal()),
        e.top_cards(1, rival),
        e.keeping(slot + 2, e.reveal()),
        e.note("won clash", one_if(beats(mine, theirs))),
        e.note("lost clash", one_if(beats(theirs, mine))),
        e.as_each(s.both(you, rival), e.look(1), bury),
        e.announce("clash", s.both(you, rival)),
        e.if_(f.is_noted("won clash"), e.announce("win clash")),
        e.if_(f.is_noted("lost clash"), e.announce("win clash", rival)),
    )


def earthbend(land: Selector, number: Number, slot: int) -> Effect:
    """A land becomes a creature with +1/+1 counters, and comes back if it dies or is exiled."""
    ways = [f.happened(s.that, terms.LEAVES, name=zone) for zone in ("graveyard", "exile")]
    back = e.to_battlefield(s.card_of(s.that), tapped=True, yours=True)
    returning = a.whenever(s.kept(slot), terms.LEAVES, back, while_=n.at_least(1, sum_of(*ways)))
    return e.all_of(
        e.note("earthbend", number),
        e.for_good(land, becomes(types=terms.CREATURE), base_stats(0, 0), terms.HASTE),
        e.put_counters(f.noted("earthbend"), land),
        e.keeping(slot, e.keep(land)),
        e.watch(returning, model.FOR_GOOD),
        e.announce("earthbend"),
    )


def airbend(what: Selector) -> Effect:
    """Exile these. Their owners may cast them for {2} while they stay exiled."""
    permission = emblem("Airbent", may_play(s.remembered(), way("airbend", "2"), lands=False))
    return e.all_of(
        e.exile(what),
        e.if_(n.there_is(affected), e.announce("airbend")),
        e.for_each(affected, e.get_emblem(permission, s.owner_of(s.that), about=s.that)),
    )


def collect_evidence(number: Number) -> Cost:
    """Exile cards with so much mana value in all from your graveyard."""
    cards = e.choose_total(s.cards.in_graveyard.yours, n.mana_value_of(candidate), number)
    return a.paying(cards, e.exile(affected), e.announce("collect evidence"))


def _forage() -> Effect:
    graveyard, foods = s.cards.in_graveyard.yours, s.permanents.of_type("Food")
    has_cards, has_food = n.at_least(3, n.count(graveyard)), n.there_is(foods.yours)
    dig, eat = e.all_of(e.choose(graveyard, 3), e.exile(affected)), e.sacrifices(you, foods)
    return e.all_of(
        e.choose(s.players.yours.where(any_holds(has_cards, has_food))),  # so a cost can be tested
        e.if_(has_food, e.if_(has_cards, e.one_of(dig, eat), otherwise=eat), otherwise=dig),
        e.announce("forage"),
    )


forage = _forage()  # only as a cost
_TIMED = s.cards.yours.where(has_counter(TIME, candidate))
_SUSPENDED = _TIMED.in_exile.where(n.at_least(1, f.having_ability("suspend")))

proliferate = e.all_of(
    e.choose_any_number(s.permanents.and_players.where(has_counter(Counter.ANY, candidate))),
    e.put_counters(1, affected, Counter.EACH),
    e.announce("proliferate"),
)
populate = e.all_of(e.choose(s.creatures.also(terms.TOKEN).yours), e.create_copy(affected))
learn = e.pay(you, "", e.discard(), then=e.draw())  # no game has a sideboard to take a Lesson from
time_travel = e.for_each(
    s.both(_TIMED, _SUSPENDED),
    e.may(e.one_of(e.put_counters(1, s.that, TIME), e.put_counters(-1, s.that, TIME))),
)
