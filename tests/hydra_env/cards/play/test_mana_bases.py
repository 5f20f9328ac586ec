"""The lands and artifacts that the formats build their mana from."""

import pytest

from tests.hydra_env.cards.play.script import BEAR, DRAKE, HUMAN, OGRE, THEM, WURM, cast, table

ONE_DROPS = {
    "W": HUMAN,
    "U": "Fugitive Wizard",
    "B": "Typhoid Rats",
    "R": "Raging Goblin",
    "G": "Tarpan",
}
LIFE_LANDS = [
    ("Tranquil Cove", "WU"),
    ("Dismal Backwater", "UB"),
    ("Bloodfell Caves", "BR"),
    ("Rugged Highlands", "RG"),
    ("Blossoming Sands", "GW"),
    ("Scoured Barrens", "WB"),
    ("Swiftwater Cliffs", "UR"),
    ("Jungle Hollow", "BG"),
    ("Wind-Scarred Crag", "RW"),
    ("Thornwood Falls", "GU"),
]
TAPPED_LANDS = [
    ("Seaside Citadel", "GWU"),
    ("Crumbling Necropolis", "UBR"),
    ("Savage Lands", "BRG"),
    ("Bojuka Bog", "B"),
    ("Faerie Conclave", "U"),
    ("Teetering Peaks", "R"),
]
UNTAPPED_LANDS = [
    ("Tundra", "WU"),
    ("Underground Sea", "UB"),
    ("Badlands", "BR"),
    ("Savannah", "GW"),
    ("Scrubland", "WB"),
    ("Volcanic Island", "UR"),
    ("Bayou", "BG"),
    ("Plateau", "RW"),
    ("Tropical Island", "GU"),
    ("Ancient Den", "W"),
    ("Seat of the Synod", "U"),
    ("Darksteel Citadel", ""),
    ("Karakas", "W"),
    ("Mishra's Factory", ""),
    ("Pendelhaven", "G"),
    ("Quicksand", ""),
    ("Rogue's Passage", ""),
    ("Strip Mine", ""),
    ("Vault of the Archangel", ""),
]


def one_drops(colours):
    return {ONE_DROPS[colour] for colour in colours}


@pytest.mark.parametrize(
    ("card", "colours"),
    [
        *LIFE_LANDS,
        *TAPPED_LANDS,
        *UNTAPPED_LANDS,
        ("Mox Sapphire", "U"),
        ("Darksteel Ingot", "WUBRG"),
    ],
)
def test_tapping_for_one_mana(card, colours):
    t = table(mine=[card], hand=[*ONE_DROPS.values(), "Bonesplitter", "Kitesail"], lands="")
    assert t.castable() == {"Bonesplitter", *one_drops(colours)}
    assert t.cast("Bonesplitter").tapped(card)


@pytest.mark.parametrize(
    ("lands", "tapped", "life"),
    [(LIFE_LANDS, True, 21), (TAPPED_LANDS, True, 20), (UNTAPPED_LANDS, False, 20)],
)
def test_entering(lands, tapped, life):
    for name, _ in lands:
        t = table(hand=[name]).careless().play(name)
        assert (t.tapped(name), t.life) == (tapped, (life, 20)), name


@pytest.mark.parametrize(
    ("card", "colours"),
    [
        ("Dimir Signet", "UB"),
        ("Rakdos Signet", "BR"),
        ("Gruul Signet", "RG"),
        ("Selesnya Signet", "GW"),
        ("Orzhov Signet", "WB"),
        ("Izzet Signet", "UR"),
        ("Golgari Signet", "BG"),
        ("Boros Signet", "RW"),
        ("Simic Signet", "GU"),
    ],
)
def test_a_signet_turns_one_mana_into_its_two_colours(card, colours):
    assert not table(mine=[card], lands="").can(f"activate {card}")
    t = table(mine=[card, "Reliquary Tower"], hand=ONE_DROPS.values(), lands="").activate(card)
    assert t.castable() == one_drops(colours)
    assert t.cast(ONE_DROPS[colours[0]]).castable() == one_drops(colours[1])


@pytest.mark.parametrize("card", ["Ancient Den", "Seat of the Synod"])
def test_an_artifact_land_is_an_artifact(card):
    assert cast("Naturalize", theirs=[card]).their_graveyard == [card]


@pytest.mark.parametrize("card", ["Darksteel Citadel", "Darksteel Ingot"])
def test_darksteel_survives_destruction(card):
    assert cast("Naturalize", theirs=[card]).theirs == [card]


@pytest.mark.parametrize("colour", "WUBRG")
def test_black_lotus(colour):
    hand = [*ONE_DROPS.values(), "Manalith", "Juggernaut"]
    t = cast("Black Lotus", hand=hand, lands="").activate("Black Lotus", f"colour {colour}")
    assert (t.castable(), t.graveyard) == ({ONE_DROPS[colour], "Manalith"}, ["Black Lotus"])


def test_worn_powerstone():
    t = cast("Worn Powerstone", hand=["Kitesail", "Manalith", BEAR], lands="GGG")
    assert t.tapped("Worn Powerstone")
    t = table(mine=["Worn Powerstone"], hand=t.hand, lands="")
    assert t.castable() == {"Kitesail"}


def test_thran_dynamo():
    t = table(mine=["Thran Dynamo"], hand=["Manalith", "Juggernaut", BEAR], lands="")
    assert t.castable() == {"Manalith"}


@pytest.mark.parametrize(
    ("card", "lands"), [("Wayfarer's Bauble", "WW"), ("Sakura-Tribe Elder", "")]
)
def test_sacrificing_itself_for_a_basic_land(card, lands):
    t = table(mine=[card], lands=lands, library=["Taiga", "Island"])
    assert t.options(f"activate {card}") == {"Island", "pass"}
    assert (t.activate(card, "Island").tapped("Island"), t.graveyard) == (True, [card])


def test_pilgrims_eye():
    t = table(hand=["Pilgrim's Eye"], library=["Taiga", "Island"])
    assert t.options("cast Pilgrim's Eye", "yes") == {"Island", "pass"}
    assert t.cast("Pilgrim's Eye", "yes", "Island").known_in_hand(to=THEM) == ["Island"]


def test_bojuka_bog():
    t = table(hand=["Bojuka Bog"], graveyard=[BEAR], their_graveyard=[WURM, "Shock"])
    assert (t.play("Bojuka Bog", THEM).exile, t.graveyard) == ([WURM, "Shock"], [BEAR])


def test_faerie_conclave():
    conclave = "Faerie Conclave"
    t = table(mine=[conclave], lands="UU").activate(conclave)
    assert (t.creature(conclave), t.attack(conclave).life) == ("2/1 flying", (20, 18))
    assert t.next_turn().next_turn().attackers() == set()


def test_karakas():
    isamaru, krenko = "Isamaru, Hound of Konda", "Krenko, Mob Boss"
    t = table(mine=["Karakas", isamaru], theirs=[krenko, BEAR, "Akroma's Memorial"])
    assert t.targets("Karakas") == {isamaru, krenko}
    assert t.activate("Karakas", krenko).their_hand == [krenko]


def test_mishras_factory():
    factory = "Mishra's Factory"
    t = table(mine=[factory, BEAR], hand=["Naturalize"], lands="GGG").activate(factory)
    assert (t.creature(factory), t.targets("Naturalize")) == ("2/2", {factory})
    assert t.copy().attack(factory).life == (20, 18)
    assert (t.activate(factory, "mode 2").stats(factory), t.tapped(factory)) == ((3, 3), True)
    assert t.next_turn().next_turn().attackers() == {BEAR}


def test_pendelhaven():
    t = table(mine=["Pendelhaven", "Tarpan", HUMAN, "Deadly Recluse", "Birds of Paradise"])
    assert t.targets("Pendelhaven") == {"Tarpan"}
    assert t.activate("Pendelhaven").stats("Tarpan") == (2, 3)


def test_quicksand():
    t = table(mine=[WURM, DRAKE, BEAR], theirs=["Quicksand"]).declare(WURM, DRAKE)
    assert t.targets("Quicksand", by=THEM) == {WURM}
    assert (t.activate("Quicksand", by=THEM).stats(WURM), t.theirs) == ((5, 2), [])


def test_rogues_passage():
    t = table(mine=["Rogue's Passage", BEAR], theirs=[OGRE]).activate("Rogue's Passage", BEAR)
    assert t.blockers(BEAR) == set()
    assert t.next_turn().next_turn().blockers(BEAR) == {OGRE}


def test_strip_mine():
    t = table(mine=["Strip Mine"], theirs=["Taiga"]).activate("Strip Mine", "Taiga")
    assert (t.graveyard, t.their_graveyard) == (["Strip Mine"], ["Taiga"])


def test_teetering_peaks():
    t = table(hand=["Teetering Peaks"], mine=[BEAR]).play("Teetering Peaks")
    assert (t.stats(BEAR), t.next_turn().stats(BEAR)) == ((4, 2), (2, 2))


def test_vault_of_the_archangel():
    t = table(mine=["Vault of the Archangel", BEAR], theirs=[OGRE]).activate(
        "Vault of the Archangel"
    )
    assert (t.creature(BEAR), t.creature(OGRE)) == ("2/2 deathtouch lifelink", "2/2")
