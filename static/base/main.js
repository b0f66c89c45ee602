import "./copying.js";
import "./dialogs.js";
import "./failures.js";
import "./focus.js";
import "./notices.js";
import "./requests.js";
import "./typing.js";
