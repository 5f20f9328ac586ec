"""The observation layout: one flat int16 array, from one seat's point of view.

It has five sections: `rules`, `decision`, `seats`, `libraries` and `rows`. Seats count leftwards
from the observer, who is 0. A *link* is 0 for nothing, row + 1 for an object and -(seat + 1) for a
player. Unused entries are 0.

The `...Field` classes hold the offsets, as `Final` ints, which mypyc folds into the code that uses
them. Saved agents depend on them, so a new field takes the next free one.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from hydra_env.core import actions


class FieldKind(Enum):
    """How to read a field."""

    NUMBER = "number"  # a quantity, clamped to int16; `size` is a typical value
    CHOICE = "choice"  # one of `size` values, from 0
    BITS = "bits"  # `size` flags
    CARD = "card"  # a row of `game.card_features`; 0 is an unknown card
    LINK = "link"


@dataclass(frozen=True)
class Field:
    """One entry of a section."""

    name: str
    kind: FieldKind
    size: int
    meaning: str


def _number(name: str, typical: int, meaning: str) -> Field:
    return Field(name, FieldKind.NUMBER, typical, meaning)


def _choice(name: str, values: int, meaning: str) -> Field:
    return Field(name, FieldKind.CHOICE, values, meaning)


def _bits(name: str, flags: int, meaning: str) -> Field:
    return Field(name, FieldKind.BITS, flags, meaning)


def _link(name: str, meaning: str) -> Field:
    return Field(name, FieldKind.LINK, 0, meaning)


def _by_offset(offsets: type, *fields: Field) -> tuple[Field, ...]:
    """A section's fields, each at the offset that has its name."""
    placed = {getattr(offsets, field.name.upper()): field for field in fields}
    return tuple([placed[offset] for offset in range(len(fields))])


RULES_WIDTH: Final = 64
RULES: Final = (
    _number("players", 4, "seats at the table"),
    _number("life", 20, "starting life"),
    _number("shared_deck", 1, "1 where all draw from the same libraries"),
    _number("first_player_draws", 1, "1 if the first player draws on the first turn"),
    _number("empty_library_loses", 1, "1 if being unable to draw loses"),
    _number("manual_mana", 1, "1 if mana can be floated"),
    _number("manual_damage", 1, "1 if combat damage is divided point by point"),
    _number("ask_always", 1, "1 if forced decisions are posed"),
    _number("house_rules", 1, "how many house rules are in force"),
    _choice("start", 6, "Hydra's start: 1 dealt, 2 Picky, 3 Einstein, 4 Pointy"),
    _number("start_lands", 3, "lands in a dealt or Picky starting hand"),
    _number("start_nonlands", 3, "nonlands in a dealt or Picky starting hand"),
    _number("pick_main_nonland", 1, "1 if Pointy sells the main nonland library"),
    _number("peek", 1, "1 if Pointy sells peeks"),
    _number("extra_life", 1, "1 if a point left over gives a life"),
    _number("face_up_picking", 1, "1 if the nonland libraries are picked from face up"),
    _number("exposed_go_under", 1, "1 if face-up cards go to the bottom after the picks"),
    _choice("promiscuous", 4, "0 off, 1 plain, 2 Tricky"),
    _number("funny", 1, "1 with double draws"),
    _number("fair", 1, "1 if three pains give a draw"),
    _number("rainbow", 1, "1 with Rainbow effects"),
    _number("continuous", 1, "1 if an episode is a series of games"),
    _number("series_lands", 12, "lands per player that a series needs to go on"),
    _number("series_nonlands", 25, "nonlands per player that a series needs to go on"),
    _number("heads", 3, "Heads that a challenge deck starts with; 0 if there is none"),
    _number("hydra_cards", 1, "cards that the Hydra casts each turn"),
    _number("draw_casts", 1, "1 if the Hydra casts a card when it would draw one"),
    _number("mana_die", 1, "1 if the Hydra has the mana die"),
    _number("recycle", 1, "1 if the Hydra's life gain returns cards to its library"),
    _number("on_the_stack", 1, "1 if the Hydra's reveal and its damage use the stack"),
    _number("ante", 1, "1 if the game is played for ante"),
    _number("tug_of_war", 20, "in Tug o' War, the life that wins; otherwise 0"),
    _number("partnership", 1, "1 in Partnership"),
    _number("mana_burn", 1, "1 if unspent mana costs life"),
    _number("jyhad", 1, "1 in Jyhad"),
    _number("prey_life", 6, "the life for outliving one's prey"),
    _number("prey_shuffle", 1, "1 if the graveyard may be shuffled back instead"),
    _number("edge", 1, "1 with the edge"),
    _number("edge_prevents", 1, "1 if the edge can be given up to prevent damage"),
    _number("mental", 1, "1 in Mental Magic"),
    _number("nameless", 1, "1 if cards that are not in play have no names"),
    _number("no_searching", 1, "1 if searches find nothing"),
    _choice("edh", 4, "1 for EDH in open play, 2 in a league"),
    _number("free_mulligans", 1, "mulligans that cost no card"),
    _number("big_deck_mulligans", 1, "1 with Prismatic's big deck mulligans"),
    _choice("squads", 4, "the squad game's edition: 1 first, 2 side-up, 3 towns"),
    _number("piles", 3, "piles or towns of each player in the squad game"),
    _number("patrol", 1, "1 if a land shelters a squad"),
)


class DecisionField:
    """The offsets within the `decision` section."""

    ROWS: Final = 0
    OMITTED: Final = 1
    TURN: Final = 2
    TURNS_LEFT: Final = 3
    STEP: Final = 4
    ACTIVE: Final = 5
    THIS_TURN: Final = 6
    QUESTION: Final = 7
    SOURCE: Final = 8
    CARD: Final = 9
    AMOUNT: Final = 10
    DETAIL: Final = 11
    PAGE: Final = 12
    GAME: Final = 13
    DRAW: Final = 14
    FIRST_MANA: Final = 15
    BLOOD: Final = 16
    RECOLOURED: Final = 17
    FIRST_LIBRARY: Final = 18
    PROMISED_W: Final = 19
    PROMISED_U: Final = 20
    PROMISED_B: Final = 21
    PROMISED_R: Final = 22
    PROMISED_G: Final = 23
    PROMISED_C: Final = 24
    FOR_CHALLENGE: Final = 25
    DIE: Final = 26
    SUBGAME: Final = 27


DECISION_WIDTH: Final = 32
DECISION: Final = _by_offset(
    DecisionField,
    _number("rows", 32, "object rows in use"),
    _number("omitted", 8, "objects for which no row was left"),
    _number("turn", 30, "turns begun, by all seats"),
    _number("turns_left", 120, "turns until the game is truncated"),
    _choice("step", 16, "the step of the turn"),
    _choice("active", 10, "the seat whose turn it is"),
    _bits(
        "this_turn",
        4,
        "combat damage is prevented; a creature has died;"
        " with squads, the board has changed; last turn changed nothing",
    ),
    _choice("question", 64, "what the observer is asked; 0 if nothing"),
    _link("source", "the object that the question is about"),
    Field("card", FieldKind.CARD, 0, "the card of that object"),
    _number("amount", 4, "picks, draws or damage left, or the mana asked for"),
    _choice("detail", 16, "the target slot, the library in question + 1, or the mana to recolour"),
    _number("page", 1, "how often `more` has turned the page"),
    _number("game", 3, "games of the series begun"),
    _bits("draw", 6, "this draw is optional; is free from any library; is double"),
    _choice("first_mana", 8, "the unspent mana that paid for exposing: 1 to 6 for WUBRGC"),
    _bits("blood", 5, "the colours that this draw's mana can be turned into"),
    _bits("recoloured", 5, "the colours of the unspent mana that has been recoloured"),
    _choice("first_library", 16, "a double draw's first library + 1, once it is paid for"),
    *[
        _number(f"promised_{each}", 2, f"{each} mana in the double draw's calls so far")
        for each in "WUBRGC"
    ],
    _number("for_challenge", 1, "1 if the observer is choosing for the challenge deck"),
    _number("die", 5, "the number on the Hydra's mana die"),
    _number("subgame", 1, "how many games wait for this one to end"),
)


class SeatField:
    """The offsets within one seat."""

    STATUS: Final = 0
    LIFE: Final = 1
    HAND: Final = 2
    LIBRARY: Final = 3
    GRAVEYARD: Final = 4
    LAND_DROPS: Final = 5
    SHIELD: Final = 6
    EXTRA_TURNS: Final = 7
    MANA: Final = 8
    COLOURS: Final = 9
    POOL_W: Final = 10
    POOL_U: Final = 11
    POOL_B: Final = 12
    POOL_R: Final = 13
    POOL_G: Final = 14
    POOL_C: Final = 15
    PROTECTION: Final = 16
    STARTING_LIFE: Final = 17
    POINTS: Final = 18
    PASSED: Final = 19
    PAINS: Final = 20
    BLOOD: Final = 21
    DRAWS_OWED: Final = 22
    RAINBOW_CALLED: Final = 23
    WINS: Final = 24
    OUTER_LIFE: Final = 25
    TRANSFERRED: Final = 26
    VICTORY_POINTS: Final = 27
    PREDATOR: Final = 28
    EDGE: Final = 29
    GENERAL: Final = 30
    GENERAL_CASTS: Final = 31
    GENERAL_DEALT: Final = 32
    GENERAL_TAKEN: Final = 33
    GENERAL_WORST: Final = 34
    ATTACKERS: Final = 35


class SeatStatus:
    """The bits of a seat's `status`."""

    IN_GAME: Final = 1 << 0
    OPPONENT: Final = 1 << 1
    ACTIVE: Final = 1 << 2
    LAND_LOCK: Final = 1 << 3
    DAMAGED: Final = 1 << 4
    INVULNERABLE: Final = 1 << 5
    CHALLENGE_DECK: Final = 1 << 6
    CANT_CAST: Final = 1 << 7
    CANT_SEARCH: Final = 1 << 8
    ATTACKABLE: Final = 1 << 9
    IN_RANGE: Final = 1 << 10


SEAT_WIDTH: Final = 40
SEAT: Final = _by_offset(
    SeatField,
    _bits(
        "status",
        12,
        "in the game; opponent; its turn; land lock; damaged; invulnerable; a challenge deck;"
        " cannot cast; cannot search; the observer may attack it; the observer's effects reach it",
    ),
    _number("life", 20, "life total"),
    _number("hand", 7, "cards in hand"),
    _number("library", 60, "cards in its library (both main libraries in Hydra)"),
    _number("graveyard", 10, "cards in its graveyard"),
    _number("land_drops", 1, "lands it may still play this turn"),
    _number("shield", 3, "damage to it that will be prevented"),
    _number("extra_turns", 1, "extra turns it is owed"),
    _number("mana", 5, "mana it could make now, its pool included"),
    _bits("colours", 6, "the kinds of that mana, in WUBRGC order"),
    *[_number(f"pool_{letter}", 2, f"{letter} mana in its pool") for letter in "WUBRGC"],
    _bits("protection", 5, "the colours that it is protected from this turn"),
    _number("starting_life", 20, "the life that it started with"),
    _number("points", 20, "Pointy's points left"),
    _number("passed", 1, "1 once it has stopped picking in Pointy"),
    _number("pains", 3, "pains this turn that have not given a draw"),
    _bits("blood", 5, "the colours of the creatures lost in those pains"),
    _number("draws_owed", 1, "draws for its pains that are still to come"),
    _number("rainbow_called", 1, "1 once it has called a Rainbow this turn"),
    _number("wins", 2, "games of the series that it has won"),
    _number("outer_life", 20, "in a subgame, its life in the game that waits"),
    _number("transferred", 1, "1 once its partnership has had this turn's Life Transfer Phase"),
    _number("victory_points", 2, "Jyhad's victory points"),
    _number("predator", 1, "1 if it preys on the observer"),
    _number("edge", 1, "1 while it holds the edge"),
    Field("general", FieldKind.CARD, 0, "its General"),
    _number("general_casts", 2, "how often it has cast its General from exile"),
    _number("general_dealt", 10, "the combat damage that its General has dealt to the observer"),
    _number("general_taken", 10, "the combat damage that the observer's General dealt it"),
    _number("general_worst", 10, "the most combat damage that any one General dealt it"),
    _number("attackers", 2, "the creatures that it has attacked with this turn"),
)


class LibraryField:
    """The offsets within one library."""

    SIZE: Final = 0
    SLEEVE: Final = 1
    CARD: Final = 2


LIBRARY_WIDTH: Final = 4
LIBRARY: Final = _by_offset(
    LibraryField,
    _number("size", 30, "cards in it"),
    _choice("sleeve", 8, "the top card's sleeve: 1 to 7 for WUBRGCM"),
    Field("card", FieldKind.CARD, 0, "the top card, if the observer knows it"),
)


class RowField:
    """The offsets within one object row."""

    CARD: Final = 0
    ZONE: Final = 1
    SEAT: Final = 2
    COUNT: Final = 3
    MARKS: Final = 4
    TYPES: Final = 5
    COLOURS: Final = 6
    POWER: Final = 7
    TOUGHNESS: Final = 8
    KEYWORDS_0: Final = 9
    KEYWORDS_1: Final = 10
    KEYWORDS_2: Final = 11
    STATUS: Final = 12
    DAMAGE: Final = 13
    COUNTERS: Final = 14
    VALUE: Final = 15
    SHIELD: Final = 16
    REGENERATION: Final = 17
    PLACE: Final = 18
    MODE: Final = 19
    LINK: Final = 20
    LINK_2: Final = 21
    PIECE: Final = 22
    KEYWORDS_3: Final = 23


class RowMark:
    """The bits of a row's `marks`. `STUN` is multiplied by the number of counters."""

    ON_OFFER: Final = 1 << 0
    PICKED: Final = 1 << 1
    KNOWN: Final = 1 << 2
    STOLEN: Final = 1 << 3
    CHANGED: Final = 1 << 4
    STUN: Final = 1 << 5


ROW_WIDTH: Final = 24
ROW: Final = _by_offset(
    RowField,
    Field("card", FieldKind.CARD, 0, "the card; for an ability, its source's"),
    _choice(
        "zone",
        12,
        "1 battlefield, 2 hand, 3 stack, 4 graveyard, 5 library, 6 exile,"
        " 7 a trigger that is not yet on the stack, 9 ante",
    ),
    _choice("seat", 10, "its controller or owner"),
    _number("count", 2, "how many indistinguishable objects share the row"),
    _bits(
        "marks",
        8,
        "on offer; picked; known to an opponent; stolen; changed by an effect;"
        " two bits for its stun counters, up to 3",
    ),
    _bits("types", 15, "current card types; only `land` for an unknown card in Hydra"),
    _bits("colours", 7, "current colours; for an unknown card its sleeve, in WUBRGCM order"),
    _number("power", 4, "current power"),
    _number("toughness", 4, "current toughness"),
    _bits("keywords_0", 15, "current keywords, bits 0 to 14"),
    _bits("keywords_1", 15, "current keywords, bits 15 to 29"),
    _bits("keywords_2", 15, "current keywords, bits 30 to 44"),
    _bits("status", 15, "tapped, attacking and the rest of its status"),
    _number("damage", 4, "damage marked on it, and combat damage assigned to it"),
    _number("counters", 2, "+1/+1 counters less -1/-1 counters"),
    _number("value", 3, "other counters; X on the stack; the library that it is in, + 1"),
    _number("shield", 3, "damage to it that will be prevented"),
    _number("regeneration", 1, "regeneration shields"),
    _number("place", 4, "place from the top, from 1, in a pile; 1 for a delayed trigger"),
    _choice("mode", 16, "on the stack, the mode or ability + 1"),
    _link("link", "what it attacks, blocks or is attached to; its first target"),
    _link("link_2", "its second target; an ability's source if there is none"),
    _choice("piece", 8, "1 a squad, 2 in front, 3 in back; 4 a town; 5, 6 its zones; 7 a unit"),
    _bits("keywords_3", 15, "current keywords, bits 45 to 59"),
)

SEATS_START: Final = RULES_WIDTH + DECISION_WIDTH
LIBRARY_COUNT: Final = 12


@dataclass(frozen=True)
class Layout:
    """The sizes of one rule set's observations and actions. A challenge deck has a seat too."""

    seats: int
    rows: int

    @property
    def libraries_start(self) -> int:
        """Where the libraries begin."""
        return SEATS_START + self.seats * SEAT_WIDTH

    @property
    def rows_start(self) -> int:
        """Where the object rows begin."""
        return self.libraries_start + LIBRARY_COUNT * LIBRARY_WIDTH

    @property
    def size(self) -> int:
        """The length of an observation."""
        return self.rows_start + self.rows * ROW_WIDTH

    @property
    def num_actions(self) -> int:
        """The length of an action mask."""
        return actions.ROW + self.rows

    def sections(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Views of the five sections of an observation, or of a batch of them."""
        lead = observation.shape[:-1]
        seats = observation[..., SEATS_START : self.libraries_start]
        libraries = observation[..., self.libraries_start : self.rows_start]
        return {
            "rules": observation[..., :RULES_WIDTH],
            "decision": observation[..., RULES_WIDTH:SEATS_START],
            "seats": seats.reshape(*lead, self.seats, SEAT_WIDTH),
            "libraries": libraries.reshape(*lead, LIBRARY_COUNT, LIBRARY_WIDTH),
            "rows": observation[..., self.rows_start :].reshape(*lead, self.rows, ROW_WIDTH),
        }

    def named(self, observation: NDArray[Any]) -> dict[str, dict[str, NDArray[Any]]]:
        """Views by section and field: `layout.named(observation)["seats"]["life"]`."""
        return {
            section: {each.name: array[..., n] for n, each in enumerate(FIELDS[section])}
            for section, array in self.sections(observation).items()
        }


FIELDS: Final[dict[str, tuple[Field, ...]]] = {
    "rules": RULES,
    "decision": DECISION,
    "seats": SEAT,
    "libraries": LIBRARY,
    "rows": ROW,
}


def rules_section(settings: dict[str, int]) -> bytearray:
    """The `rules` section of an observation. A field with no setting is 0."""
    section = np.zeros(RULES_WIDTH, dtype="<i2")
    section[: len(RULES)] = [min(settings.get(field.name, 0), 32767) for field in RULES]
    return bytearray(section.tobytes())
