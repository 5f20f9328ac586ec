// A seat's battlefield: rows of permanents, or in the towns edition its towns and their zones.

import { permanent } from "./cards.js";
import { el } from "./dom.js";
import { library } from "./piles.js";
import { spot } from "./spots.js";

const isLand = (thing) => thing.types.includes("Land") && thing.power === null;
const lying = (thing, ids = [thing.id]) =>
  spot(permanent(thing, ids.length), ...ids.map((id) => `object ${id}`));

/** Permanents that look alike lie in one heap, but for those in `apart`. An Aura lies by its host. */
function heaps(things, apart) {
  const found = new Map();
  for (const thing of things) {
    const look = JSON.stringify(apart.has(thing.id) ? thing : { ...thing, id: 0 });
    found.set(look, [...(found.get(look) ?? []), thing]);
  }
  const place = ([thing]) => {
    const host = things.find((each) => each.id === thing.attached_to?.id);
    return host ? things.indexOf(host) + 0.5 : things.indexOf(thing) + (thing.power === null ? 1e4 : 0);
  };
  const byName = (one, other) => one[0].name.localeCompare(other[0].name);
  return [...found.values()]
    .sort(things.every(isLand) ? byName : (one, other) => place(one) - place(other))
    .map((heap) => lying(heap[0], heap.map((thing) => thing.id)));
}

/** The ids of the permanents that a line leads to, or that the decision tells apart from identical ones. */
export function singledOut(view) {
  const sides = [...view.players, view.challenge].filter(Boolean);
  const things = sides.flatMap((side) => side.battlefield);
  const references = [
    ...things.flatMap((thing) => [thing.attached_to, thing.attacking, thing.blocking]),
    ...view.stack.flatMap((spell) => spell.targets ?? []),
    ...(view.decision?.picked ?? []),
    ...(view.decision?.options ?? []).filter(({ move }) => / #\d+$/.test(move)).map(({ object }) => object),
    view.decision?.source,
  ];
  const inhabited = things.map((thing) => thing.land);
  return new Set([...references.filter(Boolean).map((each) => each.id), ...inhabited]);
}

export function field(side, seat, apart) {
  const things = side.battlefield;
  const piles = Object.entries(side.piles ?? {});
  const settled = new Set(things.map((thing) => thing.land));
  const lands = things.filter(isLand);
  const homes = lands
    .filter((land) => settled.has(land.id))
    .map((land) => el("div.home", lying(things.find((thing) => thing.land === land.id)), lying(land)));
  const free = heaps(lands.filter((land) => !settled.has(land.id)), apart);
  const roaming = heaps(things.filter((thing) => !isLand(thing) && !thing.zone), apart);
  const pileOf = ([name, pile]) => library(pile, name.replace("-", " "), `pile ${seat} ${name}`);
  if (piles[0]?.[0].startsWith("town")) {
    const towns = piles.map((each) => town(each, pileOf(each), things, seat));
    return el("div.field.with-towns", el("div.towns", towns), el("div.row", roaming, homes, free));
  }
  const rows = el("div.rows", el("div.row", roaming, homes), el("div.row.lands", free));
  return el("div.field", piles.length > 0 && el("div.piles", piles.map(pileOf)), rows);
}

function town([name, pile], stack, things, seat) {
  const zones = ["front", "back"].map((part) => {
    const squad = things.find((thing) => thing.zone === `${name}-${part}`);
    return spot(el("div.zone", squad ? lying(squad) : part), `pile ${seat} ${name}-${part}`);
  });
  return el(`div.town.${pile.size ? "" : "fallen"}`, el("div.zones", zones), stack);
}

// Sizes in pixels, in the order tried. A dense card has no picture, and leaves its text to the preview.
const SIZES = [
  ...[13, 12, 11, 10, 9.5].map((size) => ({ size, isDense: false })),
  ...[12, 11, 10, 9, 8.5, 8, 7.5].map((size) => ({ size, isDense: true })),
];

/** Make the cards of each field as large as they can be while all are in sight. Past that, it scrolls. */
export function fit() {
  for (const each of document.querySelectorAll(".field")) {
    for (const { size, isDense } of SIZES) {
      each.style.fontSize = `${size}px`;
      each.classList.toggle("dense", isDense);
      if (each.scrollHeight <= each.clientHeight && each.scrollWidth <= each.clientWidth) break;
    }
  }
}
