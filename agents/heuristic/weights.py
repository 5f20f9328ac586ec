"""The heuristic's parameters, which `tuning` fits. Their names and values are frozen.

Values are in points, and a vanilla 2/2 is worth about 100. A `_share` is a percentage.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.draw_weights import DRAW_WEIGHTS

WIN: Final = 20_000


@final
class Weights:
    """The default weights. Make any change before building an `Evaluator` from them."""

    def __init__(self) -> None:
        # A creature.
        self.body: i64 = 18  # for being a creature at all
        self.power: i64 = 17
        self.toughness: i64 = 27
        self.flying: i64 = 16  # this and the next four, for each point of power
        self.evasion: i64 = 16
        self.first_strike: i64 = 12
        self.lifelink: i64 = 23
        self.trample: i64 = 2
        self.deathtouch: i64 = 40
        self.minor_keyword: i64 = 12
        self.undying: i64 = 59  # how much the +1/+1 counter makes up for the first death
        self.defender_share: i64 = 72
        self.no_block_share: i64 = 92
        self.ability_share: i64 = 123  # of the estimated value of a permanent's ongoing abilities
        self.mana_source: i64 = 59
        # Life: the nth point is worth `life` + `low_life` / (n + 2).
        self.life: i64 = 1
        self.low_life: i64 = 200
        self.foe_life_share: i64 = 104
        # The next two attacks: the share of the likely damage that counts, and what it adds if
        # attacking with everything would kill, or nearly.
        self.next_attack_share: i64 = 89
        self.next_lethal: i64 = 976
        self.next_nearly_lethal: i64 = 14
        self.later_attack_share: i64 = 40
        self.later_lethal: i64 = 227
        self.later_nearly_lethal: i64 = 24
        self.own_threat_share: i64 = 64
        # Declaring attackers and blockers.
        self.aggression: i64 = 8  # for each attacker, so that even fights are taken
        self.own_tricks: i64 = 79  # the share that counts of what a trick in hand would gain
        # What spells and abilities give.
        self.card: i64 = 68  # an unknown one, in a hand
        self.ramp: i64 = 122  # a land from a library
        self.removal: i64 = 134  # of any creature
        self.trick: i64 = 55
        self.bounce_share: i64 = 71  # of a permanent's value that is left in the hand
        self.freeze_share: i64 = 10
        self.fixing_share: i64 = 57  # of what a mana source adds to the spells in hand
        # What they cost.
        self.mana: i64 = 6
        self.counter: i64 = 53
        self.hold_share: i64 = 70  # of removal's value, which using it has to beat
        self.trick_hold_share: i64 = 98  # likewise for a trick or a counterspell
        self.aura_share: i64 = 3  # of the host's value, as the risk of losing both
        self.patience: i64 = 34  # what a tap ability must gain before the last moment
        # Which plays get the mana first. An `_urge` is a percentage that scales a play's gain.
        self.ability_urge: i64 = 87
        self.errand_urge: i64 = 87  # a spell that leaves the battlefield as it is
        self.waiting_urge: i64 = 141
        self.answer_urge: i64 = 15  # the percentage of a card's `hold_value` that is added
        self.tempo: i64 = 6  # for each mana of a spell
        # Cards that are discarded, found or put on the bottom.
        self.short_share: i64 = 41  # of a card's value, for each land that it lacks
        self.new_colour: i64 = 19
        self.missing_land: i64 = 19  # for each land fewer than six
        self.keep_on_top: i64 = 73
        # A starting hand that is picked.
        self.opening_land: i64 = 55  # besides the spells that it makes castable
        self.opening_delay: i64 = 5  # the share by which each mana of its cost devalues a spell
        self.opening_short_share: i64 = 51  # of a spell's value, for each land that it lacks
        self.opening_answer_share: i64 = 75  # of a spell that is held for the right moment
        self.opening_calls: i64 = 180  # the share that counts of a later draw in the best colour
        self.opening_draws: i64 = 35  # and of a later draw in any colour
        self.opening_life: i64 = 12
        self.opening_haste: i64 = 2  # for the kind of card that is better picked first
        # Rainbow Hydra's extensions. The first three are on the scale of the draw's weights.
        self.unseen_spread: i64 = 200  # how far an unseen card may be from its sleeve's score
        self.exposure: i64 = 10  # what it costs that the others see a card too
        self.second_card: i64 = -20  # of a double draw, besides its features
        self.doubt_share: i64 = 10  # of the expected gain of exposing, weighed against the mana
        self.fair_card: i64 = 50  # the draw that a third pain gives
        self.rainbow_card_share: i64 = 100  # of the worth of a card that a Rainbow draws
        self.visions: i64 = 60  # putting a library in order
        self.milled_card: i64 = 0  # of the Horde's library, so only its own table sets it
        self.draw: list[tuple[int, int, int, int]] = DRAW_WEIGHTS


def against_the_hydra() -> Weights:
    """For Face the Hydra, where nothing attacks the heroes and little blocks them."""
    weights = Weights()
    weights.body = 11
    weights.power = 48
    weights.toughness = 5
    weights.flying = 2
    weights.evasion = 2
    weights.first_strike = 2
    weights.lifelink = 15
    weights.trample = 1
    weights.deathtouch = 169
    weights.minor_keyword = 1
    weights.undying = 52
    weights.defender_share = 11
    weights.no_block_share = 85
    weights.ability_share = 142
    weights.life = 5
    weights.low_life = 154
    weights.card = 90
    weights.removal = 152
    weights.trick = 65
    weights.mana = 3
    weights.hold_share = 79
    weights.trick_hold_share = 51
    weights.patience = 1
    weights.short_share = 62
    return weights


def _against_an_attacking_deck() -> Weights:
    """Evasion counts for little, and the deck's unseen cards make a low life total dangerous."""
    weights = Weights()
    weights.flying = 2
    weights.evasion = 2
    weights.next_nearly_lethal = 24  # for each point of life that a safe margin lacks
    weights.mana = 3
    return weights


def against_the_horde() -> Weights:
    """For Battle the Horde, where a creature that survives its blocks kills one every turn."""
    weights = _against_an_attacking_deck()
    weights.power = 26
    weights.toughness = 30
    weights.ability_share = 170
    weights.life = 6
    weights.low_life = 160
    weights.next_attack_share = 42
    weights.later_attack_share = 40
    weights.next_lethal = 2000
    weights.milled_card = 18
    return weights


def against_xenagos() -> Weights:
    """For Defeat a God. The two attack shares are for his own attack, and for the Revelers'."""
    weights = _against_an_attacking_deck()
    weights.body = 24
    weights.power = 44
    weights.toughness = 40
    weights.ability_share = 145
    weights.life = 4
    weights.next_attack_share = 55
    weights.later_attack_share = 18
    return weights


def in_a_tug_of_war() -> Weights:
    """For a Tug o' War, where the life that one player loses the other gains."""
    weights = Weights()
    weights.power = 20
    weights.toughness = 18
    weights.ability_share = 94
    weights.life = 6
    weights.low_life = 136
    return weights
