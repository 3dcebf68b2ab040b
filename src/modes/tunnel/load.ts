/** For the sheet, and for a writer that is sent a request although it has never opened a tunnel. */
export const loadTunnel = () => import("./game.ts");
