"""Cards and abilities in plain English, written from their data.

N is a number that the game works out, and "it" in a description is whatever is being tested. A
label such as [A] after an instruction names what that dealt with, for later ones. Another face of
the card is between < and >.
"""

from hydra_env.cards.english.abilities import Writer, card_lines
from hydra_env.cards.english.words import capital
from hydra_env.cards.model import Ability, Card, Mode
from hydra_env.core.arguments import instance

__all__ = ["describe", "describe_ability", "describe_mode"]


def describe(card: Card) -> str:
    """The whole card: a line with its name, cost, types and stats, then one for each ability."""
    return "\n".join(card_lines(instance("card", card, Card)))


def describe_ability(ability: Ability) -> str:
    """An ability on one line. A spell's is given with its cost, as if it were activated."""
    return capital(Writer().ability(instance("ability", ability, Ability)))


def describe_mode(mode: Mode) -> str:
    """What one mode of a spell or ability does, on one line."""
    return capital(Writer().mode(instance("mode", mode, Mode)))
