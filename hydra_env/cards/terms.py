"""Colours, types, zones, keywords and events as bits: a mask is the cheapest set in compiled code.

Observations hold these bits, so none is ever renumbered.
"""

from typing import Final

# Colours, and the sixth kind of mana.
WHITE: Final = 1 << 0
BLUE: Final = 1 << 1
BLACK: Final = 1 << 2
RED: Final = 1 << 3
GREEN: Final = 1 << 4
COLOURLESS: Final = 1 << 5
SNOW_MANA: Final = 1 << 6  # only in a cost, for {S}
ALL_COLOURS: Final = COLOURLESS - 1
MANA_LETTERS: Final = "WUBRGC"
COLOUR_NAMES: Final = ["white", "blue", "black", "red", "green"]
LOSING_MANA: Final = [f"lose {kind} mana" for kind in (*COLOUR_NAMES, "colourless")]  # to forbid
BASIC_LAND_TYPES: Final = ["Plains", "Island", "Swamp", "Mountain", "Forest"]

# Card types and supertypes, and what is not a card.
LAND: Final = 1 << 0
CREATURE: Final = 1 << 1
ARTIFACT: Final = 1 << 2
ENCHANTMENT: Final = 1 << 3
INSTANT: Final = 1 << 4
SORCERY: Final = 1 << 5
BASIC: Final = 1 << 6
LEGENDARY: Final = 1 << 7
TOKEN: Final = 1 << 8
ABILITY: Final = 1 << 9
ELITE: Final = 1 << 10
HERO: Final = 1 << 11
VANGUARD: Final = 1 << 12  # it is kept on the battlefield, where no effect can select it
KINDRED: Final = 1 << 13
PLANESWALKER: Final = 1 << 14
SNOW: Final = 1 << 15
EMBLEM: Final = 1 << 16 | VANGUARD  # it is kept as a Vanguard is
PERMANENT: Final = LAND | CREATURE | ARTIFACT | ENCHANTMENT | HERO | PLANESWALKER
CARD_TYPES: Final = PERMANENT | INSTANT | SORCERY | KINDRED
NO_CARD: Final = TOKEN | ABILITY | VANGUARD  # these cease to exist when they leave
TYPE_NAMES: Final = {
    BASIC: "Basic",
    LEGENDARY: "Legendary",
    SNOW: "Snow",
    ELITE: "Elite",
    HERO: "Hero",
    VANGUARD: "Vanguard",
    KINDRED: "Kindred",
    ENCHANTMENT: "Enchantment",
    ARTIFACT: "Artifact",
    LAND: "Land",
    CREATURE: "Creature",
    PLANESWALKER: "Planeswalker",
    INSTANT: "Instant",
    SORCERY: "Sorcery",
}
HEAD: Final = "Head"  # like the next, a subtype that no effect takes away
REVELER: Final = "Reveler"
XENAGOS: Final = "Xenagos Ascended"  # whom other challenge cards call by name
EVERY_TYPE: Final = "every creature type"  # among subtypes, it stands for all of those

# A card's lowest printed rarity.
COMMON: Final = 0
UNCOMMON: Final = 1
RARE: Final = 2
MYTHIC: Final = 3
RARITY_NAMES: Final = ["common", "uncommon", "rare", "mythic"]

# Zones. WAITING holds triggered abilities that are not on the stack yet; players are in SEATS.
BATTLEFIELD: Final = 1
HAND: Final = 2
STACK: Final = 3
GRAVEYARD: Final = 4
LIBRARY: Final = 5
EXILE: Final = 6
WAITING: Final = 7
SEATS: Final = 8
ANTE: Final = 9
COMMAND: Final = 11  # only in a description: its cards are kept in exile
FACE_DOWN_ZONE: Final = 10  # no zone: an ability with this works while its card is face down
ZONE_NAMES: Final = [
    *("", "battlefield", "hand", "stack", "graveyard", "library", "exile", "waiting", "seats"),
    *("ante", "face down", "command zone"),
]

# Keywords, and the common abilities that work like them.
FLYING: Final = 1 << 0
REACH: Final = 1 << 1
FIRST_STRIKE: Final = 1 << 2
DOUBLE_STRIKE: Final = 1 << 3
DEATHTOUCH: Final = 1 << 4
LIFELINK: Final = 1 << 5
TRAMPLE: Final = 1 << 6
VIGILANCE: Final = 1 << 7
HASTE: Final = 1 << 8
DEFENDER: Final = 1 << 9
FLASH: Final = 1 << 10
HEXPROOF: Final = 1 << 11
SHROUD: Final = 1 << 12
INDESTRUCTIBLE: Final = 1 << 13
MENACE: Final = 1 << 14
INTIMIDATE: Final = 1 << 15
FEAR: Final = 1 << 16
UNBLOCKABLE: Final = 1 << 17
CANT_ATTACK: Final = 1 << 18
CANT_BLOCK: Final = 1 << 19
MUST_ATTACK: Final = 1 << 20
DOESNT_UNTAP: Final = 1 << 21
BLOCKS_ONLY_FLYERS: Final = 1 << 22
ONE_BLOCKER_AT_MOST: Final = 1 << 23
CANT_ACTIVATE: Final = 1 << 24
UNCOUNTERABLE: Final = 1 << 25
DEALS_NO_COMBAT_DAMAGE: Final = 1 << 26
TAKES_NO_COMBAT_DAMAGE: Final = 1 << 27
TAKES_NO_DAMAGE: Final = 1 << 28
CANT_REGENERATE: Final = 1 << 29
PROTECTION_SHIFT: Final = 30  # a colour's bit, moved this far, is protection from it
PRO_WHITE: Final = WHITE << PROTECTION_SHIFT
PRO_BLUE: Final = BLUE << PROTECTION_SHIFT
PRO_BLACK: Final = BLACK << PROTECTION_SHIFT
PRO_RED: Final = RED << PROTECTION_SHIFT
PRO_GREEN: Final = GREEN << PROTECTION_SHIFT
LANDWALK_SHIFT: Final = 35  # likewise for the colour's basic land type
PLAINSWALK: Final = WHITE << LANDWALK_SHIFT
ISLANDWALK: Final = BLUE << LANDWALK_SHIFT
SWAMPWALK: Final = BLACK << LANDWALK_SHIFT
MOUNTAINWALK: Final = RED << LANDWALK_SHIFT
FORESTWALK: Final = GREEN << LANDWALK_SHIFT
EXILED_IF_IT_DIES: Final = 1 << 40
EXILED_IF_IT_LEAVES: Final = 1 << 41
SHADOW: Final = 1 << 42
HORSEMANSHIP: Final = 1 << 43
WITHER: Final = 1 << 44
CHANGELING: Final = 1 << 45  # only as printed: an effect gives `every_creature_type`
FLANKING: Final = 1 << 46  # only for descriptions: it comes with the ability `flanking`
IGNORES_DEFENDER: Final = 1 << 47  # it can attack as though it didn't have defender
INFECT: Final = 1 << 48
SKULK: Final = 1 << 49
SPLIT_SECOND: Final = 1 << 50
MUST_BLOCK: Final = 1 << 51
MUST_BE_BLOCKED: Final = 1 << 52
LURE: Final = 1 << 53  # all creatures that are able to block it do so
CANT_ATTACK_ALONE: Final = 1 << 54
CANT_BLOCK_ALONE: Final = 1 << 55
ASSIGNS_TOUGHNESS: Final = 1 << 56  # as combat damage, rather than its power
ASSIGNS_UNBLOCKED: Final = 1 << 57  # it may assign its combat damage as though it weren't blocked
MAY_STAY_TAPPED: Final = 1 << 58  # in its controller's untap step
KEYWORD_NAMES: Final = [
    *("flying", "reach", "first strike", "double strike", "deathtouch", "lifelink", "trample"),
    *("vigilance", "haste", "defender", "flash", "hexproof", "shroud", "indestructible"),
    *("menace", "intimidate", "fear", "unblockable", "can't attack", "can't block"),
    *("must attack", "doesn't untap", "blocks only flyers", "one blocker at most"),
    *("can't activate", "uncounterable", "deals no combat damage", "takes no combat damage"),
    *("takes no damage", "can't regenerate"),
    *[f"protection from {colour}" for colour in COLOUR_NAMES],
    *[f"{land.lower()}walk" for land in BASIC_LAND_TYPES],
    *("exiled if it dies", "exiled if it leaves", "shadow", "horsemanship", "wither"),
    *("changeling", "flanking", "ignores defender", "infect", "skulk", "split second"),
    *("must block", "must be blocked", "lure", "can't attack alone", "can't block alone"),
    *("assigns toughness", "assigns as unblocked", "may stay tapped"),
]

# The status of a permanent or a spell.
TAPPED: Final = 1 << 0
ATTACKING: Final = 1 << 1
BLOCKING: Final = 1 << 2
BLOCKED: Final = 1 << 3
FRESH: Final = 1 << 4  # summoning sick: not its controller's since their turn began
FROZEN: Final = 1 << 5  # skips its controller's next untap step
KICKED: Final = 1 << 6
CHANGED: Final = 1 << 7  # an effect on it ends with this turn
USED: Final = 1 << 8  # its once-a-turn ability is spent
FLASHED_BACK: Final = 1 << 9
DEATHTOUCHED: Final = 1 << 10
STRUCK_FIRST: Final = 1 << 11
INVULNERABLE: Final = 1 << 12  # this turn
ECHO_DUE: Final = 1 << 13
SINGLED_OUT: Final = 1 << 14  # something may refer to it, so it differs from identical objects
FACE_DOWN: Final = 1 << 15
ENTERING: Final = 1 << 16  # the choices for its entering are being made, so nothing selects it
PHASED_OUT: Final = 1 << 17
# Events. Each has a subject, and some a second party and an amount.
ENTERS: Final = 1 << 0
DIES: Final = 1 << 1  # any permanent that goes from the battlefield to a graveyard
LEAVES: Final = 1 << 2  # its name: the zone that it goes to
ATTACKS: Final = 1 << 3  # the other: whom it attacks
ATTACKS_ALONE: Final = 1 << 4
BLOCKS: Final = 1 << 5  # the other: the attacker
BECOMES_BLOCKED: Final = 1 << 6
BLOCKED_BY: Final = 1 << 7  # once for each blocker, which is the other
DEALS_DAMAGE: Final = 1 << 8  # once for each recipient, which is the other
DEALS_COMBAT_DAMAGE: Final = 1 << 9
DAMAGED: Final = 1 << 10  # once for each source, which is the other
CAST: Final = 1 << 11
TARGETED: Final = 1 << 12  # the other: the spell or ability
GAINS_LIFE: Final = 1 << 13
DRAWS: Final = 1 << 14
DISCARDS: Final = 1 << 15
UPKEEP_BEGINS: Final = 1 << 16  # the subject of a step is the player whose turn it is
DRAW_STEP_BEGINS: Final = 1 << 17
COMBAT_BEGINS: Final = 1 << 18
END_STEP_BEGINS: Final = 1 << 19
SACRIFICED: Final = 1 << 20
TURN_BEGINS: Final = 1 << 21
STOLEN: Final = 1 << 22  # a new effect took control of it; the other: the player who had it
ECHOES: Final = 1 << 23  # a permanent with echo meets its controller's first upkeep with it
LAST_COUNTER_GOES: Final = 1 << 24  # an effect removes a permanent's last named counter
CYCLES: Final = 1 << 25  # the subject is the player; the other: the card, as it was discarded
# These four happen once for all the damage that is dealt at one time, whose total is the amount.
DEALS_TOTAL: Final = 1 << 26
DEALS_COMBAT_TOTAL: Final = 1 << 27
TAKES_TOTAL: Final = 1 << 28  # a permanent or a player
TAKES_COMBAT_TOTAL: Final = 1 << 29
DAMAGE_TOTALS: Final = DEALS_TOTAL | DEALS_COMBAT_TOTAL | TAKES_TOTAL | TAKES_COMBAT_TOTAL
DECLARES_ATTACK: Final = 1 << 30  # the subject is a player; the amount: their attackers
UNBLOCKED: Final = 1 << 31  # an attacker isn't blocked; the other: whom it attacks
COMBAT_ENDS: Final = 1 << 32  # the end of combat step begins
BECOMES_TAPPED: Final = 1 << 33
BECOMES_UNTAPPED: Final = 1 << 34
MAIN_BEGINS: Final = 1 << 35  # the first main phase
SECOND_MAIN_BEGINS: Final = 1 << 36
LOSES_LIFE: Final = 1 << 37  # by damage too
GETS_COUNTERS: Final = 1 << 38  # its name: their kind; the other: the player who puts them
LOSES_COUNTERS: Final = 1 << 39  # its name: their kind
# A card changes zone. The subject is the new object, and the other is what it was before.
MOVES: Final = 1 << 40
PLAYS_LAND: Final = 1 << 41  # the subject is the player; the other: the land
ACTIVATES: Final = 1 << 42  # the subject is the ability, not a mana one; the other: its source
TAPPED_FOR_MANA: Final = 1 << 43
STATE: Final = 1 << 44  # a state trigger: the subject is `this`, and its trigger has a condition
PERFORMS: Final = 1 << 45  # a keyword action or the like, which has a name: see `announce`
CREATES: Final = 1 << 46  # the subject is the player; the other: the token
MILLS: Final = 1 << 47  # the subject is the player; the other: the card
EVENT_NAMES: Final = [
    *("enters", "dies", "leaves", "attacks", "attacks alone", "blocks", "becomes blocked"),
    *("blocked by", "deals damage", "deals combat damage", "damaged", "cast", "targeted"),
    *("gains life", "draws", "discards", "upkeep", "draw step", "combat", "end step"),
    *("sacrificed", "turn", "stolen", "echo", "last counter", "cycles"),
    *("deals total", "deals combat total", "takes total", "takes combat total"),
    *("declares attack", "unblocked", "end of combat", "becomes tapped", "becomes untapped"),
    *("first main", "second main", "loses life", "gets counters", "loses counters", "moves"),
    *("plays land", "activates", "tapped for mana", "state", "performs", "creates", "mills"),
]

# The kinds of static ability.
CHANGES: Final = 1 << 0
COSTS_MORE: Final = 1 << 1
EXTRA_LANDS: Final = 1 << 2
NO_HAND_LIMIT: Final = 1 << 3
UNBLOCKABLE_BY: Final = 1 << 4
PROTECTION_FROM: Final = 1 << 5
ATTACKS_ONLY: Final = 1 << 6
ENTERS_TAPPED: Final = 1 << 7
ENTERS_WITH: Final = 1 << 8
PLAYER_HEXPROOF: Final = 1 << 9
ATTACK_TAX: Final = 1 << 10
SEARCH_TAX: Final = 1 << 11
AIMED_DISCOUNT: Final = 1 << 12
STARTING_LIFE: Final = 1 << 13
STARTING_HAND: Final = 1 << 14
HAND_LIMIT: Final = 1 << 15
ALTERS_ENTRY: Final = 1 << 16  # no kind itself: one that taps others or removes abilities
# `vocabulary/rule_changes.py` and `vocabulary/replacements.py` say what each of these means.
AS_ENTERS: Final = 1 << 17
ENTERS_UNTAPPED: Final = 1 << 18
REPLACES_DAMAGE: Final = 1 << 19
REPLACES_MOVE: Final = 1 << 20
REPLACES_NUMBER: Final = 1 << 21
REPLACES_DRAW: Final = 1 << 22
REPLACES_DESTRUCTION: Final = 1 << 23
UNPREVENTABLE: Final = 1 << 24
MAY_PLAY: Final = 1 << 25
HAS_FLASH: Final = 1 << 26
CANT_PLAY: Final = 1 << 27
CANT_BE_COUNTERED: Final = 1 << 28
PAYS_WITH: Final = 1 << 29
COSTS_PER_TARGET: Final = 1 << 30
ABILITIES_COST_MORE: Final = 1 << 31
ABILITIES_FORBIDDEN: Final = 1 << 32
MORE_MANA: Final = 1 << 33
UNTARGETABLE_BY: Final = 1 << 34
CANT_BLOCK_THESE: Final = 1 << 35
MUST_BLOCK_THESE: Final = 1 << 36
LEAST_BLOCKERS: Final = 1 << 37
CANT_ATTACK_THESE: Final = 1 << 38
MUST_ATTACK_THESE: Final = 1 << 39
TOXIC: Final = 1 << 40
FORBIDS: Final = 1 << 41
SHOWS_CARDS: Final = 1 << 42
UNTAPS_IN_EVERY_TURN: Final = 1 << 43
TRIGGERS_AGAIN: Final = 1 << 44
OPENING_HAND: Final = 1 << 45
# These are no kinds either, but what a permanent's mana abilities need of the engine.
MANA_VARIES: Final = 1 << 46  # what it makes depends on the game
MANA_RIDERS: Final = 1 << 47  # tapping it for mana may do more
MANA_AIDS: Final = 1 << 48  # it has one that the payer chooses to use, such as a Treasure's
# More kinds.
MORE_BLOCKS: Final = 1 << 49
MOST_IN_COMBAT: Final = 1 << 50
TAPS_AT_ONCE: Final = 1 << 51  # it is activated as though it had haste


def names(mask: int, words: list[str]) -> list[str]:
    """The words for the bits of a mask."""
    return [word for bit, word in enumerate(words) if mask >> bit & 1]


def letters(colours: int) -> str:
    """Colours as letters, in WUBRGC order."""
    return "".join(names(colours, list(MANA_LETTERS)))


LEAVING: Final = "leave the battlefield"  # to forbid

# Names of selectors
OR_THIS: Final = "or this"  # a trigger's subject is also its source, whatever that has become
AS_IT_DEALT_DAMAGE: Final = "_dealer"  # the opponent who controlled a trigger's subject then
