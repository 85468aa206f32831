// Runs each program in a fork of this process. A fork has none of Node's helper threads, so V8
// must be started with --single-threaded.
"use strict";
const assert = require("node:assert");
const fs = require("node:fs");
const vm = require("node:vm");
const { inspect } = require("node:util");
const { serve, exitAtOnce } = require("./fork.node");
const { run } = require("./run.js");

const STANDARD_ERROR = 2;

// Node loads and compiles its own code on first use, which would otherwise be in every child.
function warmUp() {
  fs.writeFileSync("rehearsal", Buffer.from("text").toString("hex"));
  if (fs.existsSync("rehearsal")) fs.readFileSync("rehearsal", "utf8");
  fs.unlinkSync("rehearsal");
  vm.compileFunction("", [], { filename: "rehearsal" });
  console.log({ rehearsal: [1.5, "text"] });
  try {
    assert.deepEqual([{ a: 1 }], [{ a: 2 }]);
  } catch (error) {
    console.error(error);
  }
}

// Node's own way out would wait forever for the missing threads.
function skipTeardown() {
  const { emit, _fatalException: offerToHandlers } = process;
  let crashing = false;
  process.reallyExit = exitAtOnce;
  process.emit = function (event, ...details) {
    const heard = emit.call(this, event, ...details);
    if (event === "exit" && !crashing) exitAtOnce(Number(process.exitCode ?? 0));
    return heard;
  };
  process._fatalException = (error, fromPromise) => {
    crashing = true;
    try {
      if (offerToHandlers(error, fromPromise)) crashing = false;
      else fs.writeSync(STANDARD_ERROR, `${inspect(error)}\n`);
    } finally {
      if (crashing) exitAtOnce(1);
    }
    return true;
  };
}

warmUp();
skipTeardown();
Object.defineProperty(process, "pid", { value: serve() });
run();
