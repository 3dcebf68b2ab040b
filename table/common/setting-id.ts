/** The same everywhere, so that two who set a new key at once cannot create it twice. */
export function settingId(text: string): string {
  const hash = (seed: number) => text.split("").reduce((h, c) => Math.imul(h ^ c.charCodeAt(0), 16777619) >>> 0, seed);
  return [2166136261, 40389].map((seed) => hash(seed).toString(16).padStart(8, "0")).join("");
}
