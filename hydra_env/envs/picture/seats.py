"""One seat's side of the table: a player's, or a challenge deck's."""

from collections.abc import Collection, Sequence
from math import ceil

from hydra_env.core.text import tally
from hydra_env.engine.showing.text import seat_name, setup_turns
from hydra_env.envs.picture import palette, tiles
from hydra_env.envs.picture.boxes import GAP, Box
from hydra_env.envs.picture.canvas import Canvas
from hydra_env.envs.picture.tiles import Data, Tile

_BAR = 24
_HAND = 72
_NARROW = 500  # a side that needs a second line for its facts
_FACTS = {
    "pool": "pool {}",
    "points": "points {}",
    "victory_points": "victory points {}",
    "edge": "the edge",
    "pains": "pains {}",
    "blood": "blood {}",
    "draws_owed": "draws owed {}",
    "shield": "shield {}",
    "protection": "protection from {}",
    "invulnerable": "invulnerable",
    "vanguard": "Vanguard {}",
    "general": "General {}",
    "library_is_life": "life is its library",
    "damage": "Heads deal {}",
    "die": "die {}",
    "mana": "mana {}",
}


def draw_seat(canvas: Canvas, box: Box, view: Data, seat: int | str, is_far: bool) -> None:
    """A side of the table. Its creatures lie nearest the middle, and its name farthest."""
    player = view["challenge"] if isinstance(seat, str) else view["players"][seat]
    decision = view["decision"] or {"seat": None, "picked": ()}
    felt = palette.ACTIVE_FELT if view["active"] == seat else palette.FELT
    has_won = seat in view["winners"]
    edge = palette.GOLD if has_won or decision["seat"] == seat else None
    canvas.panel(box, palette.OUT_FELT if player.get("out") else felt, edge)

    def rows(area: Box, *shares: float) -> list[Box]:
        return area.rows(*shares[::-1])[::-1] if is_far else area.rows(*shares)

    inner = box.inset(8, 6)
    heading = _BAR + 15 * (box.width < _NARROW)
    cards, bar = rows(inner, inner.height - heading, heading + GAP)
    is_shared = "life" in player and view.get("challenge", {}).get("shared_life")
    _heading(canvas, bar, seat, player, ["shared life"] * bool(is_shared) + _facts(player))
    picked = {each["id"] for each in decision["picked"] if each}
    board = player["battlefield"]
    if "town-1" in player.get("piles", ()):
        front, back, held = rows(cards, 4, 3, 3)
        _towns(canvas, front, player)
        canvas.cards(back, _lands_and_squads(board), group=False)
    else:
        creatures = _shown([each for each in board if each["power"] is not None], picked)
        others = _shown([each for each in board if each["power"] is None], picked)
        needs = (4 + min(len(creatures), 24) / 8, 3 + min(len(set(others)), 16) / 8)
        table, held = rows(cards, cards.height - _HAND, _HAND + GAP)
        front, back = rows(table, *needs)
        canvas.cards(front, creatures)
        canvas.cards(back, tiles.grouped(others))
    _hand_and_piles(canvas, held, player)


def _heading(canvas: Canvas, box: Box, seat: int | str, player: Data, facts: list[str]) -> None:
    line, name = box._replace(height=_BAR), seat_name(seat)
    rest = canvas.text(line, name, 16, palette.FAINT if player.get("out") else palette.TEXT)
    canvas.places[name] = line._replace(width=rest.x - line.x)
    life = player.get("size" if player.get("library_is_life") else "life")
    if life is not None:
        life, colour = ("out", palette.LINE) if player.get("out") else (life, palette.LIFE)
        place = canvas.places[name] = canvas.badge(rest, str(life), 17, colour)
        rest = rest._replace(x=place.right + 10, width=line.right - place.right - 10)
    if box.height > _BAR + GAP:
        rest = box._replace(y=line.bottom + 1, height=box.height - _BAR)
    canvas.text(rest, "; ".join(facts), 12, palette.FAINT)


def _facts(player: Data) -> list[str]:
    facts = [words.format(player[key]) for key, words in _FACTS.items() if player.get(key)]
    roles = [role for role in ("partner", "prey") if player.get(role) is not None]
    facts += [f"{role} {seat_name(player[role])}" for role in roles]
    if worst := max(player.get("general_damage", [0])):
        facts.insert(0, f"General damage {worst}")
    facts += [f"cannot {verb}" for verb in ("cast", "search") if not player.get(f"can_{verb}", 1)]
    if player.get("setup_turns"):
        facts.append(setup_turns(player))
    if player.get("delayed"):
        facts.append(tally(f"{each['name']} {each['when']}" for each in player["delayed"]))
    return facts


def _shown(permanents: Sequence[Data], picked: Collection[int]) -> list[Tile]:
    """Those in combat come first, so that a crowd does not hide them; lands come last."""
    ordered = sorted(permanents, key=lambda each: ("Land" in each["types"], each["name"]))
    shown = [tiles.of_permanent(each, each["id"] in picked) for each in ordered]
    return sorted(shown, key=lambda tile: tile.outline is None)


def _towns(canvas: Canvas, box: Box, player: Data) -> None:
    squads = {each.get("zone"): each for each in player["battlefield"]}
    places = box.columns(*[1] * len(player["piles"]))
    for (town, pile), place in zip(player["piles"].items(), places, strict=True):
        shown = [tiles.of_library(town, pile)]
        for zone in ("back", "front") if pile["size"] else ():
            squad = squads.get(f"{town}-{zone}")
            shown.append(tiles.of_permanent(squad, False) if squad else tiles.of_space(zone))
        canvas.panel(place, None, palette.LINE)
        canvas.cards(place.inset(6), shown, group=False)


def _lands_and_squads(board: Sequence[Data]) -> list[Tile]:
    """With towns: each land, and after it the squad that is on it."""
    outside = [each for each in board if each.get("land") is not None or not each.get("zone")]
    outside.sort(key=lambda each: each.get("land") or each["id"])
    return [tiles.of_permanent(each, False) for each in outside]


def _hand_and_piles(canvas: Canvas, box: Box, player: Data) -> None:
    hand = [tiles.of_hand_card(card) for card in player["hand" if "hand" in player else "revealed"]]
    hand += [tiles.side_up(card) for card in player.get("side_up", ())]
    own = player if "size" in player else player.get("library")
    libraries = {"library": own} if own else player.get("piles", {})
    piles = [tiles.of_library(*each) for each in libraries.items() if "town" not in each[0]]
    piles.append(tiles.of_pile("grave", player["graveyard"]))
    piles += [tiles.of_pile(zone, player[zone]) for zone in ("exile", "ante") if player.get(zone)]
    across = len(piles) if box.width >= _NARROW else ceil(len(piles) / 2)
    width = across * (min(max(box.width // 9, 48), 84) + GAP)
    left, right = box.columns(box.width + GAP - width, width)
    if "hand" in player:
        canvas.panel(left, palette.OUT_FELT)
        if left.width >= _NARROW:
            label, left = left.columns(64, left.width - 64)
            canvas.text(label, f"hand {len(player['hand'])}", 13, palette.FAINT, "m")
    canvas.cards(left.inset(3), hand)
    canvas.cards(right.inset(0, 3), piles, group=False)
