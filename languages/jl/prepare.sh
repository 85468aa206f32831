sh precompile.sh Passglot
