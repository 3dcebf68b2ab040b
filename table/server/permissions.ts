import { asData, asText, type Data } from "../common/objects.ts";
import type { Operation } from "../common/protocol.ts";
import type { Store } from "./store.ts";

const [ASSISTANT, OWNER, LOCKED] = [3, 3, 2];

export const isGM = (user: Data): boolean => Number(user.role) >= ASSISTANT;

export interface Attempt {
  operation: Operation;
  user: Data;
  /** What was sent for this document. */
  entry: Data;
  /** The stored document, or the entry when it is being created. */
  target: Data;
  /** The nearest document, counting the target, that has an ownership. */
  holder: Data | undefined;
}

/** Section "Permissions" of docs/practice-table.md lists these rules with their sources. */
export function isAllowed(store: Store, { operation, user, entry, target, holder }: Attempt): boolean {
  if (isGM(user)) return true;
  const { action, documentName, parentUuid } = operation;
  const owns = (document: Data | undefined) => {
    const levels = asData(document?.ownership);
    return (levels[asText(user._id)] ?? levels.default) === OWNER;
  };
  const updatesOnly = (...keys: string[]) =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));

  switch (documentName) {
    case "ChatMessage":
      return action === "create" || (target.author === user._id && !(action === "update" && "rolls" in entry));
    case "Macro":
      return action === "create" || target.author === user._id || owns(target);
    case "User":
      return target._id === user._id && updatesOnly("hotbar", "character", "color", "avatar", "flags");
    case "Setting":
      return target.user === user._id && (action === "create" || updatesOnly("value"));
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant":
      return owns(store.get("Actor", target.actorId)) && updatesOnly("initiative", "defeated", "flags");
    case "Token":
      return action === "update" && owns(store.get("Actor", target.actorId));
    case "Wall":
      return updatesOnly("ds") && target.door === 1 && target.ds !== LOCKED && entry.ds !== LOCKED;
    default:
      return owns(holder) && (action === "update" ? !("ownership" in entry) : parentUuid !== null);
  }
}
