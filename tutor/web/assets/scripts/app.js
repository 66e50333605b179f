import { overHttp } from "./link.js";
import { holdsTyping, report, start } from "./page.js";

start(overHttp(report, holdsTyping), true);
