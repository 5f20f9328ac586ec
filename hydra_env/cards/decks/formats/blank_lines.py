"""Whether the cards after a list's last empty line are its sideboard.

MTGO and Arena mark a sideboard with nothing else, but people also group a deck that way. A
sideboard is small, and follows a deck that is complete without it. No rule here asks what a card
is, but for the basic lands, so a list reads the same whatever has been imported.
"""

from dataclasses import replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.decks.decklist import COMMANDER_DECK, DeckEntry, Decklist, size_of

_LIMITED: Final = 40
_CONSTRUCTED: Final = 60
_SIDEBOARD: Final = 15
_BASICS: Final = {name.casefold() for name in terms.BASIC_LAND_TYPES}


def place_last_block(decklist: Decklist, start: int, blocks: int, is_export: bool) -> None:
    """Put the entries from `start` on in the deck or the sideboard. They have no heading.

    In an export, each line has a printing as Arena writes it.
    """
    entries = decklist.entries
    before, last = entries[:start], entries[start:]
    if any(entry.in_sideboard for entry in entries):
        if all(entry.in_sideboard for entry in last):  # Moxfield puts the commander here
            decklist.make_generals(list(range(start, len(entries))))
        return
    if not last or any(entry.pile > 1 for entry in entries):
        return
    is_sideboard, is_sure = _is_sideboard(before, last, blocks, is_export)
    if is_sideboard:
        entries[start:] = [replace(entry, in_sideboard=True) for entry in last]
        decklist.make_generals(list(range(start, len(entries))))
    if not is_sure:
        taken, heading = (
            ("the sideboard", "Deck") if is_sideboard else ("more of the deck", "Sideboard")
        )
        words = (
            f"what follows the empty line is taken for {taken}; if it is not, head it {heading!r}"
        )
        decklist.note(last[0].place, words)


def _is_sideboard(
    before: list[DeckEntry], after: list[DeckEntry], blocks: int, is_export: bool
) -> tuple[bool, bool]:
    """Whether the last block is a sideboard, and whether that is beyond doubt."""
    deck, last = size_of(before), size_of(after)
    if deck + last == COMMANDER_DECK:
        # One or two cards there are the commanders, which `Decklist.make_generals` sees to.
        has_general = any(entry.is_general for entry in before)
        return blocks == 2 and last <= 2 and not has_general, blocks > 2 or last != _SIDEBOARD
    if blocks > 2:
        is_sideboard = deck == _CONSTRUCTED and last <= _SIDEBOARD
        return is_sideboard, not is_sideboard and not _CONSTRUCTED < deck < _CONSTRUCTED + 5
    if last <= _SIDEBOARD and (deck >= _CONSTRUCTED or (is_export and deck > last)):
        return True, deck <= COMMANDER_DECK
    is_playable = 0 < _basics(before) < deck
    if is_playable and not _basics(after) and (last <= min(_SIDEBOARD, deck) or deck == _LIMITED):
        return True, False
    is_whole = deck + last in {_LIMITED, _CONSTRUCTED}
    could_be = last <= _SIDEBOARD or deck in {_LIMITED, _CONSTRUCTED}
    return False, (is_whole and not is_playable) or not could_be


def _basics(entries: list[DeckEntry]) -> int:
    return size_of(
        each for each in entries if each.name.casefold().removeprefix("snow-covered ") in _BASICS
    )
