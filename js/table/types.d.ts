import type { Catalogue, Update, View } from "./client/protocol.js";

export type { Card, Option } from "./client/protocol.js";
export type Line = Update["chat"][number];
export type Sitting = import("./sitting.js").Sitting;

/** All that one drawing of the table needs. */
export type Scene = {
  sitting: Sitting & { afterRefusal?(move: import("./notation.js").Move): Node };
  picker: import("./picker.js").Picker;
  view: View;
  catalogue: Catalogue;
};
