// Runs in a tab of its own, so that a test can put requests to the application in a browser as it would to a server.
import { send } from "../src/local/requests";

Object.assign(globalThis, { send });
