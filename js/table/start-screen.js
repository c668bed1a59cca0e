// The form that opens a table.

import { linkTo, publicAddress } from "./address.js";
import { checkbox, element, select, show } from "./dom.js";
import { gameList, unfinishedGames } from "./games.js";
import { hostKey, keyForm } from "./host-key.js";
import { lang, say, sayIfKnown } from "./language.js";
import { recall, remember } from "./memory.js";
import { notify, report } from "./overlays.js";
import { hasServer } from "./reach.js";

const NAMES = ["Jo", "Boone", "Cora", "Eli", "Faye", "Gus", "Hattie", "Ike"];
const PACE_SECONDS = { slow: 1.6, steady: 0.8, quick: 0.3, instant: 0 };
const TIMER_SECONDS = [0, 15, 30, 60, 120];
const PAUSE_BEFORE_ASKING_MS = 400;
const field = (label, control) => element("label.field", {}, element("span", {}, label), control);

export class StartScreen {
  #client;
  #root;
  #info;
  #packs;
  #sizes = [];
  #size = 5;
  #seats = [{ name: recall("name") ?? NAMES[0], kind: "me" }];
  #bot;
  #pace = "steady";
  #timer = 0;
  #games = [];
  #pendingRequests = 0;
  #packChanges = 0;

  constructor(client, root) {
    this.#client = client;
    this.#root = root;
    const last = recall("form");
    if (!last) return;
    this.#packs = new Set(last.packs);
    ({ size: this.#size, seats: this.#seats, bot: this.#bot, pace: this.#pace, timer: this.#timer } = last);
  }

  async load() {
    this.#info = await this.#client.call("server.info", { lang, key: hostKey() });
    this.#games = await unfinishedGames(this.#client);
    if (!this.#info.may_create) return this.#draw();
    // A pack that the host has begun to offer as a default since the last game is ticked too.
    const known = recall("form")?.defaults ?? [];
    const isTicked = (pack) =>
      this.#packs?.has(pack.id) || (pack.default && !known.includes(pack.id) && !this.#sizes.length);
    this.#packs = new Set(this.#offeredPacks.filter(isTicked).map((pack) => pack.id));
    if (!this.#info.bots.includes(this.#bot)) this.#bot = this.#info.default_bot;
    await this.#whileBusy(() => this.#findSizes());
  }

  resume = () => this.load();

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
    const { tables } = await this.#client.call("catalogue", { packs: [...this.#packs], key: hostKey() });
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
    const [packs, bot, pace, timer] = [[...this.#packs], this.#bot, this.#pace, this.#timer];
    const defaults = this.#offeredPacks.filter((pack) => pack.default).map((pack) => pack.id);
    remember({ packs, defaults, size: this.#size, seats, bot, pace, timer }, "form");
    const settings = { players, packs, pace: PACE_SECONDS[pace], timer: timer || null, lobby: true };
    const { table, host_token, invitation } = await this.#client.call("table.create", { ...settings, key: hostKey() });
    const call = (method, params) => this.#client.call(method, { table, ...params });
    remember({ token: host_token, bot, invitation }, "host", table);
    await call("table.fill", { host_token, players: names("bot"), bot });
    const [me] = names("me");
    if (me) {
      remember(me, "name");
      remember((await call("table.sit", { player: me, invitation })).token, "seat", table, me);
    }
    if (!names("friend").length) await call("table.start", { host_token });
    location.href = linkTo(table, { seat: me });
  }

  #draw() {
    if (!this.#root) return;
    if (!this.#info.may_create) return this.#drawForGuests();
    const onsubmit = (event) => {
      event.preventDefault();
      this.#whileBusy(() => this.#deal());
    };
    const disabled = this.#pendingRequests > 0;
    const hasFriends = this.#seated.some((seat) => seat.kind === "friend");
    const [address, action] = [publicAddress(this.#info), hasFriends ? "openLobby" : "deal"];
    const form = element(
      "form.start",
      { onsubmit },
      element("h1", {}, say("tagline")),
      element("div.resume", {}, gameList(this.#games)),
      element(
        "fieldset.packs",
        {},
        element("legend", {}, say("packs")),
        element("p.quiet", {}, say("packsHint")),
        this.#packList("set"),
        element(
          "details",
          { open: this.#offeredPacks.some((pack) => this.#packs.has(pack.id) && pack.kind === "variant") },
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
        element("p.quiet.address", {}, hasFriends && (address ? say("friendsAddress", { address }) : say("localOnly"))),
        !hasServer && element("p.quiet", {}, say("noServer")),
        element("button.button.primary", { type: "submit", disabled }, say(disabled ? "loading" : action)),
      ),
    );
    show(this.#root, form);
  }

  #drawForGuests() {
    const form = keyForm(() => this.load().catch(report));
    const sheet = element("div.sheet", {}, element("h1", {}, say("tagline")), gameList(this.#games), form);
    show(this.#root, element("div.lobby.for-guests", {}, sheet));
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
    const timers = TIMER_SECONDS.map((seconds) => [seconds, seconds ? say("seconds", { seconds }) : say("noTimer")]);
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
      field(
        say("timer"),
        select(timers, this.#timer, (timer) => (this.#timer = Number(timer)), { name: "timer" }),
      ),
    );
  }

  #seatRow(seat, number) {
    const people = number === 1 ? ["me"] : hasServer ? ["friend"] : [];
    const kinds = [...people, "bot"].map((kind) => [kind, say(kind)]);
    const onchange = (kind) => {
      seat.kind = kind;
      this.#draw();
    };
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
      select(kinds, seat.kind, onchange, { "aria-label": say("seatKind", { number }) }),
    );
  }
}
