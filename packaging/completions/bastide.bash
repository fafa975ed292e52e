# Completes bastide in bash. Commands and options are read from --help, so none is ever missing.
# shellcheck shell=bash

_bastide() {
  local program=${1/#\~\//$HOME/} word=$2 words
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }')"
  elif [[ $word == -* ]]; then
    words="--help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  -/ { print $1 }')"
  else
    return 0
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _bastide bastide
