sh precompile.sh ForkServer
