import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import project from "../../../package.json" with { type: "json" };
import { filesIn } from "../../../scripts/build/files.ts";
import { parseBaseUrl, writeRelease } from "../../../scripts/build/release.ts";

test("the zip holds the build, with the hosted manifest at its root", async () => {
  const output = mkdtempSync(join(tmpdir(), "terminals-release-"));
  onTestFinished(() => rmSync(output, { recursive: true }));
  const { files } = await writeRelease("dist", output, parseBaseUrl("https://example.com/games"));
  const zip = unzipSync(readFileSync(files.zip));
  const text = readFileSync(files.manifest, "utf8");
  const manifest = JSON.parse(text);

  expect(strFromU8(zip["system.json"])).toBe(text);
  expect(manifest).toMatchObject({
    version: project.version,
    manifest: "https://example.com/games/system.json",
    download: `https://example.com/games/terminals-${project.version}.zip`,
  });
  expect(manifest.compatibility).not.toHaveProperty("verified");
  const listed = [
    ...manifest.esmodules,
    ...manifest.styles,
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(listed));
  expect(Object.keys(zip)).toHaveLength(filesIn("dist").length);
});

test("the zip may be hosted apart from the manifest", async () => {
  const output = mkdtempSync(join(tmpdir(), "terminals-release-"));
  onTestFinished(() => rmSync(output, { recursive: true }));
  const folders = ["https://example.com/latest", "https://example.com/v1"].map(parseBaseUrl);
  const { files } = await writeRelease("dist", output, ...folders);
  expect(JSON.parse(readFileSync(files.manifest, "utf8"))).toMatchObject({
    manifest: "https://example.com/latest/system.json",
    download: `https://example.com/v1/terminals-${project.version}.zip`,
  });
});

test.each(["https://example.com/a", " https://example.com/a// ", "https://example.com/a/system.json"])(
  'reads "%s" as a folder',
  (typed) => expect(parseBaseUrl(typed).href).toBe("https://example.com/a/"),
);

test.each([
  ["example.com/a", /not a web address/],
  ["file:///tmp", /not a web address/],
  ["https://me:secret@example.com", /no login/],
  ["https://example.com/?token=1", /no login, query/],
])("refuses %s", (typed, message) => expect(() => parseBaseUrl(typed)).toThrow(message));
