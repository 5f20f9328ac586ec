"""`hydra-env deck`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli import flags, output

if TYPE_CHECKING:
    from hydra_env.games.decks.building import LeftOut

_HAS_PROBLEMS = 1

app = typer.Typer(help="Work with decklists.", rich_markup_mode=None)


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A decklist, or a bundled deck.")],
    preset: Annotated[
        str | None, typer.Option("--format", metavar="PRESET", help="The game that it is for.")
    ] = None,
    overrides: flags.Overrides = None,
    as_json: flags.Json = False,
) -> None:
    """List every problem of a deck. The exit status is 1 if it has any."""
    from hydra_env.core.text import counted
    from hydra_env.games import check_deck

    if overrides and preset is None:
        raise typer.BadParameter("it needs --format", param_hint="--set")
    report = check_deck(file, preset, **flags.parse_key_values(overrides))
    if as_json:
        output.print_json(asdict(report))
    else:
        sizes = f"{sum(report.main.values())} cards"
        if report.sideboard:
            sizes += f" and {sum(report.sideboard.values())} in the sideboard"
        count = len(report.problems)
        verdict = counted(count, "problem") if count else "no problem"
        lines = [f"{file}: {sizes}, {verdict}{f' for {preset}' if preset else ''}"]
        lines += [f"  {problem}" for problem in report.problems]
        lines += [f"  warning: {warning}" for warning in report.warnings]
        output.print_lines(*lines)
    if report.problems:
        raise typer.Exit(_HAS_PROBLEMS)


@app.command()
def build(
    file: Annotated[str, typer.Argument(metavar="LIST", help="A cube, a collection or a deck.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the deck to this new file, not the output."),
    ] = None,
    substitute: Annotated[
        bool,
        typer.Option(
            "--substitute", help="Swap each unplayable card for the closest playable one."
        ),
    ] = False,
    named: Annotated[
        list[str] | None,
        typer.Option("--swap", metavar="CARD=SUBSTITUTE", help="Name a substitute. Repeatable."),
    ] = None,
    as_listed: Annotated[
        bool,
        typer.Option(
            "--as-listed",
            help="Make no Hydra deck: keep the list's counts, sideboard and commander.",
        ),
    ] = False,
    preset: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="PRESET",
            help="With --as-listed, the game in which substitutes must be legal.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", help="The same seed gives the same deck.")] = 0,
    as_json: flags.Json = False,
) -> None:
    """Make a Hydra deck from a list's playable cards. Notes go to standard error."""
    from hydra_env.cards.decks import deck_text
    from hydra_env.games.decks.building import BuiltDeck, build_deck
    from hydra_env.games.decks.named_substitutes import checked_substitutes
    from hydra_env.games.decks.substituting import substitute_cards

    if as_listed and not substitute:
        raise typer.BadParameter("it needs --substitute", param_hint="--as-listed")
    if preset is not None and not as_listed:
        raise typer.BadParameter("it needs --as-listed", param_hint="--format")
    if out is not None:
        out = _destination(out)
    substitutes = checked_substitutes(named)
    if as_listed:
        kept = substitute_cards(file, preset, substitutes=substitutes)
        built = BuiltDeck(kept.deck, kept.swaps, [], kept.notes)
    else:
        built = build_deck(file, seed=seed, substitute=substitute, substitutes=substitutes)
    deck = built.deck
    if out is not None:
        out.write_text(deck_text(deck), encoding="utf-8")

    size = f"{len(deck.cards)} cards{f', written to {out}' if out else ''}"
    swaps = [f"swapped {swap}" for swap in built.swaps]
    notes = [f"note: {note}" for note in built.notes]
    output.notify(*swaps, *_left_out_lines(built.left_out), *notes, size)
    if as_json:
        output.print_json(
            {
                "main": deck.counts(),
                "sideboard": deck.sideboard_counts(),
                "generals": [card.name for card in deck.generals],
                "swaps": [asdict(swap) for swap in built.swaps],
                "left_out": [asdict(each) for each in built.left_out],
                "notes": built.notes,
            }
        )
    elif out is None:  # in UTF-8, whatever the terminal's code page
        sys.stdout.flush()
        sys.stdout.buffer.write(deck_text(deck).encode())


def _destination(out: Path) -> Path:
    from hydra_env.core.arguments import expanded_path

    out = expanded_path("--out", out)
    if out.is_file():
        raise typer.BadParameter(f"it would overwrite {out}: name a new file", param_hint="--out")
    if not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    return out


def _left_out_lines(left_out: "list[LeftOut]") -> Iterator[str]:
    """A line for each reason, with its cards."""
    reasons: dict[str, list[str]] = {}
    for each in left_out:
        reasons.setdefault(each.reason, []).append(f"{each.count} {each.name}")
    for reason, cards in sorted(reasons.items()):
        yield f"left out {'; '.join(cards)}: {reason}"
