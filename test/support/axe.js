import AxeBuilder from "@axe-core/playwright";

/** Legacy mode checks the page where it is. The usual mode opens a second page for each check, to reach into frames. */
export const axeOn = (page) => new AxeBuilder({ page }).setLegacyMode();
