"""Short names for the players, and for the plain cards that many tests use."""

ME, THEM = "player_0", "player_1"
HYDRA, HORDE, GOD = "hydra", "horde", "xenagos"
DECK = "challenge"  # whichever of those three is in the game
CHALLENGE_SEATS = HYDRA, HORDE, GOD, DECK
KICKED, UNKICKED = "yes", "no"

BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}

BEAR = "Runeclaw Bear"  # green 2/2
BOLT = "Lightning Bolt"
COURSER = "Centaur Courser"  # green 3/3
DRAKE = "Wind Drake"  # blue 2/2 with flying
HUMAN = "Elite Vanguard"  # white 2/1 Human Soldier
MASTODON = "Siege Mastodon"  # white 3/5
OGRE = "Gray Ogre"  # red 2/2
WURM = "Craw Wurm"  # green 6/4
ZOMBIE = "Walking Corpse"  # black 2/2 Zombie
FILLER = "Goblin Piker"  # what a library of `duel` holds below the cards that a test names


def seat_number(who):
    """The number of a seat that is given by its number or as "player_N"."""
    return int(who.removeprefix("player_")) if isinstance(who, str) else who


def without_verb(move):
    """What a move names: "target Tarpan #2" gives "Tarpan", and "pass" gives "pass"."""
    return move.partition(" ")[2].partition(" #")[0] or move
