// The oldest browsers that the site works in, and what MDN's compatibility data says that they have.
import { createRequire } from "node:module";

const FLOOR = { safari_ios: "15.4", chrome_android: "100" };

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const atMost = (version, floor) =>
  Boolean(version) && version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

const covers = (entry, floor) =>
  atMost(entry.version_added, floor) &&
  !atMost(entry.version_removed, floor) &&
  !(entry.prefix || entry.flags || entry.alternative_name);

/** Whether a browser at the floor lacks this feature. False for one that the data does not know. */
export function isMissing(feature) {
  const support = feature?.__compat?.support;
  const lacks = ([browser, floor]) =>
    ![support[browser] ?? []].flat().some((entry) => covers(entry, floor));
  return Boolean(support) && Object.entries(FLOOR).some(lacks);
}

export function complain(context, node, name) {
  context.report({
    node,
    message: `${name} is missing from iOS ${FLOOR.safari_ios} or Chrome ${FLOOR.chrome_android}.`,
  });
}

/** The selectors in this text that the floor lacks. */
export function missingSelectors(text) {
  const names = [...text.matchAll(/::?([a-z][a-z-]+)/g)].map(([, name]) => name);
  const missing = names
    .filter((name) => isMissing(data.css.selectors[name]))
    .map((name) => `:${name}`);
  return /:nth-(last-)?child\([^)]* of /.test(text) ? [...missing, ":nth-child(of)"] : missing;
}
