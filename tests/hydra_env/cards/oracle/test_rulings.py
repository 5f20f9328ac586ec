"""Rulings on how events combine, and on what is known of objects that enter or leave."""

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.engine.continuous import statics
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    COURSER,
    ME,
    OGRE,
    THEM,
    WURM,
    after_casting,
    duel,
    player,
    setup,
)

ONE_MORE = (
    "If one or more +1/+1 counters would be put on a creature you control,"
    " that many plus one +1/+1 counters are put on it instead."
)
BEASTS_GROW = "Each Beast you control enters with an additional +1/+1 counter on it."


def prop(text, line="Enchantment", cost="{1}", stats=()):
    return compile_card(Printed("Prop", cost, line, text, *stats))


def test_the_counters_that_a_permanent_enters_with_are_one_event():
    entering = beast("This creature enters with a +1/+1 counter on it.")
    game = after_casting(entering, mine=[prop(f"{ONE_MORE}\n{BEASTS_GROW}")])
    assert game.stats(NAME) == (5, 5)


def test_counters_that_are_chosen_as_it_enters_can_be_added_to():
    game = after_casting(beast("Unleash"), "yes", mine=[prop(ONE_MORE)])
    assert game.stats(NAME) == (4, 4)


def test_a_permanent_enters_as_what_its_choices_make_it():
    text = "You may have this creature enter as a copy of any creature on the battlefield."
    bears_grow = prop(BEASTS_GROW.replace("Beast", "Bear"))
    game = after_casting(beast(text), BEAR, mine=[bears_grow], theirs=[BEAR])
    assert game.stats(BEAR, 0) == (3, 3)


def test_what_several_creatures_deal_at_once_is_one_loss_of_life():
    watcher = prop("Whenever you lose life, draw a card.")
    text = "Each creature deals 1 damage to its controller."
    game = after_casting(spell(text), mine=[watcher, BEAR, OGRE, WURM])
    assert (game.life()[0], len(game.hand())) == (17, 1)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Create a Food token, a Clue token, and a Treasure token.", 21),
        ("For each creature you control, create a token that's a copy of that creature.", 21),
        ("Create a Food token. Create a Clue token.", 22),
    ],
)
def test_the_tokens_of_one_instruction_enter_together(text, life):
    watcher = prop("Whenever one or more tokens you control enter, you gain 1 life.")
    assert after_casting(spell(text), mine=[watcher, BEAR, OGRE]).life()[0] == life


def test_a_creature_is_no_spell_that_deals_damage():
    wall = beast("Whenever a spell deals damage to this creature, you gain 5 life.", toughness="9")
    game = duel(hand=[BOLT], mine=[wall], theirs=[BEAR]).attack(NAME, blocks=[(BEAR, NAME)])
    assert game.life()[0] == 20
    assert game.cast(BOLT, NAME).life()[0] == 25


def test_a_bestowed_aura_is_a_creature_as_soon_as_its_host_leaves():
    spirit = prop("Bestow {1}", "Enchantment Creature — Spirit", stats=("1", "1"))
    removal = spell("Destroy target creature. You gain 1 life for each creature you control.")
    game = duel(hand=[spirit, removal], mine=[BEAR]).cast("Prop with bestow", BEAR)
    assert game.cast(NAME, BEAR).life()[0] == 21


def test_what_was_attached_to_a_creature_is_known_after_it_dies():
    text = "Whenever another creature dies, destroy all Equipment attached to that creature."
    sword = {"name": prop("Equip {1}", "Artifact — Equipment"), "attached_to": BEAR}
    game = duel(hand=[BOLT], mine=[beast(text)], theirs=[BEAR, sword]).cast(BOLT, BEAR)
    assert game.graveyard(THEM) == [BEAR, "Prop"]


@pytest.mark.parametrize(("change", "power"), [("can't block", 4), ("gains flying", 2)])
def test_a_restriction_is_no_ability(change, power):
    anthem = prop("Creatures with no abilities get +2/+2.")
    when = "this turn" if "can't" in change else "until end of turn"
    game = after_casting(spell(f"Target creature {change} {when}."), BEAR, mine=[anthem, BEAR])
    assert game.stats(BEAR)[0] == power


@pytest.mark.parametrize(
    "text",
    ["Devoid", "Partner", "Cycling {2}", "As an additional cost to cast this spell, pay 2 life."],
)
def test_an_ability_that_does_nothing_on_the_battlefield_counts_until_it_is_lost(text):
    mine = [prop("Creatures with no abilities get +2/+2."), beast(text, "{G}")]
    hush = spell("Target creature loses all abilities until end of turn.", name="Hush")
    game = duel(mine=mine, hand=[hush])
    assert (game.stats(NAME), game.cast("Hush").stats(NAME)) == ((2, 2), (4, 4))


def test_an_adventure_is_no_ability():
    giant = Printed("Giant // Nap", "{G}", "Creature — Giant", "", "2", "2", layout="adventure")
    card = compile_card(giant, [Printed("Nap", "{G}", "Instant — Adventure", "Draw a card.")])
    game = duel(mine=[prop("Creatures with no abilities get +2/+2."), card])
    assert game.stats("Giant") == (4, 4)


def test_a_reduction_applies_to_a_symbol_that_is_paid_with_generic_mana():
    cheaper = prop("Creature spells you cast cost {1} less to cast.")
    zones = {"hand": [beast("", "{2/W}{2/U}")], "mine": [cheaper]}
    assert NAME not in duel(lands="RR", **zones).castable()
    assert NAME in duel(lands="RRR", **zones).cast(NAME, "colour W", "colour U").board()


def test_counters_may_be_distributed_among_no_targets():
    text = "Distribute two +1/+1 counters among up to two target creatures. Draw a card."
    game = after_casting(spell(text), "pass", theirs=[BEAR])
    assert (game.stats(BEAR), len(game.hand())) == ((2, 2), 1)


def test_counters_that_cannot_be_put_there_are_not_moved():
    text = "{1}: Move a +1/+1 counter from this creature onto target creature."
    giver = beast(f"This creature enters with two +1/+1 counters on it.\n{text}")
    bare = prop("This creature can't have counters put on it.", "Creature — Bird", stats=("1", "1"))
    game = after_casting(giver, mine=[bare, BEAR])
    assert game.activate(NAME, "Prop").stats(NAME) == (4, 4)
    assert game.activate(NAME, BEAR).stats(NAME) == (3, 3)


def test_a_spell_cast_from_an_opponents_graveyard_is_exiled_afterwards():
    text = (
        "You may cast target instant card from a graveyard without paying its mana cost."
        " If that spell would be put into a graveyard, exile it instead."
    )
    cast = f"cast {BOLT} from graveyard for free"
    game = after_casting(spell(text), BOLT, cast, "player_1", their_graveyard=[BOLT])
    assert (game.life()[1], game.exile(THEM)) == (17, [BOLT])


def test_the_first_turn_has_no_last_turn():
    text = "{1}: If no spells were cast last turn, you gain 1 life."
    game = duel(mine=[permanent("Artifact", text)])
    assert game.view(None)["turn"] == 1
    assert game.activate(NAME).life()[0] == 20
    assert game.next_turn().next_turn().activate(NAME).life()[0] == 21


def test_the_rest_are_those_that_were_not_chosen():
    text = "Return two creature cards from your graveyard to the battlefield and exile the rest."
    game = after_casting(spell(text), BEAR, OGRE, graveyard=[BEAR, OGRE, COURSER])
    assert (sorted(game.board()), game.exile()) == (sorted([BEAR, OGRE]), [COURSER])


@pytest.mark.parametrize(
    "text", ["Exile a creature card from each graveyard.", "Exile all creatures. Exile the rest."]
)
def test_an_unclear_choice_is_refused(text):
    with pytest.raises(Unplayable):
        spell(text)


@pytest.mark.parametrize(("zone", "life"), [("mine", 18), ("hand", 20)])
def test_a_card_s_ability_is_not_one_of_a_creature_on_the_battlefield(zone, life):
    mentor = prop(
        "Whenever an opponent activates an ability of a creature on the battlefield, if it isn't a"
        " mana ability, this enchantment deals 2 damage to that player."
    )
    card = beast("{R}: Draw a card." if zone == "mine" else "Cycling {R}")
    me = player(card, lands="R") if zone == "mine" else player(hand=[card], lands="R")
    assert setup(me, player(mentor)).activate(NAME).life()[0] == life


@pytest.mark.parametrize(
    ("text", "at_once", "in_response"),
    [
        ("Hexproof", True, False),
        ("You may cast spells as though they had flash.", True, True),
        ("You can't cast creature spells.", False, False),
    ],
)
def test_a_card_can_be_suspended_whenever_it_could_be_cast(text, at_once, in_response):
    hand = [beast("Suspend 2—{R}", cost="{9}"), BOLT, BOLT]
    game = setup(player(prop(text), hand=hand, lands="RR"), player())
    assert game.can(f"activate {NAME}") is at_once
    assert game.put_on_stack(BOLT, THEM).give_priority(ME).can(f"activate {NAME}") is in_response


@pytest.mark.parametrize(
    "text",
    [
        (
            "If this creature would be put into a graveyard from anywhere, reveal it and shuffle"
            " it into its owner's library instead."
        ),
        (
            "If a spell or ability an opponent controls causes you to discard this card, put it"
            " onto the battlefield instead of putting it into your graveyard."
        ),
    ],
)
def test_a_card_that_goes_elsewhere_was_still_discarded(text):
    syphon = prop(
        "Each other player discards a card. You draw a card for each card discarded this way.",
        "Sorcery",
    )
    me = player(hand=[syphon], lands="R", library=[OGRE, WURM])
    assert setup(me, player(hand=[beast(text)])).cast("Prop").hand() == [OGRE]


def test_nothing_was_controlled_as_a_copy_was_cast():
    prayer = spell(
        "Draw a card. If you controlled an Ogre as you cast this spell, you gain 4 life."
    )
    twin = prop("Copy target instant or sorcery spell.", "Instant")
    game = setup(player(OGRE, hand=[prayer, twin], lands="RR"), player())
    assert game.put_on_stack(NAME).cast("Prop").life()[0] == 24


def test_a_land_whose_mana_is_settled_is_no_longer_a_source_of_statics():
    orchard = permanent(
        "Land", "{T}: Add one mana of any color that a land an opponent controls could produce."
    )
    flare = prop("Whenever a player taps a land for mana, that player adds an additional {G}.")
    state = setup(player(orchard, flare), player(lands="R")).unwrapped.state
    assert [each.card.name for each in statics.sources(state)] == ["Prop"]


def test_if_it_is_asked_of_each_exiled_card():
    text = (
        "{1}: Exile a card from your hand face down.\nWhen this creature dies, turn the exiled"
        " card face up. If it's a creature card, put it onto the battlefield under your control."
    )
    game = duel(mine=[beast(text)], hand=[OGRE, "Bonesplitter", BOLT])
    game.activate(NAME, OGRE).activate(NAME, "Bonesplitter").cast(BOLT, NAME)
    assert (game.board(), game.exile()) == ([OGRE], ["Bonesplitter"])


@pytest.mark.parametrize(
    ("second", "stats"), [("creature", [(2, 2), (4, 4)]), ("Bear", [(4, 4), (2, 2)])]
)
def test_all_the_targets_that_are_one_creature_change_or_none_does(second, stats):
    text = "{1}: Change the target of target spell that targets only a single creature to Novelty."
    pump = "Target {} gets +1/+1 until end of turn."
    twice = spell(f"{pump.format('creature')}\n{pump.format(second)}", name="Twice")
    game = duel(mine=[BEAR, beast(text)], hand=[twice]).put_on_stack("Twice", BEAR, BEAR)
    game.activate(NAME)
    assert [game.stats(BEAR), game.stats(NAME)] == stats


def test_an_ability_is_an_opponents_though_its_source_has_changed_hands():
    rod = prop("{T}: Destroy target creature.", "Artifact")
    text = (
        "Creatures you control can't be the targets of spells or abilities your opponents control."
    )
    theft = spell("Gain control of target artifact.", name="Theft")
    game = duel(mine=[rod], theirs=[BEAR], their_hand=[beast(f"Flash\n{text}"), theft])
    game.play("activate Prop", f"target {BEAR}").put_on_stack(NAME, by=THEM).resolve_top()
    assert BEAR in game.cast("Theft", by=THEM).board(THEM)


def test_a_win_ends_the_game_for_those_who_cannot_lose():
    keeper = prop("You can't win the game and your opponents can't lose the game.")
    winner = player(hand=[spell("You win the game.")], lands="W")
    game = setup(winner, player(), player(keeper), players=3).cast(NAME)
    assert game.winners() == [0]


@pytest.mark.parametrize(("words", "grown"), [("it", BEAR), ("enchanted creature", OGRE)])
def test_a_trigger_follows_a_moved_aura_only_if_it_says_enchanted(words, grown):
    text = f"Whenever enchanted creature attacks, put a +1/+1 counter on {words}."
    aura = prop(f"Enchant creature\n{text}", "Enchantment — Aura")
    mover = spell("Attach target Aura to target creature.")
    game = duel(mine=[BEAR, OGRE], hand=[aura, mover]).cast("Prop", BEAR)
    game.declare_attackers(BEAR).cast(NAME, OGRE)
    assert [name for name in (BEAR, OGRE) if game.stats(name) == (3, 3)] == [grown]


@pytest.mark.parametrize(
    ("damage", "toughness"), [("damage would be dealt", 3), ("a creature would deal damage", 4)]
)
def test_a_prevention_that_speaks_of_a_source_applies_once_for_each(damage, toughness):
    text = f"If {damage} to Novelty, prevent that damage and put a +1/+1 counter on Novelty."
    game = duel(mine=[beast(text, power="0")], theirs=[BEAR, OGRE])
    game.attack(NAME, blocks=[(BEAR, NAME), (OGRE, NAME)])
    assert game.stats(NAME)[1] == toughness


@pytest.mark.parametrize(
    ("but", "is_offered"), [("", False), (" unless they're mana abilities", True)]
)
def test_a_mana_ability_in_a_hand_can_be_forbidden(but, is_offered):
    ban = prop(f"Activated abilities of creature sources can't be activated{but}.")
    guide = beast("Exile this card from your hand: Add {R}.", cost="{5}")
    game = duel(theirs=[ban], hand=[guide, BOLT], lands="")
    assert game.can(f"activate {NAME}") == is_offered
    assert is_offered or not game.can(f"cast {BOLT}")


def test_a_count_that_would_miss_a_departed_crew_is_refused():
    text = "Crew 1\nWhenever this Vehicle attacks,"
    text += " draw a card for each creature that crewed it this turn."
    with pytest.raises(Unplayable, match="have left"):
        prop(text, "Artifact — Vehicle", stats=("2", "2"))


@pytest.mark.parametrize(("lands", "life"), [(6, 20), (7, 25)])
def test_a_permanent_ascends_in_the_middle_of_an_effect(lands, life):
    text = (
        "Ascend\n{1}: Create a 1/1 white Cat creature token."
        " Then if you have the city's blessing, you gain 5 life."
    )
    watcher = prop("Ascend\nWhenever you gain life, each opponent loses that much life.")
    game = duel(mine=[beast(text), watcher], lands="W" * lands).activate(NAME)
    assert game.life() == [life, 40 - life]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("You may sacrifice a creature. If you do, you gain 5 life.", 20),
        ("Sacrifice a creature. If you can't, you lose 5 life.", 15),
    ],
)
def test_what_cannot_be_sacrificed_is_no_sacrifice(text, life):
    stays = prop("This creature can't be sacrificed.", "Creature — Ox", stats=("2", "2"))
    assert after_casting(spell(text), mine=[stays]).life()[0] == life


@pytest.mark.parametrize(
    ("rule", "life"),
    [("Players can't gain life.", [20, 20]), ("", [22, 19])],
    ids=["barred", "free"],
)
def test_a_gain_of_life_that_is_forbidden_cannot_be_chosen(rule, life):
    offer = spell("You may gain 2 life. If you do, each opponent loses 1 life.")
    game = after_casting(offer, *["yes"] * (not rule), mine=[prop(rule)])
    assert list(game.life()) == life


@pytest.mark.parametrize(
    ("gift", "use", "life"),
    [
        ("haste", lambda game: game.attack(BEAR), [20, 17]),
        ('"{1}: You gain 1 life."', lambda game: game.activate(BEAR), [21, 20]),
    ],
    ids=["keyword", "ability"],
)
def test_what_it_entered_with_outlasts_its_becoming_a_copy(gift, use, life):
    text = f"If this creature was kicked, it enters with a +1/+1 counter on it and with {gift}"
    kicker = beast("Kicker {1}\n" + text + "." * gift.isalpha())
    shape = prop("Target Beast becomes a copy of target Bear.", "Instant")
    game = after_casting(kicker, "yes", hand=[shape], theirs=[BEAR]).cast("Prop")
    assert list(use(game).life()) == life
    plain = after_casting(kicker, "no")
    assert not plain.legal_attackers()
    assert not plain.can(f"activate {NAME}")


def test_a_creature_that_makes_itself_a_land_gets_the_type_of_nonbasic_lands():
    isle = beast(
        "This creature enters with a slumber counter on it.\n"
        "As long as this creature has a slumber counter on it, it's a land."
    )
    me = player(hand=[isle, prop("Nonbasic lands are Mountains."), BOLT], lands="GG")
    game = setup(me, player()).cast(NAME).cast("Prop")
    assert game.castable() == {BOLT}


def test_each_delayed_trigger_of_one_ability_sees_a_batch_for_itself():
    text = "{0}: Whenever one or more creatures you control attack this turn, you gain 1 life."
    game = duel(mine=[prop(text), BEAR, OGRE]).activate("Prop").activate("Prop")
    assert game.attack(BEAR, OGRE).life()[0] == 22


@pytest.mark.parametrize("in_hand", [True, False])
@pytest.mark.parametrize(("treasures", "lands"), [(2, "GG"), (3, "W"), (4, ""), (1, "GGG")])
def test_treasures_are_shared_between_mana_and_a_cost_that_taps(in_hand, treasures, lands):
    gold = permanent("Artifact", "{T}, Sacrifice this artifact: Add {W}.", name="Gold")
    taps = "two untapped artifacts and/or lands you control"
    mine = [gold] * treasures
    if in_hand:
        card = spell(
            f"As an additional cost to cast this spell, tap {taps}.\nYou gain 1 life.", "{W}{W}"
        )
        game, move = setup(player(*mine, hand=[card], lands=lands), player()), f"cast {NAME}"
    else:
        card = permanent("Enchantment", f"{{W}}{{W}}, Tap {taps}: You gain 1 life.")
        game, move = setup(player(card, *mine, lands=lands), player()), f"activate {NAME}"
    assert game.can(move) == (treasures > 1)
    if treasures > 1:
        game.answering_anything().do(move)
        assert (game.life()[0], len(game.tapped()) + game.graveyard().count("Gold")) == (21, 4)


def test_it_is_not_what_was_sacrificed_if_it_gets_a_bonus():
    text = (
        "Whenever this creature attacks, you may sacrifice an enchantment. If you do, it gets +2/+2"
        " until end of turn."
    )
    assert duel(mine=[beast(text), prop("")]).attack(NAME, answers=["yes"]).life()[1] == 16


@pytest.mark.parametrize(("cost", "can"), [("Unattach", True), ("Sacrifice", False)])
def test_an_opponents_equipment_can_be_unattached_as_a_cost(cost, can):
    text = f'Equipped creature has "{cost} Prop: You gain 1 life."\nEquip {{0}}'
    game = duel(
        mine=[BEAR, prop(text, "Artifact — Equipment")],
        their_hand=[spell("Gain control of target artifact.")],
    )
    game.activate("Prop").cast(NAME, by=THEM)
    assert game.can(f"activate {BEAR}", by=ME) == can


def test_a_creature_that_could_have_made_mana_is_known_as_the_tapped_one():
    text = (
        "As an additional cost to cast this spell, tap an untapped creature you control.\n"
        "You gain life equal to the tapped creature's power."
    )
    elves = [beast("{T}: Add {G}.", power=power, name=f"Elf {power}") for power in "13"]
    assert duel(mine=elves, hand=[spell(text)], lands="").cast(NAME, "Elf 3").life()[0] == 23


def test_an_attacker_that_leaves_combat_keeps_its_defending_player():
    text = "{R}: Destroy target creature defending player controls."
    card = beast(f"{text} Activate only if this creature is attacking.")
    maze = prop("{0}: Remove target attacking creature from combat.")
    game = duel(mine=[card, maze], theirs=[BEAR]).declare_attackers(NAME)
    game.play(f"activate {NAME}", f"target {BEAR}").activate("Prop")
    assert game.graveyard(THEM) == [BEAR]


def test_a_copy_for_one_turn_enters_as_its_original_would():
    text = "As this artifact enters, you may have it become a copy of any creature on the"
    mirror = prop(f"{text} battlefield until end of turn, except it has haste.", "Artifact")
    original = beast("Unleash\nThis creature enters with a +1/+1 counter on it.")
    game = after_casting(mirror, NAME, "yes", theirs=[original])
    assert game.stats(NAME, ME) == (4, 4)
