"""Every number that the heuristic's judgement rests on.

Values are points, and a plain 2/2 is worth about 100. Shares are percentages.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.draw_weights import DRAW_WEIGHTS

WIN: Final = 20_000


@final
class Weights:
    """The settings. Change them before a `Judge` is made from them."""

    def __init__(self) -> None:
        # A creature.
        self.body: i64 = 30
        self.power: i64 = 22
        self.toughness: i64 = 14
        self.flying: i64 = 14  # this and the next four, for each point of power
        self.evasion: i64 = 7
        self.first_strike: i64 = 8
        self.lifelink: i64 = 10
        self.trample: i64 = 3
        self.deathtouch: i64 = 40
        self.minor_keyword: i64 = 10
        self.defender_share: i64 = 60
        self.no_block_share: i64 = 80
        self.ability_share: i64 = 100  # of the rough value of what a permanent goes on doing
        self.mana_source: i64 = 45
        # Life: the nth point is worth `life` + `low_life` / (n + 2).
        self.life: i64 = 5
        self.low_life: i64 = 160
        # The next two attacks: shares of the likely damage, and the cost of facing a lethal one.
        self.next_attack_share: i64 = 60
        self.next_lethal: i64 = 900
        self.later_attack_share: i64 = 40
        self.later_lethal: i64 = 150
        self.next_nearly_lethal: i64 = 60
        self.later_nearly_lethal: i64 = 20
        self.own_threat_share: i64 = 100
        self.foe_life_share: i64 = 100
        self.curve: i64 = 0  # for each mana of a creature, so that the dear ones come first
        self.aggression: i64 = 4  # for each attacker, so that even fights are taken
        # Spells and abilities.
        self.card: i64 = 80  # an unknown one, in a hand
        self.bounce_share: i64 = 60  # of a permanent's value that is left in the hand
        self.freeze_share: i64 = 12
        self.removal: i64 = 150  # of any creature
        self.trick: i64 = 70
        self.hold_share: i64 = 60  # of an answer's value, which using it has to beat
        self.trick_hold_share: i64 = 60
        self.mana: i64 = 2  # spending one
        self.aura_share: i64 = 15  # of the host's value, as the risk of losing both
        self.ramp: i64 = 70
        self.patience: i64 = 35  # what a tap ability must gain before the last moment
        self.flash_waits: i64 = 1
        self.trick_waits: i64 = 0
        self.own_tricks: i64 = 0
        self.instant_share: i64 = 0
        self.combat_hold: i64 = 100
        # Cards that are discarded, found or put on the bottom.
        self.short_share: i64 = 60  # of a card's value, for each land that it lacks
        self.new_colour: i64 = 20
        self.missing_land: i64 = 22  # for each fewer than six
        self.keep_on_top: i64 = 60
        self.draw: list[tuple[int, int, int]] = DRAW_WEIGHTS
