"""Lords, and the other cards that care about a creature type."""

import pytest

from tests.scenario import (
    BEAR,
    FILLER,
    HUMAN,
    KICKED,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    ZOMBIE,
    after_casting,
    duel,
)

ELF, GOBLIN, MERFOLK = "Elvish Visionary", "Raging Goblin", "Merfolk Looter"
THEIR_ELF, THEIR_GOBLIN, THEIR_MERFOLK = "Wellwisher", "Mogg Fanatic", "Cursecatcher"


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "creatures"),
    [
        ("Veteran Armorsmith", HUMAN, "Doomed Traveler", ["2/3", "2/2", "1/1"]),
        ("Veteran Swordsmith", HUMAN, "Doomed Traveler", ["3/2", "3/1", "1/1"]),
        (
            "Field Marshal",
            HUMAN,
            "Doomed Traveler",
            ["2/2", "3/2 first strike", "2/2 first strike"],
        ),
        ("Lord of Atlantis", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2 islandwalk", "2/2 islandwalk"]),
        ("Master of the Pearl Trident", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2 islandwalk", "1/1"]),
        ("Merfolk Sovereign", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2", "1/1"]),
        ("Cemetery Reaper", ZOMBIE, "Diregraf Ghoul", ["2/2", "3/3", "2/2"]),
        ("Lord of the Undead", ZOMBIE, "Diregraf Ghoul", ["2/2", "3/3", "3/3"]),
        ("Goblin King", FILLER, THEIR_GOBLIN, ["2/2", "3/2 mountainwalk", "2/2 mountainwalk"]),
        ("Goblin Warchief", FILLER, THEIR_GOBLIN, ["2/2 haste", "2/1 haste", "1/1"]),
        ("Elvish Champion", ELF, THEIR_ELF, ["2/2", "2/2 forestwalk", "2/2 forestwalk"]),
        ("Imperious Perfect", ELF, THEIR_ELF, ["2/2", "2/2", "1/1"]),
    ],
)
def test_a_lord_changes_its_tribe(card, mine, theirs, creatures):
    game = duel(mine=[card, mine, BEAR], theirs=[theirs])
    assert [game.creature(name) for name in (card, mine, theirs)] == creatures
    assert game.creature(BEAR) == "2/2"


@pytest.mark.parametrize(
    ("mine", "colour"),
    [
        (["River Boa"], "U"),
        (["Stonybrook Banneret"], "U"),
        (["Sygg, River Guide"], "U"),
        ([MERFOLK, "Lord of Atlantis"], "U"),
        ([GOBLIN, "Goblin King"], "R"),
        ([ELF, "Elvish Champion"], "G"),
    ],
)
def test_landwalk(mine, colour):
    others = "WUBRG".replace(colour, "")
    assert duel(mine=mine, theirs=[BEAR], their_lands=colour).legal_blockers(mine[0]) == set()
    assert duel(mine=mine, theirs=[BEAR], their_lands=others).legal_blockers(mine[0]) == {BEAR}


def test_precinct_captain():
    captain = "Precinct Captain"
    game = duel(mine=[captain], theirs=[BEAR])
    assert game.clone().attack(captain, blocks=[(BEAR, captain)]).board() == [captain]
    assert game.attack(captain).board() == [captain, "Soldier"]


def test_cursecatcher():
    game = duel(hand=["Shock", GOBLIN], theirs=["Cursecatcher"], lands="RR")
    assert not game.clone().put_on_stack(GOBLIN).can("activate Cursecatcher", by=THEM)
    game.put_on_stack("Shock", THEM)
    paid = game.clone().activate("Cursecatcher", "yes", by=THEM)
    assert (paid.life(), paid.untapped_lands(), paid.board(THEM)) == ([20, 18], 0, [])
    assert game.activate("Cursecatcher", "no", by=THEM).life() == [20, 20]


def test_merfolk_trickster():
    captain = "Diregraf Captain"
    game = after_casting("Merfolk Trickster", captain, mine=[BEAR], theirs=[captain, ZOMBIE])
    assert game.is_tapped(captain)
    assert game.creature(captain) == "2/2"
    assert game.stats(ZOMBIE) == (2, 2)
    assert game.next_turn().stats(ZOMBIE) == (3, 3)
    assert not after_casting("Merfolk Trickster", mine=[BEAR]).is_tapped(BEAR)


def test_stonybrook_banneret():
    hand = [MERFOLK, "Azure Mage", "Welkin Tern", "Lord of Atlantis"]
    game = duel(mine=["Stonybrook Banneret"], hand=hand, lands="U")
    assert game.castable() == {MERFOLK, "Azure Mage"}
    both = "Talrand, Sky Summoner"
    assert duel(mine=["Stonybrook Banneret"], hand=[both], lands="UU").castable() == set()
    assert duel(theirs=["Stonybrook Banneret"], hand=hand, lands="U").castable() == set()


def test_merfolk_sovereign():
    game = duel(mine=["Merfolk Sovereign", MERFOLK], theirs=[BEAR])
    assert game.legal_targets("Merfolk Sovereign") == {"Merfolk Sovereign", MERFOLK}
    assert game.activate("Merfolk Sovereign", MERFOLK).legal_blockers(MERFOLK) == set()


def test_carrion_feeder():
    game = duel(mine=["Carrion Feeder", BEAR]).activate("Carrion Feeder", BEAR)
    assert (game.graveyard(), game.next_turn().stats("Carrion Feeder")) == ([BEAR], (2, 2))


def test_festering_goblin():
    game = after_casting("Shock", "Festering Goblin", mine=["Festering Goblin"], theirs=[WURM])
    assert (game.stats(WURM), game.next_turn().stats(WURM)) == ((5, 3), (6, 4))


def test_cemetery_reaper():
    game = duel(mine=["Cemetery Reaper"], graveyard=[BEAR, "Shock"], their_graveyard=[WURM])
    assert game.legal_targets("Cemetery Reaper") == {BEAR, WURM}
    assert game.activate("Cemetery Reaper", WURM).exile() == [WURM]
    assert game.stats("Zombie") == (3, 3)


def test_lord_of_the_undead():
    game = duel(
        mine=["Lord of the Undead"], graveyard=[ZOMBIE, BEAR], their_graveyard=["Gravedigger"]
    )
    assert game.activate("Lord of the Undead").hand() == [ZOMBIE]


def test_goblin_bushwhacker():
    goblin = "Goblin Bushwhacker"
    game = after_casting(goblin, KICKED, mine=[BEAR], theirs=[OGRE])
    assert [game.creature(name) for name in (goblin, BEAR, OGRE)] == [
        "2/1 haste",
        "3/2 haste",
        "2/2",
    ]
    assert after_casting(goblin, UNKICKED).creature(goblin) == "1/1"


def test_goblin_grenade():
    assert duel(hand=["Goblin Grenade"], mine=[BEAR], theirs=[GOBLIN]).castable() == set()
    game = after_casting("Goblin Grenade", THEM, mine=[BEAR, GOBLIN])
    assert (game.board(), game.life()) == ([BEAR], [20, 15])


def test_mogg_fanatic():
    game = duel(mine=["Mogg Fanatic"], theirs=[HUMAN]).activate("Mogg Fanatic", HUMAN)
    assert (game.board(), game.board(THEM)) == ([], [])


def test_mogg_war_marshal():
    game = after_casting("Mogg War Marshal").next_turn()
    assert sorted(game.clone().next_turn("yes").board()) == ["Goblin", "Mogg War Marshal"]
    assert game.next_turn("no").board() == ["Goblin", "Goblin"]


def test_sparksmith():
    game = duel(mine=["Sparksmith", BEAR], theirs=[GOBLIN, FILLER, WURM])
    game.activate("Sparksmith", WURM)
    assert (game.damage(WURM), game.life()) == (3, [17, 20])
    game = duel(mine=["Sparksmith"], theirs=[GOBLIN]).activate("Sparksmith", GOBLIN)
    assert game.life() == [18, 20]


def test_goblin_matron():
    game = duel(hand=["Goblin Matron"], library=[BEAR, GOBLIN, "Goblin Grenade"])
    assert game.first_choice("cast Goblin Matron", "yes") == {GOBLIN, FILLER, "pass"}
    assert game.cast("Goblin Matron", "yes", GOBLIN).known_hand(THEM, ME) == [GOBLIN]


def test_goblin_warchief():
    game = duel(mine=["Goblin Warchief"], hand=[FILLER, "Torch Fiend", "Ember Hauler"], lands="R")
    assert game.castable() == {FILLER}
    assert duel(theirs=["Goblin Warchief"], hand=[FILLER], lands="R").castable() == set()


def test_beetleback_chief():
    assert after_casting("Beetleback Chief").board() == ["Beetleback Chief", "Goblin", "Goblin"]


def test_priest_of_titania():
    hand = ["Centaur Courser", "Giant Spider"]
    game = duel(mine=["Priest of Titania", ELF, OGRE], theirs=[THEIR_ELF], hand=hand, lands="")
    assert game.castable() == {"Centaur Courser"}


def test_wellwisher():
    assert duel(mine=["Wellwisher", BEAR], theirs=[ELF]).activate("Wellwisher").life() == [22, 20]


def test_imperious_perfect():
    game = duel(mine=["Imperious Perfect"]).activate("Imperious Perfect")
    assert game.creature("Elf Warrior") == "2/2"


def test_reclamation_sage():
    game = duel(hand=["Reclamation Sage"], theirs=["Sol Ring", "Exploration", BEAR])
    assert game.first_choice("cast Reclamation Sage") == {"Sol Ring", "Exploration"}
    assert game.clone().cast("Reclamation Sage", "Sol Ring", "no").graveyard(THEM) == []
    assert game.cast("Reclamation Sage", "Sol Ring", "yes").graveyard(THEM) == ["Sol Ring"]


def test_timberwatch_elf():
    game = duel(mine=["Timberwatch Elf", BEAR], theirs=[ELF], hand=["Shock"])
    game.activate("Timberwatch Elf", BEAR).cast("Shock", ELF)
    assert (game.stats(BEAR), game.next_turn().stats(BEAR)) == ((4, 4), (2, 2))


def test_wood_elves():
    game = duel(hand=["Wood Elves"], library=["Forest", "Island", "Taiga"])
    assert game.first_choice("cast Wood Elves") == {"Forest", "Taiga", "pass"}
    assert not game.cast("Wood Elves", "Taiga").is_tapped("Taiga")


def test_lys_alana_huntmaster():
    game = duel(mine=["Lys Alana Huntmaster"], hand=["Arbor Elf", "Llanowar Elves", BEAR])
    game.cast("Arbor Elf", "yes").cast("Llanowar Elves", "no").cast(BEAR)
    assert (game.board().count("Elf Warrior"), game.creature("Elf Warrior")) == (1, "1/1")
