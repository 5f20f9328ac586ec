"""Lands: the basics, the duals and those with other uses."""

from hydra_env.cards.model import Card
from hydra_env.cards.terms import (
    ARTIFACT,
    ATTACKING,
    BASIC,
    BASIC_LAND_TYPES,
    BLUE,
    CREATURE,
    DEATHTOUCH,
    FLYING,
    GREEN,
    INDESTRUCTIBLE,
    LEGENDARY,
    LIFELINK,
    MANA_LETTERS,
    TRAMPLE,
    UNBLOCKABLE,
)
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
    destroy,
    exile,
    gain_life,
    pump,
    put_counters,
    sacrifice,
    scry,
    search,
    to_battlefield,
    to_hand,
    unless_pays,
    until_end_of_turn,
)
from hydra_env.cards.vocabulary.kinds import land
from hydra_env.cards.vocabulary.selectors import (
    affected,
    basic_lands,
    cards,
    creatures,
    lands,
    permanents,
    players,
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


def _life_land(name: str, colours: str) -> Card:
    """A common dual land that enters tapped and gives 1 life."""
    return land(name, enters_tapped(), when_enters(gain_life(1)), tap_for(*colours))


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
    _life_land("Tranquil Cove", "WU"),
    _life_land("Dismal Backwater", "UB"),
    _life_land("Bloodfell Caves", "BR"),
    _life_land("Rugged Highlands", "RG"),
    _life_land("Blossoming Sands", "GW"),
    _life_land("Scoured Barrens", "WB"),
    _life_land("Swiftwater Cliffs", "UR"),
    _life_land("Jungle Hollow", "BG"),
    _life_land("Wind-Scarred Crag", "RW"),
    _life_land("Thornwood Falls", "GU"),
    land("Tundra", subtypes="Plains Island"),
    land("Underground Sea", subtypes="Island Swamp"),
    land("Badlands", subtypes="Swamp Mountain"),
    land("Taiga", subtypes="Mountain Forest"),
    land("Savannah", subtypes="Forest Plains"),
    land("Scrubland", subtypes="Plains Swamp"),
    land("Volcanic Island", subtypes="Island Mountain"),
    land("Bayou", subtypes="Swamp Forest"),
    land("Plateau", subtypes="Mountain Plains"),
    land("Tropical Island", subtypes="Forest Island"),
    land("Temple of Mystery", enters_tapped(), when_enters(scry(1)), tap_for("G", "U")),
    land("Seaside Citadel", enters_tapped(), tap_for(*"GWU")),
    land("Crumbling Necropolis", enters_tapped(), tap_for(*"UBR")),
    land("Savage Lands", enters_tapped(), tap_for(*"BRG")),
    land("Ancient Den", tap_for("W"), also=ARTIFACT),
    land("Seat of the Synod", tap_for("U"), also=ARTIFACT),
    land("Darksteel Citadel", INDESTRUCTIBLE, tap_for("C"), also=ARTIFACT),
    land(
        "Bojuka Bog",
        enters_tapped(),
        when_enters(exile(cards.in_graveyard.of(target(players)))),
        tap_for("B"),
    ),
    land(
        "Evolving Wilds",
        activated(
            cost("T", sacrifice=this), search(basic_lands, to_battlefield(affected, tapped=True))
        ),
    ),
    land(
        "Faerie Conclave",
        enters_tapped(),
        tap_for("U"),
        activated(
            "1U",
            until_end_of_turn(
                this, becomes("Faerie", types=CREATURE, colours=BLUE), base_stats(2, 1), FLYING
            ),
        ),
    ),
    land("Gavony Township", tap_for("C"), activated("2GW, T", put_counters(1, creatures.yours))),
    land(
        "Karakas",
        tap_for("W"),
        activated("T", to_hand(target(creatures.also(LEGENDARY)))),
        also=LEGENDARY,
    ),
    land(
        "Kessig Wolf Run", tap_for("C"), activated("XRG, T", pump(target(creatures), X, 0, TRAMPLE))
    ),
    land(
        "Mishra's Factory",
        tap_for("C"),
        activated(
            "1",
            until_end_of_turn(
                this, becomes("Assembly-Worker", types=ARTIFACT | CREATURE), base_stats(2, 2)
            ),
        ),
        activated("T", pump(target(creatures.of_type("Assembly-Worker")), 1, 1)),
    ),
    land(
        "Pendelhaven",
        tap_for("G"),
        activated("T", pump(target(creatures.power(1, 1).toughness(1, 1)), 1, 2)),
        also=LEGENDARY,
    ),
    land(
        "Quicksand",
        tap_for("C"),
        activated(
            cost("T", sacrifice=this),
            pump(target(creatures.that_are(ATTACKING).without(FLYING)), -1, -2),
        ),
    ),
    land("Reliquary Tower", no_maximum_hand_size, tap_for("C")),
    land(
        "Rogue's Passage",
        tap_for("C"),
        activated("4, T", until_end_of_turn(target(creatures), UNBLOCKABLE)),
    ),
    land(
        "Rupture Spire",
        enters_tapped(),
        when_enters(unless_pays(you, "1", sacrifice())),
        tap_for_any_colour,
    ),
    land("Strip Mine", tap_for("C"), activated(cost("T", sacrifice=this), destroy(target(lands)))),
    land(
        "Teetering Peaks", enters_tapped(), when_enters(pump(target(creatures), 2, 0)), tap_for("R")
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
    land(
        "Vault of the Archangel",
        tap_for("C"),
        activated("2WB, T", until_end_of_turn(creatures.yours, DEATHTOUCH | LIFELINK)),
    ),
)
