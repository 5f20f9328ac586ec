// One seat: who has it, its life and status, the backs of its hand, and its battlefield.

import { back, marksOf, previewed, symbol } from "./cards.js";
import { el } from "./dom.js";
import { field } from "./fields.js";
import { zone } from "./piles.js";
import { spot } from "./spots.js";

export function nameOf(seat, names) {
  if (typeof seat !== "string") return names[seat];
  return `${seat === "xenagos" ? "" : "The "}${seat[0].toUpperCase()}${seat.slice(1)}`;
}

const chip = (...words) => el("span.chip", words);
const symbols = (letters) => [...letters].map(symbol);

const isAtHome = (card) => card.notes?.includes("in the command zone");

function emblem(thing) {
  const element = el(thing.is_effect ? "span.chip" : "span.chip.gold", thing.name);
  return spot(previewed(element, [], [thing.text, ...marksOf(thing)].join("\n")), `object ${thing.id}`);
}

/** A challenge deck's delayed triggers, with a count for those that are alike. */
function delayed(triggers = []) {
  const looks = triggers.map((each) => JSON.stringify(each));
  return [...new Set(looks)].map((look) => {
    const [{ name, when, text }, count] = [JSON.parse(look), looks.filter((each) => each === look).length];
    return previewed(el("span.chip.delayed", count > 1 && `${count} × `, `${name} ${when}`), [name], text);
  });
}

/** A seat's Generals or commanders, and the damage that it has taken from anybody's. */
function generals(player, seat, view, names) {
  const named = (name, casts, title) =>
    previewed(el("span.chip.gold", casts > 0 && `+${2 * casts} `, name), [name], `${title}, costs ${2 * casts} more`);
  if (player.commanders) {
    const hits = view.players.flatMap((each) => each.commanders).filter(({ damage }) => damage[seat]);
    return [
      player.commanders.map(({ name, casts }) => named(name, casts, "Commander")),
      hits.map(({ name, damage }) => chip(`${damage[seat]} damage from ${name}`)),
    ];
  }
  return [
    player.general && named(player.general, player.general_casts, "General"),
    (player.general_damage ?? []).map((amount, from) => amount > 0 && chip(`General damage ${amount} from ${names[from]}`)),
  ];
}
function facts(player, seat, view, names) {
  return [
    player.out && chip("out"),
    "life" in player && view.challenge?.shared_life && chip("shared life"),
    player.setup_turns > 0 && chip(`${player.setup_turns} more set-up turn${player.setup_turns > 1 ? "s" : ""}`),
    delayed(player.delayed),
    player.pool && chip("pool ", symbols(player.pool)),
    view.turn === 0 && "points" in player && chip(`${player.points} points`),
    "victory_points" in player && chip(`${player.victory_points} VP`),
    !player.out && Number.isInteger(player.prey) && chip(`prey: ${names[player.prey]}`),
    player.edge && el("span.chip.gold", "the edge"),
    "partner" in player && chip(`with ${names[player.partner]}`),
    player.pains > 0 && chip(`pains ${player.pains} `, symbols(player.blood)),
    player.shield > 0 && chip(`shield ${player.shield}`),
    player.protection && chip("protection ", symbols(player.protection)),
    Object.entries(player.counters ?? {}).map(([kind, count]) => chip(`${kind} ${count}`)),
    (player.notes ?? []).map((note) => chip(note)),
    (player.emblems ?? []).map(emblem),
    player.invulnerable && chip("invulnerable"),
    player.can_cast === false && chip("cannot cast"),
    player.vanguard && previewed(el("span.chip.gold", player.vanguard), [player.vanguard]),
    generals(player, seat, view, names),
    view.series && chip(`wins ${view.series.wins[seat]}`),
    view.outer?.players[seat] && chip(`outer life ${view.outer.players[seat].life}`),
    "die" in player && chip(`die ${player.die}, mana ${player.mana}`),
    typeof seat === "string" && "damage" in player && chip(`Heads deal ${player.damage}`),
  ];
}

function ownLibrary({ size, known, library_is_life: isLife }) {
  const order = known.map(({ place, name }) => `${place}. ${name}`).join("  ");
  const element = chip(`Library ${size}`, isLife && " (its life)");
  return known.length ? previewed(element, [known[0].name], `From the top: ${order}`) : element;
}

/** `showsHand` is false for the seat whose hand lies open at the foot of the page. */
export function seatPanel(player, seat, { view, names, apart }, showsHand) {
  const isDeck = typeof seat === "string";
  const life = (!isDeck || player.library_is_life) && el("span.life", isDeck ? player.size : player.life);
  if (life) life.title = isDeck || player.piles ? `Cards in ${isDeck ? "its library" : "hand"}, which are life` : "Life";
  const held = (each) => spot(back(each), `hand ${seat} ${each.name}`);
  const plate = el(
    "div.plate",
    spot(el("div.who", life, el("span.name", nameOf(seat, names))), `seat ${seat}`),
    showsHand && el("div.backs", (player.hand ?? player.revealed).map(held)),
    player.side_up?.length > 0 && el("div.backs.side-up", chip("side up"), player.side_up.map(back)),
    el(
      "div.facts",
      facts(player, seat, view, names),
      (isDeck || player.library) && ownLibrary(isDeck ? player : player.library),
      zone("Graveyard", player.graveyard, true),
      zone("Command zone", player.exile?.filter(isAtHome)),
      zone("Exile", player.exile?.filter((card) => !isAtHome(card))),
      zone("Ante", player.ante),
    ),
  );
  const panel = el("section.seat", plate, field(player, seat, apart));
  panel.classList.toggle("active", view.active === seat && !view.over);
  panel.classList.toggle("out", Boolean(player.out));
  panel.dataset.seat = seat;
  return panel;
}
