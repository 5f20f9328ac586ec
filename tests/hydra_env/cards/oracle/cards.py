"""Made-up cards from rules text."""

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed

NAME = "Novelty"


def spell(text, cost="{1}", name=NAME):
    return compile_card(Printed(name, cost, "Instant", text))


def beast(text, cost="{1}", power="2", toughness="2", line="Creature — Beast", name=NAME):
    return compile_card(Printed(name, cost, line, text, power, toughness))


def permanent(line, text, cost="{1}", name=NAME):
    return compile_card(Printed(name, "" if "Land" in line else cost, line, text))
