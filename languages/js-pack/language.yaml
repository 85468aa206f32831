extends: js
borrows: [js]
environment:
  NODE_OPTIONS: '--require "{kit}/guard.js"'
