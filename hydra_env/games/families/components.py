"""What a family of games contributes to a rule set."""

from dataclasses import dataclass, field

from hydra_env.cards.model import Card
from hydra_env.engine.automaton import Automaton
from hydra_env.engine.roles import AddOn, DeckSetup, Opening, Table


@dataclass
class RuleComponents:
    """The engine's roles. `settings` has the `rules` fields that are not simply options."""

    deck: DeckSetup
    opening: Opening
    add_ons: list[AddOn] = field(default_factory=list)
    settings: dict[str, int] = field(default_factory=dict)
    extra_rows: int = 0
    extra_cards: list[Card] = field(default_factory=list)  # that can come into a game
    warnings: list[str] = field(default_factory=list)
    table: Table | None = None  # each seat for itself, if none
    automaton: Automaton | None = None
