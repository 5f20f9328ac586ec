"""Keyword actions and designations, in play."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    DRAKE,
    FILLER,
    ME,
    OGRE,
    THEM,
    WURM,
    duel,
    player,
    setup,
)

GAIN = "you gain 1 life."


def cast(text, *answers, hand=(), **zones):
    return duel(hand=[spell(text), *hand], **zones).cast(NAME, *answers)


def engine(text):
    """An artifact that does this for nothing, any number of times."""
    return replace(permanent("Artifact", f"{{0}}: {text}"), name="Engine")


def emblems(game, who=ME):
    return [each["name"] for each in game.seat(who).get("emblems", ())]


def test_proliferate_adds_one_of_each_kind():
    text = (
        "Put a +1/+1 counter on target creature. Each opponent gets a poison counter. Proliferate."
    )
    game = cast(text, BEAR, BEAR, THEM, mine=[BEAR])
    assert (game.stats(BEAR), game.seat(THEM)["counters"]) == ((4, 4), {"poison": 2})


def test_populate_copies_a_token():
    game = cast("Create a 3/3 green Centaur creature token, then populate.", mine=[BEAR])
    assert game.board() == [BEAR, "Centaur", "Centaur"]


def test_bolster_picks_the_least_toughness():
    assert cast("Bolster 2.", mine=[COURSER, BEAR, WURM]).stats(BEAR) == (4, 4)


def test_monstrosity_happens_once():
    text = "{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life."
    game = duel(mine=[beast(text)]).activate(NAME, "number 2").activate(NAME, "number 3")
    assert (game.stats(NAME), game.life()[0]) == ((4, 4), 22)


def test_a_goaded_creature_must_attack():
    game = cast("Goad target creature.", theirs=[BEAR]).next_turn().pass_until_asked("attack")
    assert not game.can("pass")


def test_a_detained_creature_sits_out_one_turn():
    game = cast("Detain target creature.", theirs=[BEAR]).next_turn()
    assert not game.legal_attackers()
    assert game.next_turn().next_turn().legal_attackers() == {BEAR}


def test_a_suspect_can_be_cleared():
    game = cast(
        "Suspect target creature.", mine=[engine("Target creature is no longer suspected."), BEAR]
    )
    assert "menace" in game.keywords(BEAR)
    assert not game.activate("Engine").keywords(BEAR)


@pytest.mark.parametrize(("mine", "life"), [(WURM, 21), (OGRE, 20), (BEAR, 20)])
def test_a_clash_is_won_by_the_higher_mana_value(mine, life):
    text = f"Clash with an opponent. If you win, {GAIN}"
    game = cast(text, "no", "yes", library=[mine], their_library=[OGRE])
    assert (game.life()[0], game.library()[0], game.library(THEM)[-1]) == (life, mine, OGRE)


def test_that_player_is_the_one_clashed_with():
    text = "Clash with an opponent. If you win, that player loses 2 life."
    assert cast(text, "no", "no", library=[WURM]).life() == [20, 18]


def test_learn_rummages():
    assert cast("Learn.", "yes", hand=[BEAR]).hand() == [FILLER]


@pytest.mark.parametrize(("answer", "name", "size"), [("mode 1", NAME, 5), ("mode 2", "Spirit", 3)])
def test_endure(answer, name, size):
    game = duel(hand=[beast("When this creature enters, it endures 3.")]).cast(NAME, answer)
    assert game.stats(name) == (size, size)


def test_an_incubator_hatches():
    assert cast("Incubate 3.").activate("Incubator").stats("Phyrexian") == (3, 3)


def test_an_earthbent_land_comes_back():
    game = cast("Earthbend 2.", "Swamp", lands="BRR", hand=[BOLT])
    assert game.stats("Swamp") == (2, 2)
    assert (game.cast(BOLT, "Swamp").is_tapped("Swamp"), game.graveyard()) == (True, [NAME, BOLT])


def test_incubating_twice_is_two_events():
    watcher = beast("Whenever one or more tokens you control enter, you gain 1 life.", name="Owl")
    game = cast(
        "Incubate 2 twice, then transform all Incubator tokens you control.", mine=[watcher]
    )
    assert (game.life(), game.board()) == ([22, 20], ["Owl", "Phyrexian", "Phyrexian"])


def test_an_incubator_enters_with_its_counters():
    watcher = beast(f"Whenever a creature with power 3 or greater enters, {GAIN}", name="Watcher")
    waking = permanent(
        "Enchantment",
        "Artifacts you control are creatures in addition to their other types.",
        name="Waking",
    )
    assert cast("Incubate 3.", mine=[watcher, waking]).life() == [21, 20]


@pytest.mark.parametrize(
    ("text", "stack"),
    [("Exile target land.", [NAME]), ("Return target land to its owner's hand.", [])],
)
def test_an_earthbent_land_triggers_only_if_it_dies_or_is_exiled(text, stack):
    game = cast(
        "Earthbend 2.", "Swamp", lands="BRR", their_lands="", hand=[spell(text, name="Away")]
    )
    assert game.put_on_stack("Away", "Swamp").resolve_top().stack() == stack
    assert ("Swamp" in game.resolve().battlefield()) == bool(stack)


def test_earthbending_counts_before_the_land_changes():
    text = "Earthbend X, where X is the number of creatures you control."
    assert cast(text, "Swamp", mine=[BEAR], lands="B").stats("Swamp") == (1, 1)


def test_an_airbent_card_costs_two():
    game = cast("Airbend target creature.", theirs=[WURM], their_lands="WW").next_turn()
    assert game.cast(f"{WURM} from exile").board(THEM) == [WURM]


def test_blight_needs_a_creature():
    card = permanent("Artifact", f"Blight 1: {GAIN}")
    assert not duel(mine=[card]).can(f"activate {NAME}")
    assert duel(mine=[card, BEAR]).activate(NAME).stats(BEAR) == (1, 1)


@pytest.mark.parametrize(
    ("cost", "enough"), [("Forage", [BEAR] * 3), ("Collect evidence 5", [OGRE, BEAR])]
)
def test_costs_that_exile_cards(cost, enough):
    card = permanent("Artifact", f"{cost}: {GAIN}")
    assert not duel(mine=[card], graveyard=enough[1:]).can(f"activate {NAME}")
    game = duel(mine=[card], graveyard=enough).answering_anything().activate(NAME)
    assert (game.life()[0], game.graveyard()) == (21, [])


def test_another_players_creature_connives_for_them():
    game = cast("Target creature connives.", theirs=[BEAR])
    assert (game.stats(BEAR), game.graveyard(THEM)) == ((3, 3), [FILLER])


@pytest.mark.parametrize(("votes", "life"), [((1, 1), 25), ((1, 2), 20), ((2, 2), 20)])
def test_a_vote_for_words(votes, life):
    text = (
        "Starting with you, each player votes for feast or famine. If feast gets more votes, you"
        " gain 5 life. If famine gets more votes or the vote is tied, draw a card."
    )
    game = cast(text, *(f"mode {vote}" for vote in votes))
    assert (game.life()[0], len(game.hand())) == (life, life == 20)


def test_a_vote_for_permanents():
    text = (
        "Starting with you, each player votes for a creature you don't control."
        " Exile each permanent with the most votes or tied for most votes."
    )
    assert cast(text, BEAR, OGRE, theirs=[BEAR, OGRE, DRAKE], mine=[WURM]).board(THEM) == [DRAKE]


def test_the_monarch_draws_until_the_crown_is_taken():
    game = cast("You become the monarch.", theirs=[BEAR]).next_turn()
    assert game.hand() == [FILLER]
    game.attack(BEAR)
    assert (emblems(game), emblems(game, THEM)) == ([], ["The Monarch"])
    assert len(game.next_turn().hand(THEM)) == 2


def test_an_exile_lasts_as_long_as_the_reign():
    text = "You become the monarch. Exile target creature until an opponent becomes the monarch."
    game = cast(text, WURM, theirs=[BEAR, WURM]).next_turn()
    assert (game.board(THEM), game.attack(BEAR).board(THEM)) == ([BEAR], [BEAR, WURM])


def test_the_initiative_leads_through_undercity_and_can_be_taken():
    game = cast(
        "You take the initiative.", "Forest", library=["Forest"], theirs=[BEAR], mine=[OGRE]
    )
    assert game.hand() == ["Forest"]
    game.next_turn().next_turn("mode 1", OGRE)
    assert game.stats(OGRE) == (4, 4)
    game.next_turn()
    game.answering_anything().attack(BEAR)
    assert (emblems(game), sorted(emblems(game, THEM))) == (
        ["Undercity"],
        ["The Initiative", "Undercity"],
    )


def test_a_dungeon_is_completed_and_another_begun():
    reward = beast("As long as you've completed a dungeon, this creature has flying.")
    game = duel(mine=[engine("Venture into the dungeon."), reward]).activate("Engine", "mode 2")
    assert (game.life(), emblems(game)) == ([19, 19], ["Tomb of Annihilation"])
    assert game.activate("Engine", "mode 1").answering_anything().activate("Engine").life() == [
        15,
        15,
    ]
    assert not game.keywords(NAME)
    game.activate("Engine")
    assert (game.stats("The Atropal"), emblems(game), bool(game.keywords(NAME))) == (
        (4, 4),
        [],
        True,
    )
    assert game.activate("Engine", "mode 3").life() == [16, 15]


@pytest.mark.parametrize("way", ["mode 1", "mode 2"])
@pytest.mark.parametrize(
    ("text", "first", "rooms"),
    [
        ("You take the initiative.", [], 5),
        ("Venture into the dungeon.", ["mode 1"], 4),
        ("Venture into the dungeon.", ["mode 3"], 7),
    ],
)
def test_every_dungeon_has_an_end(text, first, rooms, way):
    game = duel(
        mine=[
            engine(text),
            permanent("Artifact", "Whenever you complete a dungeon, you gain 100 life."),
            BEAR,
        ]
    )
    game.answering_anything().activate("Engine", *first)
    for _ in range(rooms - 1):
        assert game.life()[0] < 100
        game.play("activate Engine")
        while game.stack() or game.asked() != "priority":
            game.play(next(move for move in (way, "pass", *game.moves()) if move in game.moves()))
    assert game.life()[0] > 100


def test_the_ring_grows_with_each_temptation():
    game = duel(mine=[engine("The Ring tempts you."), BEAR], theirs=[COURSER, OGRE]).activate(
        "Engine"
    )
    assert game.legal_blockers(BEAR) == {OGRE}
    game.activate("Engine").activate("Engine").activate("Engine")
    assert (game.clone().attack(BEAR).life()[1], emblems(game)) == (15, ["The Ring"])
    assert game.attack(BEAR).graveyard() == [FILLER]


def test_the_citys_blessing_is_kept():
    card = beast("Ascend\nAs long as you have the city's blessing, this creature has flying.")
    game = duel(mine=[card], lands="RRRRRRRR", hand=[OGRE, BOLT])
    assert not game.keywords(NAME)
    assert game.cast(OGRE).cast(BOLT, OGRE).keywords(NAME)


def test_a_spell_ascends_first():
    text = f"Ascend\nIf you have the city's blessing, {GAIN}"
    assert [cast(text, lands="R" * count).life()[0] for count in (9, 10)] == [20, 21]


def test_speed_rises_once_in_each_of_your_turns():
    card = beast("Start your engines!\nMax speed — This creature has flying.")
    game = duel(hand=[card], mine=[engine("Each opponent loses 1 life.")]).cast(NAME)
    for _ in range(2):
        game.activate("Engine").activate("Engine").next_turn().activate("Engine", by=ME).next_turn()
    assert not game.keywords(NAME)
    assert game.activate("Engine").keywords(NAME)


def werewolf(*texts):
    back = "\n".join((*texts, "Nightbound"))
    wolf = Printed("Wolf", "", "Creature — Werewolf", back, "4", "4", layout="transform")
    human = Printed(NAME, "{1}", "Creature — Human", "Daybound", "2", "2", layout="transform")
    return compile_card(human, [wolf])


def test_a_quiet_turn_brings_night_and_a_busy_one_day():
    game = duel(hand=[werewolf(), werewolf(), BOLT, BOLT], their_hand=[BOLT]).cast(NAME).next_turn()
    assert game.board() == [NAME]
    assert game.cast(BOLT, THEM, by=ME).next_turn().board() == ["Wolf"]
    assert game.cast(NAME).board() == ["Wolf", "Wolf"]
    assert game.cast(BOLT, THEM).next_turn().board() == [NAME, NAME]


def test_only_the_night_transforms_a_daybound_creature():
    game = duel(hand=[werewolf()], mine=[engine("Transform all Humans.")]).cast(NAME)
    assert game.activate("Engine").board() == ["Engine", NAME]


def test_entering_at_night_is_no_transformation():
    card = werewolf(
        f"When this creature enters, {GAIN}",
        "Whenever this creature transforms into Wolf, draw a card.",
    )
    game = duel(hand=[card], mine=[engine("It becomes night.")]).activate("Engine").cast(NAME)
    assert (game.life()[0], game.hand()) == (21, [])


@pytest.mark.parametrize("action", ["collect evidence 4", "forage"])
@pytest.mark.parametrize(("graveyard", "can"), [([BOLT], False), ([BEAR] * 3, True)])
def test_an_action_that_cannot_be_done_in_full_is_not_offered(action, graveyard, can):
    game = duel(hand=[beast(f"When this creature enters, you may {action}.")], graveyard=graveyard)
    assert ("yes" in game.play(f"cast {NAME}").pass_until_asked("pay").moves()) == can


def test_night_falls_after_the_player_who_began_the_day_has_lost():
    first = player(hand=[werewolf()], lands="GG", life=3)
    second = player(hand=[BOLT, werewolf()], lands="RGG", library=[FILLER] * 2)
    game = setup(first, second, player(library=[FILLER]), players=3).cast(NAME)
    game.cast(BOLT, ME, by=THEM).next_turn().cast(NAME).next_turn().next_turn()
    assert game.board(THEM) == ["Wolf"]


@pytest.mark.parametrize(
    ("text", "castable"),
    [
        (
            (
                "When this creature enters, return target creature an opponent controls to its"
                " owner's hand. That creature's owner can't cast spells with the same name as that"
                " creature until your next turn."
            ),
            {BOLT, WURM, FILLER},
        ),
        (
            (
                "When you cast this spell, return target creature to its owner's hand.\n"
                "Whenever you cast a spell, your opponents can't cast spells with the same mana"
                " value as that spell until your next turn."
            ),
            {BEAR, WURM, FILLER},
        ),
    ],
)
def test_a_ban_outlasts_the_object_that_it_compares_with(text, castable):
    game = duel(hand=[beast(text), BOLT], theirs=[BEAR], their_hand=[BOLT, WURM]).cast(NAME)
    assert game.cast(BOLT, THEM).next_turn().castable() == castable
