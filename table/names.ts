// Checks the table's public names against foundry-vtt-types, so that an invented one does not compile.
// Only names are compared. Those that start with "_" are protected in the typings, which `keyof` cannot see.
import type { canvas as tableCanvas } from "./client/canvas/state.ts";
import type { CONFIG as tableConfig } from "./client/config.ts";
import type { GridLayer, TokenLayer } from "./client/canvas/layers.ts";
import type { CompendiumCollection } from "./client/documents/compendium.ts";
import type { world } from "./client/game.ts";
import type { foundry as table, gameAtInit, gameAtSetup, ui as tableUi } from "./client/globals.ts";
import type { CONST as tableConst } from "./data/constants.ts";

type Extra<Ours, Theirs, Own = never> = Exclude<keyof Ours, keyof Theirs | Own | `_${string}` | symbol>;
type None<Names extends never> = Names;

type T = typeof table;
type F = typeof foundry;
type Apps = T["applications"];
type Of<Class extends { prototype: unknown }> = Class["prototype"];
type Doc<Name extends keyof T["documents"], Theirs, Own = never> = Extra<
  Of<T["documents"][Name]>,
  Theirs,
  Plumbing | Own
>;

/** The table's own workings, which a system compiled against the typings cannot reach. */
type Plumbing = "constructor" | "child" | "replaceSource" | "syncEmbedded";
type Loading = "load" | "documentsByType" | "toObject";

export type Namespaces = [
  None<Extra<T, F>>,
  None<Extra<T["abstract"], F["abstract"]>>,
  None<Extra<Apps, F["applications"]>>,
  None<Extra<Apps["api"], F["applications"]["api"]>>,
  None<Extra<Apps["apps"], F["applications"]["apps"]>>,
  None<Extra<Apps["fields"], F["applications"]["fields"]>>,
  None<Extra<Apps["handlebars"], F["applications"]["handlebars"]>>,
  None<Extra<Apps["sheets"], F["applications"]["sheets"]>>,
  None<Extra<Apps["sidebar"]["tabs"], F["applications"]["sidebar"]["tabs"]>>,
  None<Extra<Apps["ux"], F["applications"]["ux"]>>,
  None<Extra<T["data"]["fields"], F["data"]["fields"]>>,
  None<Extra<T["dice"]["terms"], F["dice"]["terms"]>>,
  None<Extra<T["documents"], F["documents"]>>,
  None<Extra<T["grid"], F["grid"]>>,
  None<Extra<T["helpers"], F["helpers"]>>,
  None<Extra<T["utils"], F["utils"]>>,
  None<Extra<typeof tableConst, typeof CONST>>,
  None<Extra<typeof tableConfig, typeof CONFIG>>,
  None<Extra<typeof tableUi, typeof ui>>,
  None<Extra<typeof tableCanvas, foundry.canvas.Canvas>>,
  None<Extra<ReturnType<typeof gameAtInit> & ReturnType<typeof gameAtSetup>, typeof game>>,
  None<Extra<ReturnType<typeof gameAtInit>["i18n"], typeof game.i18n>>,
  None<Extra<ReturnType<typeof gameAtInit>["settings"], typeof game.settings>>,
];

export type Documents = [
  None<Doc<"Actor", Actor>>,
  None<Doc<"Item", Item>>,
  None<Doc<"ActiveEffect", ActiveEffect>>,
  None<Doc<"Scene", Scene>>,
  None<Doc<"TokenDocument", TokenDocument>>,
  None<Doc<"WallDocument", WallDocument, "name">>,
  None<Doc<"Combat", Combat, "name">>,
  None<Doc<"Combatant", Combatant>>,
  None<Doc<"ChatMessage", ChatMessage, "name">>,
  None<Doc<"User", User>>,
  None<Doc<"Macro", Macro>>,
  None<Doc<"RollTable", RollTable>>,
  None<Doc<"JournalEntry", JournalEntry>>,
  None<Doc<"Adventure", Adventure>>,
  None<Extra<typeof world.users, typeof game.users, Loading>>,
  None<Extra<typeof world.scenes, typeof game.scenes, Loading | "viewedId">>,
  None<Extra<typeof world.combats, typeof game.combats, Loading | "chosen">>,
  None<Extra<CompendiumCollection, foundry.documents.collections.CompendiumCollection.Any>>,
];

export type Classes = [
  None<Extra<Of<T["abstract"]["TypeDataModel"]>, foundry.abstract.TypeDataModel.Any, Plumbing>>,
  None<Extra<Of<T["dice"]["Roll"]>, Roll>>,
  None<Extra<Of<T["grid"]["SquareGrid"]>, foundry.grid.SquareGrid>>,
  // The typings lack effects, which modules such as Token Variant Art hide.
  None<Extra<Of<T["canvas"]["placeables"]["Token"]>, foundry.canvas.placeables.Token, "effects">>,
  // The typings lack setTargets, which core issue 11831 added.
  None<Extra<TokenLayer, foundry.canvas.layers.TokenLayer, "setTargets" | "setHover" | "erase">>,
  None<Extra<GridLayer, foundry.canvas.layers.GridLayer>>,
  None<Extra<Of<Apps["api"]["ApplicationV2"]>, foundry.applications.api.ApplicationV2, Plumbing>>,
  None<Extra<Of<Apps["sheets"]["ActorSheetV2"]>, foundry.applications.sheets.ActorSheetV2, Plumbing>>,
];
