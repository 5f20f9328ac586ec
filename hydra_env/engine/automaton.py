"""The role of a seat that nobody plays, such as a challenge deck."""

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards.model import Effect, Intent, Whose
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player


@mypyc_attr(serializable=True)
class Automaton:
    """An extra seat after the players', with a library and a battlefield of its own.

    It has no life total, never has priority and never discards. Any mana that it is asked for, it
    has. Everybody sees what it looks at.

    Like a `Table`, it is shared by all games of a rule set. Its add-ons keep what changes.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.has_stand_ins = False  # what would hurt it is dealt as damage to one of `stand_ins`
        self.strikes_back = False  # its `defenders` deal combat damage to their attackers

    def take_seat(self, player: Player) -> None:
        """Make a new game's last seat its own."""
        player.is_automaton = player.has_unlimited_mana = True
        player.has_hand = False
        player.life = player.starting_life = 0

    def has_step(self, step: i64) -> bool:
        """Whether its turn has this step."""
        return True

    def gives_priority(self, step: i64) -> bool:
        """Whether the players can get priority in this step of its turn with an empty stack."""
        return True

    def begin_step(self, state: State) -> None:
        """A step of its turn begins: its turn-based actions, in place of drawing."""

    def decide(self, state: State) -> bool:
        """Answer the question that it is being asked, if a rule settles it. Says whether it did."""
        return False

    def chooser(self, state: State) -> i64:
        """Who answers the questions that `decide` leaves: the first player still in the game."""
        for player in state.players:
            if not player.out:
                return player.seat
        return 0

    def aims_at(self, intent: Intent) -> Whose:
        """Whose things it targets, given the choice: its own to help, others' to harm."""
        if intent is Intent.EITHER:
            return Whose.ANYONE
        return Whose.YOU if intent is Intent.HELP else Whose.OPPONENT

    def defenders(self, state: State) -> list[GameObject]:
        """What the players' creatures attack: itself, or permanents in its place."""
        return [state.players[state.rules.automaton_seat].avatar]

    def stand_ins(self, state: State) -> list[GameObject]:
        """The permanents of which one is dealt damage in its place, if it `has_stand_ins`."""
        return self.defenders(state)

    def block(self, state: State) -> None:
        """Declare its blockers."""

    def change_life(self, state: State, change: i64) -> None:
        """It would gain life, or with a negative number lose it."""

    def lose(self, state: State) -> None:
        """The players win the game."""
        players = state.rules.players
        state.end([1.0] * int(players) + [-1.0], (1 << players) - 1)

    def ignores(self, effect: Effect) -> bool:
        """Whether an instruction to it is one of those that it skips."""
        return False

    def destination(self, thing: GameObject, zone: i64) -> i64:
        """Where an object of its own goes, when it would go to a zone."""
        return zone

    def keeps(self, thing: GameObject) -> bool:
        """Whether nobody else can ever control this object of its own."""
        return False
