"""The options of the games against a challenge deck."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, model_validator

from hydra_env.games.options.common import TURNS_A_SEAT
from hydra_env.games.options.seven_cards import OwnDeckOptions
from hydra_env.games.options.values import DeckSource, Whole, cards_or_all, hero_lists

MOST_HEROES = 6
# What the three games call their difficulty, and their cards a turn.
COUNTERPARTS = (("heads", "setup_turns", "revelers"), ("hydra_cards", "horde_cards", "god_cards"))


class ChallengeOptions(OwnDeckOptions):
    """What every game of a team against a challenge deck has."""

    hero_cards_a_seat: ClassVar[int] = 3

    players: Whole = Field(1, ge=1, le=MOST_HEROES, description="Heroes, from 1 to 6")
    first_player_draws: bool = Field(False, description="The heroes draw on their first turn")
    heroes: Annotated[tuple[tuple[str, ...], ...], BeforeValidator(hero_lists)] = Field(
        (), description="Hero cards for every seat, or a list of them for each seat"
    )
    deck: DeckSource = Field(description="The challenge deck")
    on_the_stack: bool = Field(
        False,
        description="The deck's reveal and the Hydra's damage are triggers, which can be answered",
    )
    draw_casts: bool = Field(False, description="The deck casts a card whenever it would draw one")
    mana_die: bool = Field(False, description="The deck has mana for X, and for more abilities")
    recycle: bool = Field(
        False, description="When the deck would gain life, a card returns to its library"
    )

    @model_validator(mode="after")
    def _check_heroes(self) -> Self:
        if len(self.heroes) not in (0, 1, self.players):
            raise ValueError(f"`heroes` has {len(self.heroes)} lists for {self.players} players")
        if any(len(names) > self.hero_cards_a_seat for names in self.heroes):
            raise ValueError(f"a player starts with at most {self.hero_cards_a_seat} Hero cards")
        return self

    @property
    def turn_limit(self) -> int:
        """The team shares its turns, so it counts as one seat, and the deck as another."""
        return self.max_turns or 2 * TURNS_A_SEAT

    @property
    def heroes_of_each_seat(self) -> tuple[tuple[str, ...], ...]:
        """The names of each seat's Hero cards."""
        return (self.heroes or ((),)) * (self.players // max(len(self.heroes), 1))

    @property
    @abstractmethod
    def cards_a_turn(self) -> int:
        """How many cards the deck reveals in each of its turns."""

    @property
    def _cards_for_large_team(self) -> int:
        return (self.players >= 4) + (self.players >= 6)


class FaceTheHydraOptions(ChallengeOptions):
    """Face the Hydra."""

    hero_cards_a_seat: ClassVar[int] = 2

    deck: DeckSource = Field("face-the-hydra", description="The challenge deck")
    heads: Whole = Field(3, ge=1, le=100, description="Starting Heads: 2 is easy, and 4 hard")
    hydra_cards: Whole | None = Field(
        None,
        ge=0,
        le=100,
        description="Cards that the Hydra casts a turn; by default 1, 2 from four heroes, 3 at six",
    )
    creature_heads: Annotated[bool | tuple[str, ...], BeforeValidator(cards_or_all)] = Field(
        False, description="The deck's creatures count as Heads: `true`, or a list of names"
    )

    @property
    def cards_a_turn(self) -> int:
        """`hydra_cards`, or its default."""
        return 1 + self._cards_for_large_team if self.hydra_cards is None else self.hydra_cards


class HordeOptions(ChallengeOptions):
    """Battle the Horde."""

    deck: DeckSource = Field("battle-the-horde", description="The challenge deck")
    setup_turns: Whole = Field(
        3,
        ge=1,
        le=100,
        description="The heroes' turns before the Horde's first: 4 is easy, and 2 hard",
    )
    horde_cards: Whole | None = Field(
        None,
        ge=0,
        le=100,
        description="Cards that the Horde casts a turn; by default one more than there are heroes",
    )

    @property
    def cards_a_turn(self) -> int:
        """`horde_cards`, or its default."""
        return self.players + 1 if self.horde_cards is None else self.horde_cards


class GodOptions(ChallengeOptions):
    """Defeat a God."""

    deck: DeckSource = Field("defeat-a-god", description="The challenge deck")
    revelers: Whole = Field(2, ge=0, le=100, description="Starting Revelers: 1 is easy, and 3 hard")
    god_cards: Whole | None = Field(
        None,
        ge=0,
        le=100,
        description="Cards that Xenagos casts a turn; by default 2, 3 from four heroes, 4 at six",
    )

    @property
    def cards_a_turn(self) -> int:
        """`god_cards`, or its default."""
        return 2 + self._cards_for_large_team if self.god_cards is None else self.god_cards
