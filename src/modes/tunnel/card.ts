import * as v from "valibot";
import { defineCard } from "../../apps/chat/kinds.ts";
import { openSheet } from "../../apps/window/helpers.ts";
import { documentAt } from "../../data/lookup.ts";
import { Refusal, t } from "../../i18n.ts";
import { isTunnel } from "./model.ts";

const Round = v.object({ tunnel: v.string(), name: v.string(), phase: v.string(), round: v.number() });

declare global {
  interface TerminalsCards {
    tunnelMove: v.InferOutput<typeof Round>;
    tunnelOrder: v.InferOutput<typeof Round>;
  }
}

async function openTunnel(uuid: string): Promise<void> {
  const tunnel = documentAt(uuid);
  if (!isTunnel(tunnel)) throw new Refusal("tunnel.gone");
  await openSheet(tunnel);
}

/** A round's card is of the kind of the request that began it. */
for (const kind of ["tunnelMove", "tunnelOrder"] as const) {
  defineCard(kind, {
    facts: Round,
    template: "tunnel/card",
    view: ({ tunnel, name, phase, round }, _card, button) => ({
      open: button("openTunnel", t(`Tunnel.Card.${phase}`, { name, round, step: round + 1 }), () => openTunnel(tunnel)),
    }),
  });
}
