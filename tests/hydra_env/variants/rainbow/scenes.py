"""What the tests of Hydra's extensions share: positions, and what one seat can tell."""

from tests.table import lands, player, resolve, setup

COLOURS = ("white", "blue", "black", "red", "green")
COLOURED = [f"{colour}-{kind}" for colour in COLOURS for kind in ("land", "nonland")]
LIBRARIES = ["main-land", "main-nonland", *COLOURED]
NONLAND = LIBRARIES[1::2]
NO_MAIN = {"main-land": [], "main-nonland": []}

IN_HAND, IN_LIBRARY = 2, 5  # a row's zone


def drawing(preset, battlefield=(), hand=(), **options):
    """Seat 0's draw step."""
    seat = {"battlefield": list(battlefield), "hand": list(hand)}
    return setup(seat, preset=preset, step="draw", **options)


def exposed(name):
    return {"name": name, "exposed": True}


def offered(game, verb):
    """What follows this verb among the moves."""
    return [move.split(maxsplit=1)[1] for move in game.moves() if move.startswith(f"{verb} ")]


def untapped(game, seat=0):
    return sorted(each["name"] for each in player(game, seat)["battlefield"] if not each["tapped"])


def pool(game, seat=0):
    return player(game, seat)["pool"]


def library(game, name):
    """Its cards, top first."""
    return [card["name"] for card in game.view(None)["libraries"][name]["known"]]


def fields(game, seat, section):
    """A section of a seat's observation, as plain numbers and lists by field."""
    named = game.layout.named(game.observe(seat))[section]
    return {name: value.tolist() for name, value in named.items()}


def _rows(game, seat, zone):
    rows = fields(game, seat, "rows")
    every = [dict(zip(rows, row, strict=True)) for row in zip(*rows.values(), strict=True)]
    return [row for row in every if row["zone"] == zone and row["card"]]


def known(game, seat, name):
    """A library's cards that a seat knows, by place. Its view and its observation must agree."""
    view = game.view(seat)["libraries"][name]
    seen = {card["place"]: card["name"] for card in view["known"]}
    index = LIBRARIES.index(name)
    rows = [row for row in _rows(game, seat, IN_LIBRARY) if row["value"] == index + 1]
    assert {row["place"]: game.card_names[row["card"]] for row in rows} == seen
    assert game.card_names[fields(game, seat, "libraries")["card"][index]] == seen.get(1, "")
    return seen


def known_tops(game, seat):
    """The libraries whose top card a seat knows."""
    libraries = game.view(seat)["libraries"]
    return [name for name, each in libraries.items() if each["top"] and each["top"]["name"]]


def known_hand(game, seat, holder):
    """The cards of a hand that a seat knows, sorted. Its view and its observation must agree."""
    hand = game.view(seat)["players"][holder]["hand"]
    seen = sorted(card["name"] for card in hand if card["name"])
    place = (holder - seat) % game.num_players
    rows = [row for row in _rows(game, seat, IN_HAND) if row["seat"] == place]
    observed = [game.card_names[row["card"]] for row in rows for _ in range(row["count"])]
    assert sorted(observed) == seen
    return seen


def guesses(game, look):
    """The different things that `look` finds in some determinized copies."""
    return {tuple(look(game.determinize(seed))) for seed in range(6)}


def rainbow_mana(level):
    """The lands that pay for a Rainbow of this level."""
    return lands("WUBRG" * level)


def rainbow(game, effect, *answers):
    """Call a Rainbow and resolve the whole stack."""
    game.play(f"rainbow {effect}")
    resolve(game, *answers)
