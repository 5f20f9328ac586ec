"""All that programs may rely on, a line each. Run as a module, this rewrites the record."""

import ast
import inspect
from importlib import import_module
from pathlib import Path

import gymnasium
import typer

import hydra_env
from agents.names import BUNDLED
from hydra_app.cli import app
from hydra_app.table.server import _application
from hydra_env.cards.decks import bundled_decks, challenge_decks
from hydra_env.games.options import GAMES
from tests.hydra_app.table.helpers import new_session
from training.run.settings import ALGORITHMS, RETIRED

RECORD = Path(__file__).with_name("surface.txt")
PACKAGES = ["hydra_env", "agents", "training", "training.sb3"]
CHOSEN = {
    "hydra_env.cards.decks": "bundled_decks challenge_decks deck_text load_deck",
    "hydra_env.cards.describe": "describe describe_ability describe_mode",
    "hydra_env.cards.features": "FEATURE_NAMES features",
    "hydra_env.cards.lookup": (
        "Known UnplayableCard find is_known look_up nearest playable_cards playable_printed"
    ),
    "hydra_env.cards.pool": "POOL",
    "hydra_env.cards.structure": "traits",
    "hydra_env.envs.picture": "picture",
}
NOTATION = (
    "abilities amounts arithmetic away casting changes effects facts keywords kinds replacements "
    "rule_changes selectors statics"
)
NOT_WORDS = {
    *("CastingOption", "Changes", "Instruction", "Line", "Modal", "Number", "Selection"),
    *("PREDEFINED_TOKENS", "ability_of", "amount", "combined", "flattened", "intent_of_change"),
    *("as_cost", "selector"),
}


def signature(function):
    """Its arguments and their plain defaults, alike whether it is compiled or not."""
    words, kinds = [], inspect.Parameter
    for each in inspect.signature(function).parameters.values():
        if each.kind == kinds.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        stars = {kinds.VAR_POSITIONAL: "*", kinds.VAR_KEYWORD: "**"}.get(each.kind, "")
        is_plain = isinstance(each.default, int | str | None)
        default = "" if each.default is each.empty else f"={each.default!r}" if is_plain else "=…"
        words += [] if each.name == "self" else [f"{stars}{each.name}{default}"]
    return f"({', '.join(words)})"


def lines_of(name, thing):
    if not inspect.isroutine(thing) and not inspect.isclass(thing):
        yield name
    elif inspect.isclass(thing) and issubclass(thing, Exception):
        yield f"{name} < {thing.__base__.__name__}"
    else:
        yield name if thing is hydra_env.Game else name + signature(thing)
        for member in vars(thing) if inspect.isclass(thing) else ():
            if member[0] != "_" and member not in getattr(thing, "__dataclass_fields__", ()):
                yield from lines_of(f"{name}.{member}", getattr(thing, member))


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (each.id for each in ast.walk(node.targets[0]) if isinstance(each, ast.Name))
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield from defined_in(import_module(node.module))


def python_names():
    names = {package: import_module(package).__all__ for package in PACKAGES}
    names |= {module: chosen.split() for module, chosen in CHOSEN.items()}
    for module in (f"hydra_env.cards.vocabulary.{part}" for part in NOTATION.split()):
        names[module] = {
            name for name in defined_in(import_module(module)) if name[0] != "_"
        } - NOT_WORDS
    for module, chosen in names.items():
        for name in chosen:
            yield from lines_of(f"{module}.{name}", getattr(import_module(module), name))


def command_lines(words, command):
    for name, each in getattr(command, "commands", {}).items():
        yield from command_lines(f"{words} {name}", each)
    flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
    arguments = [each.name.upper() for each in command.params if each.opts[0][0] != "-"]
    yield " ".join([words, *arguments])
    yield from (f"{words} {flag}" for flag in flags)


def routes():
    for path, methods in _application(new_session("duel"), 80).openapi()["paths"].items():
        for method, route in methods.items() if path.startswith("/api/") else ():
            query = [each["name"] for each in route.get("parameters", ()) if each["in"] == "query"]
            yield " ".join(["route", method.upper(), path, *query])


def surface():
    lines = [*python_names(), *command_lines("hydra-env", typer.main.get_command(app)), *routes()]
    lines += [f"environment {name}" for name in gymnasium.registry if name.startswith("hydra_env/")]
    lines += [f"option {game} {name}" for game, each in GAMES.items() for name in each.model_fields]
    lines += [f"deck {name}" for name in (*bundled_decks(), *challenge_decks())]
    lines += [f"agent {name}" for name in BUNDLED]
    for algorithm, settings in ALGORITHMS.items():
        accepted = {*settings.model_fields, *RETIRED.get(algorithm, ())}
        lines += [f"setting {algorithm} {name}" for name in accepted]
    return sorted(lines)


if __name__ == "__main__":
    RECORD.write_text("\n".join([*surface(), ""]), encoding="utf-8")
