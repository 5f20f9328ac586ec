"""Letting the heuristic play a position, and noting what it does."""

import hydra_env
from agents.heuristic import HeuristicAgent

AGENT = HeuristicAgent()


def table(*seats, preset="duel", step="main", **options):
    """A position in which only the decisions that matter are posed."""
    return hydra_env.position(preset, step=step, seats=list(seats), **options)


def move(game):
    """The text of the heuristic's move."""
    action = AGENT.act(game)
    return next(text for text, number in game.moves().items() if number == action)


def finish_turn(game, seat=0, script=()):
    """Play the turn out, and return the heuristic's moves for a seat, without its passes.

    The other seats make the scripted moves as soon as they can, and otherwise pass.
    """
    script, made, turn = list(script), [], game.turn
    while not game.is_over and game.turn == turn:
        moves = game.moves()
        if game.player == seat:
            text = move(game)
            made += [] if text == "pass" else [text]
        elif script and script[0] in moves:
            text = script.pop(0)
        else:
            text = "pass" if "pass" in moves else next(iter(moves))
        game.play(text)
    assert not script, f"unused moves {script}"
    return made


def attack_with(*names):
    """The script that attacks with these creatures."""
    return [f"attack {name}" for name in names]


def tapped(*names):
    """Permanents that are tapped."""
    return [{"name": name, "tapped": True} for name in names]
