// @ts-check
// The key that lets the host open tables on a server that others can reach.

import { currentAddress } from "./address.js";
import { element } from "./dom.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";

/** Two servers may share one origin, under different paths. */
const PLACE = ["key", location.pathname];

/** @returns {string | undefined} */
export const hostKey = () => recall(...PLACE) ?? undefined;

/** Keeps the key of the host's link, and takes it out of the address bar, from where he might pass it on. */
export function takeKeyFromAddress() {
  const { key, ...others } = currentAddress();
  if (!key) return;
  remember(key, ...PLACE);
  history.replaceState(null, "", `#${new URLSearchParams(others)}`);
}

/** @param {() => void} given */
export function keyForm(given) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("key"));
    remember(typed.replace(/^.*key=/, "").trim(), ...PLACE); // he may paste the whole link
    given();
  };
  const input = element("input", { name: "key", required: true, maxlength: 200, autocomplete: "off" });
  return element(
    "form.offer",
    { onsubmit },
    element("p", {}, say(hostKey() ? "refusal.wrong_key" : "needsKey")),
    element("label.field", {}, element("span", {}, say("hostKey")), input),
    element("div.answers", {}, element("button.button.primary", { type: "submit" }, say("useKey"))),
  );
}
