"""The numbers that the heuristic's judgement rests on. `tuning` fits them.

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
        self.body: i64 = 20
        self.power: i64 = 18
        self.toughness: i64 = 18
        self.flying: i64 = 16  # this and the next four, for each point of power
        self.evasion: i64 = 12
        self.first_strike: i64 = 10
        self.lifelink: i64 = 14
        self.trample: i64 = 3
        self.deathtouch: i64 = 36
        self.minor_keyword: i64 = 10
        self.undying: i64 = 42  # how much of its first death the counter makes up for
        self.defender_share: i64 = 66
        self.no_block_share: i64 = 85
        self.ability_share: i64 = 108  # of the rough value of what a permanent goes on doing
        self.mana_source: i64 = 50
        # Life: the nth point is worth `life` + `low_life` / (n + 2).
        self.life: i64 = 2
        self.low_life: i64 = 162
        self.foe_life_share: i64 = 98
        # The next two attacks: the share of the likely damage that counts, and what it adds if
        # attacking with everything would kill, or nearly.
        self.next_attack_share: i64 = 78
        self.next_lethal: i64 = 923
        self.next_nearly_lethal: i64 = 34
        self.later_attack_share: i64 = 47
        self.later_lethal: i64 = 178
        self.later_nearly_lethal: i64 = 22
        self.own_threat_share: i64 = 88
        # Declaring attackers and blockers.
        self.aggression: i64 = 5  # for each attacker, so that even fights are taken
        self.own_tricks: i64 = 70  # the share that counts of what a trick in hand would gain
        # What spells and abilities give.
        self.card: i64 = 76  # an unknown one, in a hand
        self.ramp: i64 = 95  # a land from a library
        self.removal: i64 = 152  # of any creature
        self.trick: i64 = 59
        self.bounce_share: i64 = 65  # of a permanent's value that is left in the hand
        self.freeze_share: i64 = 8
        self.fixing_share: i64 = 50  # of what a mana source adds to the spells in hand
        # What they cost.
        self.mana: i64 = 5
        self.counter: i64 = 45
        self.hold_share: i64 = 68  # of removal's value, which using it has to beat
        self.trick_hold_share: i64 = 88  # likewise for a trick or a counterspell
        self.aura_share: i64 = 7  # of the host's value, as the risk of losing both
        self.patience: i64 = 39  # what a tap ability must gain before the last moment
        # Cards that are discarded, found or put on the bottom.
        self.short_share: i64 = 54  # of a card's value, for each land that it lacks
        self.new_colour: i64 = 15
        self.missing_land: i64 = 18  # for each fewer than six
        self.keep_on_top: i64 = 72
        # A starting hand that is picked.
        self.opening_land: i64 = 55  # besides what it lets be cast
        self.opening_delay: i64 = 5  # the share by which each mana of its cost devalues a spell
        self.opening_short_share: i64 = 51  # of a spell's value, for each land that it lacks
        self.opening_answer_share: i64 = 75  # of a spell that waits for its moment
        self.opening_calls: i64 = 180  # the share that counts of a card of its best colour
        self.opening_draws: i64 = 35  # and of a card of any colour
        self.opening_life: i64 = 12
        self.opening_haste: i64 = 2  # for the kind of card that is better picked first
        # Rainbow Hydra's extensions. The first three are on the scale of the draw's weights.
        self.unseen_spread: i64 = 200  # how far an unseen card may be from its sleeve's score
        self.exposure: i64 = 10  # what it costs that the others see a card too
        self.second_card: i64 = -20  # of a double draw, besides its facts
        self.doubt_share: i64 = 10  # of what exposing should gain, against the first mana
        self.fair_card: i64 = 50  # the draw that a third pain gives
        self.rainbow_card_share: i64 = 100  # of the worth of a card that a Rainbow draws
        self.visions: i64 = 60  # putting a library in order
        self.draw: list[tuple[int, int, int, int]] = DRAW_WEIGHTS


def against_the_hydra() -> Weights:
    """For a challenge game, where nothing attacks the heroes and little blocks them."""
    weights = Weights()
    weights.body = 10
    weights.power = 55
    weights.toughness = 3
    weights.flying = 2
    weights.evasion = 1
    weights.first_strike = 1
    weights.lifelink = 16
    weights.trample = 0
    weights.deathtouch = 150
    weights.minor_keyword = 0
    weights.defender_share = 10
    weights.no_block_share = 100
    weights.life = 5
    weights.patience = 0
    weights.trick_hold_share = 50
    return weights


def in_a_tug_of_war() -> Weights:
    """For a Tug o' War, where the life that one player loses the other gains."""
    weights = Weights()
    weights.life = 7
    return weights
