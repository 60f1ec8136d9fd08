// The script of the widget that is never shown, and that draws all the others.

import { language, speak } from "../language";
import type { InitializeProps, RenderProps } from "@anywidget/types";

import type { Layout, Words } from "../messages";
import { renderPane } from "../pane";
import { jupyterHost, type Traits } from "./host";

export interface Kit {
  render(props: RenderProps<Traits>): Promise<void>;
}

export default {
  initialize({ model }: InitializeProps<{ board_layout: Layout; words: Words }>): Kit {
    if (!language()) speak(model.get("words"));
    return { render: (props) => renderPane(jupyterHost(props, model.get("board_layout")), props.el) };
  },
};
