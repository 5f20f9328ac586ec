"""What a test can ask about a game. Every answer comes from its views, observations and moves."""

from hydra_env.cards.terms import HAND, LIBRARY
from tests.scenario.names import BASICS, CHALLENGE_SEATS, ME, seat_number


def _names(cards):
    return [card["name"] for card in cards]


class Questions:
    """The half of a `Scenario` that changes nothing."""

    def __init__(self, game):
        self.unwrapped = game

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.unwrapped, name)

    def __str__(self):
        return str(self.unwrapped)

    # Players

    def seat(self, who=ME):
        """A player's part of the view that hides nothing."""
        view = self.view(None)
        return view["challenge"] if who in CHALLENGE_SEATS else view["players"][seat_number(who)]

    def each_player(self, key):
        """One entry of every player's part of the view."""
        return [seat[key] for seat in self.view(None)["players"]]

    def life(self):
        return self.each_player("life")

    def hand_sizes(self):
        return [len(hand) for hand in self.each_player("hand")]

    def mana_pool(self, who=ME):
        return self.seat(who)["pool"]

    def eliminated(self):
        """The seats that are out of the game."""
        return [seat for seat, is_out in enumerate(self.each_player("out")) if is_out]

    def winners(self):
        return self.view(None)["winners"]

    def active_player(self):
        active = self.view(None)["active"]
        return active if active in CHALLENGE_SEATS else f"player_{active}"

    # Zones, as lists of names. A library is top first, and the others are oldest first.

    def zone(self, who, name):
        """Any zone of a player's, such as "ante" or "side_up"."""
        return self.library(who) if name == "library" else _names(self.seat(who)[name])

    def hand(self, who=ME):
        return self.zone(who, "hand")

    def library(self, whose=ME):
        """A player's library, or a shared one such as "main-land"."""
        return _names(self._library(None, whose)["known"])

    def graveyard(self, who=ME):
        return self.zone(who, "graveyard")

    def exile(self, who=None):
        """The cards in exile: every player's, or only those of one."""
        zones = self.each_player("exile") if who is None else [self.seat(who)["exile"]]
        return [name for zone in zones for name in _names(zone)]

    def stack(self):
        return _names(self.view(None)["stack"])

    def battlefield(self, who=ME):
        return self.zone(who, "battlefield")

    def board(self, who=ME):
        """A player's permanents other than basic lands."""
        return [name for name in self.battlefield(who) if name not in BASICS.values()]

    def tapped(self, who=ME):
        """A player's tapped permanents, sorted."""
        return sorted(each["name"] for each in self.seat(who)["battlefield"] if each["tapped"])

    def untapped(self, who=ME):
        """A player's untapped permanents, sorted."""
        return sorted(each["name"] for each in self.seat(who)["battlefield"] if not each["tapped"])

    def untapped_lands(self, who=ME):
        """How many untapped lands a player has."""
        permanents = self.seat(who)["battlefield"]
        return sum("Land" in each["types"] and not each["tapped"] for each in permanents)

    # Permanents. A name means the first that has it, among one player's if `who` is given.

    def permanent(self, name, who=None):
        """A permanent's part of the view."""
        view = self.view(None)
        seats = [*view["players"], view.get("challenge", {})] if who is None else [self.seat(who)]
        found = [it for seat in seats for it in seat.get("battlefield", ()) if it["name"] == name]
        assert found, f"no {name} on the battlefield:\n{self}"
        return found[0]

    def each_permanent(self, key, who=ME):
        """One entry of the view of each permanent of a player's."""
        return [each[key] for each in self.seat(who)["battlefield"]]

    def stats(self, name, who=None):
        """Power and toughness."""
        found = self.permanent(name, who)
        return found["power"], found["toughness"]

    def keywords(self, name, who=None):
        return set(self.permanent(name, who)["keywords"])

    def creature(self, name, who=None):
        """Stats, and keywords in alphabetical order: "2/3 flying lifelink"."""
        found = self.permanent(name, who)
        return " ".join([f"{found['power']}/{found['toughness']}", *sorted(found["keywords"])])

    def damage(self, name, who=None):
        return self.permanent(name, who)["damage"]

    def is_tapped(self, name, who=None):
        return self.permanent(name, who)["tapped"]

    # The pending decision. `Scenario` has the questions that need a look ahead.

    def asked(self):
        """Its kind: "priority", "target", "attack" and so on. `None` once the game is over."""
        return None if self.is_over else self.view(None)["decision"]["kind"]

    def asked_of(self):
        """The seat that is asked, and the seat for which it decides, which may be "hydra"."""
        return self.player, self.view(self.player)["decision"]["for"]

    def offered(self, verb=None):
        """What follows the verb, in all the moves or in those with this verb: an ordered set."""
        moves = (move.partition(" ") for move in self.moves())
        return dict.fromkeys(rest or word for word, _, rest in moves if verb in (None, word)).keys()

    # What one player knows

    def observed(self, viewer, section):
        """A section of a player's observation, as plain numbers and lists by field."""
        fields = self.layout.named(self.observe(seat_number(viewer)))[section]
        return {field: values.tolist() for field, values in fields.items()}

    def observed_rows(self, viewer, /, **wanted):
        """The observation's rows that have these values. Each also has its `name` and `index`."""
        fields, names = self.observed(viewer, "rows"), self.card_names
        rows = [
            {field: values[index] for field, values in fields.items()}
            | {"name": names[fields["card"][index]], "index": index}
            for index in range(self.observed(viewer, "decision")["rows"])
        ]
        return [row for row in rows if wanted.items() <= row.items()]

    def observed_row(self, viewer, name):
        """The one row of the card with this name."""
        (row,) = self.observed_rows(viewer, name=name)
        return row

    def known_hand(self, viewer, holder):
        """The cards of a hand that a player knows, sorted. View and observation must agree."""
        viewer, holder = seat_number(viewer), seat_number(holder)
        known = sorted(filter(None, _names(self.view(viewer)["players"][holder]["hand"])))
        rows = self.observed_rows(viewer, zone=HAND, seat=(holder - viewer) % self.num_players)
        observed = [row["name"] for row in rows if row["card"] for _ in range(row["count"])]
        assert sorted(observed) == known
        return known

    def known_library(self, viewer, whose=ME):
        """The cards of a library that a player knows, by their places from the top.

        For a shared library, view and observation must agree.
        """
        viewer = seat_number(viewer)
        known = {card["place"]: card["name"] for card in self._library(viewer, whose)["known"]}
        shared = list(self.view(viewer)["libraries"])
        if whose in shared:
            index = shared.index(whose)
            rows = self.observed_rows(viewer, zone=LIBRARY, value=index + 1)
            assert {row["place"]: row["name"] for row in rows if row["card"]} == known
            top = self.observed(viewer, "libraries")["card"][index]
            assert self.card_names[top] == known.get(1, "")
        return known

    def known_tops(self, viewer):
        """The shared libraries whose top card a player knows."""
        libraries = self.view(seat_number(viewer))["libraries"]
        return [name for name, each in libraries.items() if each["top"] and each["top"]["name"]]

    def _library(self, viewer, whose):
        view = self.view(viewer)
        if whose in CHALLENGE_SEATS:
            return view["challenge"]
        return view["libraries"].get(whose) or view["players"][seat_number(whose)]["library"]
