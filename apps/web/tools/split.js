// Links the player as one program, and splits that into the files that addons.js describes.
//
//     node split.js FOLDER LINKER...
//
// The linker says what each add-on reaches. wasm-split moves the functions, and this moves the data.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { CORE, FILES, ADDONS } from "./addons.js";

/** @typedef {import("./addons.js").Addon} Addon */
/** @typedef {{key: string, name: string, address: number, size: number}} Chunk */

const DATA_SECTION = 11;
const MEMORY_BYTES_MAX = 2 << 20; // the stack, and then the data
const [I32_CONST, END] = [0x41, 0x0b];

const [folder, linker, ...linkerArguments] = process.argv.slice(2);
const whole = join(folder, "glowlife.wasm");

/**
 * Returns the program's functions, in order, and its data.
 * @param {Addon[]} addons
 * @param {string[]} closed functions whose calls lead nowhere
 */
function link(addons, closed = []) {
  const map = join(folder, "map");
  const deadEnds = closed.map((name) => `void __wrap_${name}(void) {}`).join("\n");
  const options = [
    ...linkerArguments,
    ...addons.flatMap(({ exports }) => exports).map((name) => `-Wl,--export=${name}`),
    ...closed.map((name) => `-Wl,--wrap=${name}`),
    `-Wl,-O0,-Map=${map}`, // at any other level, strings are merged
  ];
  execFileSync(linker, [...options, "-o", whole, "-xc", "-"], { input: deadEnds, stdio: "pipe" });
  const lines = readFileSync(map, "utf8").matchAll(/^ *(\S+) +\S+ +(\S+) +(\S+:\((.*)\))$/gm);
  /** @type {Chunk[]} */
  const chunks = [...lines].map(([, address, size, key, name]) => ({
    key,
    name,
    address: parseInt(address, 16),
    size: parseInt(size, 16),
  }));
  return {
    functions: chunks.filter(({ address }) => isNaN(address)),
    data: chunks.filter(({ address, name }) => !isNaN(address) && !name.startsWith(".bss")),
  };
}

/** @param {string[]} names of all the functions @returns {(chunk: Chunk) => string} */
function findOwners(names) {
  /** @param {Addon[]} open */
  const reach = (open) => {
    /** @param {Addon[]} addons */
    const doorsOf = (addons) =>
      names.filter((name) => addons.some(({ doors }) => doors?.test(name)));
    const closed = doorsOf(Object.values(ADDONS).filter((addon) => !open.includes(addon)));
    const { functions, data } = link([CORE, ...open, { exports: doorsOf(open) }], closed);
    return new Set([...functions, ...data].map(({ key }) => key));
  };
  const reaches = Object.entries(ADDONS).map(([name, addon]) => ({ name, keys: reach([addon]) }));
  const played = reach(Object.values(ADDONS));
  return ({ key }) => {
    const users = reaches.filter(({ keys }) => keys.has(key));
    return !played.has(key) ? "files" : users.length === 1 ? users[0].name : "glowlife";
  };
}

/** LEB128, which reads the same signed or not. @param {number} number @returns {number[]} */
function leb(number) {
  return number < 64 ? [number] : [(number & 127) | 128, ...leb(number >> 7)];
}

/** Parts a module into the memory that its data makes, and all else. @param {string} path */
function takeApart(path) {
  const module = readFileSync(path);
  let at = 8;
  /** @returns {number} */
  const number = () => (module[at] < 128 ? module[at++] : module[at++] - 128 + 128 * number());
  const memory = Buffer.alloc(MEMORY_BYTES_MAX);
  const sections = [module.subarray(0, at)];
  while (at < module.length) {
    const [start, id, size] = [at, module[at++], number()];
    const end = at + size;
    if (id > 0 && id < DATA_SECTION) {
      sections.push(module.subarray(start, end));
    }
    for (let left = id === DATA_SECTION ? number() : 0; left > 0; left--) {
      const [, , address, , length] = [at++, at++, number(), at++, number()];
      module.copy(memory, address, at, (at += length));
    }
    at = end;
  }
  return { memory, code: Buffer.concat(sections) };
}

/** @param {Buffer} memory @param {{start: number, end: number}[]} runs */
function dataSection(memory, runs) {
  const segments = runs.flatMap(({ start, end }) =>
    [0, I32_CONST, leb(start), END, leb(end - start), [...memory.subarray(start, end)]].flat(),
  );
  const body = [leb(runs.length), segments].flat();
  return Buffer.from([DATA_SECTION, leb(body.length), body].flat());
}

const everything = [CORE, ...Object.values(ADDONS), FILES];
const ownerOf = findOwners(link(everything).functions.map(({ name }) => name));
const { functions, data } = link(everything);
const { memory, code } = takeApart(whole);
// An add-on imports from this name, so one of another build cannot be joined by mistake.
const build = createHash("sha256").update(code).update(memory).digest("base64url").slice(0, 4);

const addons = [...Object.keys(ADDONS), "files"];
for (const name of addons) {
  const indexes = functions.flatMap((chunk, index) => (ownerOf(chunk) === name ? [index] : []));
  execFileSync("wasm-split", [
    ...[whole, "-g", "-o1", whole, "-o2", join(folder, `${name}.wasm`)],
    ...["--enable-simd", "--enable-bulk-memory", "--enable-sign-ext", "--enable-mutable-globals"],
    "--enable-nontrapping-float-to-int",
    `--split-funcs=${indexes}`,
    `--import-namespace=_${build}`,
    `--placeholder-namespace=_${build}`,
  ]);
}

for (const name of ["glowlife", ...addons]) {
  /** @type {{start: number, end: number}[]} */
  const runs = [];
  data.forEach((chunk, i) => {
    if (ownerOf(chunk) === name) {
      const goesOn = i > 0 && ownerOf(data[i - 1]) === name;
      runs.push({
        start: (goesOn && runs.pop()?.start) || chunk.address,
        end: chunk.address + chunk.size,
      });
    }
  });
  const path = join(folder, `${name}.wasm`);
  writeFileSync(path, Buffer.concat([takeApart(path).code, dataSection(memory, runs)]));
}
