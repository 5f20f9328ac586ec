"""The counters and notes of an object or a player. Most have none, and share `NO_MEMORY`."""

from typing import Any, Final, final

from mypy_extensions import i64


@final
class Memory:
    """Counters by kind, and numbers by name. It never changes, so clones share it.

    A permanent keeps its +1/+1 and -1/-1 counters itself. A note whose name begins with "_" is the
    engine's own, and one with a "#" stands for a remembered object or player.
    """

    def __init__(self, counters: dict[str, int], notes: dict[str, int]) -> None:
        self.counters = counters
        self.notes = notes
        self.is_blank = not counters and not notes
        self.identities = [int(name.rpartition("#")[2]) for name in notes if "#" in name]

    def __reduce__(self) -> tuple[Any, ...]:
        return Memory, (self.counters, self.notes)

    def count(self, kind: str) -> i64:
        """How many counters of a kind there are."""
        return 0 if self.is_blank else self.counters.get(kind, 0)

    def note(self, name: str) -> i64:
        """The number under a name, or 0."""
        return 0 if self.is_blank else self.notes.get(name, 0)

    def with_count(self, kind: str, count: i64) -> "Memory":
        """The same, with so many counters of a kind."""
        return _memory(_with(self.counters, kind, count), self.notes)

    def with_note(self, name: str, number: i64) -> "Memory":
        """The same, with this number under a name."""
        if self.note(name) == number:
            return self
        return _memory(self.counters, _with(self.notes, name, number))

    def with_notes(self, other: "Memory") -> "Memory":
        """The same, with another's notes too."""
        return _memory(self.counters, {**self.notes, **other.notes}) if other.notes else self

    def remembering(self, name: str, identities: list[int], adds: bool = False) -> "Memory":
        """The same, with these objects under a name, in place of any others unless it `adds`."""
        notes = {key: n for key, n in self.notes.items() if adds or not key.startswith(name + "#")}
        for identity in identities:
            notes[f"{name}#{identity}"] = 1
        return _memory(self.counters, notes)

    def remembered(self, name: str) -> list[int]:
        """The identities under a name."""
        return [int(key[len(name) + 1 :]) for key in self.notes if key.startswith(name + "#")]

    def remembers(self, identity: i64) -> bool:
        """Whether this identity is under any name."""
        return any(i64(each) == identity for each in self.identities)

    def equals(self, other: "Memory") -> bool:
        """Whether the two hold the same."""
        return self is other or (self.counters == other.counters and self.notes == other.notes)


NO_MEMORY: Final = Memory({}, {})


def _memory(counters: dict[str, int], notes: dict[str, int]) -> Memory:
    return Memory(counters, notes) if counters or notes else NO_MEMORY


def _with(numbers: dict[str, int], name: str, number: i64) -> dict[str, int]:
    changed = numbers.copy()
    if number:
        changed[name] = number
    else:
        changed.pop(name, 0)
    return changed
