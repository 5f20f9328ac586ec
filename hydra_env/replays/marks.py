"""The log's lines for counters, notes and emblems."""

from collections.abc import Iterator
from typing import Final

from hydra_env.cards.vocabulary.mechanics import designations
from hydra_env.core.text import counted
from hydra_env.replays.wording import Data, mid_sentence

_TIMES_OF_DAY: Final = ("day", "night")
_TOLD_OTHERWISE: Final = ("transformed", "in a dungeon", *_TIMES_OF_DAY)
_NOTE_PHRASES: Final = {
    "temptations": "The Ring tempted {whom}, to level {number}.",
    "speed": "{who} reached speed {number}.",
    "level": "{who} reached level {number}.",
    "dungeons completed": "{who} completed a dungeon.",
    "Ring-bearer": "{who} became the Ring-bearer.",
}
_EMBLEM_PHRASES: Final = {
    designations.MONARCH: "became the monarch",
    designations.INITIATIVE: "took the initiative",
    designations.BLESSING: "got the city’s blessing",
}


def counter_lines(name: str, old: Data, new: Data) -> Iterator[str]:
    """The counters that a permanent, a card or a player has gained or lost."""
    before, after = old.get("counters", {}), new.get("counters", {})
    for kind in before | after:
        if more := after.get(kind, 0) - before.get(kind, 0):
            yield f"{name} {'got' if more > 0 else 'lost'} {counted(abs(more), f'{kind} counter')}."


def note_lines(name: str, old: Data, new: Data) -> Iterator[str]:
    """The notes that a permanent or a player has gained."""
    for note in _new_notes(old, new):
        label, _, number = note.partition(": ")
        if label in _NOTE_PHRASES:
            yield _NOTE_PHRASES[label].format(who=name, whom=mid_sentence(name), number=number or 1)
        elif label not in _TOLD_OTHERWISE:
            yield f"{name} — {note}."


def time_of_day_lines(old: Data, new: Data) -> Iterator[str]:
    """Whether it has become day or night, which any one player's notes tell."""
    yield from (f"It became {note}." for note in _new_notes(old, new) if note in _TIMES_OF_DAY)


def emblem_lines(player: str, old: Data, new: Data) -> Iterator[str]:
    """The emblems that a player has gained. An effect's is told by the text that made it."""
    held = {each["id"] for each in old.get("emblems", ())}
    for emblem in new.get("emblems", ()):
        name = emblem["name"]
        if emblem["id"] in held or emblem.get("is_effect") or name in designations.LEVELS:
            continue
        if name in _EMBLEM_PHRASES:
            yield f"{player} {_EMBLEM_PHRASES[name]}."
        elif 'noted "room"' in emblem["text"]:
            yield f"{player} entered {name}."
        else:
            yield f"{player} got an emblem: {name}."


def _new_notes(old: Data, new: Data) -> list[str]:
    return [note for note in new.get("notes", ()) if note not in old.get("notes", ())]
