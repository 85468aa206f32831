assert=github.com/stretchr/testify/assert
sed -i "\|^packagefile $assert=|d" importcfg
tools/compile -p $assert -importcfg importcfg -pack -o assert.a small_assert/assert.go
echo "packagefile $assert=$PWD/assert.a" >>importcfg
