"""Opening a download as a stream of UTF-8, however it is packed and saved."""

import bz2
import codecs
import gzip
import json
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Final

from hydra_env.core.errors import DeckError

MOST_BYTES: Final = 100_000_000  # of one card, or of one of MTGJSON's sets

_UNPACKERS: Final[dict[bytes, Callable[[Any], Any]]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_DAMAGE: Final = (EOFError, lzma.LZMAError, zipfile.BadZipFile, zlib.error, UnicodeError)


class Stream:
    """A file's text, for ijson to read."""

    def __init__(self, path: Path, packed: Any, unpacked: Any) -> None:
        self.path = path
        self.size = path.stat().st_size
        self._packed = packed
        self._unpacked = unpacked
        self._pending = 0
        encoding = json.detect_encoding(unpacked.read(4))
        unpacked.seek(0)
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogatepass")
        self._is_utf8 = encoding == "utf-8"

    def read(self, size: int) -> bytes:
        """The next bytes, or none at the end."""
        data: bytes = self._unpacked.read(size)
        self._pending += len(data)
        if self._pending > MOST_BYTES:
            raise DeckError(f"{self.path} has over {MOST_BYTES:,} bytes in one card or set")
        return data if self._is_utf8 else self._decoder.decode(data).encode(errors="surrogatepass")

    def advance(self) -> int:
        """Start the limit on one record's bytes afresh. Gives how many of `size` are done."""
        self._pending = 0
        return int(self._packed.tell())


@contextmanager
def opened(path: Path) -> Iterator[Stream]:
    """The file. Any failure to read or unpack it within the block is a `DeckError`."""
    try:
        with ExitStack() as files:
            if path.exists() and not path.is_file():
                raise DeckError(f"cannot read {path}: it is not a file")
            packed = files.enter_context(path.open("rb"))
            yield Stream(path, packed, files.enter_context(_unpacked(path, packed)))
    except _DAMAGE as error:
        raise damaged(path, error) from None
    except OSError as error:
        if error.strerror is None:  # from an unpacker
            raise damaged(path, error) from None
        raise DeckError(f"cannot read {path}: {error.strerror}") from None


def damaged(path: Path, error: Exception) -> DeckError:
    """The error for a file that began well."""
    said = error.args[0] if error.args and isinstance(error.args[0], bytes) else str(error)
    problem = said.decode(errors="replace") if isinstance(said, bytes) else said
    return DeckError(f"{path} is cut short or damaged ({problem.partition(chr(10))[0].strip()})")


def _unpacked(path: Path, packed: Any) -> Any:
    start = packed.read(8)
    packed.seek(0)
    if start.startswith(b"PK\x03\x04"):
        return _only_member(path, zipfile.ZipFile(packed))
    for signature, unpack in _UNPACKERS.items():
        if start.startswith(signature):
            return unpack(packed)
    return packed


def _only_member(path: Path, archive: zipfile.ZipFile) -> Any:
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
    if len(names) != 1:
        raise DeckError(f"{path} holds {len(names)} files: unpack it, and import each of them")
    try:
        return archive.open(names[0])
    except RuntimeError as error:  # a password, or a rare kind of compression
        raise DeckError(f"cannot unpack {path}: {error}") from None
