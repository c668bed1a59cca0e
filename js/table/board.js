// The seats round the table.

import { element } from "./dom.js";
import { felt } from "./felt.js";
import { seat } from "./seats.js";

/** The viewer sits at the bottom, and the others follow clockwise from his left. */
export function board(scene) {
  const { players, viewer } = scene.view;
  const first = Math.max(
    0,
    players.findIndex((player) => player.name === viewer),
  );
  const [own, ...others] = [...players.slice(first), ...players.slice(0, first)].map((player) => seat(scene, player));
  const onEachSide = Math.max(1, Math.ceil((others.length - 3) / 2));
  const ring = [
    element("div.side.left", {}, others.slice(0, onEachSide)),
    element("div.side.top", {}, others.slice(onEachSide, -onEachSide)),
    element("div.side.right", {}, others.slice(onEachSide).slice(-onEachSide)),
    felt(scene),
  ];
  return { own, ring };
}
