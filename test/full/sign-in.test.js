import { it } from "vitest";
import {
  bearerToken,
  bedrock,
  bedrockKey,
  federation,
  foundryEntra,
  foundryKey,
  vertex,
} from "../support/sign-in.js";
import { signsIn } from "../system/sign-in-case.js";

const IN_EUROPE = ["--model", "eu.anthropic.claude-sonnet-4-5-20250929-v1:0"];

it.each([
  { agent: "claude", through: bearerToken, price: 0.003 },
  { agent: "claude", through: bedrockKey, price: 0.003 },
  // A regional profile costs a tenth more, and its id has a colon, which the signature escapes twice.
  { agent: "claude", through: bedrock, flags: IN_EUROPE, price: 0.00495 },
  {
    agent: "claude",
    through: vertex,
    flags: ["--model", "claude-haiku-4-5@20251001"],
    price: 0.0015,
  },
  { agent: "claude", through: foundryKey, price: 0.003 },
  { agent: "codex", through: bearerToken, price: 0.008 },
  { agent: "codex", through: foundryKey, price: 0.008 },
  { agent: "codex", through: foundryEntra, price: 0.008 },
  { agent: "pi", through: bearerToken, price: 0.003 },
  { agent: "pi", through: federation, price: 0.003 },
  { agent: "pi", through: foundryEntra, price: 0.003 },
])("$agent signs in by $through.name", signsIn);
