import { host } from "../data/host.ts";
import { instances } from "./apps/application.ts";
import { view } from "./canvas/board.ts";
import { canvas } from "./canvas/state.ts";
import { modeOption, modes } from "./chat-modes.ts";
import { world } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { keybindings } from "./keybindings.ts";
import { settings, type SettingConfig } from "./settings.ts";
import { macroIn, SLOTS } from "./shell/hotbar.ts";
import { applyTheme } from "./shell/theme.ts";
import { time } from "./time.ts";

const DIAGONALS = [
  "Equidistant (1)",
  "Exact (√2)",
  "Approximate (1.5)",
  "Rectilinear (2)",
  "Alternating (1/2/1)",
  "Alternating (2/1/2)",
  "Illegal",
];

export function registerCoreSettings(): void {
  let lastTime: number | undefined;
  Hooks.once("setup", () => (lastTime = time.worldTime));
  const core: Record<string, SettingConfig> = {
    [modeOption()]: { default: modes().public },
    uiConfig: { default: { colorScheme: { applications: "dark", interface: "dark" } }, onChange: applyTheme },
    noCanvas: { name: "Turn the map off", config: true, type: Boolean, default: false, requiresReload: true },
    // Off by default, as core issue 9173 found it.
    notesDisplayToggle: { name: "Show map notes", config: true, type: Boolean, default: false, requiresReload: true },
    photosensitiveMode: { name: "Photosensitivity mode", config: true, type: Boolean, default: false },
    combatTrackerConfig: { scope: "world", default: { resource: "", skipDefeated: false } },
    time: {
      scope: "world",
      default: 0,
      onChange(now) {
        const elapsed = Number(now) - (lastTime ?? 0);
        lastTime = Number(now);
        Hooks.callAll(
          "updateWorldTime",
          now,
          elapsed,
          {},
          world.settings.find(({ key }) => key === "core.time")?._stats.lastModifiedBy,
        );
      },
    },
    gridDiagonals: {
      name: "Diagonal moves",
      scope: "world",
      config: true,
      type: Number,
      choices: Object.fromEntries(DIAGONALS.entries()),
      default: host.manifest.grid?.diagonals ?? 0,
      onChange() {
        for (const scene of world.scenes) scene.reset();
        void view(canvas.scene, { again: true });
      },
    },
  };
  for (const [key, config] of Object.entries(core)) settings.register("core", key, config);
}

function dismiss(): void {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  const top = windows.sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0];
  if (top) void top.close();
  else canvas.tokens?.setTargets([]);
}

export function registerCoreKeys(): void {
  const bind = (name: string, key: string, onDown: () => unknown, modifiers: string[] = []) =>
    keybindings.register("core", name, { name, uneditable: [{ key, modifiers }], onDown });
  const target = (releaseOthers: boolean) => () =>
    canvas.tokens?.hover?.setTarget(!canvas.tokens.hover.isTargeted, { releaseOthers });
  bind("target", "KeyT", target(true));
  bind("targetMore", "KeyT", target(false), ["Shift"]);
  bind("dismiss", "Escape", dismiss);
  for (const slot of SLOTS) bind(`executeMacro${slot}`, `Digit${slot % 10}`, () => macroIn(slot)?.execute());
}
