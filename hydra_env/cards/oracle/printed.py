"""A card as it is printed."""

from dataclasses import dataclass

from hydra_env.cards.terms import RARE, RARITY_NAMES


@dataclass(frozen=True)
class Printed:
    """The facts that a download or a user's file gives, in Scryfall's words."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    colors: str | None = None  # letters of WUBRG; if not given, those of the cost
    rarity: str | None = None
    layout: str = "normal"
    loyalty: str | None = None

    @property
    def rarity_rank(self) -> int:
        """Its rarity as in `terms`. One that is unknown or special counts as rare."""
        return RARITY_NAMES.index(self.rarity) if self.rarity in RARITY_NAMES else RARE
