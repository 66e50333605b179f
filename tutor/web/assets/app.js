import { overHttp } from "./link.js";
import { report, start } from "./page.js";

start(overHttp(report));
