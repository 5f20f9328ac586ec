// A game that is being played, from one person's seat.

import { get, post } from "./api.js";
import { drawBoard, drawLog, notify, settle } from "./board.js";
import { learn } from "./cards.js";
import { button, byId, el, fill, link, once, onKeys, openDialog } from "./dom.js";
import { drawHint } from "./hint.js";
import { drawMessage, drawPrompt } from "./prompt.js";

const PACES = { Instant: 0, Quick: 300, Slow: 900 }; // milliseconds for each thing that happens
const POLL = 1000;
const THINKING = 400; // milliseconds before a wait is remarked on

export async function playAt(seat, { names, people }) {
  let page = null;
  let busy = false;
  let hurry = false;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let pace = localStorage.pace in PACES ? localStorage.pace : isCalm ? "Instant" : "Quick";

  function show(next) {
    page = next;
    const { scene: view, log } = page;
    learn(page.cards);
    drawBoard(view, seat, names);
    drawMessage("");
    if (view.decision) drawPrompt(view.decision, choose);
    else if (view.over) drawEnding();
    else drawMessage(`${names[page.asked]} is to decide`, "", link(`I am ${names[page.asked]}`, `?seat=${page.asked}`));
    drawHint(null);
    drawTools();
    drawLog(log);
    notify(page.notice);
    settle();
  }

  function drawEnding() {
    drawMessage(
      page.log.at(-1).text,
      "",
      Object.assign(link("Save the replay", "api/replay.json"), { download: "replay.json" }),
      link("Watch it again", "?replay"),
      button("New game", once(() => send("again")), { kind: "primary" }),
    );
  }

  function drawTools() {
    const paces = el("select", Object.keys(PACES).map((name) => el("option", name)));
    Object.assign(paces, { value: pace, title: "How fast the others’ moves are shown" });
    paces.addEventListener("change", () => (localStorage.pace = pace = paces.value));
    const isWaiting = !page.scene.decision;
    const confirm = button("Concede", () => (byId("dialog").close(), send("concede")), { kind: "primary" });
    fill(
      byId("tools"),
      paces,
      button("Hint", advise, { title: "H", disabled: isWaiting }),
      button("Undo", once(undo), { title: "U", disabled: !page.can_undo }),
      button("Concede…", () => openDialog("Give up this game?", confirm), { disabled: isWaiting }),
    );
  }

  /** Do one thing with the server, and nothing else meanwhile. After a failure, catch up. */
  async function exclusively(work) {
    if (busy) return;
    document.body.ariaBusy = busy = true;
    const remark = setTimeout(() => notify("Thinking…"), THINKING);
    try {
      await work(() => (clearTimeout(remark), notify(page?.notice)));
    } catch (problem) {
      clearTimeout(remark);
      await get("table", { seat }).then(show, () => {});
      notify(problem.message);
    }
    clearTimeout(remark);
    document.body.ariaBusy = busy = false;
  }

  const send = (path, more) =>
    exclusively(async (answered) => {
      const next = await post(path, { seat, ticket: page.ticket, ...more });
      answered();
      await actOut(next);
      show(next);
    });
  const choose = (action) => send("move", { action });
  const undo = () => page.can_undo && send("undo");

  function advise() {
    if (!page.scene.decision) return;
    exclusively(async (answered) => {
      const hint = await get("hint", { seat });
      answered();
      if (hint.ticket !== page.ticket) throw new Error("The game had moved on.");
      drawHint(hint, choose);
      settle();
    });
  }

  async function actOut({ recent, log, cards }) {
    learn(cards);
    drawHint(null);
    hurry = false;
    // The last of these views is nearly the current one.
    for (const { scene: view, told } of PACES[pace] ? recent.slice(0, -1) : []) {
      if (hurry) return;
      drawBoard(view, seat, names);
      drawMessage(log[told - 1].text, "Click, or press Space, to skip ahead.");
      drawLog(log.slice(0, told));
      settle();
      await new Promise((done) => setTimeout(done, PACES[pace]));
    }
  }

  function pass() {
    hurry = true;
    const option = page.scene.decision?.options.find(({ move }) => move === "pass");
    if (option) choose(option.action);
  }

  async function poll() {
    const known = page.ticket;
    const next = busy ? null : await get("table", { seat }).catch(() => null);
    if (next && !busy && page.ticket === known && next.ticket !== known) show(next);
    setTimeout(poll, POLL);
  }

  show(await get("table", { seat }));
  document.addEventListener("pointerdown", () => (hurry = true));
  onKeys({ " ": pass, h: advise, u: undo });
  if (people.length > 1) poll();
}
