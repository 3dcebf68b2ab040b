import type { AttackNotice } from "./actions/attack/announce.ts";
import type { AttackOrder } from "./actions/attack/order.ts";
import type { CheckOrder } from "./actions/checks/check.ts";
import type { CreatureActor, WeaponItem } from "./data/guards.ts";
import type { Card } from "./data/messages.ts";
import type { Wound } from "./rules/creature/harm.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "terminals.preCheck": (actor: CreatureActor, order: CheckOrder) => boolean | void;
      "terminals.check": (actor: CreatureActor, message: ChatMessage.Implementation) => void;
      "terminals.preAttack": (actor: CreatureActor, order: AttackOrder) => boolean | void;
      "terminals.attack": (actor: CreatureActor, message: ChatMessage.Implementation, attack: AttackNotice) => void;
      "terminals.preDamage": (actor: CreatureActor, damage: DamageNotice) => boolean | void;
      "terminals.damage": (actor: CreatureActor, wound: Wound, card: ChatMessage.Implementation) => void;

      // Between our own layers; not public.
      "terminals.knowledgeChanged": () => void;
      "terminals.settingChanged": (key: string) => void;
      "terminals.cardFinished": (card: Card) => void;
      "terminals.writerReady": () => void;
      "terminals.threatsChanged": () => void;
      "terminals.healthBarEdited": (actor: CreatureActor, change: number) => void;
      "terminals.weaponHover": (actor: CreatureActor, weapon: WeaponItem | null) => void;
    }
  }
}
