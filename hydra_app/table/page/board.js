// The whole table, from one view.

import { drawArrows } from "./arrows.js";
import { card, hidePreview, previewed, withSymbols } from "./cards.js";
import { byId, el, fill } from "./dom.js";
import { fit, singledOut } from "./fields.js";
import { sharedLibraries, zone } from "./piles.js";
import { nameOf, seatPanel } from "./seats.js";
import { clearSpots, spot } from "./spots.js";

const MAGIC_STEPS = ["upkeep", "draw", "first main", "combat", "second main", "end"];
const SQUAD_STEPS = ["upkeep", "main"];
const MOST_ABREAST = 4;

const log = byId("log");
let shown = null;

/** Draw a view with `seat` at the foot of the page. Call `settle` once the prompt is there too. */
export function drawBoard(view, seat, names) {
  shown = view;
  clearSpots();
  hidePreview();
  drawHeading(view, names);
  const context = { view, names, apart: singledOut(view) };
  const seats = view.players.map((_, at) => (seat + at) % view.players.length);
  const isOurs = (each) => each === seat || "challenge" in view || view.players[seat].partner === each;
  const panels = (chosen) => chosen.map((each) => seatPanel(view.players[each], each, context, each !== seat));
  const deck = view.challenge && seatPanel(view.challenge, view.challenge.name, context, true);
  lineUp(byId("theirs"), deck ? [deck] : panels(seats.filter((each) => !isOurs(each))));
  lineUp(byId("ours"), panels(seats.filter(isOurs)));
  fill(
    byId("libraries"),
    sharedLibraries(view.libraries),
    zone("Names used", view.named),
    zone("Set aside", view.series?.set_aside),
  );
  const held = (each) => spot(card(each.name), `hand ${seat} ${each.name}`);
  fill(byId("hand"), view.players[seat].hand.map((each) => el("div.slot", held(each))));
  const spells = view.stack.map((spell) => stacked(spell, names)).reverse();
  fill(byId("stack"), spells.length > 0 && [el("h2", "The stack, top first"), spells]);
}

/** Fit the cards to the room that is left, and draw the lines between them. */
export function settle() {
  if (!shown) return;
  fit();
  drawArrows(shown);
}

addEventListener("resize", settle);
addEventListener("scroll", () => shown && drawArrows(shown), true);

function lineUp(place, panels) {
  const rows = Math.ceil(panels.length / MOST_ABREAST);
  place.style.setProperty("--columns", Math.ceil(panels.length / rows));
  place.style.flexGrow = rows * 0.8 + (panels.length > 2 ? 0.6 : 0.2);
  place.classList.toggle("narrow", panels.length > 2);
  fill(place, panels);
}

function drawHeading(view, names) {
  const game = view.series ? `Game ${view.series.game} · ` : view.outer ? "Subgame · " : "";
  const turn = view.turn ? `Turn ${view.turn}: ${nameOf(view.active, names)}` : "Starting hands";
  fill(byId("turn"), game + turn);
  const steps = view.players[0].piles ? SQUAD_STEPS : MAGIC_STEPS;
  const now = steps.includes(view.substep) ? view.substep : view.step;
  fill(byId("steps"), steps.map((step) => (step === now ? el("li.now", view.substep) : el("li", step))));
}

function stacked(spell, names) {
  const details = [nameOf(spell.controller, names), spell.x && `X = ${spell.x}`, spell.kicked && "kicked", spell.copy && "a copy"];
  const element = el(
    "div.spell",
    el("strong", spell.name, spell.ability && `: ${spell.effect ?? spell.keyword ?? "ability"}`),
    el("small", details.filter(Boolean).join(", ")),
    el("p", withSymbols(spell.text)),
  );
  return spot(previewed(element, [spell.name, spell.printed].filter(Boolean)), `object ${spell.id}`);
}

export function drawLog(lines) {
  fill(log, lines.map(({ text, heading }) => el(heading ? "li.heading" : "li", withSymbols(text))));
  showLatest();
}

const showLatest = () => (log.scrollTop = log.scrollHeight);
new ResizeObserver(showLatest).observe(log);

export function notify(words) {
  fill(byId("notice"), words);
}
