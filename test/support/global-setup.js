import { chromium } from "playwright-core";
import { launchOptions } from "./browser.js";

export default async function shareOneBrowser() {
  const server = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  process.env.TERMINALS_BROWSER = server.wsEndpoint();
  return () => server.close();
}
