ln -s "$(dirname "$(realpath "$(command -v tsc)")")/.." typescript
cc -shared -fPIC -o fork.node fork.c
