// Conveniences only. Every form works without them, and the server judges every answer.

import "./live.js";
import "./sending.js";
import { begin } from "./page.js";

begin();
