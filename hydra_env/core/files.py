"""Reading users' text files as people really save them, and writing files atomically."""

import os
import re
from contextlib import suppress
from pathlib import Path

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_FENCED = re.compile(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", re.DOTALL)


def read_text(path: Path, limit: int, error: type[ValueError]) -> str:
    """A file of at most `limit` bytes, in UTF-8, UTF-16 or Windows-1252, with any line endings.

    A Markdown fence around it all is dropped, and lines keep their numbers.
    """
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as problem:
        raise error(f"cannot read {path}: {problem.strerror}") from None
    if len(data) > limit:
        raise error(f"{path} is larger than the limit of {limit:,} bytes")
    if (text := _decoded(data, "utf-8-sig")) is None:
        import chardet  # slow to import, and most files do not need it

        found = chardet.detect(data, max_bytes=limit + 1, include_encodings=_ENCODINGS)
        if (text := _decoded(data, found["encoding"] or "utf-8")) is None:
            raise error(f"{path} is not a text file")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, once its new contents are on the disk."""
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as problem:
        problem.filename = problem.filename or str(path)  # a failed write names no file
        raise
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # not every system lets a folder be synced
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return None if "\0" in (text := data.decode(encoding)) else text
    return None
