// The real claude CLI on each cloud. The other routes and CLIs are in test/full/sign-in.test.js.
import { it } from "vitest";
import { bedrock, federation, foundryEntra, vertex } from "../support/sign-in.js";
import { signsIn } from "./sign-in-case.js";

it.each([
  { name: "Anthropic's federation", through: federation },
  { name: "Bedrock", through: bedrock },
  { name: "Vertex", through: vertex },
  { name: "Foundry", through: foundryEntra },
])("signs in to $name, renews, meters, and keeps the credential to itself", ({ through }) =>
  signsIn({ agent: "claude", through, price: 0.003 }),
);
