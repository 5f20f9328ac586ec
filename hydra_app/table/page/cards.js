// Drawing one card: its face, its back, or what it is now on the battlefield.

import { byId, el, fill, svg } from "./dom.js";

const preview = byId("preview");
let texts = new Map();

/** Take the printed texts, by name, of the cards that are about to be drawn. */
export function learn(cards) {
  texts = new Map(Object.entries(cards));
}

const WORDY = 300; // letters of text, beyond which a preview is wider
const BLANK = { cost: "", type: "", colours: "", stats: "", text: "" };
const textOf = (name) => texts.get(name) ?? BLANK;

// One emblem for each type of card, on a square of 24.
const EMBLEMS = {
  Head: "M3 21c0-8 2-16 10-17l8 4-1 3-6-1 4 4-2 2-5-3c-1 2-1 5 0 8z",
  Land: "M1 20 9 6l4 7 3-4 7 11z",
  Creature: "M5 3c3 5 3 12 0 18 6-5 6-13 0-18zm6-1c3 6 3 14 0 20 6-6 6-14 0-20zm6 1c3 5 3 12 0 18 6-5 6-13 0-18z",
  Unit: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z",
  Planeswalker: "M3 4l4 8 1-9 3 8 1-10 1 10 3-8 1 9 4-8c0 9-3 13-7 15l-2 4-2-4C6 17 3 13 3 4z",
  Instant: "M14 1 4 14h6l-2 9 12-14h-7z",
  Artifact: "M5 3h14c0 6-2 9-5.5 10v5H17v3H7v-3h3.5v-5C7 12 5 9 5 3z",
  Enchantment: "M12 1l2.5 8.5L23 12l-8.5 2.5L12 23l-2.5-8.5L1 12l8.5-2.5z",
  "": "M12 1c1 6 7 8 7 14a7 7 0 0 1-14 0c0-3 2-4 3-7 1 2 2 2 2 3 2-3 2-6 2-10z",
};

export function tint(colours) {
  if (!colours) return "C";
  return colours.length > 1 ? "M" : "WUBRGCM".includes(colours) ? colours : "C";
}

/** Text with each `{G}` as a mana symbol. */
export function withSymbols(text) {
  return text.split(/\{([^{}\s]{1,3})\}/).map((part, at) => (at % 2 ? symbol(part) : part));
}

export function symbol(letters) {
  const colours = letters.replace(/[^WUBRG]/g, "");
  return el(`b.pip.${tint(colours)}`, letters === "T" ? "↷" : letters.replace("/", ""));
}

function art(name, type) {
  const emblem = Object.keys(EMBLEMS).find((word) => type.includes(word));
  const picture = el("div.art", svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: EMBLEMS[emblem] })));
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 9973, 7);
  picture.style.setProperty("--angle", `${hash % 360}deg`);
  picture.style.setProperty("--glow", `${10 + (hash % 80)}%`);
  return picture;
}

/** A line of a card's text. One that begins with "// " heads another face. */
const paragraph = (line) => el(line.startsWith("// ") ? "p.face" : "p", withSymbols(line.replace(/^\/\/ /, "")));

function printed(name) {
  const info = textOf(name);
  return el(
    `div.card.whole.${tint(info.colours)}.${info.text.length > WORDY ? "wordy" : ""}`,
    el("div.title", el("span.name", name), el("span.cost", withSymbols(info.cost))),
    art(name, info.type),
    el("div.type", info.type),
    el("div.text", info.text.split("\n").map(paragraph)),
    info.stats && el("div.stats", info.stats),
  );
}

/** A card as it is printed. */
export function card(name) {
  return previewed(printed(name), [name]);
}

/** The back of a card, or with a name one that the viewer has seen. */
export function back({ name, sleeve, land }) {
  const element = el(`div.back.${sleeve ? tint(sleeve) : "plain"}`, name ? el("span", name) : land && "▲");
  element.classList.toggle("seen", Boolean(name));
  if (!name && land !== null) element.title = land ? "A land" : "A nonland";
  return name ? previewed(element, [name]) : element;
}

/** `count` permanents that are all like this one. */
export function permanent(thing, count = 1) {
  const names = thing.units?.map((unit) => unit.name) ?? [thing.name];
  const info = textOf(names[0]);
  const isCreature = thing.power !== null;
  const isLand = thing.types.includes("Land") && !isCreature;
  const marks = marksOf(thing);
  const loyalty = thing.counters?.loyalty;
  const type = [info.type, ...thing.types, ...(thing.subtypes ?? [])].join(" ");
  const element = el(
    `div.card.small.${tint(thing.colours || (isLand ? info.colours : ""))}`,
    el("div.title", el(`span.name.${/\S{11}/.test(names.join(" ")) ? "long" : ""}`, names.join(" + "))),
    art(names[0], type),
    !isLand && el("div.text", [...marks, ...thing.keywords].join(", ")),
    isLand && el("div.makes", [...info.colours].map(symbol)),
    isCreature && el("div.stats", `${thing.power}/${thing.toughness}`),
    !isCreature && loyalty > 0 && el("div.stats", loyalty),
    !isCreature && thing.subtypes?.includes("Vehicle") && el("div.stats.uncrewed", info.stats),
    thing.damage > 0 && el("div.damage", `−${thing.damage}`),
    count > 1 && el("div.count", `×${count}`),
  );
  const states = { land: isLand, squad: names.length > 1, heap: count > 1, tapped: thing.tapped };
  Object.assign(states, { sick: thing.sick && !type.includes("Head"), attacking: thing.attacking, blocking: thing.blocking });
  for (const [state, holds] of Object.entries(states)) element.classList.toggle(state, Boolean(holds));
  const notes = [thing.tapped && "tapped", states.sick && "summoning sick", ...marks, ...thing.keywords];
  if (isCreature) notes.unshift(`${thing.power}/${thing.toughness}`, thing.damage && `${thing.damage} damage`);
  return previewed(element, [...names, thing.printed].filter(Boolean), notes.filter(Boolean).join(", "));
}

/** The counters, notes and the like on a permanent, an emblem or a card in exile. */
export function marksOf(thing) {
  return [
    thing.attached_to && `on ${thing.attached_to.name}`,
    thing.printed && !thing.notes?.includes("transformed") && `really ${thing.printed}`,
    ...Object.entries(thing.counters ?? {}).map(([kind, count]) => `${count} × ${kind}`),
    (thing.shield || thing.shields) && `shield ${thing.shield || thing.shields}`,
    thing.regeneration && "regenerates",
    thing.invulnerable && "invulnerable",
    thing.frozen && "won’t untap",
    thing.forming && "forming",
    thing.phased_out && "phased out",
    thing.cant_leave && "can’t leave the battlefield",
    ...(thing.notes ?? []),
  ].filter(Boolean);
}

/** Show these cards in full, and a note, while the pointer or the focus is on an element. */
export function previewed(element, names, note = "") {
  const show = () => {
    fill(preview, el("div.row", [...new Set(names)].slice(0, 4).map(printed)), note && el("p.note", note));
    (byId("dialog").open ? byId("dialog") : document.body).append(preview);
    const [near, own] = [element.getBoundingClientRect(), preview.getBoundingClientRect()];
    const fits = near.right + own.width + 12 < innerWidth;
    const isLow = near.top > innerHeight * 0.7;
    const left = isLow ? near.left : fits ? near.right + 8 : near.left - own.width - 8;
    const top = isLow ? byId("prompt").getBoundingClientRect().top - own.height - 4 : near.top - 20;
    preview.style.left = `${Math.max(4, Math.min(left, innerWidth - own.width - 4))}px`;
    preview.style.top = `${Math.max(4, Math.min(top, innerHeight - own.height - 4))}px`;
  };
  for (const event of ["mouseenter", "focus"]) element.addEventListener(event, show);
  for (const event of ["mouseleave", "blur"]) element.addEventListener(event, hidePreview);
  return element;
}

export function hidePreview() {
  fill(preview);
  document.body.append(preview);
}
