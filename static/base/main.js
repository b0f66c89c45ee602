import "./copying.js";
import "./dialogs.js";
import "./notices.js";
import "./requests.js";
import "./typing.js";
