# Bash completion for ptutor. The program lists the words, and fails where a file would do too.
# shellcheck shell=bash

_ptutor() {
    local words
    COMPREPLY=()
    if ! words=$("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null); then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$2")
    fi
    if [[ -n $words ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY <<<"$words"
    fi
}

complete -F _ptutor ptutor
