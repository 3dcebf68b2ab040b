import { checkPartCount } from "../data/anatomy.ts";
import { creatureAt } from "../data/lookup.ts";
import { checkImported } from "../data/check-import.ts";
import { full, recordOf } from "../rules/basics.ts";
import { PARTS } from "../rules/creature/parts.ts";
import { ailmentsOf } from "../rules/creature/sanity.ts";
import { SIGHT } from "../rules/combat/geometry.ts";
import { houseNumbers } from "../settings.ts";

const CRATE = "systems/terminals/assets/icons/wooden-crate.svg";

function newCreatureData(linked: boolean) {
  const { hitPoints, sanity, adrenaline } = houseNumbers();
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    system: {
      body: recordOf(PARTS, (part) => full(hitPoints[part])),
      sanity: full(sanity),
      adrenaline: full(adrenaline),
    },
    prototypeToken: {
      actorLink: linked,
      disposition: linked ? FRIENDLY : HOSTILE,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      // In Foundry the range is how far one sees in the dark. What is lit is seen at any distance.
      sight: { enabled: linked, range: SIGHT.feetInDark },
    },
  };
}

/** Foundry opens a sheet on a double click only for a user who has some right to it. */
function newContainerData(_stats: Actor["_stats"], { ownership, img, prototypeToken }: Actor.CreateData) {
  // An import from a compendium comes with its ownership reset.
  const isImported = _stats.compendiumSource && !_stats.duplicateSource && !ownership?.default;
  const look = {
    img: CRATE,
    prototypeToken: {
      texture: { src: img ?? CRATE },
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    },
  };
  const given: object = { ...(img && { img }), prototypeToken: prototypeToken ?? {} };
  const shown = ownership?.default === undefined || isImported;
  const defaults: object = {
    ...look,
    ...(shown && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } }),
  };
  return foundry.utils.mergeObject(defaults, given);
}

export class TerminalsActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Expanding dotted keys keeps the shape, which the typings forget.
    const expanded = foundry.utils.expandObject(data) as Actor.CreateData;
    if (this.type === "container") this.updateSource(newContainerData(this._stats, expanded));
    if (this.type !== "character" && this.type !== "npc") return;
    const { system, prototypeToken } = expanded;
    checkPartCount(system);
    // What the creator gave wins over the house's numbers.
    const given: object = { system: system ?? {}, prototypeToken: prototypeToken ?? {} };
    const defaults: object = newCreatureData(this.type === "character");
    this.updateSource(foundry.utils.mergeObject(defaults, given));
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const system = creatureAt(this.uuid)?.system;
    if (system && changed.system) checkPartCount(this._source.system, changed.system);
    // Sanity that is typed in brings no card, but a fear that it lifts is no longer present.
    const value: unknown = foundry.utils.getProperty(changed, "system.sanity.value");
    if (system?.fear.present && typeof value === "number" && !ailmentsOf({ ...system.sanity, value }).includes("fear"))
      foundry.utils.setProperty(changed, "system.fear.present", false);
    return super._preUpdate(changed, options, user);
  }

  override async importFromJSON(json: string): Promise<this> {
    checkImported("Actor", JSON.parse(json));
    return super.importFromJSON(json);
  }

  /** Overall health is derived, so an edit of its bar becomes damage or healing. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const actor = creatureAt(this.uuid);
    if (attribute !== "health" || !actor) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    Hooks.callAll("terminals.healthBarEdited", actor, isDelta ? value : value - actor.system.health.value);
    return this;
  }
}
