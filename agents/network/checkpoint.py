"""Saved networks: a folder with `agent.json` and the safetensors files that it names.

A save writes its tensors under new names and then replaces `agent.json` in one step, so whenever it
is cut short the folder still holds the previous save, whole. It then deletes the older tensors, so
a load that finds `agent.json` replaced under it starts again.
"""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Final

import safetensors.torch
import torch
from pydantic import BaseModel, StringConstraints, ValidationError
from safetensors import SafetensorError
from torch import Tensor

from agents.network.inputs.fields import SAVED_FIELDS
from agents.network.inputs.traits import NO_VOCABULARY, extended
from agents.network.migration import from_format_1, is_new_in_format_2
from agents.network.model import HINT_LAYERS, Network, NetworkShape
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text, write_atomically
from hydra_env.core.game import Game

MANIFEST: Final = "agent.json"
FORMAT: Final = "hydra-env agent"
VERSION: Final = 2

_MANIFEST_LIMIT: Final = 16 << 20
_TENSORS_LIMIT: Final = 1 << 30
_DIGEST_LENGTH: Final = 16
_TensorFile = Annotated[str, StringConstraints(pattern=r"^[a-z]+-[0-9a-f]{16}\.safetensors$")]
_CARD_FIELD: Final = ".cards."  # in the name of the layer of a field that holds a card
_VOCABULARY: Final = "vocabulary"  # the one tensor among the weights that is no weight


class _Manifest(BaseModel):
    version: int
    shape: NetworkShape
    files: dict[str, _TensorFile]
    training: dict[str, Any] = {}
    fields: dict[str, list[str]]

    def as_saved(self) -> bytes:
        contents = {"format": FORMAT, **self.model_dump()}
        return json.dumps(contents, indent=1).encode()


@dataclass(frozen=True)
class Checkpoint:
    """A save whose `agent.json` and weights are in memory, where no later save can change them."""

    folder: Path
    _manifest: _Manifest
    _weights: bytes = field(repr=False)
    has_lost_hints: bool = False

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "Checkpoint":
        """The save in a folder, given as the folder or as its `agent.json`."""
        folder = folder_of(Path(path))
        if not os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (`Path` raises on a long name)
            raise ConfigError(f"{path} is not a saved agent: expected a folder with {MANIFEST}")
        manifest, weights = _read_save(folder)
        for section, fields in _layout_fields().items():
            saved = manifest.fields.get(section, [])
            if saved != fields[: len(saved)]:
                raise ConfigError(
                    f"{folder} was trained on {section} fields that this version of hydra-env "
                    "does not have: upgrade hydra-env, or train again"
                )
        return cls(folder, manifest, weights)

    @property
    def training(self) -> dict[str, Any]:
        """Whatever the trainer saved about the run."""
        return self._manifest.training

    @property
    def shape(self) -> NetworkShape:
        """The network's shape."""
        return self._manifest.shape

    @property
    def searches(self) -> bool:
        """Whether it plays with a search, as a run of `probe` does."""
        return self.training.get("algorithm") == "probe" and not self.shape.hinted

    def without_hints(self) -> "Checkpoint":
        """The same save without the layers for hints and previews, which cannot be trained."""
        if not self.shape.hinted:
            return self
        shape = self.shape.model_copy(update={"hinted": False, "previews": 0})
        manifest = self._manifest.model_copy(update={"shape": shape})
        return replace(self, _manifest=manifest, has_lost_hints=True)

    def has(self, part: str) -> bool:
        """Whether it names a file of that part."""
        return part in self._manifest.files

    def agent_files(self) -> dict[str, bytes]:
        """The contents of a folder that holds just the agent, without what resuming needs."""
        self.network()
        weights = self._manifest.files["weights"]
        manifest = self._manifest.model_copy(update={"files": {"weights": weights}})
        return {weights: self._weights, MANIFEST: manifest.as_saved()}

    def network(self, to_learn: Iterable[Game] = ()) -> Network:
        """The network. Inputs that came into use after the save start with no influence.

        Its vocabulary gains the traits of the cards in the games `to_learn`.
        """
        saved = self._tensors("weights")
        vocabulary = saved.pop(_VOCABULARY, torch.from_numpy(NO_VOCABULARY))
        if vocabulary.dtype != torch.int64 or vocabulary.ndim != 1:
            raise self._misfit("weights", _VOCABULARY)
        if len(vocabulary) != len(saved.get("traits", ())):
            raise self._misfit("weights", "traits")
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)
            network = Network(self.shape, extended(vocabulary.numpy(), to_learn))
        for name, weight in network.state_dict().items():
            if _CARD_FIELD in name:
                weight.zero_()
        network.load_state_dict(self._fitted("weights", saved, network.state_dict()))
        return network

    def tensors(self, part: str, like: Mapping[str, Tensor]) -> dict[str, Tensor]:
        """One file's tensors, with the names and shapes of `like`. Lock the folder first."""
        return self._fitted(part, self._tensors(part), like)

    def _tensors(self, part: str) -> dict[str, Tensor]:
        path = _path_of(part, self.folder, self._manifest)
        try:
            saved = safetensors.torch.load(
                self._weights if part == "weights" else _read_tensors(path, part)
            )
        except (SafetensorError, KeyError):
            raise ConfigError(f"{path} is not a safetensors file") from None
        try:
            saved = from_format_1(saved) if self._manifest.version == 1 else saved
        except (LookupError, RuntimeError):
            raise ConfigError(f"{path} does not fit the network") from None
        lost = HINT_LAYERS if self.has_lost_hints else set()
        return {name: each for name, each in saved.items() if lost.isdisjoint(name.split("."))}

    def _fitted(
        self, part: str, saved: Mapping[str, Tensor], like: Mapping[str, Tensor]
    ) -> dict[str, Tensor]:
        """A layer's new inputs get zeros, and a new layer stays as it is in `like`."""
        outdated = self._manifest.fields != _layout_fields()
        loaded = dict(like)
        added = {name for name in like if outdated and _CARD_FIELD in name}
        added.update(filter(is_new_in_format_2, like) if self._manifest.version == 1 else ())
        mismatched = (saved.keys() ^ like.keys()) - added
        for name in saved.keys() & like.keys():
            old, new = saved[name], torch.zeros_like(like[name])
            loaded[name] = new
            if old.ndim == new.ndim == 2 and "traits" in name.split("."):
                new = new[: len(old)]
            elif old.ndim == new.ndim == 2 and outdated:
                new = new[:, : old.shape[1]]
            if old.shape == new.shape and old.dtype == new.dtype and old.isfinite().all():
                new.copy_(old)
            else:
                mismatched.add(name)
        if mismatched:
            raise self._misfit(part, min(mismatched))
        return loaded

    def _misfit(self, part: str, name: str) -> ConfigError:
        path = _path_of(part, self.folder, self._manifest)
        return ConfigError(f"{path} does not fit the network: {name!r} is wrong")


def folder_of(path: Path) -> Path:
    """A save's folder, given as that or as its `agent.json`."""
    return path.parent if path.name == MANIFEST else path


def save(
    folder: Path,
    network: Network,
    training: Mapping[str, Any] | None = None,
    **parts: Mapping[str, Tensor],
) -> None:
    """Save a network in a folder, with the trainer's JSON-ready notes and its own tensors."""
    folder.mkdir(parents=True, exist_ok=True)
    weights = {**network.state_dict(), _VOCABULARY: torch.from_numpy(network.vocabulary)}
    contents = {
        part: safetensors.torch.save({name: each.contiguous() for name, each in tensors.items()})
        for part, tensors in {"weights": weights, **parts}.items()
    }
    files = {part: _file_name(part, data) for part, data in contents.items()}
    notes = dict(training or {})
    manifest = _Manifest(
        version=VERSION, shape=network.shape, files=files, training=notes, fields=_layout_fields()
    )
    new = [folder / name for name in files.values() if not (folder / name).exists()]
    try:
        for part, data in contents.items():
            write_atomically(folder / files[part], data)
        write_atomically(folder / MANIFEST, manifest.as_saved())
    except OSError:
        for path in new:  # they would keep a full disk full
            path.unlink(missing_ok=True)
        raise
    for part, name in files.items():
        for path in folder.glob(f"{part}-{'[0-9a-f]' * _DIGEST_LENGTH}.safetensors*"):
            if path.name != name:
                path.unlink()


def _layout_fields() -> dict[str, list[str]]:
    return {
        section: [f"{each.name} {each.kind.value} {each.size}" for each in fields]
        for section, fields in SAVED_FIELDS.items()
    }


def _file_name(part: str, data: bytes) -> str:
    return f"{part}-{sha256(data).hexdigest()[:_DIGEST_LENGTH]}.safetensors"


def _path_of(part: str, folder: Path, manifest: _Manifest) -> Path:
    if part not in manifest.files:
        raise ConfigError(f"{folder} holds no saved {part}")
    return folder / manifest.files[part]


def _read_save(folder: Path) -> tuple[_Manifest, bytes]:
    """The manifest and the weights of one and the same save."""
    path = folder / MANIFEST
    while True:
        try:
            with path.open("rb") as held:  # while it is open, no later file can reuse its inode
                manifest = _read_manifest(path)
                try:
                    return manifest, _read_tensors(_path_of("weights", folder, manifest), "weights")
                except ConfigError:
                    if os.path.samestat(os.fstat(held.fileno()), path.stat()):
                        raise
        except OSError as problem:
            raise ConfigError(f"cannot read {path}: {problem.strerror}") from None


def _read_manifest(path: Path) -> _Manifest:
    text = read_text(path, _MANIFEST_LIMIT, ConfigError)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise ConfigError(f"{path} is damaged: it is not valid JSON") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ConfigError(f"{path} was not saved by hydra-env")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ConfigError(
            f"{path} has format version {version}, and this hydra-env reads up to {VERSION}: "
            "upgrade hydra-env"
        )
    if version not in range(1, VERSION + 1):
        raise ConfigError(f"{path} is damaged: it has no valid format version")
    try:
        return _Manifest.model_validate(data)
    except ValidationError as problem:
        where = ".".join(map(str, problem.errors()[0]["loc"]))
        raise ConfigError(f"{path} is damaged: {where!r} is missing or wrong") from None


def _read_tensors(path: Path, part: str) -> bytes:
    try:
        if path.stat().st_size > _TENSORS_LIMIT:
            raise ConfigError(f"{path} is larger than the limit of {_TENSORS_LIMIT:,} bytes")
        data = path.read_bytes()
    except OSError as problem:
        raise ConfigError(f"cannot read {path}: {problem.strerror}") from None
    if _file_name(part, data) != path.name:
        raise ConfigError(f"{path} is damaged: it does not match the checksum in its name")
    return data
