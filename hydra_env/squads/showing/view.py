# Not compiled
"""What a seat may know, as JSON-ready data. A viewer of `None` knows everything."""

from typing import Any

from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from hydra_env.squads.cards.card import EFFECT_TEXTS, Card, keyword_names
from hydra_env.squads.observing.knowledge import backs
from hydra_env.squads.observing.observation import land_drops, sleeve
from hydra_env.squads.play import decisions
from hydra_env.squads.rules import CardInstance
from hydra_env.squads.showing.moves import moves, name_of, pile_name, zone_name
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, TOWN_ZONES, Land, Player, Squad

Data = dict[str, Any]

_ZONES = {handles.CARD: "hand", handles.SPELL: "stack", handles.PLAYER: None}


def view(state: SquadState, viewer: int | None) -> Data:
    """The whole view, with the keys of a view of Magic."""
    is_asked = state.question != questions.NOTHING and viewer in (None, state.asked)
    return {
        "turn": state.turn,
        "step": steps.COARSE_NAMES[state.step],
        "substep": steps.COARSE_NAMES[state.step],
        "active": state.active,
        "players": [_player(state, each, viewer) for each in state.players],
        "libraries": {},
        "stack": [_spell(state, place) for place in range(len(state.stack))],
        "decision": _decision(state) if is_asked else None,
        "over": state.over,
        "truncated": state.truncated,
        "returns": state.returns() if state.over else None,
        "winners": [seat for seat, result in enumerate(state.returns()) if result > 0],
    }


def _player(state: SquadState, player: Player, viewer: int | None) -> Data:
    piles = range(state.rules.piles)
    return {
        "life": len(player.hand),
        "out": player.out,
        "pool": "",
        "land_drops": land_drops(state, player),
        "hand": _hand(state, player, player.hand, viewer),
        "side_up": _hand(state, player, player.side_up, viewer),
        "battlefield": [
            *(_land(land) for land in player.lands),
            *(_squad(state, squad) for squad in player.squads),
        ],
        "graveyard": [{"name": instance.card.name} for instance in player.graveyard],
        "exile": [],
        "piles": {pile_name(state, pile): _pile(state, player, pile, viewer) for pile in piles},
    }


def _sleeve(state: SquadState, player: Player, pile: int) -> str:
    return "WUBRGCM"[sleeve(state, player.seat, pile) - 1]


def _hand(
    state: SquadState, player: Player, cards: list[CardInstance], viewer: int | None
) -> list[Data]:
    def card(pile: int, name: str | None, land: bool | None) -> Data:
        back = {"sleeve": _sleeve(state, player, pile), "pile": pile_name(state, pile)}
        return {"name": name, "land": land} | back

    if viewer in (None, player.seat):
        return [card(f.pile, f.card.name, bool(f.card.types & terms.LAND)) for f in cards]
    return [card(pile, None, None) for pile in backs(cards)]


def _pile(state: SquadState, player: Player, pile: int, viewer: int | None) -> Data:
    cards = player.piles[pile][::-1]
    known = [{"place": at, "name": instance.card.name} for at, instance in enumerate(cards, 1)]
    known = known if viewer is None else []
    top = {"name": known[0]["name"] if known else None, "sleeve": _sleeve(state, player, pile)}
    return {"size": len(cards), "top": top if cards else None, "known": known}


def _land(land: Land) -> Data:
    return {
        "id": land.handle,
        "name": land.instance.card.name,
        "types": ["Basic", "Land"],
        "colours": "",
        "token": False,
        "tapped": land.tapped,
        "power": None,
        "toughness": None,
        "damage": 0,
        "keywords": [],
    }


def _squad(state: SquadState, squad: Squad) -> Data:
    is_on_land = squad.zone >= TOWN_ZONES
    return {
        "id": squad.handle,
        "name": name_of(state, squad.handle),
        "types": ["Creature"],
        "colours": terms.letters(squad.colours),
        "tapped": squad.tapped,
        "power": squad.power,
        "toughness": squad.toughness,
        "damage": squad.damage,
        "keywords": keyword_names(squad.keywords),
        "ability": EFFECT_TEXTS[squad.units[0].card.effect],
        "shields": squad.shields,
        "forming": squad.handle == state.forming,
        "zone": _location(state, squad),
        "land": squad.zone if is_on_land else None,
        "units": [_unit(unit) for unit in squad.units],
    }


def _location(state: SquadState, squad: Squad) -> str | None:
    if squad.zone == NOWHERE:
        return None
    return name_of(state, squad.zone) if squad.zone >= TOWN_ZONES else zone_name(squad.zone)


def _unit(unit: CardInstance) -> Data:
    card = unit.card
    return {
        "name": card.name,
        "power": card.power,
        "toughness": card.toughness,
        "damage": unit.damage,
        "token": bool(card.types & terms.TOKEN),
    }


def _spell(state: SquadState, place: int) -> Data:
    spell = state.stack[place]
    return {
        "id": handles.make(handles.SPELL, spell.owner, place),
        "name": spell.instance.card.name,
        "controller": spell.owner,
        "ability": False,
        "text": EFFECT_TEXTS[spell.instance.card.effect],
    }


def _reference(state: SquadState, handle: int) -> Data | None:
    kind = handles.kind_of(handle)
    if not handle or (kind == handles.SQUAD and state.find_squad(handle) is None):
        return None
    name = name_of(state, handle)
    return {
        "id": name if kind == handles.PLAYER else handle,
        "name": name,
        "zone": _ZONES.get(kind, "battlefield"),
        "seat": handles.seat_of(handle),
    }


def _decision(state: SquadState) -> Data:
    kind, prompt = questions.NAMES_AND_PROMPTS[state.question]
    instance = state.card_in_question()
    offers = {action: decisions.offer_for(state, action) for action in decisions.legal(state)}
    return {
        "seat": state.asked,
        "for": state.asked,
        "kind": kind,
        "prompt": prompt,
        "source": _reference(state, state.source),
        "card": None if instance is None else instance.card.name,
        "amount": state.amount,
        "library": None,
        "picked": [],
        "options": [
            {
                "move": move,
                "action": action,
                "object": _reference(state, handles.handle_in(offers[action])),
                "text": _explain(state, offers[action]),
            }
            for move, action in moves(state).items()
        ],
    }


def _explain(state: SquadState, offered: int) -> str:
    """What tells an option from another of its name, or what a card does."""
    handle = handles.handle_in(offered)
    kind, seat = handles.kind_of(handle), handles.seat_of(handle)
    if handles.verb_in(offered) == handles.CAST:
        return describe(state.in_hand(handle).card)
    if handles.verb_in(offered) == handles.ACTIVATE:
        return EFFECT_TEXTS[state.squad(handle).units[0].card.effect]
    notes = [actions.seat_name(seat)] if state.question == questions.TARGET else []
    if kind == handles.SQUAD:
        squad = state.squad(handle)
        notes += [_location(state, squad) or "", "tapped" * squad.tapped]
        notes += ["shielded" * bool(squad.shields), "forming" * (handle == state.forming)]
    elif kind in (handles.LAND, handles.ZONE):
        zone = handle if kind == handles.LAND else handles.index_of(handle)
        resident = state.owner(handle).squad_at(zone)
        notes.append("" if resident is None else f"with {name_of(state, resident.handle)}")
    else:
        return ""
    return ", ".join(note for note in notes if note)


def describe(card: Card) -> str:
    """A unit's or a spell's cost and what it does."""
    stats = f"{card.power}/{card.toughness}" if card.types & terms.CREATURE else ""
    ability = EFFECT_TEXTS[card.effect]
    if stats and ability:
        ability = f"with {card.cost.text}: {ability}"
    words = (card.cost.text, stats, ", ".join(keyword_names(card.keywords)), ability)
    return " ".join(word for word in words if word)
