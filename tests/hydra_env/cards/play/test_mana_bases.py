"""The lands and artifacts that the formats build their mana from."""

import pytest

from tests.scenario import BEAR, DRAKE, HUMAN, ME, OGRE, THEM, WURM, after_casting, duel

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
    game = duel(mine=[card], hand=[*ONE_DROPS.values(), "Bonesplitter", "Kitesail"], lands="")
    assert game.castable() == {"Bonesplitter", *one_drops(colours)}
    assert game.cast("Bonesplitter").is_tapped(card)


@pytest.mark.parametrize(
    ("lands", "tapped", "life"),
    [(LIFE_LANDS, True, 21), (TAPPED_LANDS, True, 20), (UNTAPPED_LANDS, False, 20)],
)
def test_entering(lands, tapped, life):
    for name, _ in lands:
        game = duel(hand=[name]).answering_anything().play_land(name)
        assert (game.is_tapped(name), game.life()) == (tapped, [life, 20]), name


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
    assert not duel(mine=[card], lands="").can(f"activate {card}")
    game = duel(mine=[card, "Reliquary Tower"], hand=ONE_DROPS.values(), lands="").activate(card)
    assert game.castable() == one_drops(colours)
    assert game.cast(ONE_DROPS[colours[0]]).castable() == one_drops(colours[1])


@pytest.mark.parametrize("card", ["Ancient Den", "Seat of the Synod"])
def test_an_artifact_land_is_an_artifact(card):
    assert after_casting("Naturalize", theirs=[card]).graveyard(THEM) == [card]


@pytest.mark.parametrize("card", ["Darksteel Citadel", "Darksteel Ingot"])
def test_darksteel_survives_destruction(card):
    assert after_casting("Naturalize", theirs=[card]).board(THEM) == [card]


@pytest.mark.parametrize("colour", "WUBRG")
def test_black_lotus(colour):
    hand = [*ONE_DROPS.values(), "Manalith", "Juggernaut"]
    game = after_casting("Black Lotus", hand=hand, lands="")
    game.activate("Black Lotus", f"colour {colour}")
    assert (game.castable(), game.graveyard()) == ({ONE_DROPS[colour], "Manalith"}, ["Black Lotus"])


def test_worn_powerstone():
    game = after_casting("Worn Powerstone", hand=["Kitesail", "Manalith", BEAR], lands="GGG")
    assert game.is_tapped("Worn Powerstone")
    game = duel(mine=["Worn Powerstone"], hand=game.hand(), lands="")
    assert game.castable() == {"Kitesail"}


def test_thran_dynamo():
    game = duel(mine=["Thran Dynamo"], hand=["Manalith", "Juggernaut", BEAR], lands="")
    assert game.castable() == {"Manalith"}


@pytest.mark.parametrize(
    ("card", "lands"), [("Wayfarer's Bauble", "WW"), ("Sakura-Tribe Elder", "")]
)
def test_sacrificing_itself_for_a_basic_land(card, lands):
    game = duel(mine=[card], lands=lands, library=["Taiga", "Island"])
    assert game.first_choice(f"activate {card}") == {"Island", "pass"}
    assert (game.activate(card, "Island").is_tapped("Island"), game.graveyard()) == (True, [card])


def test_pilgrims_eye():
    game = duel(hand=["Pilgrim's Eye"], library=["Taiga", "Island"])
    assert game.first_choice("cast Pilgrim's Eye", "yes") == {"Island", "pass"}
    assert game.cast("Pilgrim's Eye", "yes", "Island").known_hand(THEM, ME) == ["Island"]


def test_bojuka_bog():
    game = duel(hand=["Bojuka Bog"], graveyard=[BEAR], their_graveyard=[WURM, "Shock"])
    assert game.play_land("Bojuka Bog", THEM).exile() == [WURM, "Shock"]
    assert game.graveyard() == [BEAR]


def test_faerie_conclave():
    conclave = "Faerie Conclave"
    game = duel(mine=[conclave], lands="UU").activate(conclave)
    assert (game.creature(conclave), game.attack(conclave).life()) == ("2/1 flying", [20, 18])
    assert game.next_turn().next_turn().legal_attackers() == set()


def test_karakas():
    isamaru, krenko = "Isamaru, Hound of Konda", "Krenko, Mob Boss"
    game = duel(mine=["Karakas", isamaru], theirs=[krenko, BEAR, "Akroma's Memorial"])
    assert game.legal_targets("Karakas") == {isamaru, krenko}
    assert game.activate("Karakas", krenko).hand(THEM) == [krenko]


def test_mishras_factory():
    factory = "Mishra's Factory"
    game = duel(mine=[factory, BEAR], hand=["Naturalize"], lands="GGG").activate(factory)
    assert (game.creature(factory), game.legal_targets("Naturalize")) == ("2/2", {factory})
    assert game.clone().attack(factory).life() == [20, 18]
    assert game.activate(factory, "mode 2").stats(factory) == (3, 3)
    assert game.is_tapped(factory)
    assert game.next_turn().next_turn().legal_attackers() == {BEAR}


def test_pendelhaven():
    game = duel(mine=["Pendelhaven", "Tarpan", HUMAN, "Deadly Recluse", "Birds of Paradise"])
    assert game.legal_targets("Pendelhaven") == {"Tarpan"}
    assert game.activate("Pendelhaven").stats("Tarpan") == (2, 3)


def test_quicksand():
    game = duel(mine=[WURM, DRAKE, BEAR], theirs=["Quicksand"]).declare_attackers(WURM, DRAKE)
    assert game.legal_targets("Quicksand", by=THEM) == {WURM}
    assert (game.activate("Quicksand", by=THEM).stats(WURM), game.board(THEM)) == ((5, 2), [])


def test_rogues_passage():
    game = duel(mine=["Rogue's Passage", BEAR], theirs=[OGRE]).activate("Rogue's Passage", BEAR)
    assert game.legal_blockers(BEAR) == set()
    assert game.next_turn().next_turn().legal_blockers(BEAR) == {OGRE}


def test_strip_mine():
    game = duel(mine=["Strip Mine"], theirs=["Taiga"]).activate("Strip Mine", "Taiga")
    assert (game.graveyard(), game.graveyard(THEM)) == (["Strip Mine"], ["Taiga"])


def test_teetering_peaks():
    game = duel(hand=["Teetering Peaks"], mine=[BEAR]).play_land("Teetering Peaks")
    assert (game.stats(BEAR), game.next_turn().stats(BEAR)) == ((4, 2), (2, 2))


def test_vault_of_the_archangel():
    game = duel(mine=["Vault of the Archangel", BEAR], theirs=[OGRE])
    game.activate("Vault of the Archangel")
    assert (game.creature(BEAR), game.creature(OGRE)) == ("2/2 deathtouch lifelink", "2/2")
