// Each widget's own script. The rest comes once for all of them, in the kit, to keep a page small.

import type { RenderProps } from "@anywidget/types";

import type { Traits } from "./host";
import type { Kit } from "./kit";

export default {
  async render(props: RenderProps<Traits>): Promise<void> {
    const kit = await props.host.getWidget<Kit>(props.model.get("kit"));
    await kit.exports.render(props);
  },
};
