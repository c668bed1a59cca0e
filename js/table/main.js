// Shows the screen that the address names, and keeps it connected.

import { currentAddress } from "./address.js";
import { element, show } from "./dom.js";
import { takeKeyFromAddress } from "./host-key.js";
import { takeImagesFrom } from "./images.js";
import { lang, say, setLanguage } from "./language.js";
import { onTokenNotStored } from "./memory.js";
import { closeDialog, notify, report } from "./overlays.js";
import { reach } from "./reach.js";
import { guardAgainstSlips } from "./slips.js";
import { StartScreen } from "./start-screen.js";
import { TableScreen } from "./table-screen.js";

const AFTER_LOADING_MS = 1000; // sitting down loads the table, which clears the notice

const languagePicker = document.querySelector("#language");
const places = { main: document.querySelector("main"), tools: document.querySelector("#tools") };
let screen;
let shownAddress; // of the table on the screen, if any

let client;

function resume() {
  notify(null);
  screen?.resume().catch(report);
}

function load() {
  notify(null);
  screen?.load().catch(report);
}

function navigate() {
  takeKeyFromAddress();
  const address = (shownAddress = currentAddress());
  screen?.leave();
  closeDialog();
  for (const place of Object.values(places)) place.replaceChildren();
  screen = address.table ? new TableScreen(client, places, address) : new StartScreen(client, places.main);
  window.scrollTo(0, 0);
  load();
}

function showLanguage() {
  document.documentElement.lang = languagePicker.value = lang;
  languagePicker.ariaLabel = say("language");
}

languagePicker.onchange = () => {
  setLanguage(languagePicker.value);
  showLanguage();
  load();
};
window.onhashchange = ({ oldURL, newURL }) => {
  const go = () => {
    history.pushState(null, "", newURL);
    navigate();
  };
  if (!client) return;
  const isHeld = currentAddress().table !== shownAddress?.table && screen?.holdsBack?.(go);
  if (isHeld) history.pushState(null, "", oldURL);
  else navigate();
};
document.onkeydown = (event) => screen?.pressed?.(event);
showLanguage();
guardAgainstSlips();
onTokenNotStored(() => setTimeout(() => notify(say("seatNotStored")), AFTER_LOADING_MS));
show(places.main, element("p.loading", {}, say("loading")));
reach({ onOffline: report, onOnline: resume }).then((reached) => {
  takeImagesFrom((client = reached));
  navigate();
}, report);
