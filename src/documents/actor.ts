import { creatureAt } from "../data/lookup.ts";
import { checkImported } from "../data/schema.ts";
import { full, recordOf } from "../rules/basics.ts";
import { PARTS } from "../rules/creature/parts.ts";
import { SIGHT } from "../rules/combat/geometry.ts";
import { houseNumbers } from "../settings.ts";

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

export class TerminalsActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type !== "character" && this.type !== "npc") return;
    // Expanding dotted keys keeps the shape, which the typings forget.
    const { system, prototypeToken } = foundry.utils.expandObject(data) as Actor.CreateData;
    // What the creator gave wins over the house's numbers.
    const given: object = { system: system ?? {}, prototypeToken: prototypeToken ?? {} };
    const defaults: object = newCreatureData(this.type === "character");
    this.updateSource(foundry.utils.mergeObject(defaults, given));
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
