// The script of the widget that is never shown, and that draws all the others.

import type { InitializeProps, RenderProps } from "@anywidget/types";

import type { Layout } from "../messages";
import { renderPane } from "../pane";
import { jupyterHost, type Traits } from "./host";

export interface Kit {
  render(props: RenderProps<Traits>): Promise<void>;
}

export default {
  initialize: ({ model }: InitializeProps<{ board_layout: Layout }>): Kit => ({
    render: (props) => renderPane(jupyterHost(props, model.get("board_layout")), props.el),
  }),
};
