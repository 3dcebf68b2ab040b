// With no GM online a move waits in the chat. The sheet shows the dive as those moves will leave it.
import * as v from "valibot";
import type { Request } from "../../data/messages.ts";
import { Dice } from "../../writer/dice.ts";
import { waitingRequests } from "../../writer/waiting.ts";
import type { Tunnel } from "./model.ts";
import { makeMove } from "./plan.ts";
import { Move } from "./requests.ts";
import { Illegal, type Scene } from "./rules/dive.ts";
import { sceneOf } from "./scene.ts";

/** Plays the waiting moves on a scene, short of the round itself. Returns the request behind each diver's choice. */
export function playPending(tunnel: Tunnel, scene: Scene): Map<string, Request> {
  const choices = new Map<string, Request>();
  for (const request of game.users.activeGM ? [] : waitingRequests()) {
    const { kind, actor, payload } = request.system;
    if (kind !== "tunnelMove" || !v.is(Move, payload)) continue;
    if (payload.tunnel !== tunnel.uuid || payload.turn !== tunnel.system.turn) continue;
    try {
      if (makeMove(scene, actor, payload)) choices.set(actor, request);
      else if (payload.move === "withdraw") choices.delete(actor);
    } catch (error) {
      if (!(error instanceof Illegal)) throw error;
    }
  }
  return choices;
}

export const pendingChoice = (tunnel: Tunnel, diver: string): Request | undefined =>
  playPending(tunnel, sceneOf(tunnel, new Dice())).get(diver);
