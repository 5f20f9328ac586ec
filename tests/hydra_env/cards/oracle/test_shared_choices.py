"""Choices that go round the table, counters that move in groups, and the command zone."""

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, DRAKE, FILLER, OGRE, THEM, WURM, duel, player, setup

ISAMARU, KRENKO = "Isamaru, Hound of Konda", "Krenko, Mob Boss"
GROWN = "This creature enters with three +1/+1 counters on it.\n"
OFFER = "Each player may put two +1/+1 counters on a creature they control. "


def commander_game(*permanents, **seat):
    me = player(*permanents, general=ISAMARU, **seat)
    return setup(me, {"general": KRENKO}, preset="commander")


def test_only_your_commander_comes_to_your_hand():
    card = permanent("Land", "{T}: Put your commander into your hand from the command zone.")
    game = commander_game(card).activate(NAME, "no")
    assert (game.hand(), game.hand(THEM)) == ([ISAMARU], [])


def test_each_kind_of_counter_has_its_own_condition():
    text = "Choose target commander. Put a +1/+1 counter on it if it's a creature and a -1/-1"
    card = spell(f"{text} counter on it if it's an artifact.")
    game = commander_game(hand=[card], lands="WW").cast(ISAMARU).cast(NAME)
    assert game.stats(ISAMARU) == (3, 3)


def test_counters_are_spread_over_a_group():
    text = "{1}: Move any number of +1/+1 counters from this creature onto other creatures."
    game = duel(hand=[beast(GROWN + text)], mine=[BEAR], theirs=[OGRE]).cast(NAME)
    game.activate(NAME, BEAR, OGRE, "number 2", "number 1")
    assert [game.stats(each) for each in (NAME, BEAR, OGRE)] == [(2, 2), (4, 4), (3, 3)]


def test_counters_are_gathered_from_a_group():
    card = beast(GROWN + "{1}: Move all +1/+1 counters from all creatures onto this creature.")
    growth = compile_card(
        Printed("Growth", "{1}", "Instant", "Put a +1/+1 counter on each creature.")
    )
    game = duel(hand=[card, growth], mine=[BEAR], theirs=[OGRE]).cast(NAME).cast("Growth")
    game.activate(NAME)
    assert [game.stats(each) for each in (NAME, BEAR, OGRE)] == [(8, 8), (2, 2), (2, 2)]


def test_only_those_that_got_counters_are_meant():
    card = spell(OFFER + "Tap each creature that had counters put on it this way.")
    game = duel(hand=[card], mine=[BEAR, WURM], theirs=[OGRE, DRAKE])
    game.cast(NAME, "yes", BEAR, "yes", OGRE)
    tapped = [game.is_tapped(each) for each in (BEAR, WURM, OGRE, DRAKE)]
    assert tapped == [True, False, True, False]


def test_counters_from_earlier_in_the_turn_were_not_put_on_this_way():
    card = spell(OFFER + "Tap each creature that had counters put on it this way.")
    ban = permanent("Artifact", "Creatures can't have counters put on them.", name="Ban")
    growth = spell("Put a +1/+1 counter on each creature.", name="Growth")
    game = duel(hand=[card, ban, growth], mine=[BEAR, WURM]).cast("Growth").cast("Ban")
    game.cast(NAME, "yes", BEAR, "no")
    assert (game.stats(BEAR), game.is_tapped(BEAR)) == ((3, 3), False)


@pytest.mark.parametrize(("answer", "attacks"), [("yes", False), ("no", True)])
def test_what_follows_for_a_player_who_does(answer, attacks):
    text = "If a player does, creatures that player controls can't attack you until your next turn."
    game = duel(hand=[spell(OFFER + text)], mine=[BEAR], theirs=[OGRE]).cast(NAME, "no", answer)
    assert bool(game.next_turn().legal_attackers()) == attacks


def test_a_round_starts_with_you_in_anothers_turn():
    text = "Starting with you, each player may choose a creature you don't control. Destroy each"
    me = player(hand=[spell(f"{text} permanent chosen this way.")], lands="W")
    game = setup(player(BEAR), me, player(OGRE))
    game.put_on_stack(NAME, by=1).pass_until_asked("may")
    order = []
    for _ in range(2):
        order.append(game.asked_of()[0])
        game.play("no")
    assert [*order, game.asked_of()[0]] == [1, 2, 0]
    assert game.resolve("yes", OGRE).graveyard(2) == [OGRE]


def test_votes_go_round_from_the_caster_in_another_s_turn():
    text = "Starting with you, each player votes for sun or ice. You gain 1 life for each sun vote."
    game = setup(player(), player(hand=[spell(text)], lands="W"), player())
    game.put_on_stack(NAME, by=1)
    while game.asked() == "priority":
        game.play("pass")
    order = []
    for _ in range(3):
        order.append(game.asked_of()[0])
        game.unwrapped.apply(game.unwrapped.legal_actions()[0])
    assert (order, game.life()[1]) == ([1, 2, 0], 23)


def test_each_opponent_picks_another_card():
    text = (
        "Reveal the top four cards of your library. Starting with the next opponent in turn order,"
        " each opponent chooses a different nonland card from among them. Put the chosen cards into"
        " your hand and the rest into your graveyard."
    )
    me = player(hand=[spell(text)], lands="W", library=[BEAR, OGRE, WURM, "Island"])
    game = setup(me, {}, {}).cast(NAME, BEAR, WURM)
    assert (sorted(game.hand()), sorted(game.graveyard())) == (
        sorted([BEAR, WURM]),
        sorted([OGRE, "Island", NAME]),
    )


def test_the_others_become_copies_of_the_target():
    card = spell("Each other creature becomes a copy of target creature until end of turn.")
    game = duel(hand=[card], mine=[BEAR], theirs=[WURM]).cast(NAME, WURM)
    assert game.board() == [WURM]
    assert game.next_turn().board() == [BEAR]


def test_the_player_is_targeted_before_their_cards():
    text = "Exile X target cards from target player's graveyard. For each card exiled this way,"
    card = spell(f"{text} that player loses 1 life and you gain 1 life.", "{X}")
    game = duel(hand=[card], graveyard=[DRAKE], their_graveyard=[BEAR, OGRE, WURM])
    game.cast(NAME, "number 2", "player_1", BEAR, OGRE)
    assert (game.life(), game.graveyard(THEM)) == ([22, 18], [WURM])


def test_cards_are_revealed_from_the_shuffled_library():
    card = spell(
        "Shuffle your library, then reveal cards from the top of it until you reveal a Wurm"
        " card. Exile that card and put the rest on the bottom of your library in a random order."
        " You may cast the exiled card without paying its mana cost."
    )
    game = duel(hand=[card], library=[WURM]).cast(NAME, f"cast {WURM} from exile for free")
    assert (game.board(), game.library()) == ([WURM], [FILLER] * 12)


def test_casting_and_copying_trigger_abilities_again():
    card = beast(
        "Whenever you cast or copy an instant or sorcery spell, you gain 1 life.\nIf you casting or"
        " copying an instant or sorcery spell causes a triggered ability of a permanent you control"
        " to trigger, that ability triggers an additional time."
    )
    twin = compile_card(Printed("Twin", "{1}", "Instant", "Draw a card.\nStorm"))
    game = duel(mine=[card], hand=[BOLT, twin]).cast(BOLT, "player_1")
    assert game.life() == [22, 17]
    assert game.cast("Twin").life() == [26, 17]


@pytest.mark.parametrize(("answers", "mine", "theirs"), [(["no"], 1, 0), (["yes"], 2, 1)])
def test_one_more_search_for_each_opponent_who_searches(answers, mine, theirs):
    search = "library for a Wurm card and put it onto the battlefield."
    card = spell(
        f"Search your {search} Each opponent may search their {search} For each opponent who"
        f" searches a library this way, search your {search} Then each player who searched a"
        " library this way shuffles."
    )
    game = duel(hand=[card], library=[WURM] * 3, their_library=[WURM])
    game.cast(NAME, WURM, *answers, *[WURM] * (mine + theirs - 1))
    assert (game.board(), game.board(THEM)) == ([WURM] * mine, [WURM] * theirs)


def test_equip_is_paid_for_in_either_way():
    card = permanent(
        "Artifact — Equipment", "Equipped creature gets +1/+1.\nEquip—Pay {3} or discard a card."
    )
    for seat in ({"lands": "WWW"}, {"lands": "", "hand": [OGRE]}):
        assert duel(mine=[card, BEAR], **seat).activate(NAME).stats(BEAR) == (3, 3)
    assert not duel(mine=[card, BEAR], lands="WW").can(f"activate {NAME}")


def test_a_copy_for_each_creature_sacrificed():
    card = spell(
        "As an additional cost to cast this spell, you may sacrifice one or more creatures. When"
        " you do, copy this spell for each creature sacrificed this way.\nYou gain 1 life."
    )
    game = duel(hand=[card], mine=[BEAR, OGRE])
    assert game.clone().cast(NAME, "no").life() == [21, 20]
    assert game.cast(NAME, "yes", BEAR, OGRE).life() == [23, 20]


def test_each_is_barred_while_it_has_its_counter():
    card = spell(
        "Each player puts a vow counter on a creature they control and sacrifices the rest. Each of"
        " those creatures can't attack you for as long as it has a vow counter on it."
    )
    free = compile_card(Printed("Free", "{1}", "Instant", "Remove all counters from target Ogre."))
    game = duel(hand=[card, free], mine=[BEAR, WURM], theirs=[OGRE, DRAKE]).cast(NAME, BEAR, OGRE)
    assert (game.board(), game.board(THEM)) == ([BEAR], [OGRE])
    assert game.clone().next_turn().legal_attackers() == set()
    assert game.cast("Free").next_turn().legal_attackers() == {OGRE}
