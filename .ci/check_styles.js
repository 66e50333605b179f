/** node check_styles.js FILE…: names whatever a style sheet uses that a promised browser lacks, by MDN's tables. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const PROMISED = { safari_ios: 15, safari: 15, chrome: 100, chrome_android: 100, firefox: 115 };
/** A browser that lacks one of these skips it, and the page is as usable. */
const HARMLESS = new Set(["overscroll-behavior", "print-color-adjust", "font-synthesis", "resize", "cursor", "@page", "size"]);
const UNITS = [
  [/^[dsl]v(w|h|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** MDN files a function under the type that it gives, as in `color.color-mix`. */
function functionIn(table, name) {
  const tables = Object.entries(table).filter(([key]) => key !== "__compat").map(([, each]) => each);
  return table[name] ?? tables.map((each) => functionIn(each, name)).find(Boolean);
}

/** What a node uses: its name, MDN's entry, and any prefixes that the same rule has it under. */
function featureOf(node, { declaration, block }) {
  switch (node.type) {
    case "Declaration": {
      const others = block?.children.toArray().map((each) => each.property ?? "") ?? [];
      return [node.property, css.properties[node.property], others.map((each) => each.replace(node.property, ""))];
    }
    case "Identifier": return [`${declaration?.property}: ${node.name}`, css.properties[declaration?.property]?.[node.name]];
    case "Function": return [`${node.name}()`, functionIn(css.types, node.name)];
    case "Dimension": return [node.unit, css.types.length[UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit]];
    case "PseudoClassSelector":
    case "PseudoElementSelector": return [`:${node.name}`, node.name.startsWith("-") ? undefined : css.selectors[node.name]];
    case "Atrule": return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature": return [node.name, css["at-rules"].media[node.name]];
    case "FeatureRange": return ["a range in a query", css["at-rules"].media.range_syntax];
    // A nested rule is all that the parser leaves unread.
    case "Raw":
    case "NestingSelector": return ["nesting", css.selectors.nesting];
    default: return [];
  }
}

function lacking(entry, prefixes = []) {
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  const has = (browser, version) => [entry.__compat.support[browser]].flat().some((way) =>
    !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix))
    && number(way.version_added) <= version && !(number(way.version_removed) <= version));
  return Object.entries(PROMISED).filter((promise) => !has(...promise)).map((promise) => promise.join(" "));
}

for (const file of process.argv.slice(2)) {
  walk(parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [name, entry, prefixes] = featureOf(node, this);
    const isHarmless = HARMLESS.has(name) || HARMLESS.has(this.declaration?.property) || name?.startsWith("-");
    const browsers = entry?.__compat && !isHarmless ? lacking(entry, prefixes) : [];
    if (!browsers.length) return;
    console.error(`${file}:${node.loc.start.line}: ${name} is not in ${browsers.join(", ")}. Do without it, or put it under @supports.`);
    process.exitCode = 1;
  });
}
