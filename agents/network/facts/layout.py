"""The facts that follow an observation on a sheet, as int16 fields.

A position on a sheet has these parts, end to end:

1. a header;
2. the observation, without its unused rows;
3. the facts of each seat, and then those of each row;
4. for the critic alone, and left empty in play: the facts of each other seat's hand, and a row
   with its facts for each card in it;
5. the facts of each legal action, in rising order;
6. runs of unseen cards, each as its holder, its length and its cards' numbers. These include
   the libraries in their true order, so only their counts by holder may be used.

Saved networks depend on the facts' offsets and meanings, so a new fact goes at its section's end.
*Mana value* here counts an X as 2.
"""

from typing import Final

from hydra_env.core.layout import Field, FieldKind, bits, by_offset, choice, number


class Header:
    """The offsets within a position's header."""

    SEATS: Final = 0
    FIRST_TEXT: Final = 1  # the text of card number 0; the other cards' follow it
    OBSERVER: Final = 2
    HIDDEN_ROWS: Final = 3
    OPTIONS: Final = 4
    RUNS: Final = 5
    RULE_SET: Final = 6  # its place among those that the texts have met


HEADER_WIDTH: Final = 8


class Entry:
    """The columns of a decklist's table, which has a row for each listed card of each pile."""

    PILE: Final = 0  # the cards that share an owner and a back, from 1
    OWNER: Final = 1  # the seat, or -1 in a shared deck
    HOLDER: Final = 2  # that of the runs in which its unseen copies are
    CARD: Final = 3
    LISTED: Final = 4


ENTRY_WIDTH: Final = 5
HOLDERS: Final = 10


class SeatFact:
    """The offsets within a seat's facts. Those from `LANDS_HELD` on need a sight of its hand."""

    SOURCES: Final = 0
    SOURCES_W: Final = 1
    SOURCES_U: Final = 2
    SOURCES_B: Final = 3
    SOURCES_R: Final = 4
    SOURCES_G: Final = 5
    CREATURES: Final = 6
    ATTACK_POWER: Final = 7
    BLOCKERS: Final = 8
    INCOMING: Final = 9
    LIFE_AFTER: Final = 10
    THREAT: Final = 11
    LIFE_AFTER_THREAT: Final = 12
    LANDS_HELD: Final = 13
    SPENDS_NOW: Final = 14
    SPENDS_NEXT: Final = 15
    SPENDS_THIRD: Final = 16
    STUCK: Final = 17
    BURN: Final = 18


SEAT_FACTS: Final = by_offset(
    SeatFact,
    number("sources", 4, "its sources of mana, tapped or not"),
    *[number(f"sources_{each}", 2, f"those that can make {each}") for each in "WUBRG"],
    number("creatures", 2, "its creatures"),
    number("attack_power", 6, "the power of those that are attacking or could attack next"),
    number("blockers", 2, "those that could block"),
    number("incoming", 4, "the damage of the unblocked creatures that attack it"),
    number("life_after", 8, "its life less that damage, while it is attacked"),
    number("threat", 4, "the damage of its opponents' next attack with all, after greedy blocks"),
    number("life_after_threat", 8, "its life less that damage"),
    number("lands_held", 2, "the lands in its hand"),
    number("spends_now", 3, "the mana value that it could cast from its hand now"),
    number("spends_next", 3, "and of the rest, in its next turn"),
    number("spends_third", 3, "and in the turn after that"),
    number("stuck", 2, "the spells in its hand for which all its lands are not enough"),
    number("burn", 3, "the damage to a player of the spells that it could cast now"),
)
SEAT_FACTS_WIDTH: Final = 19


class RowFact:
    """The offsets within a row's facts."""

    TEXT: Final = 0
    LOST_ABILITIES: Final = 1
    SHORT_NOW: Final = 2
    SHORT_NEXT: Final = 3
    SHORT_HELD: Final = 4
    SOURCES: Final = 5
    WANTED: Final = 6
    KILLS: Final = 7
    BEST_KILL: Final = 8
    KILLS_OWN: Final = 9
    TURNS_FIGHTS: Final = 10
    BEATS_BLOCKERS: Final = 11
    TRADES_BLOCKERS: Final = 12
    STALLS_BLOCKERS: Final = 13
    LOSES_BLOCKERS: Final = 14
    ATTACK_SWING: Final = 15
    BEATS_ATTACKERS: Final = 16
    TRADES_ATTACKERS: Final = 17
    STALLS_ATTACKERS: Final = 18
    LOSES_ATTACKERS: Final = 19
    BLOCK_SWING: Final = 20
    FATE: Final = 21


class Fate:
    """The bits of a row's `fate`."""

    KILLS: Final = 1 << 0
    DIES: Final = 1 << 1
    DOOMED: Final = 1 << 2
    GANGED: Final = 1 << 3


ROW_FACTS: Final = by_offset(
    RowFact,
    Field("text", FieldKind.CARD, 0, "a spell's or ability's mode; a permanent's gained abilities"),
    number("lost_abilities", 1, "1 if it lacks some of its printed abilities"),
    choice("short_now", 5, "a spell in hand: 1 + the mana that is lacking now, up to 3"),
    choice("short_next", 5, "the same, once its owner has untapped"),
    choice("short_held", 5, "the same, with the lands in hand too"),
    choice("sources", 5, "a land in hand: 1 + its owner's sources of its mana, up to 3"),
    number("wanted", 2, "the spells in hand that lack its colour"),
    number("kills", 1, "the opposing creatures that it could kill or remove"),
    number("best_kill", 5, "the power and toughness of the largest, or of all if it hits all"),
    number("kills_own", 5, "those of its side's creatures that it would kill too"),
    number("turns_fights", 1, "its side's creatures that its boost would save, or let kill"),
    number("beats_blockers", 1, "a creature: the possible blockers that it kills, and survives"),
    number("trades_blockers", 1, "those that it kills, and dies to"),
    number("stalls_blockers", 1, "those that it neither kills nor dies to"),
    number("loses_blockers", 1, "those that it only dies to"),
    number("attack_swing", 4, "the size killed less the size lost, with the worst blocker"),
    number("beats_attackers", 1, "the next attackers that it can block, kill and survive"),
    number("trades_attackers", 1, "those that it kills, and dies to"),
    number("stalls_attackers", 1, "those that it neither kills nor dies to"),
    number("loses_attackers", 1, "those that it only dies to"),
    number("block_swing", 4, "the size killed less the size lost, in its best block"),
    bits(
        "fate",
        4,
        "as the blocks stand it kills; it dies; the stack would kill it;"
        " all that could block it would kill it together",
    ),
)
ROW_FACTS_WIDTH: Final = 22


class OptionFact:
    """The offsets within a legal action's facts. Its number and a pile come before them."""

    TEXT: Final = 0
    OUTCOME: Final = 1
    SWING: Final = 2
    BEHIND_BEST: Final = 3
    PRICE: Final = 4
    GAINS_NOW: Final = 5
    GAINS_NEXT: Final = 6
    GAINS_THIRD: Final = 7
    SPARE_NOW: Final = 8
    SPARE_NEXT: Final = 9
    SOURCES: Final = 10
    CLOSER: Final = 11
    CASTS_NOW: Final = 12
    CASTS_NEXT: Final = 13
    CASTS_LATER: Final = 14
    LACKS_ONE: Final = 15
    OPENS_DECK: Final = 16
    KILLS: Final = 17
    BEST_KILL: Final = 18
    LIFE_AFTER: Final = 19
    SMALLER: Final = 20
    PLACE: Final = 21
    PRESSURE: Final = 22
    RELIEF: Final = 23
    LETHAL: Final = 24
    BEHIND_SHIFT: Final = 25


class Outcome:
    """The bits of an option's `outcome`. The first two are those of its source's `Fate`."""

    KILLS: Final = 1 << 0
    DIES: Final = 1 << 1
    SAVES: Final = 1 << 2
    ENABLES: Final = 1 << 3
    HARMS: Final = 1 << 4
    HELPS: Final = 1 << 5


OPTION_FACTS: Final = by_offset(
    OptionFact,
    Field("text", FieldKind.CARD, 0, "the mode or the ability that it chooses"),
    bits(
        "outcome",
        6,
        "the decision's source kills what it picks; dies to it; saves it; lets it kill;"
        " means it harm; means it well",
    ),
    number("swing", 4, "the opposing size that it kills, less its own side's"),
    number("behind_best", 3, "how far that is below the best option's"),
    number("price", 2, "the mana that it spends"),
    number("gains_now", 2, "how much more mana value is cast this turn, its own included"),
    number("gains_next", 2, "and by the end of the next turn"),
    number("gains_third", 2, "and by the end of the third"),
    number("spare_now", 2, "the mana that is then left this turn"),
    number("spare_next", 2, "and in the next"),
    choice("sources", 5, "a land: 1 + the sources of its mana, with the lands in hand, up to 3"),
    number("closer", 2, "the spells in hand that it brings nearer to being cast"),
    number("casts_now", 8, "a draw: sixteenths of its pile's list that the spare mana pays for"),
    number("casts_next", 8, "the same for the next turn's spare mana"),
    number("casts_later", 8, "the same for all the lands, in play and in hand"),
    number("lacks_one", 8, "sixteenths for which those are one land short"),
    number("opens_deck", 8, "a land: 64ths of the listed spells that it makes castable"),
    number("kills", 1, "the opposing creatures that its mode or ability could kill or remove"),
    number("best_kill", 5, "the power and toughness of the largest, or of all if it hits all"),
    number("life_after", 8, "an attacker: `life_after_threat`, once it can no longer block"),
    choice("smaller", 5, "a creature: 1 + those of its side on offer that are larger, up to 3"),
    number("place", 3, "a permanent: how many objects are offered before it, which came earlier"),
    number("pressure", 3, "how much more damage its seat could then safely attack for, at best"),
    number("relief", 3, "how much less the next opponent could"),
    number("lethal", 1, "1 if an attack with all would only then be lethal"),
    number("behind_shift", 2, "how far those three together are below the best option's"),
)
OPTION_FACTS_WIDTH: Final = 26
OPTION_ACTION: Final = 0
OPTION_PILE: Final = 1  # that it draws from, or 0
OPTION_HEADER_WIDTH: Final = 2

FACTS: Final[dict[str, tuple[Field, ...]]] = {
    "seat_facts": SEAT_FACTS,
    "row_facts": ROW_FACTS,
    "option_facts": OPTION_FACTS,
}
