import pytest

from tests.hydra_env.cards.play.script import BEAR, HUMAN, OGRE, WURM, table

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
    t = table(
        mine=[card],
        hand=[*ONE_DROPS.values(), "Bonesplitter", "Kitesail"],
        lands="",
        their_lands="",
    )
    assert t.castable() == {"Bonesplitter", *(ONE_DROPS[colour] for colour in colours)}
    assert t.cast("Bonesplitter").tapped(card)


@pytest.mark.parametrize(("card", "colours"), DUALS)
def test_entering_tapped_without_a_land_of_either_type(card, colours):
    for colour in "WUBRG":
        assert table(hand=[card], lands=colour).play(card).tapped(card) == (colour not in colours)


def test_taiga():
    t = table(hand=["Taiga", "Rootbound Crag"], mine=["Exploration"], lands="")
    t.play("Taiga").play("Rootbound Crag")
    assert (t.tapped("Taiga"), t.tapped("Rootbound Crag")) == (False, False)


def test_temple_of_mystery():
    t = table(hand=["Temple of Mystery"], library=[WURM]).play("Temple of Mystery", WURM)
    assert (t.tapped("Temple of Mystery"), t.library[-1]) == (True, WURM)


def test_evolving_wilds():
    t = table(
        hand=["Evolving Wilds", "Sol Ring"], lands="", their_lands="", library=["Taiga", "Island"]
    ).play("Evolving Wilds")
    assert t.castable() == set()
    assert t.options("activate Evolving Wilds") == {"Island", "pass"}
    t.activate("Evolving Wilds", "Island")
    assert (t.tapped("Island"), t.graveyard) == (True, ["Evolving Wilds"])


def test_gavony_township():
    t = table(mine=["Gavony Township", BEAR, WURM], theirs=[OGRE]).activate("Gavony Township")
    t.next_turn()
    assert [t.stats(name) for name in (BEAR, WURM, OGRE)] == [(3, 3), (7, 5), (2, 2)]


def test_kessig_wolf_run():
    t = table(mine=["Kessig Wolf Run", BEAR]).activate("Kessig Wolf Run", "number 3")
    assert t.creature(BEAR) == "5/2 trample"


def test_reliquary_tower():
    t = table(
        mine=["Reliquary Tower"], hand=[WURM] * 9, their_hand=[WURM] * 9, their_library=[WURM]
    )
    t.next_turn().next_turn()
    assert (len(t.hand), len(t.their_hand)) == (10, 7)


def test_rupture_spire():
    t = table(hand=["Rupture Spire"], lands="G")
    assert t.copy().play("Rupture Spire", "no").graveyard == ["Rupture Spire"]
    assert (t.play("Rupture Spire", "yes").tapped("Rupture Spire"), t.tapped("Forest")) == (
        True,
        True,
    )


def test_treetop_village():
    village = "Treetop Village"
    t = table(hand=[village], lands="GG").play(village)
    assert t.tapped(village)
    assert t.next_turn().next_turn().activate(village).creature(village) == "3/3 trample"
    assert t.attack(village).life == (20, 17)
    assert t.next_turn().next_turn().attackers() == set()
