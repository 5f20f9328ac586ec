"""What an ability has mentioned so far, which is what its pronouns can refer to."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from hydra_env.cards import parts, terms
from hydra_env.cards.model import Amount, Card, Effect, Filter, Scope, Selector, Whose
from hydra_env.cards.oracle.grammar import Refused
from hydra_env.cards.vocabulary import selectors


@dataclass(frozen=True)
class Ref:
    """A reference to some objects or players, with what the text has said of them."""

    selector: Selector
    filter: Filter
    plural: bool = False
    before: "Ref | None" = None  # what they were, if they have changed zone
    is_host: bool = False
    lost: bool = False  # no selector finds them where they are now
    slot: int = 0  # in which they are also kept, for when they are no longer `affected`

    def as_kept(self) -> "Ref":
        """The same objects once something else is `affected`: kept if they can be, or else lost."""
        if selectors.affected not in (self.selector, self.selector.of):
            return self
        if not self.slot or self.selector != selectors.affected:
            return replace(self, lost=True)
        return replace(self, selector=selectors.kept(self.slot), slot=0)

    @property
    def is_player(self) -> bool:
        """Whether these are players and nothing else."""
        return not self.filter.objects

    @property
    def is_single(self) -> bool:
        """Whether there is one at most."""
        return not self.plural and not is_group(self.selector)

    @property
    def is_this(self) -> bool:
        """Whether it is, or was, the source."""
        return self.selector == selectors.this or (self.before is not None and self.before.is_this)

    @property
    def known(self) -> Selector:
        """The selector for reading their stats and controller: their last known information."""
        if self.before is not None and (self.lost or self.filter.zone != terms.BATTLEFIELD):
            return self.before.known
        is_described = self.selector.scope is Scope.EACH and not self.is_player
        is_gone = self.lost and (is_described or self.selector == selectors.affected)
        require(not is_gone, "it is not clear what is meant")
        return self.selector

    def single(self) -> "Ref":
        """The same, for wording that needs one object. A group is refused."""
        require(self.is_single, "it would mean each one by itself")
        return self

    def within(self, *zones: int) -> Selector:
        """The selector for acting on them, which needs them in one of these zones."""
        require(not self.lost and self.filter.zone in zones, "that cannot be done to it there")
        return self.selector

    @property
    def in_play(self) -> Selector:
        """The selector for acting on them as permanents."""
        require(not self.filter.players, "that cannot be done to a player")
        return self.within(terms.BATTLEFIELD)

    def moved(self, selector: Selector, zone: int) -> "Ref":
        """The new objects that they become in another zone."""
        return Ref(selector, replace(self.filter, zone=zone), self.plural, self, self.is_host)


YOU = Ref(selectors.you, Filter(objects=False, players=True, whose=Whose.YOU))


UNKNOWN_CARD = Ref(selectors.affected, Filter(zone=terms.LIBRARY), lost=True)
"""Something that "it" might mean, and that the engine does not track."""


def is_group(selector: Selector) -> bool:
    """Whether it is a description that any number may fit."""
    return selector.scope is Scope.EACH and selector != selectors.xenagos


def player(selector: Selector) -> Ref:
    """One player."""
    return Ref(selector, selectors.players.filter)


def require(condition: object, otherwise: str) -> None:
    """Refuse the text unless this holds."""
    if not condition:
        raise Refused(otherwise)


def _for_actor(target: Selector, actor: Ref) -> Selector:
    """A target in which "you" is another player, as the player who chooses it sees it."""
    assert target.filter is not None
    inner = parts.parts_of((target.filter, target.of))
    sides = [each.whose for each in inner if isinstance(each, Filter)]
    is_theirs = sides[0] is Whose.YOU and target.of is None and actor.is_single
    is_clear = selectors.you not in inner and {*sides[is_theirs:]} <= {Whose.ANYONE}
    require(is_clear, "it is not clear whose the target is")
    if not is_theirs:
        return target
    require(actor.selector.scope is not Scope.AFFECTED, "it is not clear whose the target is")
    return replace(target, filter=replace(target.filter, whose=Whose.ANYONE), of=actor.known)


@dataclass
class Context:
    """The state of reading one ability. `card` has the types, cost and stats, but no text."""

    card: Card
    enchant: Filter | None = None
    is_granted: bool = False  # the text is in quotation marks, and some other permanent's
    text: str = ""  # all of the card's, as printed
    is_challenge: bool = False  # the card is a challenge deck's, and `text` is in ordinary words
    this: Ref = field(init=False)
    mentions: list[Ref] = field(default_factory=list)
    targets: list[Selector] = field(default_factory=list)
    first_target: int = 0  # of this mode
    links: set[str] = field(default_factory=set)  # "exiled" if it speaks of what this exiled
    stars: set[str] = field(default_factory=set)  # the stats that the text defines
    sacrificed: Ref | None = None  # by a cost or an effect

    zone: int = terms.BATTLEFIELD  # where the ability works
    events: int = 0  # of its trigger
    may_have_left: bool = False  # the trigger's subject may have left, or not
    attacker: Selector | None = None  # the creature whose defending player may be meant
    two_parties: bool = False  # the trigger has named two objects, and nothing since
    that_much: bool = False  # "that much" has a meaning
    this_way: bool = False  # so has "the damage dealt this way", or the life lost
    difference: Amount | None = None  # between what a condition has compared
    counted: Ref | None = None  # the last objects after "for each"
    before_modes: "Context | None" = None  # as it was before the first mode, or row of a table

    first_choices: list[Effect] = field(default_factory=list)  # choices that the step needs first
    outcome: Ref | None = None  # what the step leaves as `affected`
    pile: Ref | None = None  # the cards that "from among them" means
    picks: tuple[int, ...] = ()  # the slots of those that have been chosen from it
    times_affected: int = 0  # how often `affected` has been set
    says_its: bool = False  # "its" or "it" has come since the source of some damage
    says_has: bool = False  # in this sentence, where an effect would say "gains"
    pronouns: int = 0  # in this sentence
    duration: int | None = None  # that this sentence began with
    durations: set[bool] = field(default_factory=set)  # whether its changes are for good
    inner_duration: int | None = None  # within a clause: "can't be blocked this turn except by"
    is_entering: bool = False  # the instructions are carried out as this enters
    is_preventing: bool = False  # they follow a prevention, whose amount is "that much"
    must_stay_land: bool = False  # "it's still a land" must follow
    slots: int = 1  # for kept objects, so far. The first is the cost's
    done: list[tuple[Effect, int]] = field(default_factory=list)  # steps, with what they kept
    actor: Ref | None = None  # the players whose actions are being read as if they were yours
    last_actor: tuple[Ref, int] | None = None  # who that last was, and how much was then `done`
    outer: "Context | None" = None  # as it was before a delayed trigger began
    keeps: list[Effect] = field(default_factory=list)  # what that trigger needs done first
    before_sentence: "Context | None" = None  # as it was before the last sentence of its own
    before_doubt: "Context | None" = None  # and before the last that may not happen
    before_way: "Context | None" = None  # and before the first of two actions joined by "or"
    is_per_counter: bool = False  # its trigger goes off once for each counter
    paid: bool = False  # "any amount" has been paid, which is X
    premise: Ref | None = None  # what the last "if it ..." has asked about
    is_one_case: bool = False  # nothing happens in this sentence outside its "if"
    ends_in_if: bool = False  # this sentence has an "if" or an "unless" after its action

    def __post_init__(self) -> None:
        zone = terms.STACK if self.is_spell else terms.BATTLEFIELD
        self.this = Ref(selectors.this, Filter(zone=zone, types=self.card.types))

    def fresh(self) -> "Context":
        """The context in which a reading of one more of the card's abilities starts."""
        context = Context(self.card, self.enchant, self.is_granted, self.text, self.is_challenge)
        if self.is_spell and (self.sacrificed or self.done):  # by its additional cost
            context.sacrificed, context.times_affected = self.sacrificed, 1
            context.done, context.slots = self.done, max([1, *(slot for _, slot in self.done)])
        return context

    @property
    def is_spell(self) -> bool:
        """Whether the card is an instant or a sorcery."""
        return not self.card.types & terms.PERMANENT

    @property
    def is_decks_own(self) -> bool:
        """Whether "you" is surely a challenge deck."""
        return self.is_challenge and self.actor is None and not self.is_granted

    def start_mode(self) -> None:
        """Each mode, or row of a table, starts from the same context. None refers to another."""
        start = self.before_modes = self.before_modes or replace(self)
        for name in ("mentions", "this", "that_much", "done", "sacrificed", "pile", "picks"):
            setattr(self, name, getattr(start, name))

    def mention(self, ref: Ref) -> Ref:
        """Note what later words may refer to."""
        self.mentions = [each for each in self.mentions if each != ref] + [ref]
        self.two_parties = self.two_parties and ref.is_player
        return ref

    def recall(self, fits: Callable[[Ref], object]) -> Ref:
        """The latest thing mentioned that fits a pronoun."""
        self.pronouns += 1
        for ref in reversed(self.mentions):
            if fits(ref):
                return self.mention(ref)
        raise Refused("it is not clear what is meant")

    def new_target(self, target: Selector, plural: bool = False) -> Ref:
        """Note a target. Each use is a reference to it, until `linked` puts it in the first."""
        assert target.filter is not None
        self.targets.append(target if self.actor is None else _for_actor(target, self.actor))
        earlier = Selector(Scope.EARLIER_TARGET, slot=len(self.targets) - 1)
        return self.mention(Ref(earlier, target.filter, plural))

    def forget(self, gone: Callable[[Ref], object]) -> None:
        """Mark the mentions that are `gone` as lost, so that nothing can act on them."""
        self.mentions = [replace(ref, lost=True) if gone(ref) else ref for ref in self.mentions]
        if gone(self.this):
            self.this = replace(self.this, lost=True)

    def forget_affected(self) -> None:
        """Forget what was `affected`, since something else has taken its place."""
        self.sacrificed = (
            self.sacrificed.as_kept() if self.sacrificed and self.sacrificed.slot else None
        )
        self.mentions = [ref.as_kept() for ref in self.mentions]
        self.this = self.this.as_kept()

    def new_slot(self) -> int:
        """A slot in which to keep objects. One that nothing reads is dropped in the end."""
        self.slots += 1
        return self.slots

    def arrive(self, ref: Ref) -> None:
        """Note objects that have just been made, chosen or moved."""
        self.mention(ref)
        if ref.is_this:
            self.this = ref
