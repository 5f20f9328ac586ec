// The lines from attackers, blockers, Auras and spells to what they are aimed at.

import { byId, fill, svg } from "./dom.js";
import { keyOf, spotsAt } from "./spots.js";

function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** The point on a box's edge that faces another point. */
function edge(box, towards) {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy), 0.5);
  return { x: box.x + dx * share, y: box.y + dy * share };
}

function arrow(kind, thing, reference) {
  const [source] = spotsAt(`object ${thing.id}`);
  const [target] = reference ? spotsAt(keyOf(reference)) : [];
  if (!source || !target || source === target) return null;
  const [one, other] = [centre(source), centre(target)];
  const [from, to] = [edge(one, other), edge(other, one)];
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 8, y: (from.y + to.y) / 2 - (to.x - from.x) / 8 };
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: kind },
    svg("path", { d: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}` }),
    svg("polygon", { points: "3,0 -10,-6 -10,6", transform: `translate(${to.x} ${to.y}) rotate(${angle})` }),
  );
}

export function drawArrows(view) {
  const things = [...view.players, view.challenge].flatMap((side) => side?.battlefield ?? []);
  fill(
    byId("arrows"),
    things.map((thing) => [
      arrow("attack", thing, thing.attacking),
      arrow("block", thing, thing.blocking),
      thing.attached_to?.seat !== thing.owner && arrow("aura", thing, thing.attached_to),
    ]),
    view.stack.map((spell) => (spell.targets ?? []).map((target) => arrow("target", spell, target))),
  );
}
