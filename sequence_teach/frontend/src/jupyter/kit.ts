// The script of the widget that is never shown, and that draws all the others.

import type { RenderProps } from "@anywidget/types";

import { render as renderBoard } from "../board/board.js";
import { render as renderPage } from "../page/page.js";

const kit = {
  async render(props: RenderProps): Promise<void> {
    const stop = await (props.model.get("fixtures") ? renderBoard : renderPage)(props);
    props.signal.addEventListener("abort", stop);
  },
};
export type Kit = typeof kit;

export default { initialize: () => kit };
