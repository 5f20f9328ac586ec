"""Effects in the situations where their usual course would be wrong."""

import pytest

from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import (
    BEAR,
    BOLT,
    MASTODON,
    ME,
    OGRE,
    THEM,
    WURM,
    after_casting,
    duel,
    player,
    setup,
)


def prop(text, line="Instant", stats=()):
    return compile_card(Printed("Prop", "{1}", line, text, *stats))


@pytest.mark.parametrize(("x", "damage"), [("0", 3), ("2", 1)])
def test_a_shield_of_x_prevents_no_more_than_that(x, damage):
    text = (
        "Prevent the next X damage that would be dealt to target creature this turn."
        " You gain life equal to the damage prevented this way."
    )
    game = after_casting(spell(text, "{X}"), x, hand=[BOLT], mine=[WURM])
    assert game.cast(BOLT, WURM).damage(WURM) == damage


def test_a_spell_that_has_resolved_deals_the_damage_that_it_has_prevented():
    text = (
        "Prevent the next 2 damage that would be dealt to you this turn. If damage is prevented"
        " this way, Novelty deals that much damage to any target."
    )
    game = after_casting(spell(text), THEM, hand=[BOLT])
    assert game.cast(BOLT, ME).life() == [19, 18]


def test_preventing_the_damage_of_a_spell_prevents_that_of_its_permanent():
    pinger = prop("When Prop enters, it deals 2 damage to you.", "Creature — Elf", ("1", "1"))
    game = duel(hand=[pinger, spell("Prevent all damage target spell would deal this turn.")])
    assert game.put_on_stack("Prop").cast(NAME).life() == [20, 20]


def test_an_aura_arrives_as_the_effect_says_and_is_what_it_then_speaks_of():
    text = (
        "Return target permanent card from your graveyard to the battlefield tapped."
        " Exile it at the beginning of the next end step."
    )
    game = after_casting(spell(text), WURM, graveyard=["Pacifism"], theirs=[WURM, BEAR])
    assert game.is_tapped("Pacifism")
    assert game.next_turn().exile() == ["Pacifism"]


def test_what_is_exiled_on_its_way_to_a_library_stays_in_exile():
    unearthed = prop("Unearth {1}", "Creature — Elf", ("1", "1"))
    text = "Put all creatures on the bottom of their owners' libraries."
    game = duel(hand=[spell(text)], graveyard=[unearthed]).activate("Prop")
    assert game.cast(NAME).exile() == ["Prop"]


def test_a_spell_with_flashback_that_is_countered_into_a_library_is_exiled():
    text = (
        "Counter target spell. If that spell is countered this way, put it on the bottom of its"
        " owner's library instead of into that player's graveyard."
    )
    game = duel(hand=[spell(text)], graveyard=[prop("Draw a card.\nFlashback {1}")])
    assert game.put_on_stack("Prop").cast(NAME).exile() == ["Prop"]


def test_a_delayed_trigger_does_not_move_what_has_phased_out():
    unearthed = prop("Unearth {1}", "Creature — Elf", ("1", "1"))
    game = duel(hand=[spell("Target creature phases out.")], graveyard=[unearthed])
    assert game.activate("Prop").cast(NAME).next_turn().exile() == []


def test_the_order_of_revealed_cards_is_known_only_to_who_chose_it():
    text = "Reveal the top two cards of your library, then put them back in any order."
    game = after_casting(spell(text), OGRE, library=[BEAR, OGRE])
    assert (game.known_library(ME), game.known_library(THEM, ME)) == ({1: OGRE, 2: BEAR}, {})


def test_a_creature_connives_for_whoever_controls_it_by_then():
    game = duel(
        hand=[beast("When this creature enters, it connives.")],
        their_hand=[prop("Gain control of target creature.")],
    )
    game.put_on_stack(NAME).resolve_top().cast("Prop", by=THEM)
    assert (game.graveyard(ME), len(game.graveyard(THEM))) == ([], 2)


def test_a_discard_that_a_player_carries_out_is_still_their_opponent_s_doing():
    text = (
        "If a spell or ability an opponent controls causes you to discard this card, put it onto"
        " the battlefield instead of putting it into your graveyard."
    )
    wheel = spell("Target player reveals their hand and discards all nonland cards.")
    game = after_casting(wheel, THEM, their_hand=[prop(text, "Creature — Elf", ("1", "1"))])
    assert game.board(THEM) == ["Prop"]


def test_a_clone_counts_the_cards_that_another_player_is_discarding():
    text = "Target player discards two cards, then draws that many cards."
    game = duel(hand=[spell(text)], their_hand=[BEAR, OGRE, WURM])
    game.put_on_stack(NAME, THEM).pass_until_asked("discard")
    assert len(game.clone().resolve(BEAR, OGRE).hand(THEM)) == 3


def test_the_targets_of_a_copy_can_change_places():
    arc = spell("Novelty deals 2 damage to any target and 1 damage to another target.")
    copier = prop("Copy target instant spell. You may choose new targets for the copy.")
    game = duel(hand=[arc, copier], theirs=[WURM, MASTODON]).put_on_stack(NAME, WURM, MASTODON)
    game.cast("Prop", MASTODON, "pass")
    assert (game.damage(WURM), game.damage(MASTODON)) == (3, 3)


@pytest.mark.parametrize(
    ("text", "free", "barred"),
    [
        ("Exchange life totals with target opponent.", [20, 3], [3, 20]),
        ("Exchange your life total with this creature's toughness.", [9, 20], [3, 20]),
    ],
)
def test_life_is_not_exchanged_if_the_gain_is_forbidden(text, free, barred):
    def after(*others):
        tree = beast(f"{{1}}: {text}", toughness="9")
        return duel(mine=[tree, *others], life=3).activate(NAME)

    game = after(prop("Players can't gain life.", "Enchantment"))
    assert (after().life(), game.life(), game.stats(NAME)) == (free, barred, (2, 9))


def test_what_spell_a_card_is_is_asked_only_as_it_is_cast():
    text = "Exile the top card of your library. You may cast it this turn if it's an instant spell."
    game = after_casting(spell(text), library=[BEAR])
    assert (game.castable(), len(game.seat()["emblems"])) == (set(), 1)


@pytest.mark.parametrize("rest", ["You lose 30 life.", "You lose the game.", "Draw twenty cards."])
def test_nothing_that_follows_a_win_takes_it_away(rest):
    assert after_casting(spell(f"You win the game. {rest}")).winners() == [0]


def test_a_search_for_two_kinds_of_card_is_one_search():
    watcher = prop("Whenever an opponent searches their library, you gain 1 life.", "Enchantment")
    text = (
        "Search your library for a Forest card and a Plains card, put them onto the battlefield,"
        " then shuffle."
    )
    lands = ["Forest", "Plains"]
    assert after_casting(spell(text), *lands, library=lands, theirs=[watcher]).life() == [20, 21]


@pytest.mark.parametrize(("whose", "life"), [("your", 21), ("target opponent's", 20)])
def test_only_a_search_of_their_own_library_counts(whose, life):
    check = prop("If an opponent searched their library this turn, you gain 1 life.")
    shuffles = "shuffle" if whose == "your" else "that player shuffles"
    text = f"Search {whose} library for a Wurm card and exile it. Then {shuffles}."
    game = after_casting(
        spell(text), WURM, library=[WURM], their_library=[WURM], their_hand=[check]
    )
    assert game.cast("Prop", by=THEM).life() == [20, life]


@pytest.mark.parametrize(
    "putting",
    [
        "Put that card on top of that player's library.",
        "That player puts that card on top of their library.",
    ],
)
def test_who_picks_a_card_from_a_hand_for_a_library_still_knows_both(putting):
    text = f"Look at target opponent's hand and choose a card from it. {putting}"
    game = after_casting(spell(text), BEAR, their_hand=[BEAR, OGRE])
    assert (game.known_hand(ME, THEM), game.known_library(ME, THEM)) == ([OGRE], {1: BEAR})


def test_a_duration_that_ends_before_the_ability_resolves_never_starts():
    text = "{T}: Gain control of target creature for as long as this creature remains tapped."
    game = duel(mine=[beast(text)], hand=[prop("Untap target Beast.")], theirs=[BEAR, OGRE])
    game.play(f"activate {NAME}", f"target {BEAR}").put_on_stack("Prop").resolve_top()
    assert game.activate(NAME, OGRE).board(THEM) == [BEAR]


def test_control_that_is_lost_and_regained_before_the_ability_resolves_has_ended():
    text = "{1}: Gain control of target Bear for as long as you control this creature."
    theft = prop("Gain control of target Beast.")
    game = duel(mine=[beast(text)], hand=[theft], their_hand=[theft], theirs=[BEAR])
    game.play(f"activate {NAME}", f"target {BEAR}").put_on_stack("Prop", by=THEM).resolve_top()
    assert game.cast("Prop", by=ME).board(THEM) == [BEAR]


def test_a_reminder_changes_nothing():
    text = (
        "When this creature enters, scry 1.{}\nWhenever this creature attacks, you may return"
        " another creature you control to its owner's hand. If you do, you gain 1 life."
    )
    assert beast(text.format(" (Leave the rest on top.)")) == beast(text.format(""))


def test_a_permanent_enters_with_counters_for_the_type_that_it_has_just_chosen():
    text = (
        "As this creature enters, choose a creature type. This creature enters with a +1/+1"
        " counter on it for each creature you control of the chosen type."
    )
    assert after_casting(beast(text), "Bear", mine=[BEAR, BEAR, OGRE]).stats(NAME) == (4, 4)


@pytest.mark.parametrize(("answers", "life"), [(("pass", "pass"), 22), (("Prop",), 21)])
def test_a_card_that_is_dredged_is_not_drawn_this_way(answers, life):
    text = "Draw two cards. You gain 1 life for each card drawn this way."
    game = duel(hand=[spell(text)], graveyard=[prop("Dredge 1", "Artifact")]).put_on_stack(NAME)
    game.pass_until_asked("replacement")
    for answer in answers:
        game.play(answer if answer == "pass" else f"choose {answer}")
    assert game.resolve().life()[0] == life


@pytest.mark.parametrize(
    ("text", "life", "cards"),
    [
        ("Draw a card. You gain 1 life for each card drawn this way.", 22, 2),
        ("Draw a card and reveal it. If it isn't an enchantment card, discard it.", 20, 2),
    ],
)
def test_draws_in_place_of_a_draw_are_counted_but_not_acted_on(text, life, cards):
    twice = prop("If you would draw a card, draw two cards instead.", "Enchantment")
    game = after_casting(spell(text), mine=[twice])
    assert (game.life()[0], len(game.hand())) == (life, cards)


def test_a_static_ability_works_from_the_graveyard_of_a_position():
    card = beast("As long as this card is in your graveyard, creatures you control get +1/+1.")
    game = duel(mine=[BEAR], theirs=[OGRE], graveyard=[card])
    assert (game.stats(BEAR), game.stats(OGRE)) == ((3, 3), duel(mine=[OGRE]).stats(OGRE))


@pytest.mark.parametrize(
    "rule", ["", "\nThis creature can't be sacrificed."], ids=["free", "barred"]
)
def test_what_cannot_be_sacrificed_cannot_pay_with_itself(rule):
    text = "Sacrifice this creature: You gain 1 life.\nSacrifice this creature: Add {R}."
    game = setup(player(beast(text + rule), hand=[BOLT]), player())
    assert (game.can(f"activate {NAME}"), game.can(f"cast {BOLT}")) == (not rule, not rule)


@pytest.mark.parametrize(("price", "can_pay"), [("{C}", True), ("{1}", False)])
def test_mana_for_costs_with_colourless_symbols_pays_as_an_ability_resolves(price, can_pay):
    rock = prop("{T}: Add {C}. Spend this mana only to pay a cost that contains {C}.", "Artifact")
    card = spell(f"You may pay {price}. If you do, you gain 1 life.", "{0}")
    game = setup(player(rock, hand=[card]), player()).put_on_stack(NAME)
    assert game.pass_until_asked("pay").can("yes") == can_pay


@pytest.mark.parametrize(
    ("shield", "left"), [("", []), ("Regenerate each creature you control.", [WURM])]
)
def test_nothing_blocks_a_creature_that_has_regenerated(shield, left):
    text = "At end of combat, destroy all creatures blocking this creature."
    card = prop(text, "Creature — Ox", ("0", "1" if shield else "9"))
    game = duel(mine=[card], theirs=[WURM], hand=[spell(shield or "You gain 1 life.")])
    assert game.cast(NAME).attack("Prop", blocks=[(WURM, "Prop")]).end_turn().board(THEM) == left


def test_a_library_is_shuffled_though_no_card_goes_into_it():
    text = "Shuffle all creature cards from target player's graveyard into that player's library."
    library = [BEAR, BOLT, OGRE, WURM]
    assert after_casting(spell(text), THEM, their_library=library).library(THEM)[:4] != library


@pytest.mark.parametrize("first", [BEAR, OGRE])
def test_an_owner_orders_what_goes_to_the_same_end_of_a_library(first):
    text = (
        "For each creature, its owner puts it on their choice of the top or bottom of their"
        " library."
    )
    assert after_casting(spell(text), "1", "1", first, mine=[BEAR, OGRE]).library()[0] == first


@pytest.mark.parametrize(
    ("aimers", "targets"), [("spells", {BEAR, NAME}), ("abilities your opponents control", {BEAR})]
)
def test_the_trigger_of_a_spell_targets_as_an_ability(aimers, targets):
    caster = prop("When you cast this spell, tap target creature.", "Artifact")
    game = duel(
        hand=[caster], theirs=[beast(f"This creature can't be the target of {aimers}."), BEAR]
    )
    assert game.play("cast Prop").offered() == targets


def test_a_discarded_card_triggers_though_it_is_exiled_instead():
    exiler = "If a card would be put into a graveyard from anywhere, exile it instead."
    cards = [beast("When you discard this card, you gain 1 life."), prop("Discard a card.")]
    game = duel(mine=[prop(exiler, "Enchantment")], hand=cards).cast("Prop")
    assert (game.life()[0], game.graveyard()) == (21, [])


def test_each_source_that_damages_one_or_more_things_counts_once():
    text = (
        "Whenever a red source you control deals damage to one or more permanents and/or players,"
        " you gain 1 life."
    )
    game = duel(mine=[beast(text), OGRE, "Goblin Piker"], theirs=[WURM, BEAR])
    blocks = [(WURM, OGRE), (BEAR, OGRE)]
    assert game.answering_anything().attack(OGRE, "Goblin Piker", blocks=blocks).life()[0] == 22


def test_melee_can_trigger_an_additional_time():
    text = (
        "Melee\nIf a creature attacking causes a triggered ability of a permanent you control to"
        " trigger, that ability triggers an additional time."
    )
    assert duel(mine=[beast(text)]).attack(NAME).life()[1] == 16


@pytest.mark.parametrize(
    ("older", "newer", "subtypes", "is_creature"),
    [
        ("All Mountains are Plains.", "Nonbasic lands are Mountains.", ["Plains"], False),
        ("Nonbasic lands are Islands.", "Nonbasic lands are Mountains.", ["Mountain"], False),
        (
            "All Swamps are 1/1 black creatures that are still lands.",
            "Each land is a Swamp in addition to its other land types.",
            ["Swamp"],
            True,
        ),
        (
            "Creatures you control are Elves in addition to their other types.",
            "All lands are 1/1 creatures that are still lands.",
            ["Elf"],
            True,
        ),
    ],
)
def test_a_change_of_types_waits_for_one_that_it_depends_on(older, newer, subtypes, is_creature):
    mine = [permanent("Land", "{T}: Add {C}."), permanent("Enchantment", older, name="Older")]
    game = duel(mine=mine, hand=[permanent("Enchantment", newer, name="Newer")]).cast("Newer")
    land = game.permanent(NAME)
    assert (land["subtypes"], "Creature" in land["types"]) == (subtypes, is_creature)
