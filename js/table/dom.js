// Builds the page from nodes and text, never from markup, so that no name can become a script.

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `tag` may carry classes, as in "button.primary". An attribute or child that is false or null is left out. */
export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  if (name === "button") node.type = "button";
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (HANDLERS.includes(key)) node[key] = value;
    else if (key === "classes") classes.push(...present(value));
    else node.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) node.className = classes.join(" ");
  node.append(...present(children));
  return node;
}

/** Gives `parent` these children, keeping the nodes that it can, so that focus, scrolling and a half-made click last. */
export function show(parent, ...children) {
  const fresh = present(children);
  fresh.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) old.replaceWith(node);
    else if (old.nodeType !== Node.TEXT_NODE) bringUpToDate(old, node);
    else if (old.data !== node.data) old.data = node.data;
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild.remove();
}

function bringUpToDate(old, node) {
  const { value, checked } = node;
  for (const name of old.getAttributeNames()) {
    const isTheUsersChoice = name === "open";
    if (!node.hasAttribute(name) && !isTheUsersChoice) old.removeAttribute(name);
  }
  for (const each of node.attributes) {
    if (old.getAttribute(each.name) !== each.value) old.setAttribute(each.name, each.value);
  }
  for (const name of HANDLERS) old[name] = node[name];
  show(old, [...node.childNodes]);
  if (old.matches("input, select") && old.value !== value) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

export function button(label, onclick, attributes = {}) {
  return element("button.button", { onclick, ...attributes }, label);
}

/** `choices` holds pairs of a value and its label. */
export function select(choices, chosen, onchange, attributes = {}) {
  const options = choices.map(([value, label]) => element("option", { value, selected: value === chosen }, label));
  return element("select", { onchange: (event) => onchange(event.target.value), ...attributes }, options);
}

export function checkbox(label, checked, onchange, attributes = {}) {
  const box = element("input", {
    type: "checkbox",
    checked,
    onchange: (event) => onchange(event.target.checked),
    ...attributes,
  });
  return element("label.check", {}, box, element("span", {}, label));
}
