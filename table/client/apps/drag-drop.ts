import { asData, type Data } from "../../common/objects.ts";

type Callback = (event: DragEvent) => unknown;

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "dragleave" | "dragend" | "drop", Callback>>;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static implementation = DragDrop;

  constructor(private readonly config: DragDropConfig = {}) {}

  /** Handlers are assigned rather than added, so binding again after each render is harmless. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragend = (event) => callbacks.dragend?.(event);
      element.ondragstart = (event) => {
        callbacks.dragstart?.(event);
        event.stopPropagation();
      };
    }
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const accept = (name: "dragover" | "dragleave" | "drop") => (event: DragEvent) => {
      event.preventDefault();
      if (mayDrop) callbacks[name]?.(event);
    };
    const zones = !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector);
    for (const zone of zones) {
      Object.assign(zone, { ondragover: accept("dragover"), ondragleave: accept("dragleave"), ondrop: accept("drop") });
    }
    return this;
  }
}
