"""Views for people: each option is annotated with what a person needs in order to choose it."""

import re
from collections.abc import Sequence
from typing import Final

from hydra_env.cards.model import HUGE
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.engine.showing import text as magic_text
from hydra_env.replays import attacking_decks
from hydra_env.replays.tracing import trace_action
from hydra_env.replays.wording import (
    COLOURS,
    Data,
    humanised,
    join_counted,
    mid_sentence,
    plainly,
    player_name,
)
from hydra_env.squads.showing import text as squad_text
from hydra_env.variants.rainbow.starts import pointy
from hydra_env.variants.rainbow.the_rainbow import rainbow_card

_MOST_KNOWN_CARDS: Final = 10  # the known cards of a library that a view keeps
_ANY_NUMBER: Final = HUGE // 2  # an amount to go that is no real limit
_PAID_KINDS: Final = ("draw", "call", "blood")
_REPEATED_KINDS: Final = ("draw", "pick", "discard", "sacrifice", "search")
_PASS_LABELS: Final = {
    "attack": "Done attacking",
    "block": "Done blocking",
    "action": "End the turn",
    "land": "No land",
    "draw": "Don’t draw",
    "pick": "Stop picking",
    "priority": "Pass",
    "aid": "Pay the rest with mana",
    "new target": "Keep the target",
}
_SQUAD_PLACE: Final = re.compile(r"(?:player_(\d) )?((?:town|pile)-\d(?:-front|-back)?)")


def trimmed_view(game: Game, viewer: int | None) -> Data:
    """A view, with no more of each library than its top."""
    view = game.view(viewer)
    _trim(view)
    return view


def annotated_view(game: Game, viewer: int | None, names: Sequence[str]) -> Data:
    """A trimmed view, with its decision's `question` in words.

    Each option gains a `label`, a `note`, the target that it is `on` and the ids that it `taps`.
    """
    view = trimmed_view(game, viewer)
    if decision := view["decision"]:
        # Moves are tried on a determinized copy, so that the notes reveal nothing hidden.
        trial = game.determinize(0) if decision["kind"] in _PAID_KINDS else game
        decision["question"] = _question(view, names)
        for option in decision["options"]:
            calls, taps = _payment(trial, option["action"], decision["kind"])
            option["label"] = _label(option["move"], decision["kind"], names)
            option["note"] = _note(option, view, calls, taps, names)
            option["on"] = _click_target(option, decision["seat"])
            option["taps"] = list(taps)
        if attacking_decks.has_attacking_deck(view):
            attacking_decks.reword(view, names)
    return view


def board_text(view: Data) -> str:
    """The table of a view as `Game.render` has it, without its decision or result."""
    render = squad_text.render if "piles" in view["players"][0] else magic_text.render
    return render(view | {"decision": None, "over": False})


def _trim(view: Data) -> None:
    libraries = [*view["libraries"].values(), view.get("challenge")]
    for player in view["players"]:
        libraries += [player.get("library"), *player.get("piles", {}).values()]
    for library in filter(None, libraries):
        library["known"] = [card for card in library["known"] if card["place"] <= _MOST_KNOWN_CARDS]
    if "outer" in view:
        _trim(view["outer"])


def _question(view: Data, names: Sequence[str]) -> str:
    decision = view["decision"]
    kind, prompt, amount = decision["kind"], decision["prompt"], decision["amount"]
    about = decision.get("card") or (decision["source"] or {}).get("name")
    is_several = 1 < amount < _ANY_NUMBER
    resolving = next((each["text"] for each in view["stack"][-1:] if each["name"] == about), "")
    if kind == "priority":
        if view["stack"]:
            return f"Respond to {view['stack'][-1]['name']}, or pass to let it resolve"
        return f"{view['substep'].capitalize()}: {prompt.lower()}"
    if kind == "pick" and "points" in view["players"][0]:
        prompt += f" ({amount} points left)"
    elif kind in _REPEATED_KINDS and is_several and not decision.get("draw", {}).get("double"):
        prompt += f" ({amount} to go)"
    elif resolving and (kind == "may" or prompt == "Choose"):
        prompt += f" (“{plainly(resolving)}”)"
    if decision["for"] != decision["seat"]:
        prompt += f", for {mid_sentence(player_name(decision['for'], names))}"
    about = humanised(decision["library"] or about or "", names)
    return f"{about[0].upper()}{about[1:]}: {prompt[0].lower()}{prompt[1:]}" if about else prompt


def _label(move: str, kind: str, names: Sequence[str]) -> str:
    verb, _, rest = move.partition(" ")
    if move == "pass":
        return _PASS_LABELS.get(kind, "Done")
    if verb == "colour" and kind == "aid":
        return f"Pay a {COLOURS[rest]} symbol otherwise"
    if verb == "colour" and rest in COLOURS:
        return COLOURS[rest].capitalize()
    if verb == "mode" and kind in ("option", "ability"):
        return f"{kind.capitalize()} {rest}"
    if verb in ("draw", "pick"):
        move = f"{verb} from {rest}"
    text = rest if verb == "number" else move.replace("expose-with", "expose with")
    text = humanised(text, names)
    return text[0].upper() + text[1:]


def _note(
    option: Data, view: Data, calls: list[str], taps: dict[int, str], names: Sequence[str]
) -> str:
    verb, _, rest = option["move"].partition(" ")
    notes = [humanised(plainly(option["text"]) or option["text"], names)]
    if verb == "rainbow" and rest in actions.RAINBOWS:
        notes.append(rainbow_card.TEXTS[actions.RAINBOWS.index(rest)])
    if verb in ("pick", "peek") and "points" in view["players"][0]:
        is_peek = verb == "peek"
        price = pointy.PEEK_PRICE if is_peek else pointy.price_of(actions.LIBRARIES.index(rest))
        notes.append(f"{price} points")
    notes += calls
    if taps:
        notes.append(f"taps {join_counted(taps.values())}")
    elif verb == "call":
        is_double = view["decision"]["draw"]["double"]
        notes.append("paid with the last of the four calls" if is_double else "from your mana pool")
    return ", ".join(filter(None, notes))


def _payment(trial: Game, action: int, kind: str) -> tuple[list[str], dict[int, str]]:
    """The calls that would pay for a move, and the permanents that would be tapped, by id.

    Where the seat would have a choice of calls, this is for the cheapest.
    """
    if not isinstance(trial, MagicGame) or kind not in _PAID_KINDS:
        return [], {}
    if action == actions.PASS or action >= actions.ROW:
        return [], {}
    seat, calls = trial.player, []
    before = after = trial.view(seat)["players"][seat]
    for at, (game, move) in enumerate(trace_action(trial, action)):
        if at and move and move.question == questions.CALL:
            calls.append(move.text)
        after = game.view(seat)["players"][seat]
        if len(after["hand"]) != len(before["hand"]):
            break
    else:
        if kind == "draw" and (cheapest := _cheapest_call(trial, action)):
            return cheapest
    tapped = {each["id"] for each in after["battlefield"] if each["tapped"]}
    untapped = [each for each in before["battlefield"] if not each["tapped"]]
    return calls, {each["id"]: each["name"] for each in untapped if each["id"] in tapped}


def _cheapest_call(trial: MagicGame, action: int) -> tuple[list[str], dict[int, str]] | None:
    later = trial.clone()
    later.apply(action)
    if later.state.question != questions.CALL:
        return None
    (first, call), *_ = later.moves().items()
    return [f"{first} at the cheapest"], _payment(later, call, "call")[1]


def _click_target(option: Data, seat: int) -> str | None:
    """The key of the target on the page that a person clicks for an option, if there is one."""
    target, rest = option["object"], option["move"].partition(" ")[2]
    if found := _SQUAD_PLACE.fullmatch(rest):
        return f"pile {found[1] or seat} {found[2]}"
    if target is None:
        return f"library {rest}" if rest in actions.LIBRARIES else None
    if target["zone"] is None:
        return f"seat {target['seat']}"
    if target["zone"] == "hand":
        return f"hand {target['seat']} {target.get('printed') or target['name']}"
    return f"object {target['id']}" if target["zone"] in ("battlefield", "stack") else None
