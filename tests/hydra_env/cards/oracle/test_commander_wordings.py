"""The command zone, what mana does for a spell, and what several players do together."""

import pytest

from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.hydra_env.cards.oracle.test_shared_choices import ISAMARU, KRENKO, commander_game
from tests.scenario import BEAR, BOLT, COURSER, DRAKE, FILLER, OGRE, THEM, WURM, duel, player, setup

CASTS = "the number of times it's been cast from the command zone this game"


def led_by(card, *permanents, **seat):
    return setup(player(*permanents, general=card, **seat), {"general": KRENKO}, preset="commander")


def test_mana_brings_counters_to_your_commander():
    text = "{T}: Add {W}. If you spend this mana to cast your commander, it enters with a number"
    card = permanent("Land", f"{text} of additional +1/+1 counters on it equal to {CASTS}.")
    assert commander_game(card).cast(ISAMARU).stats(ISAMARU) == (3, 3)


@pytest.mark.parametrize("is_cast", [False, True])
def test_eminence_works_in_both_zones(is_cast):
    text = "Whenever you cast an instant spell, if this creature is in the command zone or on the"
    card = beast(f"{text} battlefield, you gain 3 life.", line="Legendary Creature — Beast")
    game = led_by(card, hand=[BOLT], lands="RR")
    before = game.life()[0]
    if is_cast:
        game.cast(NAME)
    assert game.cast(BOLT, THEM).life()[0] == before + 3


def test_commander_ninjutsu():
    card = beast("Commander ninjutsu {U}", cost="{5}", line="Legendary Creature — Ninja")
    game = led_by(card, BEAR, lands="U").declare_attackers(BEAR).pass_until("declare blockers")
    game.activate(NAME)
    assert (game.board(), game.hand()) == ([NAME], [BEAR])


def test_a_commander_is_cast_for_nothing():
    text = "{T}: You may cast your commander from the command zone without paying its mana cost."
    game = commander_game(permanent("Artifact", text)).activate(NAME, f"{ISAMARU} for free")
    assert ISAMARU in game.board()


def test_life_for_the_colours_of_your_commander():
    text = "Pay life equal to the number of colors in your commanders' color identity: Draw a card."
    card = permanent("Land", text)
    game = commander_game(card, library=[FILLER], life=9).activate(NAME)
    assert game.life()[0] == 8
    assert not duel(mine=[card]).can(f"activate {NAME}")


def test_a_static_ability_works_while_its_card_is_in_the_graveyard():
    text = "As long as this card is in your graveyard and you control a Mountain, creatures you"
    card = beast(f"{text} control have flying.")
    game = duel(mine=[card, BEAR], theirs=[OGRE], hand=[BOLT, "Raise Dead"])
    assert not game.keywords(BEAR)
    game.cast(BOLT, NAME)
    assert (game.keywords(BEAR), game.keywords(OGRE)) == ({"flying"}, set())
    assert not game.cast("Raise Dead").keywords(BEAR)


def test_mana_gives_haste():
    text = "{T}: Add {R}. If that mana is spent on a creature spell, it gains haste until end of"
    game = duel(mine=[permanent("Land", f"{text} turn.")], hand=["Goblin Piker"], lands="G")
    assert game.cast("Goblin Piker").keywords("Goblin Piker") == {"haste"}
    assert not game.next_turn().keywords("Goblin Piker")


def test_creatures_that_convoked_are_counted():
    text = "Convoke\nThis creature enters with a +1/+1 counter on it for each creature that"
    game = duel(hand=[beast(f"{text} convoked it.", "{2}")], mine=[BEAR, OGRE], lands="")
    assert game.answering_anything().cast(NAME).stats(NAME) == (4, 4)


@pytest.mark.parametrize(
    "text",
    [
        "Whenever you cast a spell with {X} in its mana cost, you gain X life.",
        (
            "When this artifact enters, when you next cast a spell with {X} in its mana cost this"
            " turn, you gain X life."
        ),
    ],
)
def test_x_is_that_of_the_spell(text):
    burn = spell("Burn deals X damage to each opponent.", "{X}", name="Burn")
    game = duel(hand=[permanent("Artifact", text), burn]).cast(NAME)
    assert game.cast("Burn", "number 3").life() == [23, 17]


def test_a_card_gains_suspend():
    text = "Exile target creature and put two time counters on it. If it doesn't have suspend, it"
    game = duel(hand=[spell(f"{text} gains suspend.")], mine=[BEAR]).cast(NAME)
    assert not game.next_turn().next_turn().next_turn().board()
    assert game.next_turn(f"{BEAR} from exile for free").keywords(BEAR) == {"haste"}


def test_join_forces():
    text = "Starting with you, each player may pay any amount of mana. Each player draws X cards,"
    game = duel(hand=[spell(f"{text} where X is the total amount of mana paid this way.")])
    assert game.cast(NAME, "number 2", "number 1").hand_sizes() == [3, 3]


def test_each_attacker_of_the_cursed_does_the_same():
    text = "Enchant player\nWhenever enchanted player is attacked, you gain 2 life. Each opponent"
    card = permanent("Enchantment — Aura Curse", f"{text} attacking that player does the same.")
    cards = {"library": [FILLER]}
    game = setup(player(hand=[card], lands="W"), player(BEAR, **cards), cards, life=20)
    before = game.cast(NAME, "player_2").life()
    after = game.next_turn().attack(BEAR).life()
    assert [new - old for new, old in zip(after, before, strict=True)] == [2, 2, -2]


def test_both_sacrifice_and_both_draw():
    text = "Choose an opponent. You and that player each sacrifice a creature. Each player who"
    card = spell(f"{text} sacrificed a creature this way draws two cards.")
    assert duel(hand=[card], mine=[BEAR], theirs=[OGRE]).cast(NAME).hand_sizes() == [2, 2]
    assert duel(hand=[card], mine=[BEAR]).cast(NAME).hand_sizes() == [2, 0]


def test_only_the_next_turn_has_no_combat():
    card = spell("Target opponent skips all combat phases of their next turn.")
    game = duel(hand=[card], mine=[BEAR], theirs=[OGRE]).cast(NAME)
    assert not game.next_turn().legal_attackers()
    assert game.next_turn().legal_attackers() == {BEAR}
    assert game.next_turn().legal_attackers() == {OGRE}


def test_two_players_trade_their_creatures():
    text = "You and target opponent each gain control of all creatures the other controls until"
    game = duel(hand=[spell(f"{text} end of turn.")], mine=[BEAR], theirs=[OGRE]).cast(NAME)
    assert (game.board(), game.board(THEM)) == ([OGRE], [BEAR])
    assert game.next_turn().board() == [BEAR]


def test_a_token_is_one_of_those_creatures():
    text = "Exile two target creatures. For each of those creatures, its controller draws a card."
    maker = spell("Create a 1/1 red Goblin creature token.", name="Maker")
    game = duel(hand=[spell(text), maker], theirs=[OGRE]).cast("Maker").answering_anything()
    assert game.cast(NAME).hand_sizes() == [1, 1]


def test_nothing_may_be_played_if_nothing_is_exiled():
    text = "Whenever you cast an instant spell, you may exile the top card of your library. Until"
    card = beast(f"{text} end of turn, you may play that card.")
    game = duel(mine=[card], hand=[BOLT], library=[DRAKE])
    assert not game.clone().cast(BOLT, THEM, "no").castable()
    assert game.cast(BOLT, THEM, "yes").castable() == {f"{DRAKE} from exile"}


def test_one_of_two_dice_is_chosen():
    text = "Roll two d4 and choose one result. You gain life equal to that result. Then each"
    game = duel(hand=[spell(f"{text} opponent loses life equal to the other result.")])
    game.put_on_stack(NAME).pass_until(lambda _: "mode 1" in game.moves())
    one, other = (game.clone().play(move).resolve().life() for move in game.moves())
    assert (one[0] - 20, 20 - one[1]) == (20 - other[1], other[0] - 20)


def test_odd_or_even():
    text = "Choose odd or even. Destroy each creature with mana value of the chosen quality."
    game = duel(hand=[spell(text)], mine=[BEAR, OGRE, WURM]).put_on_stack(NAME)
    game.pass_until(lambda _: "mode 1" in game.moves())
    boards = [game.clone().play(move).resolve().board() for move in game.moves()]
    assert boards == [[BEAR, WURM], [OGRE]]


@pytest.mark.parametrize(("mode", "left"), [("mode 1", [WURM]), ("mode 2", [COURSER])])
def test_a_negative_power_is_odd_or_even(mode, left):
    text = "Choose odd or even. Destroy each creature with power of the chosen quality."
    card = spell(f"All creatures get -8/-0 until end of turn. {text}")
    assert duel(hand=[card], mine=[COURSER, WURM]).cast(NAME, mode).board() == left


def test_friends_and_foes():
    text = "For each player, choose friend or foe. Each friend draws a card. Each foe loses 2 life."
    game = duel(hand=[spell(text)]).cast(NAME, "mode 1", "mode 2")
    assert (game.hand_sizes(), game.life()) == ([1, 0], [20, 18])


def test_each_opponent_chooses_a_word():
    text = "Each opponent chooses fame or fortune. For each player who chose fame, you gain 1 life."
    card = spell(f"{text} For each player who chose fortune, that player loses 2 life.")
    game = setup(player(hand=[card], lands="W"), player(), player(), player())
    game.cast(NAME, "mode 1", "mode 2", "mode 1")
    assert game.life() == [22, 20, 18, 20]


def test_a_player_loses_the_game():
    card = beast("Whenever a player loses the game, put five +1/+1 counters on this creature.")
    game = setup(player(card, hand=[BOLT], lands="R"), player(life=3), player())
    assert game.cast(BOLT, THEM).stats(NAME) == (7, 7)


def test_both_do_both():
    card = spell("You and target opponent each draw a card and lose 1 life.")
    assert duel(hand=[card]).cast(NAME).life() == [19, 19]


def test_extra_turns_are_skipped():
    card = beast("If a player would begin an extra turn, that player skips that turn instead.")
    more = spell("Take an extra turn after this one.", name="More")
    assert duel(mine=[card], hand=[more]).cast("More").next_turn().active_player() == THEM


def test_a_target_for_each_kick():
    text = "Multikicker {1}\nChoose any target, then choose another target for each time this spell"
    card = spell(f"{text} was kicked. Novelty deals 2 damage to each of them.")
    game = duel(hand=[card], theirs=[OGRE, BEAR]).cast(NAME, "yes", "no", OGRE, THEM)
    assert (game.board(THEM), game.life()) == ([BEAR], [20, 18])


def test_mana_scries_for_each_cast_of_your_commander():
    text = "{T}: Add {W}. When you spend this mana to cast your commander, you gain X life, where X"
    game = commander_game(permanent("Land", f"{text} is {CASTS}."), life=9)
    assert game.cast(ISAMARU).life()[0] == 10
