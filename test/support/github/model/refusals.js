/** An error answer, in GitHub's shape. */
export class Refusal extends Error {
  constructor(status, message, { errors, headers } = {}) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    const documentation_url = "https://docs.github.com/rest";
    const body = { message, errors, documentation_url, status: String(status) };
    this.reply = { status, headers, body };
  }
}

export const invalidRequest = (why) => new Refusal(422, `Invalid request.\n\n${why}`);

export const validationFailed = (resource, error) =>
  new Refusal(422, "Validation Failed", { errors: [{ resource, code: "custom", ...error }] });

/** A 404 for something the fake does not model, noted so that tests can tell it from a real one. */
export function unknownRequest(world, request) {
  world.unknown.push(request);
  return new Refusal(404, "Not Found");
}

export function found(thing) {
  if (!thing) throw new Refusal(404, "Not Found");
  return thing;
}

export function requireFields(body, ...names) {
  const missing = names.find((name) => body[name] === undefined);
  if (missing) throw invalidRequest(`"${missing}" wasn't supplied.`);
}

export function requireOneOf(value, allowed) {
  if (value === undefined || allowed.includes(value)) return;
  throw invalidRequest(`${value} is not a member of ${JSON.stringify(allowed)}.`);
}

export const characters = (text) => [...(text ?? "")].length;

export function checkTitleAndBody(resource, fields) {
  for (const [field, limit] of Object.entries({ title: 256, body: 65_536 })) {
    if (characters(fields[field]) <= limit) continue;
    const message = `${field} is too long (maximum is ${limit} characters)`;
    throw validationFailed(resource, { field, message });
  }
}

export function checkComment(resource, body) {
  requireFields({ body }, "body");
  const refuse = (message) =>
    validationFailed(resource, { code: "unprocessable", field: "data", message });
  if (!body?.trim()) throw refuse("Body cannot be blank");
  // GitHub's message speaks of characters, but it counts bytes.
  if (Buffer.byteLength(body) > 262_144) {
    throw refuse("Body is too long (maximum is 65536 characters)");
  }
}
