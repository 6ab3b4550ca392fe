// Which requests of an agent must not reach the provider.
import * as z from "zod";

// Tools that the agent runs itself. The provider runs the others, which reach the network and
// cost money that no token count shows.
const LOCAL_TOOL =
  /^(custom|function|namespace|local_shell|apply_patch|tool_search.*|(bash|text_editor|memory)_\d+)$/;

/** A request lists tools. So may a namespace among them, and an item of the conversation. */
const Holder = z.object({
  type: z.string().nullish(),
  get tools() {
    return z.array(Holder).nullish();
  },
});
type Holder = z.infer<typeof Holder>;

function toolsOf({ tools }: Holder): Holder[] {
  return (tools ?? []).flatMap((tool) => [tool, ...toolsOf(tool)]);
}

const Request = z.object({
  tools: z.array(Holder).nullish(),
  input: z.union([z.array(Holder), z.string().transform(() => [])]).nullish(),
  mcp_servers: z.array(z.unknown()).nullish(),
  web_search_options: z.unknown().optional(),
  background: z.boolean().nullish(),
  service_tier: z.string().nullish(),
  speed: z.string().nullish(),
});

export function objection(json: unknown): string | undefined {
  const request = Request.safeParse(json).data;
  if (!request) return "Its body is not a model request.";
  if (request.background) return "A background request cannot be metered.";
  if (request.speed === "fast" || ["priority", "fast"].includes(request.service_tier ?? "")) {
    return "Faster service costs more than the price table says.";
  }
  if (request.mcp_servers?.length || request.web_search_options) {
    return "The provider may not reach other servers for an agent.";
  }
  const tools = [request, ...(request.input ?? [])].flatMap(toolsOf);
  const remote = tools.find(({ type }) => type && !LOCAL_TOOL.test(type));
  return remote && `The tool "${remote.type}" runs at the provider, outside the sandbox.`;
}
