"""What a seat can be asked. Observations hold these numbers, so new ones go at the end."""

from typing import Final

SUBGAME: Final = -1  # no seat is asked: the game waits for a subgame
NOTHING: Final = 0
PRIORITY: Final = 1
MULLIGAN: Final = 2
DRAW: Final = 3
CALL: Final = 4
ABILITY: Final = 5
MODE: Final = 6
KICKER: Final = 7
X: Final = 8
TARGET: Final = 9
SACRIFICE: Final = 10
DISCARD: Final = 11
SEARCH: Final = 12
SCRY: Final = 13
ORDER_CARDS: Final = 14
ORDER_TRIGGERS: Final = 15
CHOOSE: Final = 16
MAY: Final = 17
PAY: Final = 18
PROTECTION: Final = 19
MANA: Final = 20
ATTACK: Final = 21
ATTACK_WHOM: Final = 22
BLOCK: Final = 23
BLOCK_WHOM: Final = 24
ASSIGN: Final = 25
LEGEND: Final = 26
ENCHANT: Final = 27
PICK: Final = 28
END_PICKING: Final = 29
PEEK: Final = 30
BLOOD: Final = 31
GRAVE: Final = 32
VISIONS: Final = 33
HAND_END: Final = 34
STAND_IN: Final = 35
TRANSFER: Final = 36
REWARD: Final = 37
NAME: Final = 38
GENERAL: Final = 39
EDGE: Final = 40
ACTION: Final = 41
LAND: Final = 42
EXTRA_LAND: Final = 43
PAY_WITH: Final = 44
REINFORCE: Final = 45
ZONE: Final = 46
MOVE: Final = 47
ATTACK_FROM: Final = 48
SHELTER: Final = 49
SPLIT: Final = 50
TRAMPLE: Final = 51
TAP: Final = 52
EXILE: Final = 53
OPTION: Final = 54
QUALITY: Final = 55
DIVIDE: Final = 56
CAST_NOW: Final = 57
REPLACEMENT: Final = 58
AID: Final = 59
NEW_TARGET: Final = 60
STAY_TAPPED: Final = 61
BOTTOM: Final = 62
# For each question, its name in a view and what it asks of a person.
NAMES_AND_PROMPTS: Final = [
    ("nothing", ""),
    ("priority", "Play, cast, activate or pass"),
    ("mulligan", "Take a mulligan?"),
    ("draw", "Choose a library to draw from"),
    ("call", "Choose the call that pays for the draw"),
    ("ability", "Choose an ability"),
    ("mode", "Choose a mode"),
    ("kicker", "Pay the kicker, or the additional cost?"),
    ("x", "Choose X"),
    ("target", "Choose a target"),
    ("sacrifice", "Choose a permanent to sacrifice"),
    ("discard", "Choose a card to be discarded"),
    ("search", "Choose a card from your library"),
    ("scry", "Choose a card to put on the bottom, or pass"),
    ("order cards", "Order the cards, top first"),
    ("order triggers", "Order the triggers, first to resolve first"),
    ("choose", "Choose"),
    ("may", "Use the optional effect?"),
    ("pay", "Pay the mana?"),
    ("protection", "Choose a colour to be protected from"),
    ("mana", "Choose the mana to add"),
    ("attack", "Choose an attacker, or pass"),
    ("attack whom", "Choose whom it attacks"),
    ("block", "Choose a blocker, or pass"),
    ("block whom", "Choose the attacker that it blocks"),
    ("assign", "Choose what takes its combat damage next"),
    ("legend", "Choose the legend to keep"),
    ("enchant", "Choose what the Aura enchants"),
    ("pick", "Pick a card for your starting hand"),
    ("end picking", "Call the end of picking?"),
    ("peek", "Choose one of the cards shown"),
    ("blood", "Choose the colour of blood that the mana becomes"),
    ("grave", "Choose the top card of a graveyard to draw"),
    ("visions", "Choose a player or a library to look at"),
    ("hand end", "Look from the left of the hand (mode 1) or from the right (mode 2)"),
    ("stand-in", "Choose what takes the damage for the challenge deck"),
    ("transfer", "Choose how much life to give your partner"),
    ("reward", "Shuffle your graveyard into your library, instead of gaining life?"),
    ("name", "Name the card that it is played as"),
    ("general", "Return your General to where you can cast it again?"),
    ("edge", "Choose what the edge shields from 1 damage"),
    ("action", "Cast a card, act with a squad, or pass to end the turn"),
    ("land", "Play a land, or pass"),
    ("extra land", "Play another land"),
    ("pay with", "Choose the colour that pays one mana of any colour"),
    ("reinforce", "Choose the squad that it joins"),
    ("zone", "Choose a free zone for it"),
    ("move", "Choose where it moves"),
    ("attack from", "Choose the land that it attacks from"),
    ("shelter", "Choose the land that shelters it"),
    ("split", "Does it start a new squad? Or choose a new squad for it to join"),
    ("trample", "Choose the town that takes the excess damage"),
    ("tap", "Choose a permanent to tap for the cost"),
    ("exile", "Choose a card to exile for the cost"),
    ("option", "Choose what happens"),
    ("quality", "Choose a colour, a type, a name or a number"),
    ("divide", "Choose how much the next target gets beyond its first 1"),
    ("cast now", "Choose what to play, or pass"),
    ("replacement", "Choose the replacement effect that applies next"),
    ("aid", "Choose another way to pay a part of the cost, or pass to pay the rest with mana"),
    ("new target", "Choose a new target, or pass to keep this one"),
    ("stay tapped", "Leave it tapped?"),
    ("bottom", "Choose a card to put on the bottom of your library"),
]
