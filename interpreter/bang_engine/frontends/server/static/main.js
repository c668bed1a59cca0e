// Shows the screen that the address names, and keeps it connected.

import { currentAddress } from "./address.js";
import { Connection, Refusal } from "./connection.js";
import { lang, say, setLanguage } from "./language.js";
import { closeDialog, notify, report } from "./overlays.js";
import { StartScreen } from "./start-screen.js";
import { TableScreen } from "./table-screen.js";

const languagePicker = document.querySelector("#language");
const places = { main: document.querySelector("main"), tools: document.querySelector("#tools") };
let screen;

const connection = new Connection({
  opened: () => (screen ? load() : navigate()),
  dropped: () => report(new Refusal("offline")),
  updated: (update) => screen?.updated?.(update),
});

function load() {
  notify(null);
  screen?.load().catch(report);
}

function navigate() {
  const { table, seat } = currentAddress();
  screen?.leave();
  closeDialog();
  for (const place of Object.values(places)) place.replaceChildren();
  screen = table ? new TableScreen(connection, places, table, seat) : new StartScreen(connection, places.main);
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
window.onhashchange = navigate;
document.onkeydown = (event) => screen?.pressed?.(event);
showLanguage();
