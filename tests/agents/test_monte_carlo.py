import agents
import hydra_env


def test_it_aims_a_lethal_bolt_at_the_opponent():
    seat = {"life": 3, "hand": ["Lightning Bolt"], "battlefield": ["Mountain"]}
    for active in (0, 1):
        game = hydra_env.position("duel", active=active, step="main", seats=[seat, seat])
        game.play("cast Lightning Bolt")

        move = agents.load("monte-carlo", seed=1).act(game)

        assert move == game.moves()[f"target player_{1 - active}"]
