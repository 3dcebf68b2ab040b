/** Whether a GM is importing this actor from the pack of games. Foundry then resets its ownership (core 13554). */
export function isImportedGame({ _stats }: Actor.Implementation): boolean {
  const isFromPack = _stats.compendiumSource?.startsWith("Compendium.terminals.games.") ?? false;
  return game.user.isGM && isFromPack && !_stats.duplicateSource;
}
