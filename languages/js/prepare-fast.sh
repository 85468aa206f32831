cc -shared -fPIC -o fork.node fork.c
