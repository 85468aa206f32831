// Prints results and reads arguments in passglot's encoding.
"use strict";
const { writeSync } = require("node:fs");

const RESULTS = 3;
// Taken now, because a candidate may replace a global.
const { Array, Buffer, Number, Object } = globalThis;

const hex = (text) => Buffer.from(text).toString("hex");

function encode(value) {
  if (value === undefined || value === null) return "n";
  if (typeof value === "boolean") return value ? "b1" : "b0";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `i${value}`;
  if (typeof value === "number") return `f${value}`;
  if (typeof value === "string") return `s${hex(value)}`;
  if (Array.isArray(value)) return [`l${value.length}`, ...Array.from(value, encode)].join(" ");
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object") return `o${hex(kind)}`;
  const entries = Object.entries(value);
  return [`m${entries.length}`, ...entries.flat().map(encode)].join(" ");
}

function print(line) {
  writeSync(RESULTS, `${line}\n`);
}

function parseCases(text, arity) {
  const words = text.split(/\s+/).values();
  const several = (count, make) => Array.from({ length: Number(count) }, make);
  function read() {
    const word = words.next().value;
    const payload = word.slice(1);
    switch (word[0]) {
      case "n": return undefined;
      case "b": return payload === "1";
      case "s": return Buffer.from(payload, "hex").toString();
      case "l": case "t": return several(payload, read);
      case "m": return Object.fromEntries(several(payload, () => [read(), read()]));
      default: return Number(payload.replace("inf", "Infinity"));
    }
  }
  return several(read(), () => several(arity, read));
}

module.exports = { emit: (value) => print(encode(value)), print, parseCases };
