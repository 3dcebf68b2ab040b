import { asData, asText } from "../../common/objects.ts";
import { h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";

/** Asks for a path. There are no user files to browse here. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(readonly options: { current?: string; callback?: (path: string) => unknown } = {}) {}

  async browse(): Promise<this> {
    const input = h("input", { name: "path", value: this.options.current });
    const content = h("label", {}, "Path or address of the picture", input).outerHTML;
    const answer = await DialogV2.input({ window: { title: "Picture" }, content });
    if (answer) await this.options.callback?.(asText(asData(answer).path));
    return this;
  }

  render(): Promise<this> {
    return this.browse();
  }
}
