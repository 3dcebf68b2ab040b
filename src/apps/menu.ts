/** A settings menu must name a window's class at start-up. This one only calls for the real window, fetched on demand. */
export function menuFor(open: () => Promise<unknown>): new () => foundry.applications.api.ApplicationV2 {
  return class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}
