# Not compiled
"""What a seat may know, as JSON-ready data. A viewer of `None` knows everything."""

from typing import Any

from hydra_env.cards import mana, terms
from hydra_env.cards.english.plain import plain_instructions, plain_text
from hydra_env.cards.vocabulary.effects import reveal
from hydra_env.cards.vocabulary.mechanics.designations import LEVELS
from hydra_env.core import questions, steps
from hydra_env.engine.casting import costs, taxes
from hydra_env.engine.continuous.statics import cant_leave
from hydra_env.engine.showing.delayed import delayed_triggers
from hydra_env.engine.showing.moves import moves, name_of
from hydra_env.engine.showing.notes import counters_and_notes
from hydra_env.engine.showing.prompts import option_text, prompt_text
from hydra_env.engine.state import decisions, knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Play, Spell
from hydra_env.engine.state.players import Library, Player
from hydra_env.engine.state.qualities import is_hidden
from hydra_env.engine.state.relations import host_of

Data = dict[str, Any]

_SLEEVES = (None, *"WUBRGCM")


def view(state: State, viewer: int | None) -> Data:
    """The whole view."""
    shared = zip(state.rules.deck.names, state.libraries, strict=False)
    is_asked = state.question != questions.NOTHING and viewer in (None, state.asked)
    data: Data = {
        "turn": state.turn,
        "step": steps.COARSE_NAMES[state.step],
        "substep": steps.NAMES[state.step],
        "active": _seat(state, state.active),
        "players": [_player(state, each, viewer) for each in state.players[: state.rules.players]],
        "libraries": {name: _library(library, viewer) for name, library in shared},
        "stack": [_spell(state, spell) | _printed(spell, viewer) for spell in state.stack],
        "decision": _decision(state) if is_asked else None,
        "over": state.over,
        "truncated": state.truncated,
        "returns": state.result[: state.rules.players] if state.over else None,
        "winners": [seat for seat in range(state.rules.players) if (state.winners >> seat) & 1],
    }
    if state.rules.automaton_seat >= 0:
        data["challenge"] = _automaton(state, state.players[state.rules.automaton_seat], viewer)
    if state.outer is not None:
        data["outer"] = view(state.outer, viewer)
    if revealed := _being_revealed(state):
        data["revealed"] = revealed
    for add_on in state.add_ons:
        add_on.show(state, data)
    return data


def _being_revealed(state: State) -> list[Data]:
    """The cards that a replacement effect reveals on their way into a library."""
    return [
        {"seat": _seat(state, each.spell.controller), "name": card.card.name}
        for each in state.immediate
        if each.effects[0] == reveal()
        for card in each.spell.affected
        if card.zone == terms.LIBRARY
    ]


def _seat(state: State, seat: int) -> int | str:
    """A player's number, or the automaton's name."""
    return state.players[seat].avatar.card.name or seat


def _automaton(state: State, player: Player, viewer: int | None) -> Data:
    whole = _player(state, player, viewer)
    data = {
        "name": _seat(state, player.seat),
        **{zone: whole[zone] for zone in ("battlefield", "graveyard", "exile")},
        "revealed": [{"name": card.card.name} for card in player.hand],
        **{key: whole[key] for key in ("counters", "notes", "emblems") if key in whole},
        **whole["library"],
    }
    if state.rules.automaton.has_step(steps.COMBAT):
        data["delayed"] = delayed_triggers(state, player.seat)
        for emblem in data.get("emblems", ()):
            if emblem.get("is_effect"):  # its own name says nothing
                emblem["name"] = emblem["text"].rstrip(".")
    return data


def _name(card: GameObject, viewer: int | None) -> str | None:
    return card.card.name if viewer is None or knowledge.knows(viewer, card) else None


def _printed(thing: GameObject, viewer: int | None) -> Data:
    """What a card really is, where it has been played as another or face down."""
    if thing.printed is thing.info:
        return {}
    is_known = viewer is None or knowledge.knows(viewer, thing)
    return {"printed": thing.printed.card.name if is_known else None}


def _hidden(card: GameObject, viewer: int | None) -> Data:
    name, back = _name(card, viewer), card.info.back
    land = bool(card.types & terms.LAND) if name is not None or back else None
    return {"name": name, "sleeve": _SLEEVES[back & 7], "land": land}


def _library(library: Library, viewer: int | None) -> Data:
    cards = library.cards[::-1]
    top = cards and {"name": _name(cards[0], viewer), "sleeve": _SLEEVES[cards[0].info.back & 7]}
    known = [
        {"place": place, "name": card.card.name}
        for place, card in enumerate(cards, 1)
        if _name(card, viewer) is not None
    ]
    return {"size": len(cards), "top": top or None, "known": known}


def _player(state: State, player: Player, viewer: int | None) -> Data:
    hand = player.hand
    if viewer is not None and viewer != player.seat:
        hand = knowledge.as_seen(hand, viewer)
    data = {
        "life": player.life,
        "out": player.out,
        "pool": mana.unpack(player.pool),
        "shield": player.shield,
        "protection": terms.letters(player.protection),
        "invulnerable": player.invulnerable,
        "can_cast": not player.cant_cast_until,
        "can_search": not taxes.search_tax(state, player),
        "land_drops": costs.land_drops(state, player),
        "hand": [_hidden(card, viewer) for card in hand],
        "battlefield": [
            _permanent(state, each) | _printed(each, viewer)
            for each in player.battlefield
            if not each.types & terms.VANGUARD
        ],
        "graveyard": [{"id": card.id, "name": card.card.name} for card in player.graveyard],
        "exile": [
            {"id": card.id, "name": _name(card, viewer)} | counters_and_notes(state, card)
            for card in player.exile
        ],
        **counters_and_notes(state, player.avatar),
    }
    if emblems := [each for each in player.battlefield if each.types == terms.EMBLEM]:
        data["emblems"] = [_emblem(state, each) for each in emblems]
    if state.rules.ante or player.ante:
        data["ante"] = [{"id": card.id, "name": card.card.name} for card in player.ante]
    if not state.rules.deck.shared:
        data["library"] = _library(state.libraries[player.seat], viewer)
    return data


def _emblem(state: State, emblem: Permanent) -> Data:
    text = plain_text(emblem.card)
    is_effect = bool(
        emblem.effects or (emblem.card.name not in LEVELS and emblem.memory.remembered(""))
    )
    return {
        "id": emblem.id,
        "name": emblem.card.name,
        "text": text,
        **counters_and_notes(state, emblem),
        **({"is_effect": True} if is_effect else {}),
    }


def _reference(state: State, thing: GameObject | None, is_decision: bool = False) -> Data | None:
    """An object or a player. A card in a hand or a library has no identity but its name."""
    if thing is None:
        return None
    if thing.zone == terms.SEATS:
        name = name_of(thing)
        return {"id": name, "name": name, "zone": None, "seat": _seat(state, thing.owner)}
    is_named = not is_hidden(thing) or (is_decision and knowledge.knows(state.asked, thing))
    return {
        "id": -thing.number if thing.zone in (terms.HAND, terms.LIBRARY) else thing.id,
        "name": name_of(thing) if is_named else "a face-down card",
        "zone": terms.ZONE_NAMES[thing.zone],
        "seat": _seat(state, thing.controller) if thing.controller >= 0 else None,
    } | (_printed(thing, state.asked) if is_decision and isinstance(thing, Play) else {})


def _permanent(state: State, permanent: Permanent) -> Data:
    status, creature = permanent.status, permanent.types & terms.CREATURE
    host = host_of(state, permanent)
    flags = {"face_down": terms.FACE_DOWN, "phased_out": terms.PHASED_OUT}
    return {
        "id": permanent.id,
        "name": permanent.card.name,
        "owner": _seat(state, permanent.owner),
        "types": [word for bit, word in terms.TYPE_NAMES.items() if permanent.types & bit],
        "subtypes": list(permanent.all_subtypes),
        "colours": terms.letters(permanent.colours),
        "token": bool(permanent.types & terms.TOKEN),
        "tapped": bool(status & terms.TAPPED),
        "sick": permanent.is_summoning_sick(),
        "frozen": bool(status & terms.FROZEN),
        "invulnerable": bool(status & terms.INVULNERABLE),
        "power": permanent.power if creature else None,
        "toughness": permanent.toughness if creature else None,
        "damage": permanent.damage,
        "keywords": terms.names(permanent.keywords, terms.KEYWORD_NAMES),
        "counters": {},
        **counters_and_notes(state, permanent),
        **{name: True for name, bit in flags.items() if status & bit},
        **({"cant_leave": True} if cant_leave(state, permanent) else {}),
        "shield": permanent.shield,
        "regeneration": permanent.regeneration,
        "attached_to": _reference(state, host),
        "attacking": _reference(state, permanent.combat_target)
        if status & terms.ATTACKING
        else None,
        "blocking": _reference(state, permanent.combat_target) if status & terms.BLOCKING else None,
    }


def _spell(state: State, spell: Spell) -> Data:
    keyword = spell.ability.name if spell.ability.name not in ("loyalty", "room") else ""
    return {
        "id": spell.id,
        "name": spell.card.name or "A hidden card",
        "controller": _seat(state, spell.controller),
        "ability": bool(spell.types & terms.ABILITY),
        "text": _instructions(spell),
        "x": spell.x,
        "kicked": bool(spell.status & terms.KICKED),
        "targets": [_reference(state, target) for target in spell.targets],
        **({"copy": True} if spell.types & terms.TOKEN else {}),
        **({"face_down": True} if spell.status & terms.FACE_DOWN else {}),
        **({"keyword": keyword} if keyword else {}),
    }


def _instructions(spell: Spell) -> str:
    if spell.ability.yields:
        return ""
    mode = spell.chosen_mode() if spell.is_mode_chosen else None
    return plain_instructions(spell.card, spell.ability, mode)


def _decision(state: State) -> Data:
    data = {
        "seat": state.asked,
        "for": _seat(state, state.on_behalf_of),
        "kind": questions.NAMES_AND_PROMPTS[state.question][0],
        "prompt": prompt_text(state),
        "source": _reference(state, state.source),
        "amount": state.amount,
        "library": None,
        "picked": [_reference(state, thing) for thing in state.tasks[-1].chosen_so_far()],
        "options": [
            {
                "move": move,
                "action": action,
                "object": _reference(state, decisions.object_of(state, action), True),
                "text": option_text(state, action),
            }
            for move, action in moves(state).items()
        ],
    }
    state.tasks[-1].show(state, data)
    return data
