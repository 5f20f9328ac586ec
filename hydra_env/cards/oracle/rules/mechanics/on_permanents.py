"""Keywords of permanents that stand for triggered, activated or static abilities."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Amount, Card, Condition, Counter, Filter, Static
from hydra_env.cards.oracle.assembling import has_x, linked, target_slots
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.finishing import Finishing
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.subtypes import LAND_TYPES
from hydra_env.cards.text import text_of
from hydra_env.cards.vocabulary import abilities as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction
from hydra_env.cards.vocabulary.amounts import at_most, there_is
from hydra_env.cards.vocabulary.facts import is_noted
from hydra_env.cards.vocabulary.kinds import Line
from hydra_env.cards.vocabulary.mechanics import combat, counters, partnerships
from hydra_env.cards.vocabulary.mechanics.shared import named
from hydra_env.cards.vocabulary.rule_changes import toxic
from hydra_env.cards.vocabulary.statics import enters_with

# A permanent can be given these.
G.means(
    "keyword",
    {
        "dethrone": combat.dethrone,
        "enlist": combat.enlist,
        "evolve": counters.evolve,
        "exploit": partnerships.exploit,
        "increment": counters.increment,
        "ingest": combat.ingest,
        "melee": combat.melee,
        "mentor": combat.mentor,
        "myriad": combat.myriad,
        "phasing": counters.phasing,
        "provoke": combat.provoke,
        "training": combat.training,
    },
)
for _name, _keyword in {
    "crew": partnerships.crew,
    "saddle": partnerships.saddle,
    "firebending": combat.firebending,
    "frenzy": combat.frenzy,
    "mobilize": combat.mobilize,
    "poisonous": combat.poisonous,
    "rampage": combat.rampage,
    "renown": counters.renown,
}.items():
    G.add("keyword", f"{_name} <COUNT>", _keyword)
G.add("keyword", "toxic <COUNT>", toxic)
G.add("keyword", "cumulative upkeep <fixed cost>", counters.cumulative_upkeep)

G.add("keyword", "absorb <COUNT>", combat.absorb)


@G.rule("keyword", "cumulative upkeep <LETTERS> or <LETTERS>")
def _either_upkeep(_: Context, first: str, second: str) -> Ability:
    return counters.cumulative_upkeep(f"{{{first}/{second}}}")


# Only a card itself has these.
G.means(
    "printed keyword",
    {
        "decayed": combat.decayed,
        "for mirrodin !": partnerships.for_mirrodin,
        "job select": partnerships.job_select,
        "living metal": partnerships.living_metal,
        "riot": counters.riot,
        "soulbond": partnerships.soulbond,
        "(umbra|totem) armor": partnerships.umbra_armor,
        "unleash": counters.unleash,
        "vanishing": counters.vanishing(),
        "modular — sunburst": counters.modular(counters.colours_spent),
    },
)
G.means("token ability", {"decayed": combat.decayed})
G.add("printed keyword", "amplify <COUNT>", counters.amplify)
G.add("printed keyword", "devour <COUNT>", counters.devour)
G.add("printed keyword", "fading <COUNT>", counters.fading)
G.means("printed keyword", {"bloodthirst x": counters.bloodthirst_x})
G.add("printed keyword", "graft <COUNT>", counters.graft)
G.add("printed keyword", "hideaway <COUNT>", partnerships.hideaway)
G.add("printed keyword", "modular <COUNT>", counters.modular)
G.add("printed keyword", "tribute <COUNT>", counters.tribute)
G.add("printed keyword", "vanishing <COUNT>", counters.vanishing)
G.add("printed keyword", "reconfigure <fixed cost>", partnerships.reconfigure)
G.add("printed keyword", "sunburst", lambda c: counters.sunburst(c.card.types), needs_context=True)


def _permanents(noun: NounPhrase) -> s.Noun:
    require(noun.kind == "permanent", "that is no permanent")
    return s.Noun(noun.alone())


G.add(
    "printed keyword",
    "devour <plain noun> <COUNT>",
    lambda noun, n: counters.devour(n, _permanents(noun)),
)
G.add("printed keyword", "champion <one>", lambda noun: partnerships.champion(_permanents(noun)))


@G.rule("keyword", "equip <plain noun> <MANA>")
def _equip_only(_: Context, noun: NounPhrase, price: str) -> Ability:
    wanted = _permanents(noun).filter
    require(wanted.types & terms.CREATURE and "X" not in price, "only a creature is equipped")
    return partnerships.equip_only(s.Noun(replace(wanted, types=terms.CREATURE)), price)


@G.rule("printed keyword", "ravenous")
def _ravenous(context: Context) -> list[Line]:
    require(context.card.cost.x, "nothing says what X is")
    return counters.ravenous


G.add("printed keyword", "firebending x , where x is <amount>", combat.firebending)


@G.rule("printed keyword", "mobilize x , where x is <amount>")
def _mobilize_x(_: Context, number: Amount) -> Ability:
    require(not has_x(number) and not target_slots(number), "nothing says what X is")
    return combat.mobilize(number)


# Landwalk, for what is not just a basic land type
G.lexicons["LANDWALK"] = {f"{kind.lower()}walk": s.lands.of_type(kind) for kind in LAND_TYPES}.get
G.means(
    "land supertype", {"snow": terms.SNOW, "legendary": terms.LEGENDARY, "artifact": terms.ARTIFACT}
)
G.add("keyword", "<land supertype> <LANDWALK>", lambda bit, lands: combat.landwalk(lands.also(bit)))
G.add("keyword", "<land supertype> landwalk", lambda bit: combat.landwalk(s.lands.also(bit)))
G.add("keyword", "<LANDWALK>", combat.landwalk, fallback=True)
G.means("keyword", {"nonbasic landwalk": combat.landwalk(s.lands.non(terms.BASIC))})


@G.rule("printed keyword", "backup <COUNT>")
def _backup(_: Context, number: int) -> Line:
    def amend(card: Card, below: Sequence[object]) -> Card:
        lent = [
            each
            for each in below
            if isinstance(each, int | Static)
            or (isinstance(each, Ability) and each.zone == terms.BATTLEFIELD)
        ]
        is_limited = any(isinstance(each, Ability) and each.once_a_turn for each in lent)
        require(lent and not is_limited, "its abilities cannot be given")
        ability = a.when_enters(
            e.put_counters(number, s.target(s.creatures)),
            e.until_end_of_turn(s.only(s.it, s.cards.other), *lent),
        )
        text = card.text
        abilities = (*text.tap_mana, *text.activated, named("backup", ability), *text.triggered)
        return replace(card, text=text_of(abilities, text.statics))

    return Finishing(keyword="backup", amend=amend)


# Sentences that go with a keyword


@G.rule("may exert", "you may exert (it|~) as (it|~) attacks .")
def _may_exert(context: Context) -> None:
    context.mention(context.this)
    context.attacker, context.events = s.this, terms.ATTACKS


@G.rule("ability", "<may exert> [when you do , <instructions>]")
def _exert(context: Context, _: None, instruction: a.Instruction | None) -> list[Ability]:
    bonus = None if instruction is None else a.ability_of((linked(context, instruction, False),))
    return [combat.exert_as_it_attacks(bonus)]


@G.rule("permanent's line", "~ escapes with <fixed count> +1/+1 (counter|counters) on it .")
def _escapes_with(_: Context, number: int) -> list[Static]:
    return [enters_with(number, Counter.PLUS, if_=is_noted("escape"))]


@G.rule("clause", "~ is paired with (another|a) creature")
def _is_paired(context: Context) -> Condition:
    partner = partnerships.partner_of(s.this)
    context.mention(Ref(s.both(s.this, partner), Filter(types=terms.CREATURE), plural=True))
    return there_is(partner)


@G.rule("subject", "both creatures", fallback=True)
def _both_creatures(context: Context) -> Ref:
    return context.recall(lambda ref: ref.selector.also == partnerships.partner_of(s.this))


G.means(
    "boards", {"crews vehicles": ["crew"], "saddles mounts and crews vehicles": ["saddle", "crew"]}
)
G.add(
    "ability",
    "~ <boards> as though its power were <COUNT> greater .",
    lambda verbs, number: [partnerships.pilots(verb, number) for verb in verbs],
)
G.means("gain", {"decayed": combat.decayed})


@G.rule(
    "ability", "if ~ hasn't been exerted this turn , <may exert> [when you do , <instructions>]"
)
def _exert_once(context: Context, _: None, instruction: Instruction | None) -> list[Ability]:
    (ability,) = _exert(context, None, instruction)
    exerted = facts.happened(s.players, terms.PERFORMS, s.this, name="exert")
    return [replace(ability, condition=at_most(0, exerted))]
