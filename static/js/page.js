// What every page loads.
import { navigate, openDialog, toast } from "../page/dialogs.js";
import { $, $$, on, parseHtml, textOf } from "../page/dom.js";
import { postFields, randomKey, request } from "../page/requests.js";
import "../page/taps.js";

// For the scripts that are not modules.
Object.assign(window, { $, $$, on, parseHtml, textOf, request, postFields, randomKey, toast, openDialog, navigate });
window.shieldTap = () => {};
