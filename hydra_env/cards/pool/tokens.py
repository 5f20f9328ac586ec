"""The tokens that the bundled cards create."""

from hydra_env.cards.terms import ARTIFACT, FLYING, HASTE, REACH, VIGILANCE
from hydra_env.cards.vocabulary.kinds import token

BEAST = token("G", "Beast", 3, 3)
DRAKE = token("U", "Drake", 2, 2, FLYING)
ELEMENTAL = token("R", "Elemental", 1, 1)
ELEPHANT = token("G", "Elephant", 3, 3)
ELF_WARRIOR = token("G", "Elf Warrior", 1, 1)
GOBLIN = token("R", "Goblin", 1, 1)
GOLEM = token("", "Phyrexian Golem", 3, 3, also=ARTIFACT)
GRAVEBORN = token("BR", "Graveborn", 3, 1, HASTE)
KNIGHT = token("W", "Knight", 2, 2, VIGILANCE)
SAPROLING = token("G", "Saproling", 1, 1)
SOLDIER = token("W", "Soldier", 1, 1)
SPIDER = token("G", "Spider", 1, 2, REACH)
SPIRIT = token("W", "Spirit", 1, 1, FLYING)
ZOMBIE = token("B", "Zombie", 2, 2)
