# Completes bastide in fish. Commands and options are read from --help, so none is ever missing.

function __bastide_commands
    set -l words (commandline -opc)
    $words[1] --help | string replace -rf '^  ([a-z]+) +' '$1\t'
    printf '%s\t%s\n' --version 'Print the version' --help 'List the commands'
end

function __bastide_options
    set -l words (commandline -opc)
    $words[1..2] --help 2>/dev/null | string replace -rf '^  (-\S+)( \S+)*  +' '$1\t'
    printf '%s\t%s\n' --help 'Explain the command'
end

complete -c bastide -f -n __fish_use_subcommand -a '(__bastide_commands)'
complete -c bastide -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' \
    -a '(__bastide_options)'
