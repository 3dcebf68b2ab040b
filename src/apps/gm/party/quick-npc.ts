import { planNames } from "../../../data/anatomy.ts";
import { byName, packed } from "../../../data/catalogue.ts";
import { isItem } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS, recordOf } from "../../../rules/basics.ts";
import { BODY_PLANS, bodyOf, PLANS, TOUGHNESS } from "../../../rules/creature/body-plans.ts";
import { STANDARD_SPEED } from "../../../rules/creature/body.ts";
import { houseNumbers } from "../../../settings.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../../base.ts";
import { answersOf, type Answers } from "../../window/answers.ts";
import { flagField, numberField, optionsOf, selectField, textField } from "../../window/fields.ts";
import { single } from "../../window/helpers.ts";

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

function systemFrom({ text, number, ticked, choice }: Answers) {
  const chosen = <Value>(name: string, choices: Record<string, Value>) => choices[text(name)];
  const plan = choice("plan", PLANS) ?? "human";
  const none = { value: 0, max: 0 };
  return {
    ...recordOf(Object.keys(NUMBERS), (name) => number(name) ?? 0),
    attributes: recordOf(ATTRIBUTES, (name) => number(name) ?? 0),
    plan,
    anatomy: planNames({}, plan),
    body: bodyOf(BODY_PLANS[plan], houseNumbers().hitPoints, chosen("toughness", TOUGHNESS) ?? TOUGHNESS.ordinary),
    ...(ticked("mindless") && { sanity: none, adrenaline: none }),
  };
}

class QuickNpc extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-quick-npc",
    tag: "form",
    window: { title: "TERMINALS.Party.newNpc", icon: "fa-solid fa-spider" },
    position: { width: 400 },
    form: {
      async handler(this: QuickNpc) {
        if (this.#busy || !this.checkEntries()) return;
        this.#busy = true;
        await this.act(() => this.#create()).finally(() => (this.#busy = false));
      },
    },
  };

  static override PARTS = { form: { template: templatePath("party/quick-npc") } };

  #busy = false;

  override async _prepareContext(): Promise<RenderContext> {
    const named = (name: string) => ({ name, label: t(`QuickNpc.${name}`) });
    const weapons = (await packedWeapons()).map(({ id, name }) => ({ value: id ?? "", label: name }));
    const toughnesses = optionsOf(Object.keys(TOUGHNESS), "QuickNpc.Toughness");
    return {
      kind: [
        textField(named("name")),
        selectField({ ...named("plan"), options: optionsOf(PLANS, "QuickNpc.Plan") }),
        selectField({ ...named("toughness"), options: toughnesses, value: "ordinary" }),
        selectField({ ...named("weapon"), options: [{ value: "", label: t("Unarmed") }, ...weapons] }),
      ],
      attributes: ATTRIBUTES.map((name) =>
        numberField({ name, label: t(`Attribute.${name}`), value: 1, max: LIMITS.score }),
      ),
      more: [
        ...Object.entries(NUMBERS).map(([name, value]) => numberField({ ...named(name), value })),
        flagField(named("mindless")),
      ],
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[name=name]")?.focus();
  }

  async #create(): Promise<void> {
    const answers = answersOf(this.form);
    const [system, typed] = [systemFrom(answers), answers.text];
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
