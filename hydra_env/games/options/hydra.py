"""The options of Rainbow Hydra."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from hydra_env.games.options.common import TableOptions
from hydra_env.games.options.values import DeckSource, Whole, one_word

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
    return PROMISCUOUS[value] if isinstance(value, bool) else one_word(value)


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
        description="Hands are picked with the nonland tops face up; by default in Promiscuous",
    )
    after_picking: Annotated[Literal["stay", "under"], BeforeValidator(one_word)] = Field(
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
        12, ge=0, le=10_000, description="A series ends with fewer lands per player than this"
    )
    series_nonlands: Whole = Field(
        25, ge=0, le=10_000, description="A series ends with fewer nonlands per player than this"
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
