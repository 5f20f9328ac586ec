"""Each keyword of each creature, in play."""

from pathlib import Path

import pytest

from hydra_env import IllegalMove
from tests.hydra_env.cards.play.creatures import OTHERS, PLAIN
from tests.scenario import BEAR, DRAKE, MASTODON, ME, OGRE, THEM, ZOMBIE, after_casting, duel

KEYWORDS = {name: keywords for name, (_, _, keywords) in PLAIN.items() if keywords} | OTHERS
SPIDER, GOBLIN, THOPTER = "Giant Spider", "Raging Goblin", "Ornithopter"


def having(keyword):
    """Runs a test for every creature with the keyword."""
    names = [name for name, keywords in KEYWORDS.items() if keyword in keywords.split(", ")]
    return pytest.mark.parametrize("name", names)


def facing(name, *theirs, **zones):
    return duel(mine=[name], theirs=theirs, **zones).answering_anything()


@pytest.mark.parametrize("card", PLAIN)
def test_a_plain_creature_arrives_with_its_stats(card):
    assert after_casting(card).stats(card) == PLAIN[card][:2]


@pytest.mark.parametrize("name", [name for name in PLAIN if name not in KEYWORDS])
def test_no_keywords(name):
    game = facing(name, BEAR)
    assert game.legal_blockers(name) == {BEAR}
    assert game.attack(name).life() == [20, 20 - PLAIN[name][0]]
    assert game.is_tapped(name)
    assert after_casting(name).legal_attackers() == set()


def test_every_keyword_of_the_tables_has_a_test():
    for keyword in {each for keywords in KEYWORDS.values() for each in keywords.split(", ")}:
        assert f'@having("{keyword}")' in Path(__file__).read_text(encoding="utf-8")


@having("flying")
def test_flying(name):
    if "defender" in KEYWORDS[name]:
        assert facing(DRAKE, name).legal_blockers(DRAKE) == {name}
    else:
        assert facing(name, BEAR, SPIDER, THOPTER).legal_blockers(name) == {SPIDER, THOPTER}


@having("reach")
def test_reach(name):
    assert facing(DRAKE, name, BEAR).legal_blockers(DRAKE) == {name}


@having("first strike")
def test_first_strike(name):
    game = facing(name, "Welkin Tern" if "flying" in KEYWORDS[name] else GOBLIN)
    game.attack(name, blocks=[(game.board(THEM)[0], name)])
    assert (game.board(THEM), game.damage(name)) == ([], 0)


@having("double strike")
def test_double_strike(name):
    game = facing(name).attack(name)
    assert game.life() == [20, 20 - 2 * game.stats(name)[0]]


@having("deathtouch")
def test_deathtouch(name):
    assert (
        facing("Pelakka Wurm", name).attack("Pelakka Wurm", blocks=[(name, "Pelakka Wurm")]).board()
        == []
    )


@having("lifelink")
def test_lifelink(name):
    game = facing(name).attack(name)
    power = game.stats(name)[0]
    assert game.life() == [20 + power, 20 - power]


@having("trample")
def test_trample(name):
    game = facing(name, THOPTER).attack(name, blocks=[(THOPTER, name)])
    assert (game.board(THEM), game.life()) == ([], [20, 22 - game.stats(name)[0]])


@having("vigilance")
def test_vigilance(name):
    assert not facing(name).attack(name).is_tapped(name)


@having("haste")
def test_haste(name):
    assert after_casting(name).legal_attackers() == {name}


@having("defender")
def test_defender(name):
    assert duel(mine=[name, BEAR]).legal_attackers() == {BEAR}


@having("flash")
def test_flash(name):
    game = duel(their_hand=[name, BEAR]).answering_anything()
    assert game.castable(by=THEM) == {name}
    assert game.cast(name, by=THEM).board(THEM) == [name]


@having("hexproof")
def test_hexproof(name):
    game = facing(name, hand=["Shock"], their_hand=["Shock"])
    assert game.legal_targets("Shock") == {ME, THEM, name}
    assert game.legal_targets("Shock", by=THEM) == {ME, THEM}


@having("indestructible")
def test_indestructible(name):
    game = after_casting("Murder", mine=[name], hand=["Lightning Bolt"])
    game.cast("Lightning Bolt", name)
    assert game.board() == [name]


@having("menace")
def test_menace(name):
    assert facing(name, BEAR).legal_blockers(name) == set()
    assert facing(name, BEAR, OGRE).legal_blockers(name) == {BEAR, OGRE}


@having("intimidate")
def test_intimidate(name):
    game = facing(name, OGRE, ZOMBIE, BEAR, THOPTER)
    assert game.legal_blockers(name) == {
        THOPTER,
        {"R": OGRE, "B": ZOMBIE}[game.permanent(name)["colours"]],
    }


@having("fear")
def test_fear(name):
    assert facing(name, OGRE, ZOMBIE, THOPTER).legal_blockers(name) == {ZOMBIE, THOPTER}


@having("swampwalk")
def test_swampwalk(name):
    assert facing(name, BEAR, their_lands="B").legal_blockers(name) == set()
    assert facing(name, BEAR, their_lands="WURG").legal_blockers(name) == {BEAR}


def check_protection(name, creature, spell):
    game = facing(name, creature, GOBLIN, their_hand=[spell])
    assert game.legal_blockers(name) == {GOBLIN}
    assert game.legal_targets(spell, by=THEM) == {creature, GOBLIN}
    game = duel(mine=[creature], theirs=[name], hand=["Giant Growth"])
    game.cast("Giant Growth", creature)
    assert game.attack(creature, blocks=[(name, creature)]).damage(name) == 0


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
    assert facing(name, BEAR, DRAKE, THOPTER).legal_blockers(name) == set()


@having("can't block")
def test_cant_block(name):
    assert facing(BEAR, name, OGRE).legal_blockers(BEAR) == {OGRE}


@having("blocks only flyers")
def test_blocks_only_flyers(name):
    assert facing(BEAR, name).legal_blockers(BEAR) == set()
    assert facing(DRAKE, name).legal_blockers(DRAKE) == {name}


@having("must attack")
def test_must_attack(name):
    game = facing(name).next_turn()
    assert game.life() == [20, 20 - game.stats(name)[0]]


@having("one blocker at most")
def test_one_blocker_at_most(name):
    game = facing(name, BEAR, OGRE)
    assert game.legal_blockers(name) == {BEAR, OGRE}
    with pytest.raises(IllegalMove, match=f"block {OGRE}"):
        game.attack(name, blocks=[(BEAR, name), (OGRE, name)])


@having("uncounterable")
def test_uncounterable(name):
    game = duel(hand=[name], their_hand=["Cancel"]).put_on_stack(name)
    assert game.cast("Cancel", by=THEM).board() == [name]


@having("exalted")
def test_exalted(name):
    game = duel(mine=[name, BEAR])
    assert game.clone().declare_attackers(BEAR).resolve().stats(BEAR) == (3, 3)
    assert game.declare_attackers(BEAR, name).resolve().stats(BEAR) == (2, 2)


@having("prowess")
def test_prowess(name):
    game = facing(name, hand=["Sol Ring", BEAR], their_hand=["Fog"])
    power, toughness = game.stats(name)
    game.cast("Sol Ring").cast(BEAR).cast("Fog", by=THEM)
    assert game.stats(name) == (power + 1, toughness + 1)
    assert game.next_turn().stats(name) == (power, toughness)


@having("undying")
def test_undying(name):
    game = facing(name, hand=["Murder", "Murder"])
    power, toughness = game.stats(name)
    assert game.cast("Murder").stats(name) == (power + 1, toughness + 1)
    assert game.cast("Murder").board() == []


@having("bloodthirst 2")
def test_bloodthirst(name):
    power, toughness = after_casting("Shock", ME, hand=[name]).cast(name).stats(name)
    assert (power, toughness) == PLAIN[name][:2]
    game = after_casting("Shock", THEM, hand=[name]).cast(name)
    assert game.stats(name) == (power + 2, toughness + 2)


@having("ward {2}")
def test_ward(name):
    game = duel(mine=[name], hand=["Murder"], their_hand=["Murder"], their_lands="BBBBB")
    assert game.clone().cast("Murder", "no", by=THEM).board() == [name]
    assert game.clone().cast("Murder", "yes", by=THEM).board() == []
    assert game.cast("Murder").board() == []
    game = duel(mine=[name], their_hand=["Murder"], their_lands="BBBB").cast("Murder", by=THEM)
    assert game.board() == [name]
