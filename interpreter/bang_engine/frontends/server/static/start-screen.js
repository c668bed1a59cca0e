// The form that opens a table.

import { linkTo } from "./address.js";
import { checkbox, element, select, show } from "./dom.js";
import { lang, say, sayIfKnown } from "./language.js";
import { recall, remember } from "./memory.js";
import { notify, report } from "./overlays.js";

const NAMES = ["Jo", "Boone", "Cora", "Eli", "Faye", "Gus", "Hattie", "Ike"];
const PACE_SECONDS = { slow: 1.6, steady: 0.8, quick: 0.3, instant: 0 };
const PAUSE_BEFORE_ASKING_MS = 400;
const field = (label, control) => element("label.field", {}, element("span", {}, label), control);

export class StartScreen {
  #connection;
  #root;
  #info;
  #packs;
  #sizes = [];
  #size = 5;
  #seats = [{ name: recall("name") ?? NAMES[0], kind: "me" }];
  #bot;
  #pace = "steady";
  #pendingRequests = 0;
  #packChanges = 0;

  constructor(connection, root) {
    this.#connection = connection;
    this.#root = root;
  }

  async load() {
    this.#info = await this.#connection.call("server.info", { lang });
    this.#packs ??= new Set(this.#offeredPacks.filter((pack) => pack.default).map((pack) => pack.id));
    this.#bot ??= this.#info.default_bot;
    await this.#whileBusy(() => this.#findSizes());
  }

  leave() {
    this.#root = null;
  }

  get #offeredPacks() {
    return this.#info.packs.filter((pack) => pack.kind !== "supporting");
  }

  get #seated() {
    const bot = (index) => ({ name: NAMES[index] ?? `${say("bot")} ${index + 1}`, kind: "bot" });
    return Array.from({ length: this.#size }, (_, index) => (this.#seats[index] ??= bot(index)));
  }

  async #whileBusy(work) {
    this.#pendingRequests++;
    this.#draw();
    await work().catch(report);
    this.#pendingRequests--;
    this.#draw();
  }

  /** The server is slow to put a new mix of packs together, so a run of ticks asks only about the last. */
  async #findSizesAfterAPause() {
    const change = ++this.#packChanges;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_ASKING_MS));
    if (change === this.#packChanges) await this.#findSizes();
  }

  async #findSizes() {
    const { tables } = await this.#connection.call("catalogue", { packs: [...this.#packs] });
    this.#sizes = Object.keys(tables).map(Number);
    const gap = (size) => Math.abs(size - this.#size);
    this.#size = [...this.#sizes].sort((one, other) => gap(one) - gap(other))[0] ?? 0;
  }

  async #deal() {
    const seats = this.#seated.map(({ name, kind }) => ({ name: name.trim(), kind }));
    const names = (kind) => seats.filter((seat) => seat.kind === kind).map((seat) => seat.name);
    const players = seats.map((seat) => seat.name);
    const distinct = new Set(players.map((name) => name.toLowerCase()));
    if (distinct.size < players.length || players.some((name) => !/^[^"“”]+$/.test(name)))
      return notify(say("badName"));
    const settings = { players, packs: [...this.#packs], pace: PACE_SECONDS[this.#pace] };
    const { table, host_token } = await this.#connection.call("table.create", settings);
    remember({ token: host_token, bot: this.#bot }, "host", table);
    await this.#connection.call("table.fill", { table, host_token, players: names("bot"), bot: this.#bot });
    const [me] = names("me");
    if (me) remember(me, "name");
    location.href = linkTo(table, me);
  }

  #draw() {
    if (!this.#root) return;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#whileBusy(() => this.#deal());
    };
    const disabled = this.#pendingRequests > 0;
    const form = element(
      "form.start",
      { onsubmit },
      element("h1", {}, say("tagline")),
      element(
        "fieldset.packs",
        {},
        element("legend", {}, say("packs")),
        element("p.quiet", {}, say("packsHint")),
        this.#packList("set"),
        element(
          "details",
          { open: this.#offeredPacks.some((pack) => pack.default && pack.kind === "variant") },
          element("summary", {}, say("variants")),
          this.#packList("variant"),
        ),
      ),
      element(
        "fieldset.seating",
        {},
        element("legend", {}, say("seats")),
        this.#settings(),
        this.#seated.map((seat, index) => this.#seatRow(seat, index + 1)),
        element("button.button.primary", { type: "submit", disabled }, say(disabled ? "loading" : "deal")),
      ),
    );
    show(this.#root, form);
  }

  #packList(kind) {
    return element(
      "div.pack-list",
      {},
      this.#offeredPacks.filter((pack) => pack.kind === kind).map((pack) => this.#packBox(pack)),
    );
  }

  #packBox({ id, name, text }) {
    const toggle = (checked) => {
      this.#packs[checked ? "add" : "delete"](id);
      notify(null);
      this.#whileBusy(() => this.#findSizesAfterAPause());
    };
    const label = [element("strong", {}, name), element("small", {}, text)];
    return checkbox(label, this.#packs.has(id), toggle, { name: "pack", value: id });
  }

  #settings() {
    const resize = (size) => {
      this.#size = Number(size);
      this.#draw();
    };
    const bots = this.#info.bots.map((name) => [name, sayIfKnown(`bot.${name}`) ?? name]);
    const paces = Object.keys(PACE_SECONDS).map((name) => [name, say(name)]);
    return element(
      "div.settings",
      {},
      field(
        say("size"),
        select(
          this.#sizes.map((size) => [size, size]),
          this.#size,
          resize,
          { name: "size" },
        ),
      ),
      field(
        say("bots"),
        select(bots, this.#bot, (bot) => (this.#bot = bot), { name: "bot" }),
      ),
      field(
        say("pace"),
        select(paces, this.#pace, (pace) => (this.#pace = pace), { name: "pace" }),
      ),
    );
  }

  #seatRow(seat, number) {
    const kinds = [number === 1 ? "me" : "friend", "bot"].map((kind) => [kind, say(kind)]);
    const oninput = (event) => (seat.name = event.target.value);
    return element(
      "div.seat-row",
      {},
      element("input", {
        value: seat.name,
        required: true,
        maxlength: 40,
        oninput,
        "aria-label": say("seatName", { number }),
      }),
      select(kinds, seat.kind, (kind) => (seat.kind = kind), { "aria-label": say("seatKind", { number }) }),
    );
  }
}
