"""Abilities that bend a rule, and cards and tokens that arrive as something else."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.hydra_env.cards.oracle.test_shared_choices import ISAMARU
from tests.scenario import BEAR, BOLT, DRAKE, FILLER, ME, OGRE, THEM, WURM, duel

GOBLINS = spell("Create two 1/1 red Goblin creature tokens.", name="Goblins")
CLUE = spell("Investigate.", name="Search")


def under(text, *mine, **more):
    return duel(mine=[permanent("Enchantment", text), *mine], **more)


def test_a_barred_keyword_cannot_be_gained():
    text = "Creatures your opponents control lose flying and can't have or gain flying."
    wings = spell("All creatures gain flying until end of turn.", name="Wings")
    game = under(text, BEAR, theirs=[DRAKE], hand=[wings]).cast("Wings")
    assert (game.keywords(BEAR), game.keywords(DRAKE)) == ({"flying"}, set())


def test_without_the_legend_rule():
    game = under('The "legend rule" doesn\'t apply.', ISAMARU, hand=[ISAMARU]).cast(ISAMARU)
    assert game.board().count(ISAMARU) == 2


def test_entering_triggers_nothing():
    text = "Creatures entering don't cause abilities to trigger."
    assert not under(text, hand=["Elvish Visionary"]).cast("Elvish Visionary").hand()


def test_all_damage_withers():
    game = under("All damage is dealt as though its source had wither.", WURM, hand=[BOLT])
    assert game.cast(BOLT, WURM).stats(WURM) == (3, 1)


def test_damage_leaves_one_life_but_losing_life_does_not():
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    game = under(text, life=2, hand=[BOLT, spell("You lose 1 life.", name="Loss")])
    assert game.cast(BOLT, ME).life()[0] == 1
    assert game.cast("Loss").is_over


@pytest.mark.parametrize(("life", "left"), [(2, 1), (5, 1), (6, 2)])
def test_damage_leaves_one_life_counting_simultaneous_lifelink(life, left):
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    gift = spell("Target creature gains lifelink until end of turn.", name="Gift")
    game = under(text, BEAR, life=life, theirs=[WURM, OGRE], hand=[gift]).next_turn()
    game.cast("Gift", BEAR, by=ME).attack(WURM, OGRE, blocks=[(BEAR, OGRE)])
    assert game.life()[0] == left


def test_damage_leaves_one_life_counting_the_life_gained_by_preventing():
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    awe = spell(
        "The next time target creature would deal damage this turn, prevent that damage."
        " You gain life equal to the damage prevented this way.",
        name="Awe",
    )
    game = under(text, life=2, theirs=[WURM, OGRE], hand=[awe]).next_turn()
    assert game.cast("Awe", WURM, by=ME).attack(WURM, OGRE).life()[0] == 2 + 6 - 2


@pytest.mark.parametrize(("whom", "count"), [("this creature", 2), ("a creature you control", 1)])
def test_it_adds_to_the_counters_it_enters_with_only_if_it_affects_nothing_else(whom, count):
    card = beast(
        "This creature enters with a +1/+1 counter on it.\n"
        f"If one or more +1/+1 counters would be put on {whom},"
        " that many plus one +1/+1 counters are put on it instead."
    )
    assert duel(hand=[card]).cast(NAME).permanent(NAME)["counters"] == {"+1/+1": count}


@pytest.mark.parametrize(
    ("text", "card", "tokens"),
    [
        (
            (
                "If one or more tokens would be created under your control, those tokens plus that"
                " many 1/1 green Squirrel creature tokens are created instead."
            ),
            GOBLINS,
            ["Goblin", "Goblin", "Squirrel", "Squirrel"],
        ),
        (
            (
                "If one or more creature tokens would be created under your control, that many 4/4"
                " white Angel creature tokens with flying are created instead."
            ),
            GOBLINS,
            ["Angel", "Angel"],
        ),
        (
            (
                "If one or more creature tokens would be created under your control, that many 4/4"
                " white Angel creature tokens with flying are created instead."
            ),
            CLUE,
            ["Clue"],
        ),
        (
            "If you would create a Clue, Food, or Treasure token, instead create one of each.",
            CLUE,
            ["Clue", "Food", "Treasure"],
        ),
    ],
)
def test_other_tokens_instead(text, card, tokens):
    made = under(text, hand=[card]).cast(card.name).board()[1:]
    assert sorted(name.split()[0] for name in made) == tokens


def test_a_card_returns_as_a_face_down_land():
    text = "When this creature dies, return it to the battlefield face down. It's a Forest land."
    game = duel(mine=[beast(text)], hand=[BOLT], lands="R").cast(BOLT, NAME)
    assert game.each_permanent("types")[-1] == ["Land"]
    assert game.untapped_lands() == 1


def test_others_enter_with_counters_and_a_type():
    text = "Each other creature you control enters with a number of additional +1/+1 counters on it"
    text += " equal to this creature's power and as a Mutant in addition to its other types."
    game = duel(mine=[beast(text)], hand=[BEAR, BOLT]).cast(BEAR).cast(BOLT, NAME)
    assert game.stats(BEAR) == (4, 4)
    assert "Mutant" in game.permanent(BEAR)["subtypes"]


def test_a_copy_keeps_the_ability_that_made_it():
    text = "{1}: This creature becomes a copy of target creature, except it has this ability."
    game = duel(mine=[beast(text)], theirs=[OGRE, WURM]).activate(NAME, OGRE)
    assert game.activate(OGRE, WURM).board() == [WURM]
    assert game.can(f"activate {WURM}")


def test_it_has_the_size_of_the_exiled_card():
    text = "When this creature enters, exile target creature you don't control.\nAs long as a card"
    text += " exiled with this creature is a creature card, this creature has the power, toughness,"
    text += " and creature types of the last creature card exiled with it. It's still a Beast."
    game = duel(hand=[beast(text)], theirs=[WURM]).cast(NAME)
    assert game.stats(NAME) == (6, 4)
    assert set(game.permanent(NAME)["subtypes"]) == {"Beast", "Wurm"}


def test_a_counter_of_any_kind_is_moved():
    text = "This creature enters with three +1/+1 counters on it.\n{1}: Move a counter from target"
    card = beast(f"{text} permanent you control onto a second target permanent.")
    game = duel(hand=[card], mine=[BEAR]).cast(NAME).activate(NAME, NAME, BEAR)
    assert (game.stats(NAME), game.stats(BEAR)) == ((4, 4), (3, 3))


def test_more_mana_only_of_the_kind_that_is_made():
    text = "Whenever you tap a permanent for {C}, add an additional {C}."
    waste = permanent("Land", "{T}: Add {C}.", name="Waste")
    assert under(text, waste, lands="G", hand=[beast("", "{3}"), BEAR]).castable() == {NAME, BEAR}
    assert not under(text, lands="G", hand=[BEAR]).castable()


def test_prevented_damage_triggers():
    text = "When this creature enters, prevent all damage that would be dealt to you this turn.\n"
    text += "Whenever damage that would be dealt to you is prevented, put that many +1/+1 counters"
    game = duel(hand=[beast(f"{text} on this creature."), BOLT]).cast(NAME).cast(BOLT, ME)
    assert game.stats(NAME) == (5, 5)


def test_as_it_is_turned_face_up():
    text = "Morph {1}\nAs this creature is turned face up, put five +1/+1 counters on it."
    game = duel(hand=[beast(text, "{9}")], lands="GGGG", library=[FILLER])
    game.cast(f"{NAME} with morph")
    game.play(*(move for move in game.moves() if move.startswith("activate Face")))
    assert (game.stats(NAME), game.stack(), game.board(THEM)) == ((7, 7), [], [])


def test_a_copy_keeps_its_name():
    text = "{1}: This creature becomes a copy of target creature, except its name is Novelty."
    assert duel(mine=[beast(text)], theirs=[WURM]).activate(NAME, WURM).stats(NAME) == (6, 4)


def test_each_kind_of_hexproof_is_shared():
    text = "Creatures you control gain flying until end of turn if a creature you control has"
    card = spell(f"{text} flying. The same is true for haste and hexproof.", name="Drill")
    game = duel(mine=[beast("Hexproof from red"), BEAR], hand=[card], their_hand=[BOLT])
    assert BEAR in game.legal_targets(BOLT, THEM)
    assert BEAR not in game.cast("Drill").legal_targets(BOLT, THEM)
    assert not game.keywords(BEAR)


def test_each_card_forecasts_once_in_your_upkeep():
    card = spell("Draw a card.\nForecast — {1}, Reveal this card from your hand: You gain 1 life.")
    game = duel(hand=[card, card])
    assert not game.can(f"activate {NAME}")
    game.next_turn().pass_until("upkeep", active=0)
    while game.can(f"activate {NAME}"):
        game.activate(NAME)
    assert (game.life()[0], game.hand().count(NAME)) == (22, 2)


def test_it_is_cast_from_the_graveyard_as_it_triggers():
    card = beast("Whenever you cast an instant spell, you may cast this card from your graveyard.")
    game = duel(graveyard=[card], hand=[BOLT]).put_on_stack(BOLT, THEM)
    game.pass_until(lambda _: any(NAME in move for move in game.moves()))
    assert game.play([*game.moves()][-1]).resolve().board() == [NAME]


def test_it_is_cast_from_either_zone():
    card = beast("You may cast this card from your graveyard or from exile.")
    game = duel(mine=[card], hand=[spell("Exile target creature.", name="Away")]).cast("Away")
    assert len(game.castable()) == len(duel(graveyard=[card]).castable()) == 1


def test_x_is_the_mana_value_of_the_exiled_card():
    text = "When this artifact enters, exile a creature card from your hand.\n{X}, {T}: Create a"
    text += " token that's a copy of the exiled card. X is the mana value of that card."
    game = duel(hand=[permanent("Artifact", text), OGRE], lands="WWWWW").cast(NAME).activate(NAME)
    assert (game.board(), game.untapped_lands()) == ([NAME, OGRE], 1)


def test_both_fighters_fight():
    fight = spell(
        "Target creature you control fights target creature you don't control.", name="Duel"
    )
    game = under("Whenever a creature fights, you gain 1 life.", BEAR, theirs=[OGRE], hand=[fight])
    assert game.cast("Duel").life()[0] == 22


def test_exile_from_a_library_or_a_graveyard():
    text = "Whenever one or more cards are put into exile from your library and/or your graveyard,"
    exiling = [
        spell(f"Exile {what}.", name=name)
        for name, what in {"Top": "the top card of your library", "All": "all creatures"}.items()
    ]
    game = under(f"{text} you gain 1 life.", BEAR, hand=exiling)
    assert game.cast("All").cast("Top").life()[0] == 21
