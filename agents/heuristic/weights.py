"""Every number that the heuristic's judgement rests on.

Values are points, and a plain 2/2 is worth about 100. Shares are percentages.
"""

from typing import Final, final

from mypy_extensions import i64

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
        self.aggression: i64 = 4  # for each attacker, so that even fights are taken
        # Spells and abilities.
        self.card: i64 = 80  # an unknown one, in a hand
        self.bounce_share: i64 = 60  # of a permanent's value that is left in the hand
        self.freeze_share: i64 = 12
        self.removal: i64 = 150  # of any creature
        self.trick: i64 = 70
        self.hold_share: i64 = 60  # of an answer's value, which using it has to beat
        self.mana: i64 = 2  # spending one
        self.aura_share: i64 = 15  # of the host's value, as the risk of losing both
        self.ramp: i64 = 70
        self.patience: i64 = 35  # what a tap ability must gain before the last moment
        # Drawing, and planning lands.
        self.one_short_share: i64 = 55  # of a card's value while one land is lacking for it
        self.more_short_share: i64 = 55  # and again for each further land
        self.tempo_share: i64 = 40  # of the value cast this turn
        self.pressed_tempo_share: i64 = 30  # more, when behind on the board
        self.backlog_share: i64 = 15  # off a new card, for each turn's worth of spells in hand
        self.backlog_land: i64 = 15  # on a new land, likewise
        self.best_colour_share: i64 = 200  # of what a land adds to the best colour's next card
        self.any_colour_share: i64 = 150  # and to a main library's
        self.hand_share: i64 = 100  # and to the cards in hand
        self.pressed_land_share: i64 = 30  # off a land, when behind on the board
        self.land_lock: i64 = 70  # missing a land drop
        self.call: i64 = 2  # for each mana of a call
        self.first_lands: i64 = 100
        self.third_land: i64 = 30
        self.fourth_land: i64 = 15
        self.fifth_land: i64 = 5
        self.later_land: i64 = 0
        self.cheap_card: i64 = 0  # on a card that is drawn, whatever its value
        self.answer_share: i64 = 90  # of an instant's or sorcery's value, when drawing
