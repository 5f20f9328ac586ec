"""Cards of any colour that share a pattern, in tables."""

import pytest

from tests.scenario import BEAR, DRAKE, MASTODON, THEM, WURM, ZOMBIE, after_casting, duel


@pytest.mark.parametrize(
    ("card", "damage"), [("Lightning Bolt", 3), ("Shock", 2), ("Searing Spear", 3)]
)
def test_dealing_damage_to_any_target(card, damage):
    assert after_casting(card, THEM).life() == [20, 20 - damage]
    assert after_casting(card, WURM, theirs=[WURM]).damage(WURM) == damage


@pytest.mark.parametrize(
    ("card", "victims"),
    [
        ("Murder", {ZOMBIE, DRAKE, "Centaur Courser", "Cudgel Troll"}),
        ("Doom Blade", {DRAKE, "Centaur Courser", "Cudgel Troll"}),
        ("Smite the Monstrous", {"Cudgel Troll"}),
        ("Plummet", {DRAKE}),
        ("Naturalize", {"Sol Ring", "Exploration"}),
        ("Terminate", {ZOMBIE, DRAKE, "Centaur Courser", "Cudgel Troll"}),
        ("Putrefy", {ZOMBIE, DRAKE, "Centaur Courser", "Cudgel Troll", "Sol Ring"}),
    ],
)
def test_destroying_a_target(card, victims):
    game = duel(
        hand=[card],
        theirs=[ZOMBIE, DRAKE, "Centaur Courser", "Cudgel Troll", "Sol Ring", "Exploration"],
    )
    assert game.legal_targets(card) == victims
    for victim in victims:
        assert game.clone().cast(card, victim).graveyard(THEM) == [victim]


@pytest.mark.parametrize(
    ("card", "changed", "next_turn"),
    [
        ("Giant Growth", "6/8", "3/5"),
        ("Mighty Leap", "5/7 flying", "3/5"),
        ("Kindled Fury", "4/5 first strike", "3/5"),
        ("Disfigure", "1/3", "3/5"),
        ("Dead Weight", "1/3", "1/3"),
        ("Mark of the Vampire", "5/7 lifelink", "5/7 lifelink"),
    ],
)
def test_changing_a_creature(card, changed, next_turn):
    game = after_casting(card, MASTODON, mine=[MASTODON, BEAR])
    assert (game.creature(MASTODON), game.creature(BEAR)) == (changed, "2/2")
    assert game.next_turn().creature(MASTODON) == next_turn


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("Nantuko Shade", "2/1", "4/3"),
        ("Fiery Hellhound", "2/2", "4/2"),
        ("Furnace Whelp", "2/2 flying", "4/2 flying"),
        ("Shivan Dragon", "5/5 flying", "7/5 flying"),
        ("Frostburn Weird", "1/4", "3/2"),
        ("Patagia Golem", "2/3", "2/3 flying"),
    ],
)
def test_changing_itself_twice_for_a_turn(card, before, after):
    game = duel(mine=[card]).activate(card).activate(card)
    assert game.creature(card) == after
    assert game.next_turn().creature(card) == before


@pytest.mark.parametrize(
    ("card", "tokens", "creature", "flashback"),
    [
        ("Raise the Alarm", ["Soldier"] * 2, "1/1", False),
        ("Midnight Haunting", ["Spirit"] * 2, "1/1 flying", False),
        ("Lingering Souls", ["Spirit"] * 2, "1/1 flying", True),
        ("Talrand's Invocation", ["Drake"] * 2, "2/2 flying", False),
        ("Moan of the Unhallowed", ["Zombie"] * 2, "2/2", True),
        ("Krenko's Command", ["Goblin"] * 2, "1/1", False),
        ("Call of the Herd", ["Elephant"], "3/3", True),
    ],
)
def test_creating_tokens(card, tokens, creature, flashback):
    game = after_casting(card)
    assert (game.board(), game.creature(tokens[0])) == (tokens, creature)
    assert bool(game.castable()) == flashback
    if flashback:
        game.flashback(card)
        assert (game.board(), game.exile()) == (tokens * 2, [card])
