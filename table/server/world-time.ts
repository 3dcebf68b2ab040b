import { asData } from "../common/objects.ts";
import type { Operation } from "../common/protocol.ts";
import { settingId } from "../common/setting-id.ts";
import type { Store } from "./store.ts";

const KEY = "core.time";

/** A write to a combat can carry a change of the world's time, whoever makes it (core issue 10924). */
export function passingOfTime(store: Store, { documentName, options }: Operation): Operation | undefined {
  const seconds = Number(asData(options.worldTime).delta);
  if (documentName !== "Combat" || !seconds) return undefined;
  const _id = settingId(KEY);
  const clock = store.get("Setting", _id);
  const entry = { _id, key: KEY, user: null, value: String(Number(clock?.value ?? 0) + seconds) };
  return {
    action: clock ? "update" : "create",
    documentName: "Setting",
    parentUuid: null,
    entries: [entry],
    options: {},
  };
}
