var i={async render(t){await(await t.host.getWidget(t.model.get("kit"))).exports.render(t)}};export{i as default};
