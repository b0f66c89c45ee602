// A redrawn form must not overwrite the field that is being typed in.
htmx.registerExtension("typing", {
  htmx_before_morph_node: (element, { newNode }) =>
    !(element === document.activeElement && element.matches("textarea") && element.value !== newNode.value),
  htmx_before_morph_attr: (element, { attrName }) =>
    !(attrName === "value" && element === document.activeElement && element.matches("input")),
});
