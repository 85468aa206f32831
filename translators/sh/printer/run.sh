# Runs tests.sh, which uses the functions below. The candidate sees every name here, locals
# included, so all have a prefix.

# The last line of solution.sh sets the flag: a syntax error or an open here-document does not.
passglot_check_loaded() {
    builtin set +e
    [[ ${passglot_loaded-} ]] || { builtin echo "solution.sh was not read to its end" >&2; exit 1; }
}

# For published tests, which make each call in a subshell. Loading the solution only there keeps
# its traps, aliases and functions out of the shell that asserts.
passglot_load_and_call() {
    unset -f "$1" candidate run_test
    trap - ERR
    exec 3>&-
    source ./solution.sh >/dev/null # what it declares lasts only as long as this function
    passglot_check_loaded
    "$@"
}

# Prints a call's output in passglot's encoding. A shell that dies without a word has crashed.
passglot_emit() {
    local passglot_output
    passglot_output=$("$@" 3>&-; exit 0) || [[ $passglot_output ]] || exit 1
    passglot_print "$passglot_output"
}

passglot_print() {
    local hex= i codes=()
    if [[ ${#1} -gt 200 || $1 == *[![:ascii:]]* ]]; then
        hex=$(builtin printf %s "$1" | command od -An -v -tx1 | command tr -d ' \n')
    elif [[ $1 ]]; then # short text costs less than two processes
        for ((i = 0; i < ${#1}; i++)); do codes+=("'${1:i:1}"); done
        builtin printf -v hex %02x "${codes[@]}"
    fi
    builtin echo "s$hex" >&3
}

passglot_emit_from_data() {
    local passglot_lines passglot_line passglot_words passglot_word passglot_arguments
    builtin mapfile -t passglot_lines < <(command sed -E '1d; s/[0-9a-f]{2}/\\x&/g' arguments.txt)
    for passglot_line in "${passglot_lines[@]}"; do
        IFS=' ' builtin read -ra passglot_words <<<"$passglot_line"
        passglot_arguments=()
        for passglot_word in "${passglot_words[@]}"; do
            builtin printf -v passglot_word %b "$passglot_word"
            passglot_arguments+=("${passglot_word#s}")
        done
        passglot_emit "$1" "${passglot_arguments[@]}"
    done
}

source ./tests.sh
