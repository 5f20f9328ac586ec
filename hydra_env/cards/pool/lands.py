"""Lands: the basics, the duals and those with other uses."""

from hydra_env.cards.model import Card
from hydra_env.cards.terms import BASIC, BASIC_LAND_TYPES, CREATURE, GREEN, MANA_LETTERS, TRAMPLE
from hydra_env.cards.vocabulary.abilities import (
    activated,
    cost,
    tap_for,
    tap_for_any_colour,
    when_enters,
)
from hydra_env.cards.vocabulary.amounts import X, there_is_no
from hydra_env.cards.vocabulary.changes import base_stats, becomes
from hydra_env.cards.vocabulary.effects import (
    pump,
    put_counters,
    sacrifice,
    scry,
    search,
    to_battlefield,
    unless_pays,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import land
from hydra_env.cards.vocabulary.selectors import (
    affected,
    basic_lands,
    creatures,
    permanents,
    target,
    this,
    you,
)
from hydra_env.cards.vocabulary.statics import enters_tapped, no_maximum_hand_size


def _check_land(name: str, colours: str) -> Card:
    """A dual land that enters tapped unless you control a land type of either colour."""
    kinds = [BASIC_LAND_TYPES[MANA_LETTERS.index(colour)] for colour in colours]
    alone = there_is_no(permanents.of_type(*kinds).yours)
    return land(name, enters_tapped(if_=alone), tap_for(*colours))


CARDS = (
    *(land(name, subtypes=name, also=BASIC) for name in BASIC_LAND_TYPES),
    _check_land("Glacial Fortress", "WU"),
    _check_land("Drowned Catacomb", "UB"),
    _check_land("Dragonskull Summit", "BR"),
    _check_land("Rootbound Crag", "RG"),
    _check_land("Sunpetal Grove", "GW"),
    _check_land("Isolated Chapel", "WB"),
    _check_land("Sulfur Falls", "UR"),
    _check_land("Woodland Cemetery", "BG"),
    _check_land("Clifftop Retreat", "RW"),
    _check_land("Hinterland Harbor", "GU"),
    land("Taiga", subtypes="Mountain Forest"),
    land("Temple of Mystery", enters_tapped(), when_enters(scry(1)), tap_for("G", "U")),
    land(
        "Evolving Wilds",
        activated(
            cost("T", sacrifice=this), search(basic_lands, to_battlefield(affected, tapped=True))
        ),
    ),
    land("Gavony Township", tap_for("C"), activated("2GW, T", put_counters(1, creatures.yours))),
    land(
        "Kessig Wolf Run", tap_for("C"), activated("XRG, T", pump(target(creatures), X, 0, TRAMPLE))
    ),
    land("Reliquary Tower", no_maximum_hand_size, tap_for("C")),
    land(
        "Rupture Spire",
        enters_tapped(),
        when_enters(unless_pays(you, "1", sacrifice())),
        tap_for_any_colour,
    ),
    land(
        "Treetop Village",
        enters_tapped(),
        tap_for("G"),
        activated(
            "1G",
            until_end_of_turn(
                this, becomes("Ape", types=CREATURE, colours=GREEN), base_stats(3, 3), TRAMPLE
            ),
        ),
    ),
)
