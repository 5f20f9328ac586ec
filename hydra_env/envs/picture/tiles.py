"""What to show of each card and pile in a view."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from hydra_env.engine.showing.text import seat_name
from hydra_env.envs.picture import palette
from hydra_env.envs.picture.palette import Colour

Data = dict[str, Any]

_BASICS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_STATES = ("sick", "frozen", "invulnerable", "forming")


@dataclass(frozen=True)
class Tile:
    """A card, a pile, or several cards that look alike. Equal tiles are drawn alike."""

    title: str
    colour: Colour
    face_up: bool = True
    notes: str = ""
    corner: str = ""
    """Its stats, or the size of a pile."""
    damage: int = 0
    tapped: bool = False
    outline: Colour | None = None
    count: int = 1
    ids: tuple[int, ...] = field(default=(), compare=False)
    """The objects that it stands for, where arrows start and end."""


def of_permanent(permanent: Data, is_picked: bool) -> Tile:
    """A permanent, a Head or a squad."""
    notes = [role for role in ("attacking", "blocking") if permanent.get(role)]
    notes += [f"{kind} x{count}" for kind, count in permanent.get("counters", {}).items()]
    if host := permanent.get("attached_to"):
        notes.append(f"on {host['name']}")
    if permanent.get("land") is not None:
        notes.append(f"on {permanent['zone']}")
    if "Elite" in permanent["types"]:
        notes.append("elite")
    if permanent.get("cant_leave"):
        notes.append("can't leave")
    notes += permanent["keywords"]
    notes += [state for state in _STATES if permanent.get(state)]
    for key in ("shield", "shields", "regeneration"):
        if permanent.get(key):
            notes.append(f"{key} {permanent[key]}")
    has_stats = permanent["power"] is not None
    return Tile(
        permanent["name"],
        _colour(permanent),
        notes=", ".join(notes),
        corner=f"{permanent['power']}/{permanent['toughness']}" if has_stats else "",
        damage=permanent["damage"],
        tapped=permanent["tapped"],
        outline=_outline(permanent, is_picked),
        ids=(permanent["id"],),
    )


def _colour(permanent: Data) -> Colour:
    letters = permanent["colours"]
    if not letters and "Land" in permanent["types"]:
        kinds = permanent.get("subtypes") or [permanent["name"]]
        letters = "".join(_BASICS.get(kind, "") for kind in kinds)
    return palette.CARDS["M" if len(letters) > 1 else letters or "C"]


def _outline(permanent: Data, is_picked: bool) -> Colour | None:
    if permanent.get("attacking"):
        return palette.ATTACK
    if permanent.get("blocking"):
        return palette.BLOCK
    return palette.GOLD if is_picked else None


def of_hand_card(card: Data) -> Tile:
    """A card in a hand: its face if it is known, or else what its back tells."""
    name, sleeve = card["name"], card.get("sleeve")
    if name is not None:
        return Tile(name, palette.CARDS[sleeve or _BASICS.get(name, "")])
    kind = {True: "land", False: "nonland", None: card.get("pile", "?")}[card["land"]]
    return Tile(kind, palette.CARDS[sleeve or ""], face_up=False)


def side_up(card: Data) -> Tile:
    """A card of the squad game that damage has put out of use."""
    return replace(of_hand_card(card), notes="side up", tapped=True)


def of_library(label: str, library: Data) -> Tile:
    """A library or a town, in the sleeve of its top card, which is named if it is known."""
    top = library["top"]
    if top is None:
        return of_space(label, "0")
    colour, size = palette.CARDS[top["sleeve"] or ""], str(library["size"])
    return Tile(label, colour, face_up=False, notes=top["name"] or "", corner=size)


def of_pile(label: str, cards: Sequence[Data]) -> Tile:
    """A public pile, with its top card."""
    if not cards:
        return of_space(label, "0")
    ids = tuple(card["id"] for card in cards if "id" in card)
    return Tile(label, palette.LINE, False, cards[-1]["name"], str(len(cards)), ids=ids)


def of_space(label: str, corner: str = "") -> Tile:
    """A place with no card in it."""
    return Tile(label, palette.BACKGROUND, face_up=False, corner=corner)


def of_spell(spell: Data) -> Tile:
    """A spell or an ability on the stack."""
    notes = [seat_name(spell["controller"])]
    if spell["ability"]:
        notes.append(spell.get("effect", "ability"))
    if spell.get("x"):
        notes.append(f"X = {spell['x']}")
    if spell.get("kicked"):
        notes.append("kicked")
    colour = palette.mix(palette.TARGET, palette.INK, 0.3)
    return Tile(spell["name"], colour, notes=", ".join(notes), ids=(spell["id"],))


def of_rest(tiles: Sequence[Tile]) -> Tile:
    """Those for which there is no room."""
    rest = _merged(tiles)
    return Tile("more", palette.LINE, face_up=False, corner=str(rest.count), ids=rest.ids)


def grouped(tiles: Sequence[Tile]) -> list[Tile]:
    """One tile, with a count, for all that look alike."""
    groups: dict[Tile, list[Tile]] = {}
    for tile in tiles:
        groups.setdefault(replace(tile, count=1), []).append(tile)
    return [_merged(alike) for alike in groups.values()]


def _merged(tiles: Sequence[Tile]) -> Tile:
    ids = tuple(each for tile in tiles for each in tile.ids)
    return replace(tiles[0], count=sum(tile.count for tile in tiles), ids=ids)
