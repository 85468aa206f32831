// Runs each program in a fork of this process. A fork has none of Node's helper threads, so V8
// must be started with --single-threaded.
"use strict";
const assert = require("node:assert");
const fs = require("node:fs");
const vm = require("node:vm");
const { inspect } = require("node:util");
const { serve, exitAtOnce, giveUp, hasPendingWork } = require("./fork.node");
const { run } = require("./run.js");

const STANDARD_ERROR = 2;
const { process } = globalThis;
const settlePromises = process._tickCallback;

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
  settlePromises();
}

// Node's own ways out wait for the missing threads, so a child takes none of them. A program that
// has more to do after its tests is left to the plain path.
function runAndExit() {
  const exit = process.exit.bind(process);
  const listensFor = (event) => process.listenerCount(event) > 0;
  process.reallyExit = exitAtOnce;
  process._fatalException = (error) => {
    try {
      if (["uncaughtException", "exit"].some(listensFor)) giveUp();
      fs.writeSync(STANDARD_ERROR, `${inspect(error)}\n`);
    } finally {
      exitAtOnce(1);
    }
  };
  run();
  settlePromises();
  if (hasPendingWork() || listensFor("beforeExit")) giveUp();
  exit();
}

warmUp();
Object.defineProperty(process, "pid", { value: serve() });
runAndExit();
