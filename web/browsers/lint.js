// Holds the page to the browsers in oldest.json, by MDN's data. Vite lowers syntax and adds prefixes, but not
// what is checked here. Ready-made linters know no methods of elements, or no versions finer than a year.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import { parseSync, Visitor } from "vite";

const require = createRequire(import.meta.url);
const { api, css, html, javascript } = require("@mdn/browser-compat-data");
const oldest = require("./oldest.json");
const OLDEST = Object.entries({ ...oldest, safari_ios: oldest.safari });
const OPTIONAL = new Set([
  // Niceties, which the page does without.
  ...["cursor", "-webkit-tap-highlight-color", "text-wrap", "autocapitalize", "@page", "orphans", "widows"],
  // The page asks whether these exist.
  ...["share", "wakeLock", "setAppBadge"],
]);

const reached = (version, ours) =>
  Boolean(version) && ours.localeCompare(version.replace("≤", ""), "en", { numeric: true }) >= 0;

/** The browsers of ours that lack a feature. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([name, ours]) =>
    [support[name]].flat().some((s) => s && !s.flags && reached(s.version_added, ours) && !gone(s, ours));
  return OLDEST.filter((browser) => !has(browser)).map((browser) => browser.join(" "));
}

// A partial implementation is listed as removed in the version that completes it.
const gone = (support, ours) => !support.partial_implementation && reached(support.version_removed, ours);

/** Every feature at any depth under `roots`, by name. */
function byName(...roots) {
  const found = new Map();
  const add = (parent) => {
    for (const [name, feature] of Object.entries(parent ?? {})) {
      if (name === "__compat") continue;
      found.set(name, [...(found.get(name) ?? []), feature]);
      add(feature);
    }
  };
  roots.forEach(add);
  return found;
}

/** Without types, a name is known to be too new only if everything of that name is. */
function tooNew(features = []) {
  return features.every((feature) => lacking(feature).length > 0) ? features[0] : undefined;
}

const CSS_TYPES = byName(css.types);
const GLOBALS = { ...api.Window, ...api, ...javascript.builtins, navigator: api.Navigator };
/** What the page's elements and values can be. All of MDN's names would include most of our own. */
const COMMON = /^(Element|HTML\w*Element|SVG\w*Element|Node|Document|\w*Event|Animation|Blob|Response)$/;
const MEMBERS = byName(
  javascript.builtins,
  ...Object.keys(api).flatMap((name) => (COMMON.test(name) ? [api[name]] : [])),
);
const ANY_MEMBERS = byName(api, javascript.builtins);

function checkStyles(text, report) {
  postcss.parse(text).walk((node) => {
    const check = (name, feature) => report(node.source.start.offset, name, feature);
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      check(`@${node.name}`, rule);
      for (const [, name] of node.params.matchAll(/\(([a-z-]+)/g)) check(name, rule?.[name]);
      if (/\bstyle\(/.test(node.params)) check("style()", rule?.style_queries_for_custom_properties);
    } else if (node.type === "rule") {
      // The pseudo-elements of one engine are meant for it alone.
      for (const [, name] of node.selector.matchAll(/:([a-z][\w-]*)/g)) check(name, css.selectors[name]);
    } else if (node.type === "decl" && !OPTIONAL.has(node.prop) && node.parent.name !== "page") {
      const property = css.properties[node.prop];
      check(node.prop, property);
      const keywords = byName(property);
      for (const [, number, word, call] of node.value.matchAll(/(\d?)(-*[a-z][\w-]*)(\(?)/g)) {
        if (number) check(word, css.types.length[word]);
        else check(word, tooNew(keywords.get(word) ?? (call ? CSS_TYPES.get(word) : [])));
      }
    }
  });
}

function checkScript(path, text, report) {
  const global = (node) =>
    node.type === "Identifier" && /^[A-Z]|^navigator$/.test(node.name) && GLOBALS[node.name];
  const called = ({ callee }) => {
    // TypeScript knows no experimental globals, so a function of such a name is our own.
    const feature = callee.type === "Identifier" && GLOBALS[callee.name];
    if (feature && !feature.__compat?.status.experimental) report(callee.start, callee.name, feature);
    const name = callee.type === "MemberExpression" && callee.property.name;
    if (MEMBERS.has(name)) report(callee.property.start, name, tooNew(ANY_MEMBERS.get(name)));
  };
  new Visitor({
    CallExpression: called,
    NewExpression: called,
    MemberExpression({ object, property: { name, start } }) {
      const owner = ["window", "globalThis", "self"].includes(object.name) ? GLOBALS : global(object);
      const members = owner || (object.name === "document" && api.Document);
      if (members) report(start, name, members[`${name}_static`] ?? members[name]);
    },
    JSXOpeningElement({ name: { name: tag }, attributes, start }) {
      report(start, `<${tag}>`, html.elements[tag]);
      if (!html.elements[tag]) return;
      for (const { name, start } of attributes) {
        const key = String(name?.name).toLowerCase();
        report(start, key, html.elements[tag][key] ?? html.global_attributes[key]);
      }
    },
  }).visit(parseSync(path, text).program);
}

export function problemsIn(path, text) {
  const problems = new Set();
  const report = (offset, name, feature) => {
    const browsers = lacking(feature);
    if (browsers.length === 0 || OPTIONAL.has(name)) return;
    const line = text.slice(0, offset).split("\n").length;
    problems.add(`${path}:${line}: ${name} is not in ${browsers.join(", ")}`);
  };
  if (path.endsWith(".css")) checkStyles(text, report);
  else checkScript(path, text, report);
  return [...problems];
}

const folders = process.argv[1] === import.meta.filename ? process.argv.slice(2) : [];
for (const folder of folders) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(css|js|tsx?)$/.test(file));
  const problems = files.flatMap((file) =>
    problemsIn(`${folder}/${file}`, readFileSync(`${folder}/${file}`, "utf8")),
  );
  if (problems.length === 0) continue;
  console.error(
    `${problems.join("\n")}\nIf the page works without it, add it to OPTIONAL in browsers/lint.js.`,
  );
  process.exitCode = 1;
}
