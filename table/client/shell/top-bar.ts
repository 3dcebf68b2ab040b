import { mapValues } from "../../common/objects.ts";
import { SEATS } from "../../common/protocol.ts";
import { host } from "../../data/host.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { h, iconButton, region } from "../dom.ts";
import { world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { lightSwitch } from "./lighting.ts";
import { switchTheme } from "./theme.ts";

function seatList(label: string, selected: string, choose: (url: string) => unknown): HTMLElement {
  const names = mapValues(SEATS, ({ _id, name }) =>
    [name, world.users.get(_id)?.character?.name].filter(Boolean).join(": "),
  );
  const onchange = () => {
    if (list.value) choose(`?seat=${list.value}`);
    list.value = selected;
  };
  const list = h(
    "select",
    { "aria-label": label, onchange },
    ...selectOptions(names, { selected, blank: selected ? undefined : `${label}…` }),
  );
  return list;
}

export function drawTopBar(seat: string): void {
  const lighting = lightSwitch();
  const draw = () =>
    region("top-bar").replaceChildren(
      h("strong", {}, host.manifest.title),
      h(
        "span",
        { class: "disclaimer" },
        `Practice table. This is not Foundry VTT: it stands in for v${host.generation}.`,
      ),
      lighting,
      seatList("Seat", seat, (url) => location.assign(url)),
      seatList("Open a seat beside", "", (url) => window.open(url, "_blank", `popup,width=1200,height=800`)),
      iconButton("Switch between light and dark", "circle-half-stroke", switchTheme),
    );
  draw();
  Hooks.on("updateUser", draw);
}
