"""Keywords that work with counters on their own permanent, or that limit its stay."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Amount, Counter, Effect, EffectKind, Measure, Static
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import (
    all_hold,
    any_holds,
    exceeds,
    not_,
    one_if,
    smaller_of,
    sum_of,
)
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.mechanics.shared import (
    TIME,
    Price,
    has_counter,
    in_play,
    named,
)
from hydra_env.cards.vocabulary.replacements import as_enters
from hydra_env.cards.vocabulary.selectors import affected, that, this, you
from hydra_env.cards.vocabulary.statics import enters_with, static

_AGE = f.counters_on(this, "AGE")
_COUNTED = (EffectKind.CHOOSE, EffectKind.DISCARD, EffectKind.LOSE_LIFE)


def _for_each_age(step: Effect) -> Effect:
    is_counted = step.kind in _COUNTED and step.amount.measure is Measure.ONE and not step.condition
    if step.what == affected and step.kind in (EffectKind.SACRIFICE, EffectKind.DISCARD):
        return step
    is_own = (step.kind, step.what) in ((EffectKind.PUT_COUNTERS, this), (EffectKind.DRAW, you))
    if not is_counted and not is_own:
        raise ValueError("that cannot be paid several times over")
    return replace(step, amount=n.times(step.amount.times, _AGE))


def cumulative_upkeep(price: Price) -> Ability:
    """Each upkeep it gets an age counter, and you pay this for each of them or sacrifice it."""
    once = a.unless_paid(you, price, e.sacrifice())
    payment = replace(once, amount=_AGE, price=tuple(map(_for_each_age, once.price)))
    upkeep = a.at_your_upkeep(e.put_counters(1, this, "AGE"), payment, if_=in_play(this))
    return named("cumulative upkeep", upkeep)


def fading(number: int) -> list[Line]:
    """It loses a fade counter each upkeep, and is sacrificed when it can't."""
    tick = e.if_(has_counter("FADE"), e.put_counters(-1, this, "FADE"), otherwise=e.sacrifice())
    return [enters_with(number, "FADE"), named("fading", a.at_your_upkeep(tick))]


def vanishing(number: int = 0) -> list[Line]:
    """It loses a time counter each upkeep, and is sacrificed when the last goes."""
    left = has_counter(TIME)
    return [
        *([enters_with(number, TIME)] if number else []),
        named("vanishing", a.at_your_upkeep(e.put_counters(-1, this, TIME), if_=left)),
        a.whenever(this, terms.LOSES_COUNTERS, e.sacrifice(), name=TIME, while_=not_(left)),
    ]


def modular(number: n.Number) -> list[Line]:
    """It enters with +1/+1 counters, which may go to an artifact creature when it dies."""
    heir = s.target(s.creatures.also(terms.ARTIFACT))
    legacy = a.when_dies(e.may(e.put_counters(n.plus_counters, heir)))
    return [enters_with(number), named("modular", legacy)]


def graft(number: int) -> list[Line]:
    """It enters with +1/+1 counters, and one may move to each other creature that enters."""
    move = e.if_(in_play(that), e.may(e.put_counters(-1), e.put_counters(1, that)))
    has_one = all_hold(in_play(this), has_counter(Counter.PLUS))
    gift = a.whenever(s.creatures.other, terms.ENTERS, move, if_=has_one)
    return [enters_with(number), named("graft", gift)]


def devour(number: int, prey: s.Noun = s.creatures) -> Static:
    """As it enters, sacrifice any number of these for so many +1/+1 counters each."""
    meal = n.count(affected)
    eat = e.sacrifices(you, prey.other, model.HUGE, up_to=True)
    return as_enters(eat, e.note("devour", meal, this), e.put_counters(n.times(number, meal)))


def amplify(number: int) -> Static:
    """As it enters, reveal cards that share a creature type with it for so many counters each."""
    kin = e.choose_any_number(s.cards.in_hand.yours.where(f.shares("creature type", this)))
    return as_enters(kin, e.reveal(), e.put_counters(n.times(number, n.count(affected))))


def tribute(number: int) -> Static:
    """As it enters, an opponent of your choice may put +1/+1 counters on it."""
    counters = replace(e.put_counters(number), by=affected)
    paid = e.may(counters, e.note("tribute", number, this), who=affected)
    return as_enters(e.choose(s.opponents), paid)


def renown(number: int) -> Ability:
    """The first time that it hits a player, it gets +1/+1 counters and becomes renowned."""
    fame = e.put_counters(number), e.note("renowned", 1, this), e.announce("renowned", this)
    unknown = not_(f.is_noted("renowned", this))
    if_there = e.if_(in_play(this), *fame)
    hit = a.whenever(this, terms.DEALS_COMBAT_DAMAGE, if_there, other=s.players, if_=unknown)
    return named("renown", hit)


def sunburst(types: int) -> Static:
    """A card of these types enters with a counter for each colour of mana spent on it."""
    return enters_with(colours_spent, Counter.PLUS if types & terms.CREATURE else Counter.CHARGE)


phasing = named(
    "phasing", a.special(a.whenever(you, terms.PERFORMS, e.phase_out(this), name="phasing"))
)
colours_spent = sum_of(*(one_if(f.is_noted(f"{letter} spent")) for letter in "WUBRG"))
bloodthirst_x = enters_with(Amount(1, Measure.DAMAGE_TAKEN, s.selector(s.opponents)))
riot = as_enters(e.one_of(e.put_counters(1), e.for_good(this, terms.HASTE)))
unleash: list[Line] = [
    as_enters(e.may(e.put_counters(1))),
    static(this, terms.CANT_BLOCK, as_long_as=has_counter(Counter.PLUS)),
]
ravenous: list[Line] = [enters_with(n.X), a.when_enters(e.draw(), if_=n.at_least(5, n.X))]
evolve = named(
    "evolve",
    a.whenever(
        s.creatures.yours,
        terms.ENTERS,
        e.put_counters(1),
        e.if_(n.at_least(1, f.noted("_got counters", this)), e.announce("evolve", this)),
        if_=any_holds(*(exceeds(stat(that), stat(this)) for stat in (n.power_of, n.toughness_of))),
    ),
)
increment = named(
    "increment",
    a.whenever(
        s.spells.yours,
        terms.CAST,
        e.put_counters(1),
        if_=all_hold(
            n.there_is(s.only(this, s.creatures)),
            exceeds(
                f.noted("mana spent", that), smaller_of(n.power_of(this), n.toughness_of(this))
            ),
        ),
    ),
)
