// Libraries, piles and graveyards.

import { card, marksOf, previewed, tint } from "./cards.js";
import { button, el, openDialog } from "./dom.js";
import { spot } from "./spots.js";

/** A library in the sleeve of its top card, which is named if the viewer knows it. */
export function library({ size, top, known }, label, key) {
  const colour = !top ? "empty" : top.sleeve ? tint(top.sleeve) : "plain";
  const element = el(
    `div.library.${colour}`,
    top?.name && el("span.top", top.name),
    el("span.size", size),
    el("span.label", label),
  );
  if (known.length) {
    const order = known.map(({ place, name }) => `${place}. ${name}`).join("  ");
    previewed(element, [known[0].name], known.length > 1 || !top?.name ? `From the top: ${order}` : "");
  }
  return spot(element, key);
}

/** The libraries that all share: in Rainbow Hydra, a pair for each colour. */
export function sharedLibraries(libraries) {
  const pairs = new Map();
  for (const [name, each] of Object.entries(libraries)) {
    const [colour, kind] = name.split("-");
    const pile = library(each, kind ? `${kind}s` : "library", `library ${name}`);
    pile.dataset.library = name;
    pairs.set(colour, [...(pairs.get(colour) ?? []), pile]);
  }
  return [...pairs].map(([colour, piles]) => el("div.pair", el("span.colour", colour), piles));
}

/** A button that counts the cards in an open zone, and shows them, the top one first. */
export function zone(title, cards, always = false) {
  const things = (cards ?? []).map((each) => (typeof each === "string" ? { name: each } : each)).reverse();
  const names = things.map((each) => each.name ?? "A face-down card");
  if (!names.length && !always) return null;
  const marked = (thing, at) => el("div", card(names[at]), el("small", marksOf(thing).join(", ")));
  const open = () => openDialog(title, el("div.spread", things.map(marked)));
  const chip = button(`${title} ${names.length}`, (event) => (event.stopPropagation(), open()), {
    kind: "chip",
    disabled: !names.length,
  });
  return names.length ? previewed(chip, names.slice(0, 1)) : chip;
}
