"""Keyword abilities and keyword actions that stand for other words of the vocabulary."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Effect, Selector
from hydra_env.cards.vocabulary import effects as e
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
from hydra_env.cards.vocabulary.selectors import (
    affected,
    cards,
    creatures,
    defender_of,
    lands,
    only,
    opponents,
    permanents,
    selector,
    spells,
    target,
    the_rest,
    this,
)


def _trinket(kind: str, ability: Ability) -> Card:
    return replace(artifact(kind, "", ability, also=terms.TOKEN), subtypes=(kind,))


PREDEFINED_TOKENS = {
    card.name: card
    for card in (
        _trinket("Treasure", tap_for(*"WUBRG", price=cost("T", sacrifice=this))),
        _trinket("Gold", tap_for(*"WUBRG", price=cost(sacrifice=this))),
        _trinket("Food", activated(cost("2, T", sacrifice=this), e.gain_life(3))),
        _trinket("Clue", activated(cost("2", sacrifice=this), e.draw())),
        _trinket("Blood", activated(cost("1, T", sacrifice=this, discard=1), e.draw())),
        _trinket(
            "Mutagen",
            activated(
                cost("1, T", sacrifice=this), e.put_counters(1, target(creatures)), as_sorcery=True
            ),
        ),
    )
}
"""The artifact tokens that the rules define."""

battle_cry = when_attacks(e.pump(creatures.other.that_are(terms.ATTACKING), 1, 0))
extort = whenever(
    spells.yours, terms.CAST, e.may_pay("{W/B}", e.lose_life(1, opponents), e.gain_life(that_much))
)
living_weapon = when_enters(e.create(token("B", "Phyrexian Germ", 0, 0)), e.attach(affected))


def afflict(number: int) -> Ability:
    """When this becomes blocked, the defending player loses life."""
    return whenever(this, terms.BECOMES_BLOCKED, e.lose_life(number, defender_of(this)))


def afterlife(number: int) -> Ability:
    """When this dies, it leaves flying Spirits."""
    return when_dies(e.create(token("WB", "Spirit", 1, 1, terms.FLYING), number))


def annihilator(number: int) -> Ability:
    """When this attacks, the defending player sacrifices permanents."""
    return when_attacks(e.sacrifices(defender_of(this), permanents, number))


def bushido(number: int) -> Ability:
    """When this blocks or becomes blocked, it grows for the turn."""
    return whenever(this, terms.BLOCKS | terms.BECOMES_BLOCKED, e.pump(this, number, number))


def fabricate(number: int) -> Ability:
    """Counters, or else Servos. A creature that has left can take no counters."""
    servos = e.create(token("", "Servo", 1, 1, also=terms.ARTIFACT), number)
    choice = replace(e.may(e.put_counters(number)), otherwise=(servos,))
    return when_enters(e.choose(this), e.if_(there_is(affected), choice, otherwise=servos))


def outlast(price: str) -> Ability:
    """Tap for a +1/+1 counter, as a sorcery."""
    return activated(f"{price}, T", e.put_counters(1), as_sorcery=True)


def soulshift(number: int) -> Ability:
    """When this dies, a Spirit of up to this mana value may come back to your hand."""
    spirits = cards.of_type("Spirit").mana_value(most=number).in_graveyard.yours
    return when_dies(e.may(e.to_hand(target(spirits))))


def adapt(number: Number) -> Effect:
    """+1/+1 counters, if this has none."""
    return e.if_(at_most(0, plus_counters), e.put_counters(number))


def amass(kind: str, number: Number) -> Effect:
    """Counters for an Army of this kind, which is made if you have none."""
    armies = creatures.of_type("Army").yours
    return e.all_of(
        e.if_(there_is_no(armies), e.create(token("B", f"{kind} Army", 0, 0))),
        e.choose(armies),
        e.put_counters(number, affected),
        e.for_good(only(affected, cards.not_of_type(kind)), becomes(kind)),
    )


def explore(creature: Selector) -> Effect:
    """A creature of yours finds a land on top of your library, or else grows."""
    grow = e.all_of(
        e.put_counters(1, creature), e.if_(there_is(affected), e.may(e.to_graveyard(affected)))
    )
    found = there_is(only(affected, lands))
    return e.all_of(e.look(1), e.reveal(), e.if_(found, e.to_hand(affected), otherwise=grow))


def connive(creature: Selector) -> Effect:
    """Draw and discard, and a creature of yours grows if that was no land."""
    is_spell = there_is(only(affected, cards.non(terms.LAND)))
    discard = e.you_choose_discard(selector(cards.in_hand.yours))
    return e.all_of(e.draw(), discard, e.if_(is_spell, e.put_counters(1, creature)))


def surveil(number: int) -> Effect:
    """Choose the top cards that go to your graveyard, then the order of the others."""
    chosen = e.choose(affected, number, up_to=True)
    return e.all_of(e.look(number), chosen, e.to_graveyard(affected), e.arrange(the_rest))
