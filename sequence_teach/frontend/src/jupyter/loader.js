// Each widget's own script. The real one comes once for all the widgets of a kind, to keep a page small.

function load(kit) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: kit.get("style") }));
  return import(URL.createObjectURL(new Blob([kit.get("script")], { type: "text/javascript" })));
}

export default {
  async render(context) {
    const kit = await context.model.widget_manager.get_model(context.model.get("kit"));
    kit.loading ??= load(kit);
    return (await kit.loading).default.render(context);
  },
};
