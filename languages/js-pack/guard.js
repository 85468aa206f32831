// Loaded before any candidate. Gives the tests a `console.assert` that counts, and fixes in place
// the built-ins that they compare with.
"use strict";
const { AssertionError } = require("node:assert");
const { print } = require("./printer.js");

function fix(owner, name, value = owner[name]) {
  Object.defineProperty(owner, name, { value, writable: false, configurable: false });
}

function assert(holds, message = "console.assert failed") {
  if (holds) return;
  print("failed"); // spoils the proof, even if the error is caught
  throw new AssertionError({ message: `${message}`, stackStartFn: assert });
}

// Some tests draw their inputs. A fixed seed makes their verdicts repeat.
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

fix(globalThis, "passglotConsole", Object.freeze({ ...console, assert }));
for (const name of ["Array", "JSON", "Math", "Number", "String"]) {
  fix(globalThis, name);
  for (const owner of [globalThis[name], globalThis[name].prototype ?? {}]) {
    for (const member of Object.getOwnPropertyNames(owner)) {
      if (typeof owner[member] === "function" && member !== "constructor") fix(owner, member);
    }
  }
}
// An inherited `toJSON` would make `JSON.stringify` say the same of every value.
for (const { prototype } of [Array, Object]) fix(prototype, "toJSON");
