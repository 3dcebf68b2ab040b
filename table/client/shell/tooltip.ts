import { closest, region } from "../dom.ts";
import { i18n } from "../i18n.ts";

const DELAY_MS = 400;
let timer: ReturnType<typeof setTimeout> | undefined;

export const tooltip = {
  activate(element: HTMLElement, { text }: { text?: string } = {}): void {
    const { tooltip: key = "", tooltipText } = element.dataset;
    const shown = text ?? tooltipText ?? (key ? i18n.localize(key) : element.ariaLabel);
    if (!shown || !element.isConnected) return;
    const [box, anchor] = [
      Object.assign(region("tooltip"), { textContent: shown, hidden: false }),
      element.getBoundingClientRect(),
    ];
    const left = Math.max(
      4,
      Math.min(anchor.x + (anchor.width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 4),
    );
    const top = anchor.top > box.offsetHeight + 8 ? anchor.top - box.offsetHeight - 4 : anchor.bottom + 4;
    Object.assign(box.style, { left: `${left}px`, top: `${top}px` });
  },
  deactivate(): void {
    clearTimeout(timer);
    region("tooltip").hidden = true;
  },
};

export function showTooltips(): void {
  document.addEventListener("pointerdown", () => tooltip.deactivate());
  document.addEventListener("pointerover", (event) => {
    tooltip.deactivate();
    const element = closest(event, "[data-tooltip], [data-tooltip-text]");
    if (element) timer = setTimeout(() => tooltip.activate(element), DELAY_MS);
  });
}
