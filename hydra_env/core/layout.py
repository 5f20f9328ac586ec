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


def number(name: str, typical: int, meaning: str) -> Field:
    """A quantity."""
    return Field(name, FieldKind.NUMBER, typical, meaning)


def choice(name: str, values: int, meaning: str) -> Field:
    """One of some values."""
    return Field(name, FieldKind.CHOICE, values, meaning)


def bits(name: str, flags: int, meaning: str) -> Field:
    """Some flags."""
    return Field(name, FieldKind.BITS, flags, meaning)


def _link(name: str, meaning: str) -> Field:
    return Field(name, FieldKind.LINK, 0, meaning)


def by_offset(offsets: type, *fields: Field) -> tuple[Field, ...]:
    """A section's fields, each at the offset that has its name."""
    placed = {getattr(offsets, field.name.upper()): field for field in fields}
    return tuple([placed[offset] for offset in range(len(fields))])


RULES_WIDTH: Final = 64
RULES: Final = (
    number("players", 4, "seats at the table"),
    number("life", 20, "starting life"),
    number("shared_deck", 1, "1 where all draw from the same libraries"),
    number("first_player_draws", 1, "1 if the first player draws on the first turn"),
    number("empty_library_loses", 1, "1 if being unable to draw loses"),
    number("manual_mana", 1, "1 if mana can be floated"),
    number("manual_damage", 1, "1 if combat damage is divided point by point"),
    number("ask_always", 1, "1 if forced decisions are posed"),
    number("house_rules", 1, "how many house rules are in force"),
    choice("start", 6, "Hydra's start: 1 dealt, 2 Picky, 3 Einstein, 4 Pointy"),
    number("start_lands", 3, "lands in a dealt or Picky starting hand"),
    number("start_nonlands", 3, "nonlands in a dealt or Picky starting hand"),
    number("pick_main_nonland", 1, "1 if Pointy sells the main nonland library"),
    number("peek", 1, "1 if Pointy sells peeks"),
    number("extra_life", 1, "1 if a point left over gives a life"),
    number("face_up_picking", 1, "1 if the nonland libraries are picked from face up"),
    number("exposed_go_under", 1, "1 if face-up cards go to the bottom after the picks"),
    choice("promiscuous", 4, "0 off, 1 plain, 2 Tricky"),
    number("funny", 1, "1 with double draws"),
    number("fair", 1, "1 if three pains give a draw"),
    number("rainbow", 1, "1 with Rainbow effects"),
    number("continuous", 1, "1 if an episode is a series of games"),
    number("series_lands", 12, "lands per player that a series needs to go on"),
    number("series_nonlands", 25, "nonlands per player that a series needs to go on"),
    number("heads", 3, "Heads that the Hydra starts with; 0 if there is none"),
    number("hydra_cards", 1, "cards that a challenge deck casts each turn"),
    number("draw_casts", 1, "1 if that deck casts a card when it would draw one"),
    number("mana_die", 1, "1 if that deck has the mana die"),
    number("recycle", 1, "1 if that deck's life gain returns cards to its library"),
    number("on_the_stack", 1, "1 if that deck's reveal and the Hydra's damage use the stack"),
    number("ante", 1, "1 if the game is played for ante"),
    number("tug_of_war", 20, "in Tug o' War, the life that wins; otherwise 0"),
    number("partnership", 1, "1 in Partnership"),
    number("mana_burn", 1, "1 if unspent mana costs life"),
    number("jyhad", 1, "1 in Jyhad"),
    number("prey_life", 6, "the life for outliving one's prey"),
    number("prey_shuffle", 1, "1 if the graveyard may be shuffled back instead"),
    number("edge", 1, "1 with the edge"),
    number("edge_prevents", 1, "1 if the edge can be given up to prevent damage"),
    number("mental", 1, "1 in Mental Magic"),
    number("nameless", 1, "1 if cards that are not in play have no names"),
    number("no_searching", 1, "1 if searches find nothing"),
    choice("edh", 4, "1 for EDH in open play, 2 in a league"),
    number("free_mulligans", 1, "mulligans that cost no card"),
    number("big_deck_mulligans", 1, "1 with Prismatic's big deck mulligans"),
    choice("squads", 4, "the squad game's edition: 1 first, 2 side-up, 3 towns"),
    number("piles", 3, "piles or towns of each player in the squad game"),
    number("patrol", 1, "1 if a land shelters a squad"),
    number("london_mulligans", 1, "1 with London mulligans, in place of Paris ones"),
    number("commander", 1, "1 if EDH has today's Commander rules"),
    number("horde", 1, "1 against the Horde, where the heroes share their life"),
    number("setup_turns", 3, "the heroes' turns before the Horde's first"),
    number("god", 1, "1 against Xenagos"),
    number("revelers", 2, "Revelers that Xenagos starts with"),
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
    SPELLS: Final = 28
    SKIPS: Final = 29


DECISION_WIDTH: Final = 32
DECISION: Final = by_offset(
    DecisionField,
    number("rows", 32, "object rows in use"),
    number("omitted", 8, "objects for which no row was left"),
    number("turn", 30, "turns begun, by all seats"),
    number("turns_left", 120, "turns until the game is truncated"),
    choice("step", 16, "the step of the turn"),
    choice("active", 10, "the seat whose turn it is"),
    bits(
        "this_turn",
        4,
        "combat damage is prevented; a creature has died;"
        " with squads, the board has changed; last turn changed nothing",
    ),
    choice("question", 64, "what the observer is asked; 0 if nothing"),
    _link("source", "the object that the question is about"),
    Field("card", FieldKind.CARD, 0, "the card of that object"),
    number("amount", 4, "picks, draws or damage left, or the mana asked for"),
    choice(
        "detail",
        16,
        "the target slot, the library in question + 1, the mana to recolour, or 1 for a block that"
        " a team must make",
    ),
    number("page", 1, "how often `more` has turned the page"),
    number("game", 3, "games of the series begun"),
    bits("draw", 6, "this draw is optional; is free from any library; is double"),
    choice("first_mana", 8, "the unspent mana that paid for exposing: 1 to 6 for WUBRGC"),
    bits("blood", 5, "the colours that this draw's mana can be turned into"),
    bits("recoloured", 5, "the colours of the unspent mana that has been recoloured"),
    choice("first_library", 16, "a double draw's first library + 1, once it is paid for"),
    *[
        number(f"promised_{each}", 2, f"{each} mana in the double draw's calls so far")
        for each in "WUBRGC"
    ],
    number("for_challenge", 1, "1 if the observer is choosing for the challenge deck"),
    number("die", 5, "the number on a challenge deck's mana die"),
    number("subgame", 1, "how many games wait for this one to end"),
    number("spells", 2, "spells cast this turn, if a card in the game counts them"),
    number("skips", 1, "turns and steps that the observer will skip, less those of the others"),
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
    HOUSE_MOVES: Final = 36
    HOUSE_MOVES_NOW: Final = 37
    POISON: Final = 38
    COUNTERS: Final = 39
    # A second commander has three fields that only Rainbow Hydra otherwise uses.
    PARTNER_CASTS: Final = 18
    PARTNER_DEALT: Final = 20
    PARTNER_TAKEN: Final = 22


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
SEAT: Final = by_offset(
    SeatField,
    bits(
        "status",
        12,
        "in the game; opponent; its turn; land lock; damaged; invulnerable; a challenge deck;"
        " cannot cast; cannot search; the observer may attack it; the observer's effects reach it",
    ),
    number("life", 20, "life total"),
    number("hand", 7, "cards in hand"),
    number("library", 60, "cards in its library (both main libraries in Hydra)"),
    number("graveyard", 10, "cards in its graveyard"),
    number("land_drops", 1, "lands it may still play this turn"),
    number("shield", 3, "damage to it that will be prevented"),
    number("extra_turns", 1, "extra turns it is owed"),
    number("mana", 5, "mana it could make now, its pool included"),
    bits("colours", 6, "the kinds of that mana, in WUBRGC order"),
    *[number(f"pool_{letter}", 2, f"{letter} mana in its pool") for letter in "WUBRGC"],
    bits("protection", 5, "the colours that it is protected from this turn"),
    number("starting_life", 20, "the life that it started with"),
    number("points", 20, "Pointy's points left; `general_casts` for a second commander"),
    number("passed", 1, "1 once it has stopped picking in Pointy"),
    number(
        "pains",
        3,
        "pains this turn that have not given a draw; `general_dealt` for a second commander",
    ),
    bits("blood", 5, "the colours of the creatures lost in those pains"),
    number(
        "draws_owed",
        1,
        "draws for its pains that are still to come; `general_taken` for a second commander",
    ),
    number("rainbow_called", 1, "1 once it has called a Rainbow this turn"),
    number("wins", 2, "games of the series that it has won"),
    number("outer_life", 20, "in a subgame, its life in the game that waits"),
    number("transferred", 1, "1 once its partnership has had this turn's Life Transfer Phase"),
    number("victory_points", 2, "Jyhad's victory points"),
    number("predator", 1, "1 if it preys on the observer"),
    number("edge", 1, "1 while it holds the edge"),
    Field("general", FieldKind.CARD, 0, "its General"),
    number("general_casts", 2, "how often it has cast its General from exile"),
    number("general_dealt", 10, "the combat damage that its General has dealt to the observer"),
    number("general_taken", 10, "the combat damage that the observer's General dealt it"),
    number("general_worst", 10, "the most combat damage that any one General dealt it"),
    number("attackers", 2, "the creatures that it has attacked with this turn"),
    number("house_moves", 4, "the moves of house rules that it has made in this game"),
    number("house_moves_now", 4, "those that it has made this turn"),
    number("poison", 5, "its poison counters"),
    number("counters", 3, "its other counters, such as energy"),
)


class LibraryField:
    """The offsets within one library."""

    SIZE: Final = 0
    SLEEVE: Final = 1
    CARD: Final = 2


LIBRARY_WIDTH: Final = 4
LIBRARY: Final = by_offset(
    LibraryField,
    number("size", 30, "cards in it"),
    choice("sleeve", 8, "the top card's sleeve: 1 to 7 for WUBRGCM"),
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
    COMMANDER: Final = 1 << 7


ROW_WIDTH: Final = 24
ROW: Final = by_offset(
    RowField,
    Field("card", FieldKind.CARD, 0, "the card; for an ability, its source's"),
    choice(
        "zone",
        12,
        "1 battlefield, 2 hand, 3 stack, 4 graveyard, 5 library, 6 exile,"
        " 7 a trigger that is not yet on the stack, 9 ante",
    ),
    choice("seat", 10, "its controller or owner"),
    number("count", 2, "how many indistinguishable objects share the row"),
    bits(
        "marks",
        8,
        "on offer; picked; known to an opponent; stolen; changed by an effect;"
        " two bits for its stun counters, up to 3; in Commander, a commander",
    ),
    bits("types", 15, "current card types; only `land` for an unknown card in Hydra"),
    bits("colours", 7, "current colours; for an unknown card its sleeve, in WUBRGCM order"),
    number("power", 4, "current power"),
    number("toughness", 4, "current toughness"),
    bits("keywords_0", 15, "current keywords, bits 0 to 14"),
    bits("keywords_1", 15, "current keywords, bits 15 to 29"),
    bits("keywords_2", 15, "current keywords, bits 30 to 44"),
    bits("status", 15, "tapped, attacking and the rest of its status"),
    number("damage", 4, "damage marked on it, and combat damage assigned to it"),
    number(
        "counters",
        2,
        "+1/+1 counters less -1/-1 counters; on the stack, which other way it was cast in + 1",
    ),
    number(
        "value",
        3,
        "other counters; X on the stack; the library that it is in, + 1; another way's price;"
        " on their emblems, a player's speed, the Ring's temptations, or 1 at night",
    ),
    number("shield", 3, "damage to it that will be prevented"),
    number("regeneration", 1, "regeneration shields"),
    number(
        "place",
        4,
        "place from the top, from 1, in a pile; 1 for a delayed trigger;"
        " a permanent's chosen creature type, card or number",
    ),
    choice(
        "mode",
        16,
        "on the stack, the mode or ability + 1; for another way to play a card, which + 1;"
        " elsewhere a chosen colour from 1 to 5, or 5 + how many notes it has",
    ),
    _link("link", "what it attacks, blocks or is attached to; its first target"),
    _link("link_2", "its second target; an ability's source if there is none; what it remembers"),
    choice("piece", 8, "1 a squad, 2 in front, 3 in back; 4 a town; 5, 6 its zones; 7 a unit"),
    bits("keywords_3", 15, "current keywords, bits 45 to 58; the last bit if it is face down"),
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
