import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Library } from "../scripts/build/packs/library.ts";
import { lineOf, openFight } from "../scripts/forecast/cast.ts";
import { forecast } from "../src/rules/forecast/forecast.ts";

const PARTY = ["agent", "archivist", "test-subject", "anomalous-entity"];
const ENEMIES = [
  "security-guard",
  "security-sergeant",
  "convert",
  "sanitation-officer",
  "kennel-hound",
  "drowned-worker",
];
/** Between them they grab, burn, blind, burst, rise again and answer a blow. */
const HORRORS = ["drowned-worker", "filing-error", "overtime", "the-overdue", "loose-connection", "sanitation-officer"];
const FIGHTS = 2000;
const MEGABYTE = 2 ** 20;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The seconds that a user waits, and the CPU time, which includes the compiler's and the collector's threads. */
function timed(setup) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  forecast(setup);
  const { user, system } = process.cpuUsage(used);
  return { clock: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
}

const inWords = ({ clock, cpu }) => `${clock.toFixed(2)} s (${cpu.toFixed(2)} s of CPU time)`;

const powerless = (entrant) => ({ ...entrant, fighter: { ...entrant.fighter, powers: [] } });

/** The memory that is in use as a forecast plays its last fight. */
function memoryHeld(setup) {
  let held = NaN;
  forecast(setup, (done) => {
    if (done < setup.fights) return;
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    held = (heapUsed + arrayBuffers) / MEGABYTE;
  });
  return held;
}

export default async () => {
  const library = new Library();
  const line = (keys, side) =>
    lineOf(
      keys.map((key) => library.find("Actor", key)),
      side,
    );
  const entrants = [...line(PARTY, "party"), ...line(ENEMIES, "enemies")].map(powerless);
  const [few, many] = [openFight(entrants, FIGHTS), openFight(entrants, FIGHTS * 10)];

  const cold = timed(few);
  const powered = timed(openFight([...line(PARTY, "party"), ...line(HORRORS, "enemies")], FIGHTS));
  const ratio = timed(many).clock / timed(few).clock;
  const before = memoryHeld(few);
  const growth = memoryHeld(many) - before;
  return [
    {
      measure: "Forecast: 2,000 fights of four against six, from cold",
      result: inWords(cold),
      target: "under 2 s",
      met: cold.clock < 2,
      felt: true,
    },
    {
      measure: "Forecast: 2,000 more, against six that use their powers",
      result: inWords(powered),
      target: "under 3 s",
      met: powered.clock < 3,
    },
    {
      measure: "Forecast: the time of 20,000 fights against 2,000",
      result: `${ratio.toFixed(1)} times`,
      target: "at most 12 times",
      met: ratio <= 12,
    },
    {
      measure: "Forecast: the memory held after 20,000 fights against 2,000",
      result: `${growth < 0 ? "" : "+"}${growth.toFixed(2)} MB`,
      target: "under 1 MB more",
      met: growth < 1,
    },
  ];
};
