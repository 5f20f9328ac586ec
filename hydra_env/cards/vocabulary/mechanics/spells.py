"""Keywords that add to the cost of a spell, or to what casting it does."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import Ability, Amount, Condition, Cost, Effect
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import Number, mana_value_of, plus, power_of, there_is
from hydra_env.cards.vocabulary.arithmetic import exceeds
from hydra_env.cards.vocabulary.casting import afterwards, anywhere, extra
from hydra_env.cards.vocabulary.changes import base_stats
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.mechanics.shared import (
    Price,
    counted_on_triggering,
    free,
    in_play,
    named,
    untapped_creatures,
)
from hydra_env.cards.vocabulary.replacements import goes_instead
from hydra_env.cards.vocabulary.selectors import affected, this

_EARLIER_SPELLS = plus(-1, f.happened(s.spells, terms.CAST))


def _when_cast(name: str, *effects: Effect, if_: Condition | None = None) -> Ability:
    return named(name, a.whenever(this, terms.CAST, *effects, if_=if_, zone=terms.STACK))


def _copied_if_paid(name: str, price: Price, *, repeats: bool = False) -> list[Line]:
    copies = e.copy_spell(this, f.noted(name) if repeats else 1)
    return [extra(name, price, repeats=repeats), _when_cast(name, copies, if_=f.is_noted(name))]


def copied_for_each(price: Cost, number: Amount) -> list[Line]:
    """Pay this too, for so many copies. The number is worked out as it is paid."""
    counted = replace(price, steps=(*price.steps, e.note("copies", number)))
    copying = _when_cast("copying", e.copy_spell(this, f.noted("copies"), new_targets=False))
    return [extra("copying", counted), replace(copying, condition=f.is_noted("copying"))]


def buyback(price: Price) -> list[Line]:
    """Pay this too, and it returns to your hand as it resolves."""
    back = goes_instead(this, terms.HAND, origin=terms.STACK)
    return [
        extra("buyback", price),
        afterwards(e.if_(f.is_noted("buyback"), e.note("bought back", 1, this))),
        anywhere(replace(back, condition=f.is_noted("bought back", s.that))),
    ]


def replicate(price: Price) -> list[Line]:
    """Pay this any number of times, for a copy each."""
    return _copied_if_paid("replicate", price, repeats=True)


def casualty(power: int) -> list[Line]:
    """Sacrifice a creature of this power or more, for a copy."""
    return _copied_if_paid("casualty", a.cost(sacrifice=s.creatures.power(power)))


def conspire(colours: int) -> list[Line]:
    """Tap two creatures that have one of the spell's colours, for a copy."""
    return _copied_if_paid("conspire", a.cost(tap=s.creatures.coloured(colours), tap_count=2))


def offspring(price: Price) -> list[Line]:
    """Pay this too, for a 1/1 copy of it."""
    young = a.when_enters(e.create_copy(this, 1, base_stats(1, 1)), if_=f.is_noted("offspring"))
    return [extra("offspring", price), named("offspring", young)]


def squad(price: Price) -> list[Line]:
    """Pay this any number of times, for a token copy each."""
    copies = a.when_enters(e.create_copy(this, f.noted("squad")), if_=f.is_noted("squad"))
    return [extra("squad", price, repeats=True), named("squad", copies)]


def teamwork(power: int) -> Line:
    """You may also tap any number of your creatures with so much power in all."""
    team = e.choose_total(untapped_creatures, power_of(s.candidate), power)
    return extra("teamwork", a.paying(team, e.tap(affected)))


def kicker_name(price: str) -> str:
    """The name under which one of a card's two kickers is noted."""
    return f"kicker {mana(price).text}"


def two_kickers(*prices: str) -> list[Line]:
    """Either or both may be paid. `noted("kicker")` counts them, but `kicked` does not hold."""
    counted = e.note("kicker", adds=True)
    return [extra(kicker_name(price), a.paying(counted, price=price)) for price in prices]


def ripple(number: int) -> Ability:
    """You may reveal your top cards, and cast those with its name free. The rest go under."""
    namesakes = s.only(s.kept(2), s.cards.where(f.shares("name", this)))
    cast = e.may_cast(namesakes, free("ripple"), number)
    shown = e.look(number), e.keeping(2, e.reveal())
    return _when_cast("ripple", e.may(*shown, cast, e.arrange(s.kept(2), bottom=True)))


def cascade_for(cast: s.Noun) -> Ability:
    """These spells of yours have cascade."""
    search = exile_until_cheaper(mana_value_of(s.that), "cascade", 2)
    return a.whenever(cast, terms.CAST, search)


def storm_for(cast: s.Noun) -> Ability:
    """These spells of yours have storm."""
    copies = a.whenever(cast, terms.CAST, e.copy_spell(s.that, f.noted("storm")))
    return counted_on_triggering("storm", _EARLIER_SPELLS, copies)


def gift(card_name: str, present: Effect) -> tuple[Line, Effect]:
    """The promise, and its keeping, in which the opponent who gets the present is "you"."""
    promise = f"gift of {card_name}"
    choice = e.note(promise, 0, s.opponents), e.choose(s.opponents), e.note(promise, 1, affected)
    given = e.as_each(s.opponents.where(f.is_noted(promise, s.candidate)), present)
    return extra("gift", a.paying(*choice)), e.all_of(given, e.announce("gift"))


def cipher(card_name: str) -> Line:
    """You may exile it encoded on a creature, whose hits then let you cast a copy."""
    link = f"encoded {card_name}"
    copy = a.when_hits_player(e.may_cast(s.remembered(link), free("cipher"), copy=True))
    encode = e.exile(this), e.remember(affected, link, s.that, adds=True), e.for_good(s.that, copy)
    choice = e.choose(s.creatures.yours, up_to=True)
    return afterwards(
        e.if_(
            there_is(s.only(this, s.cards.non(terms.TOKEN))), choice, e.for_each(affected, *encode)
        )
    )


def exile_until_cheaper(than: Number, name: str, slot: int, *uncast: Effect) -> Effect:
    """Cascade's and discover's search. The card found is kept in the slot, and all in the next."""
    cheap = s.cards.non(terms.LAND).where(exceeds(than, mana_value_of(s.candidate)))
    return e.all_of(
        e.keeping(slot, e.dig(cheap, exile=True)),
        e.keeping(slot + 1, e.keep(s.both(affected, s.the_rest))),
        e.may_cast(s.only(s.kept(slot), cheap), free(name)),
        *uncast,
        e.to_library(s.kept(slot + 1), bottom=True),
        e.to_bottom_at_random(affected),
    )


_BARGAINS = s.permanents.either(s.artifacts, s.enchantments, s.permanents.also(terms.TOKEN))

bargain = extra("bargain", a.cost(sacrifice=_BARGAINS))
cascade = _when_cast("cascade", exile_until_cheaper(mana_value_of(this), "cascade", 2))
storm = counted_on_triggering(
    "storm", _EARLIER_SPELLS, _when_cast("storm", e.copy_spell(this, f.noted("storm")))
)
gravestorm = _when_cast("gravestorm", e.copy_spell(this, f.happened(s.permanents, terms.DIES)))
demonstrate = _when_cast(
    "demonstrate",
    e.may(e.copy_spell(this), e.choose(s.opponents), e.as_each(affected, e.copy_spell(this))),
)


def demonstrate_for(cast: s.Noun) -> Ability:
    """These spells of yours have demonstrate."""
    theirs = e.as_each(affected, e.copy_spell(s.that))
    return a.whenever(cast, terms.CAST, e.may(e.copy_spell(s.that), e.choose(s.opponents), theirs))


def copied_if_paid_for(cast: s.Noun, price: Cost, only_if: Condition | None = None) -> Ability:
    """As you pay for such a spell you may pay this too, for a copy: casualty or conspire."""
    copying = a.whenever(s.kept(2), terms.CAST, e.copy_spell(s.that), while_=in_play(this))
    paid = e.all_of(e.keeping(2, e.keep(s.that)), e.watch(copying))
    offer = e.pay(s.you, "", *a.as_steps(price), then=paid)
    return a.special(a.whenever(cast, terms.PERFORMS, offer, name="being paid for", while_=only_if))
