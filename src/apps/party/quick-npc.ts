import { byName, packed } from "../../data/catalogue.ts";
import { isItem } from "../../data/guards.ts";
import { ATTRIBUTES, LIMITS, recordOf } from "../../rules/basics.ts";
import { BODY_PLANS, bodyOf, TOUGHNESS } from "../../rules/creature/body-plans.ts";
import { STANDARD_SPEED } from "../../rules/creature/body.ts";
import { houseNumbers } from "../../settings.ts";
import { attempt } from "../attempt.ts";
import { templatePath, WindowBase, type RenderContext } from "../base.ts";
import { fieldOf, wholeIn } from "../inputs.ts";
import { single } from "../windows.ts";

const PICTURES: Record<string, string> = {
  human: "systems/terminals/assets/icons/person.svg",
  beast: "systems/terminals/assets/icons/hound.svg",
  winged: "systems/terminals/assets/icons/evil-bat.svg",
  crawler: "systems/terminals/assets/icons/half-body-crawling.svg",
  headless: "systems/terminals/assets/icons/decapitation.svg",
  serpent: "systems/terminals/assets/icons/snake.svg",
  machine: "systems/terminals/assets/icons/tracked-robot.svg",
  mass: "systems/terminals/assets/icons/slime.svg",
};
const NUMBERS = { naturalArmor: 0, baseSpeed: STANDARD_SPEED, sanityCost: 0 };

async function packedWeapons() {
  const items = await packed("equipment");
  return items.filter((item) => isItem(item, "firearm", "melee")).sort(byName);
}

function systemFrom(form: HTMLElement) {
  const chosen = <Value>(name: string, choices: Record<string, Value>) => choices[fieldOf(form, name).value];
  const parts = chosen("plan", BODY_PLANS) ?? BODY_PLANS.human;
  const none = { value: 0, max: 0 };
  return {
    ...recordOf(Object.keys(NUMBERS), (name) => wholeIn(fieldOf(form, name), 0, LIMITS.amount)),
    attributes: recordOf(ATTRIBUTES, (name) => wholeIn(fieldOf(form, name), 0, LIMITS.score)),
    body: bodyOf(parts, houseNumbers().hitPoints, chosen("toughness", TOUGHNESS) ?? TOUGHNESS.ordinary),
    ...(fieldOf(form, "mindless").matches(":checked") && { sanity: none, adrenaline: none }),
  };
}

class QuickNpc extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-quick-npc",
    tag: "form",
    classes: ["terminals"],
    window: { title: "TERMINALS.Party.newNpc", icon: "fa-solid fa-spider" },
    position: { width: 400 },
    form: {
      async handler(this: QuickNpc) {
        if (this.#busy) return;
        this.#busy = true;
        await attempt(() => this.#create()).finally(() => (this.#busy = false));
      },
    },
  };

  static override PARTS = { form: { template: templatePath("party/quick-npc"), scrollable: [""] } };

  #busy = false;

  override async _prepareContext(): Promise<RenderContext> {
    return {
      plans: Object.keys(BODY_PLANS),
      toughnesses: Object.keys(TOUGHNESS),
      attributes: ATTRIBUTES,
      numbers: NUMBERS,
      weapons: (await packedWeapons()).map(({ id, name }) => ({ id, name })),
    };
  }

  async #create(): Promise<void> {
    const typed = (name: string) => fieldOf(this.element, name).value.trim();
    const system = systemFrom(this.element);
    const [name, img, weapon] = [typed("name"), PICTURES[typed("plan")], typed("weapon")];
    const weapons = (await packedWeapons()).filter(({ id }) => id === weapon);
    const actor = await Actor.create({
      type: "npc",
      name: name || game.i18n.localize("TYPES.Actor.npc"),
      img,
      system,
      items: weapons.map((item) => ({ ...item.toObject(), folder: null })),
      prototypeToken: { texture: { src: img }, displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER },
    });
    if (!actor) return;
    await this.close();
    await actor.sheet?.render(true);
  }
}

export const quickNpc = single(() => new QuickNpc());
