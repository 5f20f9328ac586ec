# Not compiled
"""The counters and notes on an object or a player, as every seat may see them."""

from typing import Any, Final

from hydra_env.cards import terms
from hydra_env.engine.effects.choices import QUALITIES
from hydra_env.engine.showing.moves import name_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, GameObject
from hydra_env.engine.state.qualities import chosen_values, counter_name, counters_of
from hydra_env.engine.state.relations import memory_of, with_identity

_OPEN_ZONES: Final = (terms.BATTLEFIELD, terms.STACK, terms.GRAVEYARD, terms.SEATS)
_SHOWN_OTHERWISE: Final = ("source", "host")  # among the objects that are remembered
_DATED: Final = ("foretold", "plotted", "warped", "saddled")  # the number is a turn's
_COUNTED: Final = ("speed", "temptations", "room", "dungeons completed")


def counters_and_notes(state: State, thing: GameObject) -> dict[str, Any]:
    """Its "counters" and its "notes", where it has any."""
    counters = {counter_name(kind): count for kind, count in counters_of(state, thing).items()}
    notes = [_note(state, name, number) for name, number in memory_of(state, thing).notes.items()]
    entries = (("counters", counters), ("notes", [*filter(None, notes)]))
    return {key: value for key, value in entries if value}


def _note(state: State, name: str, number: int) -> str:
    """A note in words, or nothing if it is only the engine's record of a casting."""
    label, is_object, identity = name.partition("#")
    if name.startswith(("_", "cast from")) or name.endswith(" spent") or name == "cast":
        return ""
    if is_object:
        thing = with_identity(state, int(identity))
        if thing is None or label in _SHOWN_OTHERWISE:
            return ""
        is_open = thing.zone in _OPEN_ZONES or thing.seen == EVERYONE
        return f"{label or 'about'}: {name_of(thing) if is_open else 'a hidden card'}"
    if name in QUALITIES:
        return f"{name}: {' '.join(chosen_values(state, name, number))}"
    if name in _DATED:
        return "" if name == "saddled" and number != state.turn else name
    return name if number == 1 and name not in _COUNTED else f"{name}: {number}"
