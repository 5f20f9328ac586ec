"""The options of a game, each with its default and its meaning."""

import operator
import re
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from hydra_env.cards.model import HUGE
from hydra_env.cards.pool import is_known
from hydra_env.engine.limits import MOST_SEATS

TURNS_A_SEAT = 60
MOST_IN_EDH = 6
MOST_HEROES = 6
HEROES_A_SEAT = 2
STARTS = ("dealt", "picky", "einstein", "pointy")
PROMISCUOUS = ("off", "plain", "tricky")

_CARDS = re.compile(r"([0-9]{1,2})d?/([0-9]{1,2})d?")
_PICKY = re.compile(r"^picky[-:]?|[-:]?picky$")
_NAMED_STARTS = {
    "hungry": "0/0",
    "weary": "3/4",
    "picky": "3/3 picky",
    "einstein": "einstein",
    "pointy": "pointy",
}

_PARTNERS = 4
_CLASHES = {
    ("tug_of_war", "partnership"): "in one nobody leaves at 0 life, and in the other they do",
    ("tug_of_war", "jyhad"): "in one nobody leaves at 0 life, and the other scores those who do",
    ("partnership", "jyhad"): "in one partners win together, and in the other each seat scores",
}

_DEFAULT_DECKS = (
    *("red-green", "white-blue", "black-red", "green-white"),
    *("blue-black", "red-white", "black-green", "blue-red"),
)


def _whole(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number")
    return operator.index(value) if hasattr(value, "__index__") else value


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _deck(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value.absolute())
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str):
        return value
    raise ValueError("a deck is a bundled name, a path or a {card: count} mapping")


def _path(value: Any) -> Any:
    return str(value.absolute()) if isinstance(value, Path) else value


def _as_list(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else ()


def _decks(value: Any) -> Any:
    return [value] if isinstance(value, str | Path | Mapping) else value


def _names(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _cards(value: Any) -> Any:
    """A command line splits its lists at commas, so a name that has one comes in two parts."""
    if not isinstance(value, list | tuple):
        return _names(value)
    names: list[Any] = []
    for part in value:
        if names and is_known(whole := f"{names[-1]}, {part}"):
            names[-1] = whole
        else:
            names.append(part)
    return names


def _heroes(value: Any) -> Any:
    value = _names(value)
    if not isinstance(value, list | tuple):
        raise ValueError("it must be a list of Hero cards, or one list for each seat")
    if value and all(isinstance(each, str) for each in value):
        return [value]
    return [_names(each) for each in value]


def _names_or_all(value: Any) -> Any:
    if not isinstance(value, bool | str | list | tuple):
        raise ValueError("it must be true, false or a list of creatures")
    return _cards(value)


def _start(value: Any) -> Any:
    text = "".join(str(value).lower().split())
    if text in _NAMED_STARTS:
        return _NAMED_STARTS[text]
    cards = _CARDS.fullmatch(_PICKY.sub("", text, count=1))
    if cards is None:
        raise ValueError(
            'it must be lands/nonlands such as "2/0" or "3/3 picky", "einstein" or "pointy"'
        )
    return f"{int(cards[1])}/{int(cards[2])}{' picky' if 'picky' in text else ''}"


def _promiscuous(value: Any) -> Any:
    return PROMISCUOUS[value] if isinstance(value, bool) else _word(value)


Whole = Annotated[int, BeforeValidator(_whole)]
DeckSource = Annotated[str | dict[Any, Any], BeforeValidator(_deck)]


class Options(BaseModel):
    """What every game of Magic has."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    game: str = Field(
        description="`hydra`, `duel`, `challenge`, `edh` or `mental`: the family of rules"
    )
    description: str = Field("", description="One line, for `hydra-env presets`")
    players: Whole = Field(2, ge=2, le=MOST_SEATS, description="Seats, from 2 to 8")
    life: Whole = Field(20, ge=1, le=HUGE, description="Starting life")
    max_turns: Whole | None = Field(
        None, ge=1, le=HUGE, description="Turns in all before truncation; 60 a seat if not given"
    )
    ask: Annotated[Literal["useful", "always"], BeforeValidator(_word)] = Field(
        "useful", description="`always` poses forced decisions and each pass of priority too"
    )
    manual_mana: bool = Field(False, description="Mana abilities can be activated by hand")
    manual_damage: bool = Field(
        False, description="An attacker's damage is divided point by point, not lethal first"
    )

    @property
    def turn_limit(self) -> int:
        """The number of turns after which the game is truncated."""
        return self.max_turns or TURNS_A_SEAT * self.players


class TableOptions(Options):
    """The table variants, which lie over any game in which the players meet each other."""

    ante: bool = Field(False, description="Fake Ante")
    tug_of_war: bool = Field(
        False, description="Tug o' War. `life`, if it is given, is then the life that wins"
    )
    partnership: bool = Field(False, description="Partnership, for four players")
    mana_burn: bool | None = Field(
        None, description="Unspent mana costs life; if not given, in Partnership"
    )
    jyhad: bool = Field(False, description="Jyhad")
    prey_life: Whole = Field(
        6, ge=0, le=HUGE, description="The life for outliving one's prey; some play with 10"
    )
    prey_shuffle: bool = Field(
        False, description="One may shuffle one's graveyard into one's library instead"
    )
    edge: bool = Field(False, description="Jyhad's edge")
    edge_prevents: bool = Field(False, description="The edge, which can be given up for a shield")

    @model_validator(mode="before")
    @classmethod
    def _seat_partners(cls, options: dict[str, Any]) -> dict[str, Any]:
        seated = "players" in options or len(_as_list(options.get("decks"))) > 1
        is_on = options.get("partnership") in (True, "true")
        return {**options, "players": _PARTNERS} if is_on and not seated else options

    @model_validator(mode="after")
    def _check_table(self) -> Self:
        for (first, second), reason in _CLASHES.items():
            if getattr(self, first) and getattr(self, second):
                raise ValueError(f"`{first}` does not combine with `{second}`: {reason}")
        if self.partnership and self.players != _PARTNERS:
            raise ValueError(f"`partnership` is two against two, not for {self.players} players")
        if (self.edge or self.edge_prevents) and not self.jyhad:
            raise ValueError("the edge is won from one's prey, so it needs `jyhad`")
        return self


class HydraOptions(TableOptions):
    """Rainbow Hydra."""

    deck: DeckSource = Field("rainbow-hydra", description="The shared deck")
    start: Annotated[str, BeforeValidator(_start)] = Field(
        "2/0",
        description="`x/y` deals x lands and y nonlands; or `x/y picky`, `einstein` or `pointy`",
    )
    pick_main_nonland: bool = Field(True, description="Pointy sells the main nonland library")
    peek: bool = Field(True, description="Pointy sells the two 5-point peeks")
    extra_life: bool = Field(True, description="In Pointy, any points left over give 1 life")
    face_up_picking: bool | None = Field(
        None,
        description="Hands are picked with the nonland tops face up; if not given, in Promiscuous",
    )
    after_picking: Annotated[Literal["stay", "under"], BeforeValidator(_word)] = Field(
        "stay", description="Those face-up cards then `stay`, or go `under` their libraries"
    )
    promiscuous: Annotated[Literal["off", "plain", "tricky"], BeforeValidator(_promiscuous)] = (
        Field("off", description="`plain` shows the nonland tops; in `tricky` a mana buys a look")
    )
    funny: bool = Field(False, description="Two cards for one draw, each paid twice")
    fair: bool = Field(False, description="Three pains in a turn give a draw")
    rainbow: bool = Field(False, description="The nine Rainbow effects")
    continuous: bool = Field(False, description="An episode is a series of games with one deck")
    series_lands: Whole = Field(
        12, ge=0, le=10_000, description="A series ends with fewer lands a player than this"
    )
    series_nonlands: Whole = Field(
        25, ge=0, le=10_000, description="A series ends with fewer nonlands a player than this"
    )
    main_share: Whole = Field(
        8, ge=0, le=10_000, description="Cards of each colour in each main library"
    )
    gold_sleeves: bool = Field(False, description="Multicoloured cards have a sleeve of their own")
    first_player_draws: bool = Field(True, description="The first player draws on the first turn")
    empty_library_loses: bool = Field(
        False, description="A player who should draw and does not, loses"
    )

    @property
    def start_kind(self) -> str:
        """One of `STARTS`."""
        word = self.start.split()[-1]
        return word if word in STARTS else "dealt"

    @property
    def start_cards(self) -> tuple[int, int]:
        """The lands and nonlands of a dealt or Picky hand, or else zeros."""
        cards = _CARDS.match(self.start)
        return (int(cards[1]), int(cards[2])) if cards else (0, 0)


class SevenCardOptions(Options):
    """What the games that begin with seven cards have."""

    deck_rules: Annotated[str, BeforeValidator(_path)] = Field(
        "", description="The format that the decks must fit: a bundled name or a file of rules"
    )
    mulligans: bool = Field(True, description="Paris mulligans")
    free_mulligans: Whole = Field(0, ge=0, le=7, description="How many of them cost no card")
    big_deck_mulligans: bool = Field(False, description="Prismatic's free mulligan")
    empty_library_loses: bool = Field(True, description="Drawing from an empty library loses")


class OwnDeckOptions(SevenCardOptions):
    """What the games with a deck for each player have."""

    decks: Annotated[tuple[DeckSource, ...], BeforeValidator(_decks)] = Field(
        (), description="A deck for each seat, or one list for all"
    )
    usual_decks: Annotated[tuple[DeckSource, ...], BeforeValidator(_decks)] = Field(
        _DEFAULT_DECKS, min_length=1, description="Without `decks`, the seats take these in turn"
    )

    @model_validator(mode="before")
    @classmethod
    def _seat_each_deck(cls, options: dict[str, Any]) -> dict[str, Any]:
        decks = _as_list(options.get("decks"))
        if "players" not in options and len(decks) > 1:
            return {**options, "players": len(decks)}
        return options

    @model_validator(mode="after")
    def _check_decks(self) -> Self:
        if len(self.decks) not in (0, 1, self.players):
            raise ValueError(f"`decks` has {len(self.decks)} decks for {self.players} players")
        return self

    @property
    def deck_of_each_seat(self) -> tuple[str | dict[Any, Any], ...]:
        """One deck for each seat."""
        return tuple(islice(cycle(self.decks or self.usual_decks), self.players))


class _Rivals(TableOptions):
    first_player_draws: bool | None = Field(
        None, description="The first player draws on the first turn; if not given, with 3 or more"
    )
    vanguards: Annotated[tuple[str, ...], BeforeValidator(_cards)] = Field(
        (), description="Vanguard cards, which the seats take in turn"
    )


class DuelOptions(OwnDeckOptions, _Rivals):
    """Ordinary Magic."""


class EdhOptions(DuelOptions):
    """Elder Dragon Highlander."""

    players: Whole = Field(2, ge=2, le=MOST_IN_EDH, description="Seats, from 2 to 6")
    life: Whole = Field(40, ge=1, le=HUGE, description="Starting life in EDH")
    generals: Annotated[tuple[str, ...], BeforeValidator(_cards)] = Field(
        (), description="Generals, which the seats take in turn, in place of those in their lists"
    )
    league: bool = Field(False, description="League play, in place of open play")


class MentalOptions(SevenCardOptions, _Rivals):
    """Mental Magic."""

    deck: DeckSource = Field(description="The one library, of nonlands")
    nameless: bool = Field(True, description="Cards that are not in play have no names")
    searching: bool = Field(False, description="Libraries can be searched")


class ChallengeOptions(OwnDeckOptions):
    """A team against a challenge deck."""

    players: Whole = Field(1, ge=1, le=MOST_HEROES, description="Heroes, from 1 to 6")
    first_player_draws: bool = Field(False, description="The heroes draw on their first turn")
    heroes: Annotated[tuple[tuple[str, ...], ...], BeforeValidator(_heroes)] = Field(
        (), description="Up to two Hero cards for every seat, or a list of them for each seat"
    )
    deck: DeckSource = Field("face-the-hydra", description="The challenge deck")
    heads: Whole = Field(3, ge=1, le=100, description="Starting Heads: 2 is easy, and 4 hard")
    hydra_cards: Whole | None = Field(
        None,
        ge=0,
        le=100,
        description="Cards that the Hydra casts a turn; by default 1, 2 from four heroes, 3 at six",
    )
    on_the_stack: bool = Field(
        False, description="The Hydra's reveal and its damage are triggers, and can be answered"
    )
    draw_casts: bool = Field(False, description="The Hydra casts a card whenever it would draw one")
    creature_heads: Annotated[bool | tuple[str, ...], BeforeValidator(_names_or_all)] = Field(
        False, description="The deck's creatures count as Heads: `true`, or a list of names"
    )
    mana_die: bool = Field(False, description="The Hydra has mana for X, and for more abilities")
    recycle: bool = Field(
        False, description="When the Hydra would gain life, a card returns to its library"
    )

    @model_validator(mode="after")
    def _check_heroes(self) -> Self:
        if len(self.heroes) not in (0, 1, self.players):
            raise ValueError(f"`heroes` has {len(self.heroes)} lists for {self.players} players")
        if any(len(names) > HEROES_A_SEAT for names in self.heroes):
            raise ValueError(f"a player starts with at most {HEROES_A_SEAT} Hero cards")
        return self

    @property
    def turn_limit(self) -> int:
        """The team shares its turns, so it counts as one seat, and the Hydra as another."""
        return self.max_turns or 2 * TURNS_A_SEAT

    @property
    def heroes_of_each_seat(self) -> tuple[tuple[str, ...], ...]:
        """The names of each seat's Hero cards."""
        return (self.heroes or ((),)) * (self.players // max(len(self.heroes), 1))

    @property
    def cards_a_turn(self) -> int:
        """`hydra_cards`, or its default."""
        usual = 1 + (self.players >= 4) + (self.players >= 6)
        return usual if self.hydra_cards is None else self.hydra_cards


GAMES: dict[str, type[Options]] = {
    "hydra": HydraOptions,
    "duel": DuelOptions,
    "challenge": ChallengeOptions,
    "edh": EdhOptions,
    "mental": MentalOptions,
}
