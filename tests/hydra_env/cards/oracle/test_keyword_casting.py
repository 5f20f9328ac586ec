"""Keywords about casting a card, in play."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, COURSER, DRAKE, FILLER, OGRE, THEM, WURM, duel, player, setup

GAIN = "You gain 1 life."
FACE_DOWN = "Face-down creature"


def my_next_turn(game, *answers):
    return game.next_turn().next_turn(*answers)


def ways(game):
    return {move for move in game.moves() if move.startswith(f"cast {NAME}")}


def test_an_evoked_creature_is_sacrificed_and_another_stays():
    game = duel(hand=[beast(f"When this creature enters, {GAIN}\nEvoke {{U}}")])
    assert game.clone().cast(NAME).board() == [NAME]
    game.cast(f"{NAME} with evoke")
    assert (game.graveyard(), game.life()) == ([NAME], [21, 20])


def test_a_keyword_can_cost_more_than_mana():
    card = beast("Evoke—Exile a green card from your hand.")
    assert ways(duel(hand=[card, OGRE])) == {f"cast {NAME}"}
    assert duel(hand=[card, BEAR]).cast(f"{NAME} with evoke").exile() == [BEAR]


@pytest.mark.parametrize(
    ("keyword", "hand", "graveyard"), [("dash", [NAME], []), ("blitz", [FILLER], [NAME])]
)
def test_a_hurried_creature_attacks_and_leaves(keyword, hand, graveyard):
    game = duel(hand=[beast(f"{keyword} {{R}}")]).cast(f"{NAME} with {keyword}")
    game.attack(NAME).next_turn()
    assert (game.life(), game.hand(), game.graveyard()) == ([20, 18], hand, graveyard)


def test_a_warped_creature_is_exiled_and_cast_again_for_good():
    game = duel(hand=[beast("Warp {R}")]).cast(f"{NAME} with warp").next_turn()
    assert game.exile() == [NAME]
    (move,) = ways(game.next_turn())
    assert game.do(move).next_turn().board() == [NAME]


def test_an_impending_permanent_is_a_creature_once_its_time_is_up():
    card = beast("Impending 1—{G}", line="Enchantment Creature — Beast")
    game = duel(hand=[card], their_hand=[BOLT]).cast(f"{NAME} with impending")
    assert NAME not in game.legal_targets(BOLT, by=THEM)
    assert NAME in game.next_turn().legal_targets(BOLT)


@pytest.mark.parametrize("keyword", ["surge", "spectacle"])
def test_a_way_that_needs_something_to_have_happened(keyword):
    game = duel(hand=[spell(f"{keyword} {{R}}\n{GAIN}"), BOLT])
    assert ways(game) == {f"cast {NAME}"}
    assert f"cast {NAME} with {keyword}" in ways(game.cast(BOLT, THEM))


@pytest.mark.parametrize(("kind", "life"), [("Ogre", 21), ("Rogue", 20)])
def test_prowl_needs_a_hit_by_its_own_creature_type(kind, life):
    text = f"Prowl {{B}}\nWhen this creature enters, if its prowl cost was paid, {GAIN}"
    game = duel(hand=[beast(text, line=f"Creature — {kind}")], mine=[OGRE]).attack(OGRE)
    assert game.do(max(ways(game))).life()[0] == life


def test_emerge_takes_off_the_mana_value():
    game = duel(hand=[beast("Emerge {4}{U}", cost="{8}")], mine=[OGRE, BEAR], lands="UU")
    (move,) = ways(game)
    assert game.do(move).graveyard() == [OGRE]


@pytest.mark.parametrize(("helper", "paid"), [(BEAR, 3), (COURSER, 2), (WURM, 1)])
@pytest.mark.parametrize("keyword", ["Emerge", "Harmonize"])
def test_emerge_and_harmonize_take_off_a_tax_too(keyword, helper, paid):
    sphere = permanent("Artifact", "Spells cost {2} more to cast.", name="Sphere")
    zones = {"hand": [beast("Emerge {2}{U}", cost="{8}")]}
    if keyword == "Harmonize":
        zones = {"graveyard": [spell(f"{GAIN}\nHarmonize {{2}}{{U}}")]}
    assert not ways(duel(mine=[helper], theirs=[sphere], lands="U" * (paid - 1), **zones))
    game = duel(mine=[helper], theirs=[sphere], lands="UUUU", **zones)
    (move,) = ways(game)
    assert game.do(move).tapped().count("Island") == paid


def test_harmonize_takes_off_the_power():
    card = spell(f"{GAIN}\nHarmonize {{4}}{{U}}")
    game = duel(graveyard=[card], mine=[COURSER, BEAR], lands="UU")
    (move,) = ways(game)
    assert (game.do(move).is_tapped(COURSER), game.exile()) == (True, [NAME])


@pytest.mark.parametrize(
    ("text", "move"),
    [("Ninjutsu {U}", f"activate {NAME}"), ("Sneak {U}", f"cast {NAME} with sneak")],
)
def test_a_ninja_takes_the_place_of_an_unblocked_attacker(text, move):
    game = duel(hand=[beast(text, power="5")], mine=[BEAR]).declare_attackers(BEAR)
    assert not game.can(move)
    game.pass_until("declare blockers").do(move).pass_until("second main")
    assert (game.life(), game.hand()) == ([20, 15], [BEAR])


def test_web_slinging_returns_a_tapped_creature():
    game = duel(hand=[beast("Web-slinging {W}")], mine=[BEAR])
    assert ways(game) == {f"cast {NAME}"}
    assert game.attack(BEAR).cast(f"{NAME} with web-slinging").hand() == [BEAR]


def test_a_miracle_is_the_first_card_drawn():
    card = spell(f"{GAIN}\nMiracle {{W}}", cost="{9}")
    game = duel(hand=["Divination"], library=[card], lands="UUUWW")
    assert game.cast("Divination", "yes", f"cast {NAME}").life() == [21, 20]
    assert duel(hand=["Divination"], library=[BEAR, card]).cast("Divination").hand() == [BEAR, NAME]


def discarding(card, *answers):
    outlet = replace(permanent("Artifact", f"Discard a card: {GAIN}"), name="Outlet")
    return duel(hand=[card], mine=[outlet]).activate("Outlet", *answers)


def test_madness_casts_a_discarded_card():
    card = beast("Madness {G}", cost="{9}")
    game = discarding(card, f"cast {NAME} from exile")
    assert NAME in game.board()


def test_mayhem_lasts_for_the_turn_of_the_discard():
    card = beast("Mayhem {G}")
    assert not ways(duel(graveyard=[card]))
    game = discarding(card)
    assert ways(game)
    assert not ways(my_next_turn(game))


@pytest.mark.parametrize(
    ("text", "graveyard", "exile"),
    [
        ("Retrace", ["Forest", NAME], []),
        ("Jump-start", ["Forest"], [NAME]),
        ("Flashback—{U}, Discard a card.", ["Forest"], [NAME]),
    ],
)
def test_casting_from_a_graveyard_for_a_card(text, graveyard, exile):
    card = spell(f"{GAIN}\n{text}")
    assert not ways(duel(graveyard=[card]))
    game = duel(graveyard=[card], hand=["Forest"])
    game.do(*ways(game))
    assert (game.life()[0], game.graveyard(), game.exile()) == (21, graveyard, exile)


def test_escape_exiles_other_cards():
    card = beast(
        "Escape—{G}, Exile two other cards from your graveyard.\n"
        "This creature escapes with a +1/+1 counter on it."
    )
    assert not ways(duel(graveyard=[card, BEAR]))
    game = duel(graveyard=[card, BEAR, BEAR])
    assert game.do(*ways(game)).stats(NAME) == (3, 3)


@pytest.mark.parametrize("text", ["Foretell {U}", "Plot {U}"])
def test_a_card_put_by_is_cast_in_a_later_turn(text):
    game = duel(hand=[spell(f"{GAIN}\n{text}", cost="{9}")], lands="UUU").activate(NAME)
    assert not ways(game)
    on_their_turn = ways(game.next_turn().clone().give_priority(0))
    assert bool(on_their_turn) == text.startswith("Foretell")
    assert game.next_turn().do(*ways(game)).life() == [21, 20]


def test_a_foretold_card_stays_hidden():
    game = duel(hand=[spell(f"{GAIN}\nForetell {{U}}")]).activate(NAME)
    assert NAME not in str(game.view(1))


def test_a_suspended_creature_arrives_with_haste():
    game = my_next_turn(duel(hand=[beast("Suspend 2—{R}", cost="{9}")]).activate(NAME))
    assert game.exile() == [NAME]
    assert my_next_turn(game, f"cast {NAME} from exile for free").legal_attackers() == {NAME}


def test_rebound_casts_it_once_more():
    game = duel(hand=[spell(f"{GAIN}\nRebound")]).cast(NAME)
    my_next_turn(game, f"cast {NAME} from exile for free")
    assert (game.life()[0], game.graveyard()) == (22, [NAME])


@pytest.mark.parametrize(("answer", "hand"), [("yes", [NAME]), ("no", [])])
def test_buyback(answer, hand):
    assert duel(hand=[spell(f"Buyback {{2}}\n{GAIN}")]).cast(NAME, answer).hand() == hand


@pytest.mark.parametrize(("chosen", "zones"), [(NAME, ([NAME], [])), ("Peace", ([], [NAME]))])
def test_buyback_or_another_replacement_is_its_owners_choice(chosen, zones):
    text = "If a card or token would be put into a graveyard from anywhere, exile it instead."
    peace = permanent("Enchantment", text, name="Peace")
    game = duel(hand=[spell(f"Buyback {{2}}\n{GAIN}")], theirs=[peace]).cast(NAME, "yes", chosen)
    assert (game.hand(), game.exile()) == zones


def test_a_countered_spell_is_not_bought_back():
    game = duel(hand=[spell(f"Buyback {{2}}\n{GAIN}")], their_hand=["Counterspell"])
    assert game.put_on_stack(NAME, "yes").cast("Counterspell", by=THEM).graveyard() == [NAME]


def test_storm_counts_only_the_spells_before_it():
    game = duel(hand=[spell(f"{GAIN}\nStorm"), BOLT, BOLT, BOLT]).cast(BOLT, THEM).cast(BOLT, THEM)
    assert game.put_on_stack(NAME).cast(BOLT, THEM).life()[0] == 23


@pytest.mark.parametrize(
    ("text", "answers", "life"),
    [
        ("Replicate {1}", ["yes", "yes", "no"], 23),
        ("Replicate {1}", ["no"], 21),
        ("Casualty 3", ["yes"], 22),
        ("Conspire", ["yes"], 22),
    ],
)
def test_paying_for_copies(text, answers, life):
    game = duel(hand=[spell(f"{text}\n{GAIN}", cost="{G}")], mine=[BEAR, COURSER, OGRE])
    assert game.answering_anything().cast(NAME, *answers).life()[0] == life


def test_cascade_casts_the_first_cheaper_card_and_buries_the_others():
    game = duel(hand=[beast("Cascade", cost="{3}")], library=["Forest", OGRE, BEAR, DRAKE])
    game.cast(NAME, f"cast {BEAR} from exile for free")
    assert (game.board(), game.exile(), game.library()[0]) == ([BEAR, NAME], [], DRAKE)
    assert set(game.library()[-2:]) == {"Forest", OGRE}


def test_a_discovered_card_that_is_not_cast_is_kept():
    game = duel(hand=[spell("Discover 3.")], library=[WURM, OGRE]).cast(NAME, "pass")
    assert (game.hand(), game.library()[-1]) == ([OGRE], WURM)


def test_ripple_casts_its_namesakes():
    card = spell(f"Ripple 2\n{GAIN}")
    game = duel(hand=[card], library=[BEAR, card])
    game.cast(NAME, "yes", f"cast {NAME} from library for free", "no")
    assert (game.life()[0], game.library()[-1]) == (22, BEAR)


@pytest.mark.parametrize(
    ("text", "answers", "sizes"),
    [("Offspring {1}", ["yes"], [2, 1]), ("Squad {1}", ["yes", "yes", "no"], [2, 2, 2])],
)
def test_paying_for_token_copies(text, answers, sizes):
    game = duel(hand=[beast(text)], lands="GGGG").cast(NAME, *answers)
    assert game.each_permanent("power")[4:] == sizes


def test_multikicker_and_two_kickers_are_counted():
    grows = "This creature enters with a +1/+1 counter on it for each time it was kicked."
    game = duel(hand=[beast(f"Multikicker {{1}}\n{grows}")]).cast(NAME, "yes", "yes", "no")
    assert game.stats(NAME) == (4, 4)
    red = f"When this creature enters, if it was kicked with its {{R}} kicker, {GAIN}"
    game = duel(hand=[beast(f"Kicker {{R}} and/or {{W}}\n{grows}\n{red}")])
    assert game.clone().cast(NAME, "no", "yes").life()[0] == 20
    assert (game.cast(NAME, "yes", "yes").life()[0], game.stats(NAME)) == (21, (4, 4))


@pytest.mark.parametrize(("answer", "life", "hands"), [("yes", 21, [0, 1]), ("no", 20, [0, 0])])
@pytest.mark.parametrize(
    "card",
    [
        spell("Gift a card\nIf the gift was promised, you gain 1 life."),
        beast("Gift a card\nWhen this creature enters, if the gift was promised, you gain 1 life."),
    ],
)
def test_a_gift_goes_to_the_opponent(card, answer, life, hands):
    game = duel(hand=[card]).cast(NAME, answer)
    assert (game.life()[0], game.hand_sizes()) == (life, hands)


def test_bargain_sacrifices_an_enchantment():
    card = spell(f"Bargain\nIf this spell was bargained, {GAIN}")
    game = duel(hand=[card], mine=["Glorious Anthem", BEAR]).cast(NAME, "yes")
    assert (game.life()[0], game.board()) == (21, [BEAR])


@pytest.mark.parametrize(("keyword", "zone"), [("Convoke", "mine"), ("Delve", "graveyard")])
def test_other_means_of_payment(keyword, zone):
    card = spell(f"{keyword}\n{GAIN}", cost="{2}")
    assert not ways(duel(hand=[card], lands="G"))
    assert ways(duel(hand=[card], lands="G", **{zone: [BEAR]}))


def test_dredge_replaces_a_draw():
    game = duel(hand=["Divination"], graveyard=[beast("Dredge 2")], library=[BEAR, OGRE, DRAKE])
    assert game.cast("Divination", NAME).hand() == [NAME, DRAKE]


def test_a_dredged_card_sees_that_it_returns_and_a_drawn_one_does_not():
    card = beast(f"When this card is put into your hand from your graveyard, {GAIN}\nDredge 2")
    game = duel(hand=["Divination"], graveyard=[card], library=[BEAR, OGRE, card])
    assert (game.cast("Divination", NAME).life()[0], game.hand()) == (21, [NAME, NAME])


def test_transmute_finds_the_same_mana_value():
    game = duel(hand=[beast("Transmute {1}", cost="{3}")], library=[WURM, OGRE])
    assert game.activate(NAME, OGRE).hand() == [OGRE]


@pytest.mark.parametrize(("keyword", "size"), [("Embalm", 2), ("Eternalize", 4)])
def test_a_mummy_is_a_zombie_without_a_mana_cost(keyword, size):
    card = beast(
        f"When this creature enters, you gain life equal to its mana value.\n{keyword} {{W}}"
    )
    game = duel(graveyard=[card]).activate(NAME)
    assert (game.stats(NAME), game.life()[0], game.exile()) == ((size, size), 20, [NAME])
    assert "Zombie" in str(game.permanent(NAME))


def test_an_encore_must_attack_and_is_sacrificed():
    game = duel(graveyard=[beast("Encore {R}")]).activate(NAME).pass_until_asked("attack")
    assert not game.can("pass")
    assert (game.attack(NAME).next_turn().life(), game.board()) == ([20, 18], [])


def test_a_cipher_is_cast_again_when_its_creature_hits():
    game = duel(hand=[spell(f"{GAIN}\nCipher")], mine=[BEAR]).cast(NAME, BEAR)
    game.attack(BEAR, answers=[f"cast {NAME} from exile for free"])
    assert (game.life(), game.exile(), game.graveyard()) == ([22, 18], [NAME], [])


def test_a_haunting_spell_waits_for_its_creature_to_die():
    card = spell(f"{GAIN}\nHaunt\nWhen the creature this card haunts dies, {GAIN}")
    game = duel(hand=[card, BOLT, BOLT], theirs=[BEAR, OGRE]).cast(NAME, BEAR)
    assert game.cast(BOLT, OGRE).life()[0] == 21
    assert game.cast(BOLT, BEAR).life()[0] == 22


def test_recover_returns_or_exiles_the_card():
    game = duel(graveyard=[spell(f"{GAIN}\nRecover {{1}}")], hand=[BOLT], mine=[BEAR])
    assert game.clone().cast(BOLT, BEAR, "yes").hand() == [NAME]
    assert game.cast(BOLT, BEAR, "no").exile() == [NAME]


def test_a_card_can_be_given_flashback():
    text = (
        "Target instant card in your graveyard gains flashback until end of turn."
        " The flashback cost is equal to its mana cost."
    )
    game = duel(hand=[spell(text)], graveyard=[BOLT]).cast(NAME)
    assert game.cast(f"{BOLT} from graveyard", THEM).exile() == [BOLT]


def test_spells_can_be_given_cascade():
    card = permanent("Enchantment", "Creature spells you cast have cascade.")
    game = duel(mine=[card], hand=[OGRE]).cast(OGRE, f"cast {FILLER} from exile for free")
    assert game.board() == [NAME, FILLER, OGRE]


@pytest.mark.parametrize(("keyword", "size"), [("Morph", 5), ("Megamorph", 6), ("Disguise", 5)])
def test_a_face_down_creature_is_turned_up(keyword, size):
    card = beast(f"{keyword} {{G}}\nWhen this creature is turned face up, {GAIN}", "{9}", "5", "5")
    game = duel(hand=[card], lands="GGGG")
    game.do(*ways(game))
    (hidden,) = game.board()
    assert (game.stats(hidden), NAME in str(game.view(1))) == ((2, 2), False)
    assert (game.activate(hidden).stats(NAME), game.life()[0]) == ((size, size), 21)


def test_the_x_of_a_morph_cost_is_its_triggers():
    card = beast("Morph {X}{G}\nWhen this creature is turned face up, you gain X life.")
    game = duel(hand=[card]).cast(f"{NAME} with morph")
    assert game.activate(FACE_DOWN, "number 3").life()[0] == 23


def test_manifest_dread_bins_one_and_the_other_can_be_turned_up():
    game = duel(hand=[spell("Manifest dread.")], library=[WURM, OGRE]).cast(NAME, WURM)
    assert (game.graveyard(), game.board()) == ([OGRE, NAME], [FACE_DOWN])
    assert game.activate(FACE_DOWN).board() == [WURM]


def test_a_partner_fetches_the_other():
    card = beast(f"Partner with {OGRE}")
    assert card.deck_rules == (f"partner with {OGRE}",)
    game = duel(hand=[card], library=[BEAR, OGRE]).cast(NAME, "player_0", "yes", OGRE)
    assert game.hand() == [OGRE]


@pytest.mark.parametrize(
    "text",
    [
        "Buyback {1}",
        "Rebound",
        "Banding",
        "Suspend X—{X}{R}",
        "Kicker {R} and/or {W}\nWhen this creature enters, if it was kicked, draw a card.",
        "Cumulative upkeep—Exile the top card of your library.",
    ],
)
def test_refusals(text):
    with pytest.raises(Unplayable):
        beast(text)


def test_a_ninja_attacks_whom_the_returned_creature_did():
    game = setup(player(BEAR, hand=[beast("Ninjutsu {U}")], lands="U"), player(), player())
    game.declare_attackers((BEAR, "player_2")).pass_until("declare blockers").activate(NAME)
    assert game.pass_until("second main").life() == [20, 20, 18]


@pytest.mark.parametrize(
    ("permission", "count"),
    [
        (
            (
                "Each instant card in your graveyard has flashback. The flashback cost is equal to"
                " that card's mana cost."
            ),
            1,
        ),
        ("You may cast instant spells from your graveyard.", 2),
    ],
)
def test_flashback_rules_out_another_alternative_cost(permission, count):
    card = spell("Tap target creature.\nOverload {2}")
    source = replace(permanent("Artifact", permission), name="Source")
    assert len(ways(duel(mine=[source, BEAR], graveyard=[card]))) == count


@pytest.mark.parametrize(("keyword", "count"), [("Warp", 1), ("Dash", 2)])
def test_only_a_card_in_a_hand_is_warped(keyword, count):
    source = replace(
        permanent("Artifact", "You may cast creature spells from your graveyard."), name="Source"
    )
    assert len(ways(duel(mine=[source], graveyard=[beast(f"{keyword} {{R}}")]))) == count


@pytest.mark.parametrize(("lands", "life"), [("GG", 22), ("G", None)])
def test_mana_creatures_conspire_if_the_lands_pay(lands, life):
    card = spell(f"{GAIN}\nConspire", "{1}{G}")
    game = duel(hand=[card], mine=["Llanowar Elves"] * 2, lands=lands).play(f"cast {NAME}")
    assert ("yes" in game.moves()) == bool(life)
    if life:
        assert (game.resolve("yes").life()[0], game.untapped(), game.graveyard()) == (
            life,
            [],
            [NAME],
        )


@pytest.mark.parametrize(
    "text", ["Creatures lose all abilities.", "{0}: Target creature loses all abilities."]
)
def test_a_face_down_creature_without_abilities_has_no_morph_cost(text):
    curse = replace(permanent("Artifact", text), name="Curse")
    game = duel(hand=[beast("Morph {1}")], mine=[curse]).cast(f"{NAME} with morph")
    if game.can("activate Curse"):
        assert game.can(f"activate {FACE_DOWN}")
        game.activate("Curse")
    assert not game.can(f"activate {FACE_DOWN}")


@pytest.mark.parametrize("keyword", ["dash", "blitz", "warp"])
def test_a_hurried_creature_leaves_though_it_has_no_abilities(keyword):
    curse = replace(permanent("Artifact", "Creatures lose all abilities."), name="Curse")
    game = duel(hand=[beast(f"{keyword} {{R}}")], mine=[curse]).cast(f"{NAME} with {keyword}")
    assert (game.board(), game.legal_attackers()) == (["Curse", NAME], set())
    assert game.next_turn().board() == ["Curse"]
