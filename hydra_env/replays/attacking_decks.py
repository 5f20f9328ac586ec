"""The words of a decision in a game against the Horde or Xenagos."""

from collections.abc import Sequence
from typing import Final

from hydra_env.replays.wording import Data, humanised, mid_sentence, plainly, player_name

_VERBS: Final = {"attack whom": "Attack", "block whom": "Block", "sacrifice": "Sacrifice"}


def has_attacking_deck(view: Data) -> bool:
    """Whether a view is of such a game."""
    return "delayed" in view.get("challenge", ())


def reword(view: Data, names: Sequence[str]) -> None:
    """Put an annotated decision's `question` and labels in the terms of these games."""
    decision, deck = view["decision"], view["challenge"]["name"]
    kind, source = decision["kind"], decision["source"] or {}
    deck_name = mid_sentence(player_name(deck, names))
    if kind == "attack whom" and decision["for"] == deck:
        attack = "all its creatures attack" if deck == "horde" else f"{source['name']} attacks"
        decision["question"] = f"Choose for {deck_name}: the hero whom {attack}"
    elif kind == "sacrifice" and decision["for"] != deck:
        for spell in view["stack"][-1:]:
            if spell["controller"] == deck and spell["id"] == source.get("id"):
                decision["question"] += f" (“{plainly(spell['text'])}”)"
    for option in decision["options"]:
        verb, _, rest = option["move"].partition(" ")
        if rest == deck or (rest and kind in _VERBS):
            whom = deck_name if rest == deck else humanised(rest, names)
            option["label"] = f"{_VERBS.get(kind, verb.capitalize())} {whom}"
        elif verb == "pass" and kind == "sacrifice":
            option["label"] = "Don’t sacrifice"
        elif verb == "pass" and kind == "block" and option["text"]:
            option["label"], option["note"] = "Leave it to a teammate", ""
