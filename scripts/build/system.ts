import { cp, readFile, writeFile } from "node:fs/promises";
import { build } from "vite";
import manifest from "../../system.json" with { type: "json" };
import { writeIcons } from "./icons.ts";
import { writeLanguages } from "./languages.ts";

const FONT_PACKAGES = ["ibm-plex-mono", "ibm-plex-sans"];

/** What loads on first use, by the folder or file that it is in. Each takes with it what it imports, unless an earlier one has. */
const LAZY_CHUNKS = {
  "terror-town": "modes/terror-town/",
  tunnel: "modes/tunnel/",
  builder: "apps/builder/",
  forecast: "apps/forecast/",
  "self-test": "self-test/",
  "gm-tools": "apps/gm/",
  terminal: "apps/terminal/",
  "item-sheet": "apps/sheets/item/",
};

/** Foundry derives hook names and sheet ids from class names. */
const KEEP_CLASS_NAMES = { keepNames: { class: true, function: false } };

const SHARED = { configFile: false, logLevel: "warn", base: "./" } as const;

/** In library mode, which leaves out Vite's code for preloading. */
async function bundleScripts(): Promise<void> {
  const lazy = Object.entries(LAZY_CHUNKS).map(([name, path]) => ({
    name,
    test: (id: string) => new RegExp(`/src/${path}`).test(id.replaceAll("\\", "/")),
  }));
  await build({
    ...SHARED,
    build: {
      target: "es2023",
      emptyOutDir: false,
      sourcemap: true,
      lib: { entry: "src/terminals.ts", formats: ["es"] },
      rolldownOptions: {
        output: {
          minify: { compress: KEEP_CLASS_NAMES, mangle: KEEP_CLASS_NAMES, codegen: true },
          comments: false,
          entryFileNames: "terminals.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          // No chunk may import the entry, which Foundry may load under a URL with a version query. So the entry holds
          // only an import of the core.
          codeSplitting: {
            groups: [{ name: "core", tags: ["$initial"] }, ...lazy],
          },
        },
      },
    },
  });
}

/** Not in library mode, which would inline the fonts. */
async function bundleStyles(): Promise<void> {
  await build({
    ...SHARED,
    // Vite takes every stylesheet to be at the root of dist/, and ours are one folder down.
    experimental: { renderBuiltUrl: (file) => `../${file}` },
    build: {
      target: "es2023",
      emptyOutDir: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: Object.fromEntries(manifest.styles.map((path) => [path.replace(/\.css$/, ""), path])),
        output: {
          assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "[name].css" : "assets/fonts/[name][extname]"),
        },
      },
    },
  });
}

async function writeFontLicences(): Promise<void> {
  const licences = FONT_PACKAGES.map((name) => readFile(`node_modules/@fontsource/${name}/LICENSE`, "utf8"));
  await writeFile("dist/assets/fonts/LICENSE.txt", (await Promise.all(licences)).join("\n\n"));
}

/** Writes everything in dist/ except the packs. */
export async function buildSystem(): Promise<void> {
  await bundleScripts();
  await bundleStyles();
  for (const path of ["system.json", "LICENSE", "templates", "assets"]) {
    await cp(path, `dist/${path}`, { recursive: true });
  }
  await Promise.all([writeLanguages(), writeIcons(), writeFontLicences()]);
}
