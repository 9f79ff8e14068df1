// The Draw drawer: its tools, and the cursor that works them from the keyboard.

import { drawingOf } from "../../engine/sources.js";
import { element, make, onClick, setText } from "../dom.js";
import { orSay, say } from "../messages.js";
import { groupsOf } from "./exhibits.js";
import { Sheet } from "./sheet.js";

/** @typedef {import("../page.js").Page} Page */
/** @typedef {import("../page.js").Point} Point */
/** @typedef {import("../page.js").Tool} Tool */

const TOOLS = ["pen", "eraser", "stamp"];
const MIRRORS = [0, 1, 2, 4];
const LIFE = "B3/S23";
const GLIDER = "x=3,y=3\nbo$2bo$3o!";

/** @implements {Tool} */
class Pen {
  #page;
  #tool = "pen";
  #turns = 0;
  /** A stamp is on its way down. */
  #stamps = false;
  /** The cursor is the keyboard's. */
  #byKeys = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.sheet = new Sheet(page.player);
  }

  /** @param {string} tool */
  choose(tool) {
    this.#tool = tool;
    TOOLS.forEach((id) => (element(id).ariaPressed = String(id === tool)));
    element("stamp-row").hidden = tool !== "stamp";
    element("rule-row").hidden = tool === "stamp";
    this.turn(0);
  }

  /** Shows the stamp, where the pointer is or else in the middle. @param {number} quarters */
  turn(quarters) {
    const { sheet } = this;
    this.#turns = (this.#turns + quarters) % 4;
    orSay("Cannot stamp", async () => {
      const stamp = element("stamps", HTMLSelectElement).value;
      const rows =
        this.#tool === "stamp" && (await this.#page.player.call("stampRows", stamp, this.#turns));
      sheet.ghost = this.#tool === "stamp" && rows ? rows : undefined;
      const middle = { x: innerWidth / 2, y: innerHeight / 2 };
      sheet.cursor = this.#byKeys ? sheet.cursor : sheet.ghost && (sheet.cursor ?? middle);
      sheet.draw();
    });
  }

  /** @param {number} count see player_set_mirrors() */
  setMirrors(count) {
    this.sheet.mirrors = count;
    element("mirror").ariaPressed = String(count > 0);
    setText("mirror-name", count > 0 ? `Mirror ×${2 * count}` : "Mirror");
    this.#page.playback.ask("setMirrors", count);
  }

  /** @param {Point} [point] */
  hover(point) {
    this.#byKeys = false;
    this.sheet.cursor = this.sheet.ghost && point;
    this.sheet.draw();
  }

  /** Time waits until the pen is lifted. @param {Point} point @param {boolean} erases */
  press(point, erases) {
    const { sheet } = this;
    this.#stamps = this.#tool === "stamp" && !erases;
    if (this.#stamps) {
      sheet.cursor = point;
      sheet.draw();
    } else {
      const rubs = erases || this.#tool === "eraser";
      orSay("Cannot draw", () => this.#page.player.call("point", point.x, point.y, rubs));
    }
    const cell = sheet.cellAt(point);
    if (sheet.field.some(([least, most], i) => cell[i] < least || cell[i] > most)) {
      const { columns, rows } = this.#page.player.report.status;
      say(`This field is ${columns}×${rows} cells. Clear gives one with no edge.`);
    }
  }

  /** @param {boolean} keeps */
  lift(keeps) {
    const { playback } = this.#page;
    const { cursor } = this.sheet;
    const stamp = element("stamps", HTMLSelectElement).value;
    orSay("Cannot keep the drawing", () =>
      this.#stamps && keeps && cursor
        ? playback.change("", "stamp", stamp, this.#turns, cursor.x, cursor.y)
        : playback.change("", "lift", keeps),
    );
    this.#stamps = false;
  }

  /** By a cell or, at the screen's edge, it moves the picture. @param {number} right @param {number} down */
  moveCursor(right, down) {
    const { sheet } = this;
    const from = sheet.cursor ?? { x: innerWidth / 2, y: innerHeight / 2 };
    const [column, row] = sheet.cellAt(from);
    const { x, y } = sheet.centreOf(column + right, row + down);
    const lift = -element("picture").getBoundingClientRect().top;
    const isSeen = x >= 0 && x < innerWidth && y >= lift && y < innerHeight - lift;
    if (!isSeen) {
      this.#page.playback.ask("pan", -right * sheet.lattice.side, -down * sheet.lattice.side);
    }
    this.#byKeys = true;
    sheet.cursor = isSeen ? { x, y } : from;
    sheet.draw();
    return sheet.cursor;
  }

  /** @param {boolean} erases */
  dab(erases) {
    this.press(this.moveCursor(0, 0), erases);
    this.lift(true);
  }
}

/** The stamps are the gallery's patterns of Life, and the rules are those of its soups. @param {Page} page */
function listChoices({ player }) {
  const rules = new Map([[LIFE, "Life"]]);
  element("stamps").append(new Option("Glider", GLIDER));
  for (const { title, exhibits } of groupsOf(player.catalogue)) {
    const group = make("optgroup");
    group.label = title;
    for (const exhibit of exhibits) {
      if (/^#S /m.test(exhibit.text)) {
        rules.set(exhibit.rule, rules.get(exhibit.rule) ?? exhibit.title);
      } else if (exhibit.rule === LIFE) {
        group.append(new Option(exhibit.title, exhibit.text));
      }
    }
    element("stamps").append(...(group.children.length > 0 ? [group] : []));
  }
  element("rules").append(...[...rules].map(([rule, title]) => new Option(title, rule)));
}

/** @param {Page} page */
function startRules({ player, playback }) {
  const rules = element("rules", HTMLSelectElement);
  let shown = "";
  const refresh = () => {
    const rule = player.report.rule.split(":")[0];
    // Words that hold still have a rule of their own, and become Life under the pen.
    const now = rule === "" || "life" in player.shown.source ? LIFE : rule;
    if (now !== shown) {
      rules.value = shown = now;
      if (rules.selectedIndex < 0) {
        rules.append(new Option(now, now, false, true));
      }
    }
  };
  player.on("report", refresh);
  refresh();
  rules.addEventListener("change", async () => {
    await orSay("Cannot change the rule", () => playback.change("", "setRule", rules.value));
    shown = "";
    refresh();
  });
}

/** @param {Page} page */
export function startPen(page) {
  const { player, playback, drawers } = page;
  const pen = new Pen(page);
  /** @param {string} rule */
  const clear = (rule) => {
    const sheet = drawingOf(`x = 0, y = 0, rule = ${rule}\n!`);
    orSay("Cannot clear", () => playback.change("", "play", sheet, 0, true));
    pen.setMirrors(pen.sheet.mirrors);
    pen.choose("pen");
  };
  listChoices(page);
  startRules(page);
  onClick({
    ...Object.fromEntries(TOOLS.map((id) => [id, () => pen.choose(id)])),
    turn: () => pen.turn(1),
    mirror: () => pen.setMirrors(MIRRORS[MIRRORS.indexOf(pen.sheet.mirrors) + 1] ?? 0),
    clear: () => clear(element("rules", HTMLSelectElement).value),
    done() {
      playback.ask("setPaused", false);
      drawers.show("");
    },
  });
  for (const id of [...TOOLS, "clear"]) {
    element(id).addEventListener("click", () => element("picture").focus());
  }
  element("stamps").addEventListener("change", () => pen.turn(0));

  // The tour's pattern is not one that was chosen, and a picture has no cells.
  const takesNoPen = () =>
    "touring" in player.shown.source || player.shown.source.kind === "picture";
  player.on("source", () => page.tool && takesNoPen() && drawers.show(""));
  drawers.addEventListener("change", () => {
    page.tool = drawers.current === "draw" ? pen : undefined;
    element("sheet").hidden = page.tool === undefined;
    pen.hover();
    if (page.tool === undefined) {
      return;
    }
    if (takesNoPen()) {
      clear(LIFE);
    } else {
      playback.ask("setPaused", true); // a lone cell would die before its neighbours were drawn
      pen.setMirrors(pen.sheet.mirrors);
    }
  });
}
