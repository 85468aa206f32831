# Debian's sources join the workspace as modules that require nothing, so nothing is downloaded.
for module in github.com/stretchr/testify github.com/davecgh/go-spew github.com/pmezard/go-difflib \
    gopkg.in/yaml.v3; do
    mkdir -p libraries/$module
    cp -rL /usr/share/gocode/src/$module/. libraries/$module
    echo "module $module" >libraries/$module/go.mod
    echo "go 1.18" >>libraries/$module/go.mod
    go work use libraries/$module
done
