import pytest

from tests.scenario import BEAR, HUMAN, OGRE, THEM, WURM, duel

ONE_DROPS = {
    "W": HUMAN,
    "U": "Phantasmal Bear",
    "B": "Typhoid Rats",
    "R": "Raging Goblin",
    "G": "Tarpan",
}
DUALS = [
    ("Glacial Fortress", "WU"),
    ("Drowned Catacomb", "UB"),
    ("Dragonskull Summit", "BR"),
    ("Rootbound Crag", "RG"),
    ("Sunpetal Grove", "GW"),
    ("Isolated Chapel", "WB"),
    ("Sulfur Falls", "UR"),
    ("Woodland Cemetery", "BG"),
    ("Clifftop Retreat", "RW"),
    ("Hinterland Harbor", "GU"),
]


@pytest.mark.parametrize(
    ("card", "colours"),
    [
        *DUALS,
        ("Plains", "W"),
        ("Island", "U"),
        ("Swamp", "B"),
        ("Mountain", "R"),
        ("Forest", "G"),
        ("Taiga", "RG"),
        ("Temple of Mystery", "GU"),
        ("Rupture Spire", "WUBRG"),
        ("Treetop Village", "G"),
        ("Gavony Township", ""),
        ("Kessig Wolf Run", ""),
        ("Reliquary Tower", ""),
        ("Llanowar Elves", "G"),
        ("Birds of Paradise", "WUBRG"),
        ("Manalith", "WUBRG"),
        ("Mind Stone", ""),
    ],
)
def test_making_one_mana(card, colours):
    game = duel(
        mine=[card],
        hand=[*ONE_DROPS.values(), "Bonesplitter", "Kitesail"],
        lands="",
        their_lands="",
    )
    assert game.castable() == {"Bonesplitter", *(ONE_DROPS[colour] for colour in colours)}
    assert game.cast("Bonesplitter").is_tapped(card)


@pytest.mark.parametrize(("card", "colours"), DUALS)
def test_entering_tapped_without_a_land_of_either_type(card, colours):
    for colour in "WUBRG":
        assert duel(hand=[card], lands=colour).play_land(card).is_tapped(card) == (
            colour not in colours
        )


def test_taiga():
    game = duel(hand=["Taiga", "Rootbound Crag"], mine=["Exploration"], lands="")
    game.play_land("Taiga").play_land("Rootbound Crag")
    assert (game.is_tapped("Taiga"), game.is_tapped("Rootbound Crag")) == (False, False)


def test_temple_of_mystery():
    game = duel(hand=["Temple of Mystery"], library=[WURM]).play_land("Temple of Mystery", WURM)
    assert (game.is_tapped("Temple of Mystery"), game.library()[-1]) == (True, WURM)


def test_evolving_wilds():
    game = duel(
        hand=["Evolving Wilds", "Sol Ring"], lands="", their_lands="", library=["Taiga", "Island"]
    )
    game.play_land("Evolving Wilds")
    assert game.castable() == set()
    assert game.first_choice("activate Evolving Wilds") == {"Island", "pass"}
    game.activate("Evolving Wilds", "Island")
    assert (game.is_tapped("Island"), game.graveyard()) == (True, ["Evolving Wilds"])


def test_gavony_township():
    game = duel(mine=["Gavony Township", BEAR, WURM], theirs=[OGRE]).activate("Gavony Township")
    game.next_turn()
    assert [game.stats(name) for name in (BEAR, WURM, OGRE)] == [(3, 3), (7, 5), (2, 2)]


def test_kessig_wolf_run():
    game = duel(mine=["Kessig Wolf Run", BEAR]).activate("Kessig Wolf Run", "number 3")
    assert game.creature(BEAR) == "5/2 trample"


def test_reliquary_tower():
    game = duel(
        mine=["Reliquary Tower"], hand=[WURM] * 9, their_hand=[WURM] * 9, their_library=[WURM]
    )
    game.next_turn().next_turn()
    assert (len(game.hand()), len(game.hand(THEM))) == (10, 7)


def test_rupture_spire():
    game = duel(hand=["Rupture Spire"], lands="G")
    assert game.clone().play_land("Rupture Spire", "no").graveyard() == ["Rupture Spire"]
    assert game.play_land("Rupture Spire", "yes").is_tapped("Rupture Spire")
    assert game.is_tapped("Forest")


def test_treetop_village():
    village = "Treetop Village"
    game = duel(hand=[village], lands="GG").play_land(village)
    assert game.is_tapped(village)
    assert game.next_turn().next_turn().activate(village).creature(village) == "3/3 trample"
    assert game.attack(village).life() == [20, 17]
    assert game.next_turn().next_turn().legal_attackers() == set()
