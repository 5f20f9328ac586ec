"""Mechanics and wordings of cards that are made for several players."""

import pytest

from hydra_env.cards.describe import describe
from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, FILLER, OGRE, THEM, WURM, duel, player, setup


def enchantment(text):
    return permanent("Enchantment", text)


def cast(card, *answers, **position):
    return duel(hand=[card], **position).cast(NAME, *answers)


def table(card, *others, **mine):
    return setup(player(hand=[card], lands="RR", **mine), *others)


@pytest.mark.parametrize(("words", "life"), [("blocks a creature", 22), ("blocks", 21)])
def test_a_blocker_of_two_triggers_for_each_creature(words, life):
    wall = beast(
        "This creature can block any number of creatures.\n"
        f"Whenever this creature {words}, you gain 1 life."
    )
    game = duel(mine=[BEAR, OGRE], theirs=[wall]).declare_attackers(BEAR, OGRE)
    game.declare_blockers((NAME, BEAR), (NAME, OGRE)).resolve()
    assert game.life()[1] == life


def test_radiation_mills_and_wears_off():
    card = spell("Target player gets two rad counters.\nEach opponent gets a rad counter.")
    game = table(card, player(library=[FILLER, BEAR, "Forest", OGRE, WURM, BEAR, BEAR]))
    game.cast(NAME, THEM).next_turn().resolve()
    assert (len(game.graveyard(THEM)), game.life()[1]) == (3, 18)
    assert game.unwrapped.state.players[1].memory.count("RAD") == 1


def test_each_opponent_faces_a_villainous_choice():
    card = spell(
        "Each opponent faces a villainous choice — That player loses 3 life, or you gain 1 life."
    )
    game = table(card, player(), player()).put_on_stack(NAME).play("pass", "pass", "pass")
    for seat in (1, 2):
        assert game.player == seat
        game.apply(game.legal_actions()[seat - 1])
    assert game.resolve().life() == [21, 17, 20]


@pytest.mark.parametrize(
    ("test", "left"),
    [
        ("with total mana value 5 or less", [BEAR, OGRE]),
        ("with different mana values", [OGRE, WURM]),
    ],
)
def test_choices_go_together(test, left):
    card = spell(f"Return any number of creature cards {test} from your graveyard to your hand.")
    game = table(card, player(), graveyard=[BEAR, BEAR, OGRE, WURM]).put_on_stack(NAME)
    game.play("pass", "pass").play(f"choose {BEAR}")
    assert sorted(game.clone().offered()) == sorted(["pass", *left])


def test_each_player_keeps_a_total():
    card = spell(
        "Each player chooses any number of creatures they control with total power 2 or less,"
        " then sacrifices all other creatures they control."
    )
    game = cast(card, BEAR, OGRE, mine=[BEAR, WURM], theirs=[OGRE, BEAR])
    assert (game.board(), game.board(THEM)) == ([BEAR], [OGRE])


def test_an_attack_is_sent_elsewhere():
    card = spell(
        "You may reselect which player or permanent target attacking creature is attacking."
    )
    game = setup(player(BEAR), player(hand=[card], lands="U"), player())
    game.declare_attackers((BEAR, THEM)).give_priority(THEM).cast(NAME, BEAR, "player_2").end_turn()
    assert game.life() == [20, 20, 18]


@pytest.mark.parametrize(("keyword", "paid"), [("casualty 2", [BEAR]), ("conspire", [BEAR, OGRE])])
def test_a_granted_cost_copies_the_spell(keyword, paid):
    giver = enchantment(f"Each instant spell you cast has {keyword}.")
    gain = spell("You gain 3 life.", "{R/G}", name="Gain")
    game = duel(mine=[giver, BEAR, OGRE], hand=[gain])
    assert game.clone().cast("Gain", "no").life()[0] == 23
    assert game.cast("Gain", "yes", *paid[:1]).life()[0] == 26


def test_granted_demonstrate():
    gain = spell("You gain 3 life.", name="Gain")
    game = duel(mine=[enchantment("Instant spells you cast have demonstrate.")], hand=[gain])
    assert game.cast("Gain", "yes").life() == [26, 23]


@pytest.mark.parametrize(("own", "power"), [("", 3), ("Unleash", 4)])
def test_a_keyword_of_entering_is_granted(own, power):
    dog = beast(own, name="Dog")
    game = duel(mine=[enchantment("Creatures you control have unleash.")], hand=[dog])
    assert game.cast("Dog", *["yes"] * (power - 2)).stats("Dog")[0] == power


def test_granted_riot_and_bloodthirst():
    giver = enchantment(
        "Nontoken creatures you control have riot.\nCreatures you control have bloodthirst 2."
    )
    game = (
        duel(mine=[giver], hand=[BOLT, BEAR])
        .cast(BOLT, THEM)
        .put_on_stack(BEAR)
        .play("pass", "pass")
    )
    game.apply(game.legal_actions()[1])
    assert (game.stats(BEAR), game.keywords(BEAR)) == ((4, 4), {"haste"})


def test_base_stats_leave_out_modifiers_and_return():
    lord = enchantment("Creatures you control with base power and toughness 2/2 have flying.")
    shrink = spell(
        "Target creature has base power and toughness 1/1 until end of turn.", name="Shrink"
    )
    game = duel(mine=[lord, BEAR], hand=["Giant Growth", shrink]).cast("Giant Growth", BEAR)
    assert game.keywords(BEAR) == {"flying"}
    assert not game.cast("Shrink", BEAR).keywords(BEAR)
    assert game.next_turn().keywords(BEAR) == {"flying"}


def test_a_bonus_counts_base_stats():
    lord = enchantment("Creatures you control with base power 2 get +1/+1.")
    assert duel(mine=[lord, BEAR]).stats(BEAR) == (3, 3)


def test_a_copy_of_a_spell_with_exceptions():
    maker = enchantment(
        "Whenever you cast a creature spell, copy it, except the copy isn't legendary."
    )
    legend = beast("", line="Legendary Creature — Time Lord", name="Hero")
    game = duel(mine=[maker], hand=[legend]).cast("Hero")
    assert (game.board().count("Hero"), legend.subtypes) == (2, ("Time Lord",))


def test_granted_escape_leaves_the_sacrifice_alone():
    giver = enchantment(
        "Each instant card in your graveyard has escape. The escape cost is equal to the card's"
        " mana cost plus exile two other cards from your graveyard."
    )
    feast = spell(
        "As an additional cost to cast this spell, sacrifice a creature.\n"
        "You gain life equal to the sacrificed creature's power.",
        name="Feast",
    )
    game = setup(player(giver, BEAR, lands="R", graveyard=[feast, WURM, OGRE]), player())
    game.answering_anything().cast("Feast from graveyard")
    assert (game.life()[0], sorted(game.exile())) == (22, sorted([WURM, OGRE]))


@pytest.mark.parametrize(
    ("text", "life"),
    [
        (
            (
                "Whenever damage is dealt to one of the chosen players, the other chosen player"
                " also loses that much life."
            ),
            [17, 17],
        ),
        (
            (
                "If a source controlled by one of the chosen players would deal damage to the other"
                " chosen player or a permanent that player controls, that source deals double that"
                " damage to that player or permanent instead."
            ),
            [20, 14],
        ),
    ],
)
def test_two_chosen_players(text, life):
    card = enchantment(f"As this enchantment enters, choose two players.\n{text}")
    game = duel(hand=[card, BOLT]).answering_anything().cast(NAME)
    assert game.cast(BOLT, THEM).life() == life


def test_players_take_sides():
    card = enchantment(
        "As this enchantment enters, each player chooses sun or moon.\n"
        "Creatures controlled by players who chose sun get +1/+0.\n"
        "Creatures controlled by players who chose moon get +0/+1."
    )
    game = duel(hand=[card], mine=[BEAR], theirs=[OGRE]).put_on_stack(NAME).play("pass", "pass")
    for side in (0, 1):
        game.apply(game.legal_actions()[side])
    assert (game.stats(BEAR), game.stats(OGRE)) == ((3, 2), (2, 3))


def test_a_permission_lasts_until_the_next_card():
    card = permanent(
        "Artifact",
        "{0}: Exile the top card of your library. You may play that card until you exile another"
        " card with this artifact.",
    )
    game = setup(player(card, lands="GGRR", library=[BEAR, OGRE]), player()).activate(NAME)
    assert game.castable() == {f"{BEAR} from exile"}
    assert game.activate(NAME).activate(NAME).castable() == {f"{OGRE} from exile"}


def test_playing_from_exile_and_for_free():
    card = spell(
        "Exile the top two cards of your library. Until end of turn, you may play those cards."
        " If you control an enchantment, you may play cards this way without paying their mana"
        " costs."
    )
    patron = permanent(
        "Enchantment", "Whenever you play a card from exile, you gain 1 life.", name="Patron"
    )
    game = setup(player(patron, hand=[card], lands="R", library=[WURM, "Forest"]), player()).cast(
        NAME
    )
    game.cast(f"{WURM} from exile for free").play("play Forest from exile")
    assert game.resolve().life()[0] == 22


def test_entering_as_one_of_two_exiled_cards():
    card = beast(
        "As this creature enters, you may exile two creature cards from graveyards. If you do,"
        " it enters as a copy of one of those cards with a number of additional +1/+1 counters"
        " on it equal to the power of the other card."
    )
    game = table(card, player(graveyard=[WURM]), graveyard=[BEAR]).cast(NAME, "yes", BEAR, BEAR)
    assert game.stats(BEAR) == (8, 8)


def test_as_many_targets_as_were_discarded():
    card = beast(
        "When this creature enters, you may discard one or more land cards. When you do, tap up"
        " to that many target creatures."
    )
    game = duel(hand=[card, "Forest"], theirs=[BEAR, OGRE]).cast(NAME, "Forest", BEAR)
    assert (game.is_tapped(BEAR), game.is_tapped(OGRE)) == (True, False)


def test_a_suspended_card_hurries():
    card = beast(
        "Suspend 1—{R}\nSacrifice a creature: Remove a time counter from this card. Activate"
        " only if this card is suspended.",
        "{50}",
    )
    game = (
        duel(hand=[card], mine=[BEAR]).activate(NAME).activate(NAME, f"{NAME} from exile for free")
    )
    assert game.board() == [NAME]


def test_a_process_is_repeated_at_will():
    card = spell(
        "As many times as you choose, you may exile the top card of your library. You gain life"
        " equal to the total mana value of the cards exiled this way."
    )
    game = table(card, player(), library=[BEAR, OGRE, WURM]).cast(NAME, "yes", "yes", "no")
    assert game.life()[0] == 25


def test_it_attacks_each_player_once_and_is_exerted_once():
    card = beast(
        "If this creature hasn't been exerted this turn, you may exert it as it attacks. When"
        " you do, untap it and after this phase, there is an additional combat phase.\n"
        "This creature can't attack a player it has already attacked this turn."
    )
    game = setup(player(card), player(), player()).declare_attackers((NAME, THEM)).resolve("yes")
    assert game.declare_attackers((NAME, "player_2")).end_turn().life() == [20, 18, 18]


def test_a_vote_to_planeswalk_does_nothing():
    card = spell(
        "Starting with you, each player votes for planeswalk or chaos. If planeswalk gets more"
        " votes, planeswalk. If chaos gets more votes or the vote is tied, chaos ensues."
    )
    assert "without planes" in describe(card)


@pytest.mark.parametrize(
    "text",
    [
        "When this creature enters, if mana from a Treasure was spent to cast it, draw a card.",
        "Each instant spell you cast has replicate {1}.",
        "Spells your opponents cast have conspire.",
        "{T}: Copy target creature spell, except it isn't legendary if the spell is legendary.",
        "You can't play lands or cast spells from your hand.",
    ],
)
def test_it_refuses_what_it_would_get_wrong(text):
    with pytest.raises(Unplayable):
        beast(text)
