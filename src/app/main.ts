// The App's entry point, which `ralph serve` loads.
import { existsSync } from "node:fs";
import { sendFetchThroughProxy } from "../sandbox/fetch-proxy.ts";
import { createLog } from "./log.ts";
import { offerRegistration } from "./register.ts";
import { startServer } from "./server.ts";
import { readAppSettings } from "./settings.ts";

if (existsSync(".env")) process.loadEnvFile(".env");
await sendFetchThroughProxy();

const log = createLog(process.env.LOG_LEVEL);
const settings = readAppSettings(process.env, log);

if (process.env.APP_ID) await startServer(settings, log);
else await offerRegistration(settings, log);
