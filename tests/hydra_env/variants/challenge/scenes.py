"""Positions against the Hydra, and scripts that play them.

An answer is a whole move, and is used at the first question that offers it. Forced moves are made
unasked. A real choice without an answer fails, and so does an answer that is left over.
"""

from tests.table import asked, give_priority, setup

HEAD = "Hydra Head"  # 0/3
BRUTE = "Ravenous Brute Head"  # elite 0/6
VIGOR = "Savage Vigor Head"  # elite 0/8, like the next two
TITAN = "Shrieking Titan Head"
FANG = "Snapping Fang Head"

BEAR = "Runeclaw Bear"  # 2/2
OGRE = "Gray Ogre"  # 2/2
COURSER = "Centaur Courser"  # 3/3
WURM = "Craw Wurm"  # 6/4
BLANK = "Dark Ritual"  # does nothing for the Hydra

LUNGE = "Unified Lunge"
BREATH = "Noxious Hydra Breath"
MANA = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 4


def tapped(name):
    return {"name": name, "tapped": True}


def hero(*battlefield, hand=(), lands=MANA, **rest):
    """A seat with these permanents, plenty of mana, and Forests to draw."""
    seat = {"battlefield": [*battlefield, *lands], "hand": list(hand), "library": ["Forest"] * 9}
    return seat | rest


def scene(*seats, side=(HEAD,) * 3, library=(), graveyard=(), preset="challenge", **options):
    """The heroes' first main phase. The Hydra has `side` in play, and by default no library."""
    hydra = {"battlefield": list(side), "library": list(library), "graveyard": list(graveyard)}
    return setup(*(seats or [hero()]), preset=preset, challenge=hydra, **options)


def hydras_turn(*seats, step="draw", **rest):
    """The first decision of the Hydra's turn."""
    return scene(*seats, active="hydra", step=step, **rest)


def hydra_casts(card, *seats, answers=(), library=(), **rest):
    """The Hydra's main phase, after it has revealed this card."""
    return settle(hydras_turn(*seats, library=[card, *library], **rest), *answers)


# Playing


def run(game, is_done, answers=()):
    """Do nothing but give these answers, until the view is as wanted or the game is over."""
    left = list(answers)
    while not game.is_over and not is_done(view := game.view(None)):
        kind = view["decision"]["kind"]
        moves = [option["move"] for option in view["decision"]["options"]]
        if kind in ("priority", "attack"):
            game.play("pass")
        elif left and left[0] in moves:
            game.play(left.pop(0))
        else:
            assert len(moves) == 1 or kind == "order triggers", f"no answer in {left}:\n{game}"
            game.play(moves[0])
    assert not left, f"unused answers {left}:\n{game}"
    return game


def _is_calm(view):
    return view["decision"]["kind"] == "priority" and not view["stack"]


def settle(game, *answers):
    """Go on until a hero has priority with the stack empty."""
    return run(game, _is_calm, answers)


def do(game, move, *answers, seat=0):
    """A hero makes a move when it next has priority, and the stack empties."""
    give_priority(game, seat)
    game.play(move)
    return settle(game, *answers)


def until(game, substep, *answers):
    """Go on until a hero has priority in this step, with the stack empty."""
    return run(game, lambda view: view["substep"] == substep and _is_calm(view), answers)


def end_turn(game, *answers):
    """Go on to the next turn's first decision."""
    turn = game.turn
    return run(game, lambda view: view["turn"] > turn, answers)


def next_main(game, *answers):
    """Go on to the next turn's main phase."""
    turn = game.turn
    return run(
        game,
        lambda view: view["turn"] > turn and view["step"] == "main" and _is_calm(view),
        answers,
    )


def question(game, kind, *answers):
    """Go on until this kind of question is asked, and give its moves."""
    run(game, lambda view: view["decision"]["kind"] == kind, answers)
    return set(game.moves())


def declare(game, *attacks):
    """The next hero to declare attackers makes these (attacker, Head) attacks."""
    question(game, "attack")
    for attacker, head in attacks:
        game.play(f"attack {attacker}")
        game.play(f"choose {head}")
    game.play("pass")
    return game


def fight(game, *attacks, answers=()):
    """A whole combat of one hero's."""
    return until(declare(game, *attacks), "end of combat", *answers)


def stops(game):
    """The steps of this turn in which the heroes are asked, if they only pass."""
    turn, seen = game.turn, []
    while game.turn == turn:
        assert asked(game) == "priority"
        seen.append(game.view(None)["substep"])
        game.play("pass")
    return list(dict.fromkeys(seen))


# Looking


def hydra(game):
    return game.view(None)["challenge"]


def its(game, zone="battlefield"):
    """The names in a zone of the Hydra's: oldest first, or in its "library" top first."""
    return [card["name"] for card in hydra(game)["known" if zone == "library" else zone]]


def each(game, field):
    """One field of each of the Hydra's permanents."""
    return [permanent[field] for permanent in hydra(game)["battlefield"]]


def nonlands(game, seat=0):
    permanents = game.view(None)["players"][seat]["battlefield"]
    return [each["name"] for each in permanents if "Land" not in each["types"]]


def hands(game):
    return [len(seat["hand"]) for seat in game.view(None)["players"]]


def stack(game):
    return [spell["name"] for spell in game.view(None)["stack"]]


def chooser(game):
    """Who is asked, and for whom."""
    return game.player, game.view(game.player)["decision"]["for"]
