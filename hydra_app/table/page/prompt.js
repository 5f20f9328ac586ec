// A decision: what is asked, and each move as a thing on the table, a card on a tray or a button.

import { card, previewed, withSymbols } from "./cards.js";
import { button, byId, el, fill, once } from "./dom.js";
import { keyOf, spot, spotsAt } from "./spots.js";

const words = ({ label, note }) => [label, note && el("small", withSymbols(note))];

/** Pose a decision. `choose` is called with the action that is clicked. */
export function drawPrompt(decision, choose) {
  const note = el("p.note");
  const explain = (element, options) => {
    const taps = options.flatMap((option) => option.taps.flatMap((id) => spotsAt(`object ${id}`)));
    const show = (isOn) => () => {
      fill(note, isOn && options.map((option) => el("span", words(option))));
      for (const each of taps) each.classList.toggle("would-tap", isOn);
    };
    for (const event of ["mouseenter", "focus"]) element.addEventListener(event, show(true));
    for (const event of ["mouseleave", "blur"]) element.addEventListener(event, show(false));
  };
  const buttonFor = (option) => {
    const kind = option.move === "pass" ? "primary" : "";
    const element = button(words(option), once(() => choose(option.action)), { kind });
    element.dataset.moves = JSON.stringify([option.move]);
    explain(element, [option]);
    return spot(option.object?.zone ? previewed(element, [option.object.printed ?? option.object.name]) : element, `action ${option.action}`);
  };

  const [buttons, tray, places] = [[], [], new Map()];
  for (const option of decision.options) {
    let elements = spotsAt(option.on);
    if (option.object?.zone && !elements.some((each) => !each.matches(".back")) && decision.kind !== "priority") {
      elements = [card(option.object.name)];
      tray.push(el("div.slot", elements, option.note && el("small", withSymbols(option.note))));
    }
    for (const element of elements) places.set(element, [...(places.get(element) ?? []), option]);
    if (!elements.length) buttons.push(buttonFor(option));
  }
  for (const [element, options] of places) {
    offer(element, options, (event) => {
      event.stopPropagation();
      // A click on a card in hand must not evoke or cycle it unasked.
      const isUnusual = options[0].note && element.closest("#hand") && decision.kind === "priority";
      if (options.length === 1 && !isUnusual) choose(options[0].action);
      else openMenu(element, options.map(buttonFor));
    });
    explain(element, options);
  }
  for (const each of [...decision.picked, decision.source].filter((thing) => thing?.zone)) {
    for (const element of spotsAt(keyOf(each))) element.classList.add("picked");
  }
  buttons.sort((one, other) => one.matches(".primary") - other.matches(".primary"));
  note.dataset.idle = places.size ? "Click something that glows." : "";
  fill(
    byId("prompt"),
    el("div.asking", el("h2", decision.question), note),
    el("div.answers", buttons),
    tray.length > 0 && el("div.tray", tray),
  );
}

function offer(element, options, onClick) {
  element.classList.add("offered");
  Object.assign(element, { tabIndex: 0, role: "button" });
  element.ariaLabel = options.map(({ label, note }) => `${label} ${note}`).join(", or ");
  element.dataset.moves = JSON.stringify(options.map(({ move }) => move));
  element.addEventListener("click", once(onClick));
  element.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && !event.repeat) onClick(event);
  });
  spot(element, ...options.map(({ action }) => `action ${action}`));
  const price = element.matches(".library") && options[0].note.match(/taps .*|^\d+ points/);
  if (price) element.append(el("span.price", price[0]));
}

function openMenu(near, buttons) {
  const menu = byId("menu");
  fill(menu, buttons);
  menu.showPopover();
  const [box, own] = [near.getBoundingClientRect(), menu.getBoundingClientRect()];
  menu.style.left = `${Math.max(4, Math.min(box.left, innerWidth - own.width - 4))}px`;
  menu.style.top = `${box.top > own.height + 8 ? box.top - own.height - 4 : box.bottom + 4}px`;
}

/** Say something in the prompt's place. */
export function drawMessage(heading, note, ...controls) {
  byId("menu").hidePopover();
  fill(byId("prompt"), el("div.asking", el("h2", heading), el("p.note", note)), el("div.answers", controls));
}
