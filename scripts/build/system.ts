import { cp, readFile, writeFile } from "node:fs/promises";
import { build } from "vite";
import manifest from "../../system.json" with { type: "json" };
import { writeIcons } from "./icons.ts";
import { writeLanguages } from "./languages.ts";

const FONT_PACKAGES = ["ibm-plex-mono", "ibm-plex-sans"];

async function bundle(): Promise<void> {
  const styles = manifest.styles.map((path) => [path.replace(/\.css$/, ""), path]);
  // Not library mode: that would inline the fonts into the stylesheet.
  await build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    // Vite takes every stylesheet to be at the root of dist/, and ours are one folder down.
    experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === "css" ? `../${file}` : { relative: true }) },
    build: {
      target: "es2023",
      emptyOutDir: false,
      sourcemap: true,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { terminals: "src/terminals.ts", ...Object.fromEntries(styles) },
        // Chunks must not import the entry: Foundry may load it under a URL with a version query.
        preserveEntrySignatures: "strict",
        output: {
          // Foundry derives hook names and sheet ids from class names.
          keepNames: true,
          entryFileNames: "[name].js",
          chunkFileNames: "chunks/[name]-[hash].js",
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
  await bundle();
  for (const path of ["system.json", "LICENSE", "templates", "assets"]) {
    await cp(path, `dist/${path}`, { recursive: true });
  }
  await Promise.all([writeLanguages(), writeIcons(), writeFontLicences()]);
}
