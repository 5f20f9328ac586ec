"""The names of the 256 columns that `features.py` fills.

Saved agents and users' models depend on the columns. They are spelt out here, not taken from the
enums, and a new mechanic needs none.
"""

from typing import Final

WIDTH: Final = 256
TRIBES: Final = 6  # creature types are hashed into this many columns

_GROUPS: Final = {
    "cost": "value, generic, x, hybrid, W, U, B, R, G, over 1, over 2, over 3, over 4, over 5",
    "is": "land, creature, artifact, enchantment, instant, sorcery, basic, legendary, token, aura,"
    " equipment, white, blue, black, red, green",
    "stats": "power, toughness, variable",
    "has": "flying, reach, first strike, double strike, deathtouch, lifelink, trample, vigilance,"
    " haste, defender, flash, hexproof, indestructible, menace, intimidate, unblockable,"
    " can't block, must attack, blocks only flyers, uncounterable, deals no combat damage,"
    " takes no damage, landwalk, protection from white, protection from blue,"
    " protection from black, protection from red, protection from green",
    "makes": "W, U, B, R, G, C, amount",
    "casting": "kicker, flashback, other cost, modes, targets",
    "pays": "mana, tap, life, itself, permanent, card, counter, limited",
    "on": "enters, dies, attacks, blocks, deals damage, cast, targeted, upkeep, other step,"
    " other event, another's event",
    "does": "damage, fight, destroy, sacrifice, exile, bounce, to library, recur, to battlefield,"
    " counter, tap, untap, freeze, regenerate, prevent, fog, protect, plus counters,"
    " minus counters, create, gain life, lose life, draw, discard, mill, look, search, add mana,"
    " extra land, extra turn",
    "how": "variable, conditional, optional, unless paid, delayed, for good",
    "gives": "power, toughness, less power, less toughness, base stats, control, ability, silence,"
    " types, flying, first strike, deathtouch, lifelink, trample, haste, hexproof, menace,"
    " unblockable, can't attack, can't block, doesn't untap, other keyword",
    "token": "power, toughness, flying",
    "aims": "itself, host, you, target, each, player, creature, artifact, enchantment, land,"
    " spell, graveyard, yours, opponents', flying, in combat, restricted",
    "static": "costs more, costs less, extra lands, evasion, protection, attacks only,"
    " enters tapped, enters with, player",
    # Its role, by when it plays that role.
    **dict.fromkeys(
        ("spell", "entering", "triggered", "activated", "lasting"),
        "removal, hindrance, boost, cards, permanents, life, hurt, mana",
    ),
    "tribe": ", ".join(str(number) for number in range(TRIBES)),
    "favours tribe": ", ".join(str(number) for number in range(TRIBES)),
}
# Saved agents rely on the columns' places, so a new column goes at the end of this.
_ADDED: Final = (
    ("is", "head, elite, hero, vanguard"),
    ("on", "echo"),
    ("does", "cast top, forbid casting, ante, claim, draw game, subgame"),
    ("how", "no regeneration"),
    ("static", "attack tax, search tax, starting life, hand size"),
    ("works", "from hand, from graveyard"),
    ("casting", "costs less"),
    ("has", "changeling, shadow, wither"),
    ("pays", "tap others, graveyard"),
)
_NAMED: Final = [
    f"{group}: {name}" for group, text in (*_GROUPS.items(), *_ADDED) for name in text.split(", ")
]
FEATURE_NAMES: Final = (*_NAMED, *(f"spare: {column}" for column in range(len(_NAMED), WIDTH)))
COLUMNS: Final = {name: column for column, name in enumerate(FEATURE_NAMES)}
