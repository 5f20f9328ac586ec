// Stepping through a saved game. The address holds the seat and the step, so a reload keeps both.

import { get } from "./api.js";
import { drawBoard, drawLog, notify, settle } from "./board.js";
import { learn } from "./cards.js";
import { button, byId, el, fill, link, onKeys } from "./dom.js";
import { drawMessage } from "./prompt.js";

const PACE = 700; // milliseconds for each step

export async function watch(seat, step, { names, live }) {
  let page = null;
  let requests = 0;
  let timer = null;

  const index = () => page.steps.findLastIndex((each) => each.step <= step);
  const goTo = (at) => load(page.steps[Math.max(0, Math.min(at, page.steps.length - 1))].step);
  const move = (by) => goTo(index() + by);

  function nextTurn(by) {
    const starts = page.steps.flatMap(({ turn }, at, all) => (turn === all[at - 1]?.turn ? [] : [at]));
    const found = by > 0 ? starts.find((at) => at > index()) : starts.findLast((at) => at < index());
    goTo(found ?? by * Infinity);
  }

  function togglePlaying() {
    timer = timer ? clearInterval(timer) : setInterval(tick, PACE);
    fill(playing, timer ? "Pause" : "Play");
  }

  const tick = () => (index() + 1 < page.steps.length ? move(1) : togglePlaying());
  const playing = button("Play", togglePlaying, { kind: "primary", title: "Space" });
  const slider = Object.assign(el("input"), { type: "range", min: 0, ariaLabel: "Step" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const place = el("span.place");
  const viewers = el("select", el("option", "Everything shown"), names.map((name) => el("option", `As ${name} saw it`)));
  Object.assign(viewers, { selectedIndex: seat === null ? 0 : seat + 1, ariaLabel: "Point of view" });
  viewers.addEventListener("change", () => {
    seat = viewers.selectedIndex ? viewers.selectedIndex - 1 : null;
    viewers.blur();
    load(step);
  });
  fill(byId("tools"), viewers, live && link("Back to the table", "./"));
  drawMessage(
    "",
    "",
    slider,
    place,
    button("« Turn", () => nextTurn(-1), { title: "Page Up" }),
    button("Back", () => move(-1), { title: "←" }),
    playing,
    button("Next", () => move(1), { title: "→" }),
    button("Turn »", () => nextTurn(1), { title: "Page Down" }),
  );

  async function load(wanted) {
    const request = ++requests;
    step = wanted;
    document.body.ariaBusy = true;
    try {
      const next = await get("replay", { seat, step });
      if (request !== requests) return;
      show(next);
    } catch (problem) {
      notify(problem.message);
    }
    document.body.ariaBusy = false;
  }

  function show(next) {
    page = next;
    const { scene: view, log, move: answer } = page;
    history.replaceState(null, "", `?replay&step=${step}${seat === null ? "" : `&seat=${seat}`}`);
    learn(page.cards);
    drawBoard(view, seat ?? 0, names);
    drawLog(log);
    notify("");
    const { decision } = view;
    const chosen = decision?.options.find((option) => option.move === answer)?.label ?? answer;
    const asked = decision && `${names[decision.seat]}: ${chosen ?? "undecided"}`;
    fill(document.querySelector("#prompt h2"), asked || log.at(-1)?.text);
    fill(document.querySelector("#prompt .note"), decision?.question);
    Object.assign(slider, { max: page.steps.length - 1, value: index() });
    fill(place, `${index() + 1} / ${page.steps.length}`);
    settle();
  }

  await load(step);
  const [first, last] = [() => goTo(0), () => goTo(Infinity)];
  const turns = { PageUp: () => nextTurn(-1), PageDown: () => nextTurn(1), Home: first, End: last };
  onKeys({ ArrowLeft: () => move(-1), ArrowRight: () => move(1), ...turns }, true);
  onKeys({ " ": togglePlaying });
}
