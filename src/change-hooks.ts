const CHANGES = ["create", "update", "delete"] as const;

/** The hooks that fire when a document of one of these kinds is created, updated or deleted. */
export const changesTo = <Name extends string>(...names: Name[]) =>
  names.flatMap((name) => CHANGES.map((change) => `${change}${name}` as const));
