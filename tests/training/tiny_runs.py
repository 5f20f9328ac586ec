"""Training runs that take a moment, and what they leave in their folders."""

import json

from safetensors.torch import load_file

import training

TINY = {
    "games": 8,
    "horizon": 8,
    "minibatch": 32,
    "entity_width": 8,
    "trunk_width": 8,
    "scorer_width": 8,
    "precision": "float32",
    "opponents": ["random"],
    "evaluations": 2,
    "evaluation_games": 2,
}


def train(out, preset="hydra", settings=None, **arguments):
    arguments = {"steps": 256, "workers": 1, "max_turns": 6} | arguments
    return training.train(preset, out=out, settings=TINY | (settings or {}), **arguments)


def manifest(folder):
    return json.loads((folder / "agent.json").read_text())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def gradient_steps(folder):
    return load_file(folder / manifest(folder)["files"]["optimiser"])[
        "value_head.bias.steps"
    ].item()


def after(steps, act):
    return lambda run: act() if run.steps == steps else None


def interrupt():
    raise KeyboardInterrupt
