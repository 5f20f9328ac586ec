"""Making agents reproducible: seeding their random generators, and restoring those afterwards."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from hydra_env.core.game import Game
from hydra_env.core.rng import Rng

# The search for an agent's generators follows this many references, and skips large collections.
_DEEPEST = 6
_LARGEST_COLLECTION = 64
_LIBRARIES = {"agents", "hydra_env", "numpy", "torch", *sys.stdlib_module_names}


@contextmanager
def seeded_globals(rng: Rng) -> Iterator[None]:
    """Seed the generators behind `random`, `numpy.random` and, if it is loaded, `torch`."""
    python_seed, numpy_seed, torch_seed = rng.seed(), int(rng.word()), rng.seed()
    with ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        random.seed(python_seed)
        undo.callback(np.random.set_state, np.random.get_state(legacy=False))  # noqa: NPY002
        np.random.seed(numpy_seed)  # noqa: NPY002
        if torch := sys.modules.get("torch"):
            _seed(torch.default_generator, torch_seed, undo)
        yield


@contextmanager
def seeded_generators(agent: object, rng: Rng) -> Iterator[None]:
    """Seed the generators that an agent holds, or that its code names."""
    seen, level = {id(agent): agent}, [agent]
    with ExitStack() as undo:
        for _ in range(_DEEPEST):
            holders, level = level, []
            for thing in (thing for holder in holders for thing in _held_by(holder)):
                if id(thing) not in seen:
                    seen[id(thing)] = thing
                    if _is_generator(thing):
                        _seed(thing, rng.seed(), undo)
                    else:
                        level.append(thing)
        yield


@contextmanager
def one_torch_thread() -> Iterator[None]:
    """Limit torch to one thread, as its sums depend on the count and workers share the cores."""
    torch = sys.modules.get("torch")
    if torch is None:
        yield
        return
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def _is_generator(thing: object) -> bool:
    kind, torch = type(thing), sys.modules.get("torch")
    if torch and kind is torch.Generator:
        return True
    return kind in (Rng, random.Random, np.random.Generator, np.random.RandomState)


def _seed(generator: Any, seed: int, undo: ExitStack) -> None:
    if isinstance(generator, Rng):
        fresh = Rng(seed)
        for word in "abcd":
            undo.callback(setattr, generator, word, getattr(generator, word))
            setattr(generator, word, getattr(fresh, word))
    elif isinstance(generator, random.Random):
        undo.callback(generator.setstate, generator.getstate())
        generator.seed(seed)
    elif isinstance(generator, np.random.Generator):
        bits = generator.bit_generator
        undo.callback(setattr, bits, "state", bits.state)
        bits.state = type(bits)(seed).state
    elif isinstance(generator, np.random.RandomState):
        undo.callback(generator.set_state, generator.get_state(legacy=False))
        with suppress(TypeError):  # only its usual Mersenne Twister can be seeded again
            generator.seed(seed % 2**32)
    else:
        undo.callback(generator.set_state, generator.get_state())
        generator.manual_seed(seed)


def _held_by(thing: Any) -> list[object]:
    """What a thing refers to, in an order that is the same for a copy in another process."""
    kind = type(thing)  # `isinstance` would run the code of a lazy proxy
    if kind in (list, tuple, dict):
        items = thing.values() if kind is dict else thing
        return list(items) if len(items) <= _LARGEST_COLLECTION else []
    if kind is MethodType:
        return [thing.__self__, thing.__func__]
    if kind is partial:
        return [thing.func, thing.args, thing.keywords]
    if issubclass(kind, ModuleType | Game):
        return []
    if kind is FunctionType or issubclass(kind, type):
        if str(thing.__module__).partition(".")[0] in _LIBRARIES:
            return []
        if kind is FunctionType:
            return _named_by(thing)
        members = sorted(vars(thing).items())
        return [*thing.__bases__, *(member for _, member in members)]
    with suppress(AttributeError):
        return [*object.__getattribute__(thing, "__dict__").values(), kind]
    return []


def _named_by(function: FunctionType) -> list[object]:
    named = [function.__globals__.get(name) for name in _names(function.__code__)]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not yet assigned
            named.append(cell.cell_contents)
    return [*named, function.__defaults__, function.__kwdefaults__]


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
