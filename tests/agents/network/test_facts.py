"""What a network is told of a position, checked as a player would."""

from collections import Counter

import numpy as np
import pytest

import hydra_env
from agents.network.evaluator import NetworkEvaluator
from agents.network.facts import layout
from agents.network.facts.layout import FACTS, Fate, Header, Outcome
from agents.network.facts.sheet import Sheet
from agents.network.facts.texts import Texts
from agents.network.inputs.arena import NUM_POOLS, Pool
from agents.network.inputs.positions import Positions
from agents.network.inputs.traits import NO_VOCABULARY, extended
from hydra_env.cards.oracle.compiler import compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.core.layout import ROW_WIDTH
from tests.agents.network.opinionated import opinionated
from tests.agents.network.test_evaluator import positions
from tests.scenario import BEAR, BOLT, DRAKE, OGRE, WURM, player, setup
from tests.scenario.challenge import (
    CENTAURS,
    PIPER,
    XENAGOS,
    YOUNGHORN,
    against_god,
    against_horde,
    hero,
    horde_casts,
)


class Told:
    """One position on a sheet: the facts that are not 0, by seat, by card's name and by move."""

    def __init__(self, game, seat=None):
        game = getattr(game, "unwrapped", game)
        seat, self.texts = game.player if seat is None else seat, Texts()
        sheet = Sheet(self.texts)
        sheet.write(game, seat)
        self.words = words = np.frombuffer(sheet.buffer, np.int16, sheet.end // 2)
        observed = game.layout.named(game.observe(seat))
        rows, seats = int(observed["decision"]["rows"]), game.layout.seats
        self._at = layout.HEADER_WIDTH + game.layout.rows_start + rows * ROW_WIDTH
        self.seats = self._read("seat_facts", seats)
        names = [game.card_names[number] for number in observed["rows"]["card"][:rows]]
        self.rows = dict(zip(names, self._read("row_facts", rows), strict=True))
        self._read("seat_facts", seats)
        options = self._read("option_facts", words[Header.OPTIONS], layout.OPTION_HEADER_WIDTH)
        moves = sorted(game.moves(), key=game.moves().get) if seat == game.player else ["pass"]
        self.moves = dict(zip(moves, options, strict=True))
        self.left, at = Counter(), self._at
        for _ in range(words[Header.RUNS]):
            holder, length = words[at : at + 2].tolist()
            self.left.update((holder, game.card_names[it]) for it in words[at + 2 :][:length])
            at += 2 + length

    def _read(self, section, count, skipped=0):
        width = skipped + len(FACTS[section])
        records = self.words[self._at :][: int(count) * width].reshape(count, width)[:, skipped:]
        self._at += int(count) * width
        names = [field.name for field in FACTS[section]]
        return [Counter(dict(zip(names, each, strict=True))) for each in records.tolist()]

    def text(self, facts):
        return self.texts.parts[facts["text"]]


def card(type_line, text, cost="{0}", **stats):
    return compile_card(Printed("Novelty", cost, type_line, text, **stats))


def test_the_widths_are_those_of_the_fields():
    widths = layout.SEAT_FACTS_WIDTH, layout.ROW_FACTS_WIDTH, layout.OPTION_FACTS_WIDTH
    assert widths == tuple(map(len, FACTS.values()))


def test_a_creature_is_matched_with_each_that_could_block_it():
    rows = Told(setup(player(BEAR, DRAKE), player(OGRE, WURM, "Tarpan"))).rows

    kinds = [f"{each}_blockers" for each in ("beats", "trades", "stalls", "loses")]
    assert [rows[BEAR][kind] for kind in kinds] == [1, 1, 0, 1]
    assert (rows[BEAR]["attack_swing"], rows[BEAR]["fate"]) == (-4, Fate.GANGED)
    assert [rows[DRAKE][kind] for kind in kinds] == [0, 0, 0, 0]
    assert (rows[WURM]["beats_attackers"], rows[WURM]["block_swing"]) == (1, 4)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("", "trades"),
        ("First strike", "beats"),
        ("Indestructible", "beats"),
        ("Protection from red", None),
        ("Intimidate", None),
    ],
)
def test_keywords_change_a_fight(text, kind):
    attacker = card("Creature — Elf", text, "{G}", power="2", toughness="2", colors="G")

    facts = Told(setup(player(attacker), player(OGRE))).rows["Novelty"]

    counted = [name for name, count in facts.items() if count and name.endswith("_blockers")]
    assert counted == ([f"{kind}_blockers"] if kind else [])


def test_an_attacker_stops_guarding_its_player():
    game = setup(player(BEAR, "Serra Angel", life=7), player(WURM, OGRE)).pass_until_asked("attack")
    told = Told(game)

    assert told.seats[0]["life_after_threat"] == 7
    assert told.moves[f"attack {BEAR}"]["life_after"] == 5
    assert told.moves["attack Serra Angel"]["life_after"] == 7


def test_a_second_blocker_is_told_that_it_completes_a_kill():
    game = setup(player(WURM, "Tarpan"), player(BEAR, OGRE, life=5))
    game.declare_attackers(WURM, "Tarpan").pass_until_asked("block")
    assert (Told(game).seats[0]["incoming"], Told(game).seats[0]["life_after"]) == (7, -2)
    game.play(f"block {BEAR}")
    assert Told(game).moves[f"choose {WURM}"]["outcome"] == Outcome.DIES
    assert Told(game).moves["choose Tarpan"]["outcome"] == Outcome.KILLS

    game.play(f"choose {WURM}", f"block {OGRE}")

    told = Told(game)
    assert told.moves[f"choose {WURM}"]["outcome"] == Outcome.KILLS | Outcome.DIES
    assert told.rows[BEAR]["fate"] & Fate.DIES


def test_removal_knows_what_it_can_kill():
    hand = ["Shock", "Doom Blade", "Pyroclasm"]
    theirs = player(OGRE, WURM, "Walking Corpse")
    rows = Told(setup(player("Tarpan", hand=hand, lands="RB"), theirs)).rows

    found = [[rows[name][fact] for fact in ("kills", "best_kill", "kills_own")] for name in hand]
    assert found == [[2, 4, 0], [2, 10, 0], [2, 8, 2]]


def test_a_target_is_told_whether_it_would_die():
    game = setup(player(BEAR, hand=[BOLT], lands="R"), player(OGRE, WURM, life=3))
    moves = Told(game.play(f"cast {BOLT}")).moves

    killed = {move for move, facts in moves.items() if facts["outcome"] & Outcome.KILLS}
    assert killed == {f"target {BEAR}", f"target {OGRE}", "target player_1"}
    assert (moves[f"target {BEAR}"]["swing"], moves[f"target {OGRE}"]["swing"]) == (-4, 4)


def test_tapping_the_only_blocker_is_told_that_it_makes_the_attack_lethal():
    game = setup(player(BEAR, hand=["Frost Breath"], lands="UUU"), player(WURM, life=2))
    facts = Told(game).moves["cast Frost Breath"]
    assert (facts["pressure"], facts["relief"], facts["lethal"]) == (2, 6, 1)

    moves = Told(game.play("cast Frost Breath")).moves

    assert [moves[f"target {name}"]["lethal"] for name in (WURM, BEAR)] == [1, 0]
    assert moves[f"target {BEAR}"]["behind_shift"] > 0


def test_an_equipment_is_told_which_creature_it_would_get_past_the_blockers():
    game = setup(player("Kitesail", BEAR, DRAKE, lands="WW"), player(WURM))

    moves = Told(game.play("activate Kitesail")).moves

    assert [moves[f"target {name}"]["pressure"] for name in (BEAR, DRAKE)] == [3, 1]


def test_a_trick_knows_that_it_answers_the_stack():
    game = setup(player(hand=["Shock"], lands="R"), player(BEAR, hand=["Giant Growth"], lands="G"))
    assert not Told(game, 1).rows["Giant Growth"]["turns_fights"]

    rows = Told(game.put_on_stack("Shock", BEAR), 1).rows

    assert rows[BEAR]["fate"] & Fate.DOOMED
    assert rows["Giant Growth"]["turns_fights"] == 1


def test_a_land_is_told_what_it_lets_the_hand_cast():
    told = Told(setup(player(hand=["Forest", "Island", BEAR, WURM], lands="R"), player()))

    assert told.seats[0]["spends_now"] == 2
    assert (told.moves["play Forest"]["gains_now"], told.moves["play Island"]["gains_now"]) == (
        0,
        -2,
    )
    assert (told.rows["Forest"]["wanted"], told.rows["Island"]["wanted"]) == (2, 0)
    assert (told.rows[BEAR]["short_now"], told.rows[BEAR]["short_held"]) == (2, 1)


def test_a_draw_is_told_its_price_and_how_much_of_its_pile_is_castable():
    seat = {"battlefield": ["Forest"] * 9, "hand": []}
    moves = Told(hydra_env.position("hydra", step="draw", seats=[seat, {}])).moves

    green, red = moves["draw green-nonland"], moves["draw red-nonland"]
    assert (green["price"], green["casts_later"], green["spare_now"]) == (1, 16, 8)
    assert (red["price"], red["casts_later"]) == (3, 0)
    assert moves["draw red-land"]["opens_deck"] > moves["draw green-land"]["opens_deck"]


def judged(game):
    game = game.unwrapped
    network = opinionated(extended(NO_VOCABULARY, [game]))
    network.action.weight.zero_()
    return NetworkEvaluator(network)([game]).log_policy[0]


def test_a_mode_is_known_by_what_it_does_and_not_by_its_place():
    modes = ["• You gain 3 life.", "• You lose 3 life."]
    charms = [card("Instant", "\n".join(["Choose one —", *each])) for each in (modes, modes[::-1])]
    games = [setup(player(hand=[charm]), player()).play("cast Novelty") for charm in charms]

    first, second = (Told(game) for game in games)

    assert first.text(first.moves["mode 1"]) == second.text(second.moves["mode 2"])
    assert first.text(first.moves["mode 1"]) is charms[0].spell.modes[0]
    assert np.ptp(judged(games[0])) > 1e-3


def test_a_granted_ability_is_shown_on_its_permanent_and_among_its_choices():
    granter = card("Enchantment", 'Creatures you control have "{T}: You gain 1 life."')
    (granted,) = granter.text.statics[0].change.abilities
    game = setup(player(granter, "Prodigal Pyromancer", BEAR), player())
    told = Told(game)
    assert told.text(told.rows[BEAR]) == told.text(told.moves[f"activate {BEAR}"]) == (granted,)

    told = Told(game.play("activate Prodigal Pyromancer"))

    assert told.text(told.moves["mode 2"]) == (granted,) != told.text(told.moves["mode 1"])
    assert np.ptp(judged(game)) > 1e-3


def test_a_seat_counts_its_own_library_and_all_that_it_has_not_seen_of_another():
    decks = [{"Forest": 300, "Tarpan": 20}, {"Island": 30, "Wind Drake": 30}]
    game = hydra_env.new_game("duel", 1, decks=decks)
    held = Counter(each["name"] for each in game.view(0)["players"][0]["hand"])

    left = Told(game, 0).left

    assert [left[1, name] + held[name] for name in decks[0]] == [300, 20]
    assert [left[2, name] for name in decks[1]] == [30, 30]


def test_the_largest_hands_and_libraries_are_counted_whole(network):
    seat = {"hand": ["Island"] * 10_000, "library": ["Island"] * 10_000}
    game = hydra_env.position("duel", players=5, seats=[seat] * 5)

    assert Told(game).left.total() == 90_000
    assert np.isfinite(NetworkEvaluator(network)([game, game]).values).all()


def test_a_squad_seat_counts_all_but_its_own_hand():
    game = hydra_env.new_game("squads", 1)
    seats = game.layout.named(game.observe(game.player))["seats"]

    assert Told(game).left.total() == seats["library"].sum() + seats["hand"][1]


def test_the_cards_that_a_series_has_set_aside_are_not_left():
    game = hydra_env.new_game("continuous", 1, life=1)
    at_first = Told(game).left.total()
    rng = np.random.default_rng(1)
    while game.view(0)["series"]["game"] == 1:
        game.apply(rng.choice(game.legal_actions()))

    assert Told(game).left.total() == at_first - len(game.view(0)["series"]["set_aside"])


@pytest.mark.parametrize("preset", hydra_env.presets())
def test_all_that_it_is_told_is_what_the_seat_may_know(preset):
    for at, game in enumerate(positions(preset)):
        assert packed(game) == packed(game.determinize(at))


@pytest.mark.parametrize("preset", ["duel", "hydra"])
def test_it_is_not_told_which_cards_a_position_puts_in_another_hand(preset):
    def facing(card):
        seats = [{"hand": [BOLT], "battlefield": ["Mountain"]}, {"hand": [card] * 3}]
        return packed(hydra_env.position(preset, seats=seats))

    assert facing("Mana Leak") == facing("Counterspell")


def packed(game):
    store = Positions(NO_VOCABULARY)
    store.add([game])
    _, actions, bags, entities = store.select(np.array([0]))
    parts = [(each.indptr, each.indices, each.data) for each in (bags, *entities)]
    return actions.tolist(), [array.tolist() for each in parts for array in each]


def test_each_graveyard_and_exile_has_a_pool_of_its_own(network):
    def filled(*seats):
        evaluator = NetworkEvaluator(network)
        evaluator([hydra_env.position("duel", seats=list(seats))], seats=[0])
        sizes = np.diff(evaluator.positions.arena.bag_starts[: NUM_POOLS + 1])
        return {Pool(at) for at in np.flatnonzero(sizes)}

    bare = filled({}, {})

    assert filled({"graveyard": [BEAR]}, {}) - bare == {Pool.MY_GRAVEYARD}
    assert filled({}, {"graveyard": [BEAR]}) - bare == {Pool.THEIR_GRAVEYARDS}
    assert filled({}, {"exile": [BEAR]}) - bare == {Pool.EXILE}


def test_the_pool_of_what_is_left_is_the_mean_of_those_cards(network):
    game = hydra_env.new_game("duel", 1, decks=[{"Forest": 30, "Tarpan": 30}] * 2)
    evaluator, left = NetworkEvaluator(network), Told(game).left
    evaluator([game])
    _, _, bags, (records, _, piles) = evaluator.positions.select(np.array([0]))

    bag = bags[[Pool.LEFT_OF_MY_DECK]][:, : records.shape[0] + piles.shape[0]].toarray()[0]
    shares = bag[: records.shape[0]] + bag[records.shape[0] :] @ piles[:, : records.shape[0]]

    expected = [left[game.player + 1, name] / 53 for name in ("Forest", "Tarpan")]
    assert shares[abs(shares) > 1e-6] == pytest.approx(expected)


def test_a_card_that_is_exiled_face_down_stays_among_the_unseen():
    game = setup(
        player(hand=[card("Instant", "Draw a card.\nForetell {U}", "{5}")], lands="UU"), {}
    )
    before = Told(game, 1).left
    game.play("activate Novelty")
    assert (game.exile(), Told(game, 1).left[1, "Novelty"]) == (["Novelty"], before[1, "Novelty"])
    assert before[1, "Novelty"] == 1


def test_the_hordes_library_is_its_life_and_it_has_no_blockers():
    told = Told(against_horde(hero(BEAR, OGRE), side=[YOUNGHORN]))

    horde = told.seats[1]
    assert (horde["blockers"], horde["threat"], horde["life_after_threat"]) == (0, 4, 16)


def test_the_hordes_attack_comes_at_every_hero_and_meets_all_their_blockers():
    game = horde_casts([YOUNGHORN] * 3, hero(BEAR), hero(OGRE))
    game.pass_until_asked("attack whom").play("choose player_1")

    for facts in Told(game).seats[:2]:
        assert (facts["incoming"], facts["life_after"], facts["threat"]) == (6, 14, 2)


def test_an_attacker_kills_a_reveler_if_the_others_need_it_and_never_a_protected_xenagos():
    game = against_god(hero(BEAR, OGRE, WURM), side=[CENTAURS, PIPER]).pass_until_asked("attack")
    game.play(f"attack {BEAR}", f"choose {CENTAURS}")

    def kills(attacker):
        moves = Told(game.clone().play(f"attack {attacker}")).moves
        return [bool(moves[f"choose {it}"]["outcome"] & Fate.KILLS) for it in (CENTAURS, XENAGOS)]

    assert kills(OGRE) == kills(WURM) == [True, False]


def test_a_point_of_a_revelers_damage_kills_only_if_it_is_the_last_that_is_needed():
    game = against_god(hero(BEAR, WURM), side=[CENTAURS]).pass_until_asked("attack")
    game.declare_attackers((BEAR, CENTAURS), (WURM, CENTAURS)).pass_until_asked("assign")
    move = next(each for each in game.moves() if BEAR in each)

    assert not Told(game).moves[move]["outcome"] & Fate.KILLS
    assert Told(game.play(move)).moves[move]["outcome"] & Fate.KILLS
