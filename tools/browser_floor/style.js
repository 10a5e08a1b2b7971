// An ESLint rule: CSS uses only what the floor has, unless the declaration before is its fallback.
import { complain, data, isMissing, missingSelectors } from "./support.js";

const { properties, types, "at-rules": atRules } = data.css;
// A page loses only polish or speed without these.
const OPTIONAL =
  /^(-webkit-|contain-intrinsic|content-visibility|cursor|forced-color|overscroll|scrollbar|text-wrap)/;
const UNITS = [
  [/^[dls]v/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];

const descendants = (node) => [node, ...[...(node.children ?? [])].flatMap(descendants)];

function featureOf(part, property) {
  if (part.type === "Identifier") return properties[property]?.[part.name];
  if (part.type === "Function") return types[part.name] ?? types.color[part.name];
  if (part.type === "Dimension")
    return UNITS.find(([unit]) => unit.test(part.unit))?.[1] ?? types.length[part.unit];
  return property === "content" && part.value === "/" ? properties.content.alt_text : undefined;
}

function create(context) {
  const text = (node) => context.sourceCode.getText(node);

  function declaration(node, before) {
    const { property, value } = node;
    if (OPTIONAL.test(property) || [property, `-webkit-${property}`].includes(before?.property))
      return;
    const part = descendants(value).find((each) => isMissing(featureOf(each, property)));
    if (isMissing(properties[property])) complain(context, node, property);
    else if (part) complain(context, node, `${property}: ${text(part)}`);
  }

  return {
    Block({ children }) {
      children.forEach(
        (node, n) => node.type === "Declaration" && declaration(node, children[n - 1]),
      );
    },
    Rule(node) {
      for (const name of missingSelectors(text(node.prelude))) complain(context, node, name);
      if (text(node.prelude).includes("[popover")) complain(context, node, "popover");
    },
    "Rule Rule, Rule Atrule": (node) => complain(context, node, "Nesting"),
    FeatureRange: (node) => complain(context, node, "A range in a media query"),
    Atrule: (node) => isMissing(atRules[node.name]) && complain(context, node, `@${node.name}`),
  };
}

export default { create };
