import type { Container } from "pixi.js";
import type { NoteDocument, Scene } from "../documents/scene.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { PIXI } from "../libraries.ts";
import { settings } from "../settings.ts";
import { label, picture, requestPaint } from "./painter.ts";
import { visibility } from "./sight.ts";

/** A map note. A double click opens it, and the GM's right click offers to delete it. */
class Note extends PIXI.Container {
  constructor(readonly document: NoteDocument) {
    super();
    const { x, y, iconSize: size, texture } = document;
    const plate = new PIXI.Graphics().lineStyle(2, 0xb9c2c9).beginFill(0x14181c);
    this.addChild(plate.drawRoundedRect(-size / 2, -size / 2, size, size, size / 8));
    // Foundry's own icons are not here.
    const isOwnIcon = texture.src?.startsWith("systems/");
    const face = this.addChild(isOwnIcon && texture.src ? picture(texture.src, size, size) : label("i", size * 0.7));
    const name = Object.assign(this.addChild(label(document.label, 22)), { y: size / 2, visible: false });
    face.anchor.set(0.5);
    name.anchor.set(0.5, 0);
    const hitArea = new PIXI.Rectangle(-size / 2, -size / 2, size, size);
    Object.assign(this, { x, y, hitArea, eventMode: "static", cursor: "pointer" });
    this.on("pointerover", () => (name.visible = true));
    this.on("pointerout", () => (name.visible = false));
    this.on("click", ({ detail }) => detail === 2 && this.#activate());
    this.on("rightclick", () => game.user.isGM && void document.deleteDialog());
  }

  /** Its page's permission counts before its entry's (core issue 7730), and `global` waives only sight (core issue 11975). */
  get isVisible(): boolean {
    const { page, entry, global, iconSize } = this.document;
    const permitted = (page ?? entry)?.testUserPermission(game.user, "LIMITED") ?? true;
    return permitted && (global || visibility.testVisibility(this.position, { tolerance: iconSize / 4 }));
  }

  /** Limited permission shows a note, and does not open it (core issue 7731). A hook can cancel (API, activateNote). */
  #activate(): void {
    const { page, entry } = this.document;
    if (!(page ?? entry)?.testUserPermission(game.user, "OBSERVER")) return;
    const options = page ? { pageId: page.id } : {};
    if (Hooks.call("activateNote", this, options)) void entry?.sheet?.render({ ...options, force: true });
  }
}

export function drawNotes(layer: Container, { notes }: Scene): void {
  for (const old of layer.removeChildren()) old.destroy({ children: true });
  for (const note of notes) layer.addChild(new Note(note));
  showNotes(layer);
  requestPaint();
}

export function showNotes(layer: Container): void {
  const areShown = Boolean(settings.get("core", "notesDisplayToggle"));
  for (const note of layer.children) note.visible = areShown && note instanceof Note && note.isVisible;
}
