// An agent's preferences, and its estimate of who is winning.

import { button, byId, el, fill, once } from "./dom.js";
import { spotsAt } from "./spots.js";

const percent = (share) => `${Math.round(share * 100)}%`;

function bar(element, share) {
  element.style.setProperty("--share", percent(share));
  return element;
}

function verdict({ chance, even }) {
  if (Math.abs(chance - even) < even / 10) return "It is close";
  return chance > even ? "You are ahead" : "You are behind";
}

export function drawHint(hint, choose) {
  if (!hint) return fill(byId("hint"));
  const row = ({ action, label, share }) =>
    bar(button([el("span", label), percent(share)], once(() => choose(action)), { kind: "bar" }), share);
  fill(
    byId("hint"),
    el("h2", `${hint.agent} prefers`),
    hint.moves.map(row),
    hint.chance !== null && bar(el("p.bar.chance", el("span", verdict(hint)), `${percent(hint.chance)} to win`), hint.chance),
  );
  for (const element of spotsAt(`action ${hint.moves[0]?.action}`)) element.classList.add("advised");
}
