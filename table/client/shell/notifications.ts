import { messageOf, type Data } from "../../common/objects.ts";
import { cleanHTML, h, icon, region } from "../dom.ts";
import { i18n } from "../i18n.ts";

const LIFETIME_MS = 6000;
const ICONS = {
  info: "circle-info",
  warning: "triangle-exclamation",
  error: "circle-exclamation",
  success: "circle-check",
};

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

function notify(
  message: unknown,
  type: keyof typeof ICONS = "info",
  { localize, format, permanent }: NotifyOptions = {},
) {
  const given = messageOf(message);
  const text = format ? i18n.format(given, format) : localize ? i18n.localize(given) : given;
  // A notice is cleaned HTML, not text (API NotificationOptions: `clean` and `escape`).
  const words = Object.assign(h("p", {}), { innerHTML: cleanHTML(text) });
  const element = h("li", { class: `notification ${type}` }, icon(ICONS[type]), words);
  const remove = () => element.remove();
  region("notifications").append(element);
  if (!permanent) setTimeout(remove, LIFETIME_MS);
  return { message: text, type, remove };
}

export const notifications = {
  notify,
  info: (message: unknown, options?: NotifyOptions) => notify(message, "info", options),
  warn: (message: unknown, options?: NotifyOptions) => notify(message, "warning", options),
  error: (message: unknown, options?: NotifyOptions) => notify(message, "error", options),
  success: (message: unknown, options?: NotifyOptions) => notify(message, "success", options),
  remove: (notification: { remove: () => void }) => notification.remove(),
  clear: () => region("notifications").replaceChildren(),
};
