"""The squad game's part of the invariants: its options, full tables, and what stays true."""

from collections import Counter

import hydra_env
from hydra_env.cards import terms
from hydra_env.games import resolve_options
from hydra_env.squads.cards.pool import EDITIONS

FUSED = ["Brute-Wall", "Brute-Trampler", "Pack Wolf-Raider", "Wolf-Wolf-Flyer", "Archer-Lurker"]
FUSED += ["Berserker-Raider-Trampler", "Assassin-Duelist", "Shade-Troll"]
WHOLE_EDITIONS = {
    edition: {card.name: 5 if card.types & terms.LAND else 2 for card in cards}
    | dict.fromkeys(FUSED, 1)
    for edition, cards in EDITIONS.items()
}
SQUAD_CHOICES = {
    "players": [2],
    "max_turns": [120, 30, 12],
    "ask": ["useful", "useful", "always"],
    "edition": list(EDITIONS),
    "decks": ["usual", "whole", "whole", "tiny"],
    "piles": [1, 2, 3],
    "hand_size": [7, 6, 1, 12],
    "deck_size": [0],
    "patrol": [False, True],
    "season": [None, None, None, 5, 2027],
    "first_player_draws": [True, False],
    "empty_library_loses": [True, False],
}
_TINY = {"Mountain": 2, "Island": 1, "Raider": 4, "Flyer": 3, "Drummer": 1, "Scholar": 2}


def fit_decks(options):
    """The options with the decks that their word stands for. A season has its own."""
    decks = {"usual": (), "whole": [WHOLE_EDITIONS[options["edition"]]], "tiny": [_TINY]}
    return options | {"decks": decks[options["decks"]] if options["season"] is None else ()}


def rich_squad_position(rng, preset, lands, **options):
    """Both seats have these lands, a full hand and several squads."""
    options.pop("step", None)
    resolved = resolve_options(preset, **options)
    cards = EDITIONS[resolved.edition]
    units = [card.name for card in cards if card.types & terms.CREATURE] + FUSED
    spells = [card.name for card in cards if card.types & terms.SORCERY]

    def seat():
        squads = [
            {
                "name": "+".join(rng.choices(units, k=rng.randint(1, 4))),
                "tapped": rng.random() < 0.3,
            }
            for _ in range(2 * resolved.piles - 1 if spells else 5)
        ]
        hand = rng.choices([card.name for card in cards] + FUSED + spells, k=12)
        return {"hand": hand, "battlefield": [*lands, *squads]}

    stack = [{"name": name, "controller": rng.randrange(2)} for name in spells]
    rng.shuffle(stack)
    seats = [seat(), seat()]
    return hydra_env.position(preset, seats=seats, stack=stack, seed=rng.randrange(99), **options)


def check_table(game, view):
    """Squads are the sums of living units, each alone in a zone that exists."""
    rules = game.layout.named(game.observe(0))["rules"]
    has_towns = rules["squads"] == 3
    for seat, player in enumerate(view["players"]):
        squads = [each for each in player["battlefield"] if "units" in each]
        land_ids = {each["id"] for each in player["battlefield"] if "units" not in each}
        assert rules["squads"] == 2 or not player["side_up"]
        for squad in squads:
            units, patrol_bonus = squad["units"], int(bool(rules["patrol"] and squad["land"]))
            assert squad["power"] == sum(unit["power"] for unit in units)
            assert squad["toughness"] == sum(unit["toughness"] for unit in units) + patrol_bonus
            assert units[0]["damage"] < units[0]["toughness"] + patrol_bonus
            assert all(unit["damage"] < unit["toughness"] for unit in units[1:])
            assert has_towns or not squad["damage"]
            assert not squad["forming"] or (seat == view["active"] and not has_towns)
            assert squad["land"] is None or squad["land"] in land_ids
            if has_towns and squad["land"] is None:
                assert player["piles"][squad["zone"].rsplit("-", 1)[0]]["size"]
        zones = Counter(squad["land"] or squad["zone"] for squad in squads if squad["zone"])
        is_marching = view["decision"]["kind"] == "attack whom" and seat == view["active"]
        assert sum(zones.values()) - len(zones) <= is_marching
