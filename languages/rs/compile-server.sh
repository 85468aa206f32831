# In this folder, crate_root.rs finds each solution.rs beside it. The rest are options for rustc.
kit=$1
shift
cp "$kit/crate_root.rs" .
# So set up, rustc's allocator reuses the spare block of rewinds.h.
export MALLOC_CONF=narenas:1,dirty_decay_ms:-1,oversize_threshold:0,lg_extent_max_active_fit:30
LD_PRELOAD="$kit/pause_rustc.so" exec rustc "$@" -A warnings -C codegen-units=1 --emit=obj \
    --extern "passglot=$kit/shared/libpassglot.so" --crate-name=solution crate_root.rs
