// An ESLint rule: script uses only what the floor has. `thing?.()` and `thing?.member` count as guarded.
import { complain, data, isMissing, missingSelectors } from "./support.js";

const owners = { ...data.api, ...data.javascript.builtins };

// Without types, a member is known only by its name. It is refused if no object has it at the floor.
function missingMembers() {
  const [missing, present] = [new Set(), new Set()];
  for (const owner of Object.values(owners)) {
    for (const [name, member] of Object.entries(owner)) {
      const { experimental, deprecated, standard_track: standard } = member.__compat?.status ?? {};
      if (!isMissing(member)) present.add(name);
      else if (!isMissing(owner) && standard && !experimental && !deprecated) missing.add(name);
    }
  }
  return new Set([...missing].filter((name) => !present.has(name)));
}

const MEMBERS = missingMembers();

const isGuarded = (node) =>
  node.parent.optional && [node.parent.object, node.parent.callee].includes(node);

function create(context) {
  function member(node) {
    const { object, property } = node;
    const owner = owners[object.name];
    const own = owner?.[`${property.name}_static`] ?? owner?.[property.name];
    const missing = own
      ? isMissing(own)
      : MEMBERS.has(property.name) && object.property?.name !== "dataset";
    if (missing && !isGuarded(node)) complain(context, node, property.name);
  }

  function selectors(node, text) {
    for (const name of missingSelectors(text)) complain(context, node, name);
  }

  return {
    "MemberExpression[computed=false]": member,
    "CallExpression[callee.property.name=assign] > ObjectExpression > Property"(node) {
      if (MEMBERS.has(node.key.name)) complain(context, node, node.key.name);
    },
    Literal(node) {
      if (/\(\?<[=!]/.test(node.regex?.pattern)) complain(context, node, "Lookbehind");
      if (typeof node.value === "string") selectors(node, node.value);
    },
    TemplateElement: (node) => selectors(node, node.value.raw),
    StaticBlock: (node) => complain(context, node, "A static block"),
    Program(node) {
      const { variables, through } = context.sourceCode.getScope(node);
      const browsers = variables
        .filter(({ defs }) => !defs.length)
        .flatMap(({ references }) => references);
      for (const { identifier } of [...browsers, ...through]) {
        const feature = owners[identifier.name] ?? data.api.Window[identifier.name];
        if (isMissing(feature)) complain(context, identifier, identifier.name);
      }
    },
  };
}

export default { create };
