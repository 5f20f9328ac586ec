"""Protection from what is chosen, and from whatever a description fits."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Change, Selector, Static
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import Options, Predicates, Protection
from hydra_env.cards.oracle.rules.effects.restrictions import sources
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least
from hydra_env.cards.vocabulary.facts import is_among, is_not_among, shares, sharing
from hydra_env.cards.vocabulary.replacements import damage_becomes
from hydra_env.cards.vocabulary.rule_changes import untargetable_by
from hydra_env.cards.vocabulary.statics import protection_from

_FROM_CHOSEN = c.with_chosen("protection")
_FROM_A_COLOUR: Predicates = [e.choose_quality("colour"), _FROM_CHOSEN]
_CHOSEN_PLAYERS = at_least(
    1, sharing(s.controller_of(s.candidate), "identity", s.remembered("player"))
)

G.means("gain", {"protection from (the chosen|that) color": _FROM_CHOSEN})
G.add("gain", "protection from the color of your choice", lambda: _FROM_A_COLOUR, fallback=True)
G.add(
    "gain",
    "<protection> or from the color of your choice",
    lambda static: Options([[Protection(static)], [*_FROM_A_COLOUR]]),
)
G.add(
    "gain",
    "<protection> and from <colours>",
    lambda static, colours: [Protection(static), colours << terms.PROTECTION_SHIFT],
)
G.means(
    "protected from",
    {
        "everything": s.cards,
        "monocolored": s.cards.monocoloured,
        "multicolored": s.cards.multicoloured,
        "colorless": s.cards.not_coloured(terms.ALL_COLOURS),
        "snow": s.cards.also(terms.SNOW),
        "(each of your opponents|your opponents)": s.cards.of_opponents,
        "the chosen player": s.cards.where(_CHOSEN_PLAYERS),
        "the chosen card type": s.cards.where(shares("card type")),
        "the chosen card name": s.cards.where(shares("name")),
    },
)


@G.rule("protected from", "<plural>")
def _described(_: Context, noun: NounPhrase) -> s.Noun:
    """A quality counts in every zone (rule 702.16a)."""
    wanted = sources(noun).filter
    require(wanted and noun.of is None, "that is no quality")
    assert wanted is not None
    return s.Noun(
        replace(wanted, types=0) if wanted.types == terms.PERMANENT and wanted.subtypes else wanted
    )


G.add("protection", "protection from <protected from>", protection_from, fallback=True)


# Protection that leaves attachments where they are

_ATTACHED = s.attached_to(s.host)
G.means(
    "spared attachments",
    {
        "~": s.this,
        "auras": s.only(_ATTACHED, s.cards.of_type("Aura")),
        "auras and equipment you control that are already attached to it": s.only(
            _ATTACHED, s.cards.yours
        ),
    },
)


@G.rule("full static sentence", "<static> . this effect doesn't remove <spared attachments>")
def _sparing(_: Context, statics: list[Static], spared: Selector) -> list[Static]:
    """It is protection from all of that quality but those, which still can't damage or target."""
    static, *others = statics
    require(not others and static.who == s.host and static.change, "it is not clear what is meant")
    change = static.change or Change()
    colours = change.keywords >> terms.PROTECTION_SHIFT & terms.ALL_COLOURS
    require(bool(colours) != (change.chosen == "protection"), "it is not clear what is meant")
    quality = s.cards.coloured(colours) if colours else s.cards.where(shares("colour"))
    rest = replace(change, chosen="", keywords=change.keywords ^ colours << terms.PROTECTION_SHIFT)
    protection = protection_from(quality.where(is_not_among(spared)), s.host)
    found = [protection, *[replace(static, change=rest)] * (rest != Change())]
    if spared == s.this:
        return found
    attached = quality.where(is_among(spared))
    prevention = damage_becomes(0, source=attached, to=s.host, prevents=True)
    return [*found, prevention, untargetable_by(attached, s.host)]
