"""Keywords by which a permanent works with another: Vehicles, Equipment, Auras and creatures."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Card, Cost, Selector, Static
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import (
    at_least,
    at_most,
    count,
    power_of,
    there_is,
    there_is_no,
    times,
    your_turn,
)
from hydra_env.cards.vocabulary.arithmetic import all_hold, equals, sum_of
from hydra_env.cards.vocabulary.casting import afterwards
from hydra_env.cards.vocabulary.changes import becomes, loses_types
from hydra_env.cards.vocabulary.kinds import Line, token
from hydra_env.cards.vocabulary.mechanics.shared import (
    Price,
    in_play,
    named,
    untapped_creatures,
)
from hydra_env.cards.vocabulary.replacements import instead_of_destruction
from hydra_env.cards.vocabulary.selectors import affected, candidate, that, this, you
from hydra_env.cards.vocabulary.statics import static

_PILOTS_BONUS = 2
_ANIMATED = becomes(types=terms.ARTIFACT | terms.CREATURE)


def pilots(verb: str, number: int) -> Static:
    """It does this, "crew" or "saddle", as though its power were so much greater."""
    if number != _PILOTS_BONUS:
        raise ValueError(f"a pilot counts for {_PILOTS_BONUS} more")
    return replace(static(this), name=f"{verb}s as though stronger")


def _boarding(verb: str, power: int) -> Cost:
    bonus = times(_PILOTS_BONUS, f.having_ability(pilots(verb, _PILOTS_BONUS).name))
    aboard = e.choose_total(untapped_creatures.other, sum_of(power_of(candidate), bonus), power)
    return a.paying(aboard, e.tap(affected), e.announce(verb, affected, this))


def crew(power: int) -> Ability:
    """Tap creatures with so much power, and it is an artifact creature until end of turn."""
    effects = e.until_end_of_turn(this, _ANIMATED), e.announce("crewed", this)
    return named("crew", a.activated(_boarding("crew", power), *effects))


def saddle(power: int) -> Ability:
    """Tap creatures with so much power as a sorcery, and it is saddled until end of turn."""
    return named(
        "saddle", a.activated(_boarding("saddle", power), become_saddled(this), as_sorcery=True)
    )


def become_saddled(what: Selector) -> model.Effect:
    """They are saddled until end of turn."""
    return e.all_of(e.note("saddled", f.turn_number, what), e.announce("saddled", what))


def is_saddled(what: Selector) -> model.Condition:
    """It has been saddled this turn."""
    return equals(f.noted("saddled", what), f.turn_number)


def equip_only(noun: s.Noun, price: Price) -> Ability:
    """Equip, for such a creature only."""
    return named("equip", a.activated(price, e.attach(s.target(noun.yours)), as_sorcery=True))


def reconfigure(price: Price) -> list[Line]:
    """Attach it to another creature, or unattach it. It is no creature while it is attached."""
    on = a.activated(price, e.attach(s.target(s.creatures.other.yours)), as_sorcery=True)
    off = a.activated(price, e.unattach(), as_sorcery=True, only_if=there_is(s.host))
    worn = static(this, loses_types(terms.CREATURE), as_long_as=there_is(s.host))
    return [named("reconfigure", on), named("reconfigure", off), worn]


def _comes_with(bearer: Card) -> Ability:
    return a.when_enters(e.create(bearer), e.attach(affected))


def champion(noun: s.Noun) -> list[Line]:
    """When it enters, sacrifice it unless you exile another of these until it leaves."""
    swap = a.paying(e.choose(noun.other.yours), e.exile(affected))
    return [
        named("champion", a.when_enters(a.unless_paid(you, swap, e.sacrifice()))),
        a.when_leaves(e.to_battlefield(s.exiled_with_this)),
    ]


def hideaway(number: int) -> Ability:
    """When it enters, exile one of your top cards face down. The others go to the bottom."""
    hide = e.arriving(e.exile(affected), model.FACE_DOWN)
    effects = e.look(number), e.choose(affected), hide, e.to_bottom_at_random(s.the_rest)
    return named("hideaway", a.when_enters(*effects))


def partner_of(what: Selector) -> Selector:
    """The creature that soulbond has paired it with."""
    return s.only(s.remembered("paired", what), s.creatures)


def _soulbond() -> list[Line]:
    single = s.creatures.yours.where(there_is_no(partner_of(candidate)))
    is_single = all_hold(in_play(this), there_is(s.only(this, single)))
    pair = e.remember(affected, "paired"), e.remember(this, "paired", affected)
    nobody = s.only(this, s.cards.other)
    mate = s.remembered("paired", this)
    part = e.remember(nobody, "paired", mate), e.remember(nobody, "paired")
    couple = s.creatures.where(f.is_among(s.both(this, mate)))
    first = a.when_enters(
        e.may(e.choose(single.other), *pair), if_=all_hold(is_single, there_is(single.other))
    )
    second = a.whenever(
        s.creatures.other.yours,
        terms.ENTERS,
        e.may(e.keep(that), *pair),
        if_=all_hold(is_single, in_play(that), there_is(s.only(that, single))),
    )
    is_broken = all_hold(there_is(mate), at_most(1, count(couple.yours)))
    return [
        named("soulbond", first),
        second,
        a.special(a.whenever(couple, terms.STOLEN, *part)),
        a.special(a.whenever(this, terms.STATE, *part, while_=is_broken)),
    ]


def _haunting(card: Selector) -> model.Effect:
    victim = s.target(s.creatures)
    return e.all_of(e.exile(card), e.remember(affected, "haunted by", victim, adds=True))


_RESOLVED = s.spells.where(f.is_noted("resolved", candidate))
haunt = named("haunt", a.when_dies(_haunting(s.card_of(this))))
haunt_after_resolving: list[Line] = [
    afterwards(e.note("resolved", 1, this)),
    named(
        "haunt",
        a.whenever(this, terms.MOVES, _haunting(this), other=_RESOLVED, zone=terms.GRAVEYARD),
    ),
]
haunted = s.creatures.where(
    at_least(1, f.sharing(this, "identity", s.remembered("haunted by", candidate)))
)
soulbond = _soulbond()
for_mirrodin = _comes_with(token("R", "Rebel", 2, 2))
job_select = _comes_with(token("", "Hero", 1, 1))
living_metal = static(this, _ANIMATED, as_long_as=your_turn)
umbra_armor = instead_of_destruction(s.host, e.destroy(this))
# It is announced before the sacrifice, so that a creature hears that it exploits itself.
_PREY, _SACRIFICE = e.sacrifices(you, s.creatures, up_to=True).then
exploit = named(
    "exploit",
    a.when_enters(
        _PREY,
        e.if_(all_hold(there_is(affected), in_play(this)), e.announce("exploit", this, affected)),
        _SACRIFICE,
    ),
)
