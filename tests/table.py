"""Helpers for testing rules as a player would check them: a position, moves, and a look.

    game = setup({"hand": ["Shock"], "battlefield": ["Mountain"]}, {"battlefield": ["Tarpan"]})
    cast(game, "Shock", "target Tarpan")
    assert zone(game, 1, "graveyard") == ["Tarpan"]

Positions pose every decision, so a script names each choice, forced ones included.
"""

import hydra_env

BASICS = dict(zip("WUBRG", ["Plains", "Island", "Swamp", "Mountain", "Forest"], strict=True))
SQUAD_PRESETS = ("squads", "squads-side-up", "squads-towns")


def seatings(*counts):
    """Each preset with each of these numbers of players, and with those that it is made for."""
    made_for = {"partnership": [4], "challenge": [1, *counts], "jyhad": [*counts, 6]}
    made_for |= {preset: [2] for preset in SQUAD_PRESETS}
    return [(each, count) for each in hydra_env.presets() for count in made_for.get(each, counts)]


def lands(letters):
    """A basic land for each letter: `lands("RRG")`."""
    return [BASICS[letter] for letter in letters]


def setup(*seats, preset="duel", step="main", ask="always", **options):
    """A position from the seats given, in seat 0's first main phase unless told otherwise."""
    return hydra_env.position(preset, step=step, ask=ask, seats=list(seats), **options)


def asked(game):
    """The kind of the pending decision: "priority", "target", "attack" and so on."""
    return None if game.is_over else game.view(None)["decision"]["kind"]


def play(game, *moves):
    """Make these moves, one after another."""
    for move in moves:
        game.play(move)


def resolve(game, *answers):
    """Pass until the stack is empty, giving these answers to the questions on the way.

    A question with no answer left fails, and so does an answer with no question.
    """
    answers = list(answers)
    while not game.is_over:
        if asked(game) != "priority":
            assert answers, f"an unexpected question:\n{game}"
            game.play(answers.pop(0))
        elif game.view(None)["stack"]:
            game.play("pass")
        else:
            break
    assert not answers, f"unused answers {answers}:\n{game}"


def cast(game, name, *answers):
    """Cast a card and resolve the whole stack."""
    game.play(f"cast {name}")
    resolve(game, *answers)


def activate(game, name, *answers):
    """Activate an ability and resolve the whole stack."""
    game.play(f"activate {name}")
    resolve(game, *answers)


def give_priority(game, seat):
    """Pass until this seat has priority."""
    while game.player != seat:
        assert asked(game) == "priority", str(game)
        game.play("pass")


def advance(game, to, active=None):
    """Do nothing until a step or substep of a view is reached, on that seat's turn if one is named.

    Doing nothing is passing, drawing main nonlands and making forced moves.
    """
    for _ in range(1000):
        view = game.view(None)
        if to in (view["step"], view["substep"]) and active in (None, view["active"]):
            return
        _idle(game)
    raise AssertionError(f"never reached {to}")


def next_turn(game, to="first main"):
    """Do nothing until this step of the next turn."""
    turn = game.turn
    while game.turn == turn:
        _idle(game)
    advance(game, to)


def _idle(game):
    moves = game.moves()
    idle = [move for move in ("draw main-nonland", "pass") if move in moves]
    assert idle or len(moves) == 1, f"an unexpected question:\n{game}"
    game.play(idle[0] if idle else next(iter(moves)))


def attack(game, *names, at=None):
    """Go on to this turn's attack and declare these attackers. Triggers are not resolved."""
    defender = (game.view(None)["active"] + 1) % game.num_players if at is None else at
    advance(game, "declare attackers")
    for name in names:
        play(game, f"attack {name}", f"choose player_{defender}")
    game.play("pass")


def block(game, *pairs):
    """Go on to the blocks and declare these (blocker, attacker) pairs. Triggers wait."""
    advance(game, "declare blockers")
    for blocker, attacker in pairs:
        play(game, f"block {blocker}", f"choose {attacker}")
    if pairs or asked(game) == "block":
        game.play("pass")


def fight(game, attackers, blocks=()):
    """Play a whole combat that needs no other choice, and stop at its end or the game's."""
    attack(game, *attackers)
    block(game, *blocks)
    while not game.is_over and game.view(None)["substep"] != "end of combat":
        _idle(game)


def player(game, seat):
    """A seat's part of the view that hides nothing."""
    return game.view(None)["players"][seat]


def life(game):
    """Everyone's life total."""
    return [each["life"] for each in game.view(None)["players"]]


def zone(game, seat, name):
    """The names in a "hand", "battlefield", "graveyard", "exile" or "library" (top first)."""
    cards = player(game, seat)[name]
    return [card["name"] for card in (cards["known"] if name == "library" else cards)]


def permanent(game, name, seat=None):
    """The view of the first permanent with this name, under this seat's control if one is named."""
    for number, each in enumerate(game.view(None)["players"]):
        for found in each["battlefield"]:
            if found["name"] == name and seat in (None, number):
                return found
    raise AssertionError(f"no {name} on the battlefield:\n{game}")


def stats(game, name, seat=None):
    """A creature's power and toughness."""
    found = permanent(game, name, seat)
    return found["power"], found["toughness"]
