"""Wordings that no bundled card has, against the vocabulary that they should give."""

from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import amounts as n
from hydra_env.cards.vocabulary import away, kinds
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.changes import gets
from hydra_env.cards.vocabulary.statics import static
from tests.hydra_env.cards.oracle.cards import NAME, beast

ELVES = s.permanents.of_type("Elf")
SPENT = s.cards.in_graveyard.yours
WORDINGS = {
    "Cycling {2}": away.cycling("2"),
    "Cycling—Pay 2 life.": away.cycling(a.cost(life=2)),
    "Swampcycling {1}": away.typecycling(s.cards.of_type("Swamp"), "1"),
    "Basic landcycling {G}": away.typecycling(s.basic_lands, "G"),
    "When you cycle this card, you gain 1 life.": away.when_cycled(e.gain_life(1)),
    "Channel — {R}, Discard this card: It deals 1 damage to any target.": away.channel(
        "R", e.damage(1, s.any_target)
    ),
    "Reinforce 2—{W}": away.channel("W", e.put_counters(2, s.target(s.creatures))),
    "Unearth {B}": away.unearth("B"),
    "{B}: Return this card from your graveyard to your hand.": a.activated(
        "B", e.to_hand(s.this), zone=terms.GRAVEYARD
    ),
    "Exile this card from your graveyard: Draw a card.": a.activated(
        a.cost(exile_this=True), e.draw(), zone=terms.GRAVEYARD
    ),
    "Tap two untapped Elves you control: Draw a card.": a.activated(
        a.cost(tap=ELVES, tap_count=2), e.draw()
    ),
    "Exile three cards from your graveyard: Draw a card.": a.activated(
        a.cost(exile=s.cards, exile_count=3), e.draw()
    ),
    "Affinity for Elves": kinds.affinity(ELVES),
    "This spell costs {2} less to cast if you attacked this turn.": kinds.costs_less(
        2, if_=n.you_attacked
    ),
    "Changeling, shadow, wither": terms.CHANGELING | terms.SHADOW | terms.WITHER,
    "Persist": a.persist,
    "Whenever this creature is dealt damage, draw that many cards.": a.whenever(
        s.this, terms.TAKES_TOTAL, e.draw(n.that_much)
    ),
    "Whenever you attack with two or more creatures, draw a card.": a.whenever(
        s.you,
        terms.DECLARES_ATTACK,
        e.draw(),
        while_=n.at_least(2, n.count(s.creatures.yours.that_are(terms.ATTACKING))),
    ),
    "Whenever this creature attacks, tap target Elf defending player controls.": a.when_attacks(
        e.tap(s.target(ELVES, of=s.defender_of(s.this)))
    ),
    "When this creature blocks, sacrifice it at end of combat.": a.whenever(
        s.this, terms.BLOCKS, e.at_end_of_combat(s.this, e.sacrifice(s.affected))
    ),
    "{1}: Draw a card at the beginning of the next turn's upkeep.": a.activated(
        "1", e.at_next_upkeep(s.you, e.draw())
    ),
    "{1}: Tap target multicolored Elf and put a stun counter on it.": a.activated(
        "1", e.tap(s.target(ELVES.multicoloured)), e.stun(s.it)
    ),
    "{1}: You gain life equal to the greatest power among Elves you control.": a.activated(
        "1", e.gain_life(n.greatest(n.power_of(ELVES.yours)))
    ),
    "This creature gets +1/+0 for each card type among cards in your graveyard.": static(
        s.this, gets(n.card_types_among(SPENT), 0)
    ),
    (
        "{1}: Look at the top three cards of your library. You may put a land card from among them"
        " into your hand. Put the rest on the bottom of your library in a random order."
    ): a.activated(
        "1",
        e.look(3),
        e.choose_among(s.lands, up_to=True),
        e.to_hand(s.affected),
        e.to_bottom_at_random(s.the_rest),
    ),
}


@pytest.mark.parametrize("text", WORDINGS)
def test_wording(text):
    card = replace(beast(text), identity=0)
    assert card == replace(
        kinds.creature(NAME, "1", "Beast", 2, 2, WORDINGS[text]), rarity=card.rarity
    )
