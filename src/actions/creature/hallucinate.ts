import { packed } from "../../data/catalogue.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { parse } from "../../data/parse.ts";
import { Refusal } from "../../i18n.ts";
import { postNotice } from "../notice.ts";
import { Words } from "../schemas.ts";

const isTheTable = (table: object) => foundry.utils.getProperty(table, "flags.terminals.key") === "hallucinations";

/** A copy in the world comes first, so that a GM can rewrite the table. */
async function hallucinations(): Promise<RollTable.Implementation> {
  const table = [...game.tables, ...(await packed("tables"))].find(
    (one) => one instanceof RollTable && isTheTable(one),
  );
  if (!(table instanceof RollTable)) throw new Refusal("noHallucinations");
  return table;
}

async function draw(): Promise<string> {
  const [result] = (await (await hallucinations()).roll()).results;
  if (!result) throw new Refusal("noHallucinations");
  return new DOMParser().parseFromString(result.description, "text/html").body.textContent.trim() || result.name;
}

/** Whispers the GM's words, or else a draw from the table, to a character's players. */
export async function hallucinate(actor: CreatureActor, typed: string): Promise<void> {
  const words = parse(Words, typed) || (await draw());
  const whisper = game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
  await postNotice("hallucination", { name: actor.name, words }, { whisper });
}
