# Not compiled
"""A view as text."""

from typing import Any

from hydra_env.core.actions import seat_name
from hydra_env.core.text import options_line, result_line, tally

Data = dict[str, Any]


def render(view: Data) -> str:
    """The table, a few lines a player, and then the decision or the result."""
    lines = [f"Turn {view['turn']}, {seat_name(view['active'])}: {view['step']}"]
    for seat, player in enumerate(view["players"]):
        lines.extend(_player(seat, player))
    if view["stack"]:
        spells = [f"{each['name']} ({seat_name(each['controller'])})" for each in view["stack"]]
        lines.append(f"Stack, top first: {'; '.join(reversed(spells))}")
    if decision := view["decision"]:
        about = f", for {decision['card']}" if decision["card"] else ""
        lines.append(f"{seat_name(decision['seat'])}{about}: {decision['prompt']}")
        lines.append(f"  {options_line(decision['options'])}")
    if view["over"]:
        lines.append(result_line(view))
    return "\n".join(lines)


def _player(seat: int, player: Data) -> list[str]:
    facts = ["out" if player["out"] else f"{player['life']} in hand"]
    facts += [f"{name} has {pile['size']}" for name, pile in player["piles"].items()]
    board = player["battlefield"]
    zones = {
        "hand": tally(map(_hand_card, player["hand"])),
        "side up": tally(map(_hand_card, player["side_up"])),
        "lands": tally(_land(each) for each in board if "Land" in each["types"]),
        "squads": tally(_squad(each) for each in board if "Land" not in each["types"]),
        "graveyard": tally(card["name"] for card in player["graveyard"]),
    }
    heading = f"{seat_name(seat)}: {', '.join(facts)}"
    return [heading, *(f"  {zone}: {cards}" for zone, cards in zones.items() if cards)]


def _hand_card(card: Data) -> str:
    return str(card["name"] or f"unknown from {card['pile']}")


def _land(land: Data) -> str:
    return f"{land['name']}{' (tapped)' if land['tapped'] else ''}"


def _squad(squad: Data) -> str:
    notes = [*squad["keywords"], *(word for word in ("tapped", "forming") if squad[word])]
    notes += [f"{word} {squad[word]}" for word in ("damage", "shields") if squad[word]]
    notes += [f"at {squad['zone']}"] if squad["zone"] else []
    name = f"{squad['name']} {squad['power']}/{squad['toughness']}"
    return f"{name} ({'; '.join(notes)})" if notes else name
