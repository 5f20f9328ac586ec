"""Keyword abilities and keyword actions that are written with other words of the vocabulary."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Effect, Selector
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import (
    activated,
    cost,
    tap_for,
    when_attacks,
    when_dies,
    when_enters,
    whenever,
)
from hydra_env.cards.vocabulary.amounts import (
    Number,
    at_most,
    plus_counters,
    that_much,
    there_is,
    there_is_no,
)
from hydra_env.cards.vocabulary.changes import becomes
from hydra_env.cards.vocabulary.kinds import artifact, token
from hydra_env.cards.vocabulary.selectors import affected, this

_TOKEN_ABILITIES = {
    "Treasure": tap_for(*"WUBRG", price=cost("T", sacrifice=this)),
    "Gold": tap_for(*"WUBRG", price=cost(sacrifice=this)),
    "Food": activated(cost("2, T", sacrifice=this), e.gain_life(3)),
    "Clue": activated(cost("2", sacrifice=this), e.draw()),
    "Blood": activated(cost("1, T", sacrifice=this, discard=1), e.draw()),
    "Mutagen": activated(
        cost("1, T", sacrifice=this), e.put_counters(1, s.target(s.creatures)), as_sorcery=True
    ),
}
PREDEFINED_TOKENS = {
    name: replace(artifact(name, "", ability, also=terms.TOKEN), subtypes=(name,))
    for name, ability in _TOKEN_ABILITIES.items()
}
"""The artifact tokens that the rules define (rule 111.10), by name."""

echo, ward = a.echo, a.ward  # programs find them here too
battle_cry = when_attacks(e.pump(s.creatures.other.that_are(terms.ATTACKING), 1, 0))
extort = whenever(
    s.spells.yours,
    terms.CAST,
    e.may_pay("{W/B}", e.lose_life(1, s.opponents), e.gain_life(that_much)),
)
living_weapon = when_enters(e.create(token("B", "Phyrexian Germ", 0, 0)), e.attach(affected))


def afflict(number: int) -> Ability:
    """When this becomes blocked, the defending player loses life."""
    return whenever(this, terms.BECOMES_BLOCKED, e.lose_life(number, s.defender_of(this)))


def afterlife(number: int) -> Ability:
    """When this dies, create 1/1 Spirits with flying."""
    return when_dies(e.create(token("WB", "Spirit", 1, 1, terms.FLYING), number))


def annihilator(number: int) -> Ability:
    """When this attacks, the defending player sacrifices permanents."""
    return when_attacks(e.sacrifices(s.defender_of(this), s.permanents, number))


def bushido(number: int) -> Ability:
    """When this blocks or becomes blocked, it gets +N/+N until end of turn."""
    return whenever(this, terms.BLOCKS | terms.BECOMES_BLOCKED, e.pump(this, number, number))


def fabricate(number: int) -> Ability:
    """When this enters, put +1/+1 counters on it or create Servos: Servos if it has left."""
    servos = e.create(token("", "Servo", 1, 1, also=terms.ARTIFACT), number)
    choice = replace(e.may(e.put_counters(number)), otherwise=(servos,))
    return when_enters(e.choose(this), e.if_(there_is(affected), choice, otherwise=servos))


def outlast(price: str) -> Ability:
    """Tap for a +1/+1 counter, as a sorcery."""
    return activated(f"{price}, T", e.put_counters(1), as_sorcery=True)


def soulshift(number: int) -> Ability:
    """When this dies, a Spirit of up to this mana value may come back to your hand."""
    spirits = s.cards.of_type("Spirit").mana_value(most=number).in_graveyard.yours
    return when_dies(e.may(e.to_hand(s.target(spirits))))


def adapt(number: Number) -> Effect:
    """Put +1/+1 counters on this, if it has none."""
    return e.if_(at_most(0, plus_counters), e.put_counters(number))


def amass(kind: str, number: Number) -> Effect:
    """Put +1/+1 counters on an Army of this kind, after creating one if you have none."""
    armies = s.creatures.of_type("Army").yours
    return e.all_of(
        e.if_(there_is_no(armies), e.create(token("B", f"{kind} Army", 0, 0))),
        e.choose(armies),
        e.put_counters(number, affected),
        e.for_good(s.only(affected, s.cards.not_of_type(kind)), becomes(kind)),
    )


def explore(creature: Selector) -> Effect:
    """Reveal your top card. A land goes to your hand; otherwise the creature gets a counter."""
    grow = e.all_of(
        e.put_counters(1, creature), e.if_(there_is(affected), e.may(e.to_graveyard(affected)))
    )
    outcome = e.if_(there_is(s.only(affected, s.lands)), e.to_hand(affected), otherwise=grow)
    return e.all_of(e.look(1), e.reveal(), outcome, e.announce("explore", creature))


def connive(creature: Selector) -> Effect:
    """Draw and discard. If that was no land, the creature gets a +1/+1 counter."""
    is_spell = there_is(s.only(affected, s.cards.non(terms.LAND)))
    discard = e.you_choose_discard(s.selector(s.cards.in_hand.yours))
    grow = e.if_(is_spell, e.put_counters(1, creature))
    return e.all_of(e.draw(), discard, grow, e.announce("connive", creature))


def surveil(number: Number) -> Effect:
    """Choose the top cards that go to your graveyard, then the order of the others."""
    chosen = e.choose(affected, number, up_to=True)
    placed = e.to_graveyard(affected), e.arrange(s.the_rest)
    return e.all_of(e.look(number), chosen, *placed, e.announce("surveil"))
