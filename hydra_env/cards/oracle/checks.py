"""Faults that no single line of a card shows."""

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, EffectKind, Filter, Measure, Scope
from hydra_env.cards.oracle.assembling import effects_in
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in
from hydra_env.cards.parts import parts_of
from hydra_env.cards.subtypes import CHALLENGE_TYPES
from hydra_env.cards.vocabulary.kinds import OPTIONAL_COST, TRANSFORMED_WAYS

_ATTACHMENTS = frozenset(("Aura", "Equipment", "Fortification"))
_MOVING = (EffectKind.MOVE, EffectKind.DIG, EffectKind.COUNTER)


def _abilities(card: Card) -> tuple[Ability, ...]:
    replacements = (each.ability for each in card.text.statics if each.ability)
    text = card.text
    return (card.spell, *text.activated, *text.triggered, *card.off_battlefield, *replacements)


def check_face(card: Card, context: Context) -> None:
    """Refuse a face whose lines do not fit together."""
    abilities = _abilities(card)
    effects = effects_in([mode.effects for ability in abilities for mode in ability.modes])
    require(
        card.flashback is None or not card.types & terms.PERMANENT, "a permanent has no flashback"
    )
    if "exiled" in context.links:
        exiling = [each for each in abilities if _exiles(each)]
        is_clear = len({each.modes for each in exiling}) == 1
        require(is_clear, "it is not clear what it has exiled")
    is_attachment = _ATTACHMENTS.intersection(card.subtypes) or context.enchant is not None
    reconfigures = any(each.name == "reconfigure" for each in abilities)
    is_creature = card.types & terms.CREATURE and _ATTACHMENTS.intersection(card.subtypes)
    require(reconfigures or not is_creature, "a creature cannot be attached")
    attaches = any(each.kind is EffectKind.ATTACH and each.by is None for each in effects)
    require(is_attachment or not attaches, "only an Aura or an Equipment can be attached")
    unearths = any(each.zone == terms.GRAVEYARD for each in abilities) and any(
        each.change and each.change.keywords & terms.EXILED_IF_IT_LEAVES for each in effects
    )
    require(not unearths or card.enchant is None, "an Aura cannot be unearthed")
    names = [each.name for each in card.extras]
    require(len(set(names)) == len(names), "it has two optional costs of one name")
    if OPTIONAL_COST in context.links:
        names += [mode.extra.name for mode in card.spell.modes if mode.extra]
        require(OPTIONAL_COST in names, "it has no such additional cost")
    leavers = [
        each.trigger.subject
        for each in abilities
        if each.trigger and each.trigger.events & (terms.DIES | terms.LEAVES)
    ]
    require(Scope.IN_COMBAT_WITH not in scopes_in(leavers), "what has left is no longer in combat")
    has_madness = any(way.name == "madness" for way in card.ways)
    require(not has_madness or not card.types & terms.LAND, "a land cannot be cast")
    is_unclear = any(_is_like_another(each) for each in parts_of(card, nested=True))
    require(not is_unclear, "it is not clear which permanent is not the other")
    _check_counted_uses(abilities)


def _is_like_another(part: object) -> bool:
    """Whether it compares a permanent with "another", which then may not mean "but this one"."""
    if not isinstance(part, Filter) or part.zone != terms.BATTLEFIELD:
        return False
    likenesses = [each.amount for each in part.where if each.amount.measure is Measure.SHARES]
    models = [each.other.filter for each in likenesses if each.other and each.name != "identity"]
    return any(each and each.other and each.zone == terms.BATTLEFIELD for each in models)


def _exiles(ability: Ability) -> bool:
    effects = effects_in([mode.effects for mode in ability.modes])
    return any(each.kind in _MOVING and each.zone == terms.EXILE for each in effects)


def _check_counted_uses(abilities: tuple[Ability, ...]) -> None:
    """Each ability that can be used only so often must count its uses under a name of its own."""
    users: dict[str, object] = {}
    for ability in abilities:
        for step in ability.cost.steps:
            if step.kind in (EffectKind.NOTE, EffectKind.ANNOUNCE) and step.name.startswith("use"):
                is_own = users.setdefault(step.name, ability.modes) == ability.modes
                require(is_own, "two of its limited abilities cannot be told apart")


def _has_a_way(card: Card) -> bool:
    """Whether a player could use it without paying a mana cost."""
    return bool(card.ways) or any(each.trigger is None for each in card.off_battlefield)


def check_challenge_card(card: Card) -> None:
    """Refuse a card that a challenge deck could not play as it is written."""
    require(not _has_a_way(card), "a challenge card is played only from the top of its deck")
    require("Elite" not in card.subtypes, 'Elite is a type, as in "Elite Creature — Head"')
    is_special = card.types & terms.ELITE or CHALLENGE_TYPES.intersection(card.subtypes)
    require(card.types & terms.CREATURE or not is_special, f'"{card.type_line}" is no creature')


def check_card(card: Card) -> None:
    """Refuse a whole card that could never be played, or that lacks a face."""
    require(_has_a_way(card) or not card.has_only_ways, "it has no mana cost, so it cannot be cast")
    require(not card.types & terms.ELITE, "only a challenge card, which has no mana cost, is Elite")
    is_faceless = any(way.name in TRANSFORMED_WAYS and way.face is None for way in card.ways)
    require(not is_faceless, "it has no back face")
