// Writes ralph.schema.json and the tables of docs/config.md from the source.
// Usage: node scripts/reference.js
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

const root = new URL("../", import.meta.url);
const source = loadSource("scripts/reference-source.ts");
const { z, Config, ECOSYSTEMS, GENERAL_STEERING_FILES, REFUSED_FILES, STEERING_KEYS } = source;

/** Node 20 cannot import TypeScript. */
function loadSource(path) {
  const entryPoints = [fileURLToPath(new URL(path, root))];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, platform: "node", write: false });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ["module", "require"])(module, createRequire(root));
  return module.exports;
}

/** Looks through defaults and conversions for the type underneath, and all that is said of it. */
function unwrap(schema) {
  const { def } = schema;
  const inner = def.innerType ?? (def.out?.def.type === "transform" ? def.in : def.out);
  const said = { ...schema.meta(), ...("defaultValue" in def && { fallback: def.defaultValue }) };
  return inner ? { ...unwrap(inner), ...said } : { kind: def.type, core: schema, ...said };
}

// Zod's own export describes values after conversion. An editor needs what people may write.
const WRITTEN = {
  string: ({ pattern }) => ({ type: ["string", "number", "boolean"], pattern }),
  number({ core }) {
    const { $schema, type, ...bounds } = z.toJSONSchema(core);
    return { type: [type, "string"], pattern: "^[\\d.]+$", ...bounds };
  },
  boolean: () => wordOf(["yes", "no", "on", "off", "true", "false"], [true, false]),
  enum: ({ core }) => wordOf(core.options, core.options),
  array({ core }) {
    const item = jsonSchema(core.element);
    return { anyOf: [{ type: "array", items: item }, item] };
  },
  record: ({ core }) => ({
    type: "object",
    propertyNames: { pattern: unwrap(core.keyType).pattern },
    additionalProperties: jsonSchema(core.valueType),
  }),
  object({ core }) {
    const fields = Object.entries(core.shape);
    const required = fields.filter(([, field]) => !isOptional(field)).map(([key]) => key);
    const properties = Object.fromEntries(fields.map(([key, field]) => [key, property(field)]));
    const mapping = { type: "object", properties, additionalProperties: false };
    // The one required value may stand for the whole mapping, as a command does for a check.
    if (required.length === 0) return mapping;
    if (required.length > 1) return { ...mapping, required };
    return { anyOf: [jsonSchema(core.shape[required[0]]), { ...mapping, required }] };
  },
};

function jsonSchema(schema) {
  const field = unwrap(schema);
  const written = WRITTEN[field.kind](field);
  return ["duration", "size"].includes(field.title) ? { ...written, type: "string" } : written;
}

function isOptional(schema) {
  return ["optional", "default", "prefault"].includes(schema.def.type);
}

/** A key with no value counts as absent. */
function property(schema) {
  const { description, fallback, kind } = unwrap(schema);
  const written = jsonSchema(schema);
  const forms = [
    ...(written.anyOf ?? [written]),
    ...(isOptional(schema) ? [{ type: "null" }] : []),
  ];
  return { description, default: kind === "object" ? undefined : fallback, anyOf: forms };
}

function wordOf(words, suggested) {
  const anyCase = (word) =>
    word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const pattern = `^(${words.map(anyCase).join("|")})$`;
  return { anyOf: [{ enum: suggested }, { type: "string", pattern }] };
}

const code = (text) => `\`${text}\``;
const codes = (texts) => texts.map(code).join(", ");

function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), `|${"-|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

function typeName(schema) {
  const { kind, core, title } = unwrap(schema);
  if (kind === "array") return `list, each a ${typeName(core.element)}`;
  if (kind === "enum") return codes(core.options);
  if (kind === "boolean") return "switch";
  if (kind !== "number") return title ?? "text";
  const { minimum, maximum } = z.toJSONSchema(core);
  if (minimum === undefined) return "number above 0";
  return `number from ${minimum}${maximum < Number.MAX_SAFE_INTEGER ? ` to ${maximum}` : ""}`;
}

function keyRows(schema, key) {
  const { kind, core, fallback = [], description = "" } = unwrap(schema);
  if (kind !== "object" && kind !== "record") {
    return [[code(key), typeName(schema), codes([fallback].flat()), description]];
  }
  const fields = kind === "record" ? { NAME: core.valueType } : core.shape;
  return [
    ...(description ? [[code(key), "mapping", "", description]] : []),
    ...Object.entries(fields).flatMap(([name, field]) =>
      keyRows(field, key ? `${key}.${name}` : name),
    ),
  ];
}

function steeringByLanguage() {
  const lists = {};
  for (const { language, steeringFiles } of ECOSYSTEMS) {
    lists[language] = [...new Set([...(lists[language] ?? []), ...steeringFiles])];
  }
  return { ...lists, any: GENERAL_STEERING_FILES };
}

function tables() {
  const listed = (lists, label) =>
    Object.entries(lists).map(([name, items]) => [label(name), codes(items)]);
  return {
    keys: table(["Key", "Value", "Default", "Meaning"], keyRows(Config, "")),
    "steering-files": table(["Language", "Names"], listed(steeringByLanguage(), String)),
    "refused-files": codes(REFUSED_FILES),
    "steering-keys": table(["File", "Keys"], listed(STEERING_KEYS, code)),
  };
}

/** Each generated file's path, and what it should hold. */
export async function reference() {
  const generated = tables();
  const page = readFileSync(new URL("docs/config.md", root), "utf8").replace(
    /(<!-- generated: (\S+) -->).*?(<!-- end -->)/gs,
    (_, open, name, close) => `${open}\n\n${generated[name]}\n\n${close}`,
  );
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Ralph's .github/ralph.yml",
    ...jsonSchema(Config),
    type: ["object", "null"],
  };
  const files = { "docs/config.md": page, "ralph.schema.json": JSON.stringify(schema, null, 2) };
  return Object.entries(files).map(([path, text]) => [path, formatted(path, text)]);
}

function formatted(path, input) {
  const biome = createRequire(root).resolve("@biomejs/biome/bin/biome");
  const command = [biome, "format", `--stdin-file-path=${path}`];
  return execFileSync(process.execPath, command, { cwd: root, input, encoding: "utf8" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of await reference()) {
    writeFileSync(new URL(path, root), text);
  }
}
