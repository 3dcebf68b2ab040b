import { cp, mkdir, writeFile } from "node:fs/promises";
import { icons } from "@iconify-json/game-icons";
import { build } from "vite";

const OUTPUT = "build/table";

/** Foundry provides these to every system. Each is copied with its licence. */
const LIBRARIES = {
  "pixi.js": ["dist/pixi.min.js", "LICENSE"],
  handlebars: ["dist/handlebars.min.js", "LICENSE"],
  "@fortawesome/fontawesome-free": ["css/all.min.css", "webfonts", "LICENSE.txt"],
};

/** Our own stand-ins, from game-icons, for the pictures at Foundry's default paths. */
const PICTURES = {
  "mystery-man": "person",
  "item-bag": "swap-bag",
  "dice-target": "rolling-dices",
  "d20-grey": "dice-twenty-faces-twenty",
  "d20-black": "dice-twenty-faces-twenty",
  book: "book-cover",
  skull: "death-skull",
  unconscious: "knockout",
  falling: "falling",
  blind: "sight-disabled",
  invisible: "invisible",
};

async function writePictures(): Promise<void> {
  await mkdir(`${OUTPUT}/icons/svg`, { recursive: true });
  for (const [name, icon] of Object.entries(PICTURES)) {
    const shape = icons.icons[icon]?.body;
    if (!shape) throw new Error(`The game-icons set has no image named "${icon}".`);
    const tile = `<rect width="512" height="512" rx="56" fill="#262b31"/><g transform="translate(51 51) scale(.8)">${shape}</g>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 512 512" color="#dde">${tile}</svg>`;
    await writeFile(`${OUTPUT}/icons/svg/${name}.svg`, svg);
  }
}

/** Writes the pages of the practice table. */
export async function buildTable(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: "table/client",
    // Not minified: hook names come from class names, and a readable stack helps whoever meets a refusal.
    build: {
      target: "es2023",
      outDir: `../../${OUTPUT}`,
      emptyOutDir: true,
      minify: false,
      rolldownOptions: { input: "table/client/main.ts", output: { keepNames: true, entryFileNames: "table.js" } },
    },
  });
  for (const [name, paths] of Object.entries(LIBRARIES)) {
    for (const path of paths) {
      await cp(`node_modules/${name}/${path}`, `${OUTPUT}/vendor/${name}/${path}`, { recursive: true });
    }
  }
  await writePictures();
}
