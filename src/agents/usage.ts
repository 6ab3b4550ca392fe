import type { Tokens } from "../contract/evidence.ts";
import { oneLine } from "../contract/text.ts";
import type { Charge } from "../sandbox/relay.ts";

const MAX_MODEL_LENGTH = 200;

/** Adds up the model requests of one agent call. */
export class UsageTally {
  tokens: Tokens = { input: 0, cached: 0, output: 0 };
  private readonly byModel = new Map<string, number>();

  add({ model, tokens: { input, cached, output } }: Charge): void {
    this.tokens = {
      input: this.tokens.input + input,
      cached: this.tokens.cached + cached,
      output: this.tokens.output + output,
    };
    if (model) this.byModel.set(model, (this.byModel.get(model) ?? 0) + input + cached + output);
  }

  /** The model with the most tokens: a CLI may send small side jobs to another. */
  get mainModel(): string | undefined {
    const [most] = [...this.byModel].sort(([, a], [, b]) => b - a);
    return most && oneLine(most[0], MAX_MODEL_LENGTH);
  }
}
