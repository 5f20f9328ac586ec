// The page is a seat at a table, a choice of seats, or a replay.

import { get } from "./api.js";
import { notify } from "./board.js";
import { byId, fill, link } from "./dom.js";
import { playAt } from "./live.js";
import { drawMessage } from "./prompt.js";
import { watch } from "./replay.js";

const query = new URLSearchParams(location.search);
const number = (name) => (/^\d+$/.test(query.get(name)) ? Number(query.get(name)) : null);

try {
  const about = await get("about");
  const { people, names } = about;
  fill(byId("preset"), about.preset);
  document.title = `${about.preset} · hydra-env`;
  const seat = number("seat");
  if (!about.live || query.has("replay")) {
    await watch(seat < names.length ? seat : null, number("step") ?? 0, about);
  } else if (people.includes(seat) || people.length === 1) {
    await playAt(people.length === 1 ? people[0] : seat, about);
  } else {
    const seats = people.map((each) => link(names[each], `?seat=${each}`));
    drawMessage("Who are you?", "Take turns in this window, or open one each.", seats);
  }
} catch (problem) {
  notify(problem.message);
}
document.body.ariaBusy = false;
