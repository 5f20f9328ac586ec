"""The kinds of counter, and how many of them something has."""

import re

from hydra_env.cards.model import Amount, Counter, Scope
from hydra_env.cards.oracle.context import Context, Ref
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary.facts import counters_on

# Rad, hone, decayed and exalted counters have rules that the engine lacks.
_NAMES = """
    acorn
    aegis age aim arrow arrowhead awakening bait blaze blessing blight blood bloodline bloodstain
    book bore bounty brain bribery brick burden cage carrion cell charge chip chorus coin collection
    component conqueror contested corpse corruption credit croak crystal cube currency death delay
    depletion descent despair devotion discovery divinity doom dread dream duty echo egg elixir
    ember energy enlightened eon eruption everything experience exposure eyeball eyestalk fade fate
    feather feeding fellowship fetch filibuster film finality fire flame flood foreshadow fungus
    fury fuse gem ghostform globe glyph gold growth harmony hatching hatchling healing hit hoofprint
    hope hour hourglass hunger husk ice impostor incarnation incubation infection influence
    ingenuity ingredient intel intervention invasion invitation isolation javelin judgment ki kick
    knowledge landmark level loot lore loyalty luck magnet manabond manifestation mannequin matrix
    memory mine mining mire music muster necrodermis nest net night oil omen ore page pain
    palliation paralyzation pause petal petrification phylactery phyresis pin plague plan plot point
    poison polyp possession pressure prey pupa quest rally rebuilding rejection release reprieve
    resonance rev revival ribbon ritual rope rust scream scroll shell shield shred silver skewer
    sleep sleight slime slumber soot soul spite spore stash storage story strife study stun supply
    suspect takeover task theft tide time tower training trap treasure unity unlock valor velocity
    verse vitality void vortex vow voyage wage winch wind wish wreck
    deathtouch flying haste hexproof indestructible lifelink menace reach shadow trample vigilance
"""
_KINDS = {name: name.upper() for name in _NAMES.split()} | {
    "+1/+1": Counter.PLUS,
    "-1/-1": Counter.MINUS,
}
_SIZE = re.compile(r"[-+][0-9]/[-+][0-9]")

G.lexicons["COUNTER"] = lambda word: _KINDS.get(word, word if _SIZE.fullmatch(word) else None)
G.same("counter name", "<COUNTER>")
G.means("counter name", {"first strike": "FIRST STRIKE", "double strike": "DOUBLE STRIKE"})
G.same("counter", "<counter name> (counter|counters)")
G.same("any counter", "<counter>")
G.means("any counter", {"(counter|counters)": Counter.ANY})


@G.rule("counters on", "<any counter> (on|among) <objects>")
def _counters_on(context: Context, kind: str, ref: Ref) -> Amount:
    """In "creatures get -1/-1 for each slime counter on them", each one counts its own."""
    for one in context.mentions if context.pronouns and ref.plural else ():
        if one.selector.scope is Scope.CANDIDATE and one.filter == ref.filter:
            return counters_on(one.selector, kind)
    return counters_on(ref.known, kind)
