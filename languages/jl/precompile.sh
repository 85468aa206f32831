# Compiles the package $1 into the kit's depot.
GLIBC_TUNABLES=glibc.rtld.execstack=2 JULIA_DEPOT_PATH="$PWD/depot:" JULIA_LOAD_PATH="$PWD:@stdlib" \
    julia -e "import $1"
