"""Which events a compiled trigger sees, and how often, where zones and timing make it subtle."""

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, OGRE, THEM, WURM, duel

DEED, HELPER = "Deed", "Helper"
COMBAT_AGAIN = (
    "Untap all creatures you control. After this main phase, there is an additional combat phase"
    " followed by an additional main phase."
)


def deed(text):
    return compile_card(Printed(DEED, "{1}", "Instant", text))


def helper(text, line="Creature — Ox"):
    stats = ("1", "1") if "Creature" in line else ()
    return compile_card(Printed(HELPER, "" if line == "Land" else "{1}", line, text, *stats))


def gaining(trigger, more=""):
    return beast(f"{trigger}, you gain 1 life.{more}")


def gained(game):
    return game.life()[0] - 20


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Target Ogre gets +1/+1 until end of turn.", 1),
        ("Return target creature card from your graveyard to your hand.", 0),
        ("Counter target creature spell.", 0),
    ],
)
def test_only_a_permanent_is_a_creature_that_becomes_a_target(text, times):
    watcher = gaining("Whenever a creature you control becomes the target of a spell")
    game = duel(mine=[watcher, OGRE], hand=[BEAR, deed(text)], graveyard=[WURM])
    assert gained(game.put_on_stack(BEAR).cast(DEED)) == times


def test_a_suspended_card_is_no_creature_that_gets_counters():
    watcher = gaining("Whenever you put one or more counters on a creature")
    assert gained(duel(mine=[watcher], hand=[helper("Suspend 2—{G}")]).activate(HELPER)) == 0


@pytest.mark.parametrize(("caster", "times"), [(0, 1), (THEM, 0)])
def test_the_controller_of_a_source_with_wither_puts_the_counters(caster, times):
    watcher = gaining("Whenever you put one or more -1/-1 counters on a creature")
    blast = [deed("Wither\nDeed deals 1 damage to each Wurm.")]
    sides = {"theirs": [WURM], "mine": [watcher]} if caster == 0 else {"mine": [watcher, WURM]}
    assert gained(duel(hand=blast, their_hand=blast, **sides).cast(DEED, by=caster)) == times


def test_counters_that_cancel_out_are_removed():
    watcher = gaining("Whenever one or more +1/+1 counters are removed from this creature")
    both = deed("Put a +1/+1 counter on each Beast. Put a -1/-1 counter on each Beast.")
    assert gained(duel(mine=[watcher], hand=[both]).cast(DEED)) == 1


@pytest.mark.parametrize("event", ["you play a land", "one or more cards leave your graveyard"])
def test_a_land_that_asks_something_as_it_enters_is_still_seen(event):
    land = helper("As this land enters, choose a color.", "Land")
    crucible = beast(f"Whenever {event}, you gain 1 life.\nYou may play lands from your graveyard.")
    game = duel(mine=[crucible], graveyard=[land])
    game.play(next(move for move in game.moves() if move.startswith(f"play {HELPER}")))
    assert gained(game.clone().answering_anything().resolve()) == 1


def test_tokens_that_enter_attacking_are_created():
    hero = helper(
        "Whenever this creature attacks, create two 1/1 white Soldier creature tokens that are"
        " tapped and attacking."
    )
    game = duel(mine=[gaining("Whenever you create a token"), hero])
    assert gained(game.attack(HELPER)) == 2


def test_an_aura_that_is_put_onto_the_battlefield_leaves_its_graveyard():
    watcher = gaining("Whenever one or more cards leave your graveyard")
    aura = helper("Enchant creature", "Enchantment — Aura")
    back = deed("Return all enchantment cards from your graveyard to the battlefield.")
    assert gained(duel(mine=[watcher], graveyard=[aura], hand=[back]).cast(DEED)) == 1


def test_a_permanent_does_not_see_the_cards_that_leave_the_graveyard_with_it():
    watcher = gaining("Whenever one or more cards leave your graveyard")
    back = deed("Return all creature cards from your graveyard to the battlefield.")
    assert gained(duel(graveyard=[watcher, BEAR], hand=[back]).cast(DEED)) == 0


@pytest.mark.parametrize(
    ("trigger", "more", "times"),
    [
        ("Whenever a creature card is put into a graveyard from anywhere", "", 0),
        ("Whenever another creature dies", "", 2),
        ("Whenever another creature dies", " This ability triggers only once each turn.", 1),
    ],
)
def test_what_a_permanent_sees_of_those_that_die_with_it(trigger, more, times):
    game = duel(mine=[gaining(trigger, more), BEAR, OGRE], hand=[deed("Destroy all creatures.")])
    assert gained(game.cast(DEED)) == times


def doubler(cause):
    return helper(
        f"If a creature {cause} causes a triggered ability of a permanent you control to trigger,"
        " that ability triggers an additional time."
    )


@pytest.mark.parametrize(
    ("trigger", "more", "times"),
    [
        ("Whenever this creature attacks alone", "", 2),
        ("Whenever you attack", "", 2),
        ("Whenever this creature attacks", " This ability triggers only once each turn.", 1),
        ("Whenever this creature becomes tapped", "", 1),
    ],
)
def test_what_a_creature_attacking_causes(trigger, more, times):
    assert gained(duel(mine=[gaining(trigger, more), doubler("attacking")]).attack(NAME)) == times


@pytest.mark.parametrize(
    ("event", "text", "times"),
    [
        ("dies", "Destroy all creatures.", 2),
        ("leaves the battlefield", "Destroy all Beasts.", 2),
        ("leaves the battlefield", "Exile all Beasts.", 1),
    ],
)
def test_what_a_creature_dying_causes(event, text, times):
    game = duel(mine=[gaining(f"When this creature {event}"), doubler("dying")], hand=[deed(text)])
    assert gained(game.cast(DEED)) == times


@pytest.mark.parametrize(
    "text",
    [
        "If a triggered ability of a Saga you control triggers, it triggers an additional time.",
        (
            "If an effect would put one or more counters on a permanent you control, it puts twice"
            " that many of those counters on that permanent instead."
        ),
    ],
)
def test_the_lore_counter_of_a_turn_is_neither_a_trigger_nor_an_effect(text):
    saga = permanent("Enchantment — Saga", "I, II, III, IV — You gain 1 life.")
    game = duel(hand=[saga, helper(text)]).cast(NAME).cast(HELPER).next_turn().next_turn()
    assert game.permanent(NAME)["counters"] == {"lore": 2}


def test_a_state_trigger_sees_a_state_in_the_middle_of_a_resolution():
    lonely = beast("When you control no other creatures, sacrifice this creature.")
    blink = deed("Exile target Ogre, then return it to the battlefield under its owner's control.")
    assert duel(mine=[lonely, OGRE], hand=[blink]).cast(DEED).board() == [OGRE]


@pytest.mark.parametrize(("phase", "times"), [("second", 1), ("postcombat", 2)])
def test_only_one_main_phase_is_the_second(phase, times):
    watcher = gaining(f"At the beginning of your {phase} main phase")
    game = duel(mine=[watcher], hand=[deed(COMBAT_AGAIN)]).attack(NAME).resolve().cast(DEED)
    assert gained(game.attack(NAME).resolve()) == times


@pytest.mark.parametrize(
    ("limit", "first", "second"),
    [
        ("during your turn, before attackers are declared", True, False),
        ("during combat before blockers are declared", True, True),
        ("after combat", False, True),
    ],
)
def test_a_deadline_is_in_the_first_combat_unless_it_says_during_combat(limit, first, second):
    timed = beast(f"{{1}}: You gain 1 life. Activate only {limit}.")
    game = duel(mine=[timed, BEAR], hand=[deed(COMBAT_AGAIN)])
    assert game.clone().pass_until("combat").can(f"activate {NAME}") == first
    game.attack(BEAR).cast(DEED).pass_until("combat")
    assert game.can(f"activate {NAME}") == second


@pytest.mark.parametrize(("attackers", "can"), [([BEAR], True), ([], False)])
def test_an_attack_in_an_earlier_combat_is_none_in_this_step(attackers, can):
    ambush = helper(
        "Cast this spell only during the declare attackers step and only if you've been attacked"
        " this step.\nYou gain 1 life.",
        "Instant",
    )
    game = duel(mine=[BEAR], hand=[deed(COMBAT_AGAIN)], their_hand=[ambush])
    game.attack(BEAR).cast(DEED).declare_attackers(*attackers)
    assert game.can(f"cast {HELPER}", by=THEM) == can


def test_an_attack_on_each_planeswalker_triggers_apart():
    oath = gaining(
        "Whenever an opponent attacks a planeswalker you control with one or more creatures"
    )
    walkers = [
        compile_card(Printed(name, "{1}", "Planeswalker", "+1: Draw a card.", loyalty="5"))
        for name in ("Ada", "Bo")
    ]
    game = duel(mine=[BEAR, OGRE], theirs=[oath, *walkers])
    assert game.declare_attackers((BEAR, "Ada"), (OGRE, "Bo")).resolve().life() == [20, 22]


@pytest.mark.parametrize(
    ("text", "answers", "pool", "life"),
    [
        ("Whenever you tap a creature for mana, you gain 1 life.", [], "RG", 21),
        ("Whenever you tap a creature for mana, add an additional {B}.", [], "BRG", 20),
        (
            (
                "Whenever you tap a nonland permanent for mana, add one mana of any type that"
                " permanent produced."
            ),
            ["G"],
            "RGG",
            20,
        ),
    ],
)
def test_a_mana_ability_with_effects_taps_for_mana(text, answers, pool, life):
    tender = helper("{T}: For each color among permanents you control, add one mana of that color.")
    game = duel(mine=[beast(text), tender, BEAR, OGRE]).activate(HELPER, *answers)
    assert (game.mana_pool(), game.life()[0]) == (pool, life)


def test_a_mana_ability_with_effects_can_pay_for_ward():
    tender = helper("{T}: For each color among permanents you control, add one mana of that color.")
    game = duel(mine=[tender, BEAR], hand=[BOLT], lands="R", theirs=[beast("Ward {1}")])
    game.put_on_stack(BOLT, NAME).pass_until_asked("pay")
    assert game.activate(HELPER, "yes").graveyard(THEM) == [NAME]


@pytest.mark.parametrize(
    ("rest", "milled"),
    [(" and mill that many cards", 3), (". Mill a card for each 1 damage prevented this way", 0)],
)
def test_that_many_counts_damage_that_cannot_be_prevented(rest, milled):
    angel = beast(f"If damage would be dealt to you, prevent that damage{rest}.")
    crack = deed("Damage can't be prevented this turn. Deed deals 3 damage to each opponent.")
    game = duel(mine=[angel], their_hand=[crack]).cast(DEED, by=THEM)
    assert (game.life()[0], len(game.graveyard())) == (17, milled)


@pytest.mark.parametrize(
    ("text", "exiled"),
    [
        ("Destroy all Beasts. Mill a card.", 2),
        ("All Beasts lose all abilities until end of turn. Destroy all Beasts. Mill a card.", 1),
    ],
)
def test_a_permanent_can_lose_the_ability_that_keeps_it_out_of_graveyards(text, exiled):
    ghost = beast(f"If {NAME} would be put into a graveyard from anywhere, exile it instead.")
    game = duel(mine=[ghost], library=[ghost], hand=[deed(text)])
    assert len(game.cast(DEED).exile()) == exiled


def test_a_permanent_has_no_state_trigger_while_it_is_entering():
    lonely = beast("When you control no other creatures, sacrifice this creature.")
    back = deed("Return all creature cards from your graveyard to the battlefield.")
    game = duel(graveyard=[lonely, helper("Riot")], hand=[back]).answering_anything()
    assert game.cast(DEED).board() == [NAME, HELPER]


def test_the_second_card_of_a_replaced_draw_is_not_the_first_of_the_draw_step():
    watcher = gaining(
        "Whenever an opponent draws a card except the first one they draw in each of their draw"
        " steps"
    )
    reflection = helper("If you would draw a card, draw two cards instead.")
    assert gained(duel(mine=[watcher], theirs=[reflection]).next_turn()) == 1


def test_no_blockers_are_declared_in_a_combat_without_attackers():
    timed = beast("{1}: You gain 1 life. Activate only during combat after blockers are declared.")
    game = duel(mine=[timed])
    assert not game.clone().pass_until("end of combat").can(f"activate {NAME}")
    assert game.declare_attackers(NAME).pass_until("end of combat").can(f"activate {NAME}")


def test_a_creature_that_is_taken_in_response_still_came_under_your_control_this_turn():
    raiders = beast(
        "At the beginning of your end step, this creature deals 2 damage to you unless it came"
        " under your control this turn."
    )
    game = duel(hand=[raiders], their_hand=[deed("Gain control of target creature.")]).cast(NAME)
    assert game.pass_until("end").cast(DEED, by=THEM).life() == [20, 20]


def test_a_card_that_enters_from_a_graveyard_counts_the_cards_that_were_there():
    troll = beast(
        "This creature enters with a +1/+1 counter on it for each creature card in your graveyard."
    )
    back = deed("Return all creature cards from your graveyard to the battlefield.")
    game = duel(graveyard=[troll, BEAR], hand=[back]).cast(DEED)
    assert (game.stats(NAME), game.graveyard()) == ((4, 4), [DEED])


@pytest.mark.parametrize(("kind", "card"), [("creature", BEAR), ("land", HELPER)])
def test_that_player_is_the_one_under_whose_control_it_entered(kind, card):
    seeker = beast(f"Whenever a {kind} an opponent controls enters, that player loses 1 life.")
    theft = deed("Gain control of target permanent that entered this turn.")
    game = duel(theirs=[seeker], hand=[BEAR, helper("", "Land")], their_hand=[theft])
    game = game.put_on_stack(BEAR).resolve_top() if card == BEAR else game.play(f"play {HELPER}")
    assert game.cast(DEED, by=THEM).life() == [19, 20]
    assert card in game.battlefield(THEM)


@pytest.mark.parametrize("verb", ["Gain control of", "Destroy"])
def test_that_player_is_the_one_whose_source_dealt_the_damage(verb):
    toll = beast(
        "Whenever a source an opponent controls deals damage to you,"
        " that player sacrifices a land of their choice."
    )
    answer = deed(f"{verb} target Bear.")
    game = duel(mine=[BEAR], lands="G", theirs=[toll], their_hand=[answer])
    game.declare_attackers(BEAR).declare_blockers().pass_until(lambda view: view["stack"])
    assert "Forest" in game.cast(DEED, by=THEM).graveyard()


@pytest.mark.parametrize("verb", ["Gain control of", "Destroy"])
def test_that_player_is_the_one_whose_attackers_went_unblocked(verb):
    toll = beast(
        "Whenever one or more creatures an opponent controls attack you and aren't blocked,"
        " that player gains 3 life."
    )
    game = duel(mine=[BEAR], theirs=[toll], their_hand=[deed(f"{verb} target Bear.")])
    game.declare_attackers(BEAR).declare_blockers()
    assert game.stack() == [NAME]
    assert game.cast(DEED, by=THEM).life() == [23, 20]


@pytest.mark.parametrize(
    ("counters", "text", "times"),
    [
        ("one or more counters", "Put a +1/+1 counter and a flying counter on target Ogre.", 1),
        ("one or more counters", "Put a +1/+1 counter and a flying counter on each creature.", 2),
        ("one or more counters", "Double the number of each kind of counter on target Ogre.", 1),
        ("one or more counters", "Put a +1/+1 counter on each Ogre. " * 2, 2),
        ("a counter", "Put a +1/+1 counter and a flying counter on target Ogre.", 2),
    ],
)
def test_counters_of_several_kinds_are_put_on_a_creature_at_once(counters, text, times):
    watcher = gaining(f"Whenever you put {counters} on a creature")
    ogre = {"name": OGRE, "counters": {"oil": 1, "ice": 1}}
    assert gained(duel(mine=[watcher, ogre], hand=[deed(text.strip())]).cast(DEED)) == times


@pytest.mark.parametrize(("zone", "times"), [("mine", 2), ("graveyard", 1)])
def test_leaving_a_graveyard_triggers_again_only_for_what_was_there_before(zone, times):
    echo = helper(
        "If a creature entering causes a triggered ability of a permanent you control to trigger,"
        " that ability triggers an additional time."
    )
    zones = {"mine": [gaining("Whenever one or more cards leave your graveyard")]}
    zones["graveyard"] = [BEAR]
    zones[zone].append(echo)
    back = deed("Return all creature cards from your graveyard to the battlefield.")
    assert gained(duel(hand=[back], **zones).cast(DEED)) == times


@pytest.mark.parametrize(
    "trigger", ["one or more counters are put on this creature", "you discard one or more cards"]
)
def test_an_ability_that_is_granted_twice_triggers_twice(trigger):
    gift = helper(f'Ogres you control have "Whenever {trigger}, you gain 1 life."')
    act = deed("Put a +1/+1 counter and a flying counter on target Ogre. Discard your hand.")
    assert gained(duel(mine=[gift, gift, OGRE], hand=[act, BEAR, BEAR]).cast(DEED)) == 2


@pytest.mark.parametrize(("lands", "life"), [(["Forest"], 20), (["Forest", "Island"], 22)])
def test_each_of_the_lands_that_enter_together_is_another(lands, life):
    watcher = beast(
        "Whenever a land an opponent controls enters, if that player had another land enter the"
        " battlefield under their control this turn, you gain 1 life."
    )
    ramp = spell("Return all land cards from your graveyard to the battlefield.", name="Ramp")
    assert duel(hand=[ramp], theirs=[watcher], graveyard=lands).cast("Ramp").life()[1] == life


@pytest.mark.parametrize(("host", "life"), [(BEAR, 21), (OGRE, 20)], ids=["mine", "theirs"])
def test_a_creature_that_dies_with_its_controllers_aura_was_modified(host, life):
    watcher = permanent("Artifact", "Whenever a modified creature dies, you gain 1 life.")
    aura = permanent("Enchantment — Aura", "Enchant creature", name="Charm")
    wipe = spell("Destroy all creatures and enchantments.", name="Wipe")
    game = duel(mine=[watcher, BEAR], theirs=[OGRE], hand=[aura, wipe])
    assert game.cast("Charm", host).cast("Wipe").life()[0] == life


def test_a_delayed_trigger_with_a_duration_fires_each_time():
    text = "Choose target creature. When that creature becomes tapped this turn, you gain 1 life."
    twiddle = spell("Tap target creature. Untap it.", name="Twiddle")
    game = duel(mine=[BEAR], hand=[spell(text), twiddle, twiddle]).cast(NAME)
    assert game.cast("Twiddle").cast("Twiddle").life() == [22, 20]
