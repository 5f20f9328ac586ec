"""Each keyword of each creature, in play."""

from pathlib import Path

import pytest

from hydra_env import IllegalMove
from tests.hydra_env.cards.play.creatures import OTHERS, PLAIN
from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    MASTODON,
    ME,
    OGRE,
    THEM,
    ZOMBIE,
    cast,
    table,
)

KEYWORDS = {name: keywords for name, (_, _, keywords) in PLAIN.items() if keywords} | OTHERS
SPIDER, GOBLIN, THOPTER = "Giant Spider", "Raging Goblin", "Ornithopter"


def having(keyword):
    """Runs a test for every creature with the keyword."""
    names = [name for name, keywords in KEYWORDS.items() if keyword in keywords.split(", ")]
    return pytest.mark.parametrize("name", names)


def facing(name, *theirs, **zones):
    return table(mine=[name], theirs=theirs, **zones).careless()


@pytest.mark.parametrize("card", PLAIN)
def test_a_plain_creature_arrives_with_its_stats(card):
    assert cast(card).stats(card) == PLAIN[card][:2]


@pytest.mark.parametrize("name", [name for name in PLAIN if name not in KEYWORDS])
def test_no_keywords(name):
    t = facing(name, BEAR)
    assert t.blockers(name) == {BEAR}
    assert t.attack(name).life == (20, 20 - PLAIN[name][0])
    assert t.tapped(name)
    assert cast(name).attackers() == set()


def test_every_keyword_of_the_tables_has_a_test():
    for keyword in {each for keywords in KEYWORDS.values() for each in keywords.split(", ")}:
        assert f'@having("{keyword}")' in Path(__file__).read_text(encoding="utf-8")


@having("flying")
def test_flying(name):
    if "defender" in KEYWORDS[name]:
        assert facing(DRAKE, name).blockers(DRAKE) == {name}
    else:
        assert facing(name, BEAR, SPIDER, THOPTER).blockers(name) == {SPIDER, THOPTER}


@having("reach")
def test_reach(name):
    assert facing(DRAKE, name, BEAR).blockers(DRAKE) == {name}


@having("first strike")
def test_first_strike(name):
    t = facing(name, "Welkin Tern" if "flying" in KEYWORDS[name] else GOBLIN)
    t.attack(name, blocks={t.theirs[0]: name})
    assert (t.theirs, t.damage(name)) == ([], 0)


@having("double strike")
def test_double_strike(name):
    t = facing(name).attack(name)
    assert t.life == (20, 20 - 2 * t.stats(name)[0])


@having("deathtouch")
def test_deathtouch(name):
    assert (
        facing("Pelakka Wurm", name).attack("Pelakka Wurm", blocks={name: "Pelakka Wurm"}).mine
        == []
    )


@having("lifelink")
def test_lifelink(name):
    t = facing(name).attack(name)
    power = t.stats(name)[0]
    assert t.life == (20 + power, 20 - power)


@having("trample")
def test_trample(name):
    t = facing(name, THOPTER).attack(name, blocks={THOPTER: name})
    assert (t.theirs, t.life) == ([], (20, 22 - t.stats(name)[0]))


@having("vigilance")
def test_vigilance(name):
    assert not facing(name).attack(name).tapped(name)


@having("haste")
def test_haste(name):
    assert cast(name).attackers() == {name}


@having("defender")
def test_defender(name):
    assert table(mine=[name, BEAR]).attackers() == {BEAR}


@having("flash")
def test_flash(name):
    t = table(their_hand=[name, BEAR]).careless()
    assert t.castable(by=THEM) == {name}
    assert t.cast(name, by=THEM).theirs == [name]


@having("hexproof")
def test_hexproof(name):
    t = facing(name, hand=["Shock"], their_hand=["Shock"])
    assert (t.targets("Shock"), t.targets("Shock", by=THEM)) == ({ME, THEM, name}, {ME, THEM})


@having("indestructible")
def test_indestructible(name):
    assert cast("Murder", mine=[name], hand=["Lightning Bolt"]).cast(
        "Lightning Bolt", name
    ).mine == [name]


@having("menace")
def test_menace(name):
    assert facing(name, BEAR).blockers(name) == set()
    assert facing(name, BEAR, OGRE).blockers(name) == {BEAR, OGRE}


@having("intimidate")
def test_intimidate(name):
    t = facing(name, OGRE, ZOMBIE, BEAR, THOPTER)
    assert t.blockers(name) == {THOPTER, {"R": OGRE, "B": ZOMBIE}[t.permanent(name)["colours"]]}


@having("fear")
def test_fear(name):
    assert facing(name, OGRE, ZOMBIE, THOPTER).blockers(name) == {ZOMBIE, THOPTER}


@having("swampwalk")
def test_swampwalk(name):
    assert facing(name, BEAR, their_lands="B").blockers(name) == set()
    assert facing(name, BEAR, their_lands="WURG").blockers(name) == {BEAR}


def check_protection(name, creature, spell):
    t = facing(name, creature, GOBLIN, their_hand=[spell])
    assert t.blockers(name) == {GOBLIN}
    assert t.targets(spell, by=THEM) == {creature, GOBLIN}
    t = table(mine=[creature], theirs=[name], hand=["Giant Growth"]).cast("Giant Growth", creature)
    assert t.attack(creature, blocks={name: creature}).damage(name) == 0


@having("protection from white")
def test_protection_from_white(name):
    check_protection(name, MASTODON, "Mighty Leap")


@having("protection from blue")
def test_protection_from_blue(name):
    check_protection(name, "Azure Mage", "Unsummon")


@having("protection from black")
def test_protection_from_black(name):
    check_protection(name, ZOMBIE, "Murder")


@having("unblockable")
def test_unblockable(name):
    assert facing(name, BEAR, DRAKE, THOPTER).blockers(name) == set()


@having("can't block")
def test_cant_block(name):
    assert facing(BEAR, name, OGRE).blockers(BEAR) == {OGRE}


@having("blocks only flyers")
def test_blocks_only_flyers(name):
    assert (facing(BEAR, name).blockers(BEAR), facing(DRAKE, name).blockers(DRAKE)) == (
        set(),
        {name},
    )


@having("must attack")
def test_must_attack(name):
    t = facing(name).next_turn()
    assert t.life == (20, 20 - t.stats(name)[0])


@having("one blocker at most")
def test_one_blocker_at_most(name):
    t = facing(name, BEAR, OGRE)
    assert t.blockers(name) == {BEAR, OGRE}
    with pytest.raises(IllegalMove, match=f"block {OGRE}"):
        t.attack(name, blocks={BEAR: name, OGRE: name})


@having("uncounterable")
def test_uncounterable(name):
    t = table(hand=[name], their_hand=["Cancel"]).begin(name)
    assert t.cast("Cancel", by=THEM).mine == [name]


@having("exalted")
def test_exalted(name):
    t = table(mine=[name, BEAR])
    assert t.copy().declare(BEAR).stats(BEAR) == (3, 3)
    assert t.declare(BEAR, name).stats(BEAR) == (2, 2)


@having("prowess")
def test_prowess(name):
    t = facing(name, hand=["Sol Ring", BEAR], their_hand=["Fog"])
    power, toughness = t.stats(name)
    assert t.cast("Sol Ring").cast(BEAR).cast("Fog", by=THEM).stats(name) == (
        power + 1,
        toughness + 1,
    )
    assert t.next_turn().stats(name) == (power, toughness)


@having("undying")
def test_undying(name):
    t = facing(name, hand=["Murder", "Murder"])
    power, toughness = t.stats(name)
    assert t.cast("Murder").stats(name) == (power + 1, toughness + 1)
    assert t.cast("Murder").mine == []


@having("bloodthirst 2")
def test_bloodthirst(name):
    power, toughness = cast("Shock", ME, hand=[name]).cast(name).stats(name)
    assert (power, toughness) == PLAIN[name][:2]
    assert cast("Shock", THEM, hand=[name]).cast(name).stats(name) == (power + 2, toughness + 2)


@having("ward {2}")
def test_ward(name):
    t = table(mine=[name], hand=["Murder"], their_hand=["Murder"], their_lands="BBBBB")
    assert t.copy().cast("Murder", "no", by=THEM).mine == [name]
    assert t.copy().cast("Murder", "yes", by=THEM).mine == []
    assert t.cast("Murder").mine == []
    assert table(mine=[name], their_hand=["Murder"], their_lands="BBBB").cast(
        "Murder", by=THEM
    ).mine == [name]
