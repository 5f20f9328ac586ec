"""The amounts that compare or name things: counters, notes, likenesses, devotion and colours."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import (
    LOST_TEXT,
    Ability,
    Amount,
    Card,
    Cost,
    Counter,
    EffectKind,
    Measure,
)
from hydra_env.cards.subtypes import CREATURE_TYPES, LAND_TYPES
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, GameObject, Permanent, Play, Spell, index_of
from hydra_env.engine.state.relations import cards_in, memory_of
from hydra_env.engine.unhandled import unhandled

# The ways to play a card that come of its layout, and so are no abilities.
_WAYS_OF_LAYOUTS: Final = ("adventure", "after its adventure", "omen", "back face")
# What an effect does to a permanent without giving it an ability, as "it can't block" does.
_MERE_EFFECTS: Final = (
    terms.UNBLOCKABLE
    | terms.CANT_ATTACK
    | terms.CANT_BLOCK
    | terms.MUST_ATTACK
    | terms.DOESNT_UNTAP
    | terms.BLOCKS_ONLY_FLYERS
    | terms.ONE_BLOCKER_AT_MOST
    | terms.CANT_ACTIVATE
    | terms.DEALS_NO_COMBAT_DAMAGE
    | terms.TAKES_NO_COMBAT_DAMAGE
    | terms.TAKES_NO_DAMAGE
    | terms.CANT_REGENERATE
    | terms.EXILED_IF_IT_DIES
    | terms.EXILED_IF_IT_LEAVES
    | terms.IGNORES_DEFENDER
    | terms.MUST_BLOCK
    | terms.MUST_BE_BLOCKED
    | terms.LURE
    | terms.ASSIGNS_TOUGHNESS
)
_PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")


def counters_of(state: State, thing: GameObject) -> dict[str, int]:
    """All the counters of an object or a player, by kind. Do not change it."""
    counters = memory_of(state, thing).counters
    if isinstance(thing, Permanent) and thing.plus | thing.minus:
        own = {Counter.PLUS: int(thing.plus), Counter.MINUS: int(thing.minus)}
        return {kind: count for kind, count in {**own, **counters}.items() if count}
    return counters


def count_of(state: State, thing: GameObject, kind: str) -> i64:
    """How many counters of a kind it has, or of any."""
    counters = counters_of(state, thing)
    return sum(counters.values()) if kind in (Counter.ANY, Counter.EACH) else counters.get(kind, 0)


def mana_value(thing: GameObject) -> i64:
    """Its mana value, with the X of a spell."""
    cost = thing.card.spell.cost.mana
    value = cost.value + mana.total(cost.twobrid)
    return value + cost.x * thing.x if isinstance(thing, Spell) else value


def is_hidden(thing: GameObject) -> bool:
    """Whether it is a face-down card in exile, which has no characteristics."""
    return thing.zone == terms.EXILE and thing.seen != EVERYONE and not isinstance(thing, Play)


def values_of(thing: GameObject, quality: str) -> list[str]:
    """An object's names, colours, types or the like, as words."""
    if quality == "identity":
        return [str(thing.identity() or f"card {id(thing)}")]
    if quality == "controller" or quality == "owner":
        return [str(thing.owner if quality == "owner" else thing.controller)]
    if thing.zone == terms.SEATS or is_hidden(thing):
        return []
    if quality == "name":
        is_in_play = thing.zone == terms.BATTLEFIELD or thing.zone == terms.STACK
        is_nameless = thing.status & terms.FACE_DOWN or (thing.info.nameless and not is_in_play)
        return [] if is_nameless else thing.card.name.split(" // ")
    if quality == "colour":
        return terms.names(thing.colours, terms.COLOUR_NAMES)
    if quality == "card type":
        return card_type_names(thing.types)
    if quality == "mana value" or quality == "power":
        return [str(thing.power if quality == "power" else mana_value(thing))]
    subtypes = thing.subtypes()
    if quality == "land type":
        return [each for each in subtypes if each in LAND_TYPES]
    if quality == "creature type":
        is_all = terms.EVERY_TYPE in subtypes
        return (
            list(CREATURE_TYPES)
            if is_all
            else [each for each in subtypes if each in CREATURE_TYPES]
        )
    raise unhandled(quality)


def card_type_names(types: i64) -> list[str]:
    """The words for the card types of a mask."""
    return [word for bit, word in terms.TYPE_NAMES.items() if types & bit & terms.CARD_TYPES]


def chosen_values(state: State, quality: str, choice: i64) -> list[str]:
    """The words for the number that a choice has noted."""
    if quality == "colour":
        return terms.names(choice, terms.COLOUR_NAMES)
    if quality == "land type":
        return terms.names(choice, terms.BASIC_LAND_TYPES)
    if quality == "card type":
        return card_type_names(choice)
    if quality == "creature type":
        return [state.rules.creature_types[choice - 1]] if choice else []
    if quality == "name":
        return state.rules.numbered[choice].card.name.split(" // ") if choice else []
    return [str(choice)]


def sharing(things: list[GameObject], quality: str, wanted: list[str]) -> i64:
    """How many of these have one of the wanted values."""
    values = set(wanted)
    by_subtypes = quality == "creature type"
    count: i64 = 0
    last: Permanent | None = None
    shares = False
    for thing in things:  # a crowd of tokens is looked at once
        permanent = thing if by_subtypes and isinstance(thing, Permanent) else None
        if permanent is None or last is None or permanent.all_subtypes is not last.all_subtypes:
            shares = not values.isdisjoint(values_of(thing, quality))
        last = permanent
        count += i64(shares)
    return count


def named_total(state: State, amount: Amount, things: list[GameObject]) -> i64:
    """The value of a measure that has a name, over these objects or players."""
    measure, name = amount.measure, amount.name
    if measure is Measure.DIFFERENT and name == "kind of counter":
        return len({kind for thing in things for kind in counters_of(state, thing)})
    if measure is Measure.DIFFERENT and name == "commander colour":
        return int(commander_facts(state, things[0].controller)[0]).bit_count()
    if measure is Measure.DIFFERENT:
        return len({value for thing in things for value in values_of(thing, name)})
    total: i64 = 0
    for thing in things:
        value = _named(state, measure, name, thing)
        total = max(total, value) if amount.greatest else total + value
    return total


def _named(state: State, measure: Measure, name: str, thing: GameObject) -> i64:
    if measure is Measure.COUNTERS:
        return count_of(state, thing, name)
    if measure is Measure.NOTE and name == "x" and isinstance(thing, Spell):
        return thing.x
    if measure is Measure.NOTE:
        if name == "base power" or name == "base toughness":
            printed = thing.card.power if name == "base power" else thing.card.toughness
            return printed + thing.memory.note("_" + name)
        if name == "own name":
            return thing.number if values_of(thing, "name") else i64(0)
        is_kicked = name == "kicker" and thing.status & terms.KICKED != 0
        return memory_of(state, thing).note(name) or i64(is_kicked)
    if measure is Measure.DEVOTION:
        colours = mana.kinds_of(name)
        return len([pip for pip in thing.card.cost.pips if i64(pip) & colours])
    if measure is Measure.HAS_ABILITY:
        is_gained = name == "suspend" and thing.zone == terms.EXILE
        return i64(_has_ability(thing, name)) or (memory_of(state, thing).note(name) * is_gained)
    if measure is Measure.HAS_EMBLEM:
        held = state.players[thing.owner].battlefield
        return len([each for each in held if each.types == terms.EMBLEM and each.card.name == name])
    if measure is Measure.IN_ZONE:
        if isinstance(thing, Play) and name == terms.ZONE_NAMES[terms.STACK]:  # once it is cast
            return 1
        return i64(terms.ZONE_NAMES[thing.zone] == name and is_present(state, thing))
    raise unhandled(measure)


def is_present(state: State, thing: GameObject) -> bool:
    """Whether an object is still in its zone, or a player in the game."""
    zone = thing.zone
    if zone == terms.BATTLEFIELD or zone == terms.STACK:
        return not thing.gone and not thing.status & terms.PHASED_OUT
    if zone == terms.LIBRARY:
        return knowledge.library_of(state, thing) is not None
    player = state.players[thing.owner]
    return not player.out and (zone == terms.SEATS or index_of(cards_in(player, zone), thing) >= 0)


def _has_ability(thing: GameObject, name: str) -> bool:
    card = thing.card
    if name == "{C} in its cost" and thing.memory.note("_other payment"):
        return thing.memory.note("_costs {C}") != 0
    if name == "x" or name == "{C} in its cost":
        cost = thing.ability.cost.mana if isinstance(thing, Spell) else card.cost
        return cost.x > 0 if name == "x" else terms.COLOURLESS in cost.pips
    if isinstance(thing, Spell) and thing.source is not None:
        if name == "activation":
            is_action = thing.ability.is_special and thing.ability.zone != terms.BATTLEFIELD
            return not is_action and not thing.memory.note("_other payment")
        return is_named(thing.ability, name)
    text = thing.text if isinstance(thing, Permanent) else card.text
    abilities = text.activated + text.triggered + text.tap_mana + card.off_battlefield
    names = [each.name for each in text.statics + card.anywhere if each.kind != terms.TAPS_AT_ONCE]
    extras = [*card.extras, *[each.extra for each in card.spell.modes if each.extra is not None]]
    names += [each.name for each in card.ways] + [each.name.partition(" {")[0] for each in extras]
    if name == "any":
        keywords = thing.keywords & (card.keywords | ~_MERE_EFFECTS)
        if keywords or text is LOST_TEXT:
            return keywords != 0
        has_others = any(each not in _WAYS_OF_LAYOUTS for each in names)
        return bool(abilities) or has_others or _has_implicit_ability(card)
    return name in names or any(is_named(each, name) for each in abilities)


def _has_implicit_ability(card: Card) -> bool:
    """Whether it has one that shows only in its cost, its colours or the decks that it can join."""
    is_devoid = card.colours == 0 and card.cost.colours != 0
    return (
        is_devoid or bool(card.discounts or card.deck_rules) or card.spell.cost != Cost(card.cost)
    )


def is_named(ability: Ability, name: str) -> bool:
    """Whether an ability stands for this keyword."""
    if name == "equip" and ability.as_sorcery and ability.name in ("", name):
        effects = ability.modes[0].effects
        return len(effects) == 1 and effects[0].kind is EffectKind.ATTACH and effects[0].by is None
    return ability.name == name or (name == "cycling" and ability.is_cycling)


def party_size(creatures: list[GameObject], role: i64 = 0) -> i64:
    """How many of the roles, from this one on, different creatures can fill."""
    if role == len(_PARTY):
        return 0
    best = party_size(creatures, role + 1)
    fitting = [each for each in creatures if _PARTY[role] in values_of(each, "creature type")]
    for member in fitting[: len(_PARTY)]:
        rest = [each for each in creatures if each is not member]
        best = max(best, 1 + party_size(rest, role + 1))
    return best


def variety(measure: Measure, things: list[GameObject]) -> i64:
    """How many different card types, or basic land types, these have."""
    found: i64 = 0
    for thing in things:
        if measure is Measure.CARD_TYPES:
            found |= thing.types & terms.CARD_TYPES
        else:
            for colour in range(i64(5)):
                if terms.BASIC_LAND_TYPES[colour] in thing.subtypes():
                    found |= 1 << colour
    return int(found).bit_count()


def commander_facts(state: State, seat: i64) -> tuple[i64, i64]:
    """A seat's colour identity, and how often it has cast its commanders from the command zone."""
    for add_on in state.add_ons:
        identity, casts = add_on.commander_facts(seat)
        if identity | casts:
            return identity, casts
    return 0, 0


def pending_triggers(state: State, source: GameObject) -> i64:
    """How many of an object's triggered abilities are on the stack, or wait for it."""
    spells = [each for each in state.stack + state.waiting if each.ability.trigger is not None]
    return len([each for each in spells if each.origin().is_same(source)])


def counter_name(kind: str) -> str:
    """A kind of counter as players call it."""
    return {Counter.PLUS: "+1/+1", Counter.MINUS: "-1/-1"}.get(kind, kind.lower())
