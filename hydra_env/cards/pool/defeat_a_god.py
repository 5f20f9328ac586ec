"""The 15 cards of the challenge deck Defeat a God. "Player" on them means a hero."""

from hydra_env.cards import model, terms
from hydra_env.cards.model import Card
from hydra_env.cards.pool.battle_the_horde import at_combat_this_turn
from hydra_env.cards.terms import (
    ATTACKS,
    DEATHTOUCH,
    ENCHANTMENT,
    FIRST_STRIKE,
    HASTE,
    LEGENDARY,
    MUST_ATTACK,
    REVELER,
    TRAMPLE,
)
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.abilities import when_enters, when_leaves, whenever
from hydra_env.cards.vocabulary.amounts import at_least, count, there_is
from hydra_env.cards.vocabulary.kinds import Line, creature, emblem, enchantment, sorcery
from hydra_env.cards.vocabulary.rule_changes import forbids, while_
from hydra_env.cards.vocabulary.selectors import (
    affected,
    any_of,
    both,
    cards,
    controller_of,
    creatures,
    opponents,
    opponents_but,
    permanents,
    players,
    selector,
    this,
    xenagos,
)
from hydra_env.cards.vocabulary.statics import static

XENAGOS = terms.XENAGOS
THRONG = "Rollicking Throng"

_PIPER = "Ecstatic Piper"
_revelers = permanents.of_type(REVELER)
_five_revelers = at_least(5, count(_revelers))


def _reveler(name: str, race: str, power: int, toughness: int, *lines: Line, also: int = 0) -> Card:
    return creature(name, "", f"{race} {REVELER}", power, toughness, *lines, also=also)


CARDS = (
    creature(
        XENAGOS,
        "",
        "God",
        6,
        5,
        while_(there_is(_revelers), forbids(terms.LEAVING, this)),
        when_leaves(e.win(players)),
        also=LEGENDARY | ENCHANTMENT,
    ),
    _reveler(THRONG, "Human", 1, 3, when_enters(e.cast_top)),
    _reveler(
        _PIPER,
        "Satyr",
        2,
        2,
        when_enters(e.until_end_of_turn(xenagos, MUST_ATTACK)),
        when_leaves(e.gain_life(2, opponents)),
    ),
    _reveler(
        "Maddened Oread",
        "Nymph",
        4,
        2,
        static(this, MUST_ATTACK, as_long_as=_five_revelers),
        when_leaves(e.gain_life(3, opponents)),
        also=ENCHANTMENT,
    ),
    _reveler("Pheres-Band Revelers", "Centaur", 4, 4, when_leaves(e.draw(1, opponents))),
    _reveler("Serpent Dancers", "Human", 2, 4, DEATHTOUCH, when_leaves(e.draw(1, opponents))),
    _reveler("Wild Maenads", "Human", 3, 1, FIRST_STRIKE, when_leaves(e.gain_life(3, opponents))),
    sorcery(
        "Impulsive Charge",
        "",
        at_combat_this_turn(
            e.until_end_of_turn(_revelers, HASTE),
            e.lasting(
                e.get_emblem(emblem("Restriction", static(_revelers, MUST_ATTACK))),
                model.UNTIL_END_OF_COMBAT,
            ),
        ),
    ),
    sorcery(
        "Impulsive Destruction",
        "",
        e.sacrifices(opponents, any_of(terms.ARTIFACT | ENCHANTMENT), up_to=True),
        e.damage(3, opponents_but(controller_of(affected))),
    ),
    sorcery(
        "Impulsive Return",
        "",
        e.choose(cards.named(_PIPER).in_graveyard.yours, 2),
        e.to_battlefield(affected),
        at_combat_this_turn(e.damage(count(_revelers), opponents)),
    ),
    sorcery(
        "Rip to Pieces",
        "",
        at_combat_this_turn(
            e.damage(1, both(opponents, creatures.of_opponents), by=selector(_revelers))
        ),
    ),
    sorcery("Xenagos's Scorn", "", e.until_end_of_turn(xenagos, TRAMPLE | MUST_ATTACK)),
    sorcery("Xenagos's Strike", "", e.damage(4, opponents)),
    enchantment("Dance of Flame", "", whenever(_revelers, ATTACKS, e.damage(1, opponents))),
    enchantment(
        "Dance of Panic", "", static(_revelers, HASTE | MUST_ATTACK, as_long_as=_five_revelers)
    ),
)
