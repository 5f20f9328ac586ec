"""Static abilities that permit, forbid or require something. `while_` gives any a condition.

A description of spells is also asked of a card that is about to be cast, in whatever zone, with its
caster as its controller. In a second party's description, `this` and "you" are the source's.
"""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.mana import mana
from hydra_env.cards.model import ZERO, Ability, Amount, Condition, Mode, Static, Trigger, Way
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.casting import CastingOption
from hydra_env.cards.vocabulary.selectors import Selection, players, selector, this, you

_FORBIDDEN = (
    *("lose", "win", "search", "draw step", "sacrificed", "transform", "damage without wither"),
    *("legend rule", "extra turns", "entry triggers"),
)


def while_(condition: Condition, static: Static) -> Static:
    """The static ability, as long as a condition holds."""
    return replace(static, condition=condition)


def _between(kind: int, who: Selection, others: Selection) -> Static:
    return Static(kind, selector(who), others=selector(others))


def may_play(
    what: Selection, how: CastingOption | None = None, *, who: Selection = you, lands: bool = True
) -> Static:
    """Players may play these cards from where they are, at the usual times.

    `what` is such as `lands.in_graveyard.yours`, `top_card_of(you)`, `exiled_with_this` or
    `remembered()`. `how` is a `way` whose zone does not count: its cost replaces the mana cost, as
    `way("free", "0")` does. If its name ends in "once", the source allows it once a turn. Without
    `lands`, it is only casting. A description is asked of the face that is played.
    """
    return Static(
        terms.MAY_PLAY,
        selector(what),
        others=selector(who),
        way=(how and how.way) or Way("permitted"),
        name="play" if lands else "cast",
    )


def has_flash(spells: Selection) -> Static:
    """These may be cast as though they had flash."""
    return Static(terms.HAS_FLASH, selector(spells))


def cant_play(what: Selection) -> Static:
    """These can't be cast, or if they are lands, played: `cant_play(spells.of_opponents)`."""
    return Static(terms.CANT_PLAY, selector(what))


def cant_be_countered(spells: Selection) -> Static:
    """These spells can't be countered."""
    return Static(terms.CANT_BE_COUNTERED, selector(spells))


def pays_with(name: str, spells: Selection = this) -> Static:
    """These spells have "convoke", "delve" or "improvise"."""
    return Static(terms.PAYS_WITH, selector(spells), name=name)


def costs_per_target(price: str) -> Static:
    """For `anywhere`: this spell costs more for each target beyond the first."""
    return Static(terms.COSTS_PER_TARGET, this, mana=mana(price))


def abilities_cost_more(sources: Selection, generic: Number, name: str = "") -> Static:
    """Their activated abilities, or those of one name, cost more or less. Mana abilities don't."""
    return Static(terms.ABILITIES_COST_MORE, selector(sources), amount=amount(generic), name=name)


def abilities_forbidden(sources: Selection) -> Static:
    """Their activated abilities can't be activated, in any zone, unless they are mana abilities.

    With the name "all", those can't either.
    """
    return Static(terms.ABILITIES_FORBIDDEN, selector(sources))


def more_mana(sources: Selection, letters: str = "", kinds: Amount | None = None) -> Static:
    """Tapping these for mana makes more: these letters, or one mana of a kind in a mask.

    With neither, it is one more of a type that they make.
    """
    return Static(terms.MORE_MANA, selector(sources), amount=kinds or ZERO, mana=mana(letters))


def untargetable_by(sources: Selection, who: Selection = this) -> Static:
    """These can't be the targets of such spells, or of abilities from such sources."""
    return _between(terms.UNTARGETABLE_BY, who, sources)


def cant_block(blockers: Selection, attackers: Selection) -> Static:
    """These can't block those."""
    return _between(terms.CANT_BLOCK_THESE, blockers, attackers)


def must_block(blockers: Selection, attackers: Selection) -> Static:
    """Each of these blocks one of those if it is able."""
    return _between(terms.MUST_BLOCK_THESE, blockers, attackers)


def needs_blockers(least: int, attackers: Selection = this) -> Static:
    """These can't be blocked except by so many creatures or more."""
    return Static(terms.LEAST_BLOCKERS, selector(attackers), amount=amount(least))


def blocks_more(more: Number, blockers: Selection = this) -> Static:
    """Each of these can block so many additional creatures, or with `HUGE` any number."""
    return Static(terms.MORE_BLOCKS, selector(blockers), amount=amount(more))


def most_in_combat(most: int, deed: str, whom: Selection = players) -> Static:
    """No more than so many creatures can "attack", "block" or "attack them" each combat."""
    return Static(terms.MOST_IN_COMBAT, selector(whom), amount=amount(most), name=deed)


def cant_attack(attackers: Selection, whom: Selection) -> Static:
    """These can't attack those players or planeswalkers."""
    return _between(terms.CANT_ATTACK_THESE, attackers, whom)


def must_attack(attackers: Selection, whom: Selection) -> Static:
    """These attack one of those players or planeswalkers each combat if able."""
    return _between(terms.MUST_ATTACK_THESE, attackers, whom)


def toxic(number: int) -> Static:
    """Toxic."""
    return Static(terms.TOXIC, this, amount=amount(number), name="toxic")


def forbids(what: str, who: Selection) -> Static:
    """These players can't "lose", "win" or "search", or skip a "draw step" or "extra turns".

    With one of `terms.LOSING_MANA`, they keep their mana of that kind as steps end.
    These permanents can't be "sacrificed", "transform" or take "damage without wither", or are
    exempt from the "legend rule", or set off no "entry triggers". Only a card's own ability
    can forbid `terms.LEAVING`, and only for `this`.
    For life, draws and counters, see `replacements`.
    """
    if what not in (*_FORBIDDEN, *terms.LOSING_MANA, terms.LEAVING):
        raise ValueError(f"{what!r} cannot be forbidden")
    return Static(terms.FORBIDS, selector(who), name=what)


def shows_cards(what: Selection, to: Selection = players) -> Static:
    """These players see these hidden cards at any time: `shows_cards(top_card_of(you), you)`."""
    return _between(terms.SHOWS_CARDS, what, to)


def untaps_in_every_turn(what: Selection) -> Static:
    """These untap during each other player's untap step too."""
    return Static(terms.UNTAPS_IN_EVERY_TURN, selector(what))


def triggers_again(sources: Selection, events: int = 0, cause: Selection | None = None) -> Static:
    """Their abilities trigger an additional time: all, or those on such an event and subject."""
    when = Ability((Mode(),), trigger=Trigger(events, selector(cause))) if cause else None
    return Static(terms.TRIGGERS_AGAIN, selector(sources), ability=when)


def again_for_copies(sources: Selection, spells: Selection) -> Static:
    """Their abilities that trigger as you copy such a spell trigger an additional time."""
    when = Trigger(terms.PERFORMS, you, selector(spells), "copy")
    return Static(terms.TRIGGERS_AGAIN, selector(sources), ability=Ability((Mode(),), trigger=when))


begins_in_play = Static(terms.OPENING_HAND, this)  # for `anywhere`: from an opening hand, it may
