/** The flags of a document that the self-test makes and removes. */
export const TEMPORARY = { terminals: { selfTest: true } };

export const isTemporary = (document: object | undefined): boolean =>
  document !== undefined && foundry.utils.getProperty(document, "_source.flags.terminals.selfTest") === true;
