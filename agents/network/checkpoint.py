"""Saved networks: a folder with `agent.json` and the safetensors files that it names.

A save writes its tensors under new names and then replaces `agent.json` in one step, so whenever it
is cut short the folder still holds the previous save, whole. It then deletes the older tensors, so
a load that finds `agent.json` replaced under it starts again.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Final

import safetensors.torch
import torch
from pydantic import BaseModel, StringConstraints, ValidationError
from safetensors import SafetensorError
from torch import Tensor

from agents.network.model import Network, NetworkShape
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text, write_atomically
from hydra_env.core.layout import FIELDS

MANIFEST: Final = "agent.json"
FORMAT: Final = "hydra-env agent"
VERSION: Final = 1

_MANIFEST_LIMIT: Final = 16 << 20
_TENSORS_LIMIT: Final = 1 << 30
_DIGEST_LENGTH: Final = 16
_TensorFile = Annotated[str, StringConstraints(pattern=r"^[a-z]+-[0-9a-f]{16}\.safetensors$")]
# In saved files, these layers of the network have other names.
_SAVED_NAMES: Final = {
    "entity_mlp": "refine",
    "trunk_input": "gather",
    "trunk_mlp": "think",
    "value_head": "value",
    "policy_head": "scorer",
    "hint_head": "critic",
    "hint_markers": "standing",
    "lookahead_head": "foresight",
    "hidden": "weigh",
}


class _Manifest(BaseModel):
    shape: NetworkShape
    files: dict[str, _TensorFile]
    training: dict[str, Any] = {}
    fields: dict[str, list[str]]

    def as_saved(self) -> bytes:
        contents = {"format": FORMAT, "version": VERSION, **self.model_dump()}
        return json.dumps(contents, indent=1).encode()


@dataclass(frozen=True)
class Checkpoint:
    """A save whose `agent.json` and weights are in memory, where no later save can change them."""

    folder: Path
    _manifest: _Manifest
    _weights: bytes = field(repr=False)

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

    def agent_files(self) -> dict[str, bytes]:
        """The contents of a folder that holds just the agent, without what resuming needs."""
        self.network()
        weights = self._manifest.files["weights"]
        manifest = self._manifest.model_copy(update={"files": {"weights": weights}})
        return {weights: self._weights, MANIFEST: manifest.as_saved()}

    def network(self) -> Network:
        """The network. Fields that came into use after the save start with no influence."""
        with torch.random.fork_rng(devices=[]):
            network = Network(self._manifest.shape)
        network.load_state_dict(self.tensors("weights", like=network.state_dict()))
        return network

    def tensors(self, part: str, like: Mapping[str, Tensor]) -> dict[str, Tensor]:
        """One file's tensors, with the names and shapes of `like`, and zeros for any new fields.

        Only the weights are in memory. Lock the folder before asking for any other part.
        """
        path = _path_of(part, self.folder, self._manifest)
        try:
            saved = safetensors.torch.load(
                self._weights if part == "weights" else _read_tensors(path, part)
            )
        except (SafetensorError, KeyError):
            raise ConfigError(f"{path} is not a safetensors file") from None
        outdated = self._manifest.fields != _layout_fields()
        loaded = {_saved_name(name): torch.zeros_like(model) for name, model in like.items()}
        mismatched = saved.keys() - loaded.keys() if outdated else saved.keys() ^ loaded.keys()
        for name in saved.keys() & loaded.keys():
            old, new = saved[name], loaded[name]
            if outdated and old.ndim == new.ndim == 2:
                new = new[:, : old.shape[1]]
            if old.shape == new.shape and old.dtype == new.dtype and old.isfinite().all():
                new.copy_(old)
            else:
                mismatched.add(name)
        if mismatched:
            raise ConfigError(f"{path} does not fit the network: {min(mismatched)!r} is wrong")
        return dict(zip(like, loaded.values(), strict=True))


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
    contents = {
        part: safetensors.torch.save(
            {_saved_name(name): each.contiguous() for name, each in tensors.items()}
        )
        for part, tensors in {"weights": network.state_dict(), **parts}.items()
    }
    files = {part: _file_name(part, data) for part, data in contents.items()}
    notes = dict(training or {})
    manifest = _Manifest(shape=network.shape, files=files, training=notes, fields=_layout_fields())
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


def _saved_name(tensor: str) -> str:
    return ".".join(_SAVED_NAMES.get(layer, layer) for layer in tensor.split("."))


def _layout_fields() -> dict[str, list[str]]:
    return {
        section: [f"{each.name} {each.kind.value} {each.size}" for each in fields]
        for section, fields in FIELDS.items()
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
    if version != VERSION:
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
