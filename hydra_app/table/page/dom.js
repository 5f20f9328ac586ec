// Making elements. Every string becomes a text node, so no name is ever read as markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((each) => each || each === 0);

/** `el("div.card.tapped", ...children)`. Children that are false, null or empty are left out. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS(byId("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(label, onClick, { kind = "", title = "", disabled = false } = {}) {
  const element = Object.assign(el(`button.${kind}`, label), { title, disabled });
  element.addEventListener("click", onClick);
  return element;
}

/** The second click of a double would otherwise answer the next question, unseen. */
export const once = (handler) => (event) => {
  if (event.detail <= 1) handler(event);
};

export function link(label, address) {
  return Object.assign(el("a.button", label), { href: address });
}

export function openDialog(title, ...children) {
  const dialog = byId("dialog");
  fill(dialog, el("h2", title), children, el("footer", button("Close", () => dialog.close())));
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  dialog.showModal();
}

/** Keys for the whole page, by `event.key`. A key that is held down counts once, or `repeats`. */
export function onKeys(handlers, repeats = false) {
  document.addEventListener("keydown", (event) => {
    const handler = handlers[event.key];
    const isOwn = event.key === " " && event.target.matches("button, a, [role=button]");
    if (!handler || isOwn || event.target.matches("input, select") || byId("dialog").open) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (repeats || !event.repeat) handler();
  });
}
