"""A report's folder. `report.json` is written last, so a folder that has it has every file."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Final

from pydantic import TypeAdapter, ValidationError

from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text, write_atomically
from training.analysis.report import csv_tables
from training.analysis.report.comparison import Sweep
from training.analysis.results import Analysis
from training.folders import locked

PAGE: Final = "report.html"
DATA: Final = "report.json"
UNFINISHED: Final = "unfinished.json"

_OURS: Final = (DATA, PAGE, "payoffs.csv", "cards.csv", "sweep.csv", "sweep.json")
_DATA_LIMIT: Final = 64 << 20


@contextmanager
def locked_report_folder(folder: Path, again: bool = False) -> Iterator[Path]:
    """Lock a folder. It must hold no report, unless this is the same work `again`."""
    with locked(folder, "writing a report"):
        if not again:
            refuse_if_used(folder)
        yield folder


def refuse_if_used(folder: Path) -> None:
    """Raise `ConfigError` if a report would overwrite something there."""
    if taken := [name for name in _OURS if os.path.exists(folder / name)]:  # noqa: PTH110
        raise ConfigError(f"{folder} already holds {taken[0]}: choose another folder")


def write_analysis(analysis: Analysis, folder: Path) -> None:
    """Write an analysis's page, CSV tables and JSON."""
    from training.analysis.report.pages import analysis_page

    texts = {"payoffs.csv": csv_tables.payoffs(analysis), "cards.csv": csv_tables.cards(analysis)}
    _write(folder, texts | {PAGE: analysis_page(analysis)}, analysis)


def write_sweep(sweep: Sweep, folder: Path) -> None:
    """Write the page, CSV table and JSON that compare a sweep's points."""
    from training.analysis.report.pages import sweep_page

    _write(folder, {"sweep.csv": csv_tables.measures(sweep), PAGE: sweep_page(sweep)}, sweep)


def read_analysis(folder: Path) -> Analysis:
    """What `write_analysis` wrote."""
    try:
        text = read_text(folder / DATA, _DATA_LIMIT, ConfigError)
        return TypeAdapter(Analysis).validate_json(text)
    except ValidationError:
        raise ConfigError(
            f"{folder / DATA} is damaged, or from a newer hydra-env: delete it to play it again"
        ) from None


def _write(folder: Path, texts: Mapping[str, str], result: Analysis | Sweep) -> None:
    folder.mkdir(exist_ok=True)
    for name, text in {**texts, DATA: json.dumps(asdict(result), indent=1) + "\n"}.items():
        # Without the byte order mark, a spreadsheet takes UTF-8 for its own code page.
        encoding = "utf-8-sig" if name.endswith(".csv") else "utf-8"
        write_atomically(folder / name, text.encode(encoding, errors="replace"))
