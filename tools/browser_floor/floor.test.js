// The linter refuses what it is there to refuse. `make lint` runs this.
import assert from "node:assert/strict";
import { test } from "node:test";

import { ESLint } from "eslint";

const REFUSED = {
  js: [
    "fetch('/', { signal: AbortSignal.timeout(1) });",
    "document.forms[0].requestSubmit();",
    "document.body.showPopover();",
    "Object.assign(document.body, { popover: 'manual' });",
    "document.querySelector('p:has(b)');",
    "[2, 1].toSorted();",
    "Object.groupBy([], String);",
    "/(?<=a)b/.test('');",
    "new CloseWatcher();",
  ],
  css: [
    "p:has(b) { color: red; }",
    "p:popover-open { color: red; }",
    "[popover] { color: red; }",
    "p:nth-child(1 of b) { color: red; }",
    "p { height: 100dvh; }",
    "p { width: min(1em, 2cqi); }",
    "p { translate: 0 1px; }",
    "p { color: color-mix(in srgb, red, blue); }",
    "p { grid-template-columns: subgrid; }",
    "p::after { content: 'x' / ''; }",
    "p { & b { color: red; } }",
    "@container (min-width: 1px) { p { color: red; } }",
    "@media (width > 1px) { p { color: red; } }",
  ],
};
const ALLOWED = {
  js: [
    "[1].at(-1);",
    "navigator.wakeLock?.request('screen');",
    "document.querySelector('dialog').showModal();",
  ],
  css: ["p { height: 100vh; height: 100dvh; }", "p:is(.a):focus-visible { inset: 0; }"],
};

const eslint = new ESLint();

async function brokenRules(code, kind) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `static/example.${kind}` });
  return [...new Set(messages.map(({ ruleId }) => ruleId))];
}

for (const [kind, rule] of [
  ["js", "floor/script"],
  ["css", "floor/style"],
]) {
  for (const code of REFUSED[kind]) {
    test(`refuses ${code}`, async () => assert.deepEqual(await brokenRules(code, kind), [rule]));
  }
  for (const code of ALLOWED[kind]) {
    test(`allows ${code}`, async () => assert.deepEqual(await brokenRules(code, kind), []));
  }
}
