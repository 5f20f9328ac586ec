"""The events of compiled triggers, and how often each goes off."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast
from tests.scenario import BEAR, DRAKE, OGRE, THEM, WURM, duel

DEED = "Deed"


def deed(text, cost="{1}"):
    return compile_card(Printed(DEED, cost, "Instant", text))


def gaining(trigger, more=""):
    return beast(f"{trigger}, you gain 1 life.{more}")


def gained(game):
    return game.life()[0] - 20


@pytest.mark.parametrize(
    ("event", "text", "times"),
    [
        ("this creature becomes tapped", "Tap all creatures. Tap all creatures.", 1),
        (
            "this creature becomes untapped",
            "Untap all Beasts. Tap all Beasts. Untap all Beasts.",
            1,
        ),
        ("you draw your second card each turn", "Draw three cards.", 1),
        ("you draw your second card each turn", "Draw a card. Each opponent draws two cards.", 0),
        ("an opponent draws their second card each turn", "Each player draws two cards.", 1),
        ("you discard one or more cards", "Discard two cards at random.", 1),
        ("you discard a creature card", "Discard two cards at random.", 1),
        ("you discard a card", "Discard two cards at random.", 2),
        ("one or more cards leave your graveyard", "Exile all graveyards.", 1),
        (
            "one or more cards leave your graveyard",
            "Exile each opponent's graveyard. Mill a card.",
            0,
        ),
        (
            "a creature card is put into your graveyard from anywhere",
            "Mill two cards. Destroy all Ogres.",
            3,
        ),
        (
            "a creature card is put into your graveyard from your library",
            "Mill two cards. Destroy all Ogres.",
            2,
        ),
        ("one or more other creatures die", "Destroy all non-Beast creatures.", 1),
        (
            "a creature is put into an opponent's graveyard from the battlefield",
            "Destroy all non-Beast creatures.",
            1,
        ),
        (
            "another creature leaves the battlefield without dying",
            "Destroy all Ogres. Exile all Bears.",
            1,
        ),
        (
            "another creature leaves the battlefield without dying",
            "Create a 1/1 red Goblin creature token. Destroy it.",
            0,
        ),
        (
            "another creature is returned to its owner's hand",
            "Create a 1/1 red Goblin creature token. Return it to its owner's hand.",
            1,
        ),
        ("one or more tokens you control enter", "Create two 1/1 red Goblin creature tokens.", 1),
        ("you create or sacrifice a token", "Create two Food tokens. Sacrifice them.", 4),
        (
            "one or more +1/+1 counters are put on this creature",
            "Put two +1/+1 counters on each creature.",
            1,
        ),
        ("a +1/+1 counter is put on this creature", "Put two +1/+1 counters on each creature.", 2),
        (
            "you put one or more -1/-1 counters on a creature",
            "Put a +1/+1 counter on each creature.",
            0,
        ),
        (
            "an opponent loses life",
            "Each opponent loses 2 life. Deed deals 1 damage to each opponent.",
            2,
        ),
        (
            "an opponent loses life for the first time each turn",
            "Each opponent loses 2 life. Each opponent loses 2 life.",
            1,
        ),
        ("an opponent loses life during an opponent's turn", "Each opponent loses 2 life.", 0),
        (
            "a source you control deals noncombat damage to an opponent",
            "Deed deals 1 damage to each opponent.",
            1,
        ),
        (
            "a source you control deals 3 or more damage to a creature",
            "Deed deals 2 damage to each Ogre. Deed deals 3 damage to each Bear.",
            1,
        ),
        (
            "you search your library",
            "Search your library for a Wurm card, put it into your hand, then shuffle.",
            1,
        ),
        (
            "you search your library",
            "Search target opponent's library for a Wurm card and exile it.",
            0,
        ),
        ("you scry", "Scry 2. Surveil 1.", 1),
        ("you scry or surveil", "Scry 2. Surveil 1.", 2),
        ("a creature you control explores", "Target Ogre you control explores.", 1),
        (
            "a land you control enters tapped",
            "Put a land card from your hand onto the battlefield tapped.",
            1,
        ),
        (
            "a land you control enters tapped",
            "Put a land card from your hand onto the battlefield.",
            0,
        ),
        (
            "an opponent is dealt damage by an instant spell you control",
            "Deed deals 2 damage to each opponent.",
            1,
        ),
        (
            "a creature enters from your graveyard",
            "Return all Wurm cards from your graveyard to the battlefield. Amass Orcs 1.",
            2,
        ),
        ("one or more cards are put into exile", "Exile all graveyards.", 1),
        (
            "you sacrifice one or more other creatures",
            "Amass Orcs 1. Sacrifice all non-Beast creatures you control.",
            1,
        ),
        ("you commit a crime", "Tap target Bear.", 1),
        ("you cast a spell that targets a creature you control", "Tap target Ogre.", 1),
        ("you cast a spell that targets a creature you control", "Tap target Bear.", 0),
        ("you cast a spell from anywhere other than your hand", "Draw a card.", 0),
        (
            "an opponent draws a card except the first one they draw in each of their draw steps",
            "Each player draws a card.",
            1,
        ),
    ],
)
def test_how_often_an_event_triggers(event, text, times):
    game = duel(
        mine=[gaining(f"Whenever {event}"), OGRE],
        theirs=[BEAR],
        hand=[deed(text), DRAKE, "Forest"],
        graveyard=[WURM, WURM],
        their_graveyard=[WURM],
    )
    assert gained(game.answering_anything().cast(DEED)) == times


@pytest.mark.parametrize(
    ("event", "attackers", "times"),
    [
        ("one or more creatures you control attack", [OGRE, BEAR], 1),
        ("one or more creatures you control deal combat damage to a player", [OGRE, BEAR], 1),
        ("you attack with one or more creatures with flying", [OGRE, BEAR], 0),
        ("you attack with two or more creatures", [OGRE], 0),
        ("you attack with two or more creatures", [OGRE, BEAR], 1),
        ("you attack a player", [OGRE, BEAR], 1),
        ("this creature and at least two other creatures attack", [NAME, OGRE], 0),
        ("this creature and at least two other creatures attack", [NAME, OGRE, BEAR], 1),
        ("this creature attacks while you control a Drake", [NAME], 0),
        ("this creature attacks while you control an Ogre", [NAME], 1),
        ("this creature enters or deals combat damage to a player", [NAME], 1),
        ("a source you control deals noncombat damage to an opponent", [NAME], 0),
    ],
)
def test_how_often_an_attack_triggers(event, attackers, times):
    game = duel(mine=[gaining(f"Whenever {event}"), OGRE, BEAR])
    assert gained(game.attack(*attackers).resolve()) == times


@pytest.mark.parametrize(
    ("trigger", "more", "gains"),
    [
        ("Whenever you cast your second spell each turn", "", [0, 1, 1]),
        ("Whenever you expend 4", "", [0, 1, 1]),
        ("Whenever you cast a spell", " This ability triggers only once each turn.", [1, 1, 1]),
    ],
)
def test_spells_are_counted_through_the_turn(trigger, more, gains):
    game = duel(mine=[gaining(trigger, more)], hand=[BEAR, OGRE, DRAKE])
    assert [gained(game.cast(card)) for card in (BEAR, OGRE, DRAKE)] == gains


def test_what_may_be_done_once_is_offered_until_it_is_done():
    card = beast("Whenever you cast a spell, you may gain 1 life. Do this only once each turn.")
    game = duel(mine=[card], hand=[BEAR, OGRE, DRAKE])
    assert gained(game.cast(BEAR, "no").cast(OGRE, "yes").cast(DRAKE)) == 1


def test_a_batch_knows_its_members_and_its_size():
    text = "Whenever one or more creatures you control attack, they get +1/+0 until end of turn."
    assert duel(mine=[beast(text), OGRE, BEAR]).attack(OGRE, BEAR).life() == [20, 14]
    card = beast("Whenever you discard one or more cards, you gain that much life.")
    assert (
        gained(
            duel(mine=[card], hand=[deed("Discard two cards at random."), OGRE, BEAR]).cast(DEED)
        )
        == 2
    )


def test_a_discarded_card_can_be_moved_on():
    card = beast("Whenever you discard a card, exile that card from your graveyard.")
    assert duel(mine=[card], hand=[deed("Discard a card."), OGRE]).cast(DEED).exile() == [OGRE]


def test_a_cast_trigger_resolves_before_its_spell():
    card = beast("When you cast this spell, you gain X life.", cost="{X}")
    game = duel(hand=[card]).put_on_stack(NAME, "3").resolve_top()
    assert (gained(game), game.board()) == (3, [])


def test_a_graveyard_trigger_works_only_there():
    card = beast(
        "Whenever a land you control enters, return this card from your graveyard to your hand."
    )
    assert duel(graveyard=[card], hand=["Forest"]).play_land("Forest").hand() == [NAME]
    assert duel(mine=[card], hand=["Forest"]).play_land("Forest").hand() == []


@pytest.mark.parametrize(
    ("zone", "text"),
    [("mine", "Destroy all creatures."), ("hand", "Discard a card."), ("library", "Mill a card.")],
)
def test_a_card_sees_itself_arrive_from_anywhere(zone, text):
    zones = {"hand": [deed(text)], "mine": [], "library": []}
    zones[zone].append(beast("When this card is put into a graveyard from anywhere, exile it."))
    assert duel(**zones).cast(DEED).exile() == [NAME]


def test_a_state_trigger_goes_off_as_soon_as_it_holds():
    card = beast("When you control no Ogres, sacrifice this creature.")
    game = duel(mine=[card, OGRE], their_hand=["Shock"])
    assert NAME in game.board()
    assert game.cast("Shock", OGRE, by=THEM).board() == []


def test_a_main_phase_begins_twice_in_your_turn():
    game = duel(mine=[gaining("At the beginning of your second main phase")])
    assert gained(game.next_turn()) == 1
    assert gained(game.next_turn()) == 1


def test_x_of_monstrosity_is_known_to_the_trigger():
    card = beast("{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life.")
    assert gained(duel(mine=[card]).activate(NAME, "4")) == 4


@pytest.mark.parametrize(
    "text",
    [
        "Whenever an opponent discards one or more cards, draw a card.",
        "Whenever this creature attacks, return this card from your graveyard to your hand.",
        "Whenever you draw a card, you gain 1 life. Do this only once each turn.",
        "When this creature dies, you gain X life.",
    ],
)
def test_it_refuses_what_it_would_get_wrong(text):
    with pytest.raises(Unplayable):
        beast(text)


def test_a_mode_is_chosen_once_even_by_triggers_that_wait_together():
    card = beast(
        "Whenever another creature enters, choose one that hasn't been chosen this turn —\n"
        "• You gain 1 life.\n• You gain 4 life."
    )
    tokens = deed("Create three 1/1 red Goblin creature tokens.")
    game = duel(mine=[card], hand=[tokens, BEAR]).answering_anything()
    assert gained(game.cast(DEED)) == 5
    assert gained(game.next_turn().next_turn().cast(BEAR)) > 5


@pytest.mark.parametrize(("holder", "times"), [("their_hand", 1), ("hand", 0)])
def test_a_discard_knows_whether_an_opponent_caused_it(holder, times):
    card = gaining("When a spell or ability an opponent controls causes you to discard this card")
    zones = {"hand": [card], "their_hand": []}
    zones[holder].append(deed("Each player discards a card."))
    assert gained(duel(**zones).cast(DEED, by=THEM if times else None)) == times


def test_a_copy_triggers_as_its_original_does():
    card = gaining("Whenever you cast or copy an instant spell")
    game = duel(mine=[card], hand=["Shock", deed("Copy target spell.")]).answering_anything()
    assert gained(game.put_on_stack("Shock", THEM).cast(DEED)) == 3


def test_a_suspended_card_sees_its_counters_go():
    card = beast(
        "Suspend 3—{1}\n"
        "Whenever a time counter is removed from this card while it's exiled, you gain 1 life."
    )
    game = duel(hand=[card]).activate(NAME)
    assert gained(game.next_turn().next_turn()) == 1
