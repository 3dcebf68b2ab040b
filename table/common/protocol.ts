import type { DocumentName } from "./hierarchy.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

export const SEATS = {
  gm: { _id: "seatGamemaster01", name: "Gamemaster", role: 4, color: "#d9a441" },
  gm2: { _id: "seatGamemaster02", name: "Second GM", role: 4, color: "#c97b63" },
  player1: { _id: "seatPlayer000001", name: "Player 1", role: 1, color: "#5fb3a1" },
  player2: { _id: "seatPlayer000002", name: "Player 2", role: 1, color: "#7f9fe0" },
  player3: { _id: "seatPlayer000003", name: "Player 3", role: 1, color: "#b58fd6" },
  player4: { _id: "seatPlayer000004", name: "Player 4", role: 1, color: "#a3b85f" },
};

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  parentUuid: string | null;
  /** Whole documents to create, changes with an `_id` to update, or only an `_id` to delete. */
  entries: Data[];
  options: Data;
  /** It is answered and passed on, but not stored: see client/documents/racing.ts. */
  isLost?: boolean;
}

export interface Outcome extends Operation {
  userId: string;
  /** Each created or updated document, as it is now stored. */
  results: Data[];
  /** The token's new delta, when the write was to an unlinked token's actor. */
  delta?: Data;
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  world: Record<string, Data[]>;
  packs: Record<string, { index: Data[]; folders: Data[] }>;
  active: string[];
}

export type ServerMessage =
  | Welcome
  | { kind: "outcome"; outcome: Outcome; request?: number }
  | { kind: "refusal"; request: number; reason: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "relay"; channel: string; payload: unknown; userId: string };

export type ClientMessage =
  { kind: "write"; request: number; operation: Operation } | { kind: "relay"; channel: string; payload: unknown };
