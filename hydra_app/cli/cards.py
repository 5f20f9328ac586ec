"""`hydra-env cards`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli import flags, output

if TYPE_CHECKING:
    from hydra_env.cards.oracle.printed import Printed

NameArgument = Annotated[list[str], typer.Argument(metavar="NAME", help="A card's name.")]

_READING_SHARE = 0.2  # of the progress bar
_MOST_NAMES = 20
_CHALLENGE_ONLY = "no mana cost, so only for a challenge deck"

app = typer.Typer(help="Import cards, and look at them.", rich_markup_mode=None)


@app.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A download from Scryfall or MTGJSON, or your own cards in TOML."
        ),
    ],
    workers: Annotated[int, typer.Option("--workers", min=1, help="Processes to compile in.")] = 1,
    as_json: flags.Json = False,
) -> None:
    """Add a file's cards to those kept under $HYDRA_ENV_HOME."""
    from hydra_env.cards.importing.importer import import_cards
    from hydra_env.cards.store import location
    from hydra_env.core.text import counted

    with output.progress_bar("Importing") as bar:

        def progress(stage: str, done: int, total: int) -> None:
            start, end = (0.0, _READING_SHARE) if stage == "reading" else (_READING_SHARE, 1.0)
            bar(start + (end - start) * done / total, 1)

        report = import_cards(file, workers=workers, progress=progress)
    if report.malformed:
        output.notify(f"warning: malformed records left out: {report.malformed:,}")
    if names := report.challenge_cards:
        shown = ", ".join(names[:_MOST_NAMES]) + ", ..." * (len(names) > _MOST_NAMES)
        output.notify(f"note: {_CHALLENGE_ONLY}: {shown}")
    if as_json:
        output.print_json(asdict(report) | {"store": str(location())})
    else:
        cards = counted(report.total, "card")
        output.print_lines(f"{file}: {cards}, {report.playable:,} playable, {report.new:,} new")
        output.print_lines(f"{location()} now has {report.stored:,}")


@app.command()
def show(words: NameArgument, as_json: flags.Json = False) -> None:
    """Show a card as printed, and what the engine makes of it or the phrase that stopped it."""
    from hydra_env.cards.describe import describe
    from hydra_env.cards.lookup import look_up, printed_faces, unknown_card
    from hydra_env.core.errors import DeckError

    name = " ".join(words)
    known = look_up(name)
    if known is None:
        raise DeckError(unknown_card(name))
    faces = printed_faces(known.name)
    played = None if known.card is None else describe(known.card)
    is_challenge_card = known.card is not None and known.card.is_challenge_card
    if as_json:
        verdict = {"name": known.name, "playable": played is not None, "reason": known.reason}
        facts = {"origin": known.origin, "faces": [asdict(face) for face in faces]}
        output.print_json(
            verdict | facts | {"played_as": played, "challenge_card": is_challenge_card}
        )
        return
    for face in faces:
        output.print_lines(*_as_printed(face).split("\n"), "")
    if played:
        limit = f"; {_CHALLENGE_ONLY}" * is_challenge_card
        output.print_lines(f"Playable ({known.origin}{limit}), as:", *played.split("\n"))
    else:
        output.print_lines(f"Unplayable: {known.reason}")


@app.command()
def coverage(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[FOLDER]", help="Decklists. Without it, all the imported cards."),
    ] = None,
    top: Annotated[int, typer.Option("--top", min=0, help="Phrases and cards to list.")] = 20,
    as_json: flags.Json = False,
) -> None:
    """Count the cards or decks that can be played, and list what blocks the most."""
    from hydra_env.cards.coverage import deck_coverage, store_coverage

    found = store_coverage() if folder is None else deck_coverage(folder.expanduser())
    found = replace(found, phrases=found.phrases[:top], cards=found.cards[:top])
    output.notify(*(f"warning: left out: {problem}" for problem in found.unreadable))
    if as_json:
        output.print_json(asdict(found))
        return
    unit = "Cards" if folder is None else "Decks"
    rows = [[unit, "Playable", "Of", "Share", *["Median cards lacking"] * (folder is not None)]]
    for each in found.shares:
        lacking = [] if each.median_lacking is None else [f"{each.median_lacking:g}"]
        counts = f"{each.playable:,}", f"{each.total:,}", f"{each.playable / each.total:.1%}"
        rows.append([each.name, *counts, *lacking])
    output.print_lines(*output.aligned(rows))
    if found.phrases:
        output.print_lines("", f"{unit} blocked by each phrase:")
    for it in found.phrases:
        output.print_lines(f"{it.count:>7,}  {it.name} ({'; '.join(it.examples)})")
    if found.cards:
        output.print_lines("", "Decks blocked by each card:")
    output.print_lines(*(f"{it.count:>7,}  {it.name}" for it in found.cards))


@app.command()
def remove(words: NameArgument, as_json: flags.Json = False) -> None:
    """Remove one of your own cards."""
    from hydra_env.cards.importing.importer import remove_card

    name = remove_card(" ".join(words))
    if as_json:
        output.print_json({"removed": name})
    else:
        output.print_lines(f"Removed {name}")


def _as_printed(face: "Printed") -> str:
    lines = [
        f"{face.name} {face.mana_cost}".rstrip(),
        face.type_line + (f" ({face.rarity})" if face.rarity else ""),
        face.oracle_text,
        "" if face.power is None else f"{face.power}/{face.toughness}",
    ]
    return "\n".join(filter(None, lines))
