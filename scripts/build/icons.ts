import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { icons } from "@iconify-json/game-icons";
import { filesIn } from "./files.ts";

const SEARCHED = ["src", "templates", "styles", "packs"];
const REFERENCE = /assets\/(icons|glyphs)\/([a-z0-9-]+)\.svg/g;
const CREDIT = "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0.\n";

/** An icon sits on a dark tile, so it reads on any theme. A glyph is the bare shape, for masks and status icons. */
function draw(style: string, shape: string): string {
  const content =
    style === "icons"
      ? `<rect width="512" height="512" rx="56" fill="#18211f"/><g transform="translate(51 51) scale(.8)">${shape}</g>`
      : shape;
  const size = 'width="256" height="256" viewBox="0 0 512 512"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} color="#dfe9e3">${content}</svg>`;
}

/** Emits each game-icons picture that the project names by its path, and no others. */
export async function writeIcons(): Promise<void> {
  for (const style of ["icons", "glyphs"]) {
    await mkdir(`dist/assets/${style}`, { recursive: true });
    await writeFile(`dist/assets/${style}/CREDIT.txt`, CREDIT);
  }
  for (const file of SEARCHED.flatMap(filesIn)) {
    for (const [path, style = "", name = ""] of readFileSync(file, "utf8").matchAll(REFERENCE)) {
      const icon = icons.icons[name];
      if (!icon) throw new Error(`${file}: the game-icons set has no image named "${name}".`);
      await writeFile(`dist/${path}`, draw(style, icon.body));
    }
  }
}
