"""What the tests of the table variants and the formats share."""

from tests.table import advance, asked, lands, setup

BEAR = "Runeclaw Bear"
BOLT = "Lightning Bolt"


def holding(*cards, mana="", battlefield=(), **rest):
    """A seat with these cards in hand, and basic lands for this mana."""
    return {"hand": list(cards), "battlefield": [*battlefield, *lands(mana)], **rest}


def seated(preset, seats, size, **options):
    """A position for so many players, from a mapping of the seats that have anything."""
    return setup(*(seats.get(seat, {}) for seat in range(size)), preset=preset, **options)


def each(game, key):
    """One entry of every player's view."""
    return [player[key] for player in game.view(None)["players"]]


def gone(game):
    """The seats that are out."""
    return [seat for seat, out in enumerate(each(game, "out")) if out]


def offered(game, verb):
    """What follows this verb among the moves."""
    return {move.partition(" ")[2] for move in game.moves() if move.startswith(f"{verb} ")}


def options_after(game, *moves):
    """What a copy of the game offers after these moves, without the verbs."""
    trial = game.clone()
    for move in moves:
        trial.play(move)
    return {move.partition(" ")[2] or move for move in trial.moves()}


def attackable(game, attacker):
    """The seats that a creature could attack in this turn."""
    trial = game.clone()
    advance(trial, "declare attackers")
    if f"attack {attacker}" not in trial.moves():
        return set()
    return {int(name[-1]) for name in options_after(trial, f"attack {attacker}")}


def pass_until(game, kind):
    """Pass until this kind of question comes."""
    for _ in range(200):
        if asked(game) == kind:
            return
        game.play("pass")
    raise AssertionError(f"no {kind} question came:\n{game}")


def end_step(game):
    """Pass until the step is over, or something other than priority is asked."""
    step = game.view(None)["substep"]
    while asked(game) == "priority" and game.view(None)["substep"] == step:
        game.play("pass")


def seen(game, seat, section):
    """A section of a seat's observation, as plain numbers and lists by field."""
    named = game.layout.named(game.observe(seat))[section]
    return {name: value.tolist() for name, value in named.items()}
