// GitHub's published description of its API, and what it says about a recorded request.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { validate } from "@octokit/graphql-schema";
import Ajv from "ajv";
import { CACHE } from "../build.js";

const VERSION = "24.0.0";
const MEMBER = "package/generated/api.github.com.json";

/** The package unpacks to 400 MB, so only this one file is kept. */
function download(file) {
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, "openapi-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();
  run("tar", "xzf", run("npm", "pack", "--silent", `@octokit/openapi@${VERSION}`), MEMBER);
  renameSync(join(cwd, MEMBER), file);
  rmSync(cwd, { recursive: true });
}

export function loadDescription() {
  const file = join(CACHE, `github-openapi-${VERSION}.json`);
  if (!existsSync(file)) download(file);
  const { paths, components } = JSON.parse(readFileSync(file, "utf8"));
  const resolve = (item) => (item.$ref ? components.parameters[item.$ref.split("/").at(-1)] : item);

  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters = [], requestBody }]) => ({
      operationId,
      method: method.toUpperCase(),
      path,
      pattern: new RegExp(`^${path.replace(/{[^}]+}/g, "[^/]+")}$`),
      query: parameters.map(resolve).filter((parameter) => parameter.in === "query"),
      body: requestBody?.content["application/json"]?.schema,
    })),
  );
  // A literal segment outranks a parameter.
  operations.sort((one, other) => one.path.split("{").length - other.path.split("{").length);

  const operationOf = ({ method, path }) =>
    operations.find((each) => each.method === method && each.pattern.test(path));

  function problemsWith(request) {
    if (request.kind === "graphql") return validate(request.body.query).map(String);
    const operation = operationOf(request);
    if (!operation) return ["There is no such operation."];
    const properties = Object.fromEntries(operation.query.map((it) => [it.name, it.schema]));
    return [
      ...violations({ type: "object", properties, components }, request.query, true),
      ...(request.body ? violations({ ...operation.body, components }, request.body) : []),
    ];
  }

  return { operations, operationOf, problemsWith };
}

/** GitHub ignores a field that it does not know, which would hide a misspelt one. */
function violations(schema, value, coerceTypes = false) {
  const ajv = new Ajv({ strict: false, validateFormats: false, coerceTypes });
  const { discriminator: _, ...plain } = schema;
  const unknown = Object.keys(value).filter((name) => !(name in (schema.properties ?? {})));
  const errors = ajv.validate(plain, structuredClone(value)) ? [] : [ajv.errorsText()];
  return [...unknown.map((name) => `Unknown field ${name}.`), ...errors];
}
