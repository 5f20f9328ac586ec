// Where each thing lies on the table, by the keys that a decision's options use in `on`.

const spots = new Map();

export const clearSpots = () => spots.clear();
export const spotsAt = (key) => spots.get(key) ?? [];

export function spot(element, ...keys) {
  for (const key of keys) spots.set(key, [...spotsAt(key), element]);
  return element;
}

export const keyOf = (reference) =>
  reference.zone === null ? `seat ${reference.seat}` : `object ${reference.id}`;
