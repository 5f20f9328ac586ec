"""The substitutes that a user names, and the lines by which reports own up to substitutes."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from hydra_env.cards import lookup, store
from hydra_env.cards.decks.deck import read_magic_decklist, whole_name
from hydra_env.cards.decks.decklist import Decklist, size_of
from hydra_env.cards.decks.sources import Source, is_bundled
from hydra_env.cards.decks.swaps import Swap, differences
from hydra_env.core.errors import ConfigError, DeckError
from hydra_env.core.names import name_key
from hydra_env.games.options import Options, SquadOptions
from hydra_env.games.options.values import Substitutes


def checked_substitutes(given: object) -> dict[str, str]:
    """The argument `substitutes`, which is read as the option of that name is."""
    try:
        return TypeAdapter(Substitutes).validate_python({} if given is None else given)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise ConfigError(f"substitutes cannot be {given!r:.80}: {reason}") from None


def swap_named(decklist: Decklist, substitutes: Mapping[str, str], needs_all: bool = False) -> None:
    """Put each substitute in the place of its card, which may be playable, or even unknown.

    With `needs_all`, a card that is not in the list is an error.
    """
    entries, names = decklist.entries, {}
    for given, wanted in substitutes.items():
        try:
            substitute = lookup.find(wanted).name
        except DeckError as problem:
            raise DeckError(f"the substitute for {given[:80]}: {problem}") from None
        key = name_key(whole_name(given))
        listed = [entry for entry in entries if name_key(entry.name) == key]
        if not listed and needs_all:
            raise DeckError(f"{decklist.source} has no {given[:80]!r} for {substitute} to replace")
        if listed and listed[0].name in names:
            raise DeckError(f"two substitutes are named for {listed[0].name}")
        if listed:
            names[listed[0].name] = whole_name(substitute)
            decklist.swaps.append(Swap(listed[0].name, substitute, size_of(listed), "as asked"))
    decklist.entries = [replace(it, name=names.get(it.name, it.name)) for it in entries]


@store.kept_open()
def list_for(source: Source, options: Options) -> Decklist:
    """A list as a game with these options plays it."""
    decklist = read_magic_decklist(source)
    swap_named(decklist, getattr(options, "substitutes", {}))
    return decklist


def check_names(substitutes: Mapping[str, str], lists: list[Decklist]) -> None:
    """Refuse a name that is no card's and in no list, since it is surely misspelt."""
    swapped = {name_key(swap.name) for decklist in lists for swap in decklist.swaps}
    for name in substitutes:
        if name_key(name) not in swapped and not lookup.is_known(name):
            raise DeckError(f"`substitutes`: {lookup.unknown_card(name)}")


def substitutes_in(options: Options, *more: Source) -> list[str]:
    """A line for each deck of a game, or among `more`, that differs from its list."""
    if isinstance(options, SquadOptions):
        return []
    sources = [*getattr(options, "deck_of_each_seat", ()), *more]
    lists = [
        list_for(source, options)
        for source in sources
        if getattr(options, "substitutes", {}) or not _is_plain(source)
    ]
    if (shared := getattr(options, "deck", None)) and not _is_plain(shared):
        lists.append(read_magic_decklist(shared))
    return list(dict.fromkeys(line for it in lists for line in differences(it.name, it.swaps)))


def _is_plain(source: Source) -> bool:
    """Whether it is of a kind that records no substitutes."""
    return isinstance(source, Mapping) or (isinstance(source, str) and is_bundled(source))
