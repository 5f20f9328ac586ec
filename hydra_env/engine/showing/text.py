# Not compiled
"""A view as text."""

from typing import Any

from hydra_env.core import actions
from hydra_env.core.text import counted, options_line, result_line, tally

Data = dict[str, Any]

_FACTS = {
    "pool": "pool {}",
    "points": "points {}",
    "pains": "pains {}",
    "blood": "blood {}",
    "shield": "shield {}",
    "protection": "protection from {}",
    "invulnerable": "invulnerable",
    "victory_points": "victory points {}",
    "edge": "the edge",
    "vanguard": "Vanguard {}",
    "general": "General {}",
    "general_damage": "damage from Generals {}",
}


def render(view: Data) -> str:
    """The table, a few lines a player, and then the decision or the result."""
    lines = [f"Turn {view['turn']}, {seat_name(view['active'])}: {view['substep']}"]
    if series := view.get("series"):
        lines.append(f"Game {series['game']} of a series; wins so far: {series['wins']}")
    if "outer" in view:
        lives = " to ".join(str(player["life"]) for player in view["outer"]["players"])
        lines.append(f"A subgame of a game in which life is {lives}")
    if len(view["libraries"]) == 1:
        lines.extend(f"Library: {_library(library)}" for library in view["libraries"].values())
    for kind in ("land", "nonland") if len(view["libraries"]) > 1 else ():
        piles = [
            f"{name.split('-')[0]} {_library(library)}"
            for name, library in view["libraries"].items()
            if name.endswith(f"-{kind}")
        ]
        lines.append(f"{kind.capitalize()}s: {', '.join(piles)}")
    if challenge := view.get("challenge"):
        lines.extend(_challenge(challenge))
    life = "shared life" if challenge and challenge.get("shared_life") else "life"
    for seat, player in enumerate(view["players"]):
        lines.extend(_player(seat, player, life))
    if view["stack"]:
        lines.append(f"Stack, top first: {'; '.join(map(_spell, reversed(view['stack'])))}")
    if view["decision"]:
        lines.extend(_decision(view["decision"]))
    if view["over"]:
        lines.append(result_line(view))
    return "\n".join(lines)


def seat_name(seat: int | str) -> str:
    """A view has a number for a player, and a name for a challenge deck."""
    return seat if isinstance(seat, str) else actions.seat_name(seat)


def setup_turns(challenge: Data) -> str:
    """The turns that the heroes have yet to begin before a challenge deck's first."""
    return counted(challenge["setup_turns"], "more set-up turn")


def _library(library: Data) -> str:
    top = library["top"] and (library["top"]["name"] or library["top"]["sleeve"])
    return f"{library['size']} [{top}]" if top else str(library["size"])


def _hand_card(card: Data) -> str:
    if card["name"] or not card["sleeve"]:
        return card["name"] or "unknown"
    return f"{card['sleeve']} {'land' if card['land'] else 'nonland'}"


def _challenge(challenge: Data) -> list[str]:
    heading = f"{challenge['name']}: library {_library(challenge)}"
    if challenge.get("library_is_life"):
        heading += " (its life)"
    if challenge.get("setup_turns"):
        heading += f", {setup_turns(challenge)}"
    if "die" in challenge:
        heading += f", die {challenge['die']}, mana {challenge['mana']}"
    heading = ", ".join([heading, *_marks(challenge)])
    zones = {"board": tally(map(_permanent, challenge["battlefield"]))}
    for zone in ("revealed", "graveyard", "exile", "emblems"):
        zones[zone] = tally(map(_card, challenge.get(zone, ())))
    zones["delayed"] = tally(
        f"{each['name']} {each['when']} ({each['text']})" for each in challenge.get("delayed", ())
    )
    return [heading, *(f"  {zone}: {cards}" for zone, cards in zones.items() if cards)]


def _player(seat: int, player: Data, life: str) -> list[str]:
    facts = ["out" if player["out"] else f"{player['life']} {life}"]
    if "library" in player:
        facts.append(f"library {_library(player['library'])}")
    facts += [words.format(player[key]) for key, words in _FACTS.items() if player.get(key)]
    facts += [f"partner {each['name']}" for each in player.get("commanders", ())[1:]]
    facts += [f"cannot {verb}" for verb in ("cast", "search") if not player[f"can_{verb}"]]
    facts += _marks(player)
    board = player["battlefield"]
    zones = {
        "hand": tally(map(_hand_card, player["hand"])),
        "lands": tally(_permanent(each) for each in board if "Land" in each["types"]),
        "board": tally(_permanent(each) for each in board if "Land" not in each["types"]),
        "graveyard": tally(card["name"] for card in player["graveyard"]),
        "exile": tally(map(_card, player["exile"])),
        "emblems": tally(map(_card, player.get("emblems", ()))),
        "ante": tally(card["name"] for card in player.get("ante", ())),
    }
    heading = f"{seat_name(seat)}: {', '.join(facts)}"
    return [heading, *(f"  {zone}: {cards}" for zone, cards in zones.items() if cards)]


def _marks(thing: Data) -> list[str]:
    counters = [f"{count} {kind}" for kind, count in thing.get("counters", {}).items()]
    return [*counters, *thing.get("notes", ())]


def _card(card: Data) -> str:
    name, marks = card["name"] or "a face-down card", _marks(card)
    return f"{name} ({'; '.join(marks)})" if marks else name


def _permanent(permanent: Data) -> str:
    name = permanent["name"]
    if permanent["power"] is not None:
        name += f" {permanent['power']}/{permanent['toughness']}"
    notes = [*permanent["keywords"]]
    notes += [word for word in ("tapped", "sick", "invulnerable") if permanent[word]]
    notes += ["phased out"] * permanent.get("phased_out", False) + _marks(permanent)
    if permanent.get("cant_leave"):
        notes.append("can't leave the battlefield")
    if permanent.get("face_down") and permanent.get("printed"):
        notes.append(f"really {permanent['printed']}")
    if permanent["damage"]:
        notes.append(f"{permanent['damage']} damage")
    for key, word in (("attached_to", "on"), ("attacking", "attacking"), ("blocking", "blocking")):
        if permanent[key]:
            notes.append(f"{word} {permanent[key]['name']}")
    return f"{name} ({'; '.join(notes)})" if notes else str(name)


def _spell(spell: Data) -> str:
    kind = f" {spell.get('effect', 'ability')}" if spell["ability"] else ""
    words = f"{spell['name']}{kind} ({seat_name(spell['controller'])})"
    if spell["x"]:
        words += f" with X = {spell['x']}"
    if spell["targets"]:
        words += " at " + " and ".join(target["name"] for target in spell["targets"] if target)
    return words


def _decision(decision: Data) -> list[str]:
    about = decision["library"] or (decision["source"] and decision["source"]["name"])
    heading = f"{seat_name(decision['seat'])}{f', for {about}' if about else ''}"
    if decision["for"] != decision["seat"]:
        heading += f", choosing for {decision['for']}"
    return [f"{heading}: {decision['prompt']}", f"  {options_line(decision['options'])}"]
