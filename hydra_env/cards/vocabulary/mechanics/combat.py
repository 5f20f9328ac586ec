"""Keywords that work as their creature attacks, is blocked or hits a player."""

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Counter, Effect, Selector, Static
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts as f
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import exceeds, larger_of
from hydra_env.cards.vocabulary.kinds import Line, emblem, token
from hydra_env.cards.vocabulary.mechanics.shared import (
    counted_on_triggering,
    named,
    untapped_creatures,
)
from hydra_env.cards.vocabulary.replacements import damage_becomes
from hydra_env.cards.vocabulary.rule_changes import must_block
from hydra_env.cards.vocabulary.selectors import affected, candidate, this, you
from hydra_env.cards.vocabulary.statics import unblockable_by

_ATTACKERS = s.creatures.that_are(terms.ATTACKING)
_JOINS_ATTACK = model.ARRIVES_TAPPED | model.ARRIVES_ATTACKING


def landwalk(lands: s.Noun) -> Static:
    """It can't be blocked as long as the defending player controls such a land."""
    return unblockable_by(s.creatures.where(n.there_is(lands.of(s.controller_of(candidate)))))


def rampage(number: int) -> Ability:
    """When it becomes blocked, it gets +N/+N for each blocker beyond the first."""
    bonus = n.times(number, larger_of(0, n.plus(-1, n.count(s.in_combat_with(this)))))
    return named("rampage", a.whenever(this, terms.BECOMES_BLOCKED, e.pump(this, bonus, bonus)))


def absorb(number: int) -> Static:
    """Prevent so much of the damage that each source would deal to it."""
    return damage_becomes(larger_of(0, n.plus(-number, n.that_much)), to=this, prevents=True)


def frenzy(number: int) -> Ability:
    """When it attacks and isn't blocked, it gets +N/+0."""
    return named("frenzy", a.whenever(this, terms.UNBLOCKED, e.pump(this, number, 0)))


def poisonous(number: int) -> Ability:
    """When it hits a player, they get poison counters."""
    return named(
        "poisonous", a.when_hits_player(e.put_counters(number, s.the_other, Counter.POISON))
    )


def mobilize(number: n.Number) -> Ability:
    """When it attacks, so do new 1/1 Warriors, which are sacrificed at the end step."""
    warriors = e.arriving(e.create(token("R", "Warrior", 1, 1), number), _JOINS_ATTACK)
    leave = e.at_next_end_step(affected, e.sacrifice(affected))
    return named("mobilize", a.when_attacks(warriors, leave))


def firebending(number: n.Number) -> Ability:
    """When it attacks, add red mana that lasts until end of combat."""
    fire = e.add_mana("R", number, span=model.UNTIL_END_OF_COMBAT)
    return named("firebending", a.when_attacks(fire))


def exert(what: Selector = this) -> Effect:
    """It doesn't untap in your next untap step."""
    return e.all_of(e.freeze(what, in_yours=True), e.announce("exert", you, what))


def exert_as_it_attacks(when_you_do: Ability | None = None) -> Ability:
    """You may exert it as it attacks, which may trigger an ability."""
    bonus = [e.when_you_do(when_you_do)] if when_you_do else []
    return named("exert", a.special(a.when_attacks(e.may(exert(), *bonus))))


def _provoke() -> Ability:
    provoked = emblem("Provoked", must_block(s.remembered(), s.remembered("source")))
    untap = e.untap(s.target(s.creatures, of=s.defender_of(this)))
    must = e.lasting(e.get_emblem(provoked, about=s.it), model.UNTIL_END_OF_COMBAT)
    return named("provoke", a.when_attacks(e.may(untap, must)))


def _enlist() -> Ability:
    ready = s.creatures.that_are_not(terms.FRESH), s.creatures.having(terms.HASTE)
    recruits = untapped_creatures.that_are_not(terms.TAPPED | terms.ATTACKING).either(*ready)
    bonus = e.when_you_do(a.ability_of((e.pump(this, larger_of(0, n.power_of(affected)), 0),)))
    joins = e.if_(
        n.there_is(affected), e.tap(affected), e.announce("enlist", this, affected), bonus
    )
    return named("enlist", a.special(a.when_attacks(e.choose(recruits, up_to=True), joins)))


def _myriad() -> Ability:
    copy = e.arriving(e.create_copy(this), _JOINS_ATTACK, to=affected)
    whom = e.choose(s.both(s.that, s.planeswalkers.of(s.that)))
    joins = e.may(whom, copy, e.at_end_of_combat(affected, e.exile(affected)))
    return named("myriad", a.when_attacks(e.for_each(s.opponents_but(s.defender_of(this)), joins)))


_WEAKER = _ATTACKERS.where(exceeds(n.power_of(this), n.power_of(candidate)))
_STRONGER = _ATTACKERS.where(exceeds(n.power_of(candidate), n.power_of(this)))
_LEADERS = s.players.where(exceeds(n.life_of(candidate), n.greatest(n.life_of(s.players)), by=0))
_ATTACKED = n.count(s.opponents.where(f.is_among(s.attacked_by(_ATTACKERS.yours))))

provoke, enlist, myriad = _provoke(), _enlist(), _myriad()
mentor = named(
    "mentor", a.when_attacks(e.put_counters(1, s.target(_WEAKER)), e.announce("mentor", this, s.it))
)
training = named(
    "training",
    a.whenever(
        this,
        terms.ATTACKS,
        e.put_counters(1),
        e.if_(n.at_least(1, f.noted("_got counters", this)), e.announce("train", this)),
        while_=n.there_is(_STRONGER),
    ),
)
dethrone = named("dethrone", a.whenever(this, terms.ATTACKS, e.put_counters(1), other=_LEADERS))
melee = counted_on_triggering(
    "melee", _ATTACKED, a.when_attacks(e.pump(this, f.noted("melee"), f.noted("melee")))
)
ingest = named("ingest", a.when_hits_player(e.top_cards(1, s.the_other), e.exile(affected)))
decayed: list[Line] = [
    terms.CANT_BLOCK,
    named("decayed", a.when_attacks(e.at_end_of_combat(this, e.sacrifice(affected)))),
]
